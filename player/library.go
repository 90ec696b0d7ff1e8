// Package player is all that this device's players have: people, settings, games,
// events and progress. It knows no screen. docs/storage.md describes the folder.
package player

import (
	"crypto/rand"
	"errors"
	"sync"
	"sync/atomic"

	"carrom/club"
	"carrom/player/people"
	"carrom/store"
)

// Library is a data folder. Its methods may be called from any goroutine and,
// unless they say otherwise, wait for the disk. Each holds the folder's lock while it
// reads, changes and writes, so two copies of the app lose none of each other's changes.
type Library struct {
	store *store.Store
	shelf club.Shelf
	// salt makes the ids of people whom an older release knew only by name.
	salt     string
	upToDate bool // guarded by the folder's lock

	roster atomic.Pointer[people.Roster]

	mu     sync.Mutex
	damage []*store.Damage
}

// Open opens a data folder. It makes one if need be, and brings an older one up to date.
// If only that fails, as on a full disk, the library is returned with no error: each later
// call tries again, and says why it cannot.
func Open(dir string) (*Library, error) { return open(dir, rand.Text()) }

func open(dir, salt string) (*Library, error) {
	s, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	l := &Library{store: s, shelf: club.NewShelf(s, dir), salt: salt}
	l.shelf.Person = func(id string) string { return l.People().ByID(id).ID }
	l.roster.Store(people.New())
	_ = l.Refresh()
	return l, nil
}

// Dir returns the folder.
func (l *Library) Dir() string { return l.store.Dir() }

// hold does some work under the folder's lock.
func (l *Library) hold(work func() error) error {
	defer l.store.Hold()()
	if !l.upToDate {
		if err := l.migrate(); err != nil {
			return err
		}
		l.upToDate = true
	}
	return work()
}

// Damage returns, once, the files that were found damaged or too new to read. It does not wait.
func (l *Library) Damage() []*store.Damage {
	l.mu.Lock()
	defer l.mu.Unlock()
	damage := append(l.damage, l.store.Unsaid()...)
	l.damage = nil
	return damage
}

func (l *Library) note(damage ...*store.Damage) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.damage = append(l.damage, damage...)
}

// bearable notes a document that was lost to damage, after which its defaults apply. It returns any other error.
func (l *Library) bearable(err error) error {
	if d, ok := errors.AsType[*store.Damage](err); ok && !d.Newer() {
		l.note(d)
		return nil
	}
	return err
}
