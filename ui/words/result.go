package words

import (
	"strings"

	"carrom/rules"
)

// Victory says who won the game.
func (c Cast) Victory(sides []int) string {
	if len(sides) > 1 {
		return capital(c.T("result.shared", "Name", c.SideSubject(sides...)))
	}
	return capital(c.T("result.game", "Name", c.SideSubject(sides...)))
}

// BoardTitle says how a board went, in a game that goes on.
func (c Cast) BoardTitle(before *rules.State, r *rules.Result) string {
	if r.Ending == rules.AllDown {
		return c.T("result.board-over", "N", c.Number(before.Board))
	}
	return capital(c.T("result.board", "Name", c.SideSubject(r.Winner), "N", c.Number(before.Board)))
}

// BoardReason says why a board ended as it did.
func (c Cast) BoardReason(before *rules.State, r *rules.Result) string {
	shooter := c.Subject(before.Turn)
	switch {
	case r.Ending == rules.AllDown:
		return c.T("result.all-down")
	case r.Ending == rules.ClearedUncovered:
		return capital(c.T("result.uncovered", "Name", shooter))
	case r.Ending == rules.ClearedBoth:
		return capital(c.T("result.both", "Name", shooter))
	case r.Winner != before.Shooter():
		return capital(c.T("result.gave-last", "Name", shooter))
	}
	return capital(c.T("result.cleared", "Name", shooter))
}

// Sum spells out what a side scored on a board.
func (c Cast) Sum(before *rules.State, r *rules.Result, side int) string {
	var terms []string
	switch coins := r.Coins[side]; {
	case coins == 0:
	case r.Ending == rules.AllDown:
		terms = append(terms, c.N("sum.held", coins))
	case r.Ending == rules.Cleared:
		terms = append(terms, c.N("sum.left", coins))
	default:
		terms = append(terms, c.T("sum.board", "N", c.Number(coins)))
	}
	switch {
	case r.Queen[side] > 0:
		terms = append(terms, c.T("sum.queen", "N", c.Number(r.Queen[side])))
	case r.QueenSide == side && before.QueenWorth(side) == 0:
		terms = append(terms, c.T("sum.queen-limit"))
	case r.QueenSide == side:
		terms = append(terms, c.T("sum.queen-lost"))
	}
	switch len(terms) {
	case 0:
		return c.T("sum.nothing")
	case 1:
		return terms[0]
	}
	return strings.Join(terms, " + ") + " = " + c.Number(r.Points(side))
}
