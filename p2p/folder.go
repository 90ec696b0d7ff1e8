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
	maxFolders      = 100
	identityVersion = 1
	savedVersion    = 2 // of a table, which is written in the oldest that fits it
	identityFile    = "identity"
	tableFile       = "table"
)

// folder is a numbered folder with one identity and at most one table. Its lock
// keeps two copies of the app from being the same peer.
type folder struct {
	dir  string
	lock *flock.Flock
}

func folderPath(dataDir string, number int) string {
	return filepath.Join(dataDir, "friends", strconv.Itoa(number))
}

func storageError(err error) error { return fmt.Errorf("%w: %w", ErrStorage, err) }

func lockFolder(dir string) (*folder, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, storageError(err)
	}
	f := &folder{dir, flock.New(filepath.Join(dir, "lock"))}
	switch got, err := f.lock.TryLock(); {
	case err != nil:
		return nil, storageError(err)
	case !got:
		return nil, ErrInUse
	}
	return f, nil
}

// freeFolder takes the first folder that is not in use, holds nothing unfinished and is not a later release's.
func freeFolder(dataDir string) (*folder, error) {
	if dataDir == "" {
		return nil, storageError(errors.New("none was given"))
	}
	for number := 1; number <= maxFolders; number++ {
		f, err := lockFolder(folderPath(dataDir, number))
		if errors.Is(err, ErrInUse) {
			continue
		}
		if err != nil {
			return nil, err
		}
		saved, _, err := f.load()
		if _, _, idErr := f.loadIdentity(); saved == nil && err == nil && !errors.Is(idErr, ErrUpdate) {
			return f, nil
		}
		f.release()
	}
	return nil, storageError(fmt.Errorf("it holds %d unfinished tables", maxFolders))
}

func (f *folder) release() { _ = f.lock.Unlock() } // the process's end releases it at the latest

func (f *folder) path(name string) string { return filepath.Join(f.dir, name) }

// identity outlives a table, so that a host can tell the bearer of an old
// invitation that it is old.
type identity struct {
	Version int           `json:"version"`
	Key     []byte        `json:"key"`
	Port    int           `json:"port,omitempty"`
	Codes   []invite.Code `json:"codes,omitempty"` // of the tables it hosted, the latest first
}

func (f *folder) loadIdentity() (identity, crypto.PrivKey, error) {
	var id identity
	data, err := os.ReadFile(f.path(identityFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return id, nil, storageError(err)
	}
	err = json.Unmarshal(data, &id)
	if id.Version > identityVersion {
		return id, nil, ErrUpdate
	}
	key, keyErr := crypto.UnmarshalEd25519PrivateKey(id.Key)
	if err != nil || keyErr != nil {
		return id, nil, fmt.Errorf("%w: its identity is lost", ErrDamaged)
	}
	return id, key, nil
}

// identity returns the folder's identity, making one if it has none and a new one will do.
func (f *folder) identity(mayBeNew bool) (identity, crypto.PrivKey, error) {
	id, key, err := f.loadIdentity()
	if !mayBeNew || !errors.Is(err, ErrDamaged) {
		return id, key, err
	}
	if err := f.setAside(identityFile); err != nil {
		return id, nil, err
	}
	if key, _, err = crypto.GenerateEd25519Key(rand.Reader); err != nil {
		return id, nil, storageError(err)
	}
	id = identity{Version: identityVersion}
	id.Key, _ = key.Raw() // never fails for this kind of key
	return id, key, f.saveIdentity(id)
}

func (f *folder) saveIdentity(id identity) error {
	data, err := json.Marshal(id)
	if err == nil {
		err = store.WriteFile(f.path(identityFile), data)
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
	Finished bool        `json:"finished,omitempty"` // nothing would be lost with it; such a file is now deleted instead
	Ended    Problem     `json:"ended,omitempty"`
	Host     *hostState  `json:"host,omitempty"`
	Guest    *guestState `json:"guest,omitempty"`
}

// load returns nil if there is no unfinished table. With an error it returns
// the sound part of the record, if any.
func (f *folder) load() (*saved, *match.Game, error) {
	data, err := os.ReadFile(f.path(tableFile))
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

func (f *folder) save(head []byte, game *match.Game) error {
	data := append(bytes.Clone(head), '\n')
	if game != nil {
		data = append(data, game.Bytes()...)
	}
	return store.WriteFile(f.path(tableFile), data)
}

func (f *folder) drop() error {
	if err := os.Remove(f.path(tableFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return storageError(err)
	}
	return nil
}

func (f *folder) setAside(name string) error {
	if err := os.Rename(f.path(name), f.path(name+".damaged-"+rand.Text()[:8])); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return storageError(err)
	}
	return nil
}
