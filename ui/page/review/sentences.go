package review

import (
	"strings"

	"carrom/coach"
	"carrom/match"
	"carrom/rules"
	"carrom/translations"
	"carrom/ui/part/coaching"
	"carrom/ui/shell"
	"carrom/ui/words"
)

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
		return coaching.Paragraph(cast.Entry(g), cast.Law(&ruling))
	}
	return coaching.Paragraph(cast.Entry(g), cast.Slam(g.Slam()), c.T("ruling.sentence", "Text", cast.BoardTitle(&g.Prev().Position().State, &ruling.Result)))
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
		return coaching.Paragraph(cast.Entry(g), victory)
	}
	return victory
}

// verdict gives the coach's opinion of a costly stroke, as a heading and its reason.
func verdict(c *translations.Catalog, m *coach.Moment) (heading, reason string) {
	var thrown string
	if m.Miss.Thrown {
		thrown = c.T("miss.thrown")
	}
	switch m.Verdict {
	case coach.Missed:
		return c.T("review.missed"), coaching.Paragraph(coaching.Fault(c, m.Miss), thrown)
	case coach.LongShot:
		return c.T("review.poor"), coaching.Paragraph(c.T("review.long-shot"), coaching.Fault(c, m.Miss))
	}
	return c.T("review.poor"), c.T(map[coach.Verdict]string{
		coach.NothingOn: "review.nothing-on", coach.EarlyQueen: "review.early-queen",
		coach.LostBoard: "review.lost-board", coach.GaveCoin: "review.gave-coin",
	}[m.Verdict])
}
