package rules

// QueenState says where the queen is.
type QueenState string

// The states of the queen.
const (
	OnBoard QueenState = "board"
	Waiting QueenState = "waiting"
	Covered QueenState = "covered"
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
	Misses  int // the shooter's tries at the break so far
	Left    Set // the pieces on the board
	Held    [MaxPlayers]Pile
	Opened  [MaxPlayers]bool
	Dues    [MaxPlayers]int
	Scores  [MaxPlayers]int // as they stood when the board began, until the game ends
	Queen   Queen
	Winners [MaxPlayers]bool
}

// New returns the state before the first break.
func New(r Rules) State { return rack(r, 1, 0, [MaxPlayers]int{}) }

func rack(r Rules, board, breaker int, scores [MaxPlayers]int) State {
	return State{
		Rules: r, Board: board, Breaker: breaker, Turn: breaker,
		Left: TheQueen | Coins, Scores: scores, Queen: Queen{State: OnBoard},
	}
}

// Over reports whether the game has ended.
func (s *State) Over() bool { return s.Winners != [MaxPlayers]bool{} }

// Shooter returns the side whose turn it is.
func (s *State) Shooter() int { return s.Rules.Side(s.Turn) }

// CoinsOf returns the coins that count for a side on this board, wherever they are.
func (s *State) CoinsOf(side int) Set {
	switch {
	case s.Rules.Scoring == ByPoints:
		return Coins
	case side == s.Rules.Side(s.Breaker):
		return Whites
	}
	return Blacks
}

// QueenWorth returns what the queen is worth to a side on this board.
func (s *State) QueenWorth(side int) int {
	if s.Rules.Scoring == ByColour && s.Scores[side] > QueenLimit {
		return 0
	}
	return QueenPoints
}

// Resign returns the end of a game of two sides in which one gives up.
func (s *State) Resign(side int) State {
	next := *s
	next.Winners[1-side] = true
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
