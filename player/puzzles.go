package player

import (
	"carrom/coach/daily"
	"carrom/coach/puzzle"
)

// Marks is a person's puzzles, or their calendar.
type Marks[M any] interface {
	puzzle.Progress | daily.Calendar
	Merge(M)
}

// Tally is a document of everyone's marks of one kind, by person.
type Tally[M Marks[M]] struct {
	name  string
	empty func() M
}

// The lessons' puzzles that each person has solved, and their daily puzzles.
var (
	Puzzles = Tally[puzzle.Progress]{"puzzles", func() puzzle.Progress { return puzzle.Progress{} }}
	Daily   = Tally[daily.Calendar]{"daily", func() daily.Calendar { return daily.Calendar{} }}
)

const tallyVersion = 2

func (t Tally[M]) document() Document[map[string]M] {
	return Document[map[string]M]{t.name, tallyVersion, zero[map[string]M]}
}

// Of returns a person's marks, with those of anyone who was merged into them.
func (t Tally[M]) Of(l *Library, person string) (M, error) {
	marks := t.empty()
	return marks, l.hold(func() error {
		all, err := t.document().load(l)
		for id, theirs := range all {
			if r := l.People(); id == person || r.ByID(id).ID != "" && r.ByID(id).ID == r.ByID(person).ID {
				marks.Merge(theirs)
			}
		}
		return err
	})
}

// Add stores a person's marks, keeping the better of each.
func (t Tally[M]) Add(l *Library, person string, marks M) error {
	return l.hold(func() error {
		if _, err := l.enrol(person); err != nil {
			return err
		}
		return t.join(l, map[string]M{person: marks})
	})
}

func (t Tally[M]) join(l *Library, more map[string]M) error {
	_, err := t.document().change(l, func(all *map[string]M) error {
		for person, marks := range more {
			if *all == nil {
				*all = map[string]M{}
			}
			joined := t.empty()
			joined.Merge((*all)[person])
			joined.Merge(marks)
			(*all)[person] = joined
		}
		return nil
	})
	return err
}

// takeFrom adds another library's marks.
func (t Tally[M]) takeFrom(other, into *Library) error {
	theirs, err := t.document().load(other)
	if !other.readable(err) {
		return nil
	}
	return t.join(into, theirs)
}

// migrate gives the marks of version 1, which were the device's, to its owner.
func (t Tally[M]) migrate(l *Library, owner string) error {
	old, found, err := loadOlder[M](l, t.name, tallyVersion)
	if !found {
		return err
	}
	return t.document().save(l, map[string]M{owner: old})
}
