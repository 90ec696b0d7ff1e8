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

// The rack is a star: behind each coin of the inner ring lies one of the other colour.
func (quick) rack(breaker sim.Edge) sim.Layout {
	const inner = 3 // coins of each colour in the inner ring, which have its lowest ids
	l := sim.Rack(breaker)
	behind := func(id int) sim.Point { return sim.Point{X: 2 * l.At[id].X, Y: 2 * l.At[id].Y} }
	for i := range inner {
		l.Put(sim.FirstWhite+inner+i, behind(sim.FirstBlack+i))
		l.Put(sim.FirstBlack+inner+i, behind(sim.FirstWhite+i))
	}
	return l
}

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
