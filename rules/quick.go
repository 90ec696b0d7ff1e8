package rules

import "carrom/sim"

// quick is one board by colour, with six coins a side and no queen.
type quick struct{ household }

var quickTerms = householdTerms.with(func(t *terms) {
	const sixWhites sim.Set = (1<<6 - 1) << 1
	t.name = "quick"
	t.pieces, t.queen = sixWhites|sixWhites<<9, 0
	t.open = SetFoulEndsTurn
	t.fixed.Scoring, t.fixed.Length, t.fixed.Queen = ByColour, OneBoard, AfterCoin
})

func (quick) terms() *terms { return &quickTerms }

func (quick) score(s State) Result {
	me, they := s.Shooter(), 1-s.Shooter()
	r := Result{Winner: me, QueenSide: -1}
	switch mine, theirs := s.CoinsLeft(me), s.CoinsLeft(they); {
	case mine > 0:
		r.Winner, r.Coins[they] = they, mine
	case theirs > 0:
		r.Coins[me] = theirs
	default:
		r.Ending, r.Coins[me] = ClearedBoth, 1
	}
	return r
}
