package words

import (
	"carrom/match"
	"carrom/translations"
)

// Standing says how a game by message stands, with a seat's figure first.
func Standing(c *translations.Catalog, g *match.Game, seat int) string {
	return standing(c, g, seat, func(mine, theirs int) string { return Scores(c, []int{mine, theirs}) })
}

// standing gives the coins that are down too, since by colour nobody has points until a board ends.
func standing(c *translations.Catalog, g *match.Game, seat int, pair func(mine, theirs int) string) string {
	p := g.Position()
	if g.Over() {
		return c.T("letter.score", "Scores", pair(p.Scores[seat], p.Scores[1-seat]))
	}
	score := c.T("letter.score", "Scores", pair(p.Running(seat), p.Running(1-seat)))
	coins := c.T("letter.coins", "Scores", pair(p.Held[seat].Len(), p.Held[1-seat].Len()))
	switch {
	case !p.Rules.HasColours():
		return score
	case p.Board == 1:
		return coins
	}
	return Dotted(score, coins)
}

// Letter returns the message that carries a word from a seat's player to their friend.
// With explain it also says what to do with it.
func Letter(c *translations.Catalog, g *match.Game, seat int, word string, explain bool) string {
	key := "letter.your-turn"
	switch winners := g.Position().Winners; {
	case g.Len() == 0:
		key = "letter.your-break"
	case !g.Over() && g.Position().Actor() == seat:
		key = "letter.my-turn"
	case !g.Over():
	case winners[0] && winners[1] || !winners[0] && !winners[1]:
		key = "letter.drawn"
	case winners[seat]:
		key = "letter.i-won"
	default:
		key = "letter.you-won"
	}
	text := c.T(key, "Standing", standing(c, g, seat, func(mine, theirs int) string {
		return c.T("letter.me-you", "Mine", c.Number(mine), "Yours", c.Number(theirs))
	}))
	if explain {
		text += "\n" + c.T("letter.how", "Paste", c.T("letter.paste"))
	}
	return text + "\n" + word
}
