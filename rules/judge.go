package rules

import "carrom/sim"

// Fall is what a stroke did, as far as the referee cares.
type Fall struct {
	Pocketed sim.Set
	Striker  bool // the striker fell
	Touched  bool // a piece was touched; implied by one that fell
}

// Ruling is the referee's decision on one stroke.
type Ruling struct {
	Next     State // a fresh rack when a board ends and the game goes on
	Reasons  Reasons
	Returned sim.Set // the pieces to put back on the board
	Result   Result  // of the board, if Reasons has BoardOver

	// Final is the board as the stroke left it, with dues paid and pieces
	// returned, but before it is scored or racked again. While the board goes on
	// it is Next.
	Final State
	Paid  [MaxPlayers]int // the dues that each side paid
	Law   Law
}

// Judge rules on one stroke of a game that is not over. It does not change s.
func Judge(s State, fell Fall) Ruling { return s.Rules.Variant.game().judge(s, fell) }

// Timeout rules on a shooter whose clock has run out: the side owes a coin, a
// waiting queen returns and the turn passes.
func Timeout(s State) Ruling {
	r := open(&s)
	r.Reasons |= TimedOut
	r.Next.Dues[s.Shooter()]++
	r.settleDues()
	if s.Queen.State == Waiting {
		r.settleQueen(QueenUncovered)
	}
	r.keepTurnIf(false)
	return r
}

// open begins a ruling. Coins that returned before it now stay where they lie.
func open(s *State) Ruling {
	r := Ruling{Next: *s}
	r.Next.Loose = Loose{}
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

func (s *State) missesBreak(fell Fall) bool { return !s.Broken && !fell.Touched && fell.Pocketed == 0 }

func (r *Ruling) missBreak(fell Fall) {
	r.Reasons |= MissedBreak
	r.Next.Misses++
	again := !fell.Striker && r.Next.Misses < BreakTries
	switch {
	case fell.Striker:
		r.foul()
		r.settleDues()
	case !again:
		r.Reasons |= BreakPassed
	}
	r.keepTurnIf(again)
}

func (r *Ruling) takeDown(fell Fall) {
	r.Next.Broken, r.Next.Misses = true, 0
	r.Next.Left &^= fell.Pocketed
}

func (r *Ruling) creditCoins(fell Fall) {
	me := r.Next.Shooter()
	mine := fell.Pocketed & r.Next.CoinsOf(me)
	if theirs := fell.Pocketed & Coins &^ mine; theirs != 0 {
		r.Reasons |= OpponentCoin
		r.Next.hold(1-me, theirs)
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
		r.Next.hold(me, mine)
	}
}

func (r *Ruling) foul() {
	r.Reasons |= Foul
	r.Next.Dues[r.Next.Shooter()]++
}

func (r *Ruling) putBack(pieces sim.Set) {
	r.Next.Left |= pieces
	r.Returned |= pieces
}

func (r *Ruling) settleDues() {
	s := &r.Next
	for side := range s.Rules.Sides() {
		for ; s.Dues[side] > 0 && s.Held[side].Len() > 0; s.Dues[side]-- {
			r.Reasons |= DuePaid
			r.Paid[side]++
			r.putBack(s.Held[side].take(s.Rules.Variant.game().due(s.Held[side])))
		}
	}
	if r.Reasons.Has(Foul|TimedOut) && s.Dues[s.Shooter()] > 0 {
		r.Reasons |= DueOwed
	}
}

func (s *State) queenAtStake(fell Fall) bool {
	return fell.Pocketed&TheQueen != 0 || s.Queen.State == Waiting
}

func (r *Ruling) settleQueen(verdict Reasons) {
	r.Reasons |= verdict
	switch verdict {
	case QueenCovered:
		r.Next.Queen = Queen{Covered, r.Next.Shooter()}
	case QueenWaiting:
		r.Next.Queen = Queen{Waiting, r.Next.Shooter()}
	default:
		r.Next.Queen = Queen{State: OnBoard}
		r.putBack(TheQueen)
	}
}

func (r *Ruling) settleTurn() {
	forfeit := r.Reasons.Has(EarlyQueen) || r.Reasons.Has(Foul) && r.Next.Rules.FoulEndsTurn
	r.keepTurnIf(r.Reasons.Has(OwnCoin|QueenWaiting) && !forfeit)
}

// keepTurnIf closes a ruling after which the board goes on.
func (r *Ruling) keepTurnIf(again bool) {
	r.loosen()
	if again {
		r.Reasons |= ShootAgain
	} else {
		r.Reasons |= TurnPassed
		r.Next.Turn, r.Next.Misses = (r.Next.Turn+1)%r.Next.Rules.Players, 0
	}
	r.Final = r.Next
}
