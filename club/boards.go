package club

import (
	"slices"
	"time"
)

// The clock of a round.
const (
	UsualMinutes = 45
	Warning      = 5 * time.Minute // before its end
)

// StartClock gives the games their time from now. It only tells: no result follows from it.
func (e *Event) StartClock(now time.Time) error {
	if e.Minutes == 0 {
		return errNoPlace
	}
	e.commit(&step{Kind: kindClock, At: now.UTC(), Replaces: e.clockSteps()})
	return nil
}

// StopClock puts the clock away.
func (e *Event) StopClock() {
	if old := e.clockSteps(); old != nil {
		e.commit(&step{Kind: kindStrike, Replaces: old})
	}
}

func (e *Event) clockSteps() []string { return idsOf(e.liveAbout((&step{Kind: kindClock}).subject())) }

// ClockEnds returns when time is called, if the clock has been started.
func (e *Event) ClockEnds() (ends time.Time, running bool) {
	return e.clockBegan.Add(time.Duration(e.Minutes) * time.Minute), !e.clockBegan.IsZero() && e.Minutes > 0 && !e.Over()
}

// Board returns the number of the board where a game is being played or, if its round was paired, is to be. It is 0 for none.
func (f *Fixture) Board() int {
	if f.Playing != nil {
		return f.board
	}
	return f.planned
}

// Call is a game that is next for both its sides.
type Call struct {
	*Fixture
	Board int // 0 while it waits for one
}

// Calls returns the games of Next, those that have a free board first.
func (e *Event) Calls() []Call {
	taken := e.boardsTaken()
	next := e.Next()
	if e.format.pair != nil { // in the order of the sheet
		next = e.filter(func(f *Fixture) bool { return f.Open() && slices.Contains(next, f) })
	}
	var called, waiting []Call
	for _, f := range next {
		board := f.planned
		if board == 0 && e.Boards > 0 && !e.Entrants[f.Sides[0]].HasBot() && !e.Entrants[f.Sides[1]].HasBot() {
			board = e.freeBoard(taken)
		}
		if board == 0 || taken[board] {
			waiting = append(waiting, Call{f, 0})
		} else {
			called, taken[board] = append(called, Call{f, board}), true
		}
	}
	return append(called, waiting...)
}

func (e *Event) boardsTaken() map[int]bool {
	taken := map[int]bool{}
	for _, f := range e.UnderWay() {
		taken[f.board] = true
	}
	return taken
}

func (e *Event) freeBoard(taken map[int]bool) int {
	for board := 1; board <= e.Boards; board++ {
		if !taken[board] {
			return board
		}
	}
	return 0
}

// boardFor returns the board of a game that begins now: the one it was called to, or any that is free.
func (e *Event) boardFor(f *Fixture) int {
	for _, call := range e.Calls() {
		if call.Fixture == f && call.Board > 0 {
			return call.Board
		}
	}
	return e.freeBoard(e.boardsTaken())
}
