package rules

// laws is the game of the International Carrom Federation's Laws. Each number
// here is theirs; a case on which they are silent has ourReading.
type laws struct{ household }

// Law is the number or numbers of the Federation's Laws behind a ruling, as in
// "96, 100". It is empty in the other games, for a plain stroke, and where the
// Laws are silent.
type Law string

const (
	ourReading   Law = ""
	lawsOfDues   Law = "72-75"
	mostForBoard     = 12 // Law 55
)

var lawsTerms = householdTerms.with(func(t *terms) {
	t.name = "laws"
	t.open = SetLength
	t.fixed = Rules{Scoring: ByColour, Queen: AfterCoin, QueenNeedsWin: true, Clock: 15}
	t.barred, t.opponentsPlace, t.foulCostsPoint = true, true, true
})

func (laws) terms() *terms { return &lawsTerms }

func (l laws) judge(s State, fell Fall) Ruling {
	r := open(&s)
	if s.missesBreak(fell) {
		l.missBreak(&r, fell)
		return r
	}
	r.takeDown(fell)
	if result, law, over := l.ending(&s, fell); over {
		l.leaveDown(&r, &s, fell, &result)
		r.Law = law
		r.endBoard(result)
		return r
	}
	r.creditCoins(fell)
	r.settleDues()
	if r.Reasons.Has(Foul | DuePaid) {
		r.Law = lawsOfDues
	}
	again := r.Reasons.Has(OwnCoin)
	if s.queenAtStake(fell) {
		var verdict Reasons
		verdict, again, r.Law = l.queen(&s, fell)
		r.settleQueen(verdict)
	}
	r.keepTurnIf(again)
	return r
}

func (laws) missBreak(r *Ruling, fell Fall) {
	r.Law = "45"
	if !fell.Striker {
		r.missBreak(fell)
		return
	}
	r.Reasons |= MissedBreak | Foul
	r.keepTurnIf(false)
}

// queen rules on a queen that has fallen or was waiting, by the state before the stroke.
func (laws) queen(s *State, fell Fall) (verdict Reasons, again bool, law Law) {
	me := s.Shooter()
	mine, held := (fell.Pocketed & s.CoinsOf(me)).Len(), s.Held[me].Len() > 0
	switch waiting := s.Queen.State == Waiting; {
	case waiting && mine > 0 && fell.Striker:
		return QueenWaiting, true, "101"
	case waiting && mine > 0:
		return QueenCovered, true, "96"
	case waiting:
		return QueenUncovered, false, "96, 100"
	case s.Dues[me] > 0:
		return EarlyQueen, false, "95"
	case fell.Striker && held:
		return QueenFouled, true, "98, 99"
	case fell.Striker:
		return EarlyQueen, false, "95"
	case mine >= 2 || mine == 1 && held:
		return QueenCovered, true, "97"
	case mine == 1 || s.MayTakeQueen():
		return QueenWaiting, true, "95, 97"
	}
	return EarlyQueen, false, "95"
}

// ending judges the end of a board on what fell, before anything returns.
func (l laws) ending(s *State, fell Fall) (r Result, law Law, over bool) {
	me, they := s.Shooter(), 1-s.Shooter()
	left := s.Left &^ fell.Pocketed
	mine, theirs := (left & s.CoinsOf(me)).Len(), (left & s.CoinsOf(they)).Len()
	byMe, byThem := s.Queen == Queen{Covered, me}, s.Queen == Queen{Covered, they}
	// cite chooses between the two columns of the table: the striker stays up, or falls.
	cite := func(up, down Law) Law {
		if fell.Striker {
			return down
		}
		return up
	}
	switch {
	case mine > 0 && theirs > 0:
		return r, law, false
	case mine > 0 && byMe:
		r, law = l.win(s, Cleared, they, mine, me), cite("53", ourReading)
	case mine > 0:
		r, law = l.win(s, Cleared, they, mine, they), cite("103, 106", "111")
	case left&TheQueen != 0 && theirs > 0:
		r, law = l.win(s, ClearedUncovered, they, l.fixedAward(s, they), -1), cite("107", "108")
	case left&TheQueen != 0:
		r, law = l.win(s, ClearedUncovered, they, l.fixedAward(s, they), -1), cite("105", ourReading)
	case theirs > 0 && fell.Striker:
		return r, law, false
	case theirs > 0 && byThem:
		r, law = l.win(s, Cleared, me, theirs, they), "53"
	case theirs > 0:
		r, law = l.win(s, Cleared, me, theirs, me), "53"
	case fell.Striker && byMe:
		r, law = l.win(s, ClearedOnFoul, they, 1, -1), "110"
	case fell.Striker && byThem:
		r, law = l.win(s, ClearedOnFoul, they, l.fixedAward(s, they), -1), "112"
	case fell.Striker:
		r, law = l.win(s, ClearedOnFoul, they, l.fixedAward(s, they), -1), "109"
	case byThem:
		r, law = l.win(s, ClearedBoth, me, 1, they), ourReading
	case byMe:
		r, law = l.win(s, ClearedBoth, me, l.fixedAward(s, me)-s.QueenWorth(me), me), ourReading
	default:
		r, law = l.win(s, ClearedBoth, me, l.fixedAward(s, me)-s.QueenWorth(me), me), "102, 104"
	}
	if fell.Striker && r.Points(r.Winner) < mostForBoard {
		r.Penalty = 1
	}
	return r, law, true
}

// fixedAward is the queen's points, or 1 for a side that is past them.
func (laws) fixedAward(s *State, winner int) int { return max(1, s.QueenWorth(winner)) }

// win scores for the winner alone (Law 53).
func (laws) win(s *State, ending Ending, winner, coins, queenSide int) Result {
	r := Result{Ending: ending, Winner: winner, QueenSide: queenSide}
	r.Coins[winner] = coins
	if queenSide == winner {
		r.Queen[winner] = s.QueenWorth(winner)
	}
	return r
}

// leaveDown credits what fell on a board's last stroke, when nothing returns.
func (laws) leaveDown(r *Ruling, s *State, fell Fall, result *Result) {
	r.creditCoins(Fall{Pocketed: fell.Pocketed})
	r.Next.Dues = [MaxPlayers]int{}
	if fell.Striker {
		r.Reasons |= Foul
	}
	switch {
	case !s.queenAtStake(fell):
	case result.Winner == s.Shooter():
		r.settleQueen(QueenCovered)
	default:
		r.Next.Queen = Queen{Waiting, s.Shooter()}
	}
}
