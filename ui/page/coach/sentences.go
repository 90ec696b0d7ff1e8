package coach

import (
	"slices"
	"strings"

	"carrom/coach"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/translations"
	"carrom/ui/shell"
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
	if m.Thrown {
		aim = paragraph(c.T("miss.thrown"), aim)
	}
	return paragraph(aim, pace)
}

// whatFell says what a stroke pocketed, where there is no referee.
func whatFell(c *translations.Catalog, o *sim.Outcome) string {
	var fell []string
	if o.Pocketed.Has(sim.Queen) {
		fell = append(fell, c.T("fell.queen"))
	}
	if n := (o.Pocketed & rules.Whites).Len(); n > 0 {
		fell = append(fell, c.N("fell.white", n))
	}
	if n := (o.Pocketed & rules.Blacks).Len(); n > 0 {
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

// reader is who a game is being told to.
type reader struct {
	app  *shell.App
	seat int // or words.Nobody
}

// castOf names the players as they sat at some point of a game.
func (r reader) castOf(g *match.Game) words.Cast {
	cast := words.Cast{Catalog: r.app.Catalog, Rules: g.Header().Rules, Players: g.Players(), Me: r.seat}
	if r.seat != words.Nobody && cast.Players[r.seat].IsBot() {
		cast.Me = words.Nobody
	}
	return cast
}

// ruled says what was ruled on a game's latest stroke and, if that ended a board, how the board went.
func (r reader) ruled(g *match.Game) string {
	c := r.app.Catalog
	cast, ruling := r.castOf(g), g.Last().Move.Ruling
	if !ruling.Reasons.Has(rules.BoardOver) {
		return paragraph(cast.Entry(g), cast.Law(&ruling))
	}
	return paragraph(cast.Entry(g), cast.Slam(g.Slam()), c.T("ruling.sentence", "Text", cast.BoardTitle(&g.Prev().Position().State, &ruling.Result)))
}

// ending says how a game's record ends.
func (r reader) ending(g *match.Game) string {
	c := r.app.Catalog
	if !g.Over() {
		return c.T("replay.unfinished")
	}
	cast := r.castOf(g)
	victory := cast.Victory(g.Position().WinningSides())
	if !strings.HasSuffix(victory, "!") {
		victory = c.T("ruling.sentence", "Text", victory)
	}
	if g.Last().Kind == match.Resign {
		return paragraph(cast.Entry(g), victory)
	}
	return victory
}

// verdict gives the coach's opinion of a costly stroke, as a heading and its reason.
func verdict(c *translations.Catalog, m *coach.Moment) (heading, reason string) {
	chance := words.Chance(c, m.MeantChance)
	var thrown string
	if m.Miss.Thrown {
		thrown = c.T("miss.thrown")
	}
	switch m.Verdict {
	case coach.Missed:
		return c.T("review.missed"), paragraph(fault(c, m.Miss), thrown, c.T("review.meant", "Chance", chance))
	case coach.LongShot:
		return c.T("review.poor"), paragraph(c.T("review.long-shot", "Chance", chance), fault(c, m.Miss))
	}
	return c.T("review.poor"), c.T(map[coach.Verdict]string{
		coach.NothingOn: "review.nothing-on", coach.EarlyQueen: "review.early-queen",
		coach.LostBoard: "review.lost-board", coach.GaveCoin: "review.gave-coin",
	}[m.Verdict])
}
