package words

import (
	"strings"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/translations"
)

// Level names a bot's strength.
func Level(c *translations.Catalog, l match.Level) string {
	return c.T(map[match.Level]string{
		match.Easy: "level.easy", match.Medium: "level.medium", match.Hard: "level.hard", match.Expert: "level.expert",
	}[l])
}

// Edge names a side of the board.
func Edge(c *translations.Catalog, e sim.Edge) string {
	return c.T([]string{"edge.south", "edge.east", "edge.north", "edge.west"}[e])
}

// Length names the length of a game.
func Length(c *translations.Catalog, l rules.Length) string {
	if l == rules.OneBoard {
		return c.T("length.board")
	}
	return c.T("length.match")
}

// Rules sums up a game's rules in a line, naming only the unusual ones.
func Rules(c *translations.Catalog, r rules.Rules) string {
	parts := []string{Length(c, r.Length)}
	for _, part := range []struct {
		applies bool
		key     string
	}{
		{r.Players == 4 && r.Scoring == rules.ByColour, "summary.pairs"},
		{r.Scoring == rules.ByPoints, "summary.points"},
		{r.Queen == rules.AnyTime, "summary.any-time"},
		{r.FoulEndsTurn, "summary.foul-ends-turn"},
		{r.QueenNeedsWin && r.Scoring == rules.ByColour, "summary.queen-needs-win"},
	} {
		if part.applies {
			parts = append(parts, c.T(part.key))
		}
	}
	return Dotted(parts...)
}

// Dotted joins short facts into one line.
func Dotted(parts ...string) string { return strings.Join(parts, " · ") }

// Scores writes the scores of all sides, in order.
func Scores(c *translations.Catalog, scores []int) string {
	numbers := make([]string, len(scores))
	for i, score := range scores {
		numbers[i] = c.Number(score)
	}
	return strings.Join(numbers, " – ")
}
