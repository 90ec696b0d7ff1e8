package rules

import "carrom/sim"

// household is the game of Nepal's homes, by colour or by points. The steps of
// its stroke are in judge.go.
type household struct{}

var householdTerms = terms{
	name: "household", pieces: TheQueen | Coins,
	white: 1, black: 1, queen: QueenPoints, queenLimit: QueenLimit, gamePoints: GamePoints,
	open: SetScoring | SetLength | SetQueen | SetFoulEndsTurn | SetQueenNeedsWin | SetHandicap,
}

// with returns the household's terms with some changed.
func (t terms) with(change func(*terms)) terms {
	change(&t)
	return t
}

func (household) terms() *terms { return &householdTerms }

func (household) rack(breaker sim.Edge) sim.Layout { return sim.Rack(breaker) }

func (household) judge(s State, fell Fall) Ruling {
	r := open(&s)
	if s.missesBreak(fell) {
		r.missBreak(fell)
		return r
	}
	r.takeDown(fell)
	r.creditCoins(fell)
	r.settleDues()
	if s.queenAtStake(fell) {
		r.settleQueen(queenVerdict(&s, &r.Next, fell.Striker))
	}
	if r.Next.boardOver() {
		r.endBoard(s.Rules.Variant.game().score(r.Next))
	} else {
		r.settleTurn()
	}
	return r
}

// A due is paid with the coin that was credited last.
func (household) due(held Pile) int { return held.Len() - 1 }

func (household) score(s State) Result {
	if s.Rules.Scoring == ByPoints {
		return s.scoreByPoints()
	}
	return s.scoreByColour()
}

func queenVerdict(before, now *State, foul bool) Reasons {
	me := before.Shooter()
	kept := max(0, now.Held[me].Len()-before.Held[me].Len())
	switch {
	case before.Rules.Scoring == ByPoints && !foul && now.Left&Coins == 0:
		return QueenCovered
	case before.Queen.State == Waiting:
		if kept >= 1 {
			return QueenCovered
		}
		return QueenUncovered
	case before.MayTakeQueen():
		if foul {
			return QueenFouled
		}
		if kept >= 1 {
			return QueenCovered
		}
		return QueenWaiting
	case kept >= 2:
		return QueenCovered
	case kept == 1:
		return QueenWaiting
	}
	return EarlyQueen
}

func (s *State) scoreByPoints() Result {
	r := Result{Ending: AllDown, Winner: -1, QueenSide: s.Queen.Side}
	for side := range s.Rules.Sides() {
		r.Coins[side] = s.Rules.Worth(s.Held[side].Set())
	}
	r.Queen[s.Queen.Side] = s.QueenWorth(s.Queen.Side)
	return r
}

func (s *State) scoreByColour() Result {
	me, they := s.Shooter(), 1-s.Shooter()
	mine, theirs := s.CoinsLeft(me), s.CoinsLeft(they)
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
		r.Ending, r.Winner, r.Coins[they] = ClearedUncovered, they, s.Rules.Worth(TheQueen)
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
