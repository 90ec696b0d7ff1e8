package club

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// ErrOtherEvent is returned for two events that have one id and did not come from one draw.
var ErrOtherEvent = errors.New("another event has the same id")

// Arrival says what another copy of an event brought.
type Arrival struct {
	New           bool // the event was not here before
	Changed       bool // it brought anything at all
	Results       int  // added or corrected
	Disagreements int  // that now wait for the organiser, with the results that have no place
}

// Join takes in all that another copy of the event knows. Neither the order of joins nor a repeat matters.
func (e *Event) Join(other *Event) (Arrival, error) {
	if !sameJSON(e.first, other.first) {
		return Arrival{}, ErrOtherEvent
	}
	fresh := news(e.steps, other.steps)
	if len(e.steps)+len(fresh) > maxStored {
		return Arrival{}, fmt.Errorf("an event holds at most %d steps", maxStored)
	}
	before := *e
	*e = *replay(e.first, pool(slices.Concat(e.steps, fresh)), e.now)
	return e.arrivalAfter(&before, len(fresh) > 0), nil
}

func (e *Event) arrivalAfter(before *Event, changed bool) Arrival {
	a := Arrival{Changed: changed, Disagreements: len(e.Disagreements()) + len(e.Strays())}
	for _, f := range e.Played() {
		if old := before.byKey[f.Key]; old == nil || old.from == nil || !e.agree(old.from, f.from) {
			a.Results++
		}
	}
	return a
}

// news returns those of some steps that tell a copy something.
func news(known, steps []*step) []*step {
	byID := make(map[string]*step, len(known))
	for _, s := range known {
		byID[s.ID] = s
	}
	return slices.DeleteFunc(slices.Clone(steps), func(s *step) bool {
		old := byID[s.ID]
		return old != nil && old.Order <= s.Order && old.Revision >= s.Revision
	})
}

// pool keeps one step of each id. Two files of version 1 can give the same step different places.
func pool(steps []*step) []*step {
	var pooled []*step
	places := make(map[string]int, len(steps))
	for _, s := range steps {
		place, known := places[s.ID]
		if !known {
			places[s.ID], pooled = len(pooled), append(pooled, s)
			continue
		}
		both := *pooled[place]
		both.Order, both.Revision = min(both.Order, s.Order), max(both.Revision, s.Revision)
		pooled[place] = &both
	}
	return pooled
}

// Version is one device's account of something. It has a result, terms, members or pairs.
type Version struct {
	Result  *Result
	Terms   *Terms
	Members Entrant  // who plays for an entrant
	Pairs   [][2]int // of a round
	At      time.Time

	step *step
}

// Disagreement is something that devices tell differently. The first version
// stands, on all of them, until the organiser makes a Choice.
type Disagreement struct {
	Fixture  *Fixture // if it is about a result
	Versions []Version
}

// Disagreements returns what the organiser has to settle, the earliest first.
func (e *Event) Disagreements() []Disagreement {
	var all []Disagreement
	for _, versions := range e.rivals {
		d := Disagreement{Fixture: e.byKey[versions[0].key()]}
		if versions[0].Kind == kindResult && d.Fixture == nil {
			continue // a game between doubles
		}
		for _, s := range versions {
			v := Version{Terms: s.Terms, Members: s.Members, At: s.At, step: s}
			v.Pairs, _ = e.pairsOf(s)
			if d.Fixture != nil {
				v.Result = e.resultOf(s, d.Fixture.Sides)
			}
			d.Versions = append(d.Versions, v)
		}
		all = append(all, d)
	}
	return all
}

// Strays returns the results from another device for which the event has no
// game as it stands. Each counts as soon as a choice or a correction gives it
// one. A side that is not entered is Undecided.
func (e *Event) Strays() []*Result {
	var strays []*Result
	for _, s := range e.waiting {
		if s.Kind == kindResult {
			strays = append(strays, e.resultOf(s, e.sittingOf(s).Sides))
		}
	}
	return strays
}
