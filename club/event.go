// Package club runs tournaments: the draw, who plays next, the tables and the
// champion. It knows no screen, and of a game only who won and by what score.
//
// An event stores its first terms and a set of steps that only grows: a
// correction is a step that replaces another. All else is worked out by taking
// the steps again, so two copies of an event are joined by pooling their steps.
package club

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// Limits.
const (
	MinEntrants = 2
	MaxEntrants = 64     // unless the format says otherwise
	MaxSteps    = 10_000 // results; a full league takes 2,016
	MaxScore    = 9999
)

// Where an entrant's number is expected, these stand for none.
const (
	Undecided = -1
	Bye       = -2
	Drawn     = -3 // the winner of a game that ended level
)

// Why a change is refused.
var (
	ErrCount   = errors.New("the format does not take so few or so many entrants")
	ErrTwice   = errors.New("someone is entered twice")
	ErrNotOpen = errors.New("that game is not waiting to be played")
	ErrBusy    = errors.New("one of them is playing another game")
	ErrOver    = errors.New("the event is over")
	ErrBegun   = errors.New("the draw cannot change after the first game")
	ErrLevel   = errors.New("this game needs a winner")
	ErrScore   = fmt.Errorf("a score must be from 0 to %d", MaxScore)
	ErrFull    = fmt.Errorf("an event holds at most %d results", MaxSteps)

	errNoEntrant = errors.New("there is no such entrant")
	errNoPlace   = errors.New("that step cannot be taken in this event")
)

// Event is a tournament as it stands. Change it only through its methods, each of
// which leaves it as it was if it returns an error.
type Event struct {
	Terms

	Entrants  []Entrant // the seeds, and then late entries. An entrant's number is its place here
	Withdrawn []bool
	Fixtures  []*Fixture // every game whose sides are known
	Groups    [][]int    // who shares each table
	Rounds    [][]*Tie   // of the knockout, each from the top of the bracket down
	Third     *Tie       // for third place, if that is played for
	Byes      []int      // for each round that has been paired, who sat it out or Undecided
	Queue     []int      // who waits, where they take turns at one board

	first Terms   // as the event was made, and so the same in every copy
	steps []*step // in the order they reached this copy
	order int     // the highest of any step
	now   func() time.Time

	format     *format
	ids        []string       // by entrant: what steps call it, since late entries are numbered differently in each copy
	numbers    map[string]int // the reverse
	entered    []Entrant      // by entrant: its members before any substitute
	sameAs     map[int]int    // for an entrant who left as another's double, that other
	breaks     []int          // by entrant: first breaks had, less those given
	byKey      map[string]*Fixture
	played     []string        // the keys of the results, in order
	expected   map[string]bool // the keys of the results that the replay has yet to reach
	begun      []*step         // every game that has begun and is neither ended nor called off
	waiting    []*step         // the steps that have found no place
	rivals     [][]*step       // each set of steps that tell one thing differently, the one that stands first
	ended      bool
	clockBegan time.Time
}

// New makes the draw. It gives the terms an id if they have none.
func New(t Terms) (*Event, error) {
	if t.ID == "" {
		t.ID = newID()
	}
	if err := t.check(); err != nil {
		return nil, err
	}
	return replay(t, nil, time.Now), nil
}

func newID() string { return strings.ToLower(rand.Text()[:16]) }

// CanEnd reports whether the organiser may stop the event where it stands.
func (e *Event) CanEnd() bool {
	return e.format.canEnd != nil && !e.ended && len(e.played) > 0 && !e.Over() && e.format.canEnd(e)
}

// End stops the event, where CanEnd.
func (e *Event) End() error {
	if !e.CanEnd() {
		return errNoPlace
	}
	e.commit(&step{Kind: kindEnd})
	return nil
}

// Ended reports whether End was called.
func (e *Event) Ended() bool { return e.ended }

// Over reports whether there is a champion, and nothing left to play.
func (e *Event) Over() bool { return e.Champion() != Undecided && !e.anyOpen() }

// anyOpen looks at the latest games first, where the open ones are.
func (e *Event) anyOpen() bool {
	for _, f := range slices.Backward(e.Fixtures) {
		if f.Open() {
			return true
		}
	}
	return false
}

// Champion returns who won the event, or Undecided.
func (e *Event) Champion() int {
	switch {
	case len(e.Rounds) > 0:
		return max(Undecided, e.Rounds[len(e.Rounds)-1][0].Winner)
	case e.anyOpen() || e.RoundsToCome() > 0:
		return Undecided
	}
	return e.Table(0)[0].Entrant
}

// Clone returns a copy that can be changed apart. The two share the games of
// a table that have ended, since those never change.
func (e *Event) Clone() *Event {
	c := *e
	c.Entrants, c.Withdrawn, c.Queue = slices.Clone(e.Entrants), slices.Clone(e.Withdrawn), slices.Clone(e.Queue)
	c.ids, c.numbers, c.sameAs, c.breaks = slices.Clone(e.ids), maps.Clone(e.numbers), maps.Clone(e.sameAs), slices.Clone(e.breaks)
	c.steps, c.played, c.begun, c.waiting = slices.Clip(e.steps), slices.Clone(e.played), slices.Clone(e.begun), slices.Clone(e.waiting)
	c.entered = slices.Clip(e.entered)
	c.Fixtures, c.byKey, c.Groups, c.Rounds = slices.Clone(e.Fixtures), maps.Clone(e.byKey), nil, nil
	for _, group := range e.Groups {
		c.Groups = append(c.Groups, slices.Clone(group))
	}
	ties := map[*Tie]*Tie{}
	cloneTie := func(t *Tie) *Tie {
		clone := *t
		clone.Games, ties[t] = nil, &clone
		return &clone
	}
	for round := range e.Rounds {
		c.Rounds = append(c.Rounds, nil)
		for _, t := range e.Rounds[round] {
			c.Rounds[round] = append(c.Rounds[round], cloneTie(t))
		}
	}
	if e.Third != nil {
		c.Third = cloneTie(e.Third)
	}
	for i, f := range e.Fixtures {
		if f.Tie == nil && !f.Open() {
			continue
		}
		clone := *f
		if f.Tie != nil {
			clone.Tie = ties[f.Tie]
			clone.Tie.Games = append(clone.Tie.Games, &clone)
		}
		c.Fixtures[i], c.byKey[f.Key] = &clone, &clone
	}
	return &c
}
