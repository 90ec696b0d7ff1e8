package p2p

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/gofrs/flock"
	"github.com/libp2p/go-libp2p/core/crypto"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/store"
)

const (
	maxSlots     = 100
	savedVersion = 1 // of both files in a slot
	identityFile = "identity"
	tableFile    = "table"
)

// slot is a numbered folder with one identity and at most one table. Its lock
// keeps two copies of the app from being the same peer.
type slot struct {
	dir  string
	lock *flock.Flock
}

func slotDir(dataDir string, number int) string {
	return filepath.Join(dataDir, "friends", strconv.Itoa(number))
}

func storageError(err error) error { return fmt.Errorf("%w: %w", ErrStorage, err) }

func lockSlot(dir string) (*slot, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, storageError(err)
	}
	s := &slot{dir, flock.New(filepath.Join(dir, "lock"))}
	switch got, err := s.lock.TryLock(); {
	case err != nil:
		return nil, storageError(err)
	case !got:
		return nil, ErrInUse
	}
	return s, nil
}

// freeSlot takes the first slot that is not in use, holds nothing unfinished and is not a later release's.
func freeSlot(dataDir string) (*slot, error) {
	if dataDir == "" {
		return nil, storageError(errors.New("none was given"))
	}
	for number := 1; number <= maxSlots; number++ {
		s, err := lockSlot(slotDir(dataDir, number))
		if errors.Is(err, ErrInUse) {
			continue
		}
		if err != nil {
			return nil, err
		}
		saved, _, err := s.load()
		if _, _, idErr := s.loadIdentity(); saved == nil && err == nil && !errors.Is(idErr, ErrUpdate) {
			return s, nil
		}
		s.release()
	}
	return nil, storageError(fmt.Errorf("it holds %d unfinished tables", maxSlots))
}

func (s *slot) release() { _ = s.lock.Unlock() } // the process's end releases it at the latest

func (s *slot) path(name string) string { return filepath.Join(s.dir, name) }

// identity outlives a table, so that a host can tell the bearer of an old
// invitation that it is old.
type identity struct {
	Version int           `json:"version"`
	Key     []byte        `json:"key"`
	Port    int           `json:"port,omitempty"`
	Codes   []invite.Code `json:"codes,omitempty"` // of the tables it hosted, the latest first
}

func (s *slot) loadIdentity() (identity, crypto.PrivKey, error) {
	var id identity
	data, err := os.ReadFile(s.path(identityFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return id, nil, storageError(err)
	}
	err = json.Unmarshal(data, &id)
	if id.Version > savedVersion {
		return id, nil, ErrUpdate
	}
	key, keyErr := crypto.UnmarshalEd25519PrivateKey(id.Key)
	if err != nil || keyErr != nil {
		return id, nil, fmt.Errorf("%w: its identity is lost", ErrDamaged)
	}
	return id, key, nil
}

// identity returns the slot's identity, making one if it has none and a new one will do.
func (s *slot) identity(mayBeNew bool) (identity, crypto.PrivKey, error) {
	id, key, err := s.loadIdentity()
	if !mayBeNew || !errors.Is(err, ErrDamaged) {
		return id, key, err
	}
	if err := s.setAside(identityFile); err != nil {
		return id, nil, err
	}
	if key, _, err = crypto.GenerateEd25519Key(rand.Reader); err != nil {
		return id, nil, storageError(err)
	}
	id = identity{Version: savedVersion}
	id.Key, _ = key.Raw() // never fails for this kind of key
	return id, key, s.saveIdentity(id)
}

func (s *slot) saveIdentity(id identity) error {
	data, err := json.Marshal(id)
	if err == nil {
		err = store.WriteFile(s.path(identityFile), data)
	}
	if err != nil {
		return storageError(err)
	}
	return nil
}

// saved is the first line of a table's file. The record follows it.
type saved struct {
	Version  int         `json:"version"`
	Internet bool        `json:"internet,omitempty"`
	Finished bool        `json:"finished,omitempty"` // nothing would be lost with it
	Ended    Problem     `json:"ended,omitempty"`
	Host     *hostState  `json:"host,omitempty"`
	Guest    *guestState `json:"guest,omitempty"`
}

// load returns nil if there is no unfinished table. With an error it returns
// the sound part of the record, if any.
func (s *slot) load() (*saved, *match.Game, error) {
	data, err := os.ReadFile(s.path(tableFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	if err != nil {
		return nil, nil, storageError(err)
	}
	head, record, _ := bytes.Cut(data, []byte("\n"))
	var (
		table     saved
		game      *match.Game
		recordErr error
	)
	if len(record) > 0 {
		game, recordErr = match.Read(bytes.NewReader(record))
	}
	err = errors.Join(json.Unmarshal(head, &table), recordErr)
	switch {
	case table.Version > savedVersion:
		return nil, game, ErrUpdate
	case err != nil:
		return nil, game, fmt.Errorf("%w: %w", ErrDamaged, err)
	case table.Finished:
		return nil, nil, nil
	case table.Host != nil && table.Host.fits(game), table.Host == nil && table.Guest != nil && table.Guest.fits(game):
		return &table, game, nil
	}
	return nil, game, ErrDamaged
}

func (s *slot) save(head []byte, game *match.Game) error {
	data := append(bytes.Clone(head), '\n')
	if game != nil {
		data = append(data, game.Bytes()...)
	}
	return store.WriteFile(s.path(tableFile), data)
}

func (s *slot) drop() error {
	if err := os.Remove(s.path(tableFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return storageError(err)
	}
	return nil
}

func (s *slot) setAside(name string) error {
	if err := os.Rename(s.path(name), s.path(name+".damaged-"+rand.Text()[:8])); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return storageError(err)
	}
	return nil
}
