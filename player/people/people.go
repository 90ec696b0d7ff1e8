// Package people is who plays, and whose each seat of a game is. It knows no
// screen and no disk, and nothing of how a game went.
//
// A person is an id, and a name is only a label. A record holds names and never
// changes, so Seats ties it to people. Both the Roster and the Seats of two devices
// can be joined in any order, any number of times, with one result.
package people

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"carrom/match"
)

// MaxPeople is the most that can be added to a roster, with those merged or removed.
const MaxPeople = 5000

// Why a change to the roster is refused.
var (
	ErrNoName  = errors.New("a name must have something in it that can be seen")
	ErrUnknown = errors.New("there is no such person")
	ErrFull    = errors.New("the roster is full")
)

// Person is someone as they are shown. The zero value is nobody.
type Person struct {
	ID   string
	Name string // empty until they give one
	Look
	Friend  bool // met online
	Removed bool
}

// Roster is everyone that a device knows.
type Roster struct {
	me      string
	entries map[string]entry
	merges  []merge
	apart   []pair

	// These follow from the above: see settle.
	byID map[string]Person // for one who was merged, the person that they became
	all  []Person
}

// New returns a roster with nobody in it but the one at the device, who has no name yet.
func New() *Roster { return Of(newID()) }

// Of is New for a person who has an id already.
func Of(me string) *Roster {
	r := &Roster{me: me, entries: map[string]entry{}}
	r.settle()
	return r
}

func newID() string { return strings.ToLower(rand.Text()[:16]) }

// derivedID is an id that every device works out alike.
func derivedID(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return hex.EncodeToString(sum[:8])
}

// Me returns the person at the device: whose games against bots and friends these are.
func (r *Roster) Me() Person { return r.byID[r.me] }

// Blank reports whether the person at the device has neither played nor given a name
// or a face. Such a person is in no backup.
func (r *Roster) Blank() bool { return !r.has(r.me) }

func (r *Roster) has(id string) bool {
	_, ok := r.entries[id]
	return ok
}

// All returns those who are neither removed nor merged: the one at the device,
// the others who play here, and then friends, each in the order they joined.
func (r *Roster) All() []Person {
	return slices.DeleteFunc(slices.Clone(r.all), func(p Person) bool { return p.Removed })
}

// Known is All without a person at the device who is Blank.
func (r *Roster) Known() []Person {
	return slices.DeleteFunc(r.All(), func(p Person) bool { return !r.has(p.ID) })
}

// ByID returns a person, even a removed one, or whoever they were merged into.
// For an unknown id it returns nobody.
func (r *Roster) ByID(id string) Person { return r.byID[id] }

// Add adds someone new, who is none of those with a name like theirs.
func (r *Roster) Add(name string) (Person, error) {
	name = match.CleanName(name)
	switch {
	case name == "":
		return Person{}, ErrNoName
	case len(r.entries) >= MaxPeople:
		return Person{}, ErrFull
	}
	id := newID()
	for _, other := range r.Alike(name) {
		r.apart = append(r.apart, pairOf(id, other.ID))
	}
	r.apart = distinct(r.apart)
	r.entries[id] = entry{Name: name, Look: r.freeLook(id), Joined: r.nextJoined()}
	r.settle()
	return r.byID[id], nil
}

func (r *Roster) nextJoined() stamp {
	var last stamp
	for _, e := range r.entries {
		last = max(last, e.Joined)
	}
	return last.next()
}

// Recover adds those who are known only by an id and a name, as from a game or an event
// whose roster was lost. Any roster that has them knows better.
func (r *Roster) Recover(names map[string]string) {
	if len(names) == 0 {
		return
	}
	for id, name := range names {
		if validID(id) && !r.has(id) {
			r.entries[id] = entry{Name: match.CleanName(name), Named: guessed, Look: lookOf(id), Dressed: guessed}
		}
	}
	r.settle()
}

// Visitor is someone at another device, as they describe themselves.
type Visitor struct {
	Device string // its key, which the connection proves
	Person string // their id there
	Name   string
	Look
}

// ID returns who the visitor is here. It holds the device's key, so nobody can claim another's.
func (v Visitor) ID() string { return derivedID(v.Device, v.Person) }

// Meet adds a friend, or takes the name and the face that they have now, unless
// those were changed here.
func (r *Roster) Meet(v Visitor) {
	e, known := r.entries[v.ID()]
	if !known {
		e = entry{Friend: true, Joined: r.nextJoined()}
	}
	if name := match.CleanName(v.Name); name != e.Name && !e.Named.chosen() {
		e.Name, e.Named = name, e.Named+1
	}
	if look := v.wrapped(); look != e.Look && !e.Dressed.chosen() {
		e.Look, e.Dressed = look, e.Dressed+1
	}
	e.Friend = e.Friend || e.Joined == 0 // one who was only recovered
	r.entries[v.ID()] = e
	r.settle()
}

// Become makes someone the person at the device.
func (r *Roster) Become(id string) error {
	p := r.byID[id]
	if p.ID == "" {
		return ErrUnknown
	}
	r.me = p.ID
	r.settle()
	return nil
}

// Enrol keeps the person at the device in the roster, who is about to play.
func (r *Roster) Enrol() {
	if r.Blank() {
		r.entries[r.me] = entry{Look: r.Me().Look, Joined: r.nextJoined()}
		r.settle()
	}
}

// Rename gives a person a new name.
func (r *Roster) Rename(id, name string) error {
	if name = match.CleanName(name); name == "" {
		return ErrNoName
	}
	return r.change(id, func(e *entry) { e.Name, e.Named = name, e.Named.next() })
}

// Dress gives a person a face and a colour.
func (r *Roster) Dress(id string, look Look) error {
	return r.change(id, func(e *entry) { e.Look, e.Dressed = look.wrapped(), e.Dressed.next() })
}

// Remove hides a person. Their games stay theirs, and nobody else takes their place at the device.
func (r *Roster) Remove(id string) error {
	return r.change(id, func(e *entry) { e.Removed, e.Hidden = true, e.Hidden.next() })
}

// Restore brings back someone who was removed. They are the person at the device again, if nobody is.
func (r *Roster) Restore(id string) error {
	if p := r.byID[id]; !p.Removed {
		return nil
	}
	err := r.change(id, func(e *entry) { e.Removed, e.Hidden = false, e.Hidden.next() })
	if err == nil && r.Blank() && !r.byID[id].Friend {
		err = r.Become(id)
	}
	return err
}

func (r *Roster) change(id string, change func(*entry)) error {
	p := r.byID[id]
	if p.ID == "" {
		return ErrUnknown
	}
	if p.ID == r.me {
		r.Enrol()
	}
	e := r.entries[p.ID]
	change(&e)
	r.entries[p.ID] = e
	r.settle()
	return nil
}

// Merge makes one person of two, with the name and face of the second and the games of both.
func (r *Roster) Merge(id, into string) error {
	from, to := r.byID[id], r.byID[into]
	switch {
	case from.ID == "" || to.ID == "":
		return ErrUnknown
	case from.ID == to.ID:
		return nil
	case from.ID == r.me || to.ID == r.me:
		r.Enrol()
	}
	var last stamp
	for _, m := range r.merges {
		last = max(last, m.At)
	}
	r.merges = append(slices.Clip(r.merges), merge{from.ID, to.ID, last.next()})
	r.settle()
	return nil
}
