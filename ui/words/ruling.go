package words

import (
	"slices"
	"strings"

	"carrom/match"
	"carrom/rules"
)

// Entry says in one sentence what the latest entry of a game was. It is empty
// for one that the players need not hear of.
func (c Cast) Entry(g *match.Game) string {
	switch e := g.Last(); e.Kind {
	case match.Stroke, match.Timeout:
		return c.Ruling(&g.Prev().Position().State, &e.Move)
	case match.Board:
		return c.sentence(c.BoardTitle(&e.Move.Ruling.Final, &e.Move.Ruling.Result))
	case match.Point:
		return c.sentence(c.T("ruling.point", "Name", c.SideName(c.Rules.Side(e.Seat))))
	case match.Time:
		return c.sentence(c.T("ruling.time-called"))
	case match.Draw:
		return c.sentence(c.T("ruling.draw-agreed"))
	case match.Place:
		_, coins := g.Prev().Position().Placer()
		return c.sentence(c.N("ruling.placed", coins.Len(), c.did(placed, []int{e.Seat})...))
	case match.TakeBack:
		if g.Header().Wood {
			return c.sentence(c.T("ruling.board-taken-back"))
		}
		return c.sentence(c.T("ruling.taken-back"))
	case match.Resign:
		return c.sentence(c.T("ruling.resigned", c.did(resigned, []int{e.Seat})...))
	case match.Replace:
		earlier := c
		earlier.Players, earlier.Me = g.Prev().Players(), Nobody
		return c.sentence(c.T("ruling.replaced", "Name", c.Subject(e.Seat), "Old", earlier.Name(e.Seat)))
	}
	return ""
}

// Ruling says in one sentence what was ruled on a move, and why.
func (c Cast) Ruling(before *rules.State, m *match.Move) string {
	v := verdict{Cast: c, before: before, move: m, Reasons: m.Ruling.Reasons, name: c.Subject(before.Turn)}
	switch {
	case v.Has(rules.NoRoom):
		return c.sentence(c.T("ruling.no-room"))
	case v.Has(rules.BreakPassed):
		return c.sentence(c.T("ruling.break-passed"))
	case v.Has(rules.MissedBreak) && !v.Has(rules.Foul):
		return c.sentence(c.N("ruling.missed-break", rules.BreakTries-m.Ruling.Next.Misses))
	case v.Has(rules.MissedBreak) && !v.Has(rules.DueOwed|rules.DuePaid):
		return c.sentence(c.T("ruling.break-foul"))
	}
	clauses := slices.DeleteFunc([]string{v.own(), v.opponent(), v.oldDue(), v.queen(), v.forfeit()}, func(s string) bool { return s == "" })
	if len(clauses) == 0 {
		return c.sentence(c.T("ruling.nothing", c.did(missed, []int{before.Turn})...))
	}
	return c.sentence(clauses...)
}

// Law names the Federation's law behind a ruling, and is empty if there is none.
func (c Cast) Law(r *rules.Ruling) string {
	numbers := c.Digits(strings.ReplaceAll(string(r.Law), "-", "–"))
	switch {
	case r.Law == "":
		return ""
	case strings.ContainsAny(string(r.Law), ",-"):
		return c.T("ruling.laws", "N", numbers)
	}
	return c.T("ruling.law", "N", numbers)
}

func (c Cast) sentence(clauses ...string) string {
	return capital(c.T("ruling.sentence", "Text", strings.Join(clauses, "; ")))
}

// verdict writes the clauses of a ruling. Each is empty if it has nothing to say.
type verdict struct {
	Cast
	rules.Reasons
	before *rules.State
	move   *match.Move
	name   string // of the shooter
}

func (v verdict) fell() (mine, theirs int) {
	coins := v.move.Outcome.Pocketed & rules.Coins
	mine = (coins & v.before.CoinsOf(v.before.Shooter())).Len()
	return mine, coins.Len() - mine
}

func (v verdict) own() string {
	mine, _ := v.fell()
	shooter := []int{v.before.Turn}
	switch {
	case v.Has(rules.TimedOut) && v.Has(rules.DueOwed):
		return v.T("ruling.timeout-owed", "Name", v.name)
	case v.Has(rules.TimedOut):
		return v.T("ruling.timeout-paid", "Name", v.name)
	case v.Has(rules.Foul) && !v.Has(rules.DueOwed|rules.DuePaid):
		return v.T("ruling.foul-last", "Name", v.name)
	case v.Has(rules.Foul) && mine > 0 && v.Has(rules.DueOwed):
		return v.N("ruling.foul-returned-owed", mine, "Name", v.name)
	case v.Has(rules.Foul) && mine > 0:
		return v.N("ruling.foul-returned-paid", mine, "Name", v.name)
	case v.Has(rules.DueOwed):
		return v.T("ruling.foul-owed", "Name", v.name)
	case v.Has(rules.Foul):
		return v.T("ruling.foul-paid", "Name", v.name)
	case mine > 0 && v.before.Rules.WhitesWorthMore():
		worth := v.before.Rules.Worth(v.move.Outcome.Pocketed & rules.Coins)
		return v.N("ruling.pocketed-worth", mine, v.did(pocketed, shooter, "Points", v.Number(worth))...)
	case mine > 0:
		return v.N("ruling.pocketed", mine, v.did(pocketed, shooter)...)
	}
	return ""
}

func (v verdict) opponent() string {
	if _, theirs := v.fell(); theirs > 0 {
		return v.N("ruling.opponent", theirs, "Name", v.SideSubject(1-v.before.Shooter()))
	}
	return ""
}

// oldDue tells of coins that went back for dues from before this stroke.
func (v verdict) oldDue() string {
	paid := 0
	for _, n := range v.move.Ruling.Paid {
		paid += n
	}
	if v.Has(rules.Foul|rules.TimedOut) && !v.Has(rules.DueOwed) {
		paid--
	}
	if paid <= 0 {
		return ""
	}
	return v.N("ruling.due-paid", paid)
}

func (v verdict) queen() string {
	switch {
	case v.Has(rules.QueenCovered):
		return v.T("ruling.queen-covered")
	case v.Has(rules.QueenWaiting) && v.before.Queen.State == rules.Waiting:
		return v.T("ruling.queen-still-waiting")
	case v.Has(rules.QueenWaiting):
		return v.T("ruling.queen-waiting")
	case v.Has(rules.QueenUncovered):
		return v.T("ruling.queen-uncovered", "Name", v.name)
	case v.Has(rules.QueenFouled):
		return v.T("ruling.queen-fouled")
	case v.Has(rules.EarlyQueen) && v.before.Dues[v.before.Shooter()] > 0:
		return v.T("ruling.queen-in-debt")
	case v.Has(rules.EarlyQueen):
		return v.T("ruling.queen-early")
	}
	return ""
}

// forfeit explains a turn that passed although an own coin fell.
func (v verdict) forfeit() string {
	if v.Has(rules.OwnCoin) && v.Has(rules.TurnPassed) {
		return v.T("ruling.forfeit")
	}
	return ""
}
