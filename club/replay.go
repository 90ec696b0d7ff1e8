package club

import (
	"cmp"
	"slices"
	"time"
)

// replay works an event out. The result goes by which steps there are, and not by the order they come in.
func replay(first Terms, steps []*step, now func() time.Time) *Event {
	e := &Event{
		Terms: first, first: first, steps: steps, now: now,
		numbers: map[string]int{}, sameAs: map[int]int{}, byKey: map[string]*Fixture{}, expected: map[string]bool{},
	}
	for _, s := range steps {
		e.order = max(e.order, s.Order)
	}
	subjects := bySubject(live(steps))
	for _, about := range subjects {
		switch s := about[0]; s.Kind {
		case kindTerms:
			e.Terms = *s.Terms
			e.ID = first.ID
		case kindResult:
			e.expected[s.key()] = true
		}
	}
	e.format = e.Format.find()
	for _, entrant := range e.Seeds {
		e.admit(entrant.idAmong(e.numbers), entrant)
	}
	e.format.draw(e)
	e.settle()
	for _, about := range subjects {
		if e.take(about[0]) {
			e.takeWaiting()
		} else {
			e.waiting = append(e.waiting, about[0])
		}
	}
	for _, about := range subjects {
		if versions := e.distinct(about); len(versions) > 1 && !slices.Contains(e.waiting, about[0]) {
			e.rivals = append(e.rivals, versions)
		}
	}
	e.expected = nil
	e.seat()
	return e
}

// bySubject groups steps in the order they are taken, each group with the one that stands first.
func bySubject(steps []*step) [][]*step {
	// The end comes last, so that what another device played before it heard of it still counts.
	place := func(s *step) int {
		if s.Kind == kindEnd {
			return maxStored + 1
		}
		return s.Order
	}
	slices.SortFunc(steps, func(a, b *step) int { return cmp.Or(place(a)-place(b), earlier(a, b)) })
	var subjects [][]*step
	places := make(map[string]int, len(steps))
	for _, s := range steps {
		subject := s.subject()
		if i, known := places[subject]; known {
			subjects[i] = append(subjects[i], s)
			slices.SortFunc(subjects[i], surer)
		} else {
			places[subject], subjects = len(subjects), append(subjects, []*step{s})
		}
	}
	return subjects
}

// distinct leaves out each step that agrees with one before it.
func (e *Event) distinct(steps []*step) []*step {
	versions := steps[:1:1]
	for _, s := range steps[1:] {
		if !slices.ContainsFunc(versions, func(other *step) bool { return e.agree(s, other) }) {
			versions = append(versions, s)
		}
	}
	return versions
}

// takeWaiting tries again the steps that came before what they hang on.
func (e *Event) takeWaiting() {
	for before := -1; before != len(e.waiting); {
		before = len(e.waiting)
		e.waiting = slices.DeleteFunc(e.waiting, e.take)
	}
}

// take reports whether a step has its place in the event as it stands.
func (e *Event) take(s *step) bool {
	entrant, known := e.numbers[s.Entrant]
	switch s.Kind {
	case kindBegin:
		e.begun = append(e.begun, s)
		return true
	case kindResult:
		if !e.takeResult(s) {
			return false
		}
	case kindClock:
		e.clockBegan = s.At
	case kindRound:
		if !e.takeRound(s) {
			return false
		}
	case kindEntry:
		if known {
			return true
		}
		if e.format.enter == nil || s.Members.check(e.Rules) != nil || len(e.Entrants) >= 2*e.Format.MaxEntrants() {
			return false
		}
		e.admit(s.Entrant, s.Members)
		e.Groups[0] = append(e.Groups[0], len(e.Entrants)-1)
		e.format.enter(e, len(e.Entrants)-1)
	case kindWithdrawal:
		if !known {
			return false
		}
		e.withdraw(entrant)
	case kindSubstitute:
		if !known || s.Members.check(e.Rules) != nil {
			return false
		}
		e.Entrants[entrant] = s.Members
	case kindDouble:
		stays, both := e.numbers[s.Of]
		if !known || !both {
			return false
		}
		if _, left := e.sameAs[stays]; !left && stays != entrant {
			e.unite(stays, entrant)
		}
	case kindEnd:
		e.ended = e.format.canEnd != nil
	}
	e.settle()
	return true
}

// settle does all that follows from a step without anyone's playing.
func (e *Event) settle() {
	if e.format.settle != nil {
		e.format.settle(e)
	}
	e.settleKnockout()
}

// seat marks the games that are under way. Of two that need the same player, the earlier is.
func (e *Event) seat() {
	for _, f := range e.UnderWay() {
		f.Playing = nil
	}
	busy := map[int]bool{}
	for _, s := range e.begun {
		if f := e.byKey[s.key()]; f != nil && f.Open() && !busy[f.Sides[0]] && !busy[f.Sides[1]] {
			sitting := e.sittingOf(s)
			f.Playing, f.Began, f.board = &sitting, s.At, s.Board
			busy[f.Sides[0]], busy[f.Sides[1]] = true, true
		}
	}
}
