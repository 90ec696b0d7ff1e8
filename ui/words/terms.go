package words

import (
	"slices"
	"strings"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/translations"
)

var peaks = [match.Rungs]string{
	"peak.1", "peak.2", "peak.3", "peak.4", "peak.5", "peak.6", "peak.7", "peak.8", "peak.9", "peak.10", "peak.11", "peak.12",
}

// Level names a bot's strength, or the peak that is a rung of the climb.
func Level(c *translations.Catalog, l match.Level) string {
	if n, ok := l.Rung(); ok {
		return c.T(peaks[n-1])
	}
	return c.T(map[match.Level]string{
		match.Easy: "level.easy", match.Medium: "level.medium", match.Hard: "level.hard", match.Expert: "level.expert",
	}[l])
}

// Edge names a side of the board.
func Edge(c *translations.Catalog, e sim.Edge) string {
	return c.T([]string{"edge.south", "edge.east", "edge.north", "edge.west"}[e])
}

// Game names a game.
func Game(c *translations.Catalog, v rules.Variant) string { return c.T("game." + v.String()) }

// GameAbout says in a line what a game is.
func GameAbout(c *translations.Catalog, v rules.Variant) string {
	return c.T("game." + v.String() + "-about")
}

// Surface names a board.
func Surface(c *translations.Catalog, s sim.Surface) string {
	return c.T("surface." + string(s.Named()))
}

// SurfaceAbout says in a line how a board plays.
func SurfaceAbout(c *translations.Catalog, s sim.Surface) string {
	return c.T("surface." + string(s.Named()) + "-about")
}

// Clock names a limit of so many seconds for a stroke, or none.
func Clock(c *translations.Catalog, seconds int) string {
	if seconds == 0 {
		return c.T("summary.no-clock")
	}
	return c.T("summary.clock", "N", c.Number(seconds))
}

// LengthOf names the length of a game.
func LengthOf(c *translations.Catalog, v rules.Variant, l rules.Length) string {
	return Boards(c, rules.Rules{Variant: v, Length: l})
}

// Boards says how long a game by some rules goes on.
func Boards(c *translations.Catalog, r rules.Rules) string {
	if r.Length == rules.OneBoard {
		return c.T("length.board")
	}
	return c.T("length.match", "N", c.Number(r.Target()), "Boards", c.Number(r.MostBoards()))
}

// Rules sums up a game's rules in a line, naming only the unusual ones.
func Rules(c *translations.Catalog, r rules.Rules) string {
	usual := r.Variant.Defaults(r.Players)
	var parts []string
	for _, part := range []struct {
		applies bool
		text    string
	}{
		{r.Variant != rules.Household, Game(c, r.Variant)},
		{r.Applies(rules.SetLength), Boards(c, r)},
		{r.Pairs(), c.T("summary.pairs")},
		{!r.HasColours() && !r.WhitesWorthMore(), c.T("summary.points")},
		{r.Queen == rules.AnyTime, c.T("summary.any-time")},
		{r.FoulEndsTurn, c.T("summary.foul-ends-turn")},
		{r.QueenNeedsWin && r.Applies(rules.SetQueenNeedsWin), c.T("summary.queen-needs-win")},
		{r.ForwardOnly, c.T("summary.forward-only")},
		{r.Handicap != usual.Handicap, c.T("summary.handicap", "Coins", Scores(c, r.Handicap[:]))},
		{r.Clock != usual.Clock, Clock(c, r.Clock)},
		{r.Surface.Named() != sim.Classic, c.T("summary.surface", "Name", Surface(c, r.Surface))},
	} {
		if part.applies {
			parts = append(parts, part.text)
		}
	}
	return Dotted(parts...)
}

// Dotted joins short facts into one line, and leaves out those that are empty.
func Dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), " · ")
}

// Scores writes the scores of all sides, in order.
func Scores(c *translations.Catalog, scores []int) string {
	numbers := make([]string, len(scores))
	for i, score := range scores {
		numbers[i] = c.Number(score)
	}
	return strings.Join(numbers, " – ")
}
