package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxDocument is the most bytes that a document may have.
const MaxDocument = 16 << 20

type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// Load reads the document of that name, of this version or an earlier one, over
// the defaults in into. A missing file is no error. A damaged one is set aside, and
// its last good copy takes its place, which Unsaid reports. With no such copy the error
// is a *Damage, as it is for a file from a newer version, which stays where it is.
// After any error, into is as it was.
func Load[T any](s *Store, name string, version int, into *T) error {
	doc, err := load[T](s, name, version)
	if doc.Data == nil {
		return err
	}
	return json.Unmarshal(doc.Data, into)
}

// Version returns the version that a document has, or 0 if there is none. Errors are as for Load.
func (s *Store) Version(name string, newest int) (int, error) {
	doc, err := load[json.RawMessage](s, name, newest)
	return doc.Version, err
}

func load[T any](s *Store, name string, version int) (doc envelope[json.RawMessage], err error) {
	path, err := s.documentPath(name)
	if err != nil {
		return doc, err
	}
	s.documents.Lock()
	defer s.documents.Unlock()
	doc, err = readDocument[T](path, version)
	damage, damaged := errors.AsType[*Damage](err)
	if !damaged || damage.Newer() {
		if doc.Data != nil && !exists(sparePath(path)) {
			_ = s.copy(path, sparePath(path)) // the next Load tries again
		}
		return doc, err
	}
	if doc, _ = readDocument[T](sparePath(path), version); doc.Data == nil {
		_ = s.moveAside(damage) // Save tries again
		return doc, damage
	}
	// The damaged file is copied and not moved, so that a kill cannot leave the document with no file.
	if aside := s.asidePath(path); s.copy(path, aside) == nil {
		damage.Path = aside
		_ = s.copy(sparePath(path), path) // the next Load tries again
	}
	damage.Restored = true
	s.sayLater(damage)
	return doc, nil
}

// Save writes the document of that name, and a spare copy; versions start at 1.
// It refuses, with a *Damage, to replace one from a newer version, and first sets
// aside one that is damaged.
func Save[T any](s *Store, name string, version int, value T) error {
	path, err := s.documentPath(name)
	if err != nil {
		return err
	}
	data, err := json.MarshalIndent(envelope[T]{version, value}, "", "\t")
	switch {
	case err != nil:
		return err
	case version < 1:
		return fmt.Errorf("the version of %s must be at least 1", name)
	case len(data) >= MaxDocument:
		return fmt.Errorf("%s is over the limit of %d MiB", name, MaxDocument>>20)
	}
	s.documents.Lock()
	defer s.documents.Unlock()
	old, err := readDocument[json.RawMessage](path, version)
	if old.Version == version { // an older version may have another shape
		_, err = readDocument[T](path, version)
	}
	if d, ok := errors.AsType[*Damage](err); ok && !d.Newer() {
		err = s.moveAside(d)
		s.sayLater(d)
	}
	if err != nil {
		return err
	}
	data = append(data, '\n')
	if err := os.MkdirAll(filepath.Dir(sparePath(path)), 0o700); err != nil {
		return err
	}
	if err := s.write(path, data); err != nil {
		return err
	}
	_ = s.write(sparePath(path), data) // the copy before it is still a good one
	return nil
}

// Remove deletes a document and its spare copy.
func (s *Store) Remove(name string) error {
	path, err := s.documentPath(name)
	if err != nil {
		return err
	}
	s.documents.Lock()
	defer s.documents.Unlock()
	_ = os.Remove(sparePath(path)) // which is read only in place of a damaged file
	return os.Remove(path)
}

// Private begins the name of a document that never leaves the device: it lies, with its copy, in the folder that no backup takes.
const Private = "friends/"

var namePattern = regexp.MustCompile(`^(` + Private + `)?[A-Za-z0-9][A-Za-z0-9._-]{0,63}$`)

func (s *Store) documentPath(name string) (string, error) {
	if !namePattern.MatchString(name) {
		return "", fmt.Errorf("%q is not the name of a document", name)
	}
	return filepath.Join(s.dir, strings.TrimSuffix(name, ".json")+".json"), nil
}

func sparePath(path string) string {
	return filepath.Join(filepath.Dir(path), spareDir, filepath.Base(path))
}

func (s *Store) copy(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return s.write(to, data)
}

// readDocument returns data that is known to fit a T, or none if there is no file.
func readDocument[T any](path string, version int) (none envelope[json.RawMessage], _ error) {
	f, err := os.Open(path)
	if missing(err) {
		return none, nil
	} else if err != nil {
		return none, err
	}
	defer func() { _ = f.Close() }()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), MaxDocument+1))
	if err != nil {
		return none, err
	}
	var doc envelope[json.RawMessage]
	err = json.Unmarshal(text, &doc)
	switch {
	case len(text) > MaxDocument:
		err = fmt.Errorf("the file is over the limit of %d MiB", MaxDocument>>20)
	case err != nil:
	case doc.Version > version:
		err = ErrNewer
	case doc.Version < 1 || doc.Data == nil:
		err = errors.New("the file lacks its version or its data")
	default:
		err = json.Unmarshal(doc.Data, new(T))
	}
	if err != nil {
		return none, &Damage{Path: path, Err: err}
	}
	return doc, nil
}
