package rules

// Ending says which sum a board was scored by.
type Ending int

// The endings. All but AllDown are of a board played by colour.
const (
	Cleared          Ending = iota // the winner's coins are all down: it scores the loser's that are left
	ClearedUncovered               // the shooter cleared with the queen not covered: the other side scores 3
	ClearedBoth                    // the shooter cleared both colours with the queen covered
	AllDown                        // by points: each side scores what it holds
)

// Result is the score of one board, in the parts that add up to it.
type Result struct {
	Ending Ending
	Winner int             // the side that won a board by colour; -1 by points
	Coins  [MaxPlayers]int // for coins, or the fixed award of ClearedUncovered and ClearedBoth
	Queen  [MaxPlayers]int
	// QueenSide is the side that had the queen, whether or not she scored; -1 for none.
	QueenSide int
}

// Points returns what a side scored on the board.
func (r *Result) Points(side int) int { return r.Coins[side] + r.Queen[side] }

func (s *State) boardOver() bool {
	if s.Rules.Scoring == ByPoints {
		return s.Left == 0
	}
	return s.Left&Whites == 0 || s.Left&Blacks == 0
}

func (r *Ruling) endBoard() {
	s := &r.Next
	r.Reasons |= BoardOver
	if s.Rules.Scoring == ByPoints {
		r.Result = s.scoreByPoints()
	} else {
		r.Result = s.scoreByColour()
	}
	for side := range s.Rules.Sides() {
		s.Scores[side] += r.Result.Points(side)
	}
	s.Dues = [MaxPlayers]int{}
	r.endGame()
	if !s.Over() {
		*s = rack(s.Rules, s.Board+1, (s.Breaker+1)%s.Rules.Players, s.Scores)
	}
}

func (s *State) scoreByPoints() Result {
	r := Result{Ending: AllDown, Winner: -1, QueenSide: s.Queen.Side}
	for side := range s.Rules.Sides() {
		r.Coins[side] = s.Held[side].Len()
	}
	r.Queen[s.Queen.Side] = QueenPoints
	return r
}

func (s *State) scoreByColour() Result {
	me, they := s.Shooter(), 1-s.Shooter()
	mine, theirs := (s.Left & s.CoinsOf(me)).Len(), (s.Left & s.CoinsOf(they)).Len()
	r := Result{Winner: me, QueenSide: -1}
	if s.Queen.State == Covered {
		r.QueenSide = s.Queen.Side
	}
	switch {
	case mine > 0:
		r.Winner, r.Coins[they] = they, mine
		if r.QueenSide < 0 {
			r.QueenSide = they
		}
	case r.QueenSide < 0:
		r.Ending, r.Winner, r.Coins[they] = ClearedUncovered, they, QueenPoints
		return r
	case theirs > 0:
		r.Coins[me] = theirs
	default:
		// The winner gets the queen's points or, without them, a single point.
		r.Ending = ClearedBoth
		if r.QueenSide != me || s.QueenWorth(me) == 0 {
			r.Coins[me] = 1
		}
	}
	if r.QueenSide == r.Winner || !s.Rules.QueenNeedsWin {
		r.Queen[r.QueenSide] = s.QueenWorth(r.QueenSide)
	}
	return r
}

func (r *Ruling) endGame() {
	s := &r.Next
	leaders, count, top := s.leaders()
	switch {
	case s.Rules.Length == OneBoard && s.Rules.Scoring == ByColour:
		s.Winners[r.Result.Winner] = true
	case s.Rules.Length == OneBoard:
		s.Winners = leaders
	case top < GamePoints && s.Board < GameBoards:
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
