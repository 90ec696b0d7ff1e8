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
		low, high := wilsonInterval(b.wins, a.games)
		rates := "-\t-\t-" // an opponent may finish before this bot's first turn
		if n := float64(b.strokes); n > 0 {
			rates = fmt.Sprintf("%.1f%%\t%.1f%%\t%.1f ms", 100*float64(b.scored)/n, 100*float64(b.fouls)/n, 1000*b.thinking.Seconds()/n)
		}
		_, _ = fmt.Fprintf(table, "%s\t%d of %d\t%.0f%% to %.0f%%\t%d\t%s\n", b.level, b.wins, a.games, 100*low, 100*high, b.strokes, rates)
	}
	return table.Flush()
}

// wilsonInterval bounds a true chance of winning with 95% confidence. Unlike
// the usual interval it holds for a few games, and for a clean sweep.
func wilsonInterval(wins, games int) (low, high float64) {
	const z = 1.96
	w, n := float64(wins), float64(games)
	middle := (w + z*z/2) / (n + z*z)
	half := z * math.Sqrt(w*(n-w)/n+z*z/4) / (n + z*z)
	return max(0, middle-half), min(1, middle+half)
}
