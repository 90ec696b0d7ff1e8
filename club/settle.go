package club

import (
	"fmt"
	"slices"
)

// Tie is one pairing of a knockout.
type Tie struct {
	Round, Place int
	Sides        [2]int // each an entrant, Undecided or Bye
	Games        []*Fixture
	Wins         [2]int
	Winner       int // Bye if both sides are
}

// settle does all that follows from a step without anyone's playing.
func (e *Event) settle() {
	if e.Format == WinnerStays {
		e.callChallenger()
		return
	}
	if slices.Contains(e.Withdrawn, true) {
		for _, f := range e.Fixtures {
			e.forfeit(f)
		}
	}
	for round, ties := range e.Rounds {
		for place, tie := range ties {
			for side := range tie.Sides {
				switch {
				case tie.Sides[side] != Undecided:
				case round > 0:
					tie.Sides[side] = e.Rounds[round-1][2*place+side].Winner
				default:
					tie.Sides[side] = e.qualifier(e.Qualifies(place, side), side)
				}
			}
			e.advance(tie)
		}
	}
}

// forfeit gives an open game to the other side of one who has withdrawn.
func (e *Event) forfeit(f *Fixture) {
	for side, entrant := range f.Sides {
		if f.Open() && e.Withdrawn[entrant] {
			walkover := f.Walkover(f.Sides[1-side])
			f.Result, f.Playing, f.Forfeited = &walkover, nil, true
		}
	}
}

// Qualifies returns the group that fills a side of a tie in the first round: side 0 with
// its winner, and side 1 with its runner-up. The two of a group can meet again only in the final.
func (e *Event) Qualifies(place, side int) (group int) {
	return (bracketOrder(len(e.Groups))[place] ^ side) % len(e.Groups)
}

func (e *Event) qualifier(group, rank int) int {
	if slices.ContainsFunc(e.Fixtures, func(f *Fixture) bool { return f.Tie == nil && f.Group == group && f.Open() }) {
		return Undecided
	}
	if entrant := e.Table(group)[rank].Entrant; !e.Withdrawn[entrant] {
		return entrant
	}
	return Bye
}

// advance decides a tie, or gives it its next game.
func (e *Event) advance(t *Tie) {
	if t.Winner != Undecided || slices.Contains(t.Sides[:], Undecided) {
		return
	}
	if side := slices.Index(t.Sides[:], Bye); side >= 0 {
		t.Winner = t.Sides[1-side]
		return
	}
	t.Wins = [2]int{}
	for _, f := range t.Games {
		if f.Open() {
			return
		}
		t.Wins[slices.Index(t.Sides[:], f.Result.Winner)]++
	}
	needed := 1
	if e.Format == BestOfThree {
		needed = 2
	}
	if side := slices.Index(t.Wins[:], needed); side >= 0 {
		t.Winner = t.Sides[side]
		return
	}
	f := &Fixture{Tie: t, Number: len(t.Games) + 1, Sides: t.Sides, Breaker: e.fairBreaker(t.Sides)}
	if f.Number > 1 {
		f.Breaker = 1 - t.Games[f.Number-2].Breaker
	}
	f.Key = fmt.Sprintf("r%dt%dg%d", t.Round+1, t.Place+1, f.Number)
	t.Games = append(t.Games, f)
	e.add(f)
	e.forfeit(f)
	e.advance(t)
}

// callChallenger keeps one game open between the first two of the queue. Nobody
// is owed a game, so a withdrawal gives no walkover.
func (e *Event) callChallenger() {
	gone := func(entrant int) bool { return e.Withdrawn[entrant] }
	if last := len(e.Fixtures) - 1; last >= 0 && e.Fixtures[last].Open() {
		f := e.Fixtures[last]
		if !e.ended && !slices.ContainsFunc(f.Sides[:], gone) {
			e.Queue = slices.DeleteFunc(e.Queue, gone)
			return
		}
		e.Fixtures, e.Queue = e.Fixtures[:last], slices.Concat(f.Sides[:], e.Queue)
		delete(e.byKey, f.Key)
	}
	if e.Queue = slices.DeleteFunc(e.Queue, gone); e.ended || len(e.Queue) < 2 {
		return
	}
	sides, number := [2]int(e.Queue), len(e.Fixtures)+1
	e.Queue = e.Queue[2:]
	e.add(&Fixture{Key: fmt.Sprintf("g%d", number), Number: number, Sides: sides, Breaker: e.fairBreaker(sides)})
}
