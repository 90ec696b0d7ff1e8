package people

import (
	"fmt"
	"slices"
	"time"

	"carrom/match"
	"carrom/store"
)

// Document is the roster's name in the data folder.
const Document = "people"

const version = 1

// Load returns the stored roster, which is empty after an error.
func Load(s *store.Store) (*Roster, error) {
	var stored, r Roster
	err := store.Load(s, Document, version, &stored)
	r.Join(&stored)
	r.Own, _ = LoadOwnSeats(s) // without them, the names tell
	return &r, err
}

// Save stores the roster.
func (r *Roster) Save(s *store.Store) error {
	if len(r.People) > MaxPeople {
		return fmt.Errorf("%w: it holds %d", ErrFull, MaxPeople)
	}
	return store.Save(s, Document, version, r)
}

// Join takes in another device's roster. People of one name become one person,
// and so does an owner with no name and the other's owner. Joining the same
// roster again changes nothing.
func (r *Roster) Join(other *Roster) {
	for _, p := range other.People[:min(len(other.People), MaxPeople)] {
		r.take(p)
	}
	for i := range r.People {
		if p := &r.People[i]; p.Into != "" && r.follow(p.ID) == nil {
			p.Into = ""
		}
	}
	ours, theirs := r.follow(r.Owner), r.follow(other.Owner)
	switch {
	case theirs == nil || ours == theirs:
	case ours == nil:
		r.Owner = theirs.ID
	case ours.Name == "":
		r.fold(ours, theirs, time.Time{})
	case theirs.Name == "":
		r.fold(theirs, ours, time.Time{})
	}
	holders := map[string]*Person{}
	for i := range r.People {
		p := &r.People[i]
		if key := Key(p.Name); p.Into == "" && holders[key] == nil {
			holders[key] = p
		} else if first := holders[key]; p.Into == "" {
			first.Removed = first.Removed && p.Removed
			r.fold(p, first, time.Time{})
		}
	}
}

// take keeps the later copy of a person, with the former names of both.
func (r *Roster) take(p Person) {
	p.Name, p.Former = match.CleanName(p.Name), slices.Clone(p.Former)
	ours := r.entry(p.ID)
	switch {
	case p.ID == "":
		return
	case ours == nil:
		r.People = append(r.People, p)
		return
	case p.Revision > ours.Revision:
		*ours, p = p, *ours
	}
	for _, f := range p.Former {
		ours.remember(f)
	}
	// Each device may have given the person a name that the other never heard of.
	if key := Key(p.Name); key != Key(ours.Name) && !slices.ContainsFunc(ours.Former, func(f Former) bool { return Key(f.Name) == key }) {
		ours.remember(Former{Name: p.Name})
	}
}
