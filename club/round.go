package club

import (
	"slices"
	"strconv"
)

// A round that is paired from the table is stored, so that a later correction changes no game that people have been called to.

func roundStage(round int) string { return "s" + strconv.Itoa(round) }

// RoundsToCome returns how many rounds have yet to be paired.
func (e *Event) RoundsToCome() int {
	present := 0
	for _, gone := range e.Withdrawn {
		if !gone {
			present++
		}
	}
	if e.format.pair == nil || e.ended || present < MinEntrants || len(e.Rounds) > 0 {
		return 0
	}
	return max(0, e.RoundsToPair()-len(e.Byes))
}

// CanPair reports whether the next round waits only to be paired.
func (e *Event) CanPair() bool { return e.RoundsToCome() > 0 && !e.anyOpen() }

// Pair draws the next round, where CanPair, and stops the last one's clock.
func (e *Event) Pair() error {
	if !e.CanPair() {
		return errNoPlace
	}
	pairs, bye := e.format.pair(e)
	s := &step{Kind: kindRound, Stage: roundStage(len(e.Byes) + 1)}
	s.Replaces = append(e.clockSteps(), idsOf(e.liveAbout(s.subject()))...)
	for _, sides := range pairs {
		s.Pairs = append(s.Pairs, e.idsOf(sides))
	}
	if bye != Undecided {
		s.Bye = e.ids[bye]
	}
	e.commit(s)
	return nil
}

// Unpairing strikes out the latest round, so that it can be paired afresh.
func Unpairing() Amendment {
	return striking(func(e *Event, s *step) bool { return s.Kind == kindRound && s.Stage == roundStage(len(e.Byes)) })
}

// pairsOf returns a round's games, each with its breaker first, unless it names someone unknown or twice.
func (e *Event) pairsOf(s *step) (pairs [][2]int, sound bool) {
	seen := map[string]bool{s.Bye: true}
	for _, ids := range s.Pairs {
		var sides [2]int
		for side, id := range ids {
			entrant, known := e.numbers[id]
			if !known || seen[id] {
				return nil, false
			}
			sides[side], seen[id] = entrant, true
		}
		pairs = append(pairs, sides)
	}
	return pairs, true
}

func (e *Event) takeRound(s *step) bool {
	round := len(e.Byes) + 1
	pairs, sound := e.pairsOf(s)
	bye, known := e.numbers[s.Bye]
	if e.format.pair == nil || s.Stage != roundStage(round) || !sound || s.Bye != "" && !known {
		return false
	}
	if !known {
		bye = Undecided
	}
	e.Byes = append(slices.Clip(e.Byes), bye)
	for i, sides := range pairs {
		if _, same := e.onePerson(sides); same {
			continue
		}
		f := &Fixture{Round: round, Sides: sides, planned: i + 1}
		if e.Boards > 0 {
			f.planned = i%e.Boards + 1
		}
		e.add(s.Stage, f)
	}
	return true
}
