// Package people is the roster: who plays on this device, and which names in
// the records are theirs. It knows no screen, and nothing of how a game went.
//
// A record holds only a name and never changes. So a person keeps the names
// that they used to have, and renaming, merging or removing touches no game.
package people

import (
	"crypto/rand"
	"errors"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"carrom/match"
)

// MaxPeople is the most that a roster holds, with those merged or removed.
const MaxPeople = 5000

// Why a change to the roster is refused.
var (
	ErrNoName  = errors.New("a name must have something in it that can be seen")
	ErrTaken   = errors.New("someone else has that name")
	ErrUnknown = errors.New("there is no such person")
	ErrFull    = errors.New("the roster is full")
)

// Person is one entry of the roster.
type Person struct {
	ID     string `json:"id"`
	Name   string `json:"name"` // empty for an owner who has not given one
	Face   int    `json:"face"`
	Colour int    `json:"colour"`
	Friend bool   `json:"friend,omitzero"` // met online

	Former   []Former `json:"former,omitempty"`
	Removed  bool     `json:"removed,omitzero"`
	Into     string   `json:"into,omitzero"` // the person that this one was merged into
	Revision int      `json:"revision"`      // of two copies of a person, the higher is the later
}

// Former is a name that a person has given up. Games under it that began after
// Until stay theirs only while nobody else takes it.
type Former struct {
	Name  string    `json:"name"`
	Until time.Time `json:"until"`
}

// Roster is everyone. The zero value is empty.
type Roster struct {
	People []Person `json:"people"`
	Owner  string   `json:"owner"` // whose games those played with no name are

	Own OwnSeats `json:"-"` // read with the roster, but stored apart
}

// Key is what two spellings of one name have in common.
func Key(name string) string { return cases.Fold().String(norm.NFC.String(match.CleanName(name))) }

// All returns those who are neither removed nor merged: the owner, the others
// of this device, and then friends, each in the order they joined.
func (r *Roster) All() []Person {
	all := slices.DeleteFunc(slices.Clone(r.People), func(p Person) bool { return p.Removed || p.Into != "" })
	group := func(p Person) int {
		switch {
		case p.ID == r.Owner:
			return 0
		case p.Friend:
			return 2
		}
		return 1
	}
	slices.SortStableFunc(all, func(a, b Person) int { return group(a) - group(b) })
	return all
}

// ByID returns a person, even a removed one, or whoever they were merged into.
func (r *Roster) ByID(id string) (Person, bool) { return found(r.follow(id)) }

// ByName returns who would play under a name today.
func (r *Roster) ByName(name string) (Person, bool) {
	if match.CleanName(name) == "" {
		return Person{}, false
	}
	return r.ByID(r.Names().At(name, endOfTime))
}

func found(p *Person) (Person, bool) {
	if p == nil {
		return Person{}, false
	}
	return *p, true
}

func (r *Roster) entry(id string) *Person {
	if i := slices.IndexFunc(r.People, func(p Person) bool { return p.ID == id }); i >= 0 {
		return &r.People[i]
	}
	return nil
}

// follow gives nil for merges that go round in a circle.
func (r *Roster) follow(id string) *Person {
	p := r.entry(id)
	for range r.People {
		if p == nil || p.Into == "" {
			return p
		}
		p = r.entry(p.Into)
	}
	return nil
}

// holder returns who has a name now.
func (r *Roster) holder(name string) *Person {
	key := Key(name)
	if i := slices.IndexFunc(r.People, func(p Person) bool { return p.Into == "" && Key(p.Name) == key }); i >= 0 {
		return &r.People[i]
	}
	return nil
}

// Add returns the person of a name. They are added if they are new, and brought
// back if they were removed.
func (r *Roster) Add(name string) (Person, error) {
	if name = match.CleanName(name); name == "" {
		return Person{}, ErrNoName
	}
	p := r.holder(name)
	switch {
	case p == nil && len(r.People) >= MaxPeople:
		return Person{}, ErrFull
	case p == nil:
		p = r.add(name)
	case p.Removed:
		p.Removed = false
		p.Revision++
	}
	return *p, nil
}

// add gives neighbours in the roster different colours. Any number is a face or a colour.
func (r *Roster) add(name string) *Person {
	r.People = append(r.People, Person{
		ID: strings.ToLower(rand.Text()[:16]), Name: name, Colour: len(r.People),
		Face: len(r.People) + int(crc32.ChecksumIEEE([]byte(name))%2)*3,
	})
	return &r.People[len(r.People)-1]
}

// Welcome adds those of the names that nobody has or had. It brings back nobody who was removed.
func (r *Roster) Welcome(friends bool, names ...string) {
	known, seen := r.Names(), map[string]bool{"": true}
	for _, name := range names {
		if key := known.key(name); !seen[key] && known.At(name, endOfTime) == "" && len(r.People) < MaxPeople {
			r.add(match.CleanName(name)).Friend, seen[key] = friends, true
		}
	}
}

// Seed takes in the names of the settings, of which the first is the owner's.
// Afterwards the roster has an owner, though perhaps one with no name.
func (r *Roster) Seed(names []string, now time.Time) {
	if owner := r.follow(r.Owner); owner == nil || owner.Removed {
		r.Owner = r.add("").ID
	}
	if owner := r.follow(r.Owner); owner.Name == "" && len(names) > 0 {
		if _, known := r.ByName(names[0]); !known {
			_ = r.Rename(owner.ID, names[0], now) // which refuses an empty name
		}
	}
	r.Welcome(false, names...)
}

// Rename gives a person a new name. A removed person who had it is taken to be the same.
func (r *Roster) Rename(id, name string, now time.Time) error {
	p := r.follow(id)
	name = match.CleanName(name)
	switch other := r.holder(name); {
	case p == nil:
		return ErrUnknown
	case name == "":
		return ErrNoName
	case other != nil && other != p && !other.Removed:
		return ErrTaken
	case other != nil && other != p:
		r.fold(other, p, now)
	}
	if Key(name) != Key(p.Name) {
		p.remember(Former{p.Name, now})
	}
	p.Name = name
	p.Revision++
	return nil
}

// Dress gives a person a face and a colour.
func (r *Roster) Dress(id string, face, colour int) error {
	return r.change(id, func(p *Person) { p.Face, p.Colour = face, colour })
}

// Remove hides a person. Their games stay, and adding the name again brings them back.
func (r *Roster) Remove(id string) error { return r.change(id, func(p *Person) { p.Removed = true }) }

func (r *Roster) change(id string, change func(*Person)) error {
	p := r.follow(id)
	if p == nil {
		return ErrUnknown
	}
	change(p)
	p.Revision++
	return nil
}

// Merge makes one person of two, with the name and face of the second and the games of both.
func (r *Roster) Merge(id, into string, now time.Time) error {
	from, to := r.follow(id), r.follow(into)
	if from == nil || to == nil {
		return ErrUnknown
	}
	if from != to {
		r.fold(from, to, now)
	}
	return nil
}

func (r *Roster) fold(from, to *Person, now time.Time) {
	if to.Name == "" {
		to.Name = from.Name
	}
	if Key(from.Name) != Key(to.Name) {
		from.remember(Former{from.Name, now})
	}
	if r.Owner == from.ID {
		r.Owner = to.ID
	}
	from.Into, to.Friend = to.ID, to.Friend && from.Friend
	from.Revision++
	to.Revision++
}

func (p *Person) remember(f Former) {
	f.Until = f.Until.UTC().Truncate(time.Second)
	if f.Name != "" && !slices.ContainsFunc(p.Former, func(old Former) bool { return old.Name == f.Name && old.Until.Equal(f.Until) }) {
		p.Former = append(slices.Clip(p.Former), f)
	}
}
