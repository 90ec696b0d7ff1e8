package main

import (
	"fmt"
	"io"
	"math"
	"text/tabwriter"
	"time"

	"carrom/match"
)

// contender is a bot in the arena, and how it has done.
type contender struct {
	level                        match.Level
	wins, strokes, scored, fouls int
	thinking                     time.Duration
}

func (a *arena) report(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "bot\twins\t95% interval\tstrokes\tpocketing\tfouls\tthinking a stroke")
	for _, b := range a.bots {
		low, high := wilsonInterval(float64(b.wins), a.games)
		rates := "-\t-\t-" // an opponent may finish before this bot's first turn
		if n := float64(b.strokes); n > 0 {
			rates = fmt.Sprintf("%.1f%%\t%.1f%%\t%.1f ms", 100*float64(b.scored)/n, 100*float64(b.fouls)/n, 1000*b.thinking.Seconds()/n)
		}
		_, _ = fmt.Fprintf(table, "%s\t%d of %d\t%.0f%% to %.0f%%\t%d\t%s\n", b.level, b.wins, a.games, 100*low, 100*high, b.strokes, rates)
	}
	if len(a.bots) == 2 {
		_, _ = fmt.Fprintf(table, "\n%s\n", a.lead())
	}
	return table.Flush()
}

// lead gives the rating of the first of two bots against the second's, as ai.Rating counts it.
func (a *arena) lead() string {
	// A shared win counts for both bots, and so is half a win.
	wins := float64(a.games+a.bots[0].wins-a.bots[1].wins) / 2
	low, high := wilsonInterval(wins, a.games)
	return fmt.Sprintf("rating of %s against %s: %s (%s to %s)", a.bots[0].level, a.bots[1].level, elo(wins/float64(a.games)), elo(low), elo(high))
}

// elo returns the lead in rating that wins a share of games. A clean sweep sets no limit to it.
func elo(share float64) string {
	share = math.Round(share*1e9) / 1e9
	if share == 0 || share == 1 {
		return "unbounded"
	}
	return fmt.Sprintf("%+.0f", 400*math.Log10(share/(1-share)))
}

// wilsonInterval bounds a true chance of winning with 95% confidence. Unlike
// the usual interval it holds for a few games, and for a clean sweep.
func wilsonInterval(wins float64, games int) (low, high float64) {
	const z = 1.96
	w, n := wins, float64(games)
	middle := (w + z*z/2) / (n + z*z)
	half := z * math.Sqrt(w*(n-w)/n+z*z/4) / (n + z*z)
	return max(0, middle-half), min(1, middle+half)
}
