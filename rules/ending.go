package rules

// Ending says which sum a board was scored by.
type Ending int

// The endings. All but AllDown are of a board played by colour.
const (
	Cleared          Ending = iota // the winner's coins are all down: it scores the loser's that are left
	ClearedUncovered               // the shooter cleared with the queen not covered: the other side scores a fixed award
	ClearedBoth                    // the shooter cleared both colours with the queen covered
	AllDown                        // by points: each side scores what it holds
	ClearedOnFoul                  // the shooter cleared both colours and pocketed the striker: the other side scores a fixed award
)

// Result is the score of one board, in the parts that add up to it.
type Result struct {
	Ending Ending
	Winner int             // the side that won a board by colour; -1 by points
	Coins  [MaxPlayers]int // for coins, or the fixed award of an ending that has one
	Queen  [MaxPlayers]int
	// QueenSide is the side that had the queen, whether or not she scored; -1 for none.
	QueenSide int
	// Penalty is what the winner gets for a foul on the last stroke.
	Penalty int
}

// Points returns what a side scored on the board.
func (r *Result) Points(side int) int {
	if side == r.Winner {
		return r.Coins[side] + r.Queen[side] + r.Penalty
	}
	return r.Coins[side] + r.Queen[side]
}

func (s *State) boardOver() bool {
	if s.Rules.Scoring == ByPoints {
		return s.Left == 0
	}
	return s.Left&Whites == 0 || s.Left&Blacks == 0
}

func (r *Ruling) endBoard(result Result) {
	s := &r.Next
	r.Reasons |= BoardOver
	r.Result, r.Final = result, *s
	for side := range s.Rules.Sides() {
		s.Scores[side] += r.Result.Points(side)
	}
	s.Dues = [MaxPlayers]int{}
	r.endGame()
	if !s.Over() {
		*s = rack(s.Rules, s.Board+1, (s.Breaker+1)%s.Rules.Players, s.Scores)
	}
}

func (r *Ruling) endGame() {
	s := &r.Next
	leaders, count, top := s.leaders()
	switch {
	case s.Rules.Length == OneBoard && s.Rules.Scoring == ByColour:
		s.Winners[r.Result.Winner] = true
	case s.Rules.Length == OneBoard:
		s.Winners = leaders
	case top < s.Rules.Target() && s.Board < s.Rules.MostBoards():
		return
	case count > 1:
		r.Reasons |= LeadShared
		return
	default:
		s.Winners = leaders
	}
	r.Reasons |= GameOver
}

func (s *State) leaders() (leaders [MaxPlayers]bool, count, top int) {
	for side := range s.Rules.Sides() {
		top = max(top, s.Scores[side])
	}
	for side := range s.Rules.Sides() {
		if s.Scores[side] == top {
			leaders[side] = true
			count++
		}
	}
	return leaders, count, top
}
