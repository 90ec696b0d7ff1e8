package rules

// Fall is what a stroke did, as far as the referee cares.
type Fall struct {
	Pocketed Set
	Striker  bool // the striker fell
	Touched  bool // a piece was touched; implied by one that fell
}

// Ruling is the referee's decision on one stroke.
type Ruling struct {
	Next     State // a fresh rack when a board ends and the game goes on
	Reasons  Reasons
	Returned Set    // the pieces to put back on the board
	Result   Result // of the board, if Reasons has BoardOver
}

// Judge rules on one stroke of a game that is not over. It does not change s.
func Judge(s State, fell Fall) Ruling {
	r := Ruling{Next: s}
	if !s.Broken && !fell.Touched && fell.Pocketed == 0 {
		r.missBreak(fell)
		return r
	}
	r.Next.Broken, r.Next.Misses = true, 0
	r.Next.Left &^= fell.Pocketed
	r.creditCoins(fell)
	r.settleDues()
	r.settleQueen(&s, fell)
	if r.Next.boardOver() {
		r.endBoard()
	} else {
		r.settleTurn()
	}
	return r
}

// Restart starts the board again, with the same number and breaker and no
// score, because coins leave the next shooter's striker no room.
func (r *Ruling) Restart() {
	s := &r.Next
	r.Next = rack(s.Rules, s.Board, s.Breaker, s.Scores)
	r.Reasons = r.Reasons&^(ShootAgain|TurnPassed) | NoRoom
}

// Racked reports whether the next stroke is played on a fresh rack.
func (r *Ruling) Racked() bool {
	return r.Reasons.Has(BoardOver|NoRoom) && !r.Reasons.Has(GameOver)
}

// Scored reports whether the shooter pocketed an own coin or the queen without a foul.
func (r *Ruling) Scored(fell Fall) bool {
	return !fell.Striker && (r.Reasons.Has(OwnCoin) || fell.Pocketed&TheQueen != 0)
}

func (r *Ruling) missBreak(fell Fall) {
	r.Reasons |= MissedBreak
	r.Next.Misses++
	switch {
	case fell.Striker:
		r.foul()
		r.settleDues()
	case r.Next.Misses < BreakTries:
		r.Reasons |= ShootAgain
		return
	default:
		r.Reasons |= BreakPassed
	}
	r.Next.Misses = 0
	r.passTurn()
}

func (r *Ruling) creditCoins(fell Fall) {
	me := r.Next.Shooter()
	mine := fell.Pocketed & r.Next.CoinsOf(me)
	if theirs := fell.Pocketed & Coins &^ mine; theirs != 0 {
		r.Reasons |= OpponentCoin
		r.credit(1-me, theirs)
	}
	if fell.Striker {
		r.foul()
	}
	if mine == 0 {
		return
	}
	r.Reasons |= OwnCoin
	if fell.Striker {
		r.Reasons |= CoinsReturned
		r.putBack(mine)
	} else {
		r.credit(me, mine)
	}
}

func (r *Ruling) credit(side int, coins Set) {
	r.Next.Held[side].Add(coins)
	r.Next.Opened[side] = true
}

func (r *Ruling) foul() {
	r.Reasons |= Foul
	r.Next.Dues[r.Next.Shooter()]++
}

func (r *Ruling) putBack(pieces Set) {
	r.Next.Left |= pieces
	r.Returned |= pieces
}

func (r *Ruling) settleDues() {
	s := &r.Next
	for side := range s.Rules.Sides() {
		for ; s.Dues[side] > 0 && s.Held[side].Len() > 0; s.Dues[side]-- {
			r.Reasons |= DuePaid
			r.putBack(s.Held[side].takeLast())
		}
	}
	if r.Reasons.Has(Foul) && s.Dues[s.Shooter()] > 0 {
		r.Reasons |= DueOwed
	}
}

func (r *Ruling) settleQueen(before *State, fell Fall) {
	if fell.Pocketed&TheQueen == 0 && before.Queen.State != Waiting {
		return
	}
	reason := queenVerdict(before, &r.Next, fell.Striker)
	r.Reasons |= reason
	switch reason {
	case QueenCovered:
		r.Next.Queen = Queen{Covered, before.Shooter()}
	case QueenWaiting:
		r.Next.Queen = Queen{Waiting, before.Shooter()}
	default:
		r.Next.Queen = Queen{State: OnBoard}
		r.putBack(TheQueen)
	}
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

// MayTakeQueen reports whether the shooter can pocket the queen alone without
// her being early.
func (s *State) MayTakeQueen() bool {
	me := s.Shooter()
	return s.Rules.Queen == AnyTime || (s.Opened[me] || s.Held[me].Len() > 0) && s.Dues[me] == 0
}

func (r *Ruling) settleTurn() {
	forfeit := r.Reasons.Has(EarlyQueen) || r.Reasons.Has(Foul) && r.Next.Rules.FoulEndsTurn
	if r.Reasons.Has(OwnCoin|QueenWaiting) && !forfeit {
		r.Reasons |= ShootAgain
	} else {
		r.passTurn()
	}
}

func (r *Ruling) passTurn() {
	r.Reasons |= TurnPassed
	r.Next.Turn = (r.Next.Turn + 1) % r.Next.Rules.Players
}
