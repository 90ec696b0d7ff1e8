package club

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"carrom/store"
)

// Shelf is the events of a data folder. Its methods wait for the disk, and each event that they return is the caller's own.
type Shelf struct {
	Store *store.Store
	Dir   string // the store's

	// Person, unless nil, returns who an id of the roster now stands for. See Event.Unite.
	Person func(id string) string
	// Now, unless nil, is the clock.
	Now func() time.Time

	memory *memory
}

// memory has each event as it was last read or written.
type memory struct {
	sync.Mutex
	events map[string]*stored
}

// NewShelf returns a shelf that reads an event again only if its files have changed. Its copies share what it has read.
func NewShelf(st *store.Store, dir string) Shelf {
	return Shelf{Store: st, Dir: dir, memory: &memory{events: map[string]*stored{}}}
}

func (s Shelf) recall(id string) *stored {
	if s.memory == nil {
		return nil
	}
	s.memory.Lock()
	defer s.memory.Unlock()
	return s.memory.events[id]
}

func (s Shelf) remember(id string, read *stored) {
	if s.memory != nil {
		s.memory.Lock()
		defer s.memory.Unlock()
		s.memory.events[id] = read
	}
}

func (s Shelf) clock() func() time.Time {
	if s.Now == nil {
		return time.Now
	}
	return s.Now
}

// Load returns an event. A damaged file is set aside and gives a *store.Damage, and
// a missing one gives fs.ErrNotExist.
func (s Shelf) Load(id string) (*Event, error) {
	read, err := s.read(id)
	if err != nil {
		return nil, err
	}
	return s.open(read), nil
}

func (s Shelf) open(read *stored) *Event {
	e := read.event.Clone()
	e.now = s.clock()
	s.unite(e)
	return e
}

func (s Shelf) unite(e *Event) {
	if s.Person == nil {
		e.Unite(func(id string) string { return id }) // two devices can enter one person in two pairs
	} else {
		e.Unite(s.Person)
	}
}

// List returns the events, the latest first, and the faults of those that cannot be read.
func (s Shelf) List() (events []*Event, faults []error) {
	volumes, err := s.volumes()
	if err != nil {
		return nil, []error{err}
	}
	for _, id := range slices.Sorted(maps.Keys(volumes)) {
		if volumes[id][0] != 1 {
			continue
		}
		if e, err := s.Load(id); err != nil {
			faults = append(faults, err)
		} else {
			events = append(events, e)
		}
	}
	slices.SortFunc(events, func(a, b *Event) int { return cmp.Or(b.Started.Compare(a.Started), cmp.Compare(a.ID, b.ID)) })
	return events, faults
}

// Keep stores an event, new or from another device. It is joined to a copy that is here already.
func (s Shelf) Keep(e *Event) error {
	_, err := s.Join(e)
	return err
}

// Join is Keep, and also says what came in.
func (s Shelf) Join(e *Event) (came Arrival, err error) {
	err = s.alone(func() error {
		read, err := s.read(e.ID)
		if damage, ok := errors.AsType[*store.Damage](err); ok && !damage.Newer() { // it has been set aside
			read, err = s.read(e.ID)
		}
		if errors.Is(err, fs.ErrNotExist) && read != nil {
			came = e.arrivalAfter(&Event{}, true)
			came.New = true
			return s.write(read, e, e.steps)
		}
		if err != nil {
			return err
		}
		joined := read.event.Clone()
		if came, err = joined.Join(e); err != nil || !came.Changed {
			return err
		}
		return s.write(read, joined, news(read.event.steps, e.steps))
	})
	return came, err
}

// Change reads an event, changes it and stores it, so that no other window's change is lost.
// After an error, the event is as it was.
func (s Shelf) Change(id string, change func(*Event) error) (*Event, error) {
	var e *Event
	err := s.alone(func() error {
		read, err := s.read(id)
		if err != nil {
			return err
		}
		e = s.open(read)
		if err := change(e); err != nil {
			return err
		}
		s.unite(e)
		if err := s.write(read, e, e.steps[len(read.event.steps):]); err != nil {
			return err
		}
		s.dropUnplayed(read.event.sittings(), e.sittings())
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
		if slices.ContainsFunc(now, func(other Sitting) bool { return other.Game == sitting.Game }) {
			continue
		}
		if g, err := s.Store.Read(sitting.Game); err == nil && g.Len() == 0 {
			_ = s.Store.Delete(sitting.Game) // left, it is only an empty line in the history
		}
	}
}

// Delete removes an event. Its games stay in the history.
func (s Shelf) Delete(e *Event) error {
	err := s.alone(func() error {
		volumes, err := s.volumes()
		for _, number := range volumes[e.ID] {
			if err == nil {
				err = s.Store.Remove(documentOf(e.ID, number))
			}
		}
		return err
	})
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

// Gather returns an event with the results of those of its games that have ended since it last looked, however they
// were reached. A game with no record stays under way: it may just have begun, in another window or on another device.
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
	before := len(e.steps)
	for _, sitting := range e.sittings() {
		if sitting.Game == "" {
			continue
		}
		if g, err := s.Store.Read(sitting.Game); err == nil {
			e.Finish(sitting, g)
		}
	}
	return len(e.steps) > before
}
