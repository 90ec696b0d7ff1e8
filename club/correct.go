package club

import (
	"errors"
	"slices"
)

// Amendment changes something that has already happened.
type Amendment struct {
	picks func(step) bool
	with  *step // nil to strike the step out
}

// Correction puts the right result in the place of a wrong one.
func Correction(r Result) Amendment {
	a := Erasure(r.Fixture)
	a.with = &step{Result: &r}
	return a
}

// Erasure strikes out a fixture's result, so that it waits to be played.
func Erasure(key string) Amendment {
	return Amendment{picks: func(s step) bool { return s.Result != nil && s.Result.Fixture == key }}
}

// Return strikes out an entrant's withdrawal.
func Return(entrant int) Amendment {
	return Amendment{picks: func(s step) bool { return s.Withdrawn != nil && *s.Withdrawn == entrant }}
}

// Reopening strikes out End.
func Reopening() Amendment { return Amendment{picks: func(s step) bool { return s.Ended }} }

// Amended returns the event as it would be had it been right from the start, and
// those of e's games, played or under way, that would then not have taken place.
func (e *Event) Amended(a Amendment) (amended *Event, undone []*Fixture, err error) {
	at := slices.IndexFunc(e.steps, a.picks)
	if at < 0 {
		return nil, nil, errors.New("there is nothing there to correct")
	}
	if amended, err = replay(e.Terms, e.steps[:at]); err == nil && a.with != nil {
		err = amended.take(*a.with)
	}
	if err != nil {
		return nil, nil, err
	}
	for _, s := range e.steps[at+1:] {
		if amended.take(s) != nil && s.Result != nil {
			undone = append(undone, e.byKey[s.Result.Fixture])
		}
	}
	for _, f := range e.UnderWay() {
		if amended.Begin(*f.Playing) != nil {
			undone = append(undone, f)
		}
	}
	amended.Revision = e.Revision
	return amended, undone, nil
}

// Amend changes the event to what Amended returns.
func (e *Event) Amend(a Amendment) error {
	amended, _, err := e.Amended(a)
	if err == nil {
		*e = *amended
	}
	return err
}
