package p2p

import (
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

	"carrom/p2p/internal/invite"
	"carrom/store"
)

const (
	maxFolders      = 100
	identityVersion = 1
	identityFile    = "identity"
	tableFile       = "table"
	currentFile     = "current" // empty, and there unless a save has failed since the last that did not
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
		saved, err := f.load()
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

// load returns nil if there is no unfinished table, and otherwise what parseFile does.
func (f *folder) load() (*file, error) {
	data, err := os.ReadFile(f.path(tableFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return &file{}, storageError(err)
	}
	return parseFile(data)
}

func (f *folder) save(table *file) error {
	data, err := table.bytes()
	if err != nil {
		return err
	}
	if err := store.WriteFile(f.path(tableFile), data); err != nil {
		return err
	}
	if mark, err := os.OpenFile(f.path(currentFile), os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		_ = mark.Close() // without the mark, a host only waits for its guests
	}
	return nil
}

func (f *folder) markBehind() { _ = os.Remove(f.path(currentFile)) }

// behind reports whether a saved table may lack lines that were sent. Before version 3 nothing said so.
func (f *folder) behind(table *file) bool {
	_, err := os.Stat(f.path(currentFile))
	return err != nil && table != nil && table.head.Version >= 3
}

// tableDisk is a table's folder and the history.
type tableDisk struct {
	*folder
	history func(Played) error
}

func (d tableDisk) keep(p Played) error {
	if d.history == nil {
		return nil
	}
	return d.history(p)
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
