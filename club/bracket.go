package club

import (
	"fmt"
	"slices"
)

// Tie is one pairing of a bracket.
type Tie struct {
	Round, Place int    // the tie for third place comes second in the last round
	Sides        [2]int // each an entrant, Undecided or Bye
	Needed       int    // wins
	Games        []*Fixture
	Wins         [2]int
	Winner       int // Bye if both sides are
}

func (t *Tie) loser() int {
	if t.Winner == Undecided {
		return Undecided
	}
	return t.Sides[0] + t.Sides[1] - t.Winner
}

// bracketOrder returns the seeds from the top of the least bracket that holds n. Each
// meets its mirror, so the byes go to the best and the best meet last.
func bracketOrder(n int) []int {
	order := []int{0}
	for len(order) < n {
		var wider []int
		for _, seed := range order {
			wider = append(wider, seed, 2*len(order)-1-seed)
		}
		order = wider
	}
	return order
}

// drawBracket lays out empty rounds for so many, which is a power of two.
func (e *Event) drawBracket(size int) {
	newTie := func(round, place int) *Tie {
		return &Tie{Round: round, Place: place, Sides: [2]int{Undecided, Undecided}, Needed: 1, Winner: Undecided}
	}
	for ties := size / 2; ties >= 1; ties /= 2 {
		round := make([]*Tie, ties)
		for place := range round {
			round[place] = newTie(len(e.Rounds), place)
		}
		e.Rounds = append(e.Rounds, round)
	}
	for _, t := range slices.Concat(e.Rounds...) {
		if e.format.series || slices.Contains(e.BestOf3, len(e.Rounds)-1-t.Round) {
			t.Needed = 2
		}
	}
	if e.ThirdPlace && len(e.Rounds) > 1 && len(e.Seeds) > 3 {
		e.Third = newTie(len(e.Rounds)-1, 1)
	}
}

func (e *Event) settleKnockout() {
	for round, ties := range e.Rounds {
		if round == len(e.Rounds)-1 && e.Third != nil {
			e.Third.Sides = [2]int{e.Rounds[round-1][0].loser(), e.Rounds[round-1][1].loser()}
			e.advance(e.Third)
		}
		for place, tie := range ties {
			if round > 0 {
				tie.Sides = [2]int{e.Rounds[round-1][2*place].Winner, e.Rounds[round-1][2*place+1].Winner}
			}
			e.advance(tie)
		}
	}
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
	if stays, same := e.onePerson(t.Sides); same {
		t.Winner = stays
		return
	}
	t.Wins = [2]int{}
	for _, f := range t.Games {
		if f.Open() {
			return
		}
		t.Wins[slices.Index(t.Sides[:], f.Result.Winner)]++
	}
	if side := slices.Index(t.Wins[:], t.Needed); side >= 0 {
		t.Winner = t.Sides[side]
		return
	}
	f := &Fixture{Tie: t, Number: len(t.Games) + 1, Sides: t.Sides, Breaker: e.fairBreaker(t.Sides)}
	if f.Number > 1 {
		f.Breaker = 1 - t.Games[f.Number-2].Breaker
	}
	t.Games = append(t.Games, f)
	e.add(fmt.Sprintf("r%dt%dg%d", t.Round+1, t.Place+1, f.Number), f)
	e.advance(t)
}
