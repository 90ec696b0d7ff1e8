package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"carrom/match"
)

// ErrNewer is the cause of a Damage for a document from a newer version.
var ErrNewer = errors.New("the file is from a newer version; please update")

// Damage tells of a file that could not be read whole.
type Damage struct {
	// Path is where the file was set aside. A file from a newer version stays
	// where it was, and so does one that could not be moved.
	Path string
	Err  error  // a *match.RecordError for a game, unless the disk itself failed
	ID   string // the game that its sound part was kept as, or ""
	// Restored says that a document's last good copy has taken its place.
	Restored bool
}

func (d *Damage) Error() string { return fmt.Sprintf("%s: %v", d.Path, d.Err) }

func (d *Damage) Unwrap() error { return d.Err }

var asidePrefix = regexp.MustCompile(`^\d{8}-\d{6}-[a-z0-9]{8}-`)

// Name returns what the file was called before it was set aside.
func (d *Damage) Name() string { return asidePrefix.ReplaceAllString(filepath.Base(d.Path), "") }

// Newer reports whether the file is from a newer version, and so probably sound.
func (d *Damage) Newer() bool {
	fault, ok := errors.AsType[*match.RecordError](d.Err)
	return ok && fault.Cause == match.Newer || errors.Is(d.Err, ErrNewer)
}

// asidePath returns a name for a damaged file that no other has.
func (s *Store) asidePath(path string) string {
	stamp := time.Now().UTC().Format("20060102-150405-") + strings.ToLower(rand.Text()[:8])
	return filepath.Join(s.dir, damagedDir, stamp+"-"+filepath.Base(path))
}

// moveAside needs no free space, so it works on a full disk.
func (s *Store) moveAside(d *Damage) error {
	aside := s.asidePath(d.Path)
	if err := replace(d.Path, aside); err != nil {
		return err
	}
	d.Path = aside
	return nil
}

// sayLater keeps damage for Unsaid, or the next List or Latest, to report.
func (s *Store) sayLater(d *Damage) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unsaid = append(s.unsaid, d)
}

// Unsaid returns, once, the damage that was found by calls that had no way to report it.
func (s *Store) Unsaid() []*Damage {
	s.mu.Lock()
	defer s.mu.Unlock()
	damage := s.unsaid
	s.unsaid = nil
	return damage
}
