package rules

import (
	"cmp"

	"carrom/sim"
)

// What bots and pages ask, so that none of them needs to know which game it is.

// HasColours reports whether each side has a colour of its own. If not, any coin is anyone's.
func (r Rules) HasColours() bool { return r.Scoring == ByColour }

// Pairs reports whether those who face each other play together.
func (r Rules) Pairs() bool { return r.Sides() < r.Players }

// Pieces returns the pieces that the game is played with.
func (r Rules) Pieces() sim.Set { return r.Variant.terms().pieces }

// Rack returns the opening layout for a breaker. It may hold more than Pieces.
func (r Rules) Rack(breaker sim.Edge) sim.Layout { return r.Variant.game().rack(breaker) }

// HasQueen reports whether the game is played with the queen.
func (r Rules) HasQueen() bool { return r.Pieces()&TheQueen != 0 }

// CoinsEach returns how many coins there are of each colour.
func (r Rules) CoinsEach() int { return (r.Pieces() & Whites).Len() }

// Worth returns the points that some pieces are worth together. State.QueenWorth
// also allows for a side's score.
func (r Rules) Worth(pieces sim.Set) int {
	t := r.Variant.terms()
	return (pieces&Whites).Len()*t.white + (pieces&Blacks).Len()*t.black + (pieces&TheQueen).Len()*t.queen
}

// WhitesWorthMore reports whether a coin's colour decides its points.
func (r Rules) WhitesWorthMore() bool { return r.Worth(Whites) > r.Worth(Blacks) }

// Target returns the score that ends a full game.
func (r Rules) Target() int { return r.Variant.terms().gamePoints }

// MostBoards returns after how many boards the game ends, unless the lead is shared.
func (r Rules) MostBoards() int {
	if r.Length == OneBoard {
		return 1
	}
	return cmp.Or(r.Boards, GameBoards)
}

// QueenUpTo returns the highest score at which a side still gets the queen's points, by colour.
func (r Rules) QueenUpTo() int { return r.Variant.terms().queenLimit }

// BarsEndCircles reports whether the striker must cover an end circle wholly or not at all.
func (r Rules) BarsEndCircles() bool { return r.Variant.terms().barred }

// OpponentsPlace reports whether the other side places the coins that return.
func (r Rules) OpponentsPlace() bool { return r.Variant.terms().opponentsPlace }

// FoulCostsPoint reports whether a foul on a losing stroke gives the winner a point more.
func (r Rules) FoulCostsPoint() bool { return r.Variant.terms().foulCostsPoint }

// CoinsLeft returns how many of a side's coins are on the board.
func (s *State) CoinsLeft(side int) int { return (s.Left & s.CoinsOf(side)).Len() }

// Running returns a side's points as they stand: its score and, where coins
// count as they fall, what it holds on this board.
func (s *State) Running(side int) int {
	points := s.Scores[side]
	if s.Rules.HasColours() || s.Over() && s.boardOver() {
		return points
	}
	if s.Queen == (Queen{Covered, side}) {
		points += s.QueenWorth(side)
	}
	return points + s.Rules.Worth(s.Held[side].Set())
}

// WouldLose reports whether the shooter would lose the board by pocketing just these pieces.
func (s *State) WouldLose(pieces sim.Set) bool {
	if s.Over() {
		return false
	}
	r := Judge(*s, Fall{Pocketed: pieces & s.Left, Touched: true})
	return r.Lost(s.Shooter())
}

// LastCoinLoses reports whether the shooter has one coin left, and would lose
// the board by pocketing it now.
func (s *State) LastCoinLoses() bool {
	mine := s.Left & s.CoinsOf(s.Shooter())
	return mine.Len() == 1 && s.WouldLose(mine)
}

// Lost reports whether the ruling ends a board that a side has lost. By points, a board has no loser.
func (r *Ruling) Lost(side int) bool {
	return r.Reasons.Has(BoardOver) && r.Result.Winner != Nobody && r.Result.Winner != side
}

// ColoursSwap reports whether the sides change colours for the next stroke.
func (r *Ruling) ColoursSwap() bool { return r.Next.CoinsOf(0) != r.Final.CoinsOf(0) }

// Slam is a board cleared in one's first turn (Law 26). It earns no points.
type Slam string

// The slams, named after the winner's colour.
const (
	NoSlam    Slam = ""
	WhiteSlam Slam = "white"
	BlackSlam Slam = "black"
)

// Slam returns the slam that the stroke completes. A state does not remember
// earlier turns, so the caller says whether this is the side's first of the board.
func (r *Ruling) Slam(firstTurn bool) Slam {
	me := r.Final.Shooter()
	switch {
	case !firstTurn || !r.Reasons.Has(BoardOver) || r.Result.Winner != me:
		return NoSlam
	case r.Final.CoinsOf(me)&Whites != 0:
		return WhiteSlam
	}
	return BlackSlam
}
