package club

import (
	"errors"
	"slices"
)

// Amendment changes something that has already happened, by a step that replaces others.
type Amendment struct {
	step func(*Event) (*step, error)
}

var errNothingThere = errors.New("there is nothing there to correct")

// replacing makes a step take the place of some that are live.
func replacing(s *step, old []*step) (*step, error) {
	if len(old) == 0 {
		return nil, errNothingThere
	}
	s.Replaces, s.Order = append(s.Replaces, idsOf(old)...), slices.MinFunc(old, earlier).Order
	return s, nil
}

// striking strikes out the live steps that it picks.
func striking(picks func(*Event, *step) bool) Amendment {
	return Amendment{func(e *Event) (*step, error) {
		return replacing(&step{Kind: kindStrike}, slices.DeleteFunc(live(e.steps), func(s *step) bool { return !picks(e, s) }))
	}}
}

// Correction puts the right result in the place of a wrong one.
func Correction(r Result) Amendment {
	return Amendment{func(e *Event) (*step, error) {
		f := e.byKey[r.Fixture]
		if f == nil || f.from == nil {
			return nil, errNothingThere
		}
		s, err := e.resultStep(f, r)
		if err != nil {
			return nil, err
		}
		s.At = e.Finished(f) // when it was played, for the ratings
		return replacing(s, e.liveAbout(f.Key))
	}}
}

// Erasure strikes out a fixture's result, so that it waits to be played.
func Erasure(key string) Amendment {
	return striking(func(_ *Event, s *step) bool { return s.Kind == kindResult && s.key() == key })
}

// Return strikes out an entrant's withdrawal.
func Return(entrant int) Amendment {
	return striking(func(e *Event, s *step) bool {
		return (s.Kind == kindWithdrawal || s.Kind == kindDouble) && e.has(entrant) && s.Entrant == e.ids[entrant]
	})
}

// Reopening strikes out End.
func Reopening() Amendment {
	return striking(func(_ *Event, s *step) bool { return s.Kind == kindEnd })
}

// Choice settles a disagreement for one of its versions.
func Choice(v Version) Amendment {
	return Amendment{func(e *Event) (*step, error) {
		chosen := *v.step
		chosen.ID, chosen.Replaces = "", nil
		return replacing(&chosen, e.liveAbout(v.step.subject()))
	}}
}

// Dismissal strikes out the Strays.
func Dismissal() Amendment {
	return striking(func(e *Event, s *step) bool {
		return s.Kind == kindResult && slices.ContainsFunc(e.waiting, func(stray *step) bool { return stray.key() == s.key() })
	})
}

// Redraw changes the terms. The entrants, format, game and groups can change only
// before the first game, and then the seeds are all who play.
func Redraw(t Terms) Amendment {
	return Amendment{func(e *Event) (*step, error) {
		t.ID, t.Started = e.ID, e.Started
		if err := t.check(); err != nil {
			return nil, err
		}
		anew := t.Format != e.Format || t.Rules != e.Rules || t.GroupCount != e.GroupCount || !sameJSON(t.Seeds, e.Seeds)
		if anew && e.Begun() {
			return nil, ErrBegun
		}
		old := slices.DeleteFunc(live(e.steps), func(s *step) bool { return s.Kind != kindTerms && (!anew || s.Kind == kindResult) })
		return &step{Kind: kindTerms, Terms: &t, Replaces: idsOf(old)}, nil
	}}
}

// Begun reports whether any game has been played, or is being.
func (e *Event) Begun() bool { return len(e.played) > 0 || len(e.UnderWay()) > 0 }

// Amended returns the event as it would be had it been right from the start, and
// those of e's games, played or under way, that would then not have taken place.
func (e *Event) Amended(a Amendment) (amended *Event, undone []*Fixture, err error) {
	s, err := a.step(e)
	if err != nil {
		return nil, nil, err
	}
	amended = e.with(e.stamp(s))
	keys := map[string]bool{}
	for _, f := range e.Played() {
		if now := amended.byKey[f.Key]; (now == nil || now.from == nil) && !slices.Contains(s.Replaces, f.from.ID) {
			undone, keys[f.Key] = append(undone, f), true
		}
	}
	for _, f := range e.UnderWay() {
		if now := amended.byKey[f.Key]; now == nil || now.Playing == nil {
			undone, keys[f.Key] = append(undone, f), true
		}
	}
	if len(undone) == 0 {
		return amended, nil, nil
	}
	// Left live, they would come back unasked if the same two met there again.
	for _, old := range live(e.steps) {
		if keys[old.key()] {
			s.Replaces = append(s.Replaces, old.ID)
		}
	}
	return e.with(s), undone, nil
}

// Amend changes the event to what Amended returns.
func (e *Event) Amend(a Amendment) error {
	amended, _, err := e.Amended(a)
	if err == nil {
		*e = *amended
	}
	return err
}
