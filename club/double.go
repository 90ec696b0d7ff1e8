package club

import (
	"cmp"
	"fmt"
	"slices"
)

// Unite looks for two entrants who have turned out to be one person, given who
// each id now stands for, and lets the one with less at stake leave. The two
// have no game with each other, and a table owes the one who left no other.
func (e *Event) Unite(person func(id string) string) {
	for {
		stays, leaves, found := e.doubles(person)
		if !found {
			return
		}
		s := &step{Kind: kindDouble, Entrant: e.ids[leaves], Of: e.ids[stays], Order: e.order + 1}
		// Every device that sees the same steps makes the same one, however often it looks.
		s.ID = digest(fmt.Sprintln(s.Kind, s.Entrant, s.Of, len(e.steps)))
		e.commit(s)
		if _, left := e.sameAs[leaves]; !left {
			return
		}
	}
}

// SameAs returns the entrant that another left for, on turning out to be the same person.
func (e *Event) SameAs(entrant int) (other int, double bool) {
	other, double = e.sameAs[entrant]
	return other, double
}

func (e *Event) doubles(person func(string) string) (stays, leaves int, found bool) {
	seen := map[string]int{}
	for entrant, members := range e.Entrants {
		if _, left := e.sameAs[entrant]; left {
			continue
		}
		for _, m := range members {
			if m.Person == "" {
				continue
			}
			id := cmp.Or(person(m.Person), m.Person)
			if other, twice := seen[id]; twice && other != entrant {
				if e.stake(entrant) > e.stake(other) {
					return entrant, other, true
				}
				return other, entrant, true
			}
			seen[id] = entrant
		}
	}
	return 0, 0, false
}

// stake puts a champion above one who is still in, and both above one who is out. Then games played count.
func (e *Event) stake(entrant int) int {
	stake := len(e.filter(func(f *Fixture) bool { return f.Has(entrant) && !f.Open() && !f.Forfeited }))
	beaten := slices.ContainsFunc(slices.Concat(e.Rounds...), func(t *Tie) bool { return t.loser() == entrant })
	switch {
	case e.Champion() == entrant:
		return stake + 2*maxStored
	case !beaten && !e.Withdrawn[entrant]:
		return stake + maxStored
	}
	return stake
}

func (e *Event) unite(stays, leaves int) {
	e.sameAs[leaves] = stays
	e.drop(func(f *Fixture) bool {
		return f.Has(leaves) && (f.Has(stays) || f.Tie == nil && !e.format.owesNothing && f.Open() && !e.expected[f.Key])
	})
	e.withdraw(leaves)
}

// onePerson reports whether two entrants are doubles, and if so which one stayed.
func (e *Event) onePerson(sides [2]int) (stays int, same bool) {
	for side, entrant := range sides {
		if other, left := e.sameAs[entrant]; left && other == sides[1-side] {
			return other, true
		}
	}
	return 0, false
}
