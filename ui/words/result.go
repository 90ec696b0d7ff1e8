package words

import (
	"slices"
	"strings"

	"carrom/rules"
)

// Victory says who won the game.
func (c Cast) Victory(sides []int) string {
	if len(sides) > 1 {
		return capital(c.T("result.shared", "Name", c.SideSubject(sides...)))
	}
	var seats []int
	for _, side := range sides {
		seats = c.Seats(side)
	}
	if slices.Contains(seats, c.Me) {
		return capital(c.T("result.game-yours", c.did(won, seats)...))
	}
	return capital(c.T("result.game", c.did(won, seats)...))
}

// BoardTitle says how a board went, in a game that goes on.
func (c Cast) BoardTitle(before *rules.State, r *rules.Result) string {
	if r.Ending == rules.AllDown {
		return c.T("result.board-over", "N", c.Number(before.Board))
	}
	return capital(c.T("result.board", c.did(won, c.Seats(r.Winner), "N", c.Number(before.Board))...))
}

// BoardReason says why a board ended as it did.
func (c Cast) BoardReason(before *rules.State, r *rules.Result) string {
	shooter := c.did(pocketed, []int{before.Turn})
	switch {
	case r.Ending == rules.AllDown:
		return c.T("result.all-down")
	case r.Ending == rules.ClearedUncovered:
		return capital(c.T("result.uncovered", shooter...))
	case r.Ending == rules.ClearedBoth:
		return capital(c.T("result.both", shooter...))
	case r.Ending == rules.ClearedOnFoul:
		return capital(c.T("result.both-foul", shooter...))
	case r.Winner != before.Shooter():
		return capital(c.T("result.gave-last", shooter...))
	}
	return capital(c.T("result.cleared", shooter...))
}

// Slam announces a slam, and is empty for none.
func (c Cast) Slam(s rules.Slam) string {
	switch s {
	case rules.WhiteSlam:
		return c.T("slam.white")
	case rules.BlackSlam:
		return c.T("slam.black")
	}
	return ""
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
		terms = append(terms, c.T("sum.queen-limit", "N", c.Number(before.Rules.QueenUpTo())))
	case r.QueenSide == side:
		terms = append(terms, c.T("sum.queen-lost"))
	}
	if r.Penalty > 0 && side == r.Winner {
		terms = append(terms, c.T("sum.penalty", "N", c.Number(r.Penalty)))
	}
	switch len(terms) {
	case 0:
		return c.T("sum.nothing")
	case 1:
		return terms[0]
	}
	return strings.Join(terms, " + ") + " = " + c.Number(r.Points(side))
}
