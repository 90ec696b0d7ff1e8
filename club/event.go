// Package club runs tournaments: the draw, who plays next, the tables and the
// champion. It knows no screen, and of a game only who won and by what score.
//
// An event stores its entrants and the steps that have happened, in order. All
// else is worked out by taking those steps again, and so is a correction.
package club

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"carrom/match"
	"carrom/rules"
)

// Limits.
const (
	MinEntrants = 2
	MaxEntrants = 64
	MaxSteps    = 5000 // a full league takes 2,016
	MaxScore    = 9999
)

// Format is how an event finds its champion.
type Format string

// The formats.
const (
	BestOfThree Format = "best-of-three" // a knockout in which each tie goes to two wins
	Knockout    Format = "knockout"
	League      Format = "league"
	Groups      Format = "groups" // and then a knockout
	WinnerStays Format = "winner-stays-on"
)

// Formats returns every format.
func Formats() []Format { return []Format{Knockout, League, Groups, BestOfThree, WinnerStays} }

// Where an entrant's number is expected, these stand for none.
const (
	Undecided = -1
	Bye       = -2
)

// Why a change is refused.
var (
	ErrCount   = fmt.Errorf("an event takes from %d to %d entrants", MinEntrants, MaxEntrants)
	ErrTwice   = errors.New("someone is entered twice")
	ErrNotOpen = errors.New("that game is not waiting to be played")
	ErrBusy    = errors.New("one of them is playing another game")
	ErrOver    = errors.New("the event is over")
	ErrScore   = fmt.Errorf("a score must be from 0 to %d", MaxScore)
	ErrFull    = fmt.Errorf("an event holds at most %d results", MaxSteps)
)

// Member is a person of the roster, under the name that they had on entering, or a bot.
type Member struct {
	Person string `json:"person,omitempty"`
	match.Player
}

// Entrant is one player, or a pair.
type Entrant []Member

// HasBot reports whether the entrant needs the app to play.
func (e Entrant) HasBot() bool {
	return slices.ContainsFunc(e, func(m Member) bool { return m.IsBot() })
}

// Terms is what is settled at the draw.
type Terms struct {
	ID      string      `json:"id"`
	Name    string      `json:"name"` // may be empty
	Started time.Time   `json:"started"`
	Format  Format      `json:"format"`
	Rules   rules.Rules `json:"rules"`
	Seeds   []Entrant   `json:"entrants"` // the top seed first
}

// step is one thing that happened. It has exactly one field set.
type step struct {
	Result    *Result `json:"result,omitempty"`
	Withdrawn *int    `json:"withdrawn,omitempty"`
	Entered   Entrant `json:"entered,omitempty"`
	Ended     bool    `json:"ended,omitempty"`
}

// Event is a tournament as it stands. Change it only through its methods, each of
// which leaves it as it was if it returns an error.
type Event struct {
	Terms
	Revision int // of two copies of an event, the higher is the later

	Entrants  []Entrant // the seeds, and then late entries. An entrant's number is its place here
	Withdrawn []bool
	Fixtures  []*Fixture // every game whose sides are known
	Groups    [][]int    // who shares each table
	Rounds    [][]*Tie   // of the knockout, each from the top of the bracket down
	Queue     []int      // who waits, when the winner stays on

	steps []step
	byKey map[string]*Fixture
	ended bool
}

// New makes the draw. It gives the terms an id if they have none.
func New(t Terms) (*Event, error) {
	if t.ID == "" {
		t.ID = strings.ToLower(rand.Text()[:16])
	}
	if err := t.check(); err != nil {
		return nil, err
	}
	e := &Event{Terms: t, byKey: map[string]*Fixture{}}
	for _, entrant := range t.Seeds {
		if err := e.admit(entrant); err != nil {
			return nil, err
		}
	}
	e.draw()
	e.settle()
	return e, nil
}

func (t *Terms) check() error {
	switch {
	case !idPattern.MatchString(t.ID):
		return fmt.Errorf("%q is not the id of an event", t.ID)
	case t.Name != match.CleanName(t.Name):
		return errors.New("the event's name must be one short line")
	case !slices.Contains(Formats(), t.Format):
		return fmt.Errorf("there is no format %q", t.Format)
	case len(t.Seeds) < MinEntrants:
		return ErrCount
	case t.Rules.Sides() != 2:
		return errors.New("an event's game must have two sides")
	}
	return t.Rules.Check()
}

func (e *Event) admit(entrant Entrant) error {
	if len(e.Entrants) == MaxEntrants {
		return ErrCount
	}
	if len(entrant) != e.Rules.Players/2 {
		return fmt.Errorf("each entrant must have %d players, not %d", e.Rules.Players/2, len(entrant))
	}
	for i, m := range entrant {
		if err := m.Check(); err != nil {
			return err
		}
		if m.Person != "" && (e.Has(m.Person) || i > 0 && entrant[0].Person == m.Person) {
			return ErrTwice
		}
	}
	e.Entrants, e.Withdrawn = append(e.Entrants, entrant), append(e.Withdrawn, false)
	return nil
}

// Has reports whether a person is entered.
func (e *Event) Has(person string) bool {
	return slices.ContainsFunc(e.Entrants, func(entrant Entrant) bool {
		return slices.ContainsFunc(entrant, func(m Member) bool { return m.Person == person })
	})
}

// Record takes the result of a game that is waiting or under way.
func (e *Event) Record(r Result) error { return e.take(step{Result: &r}) }

// Withdraw lets an entrant leave. Their results stand, and their other games are walkovers.
func (e *Event) Withdraw(entrant int) error { return e.take(step{Withdrawn: &entrant}) }

// Enter adds a late entrant, where TakesLateEntry.
func (e *Event) Enter(entrant Entrant) error { return e.take(step{Entered: entrant}) }

// End finishes an event in which the winner stays on, where CanEnd.
func (e *Event) End() error { return e.take(step{Ended: true}) }

// TakesLateEntry reports whether someone can still join. A league takes them even after its last game.
func (e *Event) TakesLateEntry() bool {
	return len(e.Entrants) < MaxEntrants && (e.Format == League || e.Format == WinnerStays && !e.ended)
}

// CanEnd reports whether the event goes on until it is told to stop, and has had a game.
func (e *Event) CanEnd() bool { return e.Format == WinnerStays && !e.Over() && len(e.Played()) > 0 }

// Ended reports whether End was called.
func (e *Event) Ended() bool { return e.ended }

// Over reports whether there is a champion.
func (e *Event) Over() bool {
	if len(e.Rounds) > 0 {
		return e.Champion() != Undecided
	}
	return !slices.ContainsFunc(e.Fixtures, (*Fixture).Open)
}

// Champion returns who won the event, or Undecided.
func (e *Event) Champion() int {
	switch {
	case len(e.Rounds) > 0:
		return e.Rounds[len(e.Rounds)-1][0].Winner
	case e.Over():
		return e.Table(0)[0].Entrant
	}
	return Undecided
}

func (e *Event) take(s step) error {
	if len(e.steps) >= MaxSteps && !s.Ended {
		return ErrFull
	}
	var err error
	switch {
	case s.Result != nil:
		err = e.record(*s.Result)
	case s.Withdrawn != nil:
		err = e.withdraw(*s.Withdrawn)
	case s.Entered != nil:
		err = e.enter(s.Entered)
	case s.Ended && e.CanEnd():
		e.ended = true
	default:
		err = errors.New("that step cannot be taken in this event")
	}
	if err == nil {
		e.steps = append(e.steps, s)
		e.settle()
	}
	return err
}

func (e *Event) withdraw(entrant int) error {
	switch {
	case entrant < 0 || entrant >= len(e.Entrants) || e.Withdrawn[entrant]:
		return errors.New("there is no such entrant")
	case e.Over():
		return ErrOver
	}
	e.Withdrawn[entrant] = true
	return nil
}

func (e *Event) enter(entrant Entrant) error {
	if e.Format != League && e.Format != WinnerStays || e.ended {
		return errors.New("this event takes no late entry")
	}
	if err := e.admit(entrant); err != nil {
		return err
	}
	late := len(e.Entrants) - 1
	e.Groups[0] = append(e.Groups[0], late)
	if e.Format == WinnerStays {
		e.Queue = append(e.Queue, late)
		return nil
	}
	for other := range late {
		e.addMeeting(0, 0, other, late)
	}
	return nil
}
