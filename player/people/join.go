package people

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"carrom/match"
)

// entry is a person as they are stored. Each thing that can change has its own
// stamp, so that a new face on one device does not undo a new name on another.
type entry struct {
	Name  string `json:"name"`
	Named stamp  `json:"named,omitzero"`
	Look
	Dressed stamp `json:"dressed,omitzero"`
	Removed bool  `json:"removed,omitzero"`
	Hidden  stamp `json:"hidden,omitzero"` // when Removed last changed
	Friend  bool  `json:"friend,omitzero"`
	Joined  stamp `json:"joined,omitzero"`
}

// merge says that two ids are one person.
type merge struct {
	From string `json:"from"`
	Into string `json:"into"`
	At   stamp  `json:"at"`
}

// stamp orders the changes to one thing. One made here by a player is the time in
// milliseconds, or more than the one before if the clock is behind. Small numbers
// count what a friend brought, or what came from an older file.
type stamp int64

const guessed stamp = -1

func (s stamp) next() stamp { return max(s+1, stamp(time.Now().UnixMilli()), 1<<32) }

func (s stamp) chosen() bool { return s >= 1<<32 }

func (e entry) joined(other entry) entry {
	if cmp.Or(cmp.Compare(other.Named, e.Named), cmp.Compare(other.Name, e.Name)) > 0 {
		e.Name, e.Named = other.Name, other.Named
	}
	if cmp.Or(cmp.Compare(other.Dressed, e.Dressed), other.Face-e.Face, other.Colour-e.Colour) > 0 {
		e.Look, e.Dressed = other.Look, other.Dressed
	}
	if other.Hidden > e.Hidden || other.Hidden == e.Hidden && !other.Removed {
		e.Removed, e.Hidden = other.Removed, other.Hidden
	}
	e.Friend, e.Joined = e.Friend || other.Friend, max(e.Joined, other.Joined)
	return e
}

// Join takes in another device's roster.
// Nobody is taken for a namesake. If nobody has played here yet, the person at
// the other device becomes the person at this one.
func (r *Roster) Join(other *Roster) {
	for id, theirs := range other.entries {
		if ours, known := r.entries[id]; known {
			theirs = ours.joined(theirs)
		}
		r.entries[id] = theirs
	}
	if r.Blank() && !other.Blank() {
		r.me = other.me
	}
	r.merges = inOrder(slices.Concat(r.merges, other.merges))
	r.apart = distinct(slices.Concat(r.apart, other.apart))
	r.settle()
}

func inOrder(merges []merge) []merge {
	slices.SortFunc(merges, func(a, b merge) int {
		return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.From, b.From), cmp.Compare(a.Into, b.Into))
	})
	return slices.Compact(merges)
}

type stored struct {
	Me     string           `json:"me"`
	People map[string]entry `json:"people"`
	Merges []merge          `json:"merges,omitempty"`
	Apart  []pair           `json:"apart,omitempty"`
}

// MarshalJSON writes version 2 of the roster.
func (r *Roster) MarshalJSON() ([]byte, error) {
	return json.Marshal(stored{r.me, r.entries, r.merges, r.apart})
}

var validID = regexp.MustCompile(`^[a-z0-9]{1,32}$`).MatchString

// UnmarshalJSON reads what MarshalJSON wrote.
func (r *Roster) UnmarshalJSON(data []byte) error {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	read := Roster{me: s.Me, entries: map[string]entry{}, merges: inOrder(s.Merges), apart: distinct(s.Apart)}
	for id, e := range s.People {
		if !validID(id) {
			return fmt.Errorf("%.40q is not the id of a person", id)
		}
		e.Name, e.Look = match.CleanName(e.Name), e.wrapped()
		read.entries[id] = e
	}
	if !validID(s.Me) || slices.ContainsFunc(s.Merges, func(m merge) bool { return !read.has(m.From) || !read.has(m.Into) }) {
		return errors.New("the roster names someone who is not in it")
	}
	*r = read
	r.settle()
	return nil
}
