// Generate makes the bots' opening book. It gives the same file every time.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"carrom/ai"
	"carrom/coach"
	"carrom/rules"
	"carrom/sim"
)

func main() {
	out := flag.String("out", "ai/book.json", "the file to write")
	flag.Parse()
	data, err := ai.MakeBook(context.Background(), games(), coach.HumanHand())
	if err == nil {
		err = os.WriteFile(*out, data, 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

// games returns each game on each board, with each way of scoring that it has.
func games() []rules.Rules {
	var all []rules.Rules
	for _, surface := range sim.Surfaces() {
		for _, variant := range rules.Variants() {
			for _, scoring := range []rules.Scoring{rules.ByColour, rules.ByPoints} {
				all = append(all, rules.Rules{Variant: variant, Scoring: scoring, Surface: surface}.Fit())
			}
		}
	}
	return all
}
