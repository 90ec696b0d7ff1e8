package club

import (
	"slices"
	"strconv"
)

// WinnerStays has the loser join the queue, until the organiser ends it.
const WinnerStays Format = "winner-stays-on"

var winnerStays = format{
	name: WinnerStays,
	draw: func(e *Event) {
		e.Queue = e.everyone()
		e.Groups = [][]int{e.everyone()}
	},
	settle:   callChallenger,
	enter:    func(e *Event, late int) { e.Queue = append(e.Queue, late) },
	canEnd:   func(*Event) bool { return true },
	makeRoom: jumpQueue,

	columns: []Column{Played, Won, Run},
	noDraws: true, owesNothing: true,
}

// callChallenger keeps one game open between the first two of the queue.
func callChallenger(e *Event) {
	gone := func(entrant int) bool { return e.Withdrawn[entrant] }
	if last := e.lastFixture(); last != nil && last.Open() && !e.ended && !slices.ContainsFunc(last.Sides[:], gone) {
		e.Queue = slices.DeleteFunc(e.Queue, gone)
		return
	}
	requeue(e)
	e.Queue = slices.DeleteFunc(e.Queue, gone)
	if !e.ended && len(e.Queue) >= 2 {
		challenge(e, [2]int(e.Queue))
	}
}

// requeue puts everyone in the queue: the two of an open game first, or else the last winner first and the loser last.
func requeue(e *Event) {
	switch last := e.lastFixture(); {
	case last != nil && last.Open():
		e.Queue = slices.Concat(last.Sides[:], e.Queue)
		e.drop(func(f *Fixture) bool { return f == last })
	case last != nil && !slices.ContainsFunc(e.Queue, last.Has):
		e.Queue = slices.Concat([]int{last.Result.Winner}, e.Queue, []int{last.Sides[0] + last.Sides[1] - last.Result.Winner})
	}
	for entrant := range e.Entrants { // the one who stayed, if their game with a double has been dropped
		if !e.Withdrawn[entrant] && len(e.sameAs) > 0 && !slices.Contains(e.Queue, entrant) {
			e.Queue = slices.Insert(e.Queue, 0, entrant)
		}
	}
}

// nextGame returns the number of the game after the last that was played.
func nextGame(e *Event) int {
	if len(e.played) == 0 {
		return 1
	}
	return e.byKey[e.played[len(e.played)-1]].Number + 1
}

func gameStage(number int) string { return "g" + strconv.Itoa(number) }

func challenge(e *Event, sides [2]int) {
	f := &Fixture{Number: nextGame(e), Sides: sides, Breaker: e.fairBreaker(sides)}
	e.Queue = slices.DeleteFunc(e.Queue, f.Has)
	e.add(gameStage(f.Number), f)
}

// jumpQueue lets the last winner meet whoever they did meet, on a device that had not heard of an entry or a withdrawal.
func jumpQueue(e *Event, stage string, sides [2]int) {
	if stage != gameStage(nextGame(e)) {
		return
	}
	if len(e.played) > 0 {
		switch holder := e.byKey[e.played[len(e.played)-1]].Result.Winner; {
		case holder == sides[1]:
			sides = [2]int{holder, sides[0]}
		case holder != sides[0] && !e.Withdrawn[holder]:
			return
		}
	}
	requeue(e)
	challenge(e, sides)
}
