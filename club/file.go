package club

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"carrom/store"
)

// An event is the document event-ID of the data folder.
const (
	Prefix  = "event-"
	Version = 1
)

var idPattern = regexp.MustCompile(`^[a-z0-9]{8,32}$`)

type file struct {
	Terms
	Revision int       `json:"revision"`
	Steps    []step    `json:"steps"`
	Playing  []Sitting `json:"playing"`
}

// MarshalJSON writes what cannot be worked out.
func (e *Event) MarshalJSON() ([]byte, error) {
	return json.Marshal(file{Terms: e.Terms, Revision: e.Revision, Steps: e.steps, Playing: e.sittings()})
}

func (e *Event) sittings() []Sitting {
	var all []Sitting
	for _, f := range e.UnderWay() {
		all = append(all, *f.Playing)
	}
	return all
}

// UnmarshalJSON reads an event, and refuses one that could not have happened.
func (e *Event) UnmarshalJSON(data []byte) error {
	var f file
	if err := json.Unmarshal(data, &f); err != nil {
		return err
	}
	if f.ID == "" {
		return errors.New("the event has no id")
	}
	read, err := replay(f.Terms, f.Steps)
	if err != nil {
		return err
	}
	for _, s := range f.Playing {
		if err := read.Begin(s); err != nil {
			return fmt.Errorf("game %q: %w", s.Fixture, err)
		}
	}
	*e, e.Revision = *read, f.Revision
	return nil
}

func replay(t Terms, steps []step) (*Event, error) {
	e, err := New(t)
	if err != nil {
		return nil, err
	}
	for i, s := range steps {
		if err := e.take(s); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	return e, nil
}

// Shelf is the events of a data folder. Its methods wait for the disk.
type Shelf struct {
	Store *store.Store
	Dir   string // the store's
}

// Load returns an event. A damaged file is set aside and gives a *store.Damage, and
// a missing one gives fs.ErrNotExist.
func (s Shelf) Load(id string) (*Event, error) {
	e := new(Event)
	switch err := store.Load(s.Store, Prefix+id, Version, e); {
	case err != nil:
		return nil, err
	case e.ID != id:
		return nil, fmt.Errorf("the event %s: %w", id, fs.ErrNotExist)
	}
	return e, nil
}

// List returns the events, the latest first, and the faults of those that cannot be read.
func (s Shelf) List() (events []*Event, faults []error) {
	entries, err := os.ReadDir(s.Dir)
	if err != nil {
		return nil, []error{err}
	}
	for _, entry := range entries {
		id := strings.TrimSuffix(strings.TrimPrefix(entry.Name(), Prefix), ".json")
		if entry.Name() != Prefix+id+".json" || !idPattern.MatchString(id) {
			continue
		}
		if e, err := s.Load(id); err != nil {
			faults = append(faults, err)
		} else {
			events = append(events, e)
		}
	}
	slices.SortFunc(events, func(a, b *Event) int { return b.Started.Compare(a.Started) })
	return events, faults
}

// Keep stores an event, new or from another device, unless a copy as late is here already.
func (s Shelf) Keep(e *Event) error {
	return s.alone(func() error {
		stored, err := s.Load(e.ID)
		if err == nil && stored.Revision >= e.Revision {
			return nil
		}
		return store.Save(s.Store, Prefix+e.ID, Version, e)
	})
}

// Change reads an event, changes it and stores it, so that no other window's change is lost.
// After an error, the file is as it was.
func (s Shelf) Change(id string, change func(*Event) error) (*Event, error) {
	var e *Event
	err := s.alone(func() (err error) {
		if e, err = s.Load(id); err != nil {
			return err
		}
		begun := e.sittings()
		if err := change(e); err != nil {
			return err
		}
		e.Revision++
		if err := store.Save(s.Store, Prefix+id, Version, e); err != nil {
			return err
		}
		s.dropUnplayed(begun, e.sittings())
		return nil
	})
	if err != nil {
		return nil, err
	}
	return e, nil
}

// dropUnplayed deletes the record of each game that is no longer under way, if nothing happened in it.
func (s Shelf) dropUnplayed(before, now []Sitting) {
	for _, sitting := range before {
		if slices.Contains(now, sitting) {
			continue
		}
		if g, err := s.Store.Read(sitting.Game); err == nil && g.Len() == 0 {
			_ = s.Store.Delete(sitting.Game) // left, it is only an empty line in the history
		}
	}
}

// Delete removes an event. Its games stay in the history.
func (s Shelf) Delete(e *Event) error {
	err := s.alone(func() error { return os.Remove(filepath.Join(s.Dir, Prefix+e.ID+".json")) })
	if err == nil {
		s.dropUnplayed(e.sittings(), nil)
	}
	return err
}

func (s Shelf) alone(work func() error) error {
	lock := flock.New(filepath.Join(s.Dir, "events.lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }()
	return work()
}

// Gather returns an event with the results of those of its games that have ended since it
// last looked, however they were reached. A game that was drawn or deleted waits to be played again.
func (s Shelf) Gather(id string) (*Event, error) {
	e, err := s.Load(id)
	if err != nil || !s.gather(e) {
		return e, err
	}
	return s.Change(id, func(e *Event) error {
		s.gather(e)
		return nil
	})
}

func (s Shelf) gather(e *Event) (changed bool) {
	for _, f := range e.UnderWay() {
		g, err := s.Store.Read(f.Playing.Game)
		switch {
		case errors.Is(err, fs.ErrNotExist) && f.Playing.Venue != AtTable: // a table may not have saved its game yet
			e.CallOff(f.Key)
		case err != nil || !g.Over():
			continue
		default:
			e.Finish(*f.Playing, g)
		}
		changed = true
	}
	return changed
}
