package main

import (
	"errors"
	"flag"
	"fmt"
	"io"

	"carrom/rules"
)

// parseFlags reads flags that stand before, between or after the other
// arguments, and returns those. For --help it prints the synopsis and the
// flags, and returns flag.ErrHelp.
func parseFlags(c console, flags *flag.FlagSet, synopsis string, args []string) ([]string, error) {
	flags.SetOutput(io.Discard)
	var operands []string
	for {
		err := flags.Parse(args)
		if errors.Is(err, flag.ErrHelp) {
			_, _ = fmt.Fprintf(c.out, "Usage: carromctl %s\n\n", synopsis)
			flags.SetOutput(c.out)
			flags.PrintDefaults()
			return nil, err
		}
		if err != nil {
			return nil, fmt.Errorf("%w; see carromctl %s --help", err, flags.Name())
		}
		rest := flags.Args()
		if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" {
			return append(operands, rest...), nil
		}
		operands, args = append(operands, rest[0]), rest[1:]
	}
}

// rulesFlags adds a flag for each rule. The function it returns gives the
// rules once the flags are parsed, for so many players unless --players is set.
func rulesFlags(flags *flag.FlagSet) func(players int) (rules.Rules, error) {
	var r rules.Rules
	flags.IntVar(&r.Players, "players", 0, "the number of players: 2, 3 or 4")
	flags.StringVar((*string)(&r.Scoring), "scoring", "", "colour or points (default colour; three players score by points)")
	flags.StringVar((*string)(&r.Length), "length", string(rules.Match), "match (25 points or eight boards) or board")
	flags.StringVar((*string)(&r.Queen), "queen", string(rules.AfterCoin), "when she may be pocketed: after-coin or any-time")
	flags.BoolVar(&r.FoulEndsTurn, "foul-ends-turn", false, "a foul ends the turn")
	flags.BoolVar(&r.QueenNeedsWin, "queen-needs-win", false, "the queen's points need the board to be won")
	return func(players int) (rules.Rules, error) {
		flags.Visit(func(f *flag.Flag) {
			if f.Name == "players" {
				players = r.Players
			}
		})
		r.Players = players
		chosen := r.WithDefaults()
		chosen.Players = players
		return chosen, chosen.Check()
	}
}
