package rules

import "carrom/sim"

// QueenState says where the queen is.
type QueenState string

// The states of the queen.
const (
	OnBoard QueenState = "board"
	Waiting QueenState = "waiting"
	Covered QueenState = "covered"
	Absent  QueenState = "none" // the game has no queen
)

// Queen is the queen's state and, once she is down, the side that pocketed her.
type Queen struct {
	State QueenState
	Side  int
}

// State is all that the referee needs to go on with a game. Arrays are indexed by side.
type State struct {
	Rules   Rules
	Board   int // from 1
	Breaker int // seat
	Turn    int // seat
	Broken  bool
	Misses  int     // the shooter's tries at the break so far
	Left    sim.Set // the pieces on the board
	Held    [MaxPlayers]Pile
	Opened  [MaxPlayers]bool
	Dues    [MaxPlayers]int
	Scores  [MaxPlayers]int // as they stood when the board began, until the game ends
	Queen   Queen
	Winners [MaxPlayers]bool
	Loose   Loose
}

// New returns the state before the first break.
func New(r Rules) State { return rack(r, 1, r.FirstBreak, [MaxPlayers]int{}) }

func rack(r Rules, board, breaker int, scores [MaxPlayers]int) State {
	s := State{
		Rules: r, Board: board, Breaker: breaker, Turn: breaker,
		Left: r.Pieces(), Scores: scores, Queen: Queen{State: OnBoard},
	}
	if !r.HasQueen() {
		s.Queen.State = Absent
	}
	// A handicap is a colour's highest ids, which are in the rack's outer ring.
	for side, n := range r.Handicap {
		if n > 0 {
			coins := s.CoinsOf(side)
			s.hold(side, coins&^lowest(coins, coins.Len()-n))
		}
	}
	return s
}

// hold credits a side with coins.
func (s *State) hold(side int, coins sim.Set) {
	s.Left &^= coins
	s.Held[side].Add(coins)
	s.Opened[side] = s.Opened[side] || coins != 0
}

// Over reports whether the game has ended.
func (s *State) Over() bool { return s.Winners != [MaxPlayers]bool{} }

// Shooter returns the side whose turn it is.
func (s *State) Shooter() int { return s.Rules.Side(s.Turn) }

// CoinsOf returns the coins that count for a side on this board, wherever they are.
func (s *State) CoinsOf(side int) sim.Set {
	switch {
	case s.Rules.Scoring == ByPoints:
		return Coins
	case side == s.Rules.Side(s.Breaker):
		return Whites & s.Rules.Pieces()
	}
	return Blacks & s.Rules.Pieces()
}

// QueenWorth returns what the queen is worth to a side on this board.
func (s *State) QueenWorth(side int) int {
	if s.Rules.Scoring == ByColour && s.Scores[side] > s.Rules.QueenUpTo() {
		return 0
	}
	return s.Rules.Worth(TheQueen)
}

// MayTakeQueen reports whether the shooter can pocket the queen alone without
// her being early.
func (s *State) MayTakeQueen() bool {
	me := s.Shooter()
	return s.Rules.Queen == AnyTime || (s.Opened[me] || s.Held[me].Len() > 0) && s.Dues[me] == 0
}

// Resign returns the end of a game of two sides in which one gives up.
func (s *State) Resign(side int) State {
	next := *s
	next.Winners[1-side], next.Loose = true, Loose{}
	return next
}

// WinningSides lists the sides that have won the game, and is nil until it is over.
func (s *State) WinningSides() []int {
	var sides []int
	for side, won := range s.Winners {
		if won {
			sides = append(sides, side)
		}
	}
	return sides
}
