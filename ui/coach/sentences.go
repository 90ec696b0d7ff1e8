package coach

import (
	"slices"
	"strings"

	"carrom/coach"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/translations"
	"carrom/ui/words"
)

// paragraph joins the sentences that are not empty.
func paragraph(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// fault says how a stroke missed.
func fault(c *translations.Catalog, m coach.Miss) string {
	aim := map[coach.Aim]string{coach.Thin: "miss.thin", coach.Thick: "miss.thick", coach.Left: "miss.left", coach.Right: "miss.right"}[m.Aim]
	pace := map[coach.Pace]string{coach.Soft: "miss.soft", coach.Hard: "miss.hard", coach.Followed: "miss.followed", coach.RanOn: "miss.ran-on"}[m.Pace]
	degrees := c.Decimal(m.Degrees, 1)
	switch {
	case aim == "" && pace == "":
		return c.T("miss.hair")
	case aim == "":
		return c.T("miss.sentence", "Text", c.T(pace))
	case pace == "":
		return c.T("miss.sentence", "Text", c.T(aim, "Degrees", degrees))
	}
	return c.T("miss.both", "Aim", c.T(aim, "Degrees", degrees), "Pace", c.T(pace))
}

// remedy says what to change on the next try at a stroke that missed.
func remedy(c *translations.Catalog, played sim.Stroke, m coach.Miss) string {
	var aim, pace string
	switch {
	case m.Aim == coach.OnLine:
	case coach.Vary(m.Meant, -played.Degrees(), 1).Angle > 0:
		aim = c.T("miss.go-left")
	default:
		aim = c.T("miss.go-right")
	}
	if m.Pace != coach.GoodPace {
		pace = c.T("miss.go-power", "Power", c.Percent(m.Meant.Fraction()), "Played", c.Percent(played.Fraction()))
	}
	return paragraph(aim, pace)
}

// whatFell says what a stroke pocketed, where there is no referee.
func whatFell(c *translations.Catalog, o *sim.Outcome) string {
	var fell []string
	if o.Pocketed.Has(sim.Queen) {
		fell = append(fell, c.T("fell.queen"))
	}
	if n := (rules.Set(o.Pocketed) & rules.Whites).Len(); n > 0 {
		fell = append(fell, c.N("fell.white", n))
	}
	if n := (rules.Set(o.Pocketed) & rules.Blacks).Len(); n > 0 {
		fell = append(fell, c.N("fell.black", n))
	}
	var text string
	if len(fell) > 0 {
		text = c.T("fell.some", "Text", c.List(fell))
	}
	switch {
	case o.StrikerPocketed:
		return paragraph(text, c.T("fell.striker"))
	case !o.Touched:
		return c.T("fell.untouched")
	case text == "":
		return c.T("fell.nothing")
	}
	return text
}

// castOf names the players as they sat at some point of a game.
func castOf(c *translations.Catalog, g *match.Game) words.Cast {
	return words.CastOf(c, g.Header().Rules, g.Players())
}

// ruled says what was ruled on a game's latest stroke and, if that ended a board, how the board went.
func ruled(c *translations.Catalog, g *match.Game) string {
	cast, ruling := castOf(c, g), g.Last().Move.Ruling
	if !ruling.Reasons.Has(rules.BoardOver) {
		return cast.Entry(g)
	}
	return paragraph(cast.Entry(g), c.T("ruling.sentence", "Text", cast.BoardTitle(&g.Prev().Position().State, &ruling.Result)))
}

// ending says how a game's record ends.
func ending(c *translations.Catalog, g *match.Game) string {
	if !g.Over() {
		return c.T("replay.unfinished")
	}
	cast := castOf(c, g)
	victory := c.T("ruling.sentence", "Text", cast.Victory(g.Position().WinningSides()))
	if g.Last().Kind == match.Resign {
		return paragraph(cast.Entry(g), victory)
	}
	return victory
}

// verdict gives the coach's opinion of a costly stroke, as a heading and its reason.
func verdict(c *translations.Catalog, m *coach.Moment) (heading, reason string) {
	chance := words.Chance(c, m.MeantChance)
	switch m.Verdict {
	case coach.Missed:
		return c.T("review.missed"), paragraph(fault(c, m.Miss), c.T("review.meant", "Chance", chance))
	case coach.LongShot:
		return c.T("review.poor"), paragraph(c.T("review.long-shot", "Chance", chance), fault(c, m.Miss))
	}
	return c.T("review.poor"), c.T(map[coach.Verdict]string{
		coach.NothingOn: "review.nothing-on", coach.EarlyQueen: "review.early-queen",
		coach.LostBoard: "review.lost-board", coach.GaveCoin: "review.gave-coin",
	}[m.Verdict])
}
