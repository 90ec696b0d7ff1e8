package main

import (
	"errors"
	"flag"
	"fmt"
	"strconv"
	"strings"

	"carrom/rules"
	"carrom/sim"
)

// rulesFlags adds a flag for each rule. The function it returns gives the
// rules once the flags are parsed, for so many players unless --players is set.
func rulesFlags(flags *flag.FlagSet) func(players int) (rules.Rules, error) {
	var r rules.Rules
	flags.TextVar(&r.Variant, "variant", rules.Household, "the `game`, one of "+rules.VariantNames())
	flags.IntVar(&r.Players, "players", 0, "the number of players: 2, 3 or 4")
	flags.StringVar((*string)(&r.Scoring), "scoring", "", "colour or points (default colour; three players and money score by points)")
	flags.StringVar((*string)(&r.Length), "length", "", "match (the game's points or eight boards) or board (default match; money and quick are one board)")
	flags.IntVar(&r.Boards, "boards", 0, "the most boards in a match (default 8)")
	flags.StringVar((*string)(&r.Queen), "queen", string(rules.AfterCoin), "when she may be pocketed: after-coin or any-time")
	flags.BoolVar(&r.FoulEndsTurn, "foul-ends-turn", false, "a foul ends the turn")
	flags.BoolVar(&r.QueenNeedsWin, "queen-needs-win", false, "the queen's points need the board to be won")
	flags.IntVar(&r.FirstBreak, "first-break", 0, "the `seat` that breaks the first board, from 0")
	flags.BoolVar(&r.ForwardOnly, "forward-only", false, "allow no stroke of 90 degrees or more from straight ahead")
	flags.Func("handicap", "the coins that sides 0 and 1 hold before each break, as in `2,0`", func(text string) error {
		return parseHandicap(text, &r.Handicap)
	})
	flags.IntVar(&r.Clock, "clock", 0, "`seconds` for a stroke, or 0 for no limit (default 0; 15 under the Laws)")
	flags.StringVar((*string)(&r.Surface), "surface", "", fmt.Sprintf("the board, one of %s (default %s)", sim.Surfaces(), sim.Classic))
	return func(players int) (rules.Rules, error) {
		asked := rules.Request{Rules: r, Players: &players}
		flags.Visit(func(f *flag.Flag) {
			switch f.Name {
			case "players":
				asked.Players = &r.Players
			case "clock":
				asked.Clock = &r.Clock
			case "queen-needs-win":
				asked.QueenNeedsWin = &r.QueenNeedsWin
			}
		})
		return asked.Resolve()
	}
}

func parseHandicap(text string, into *[2]int) (err error) {
	first, second, _ := strings.Cut(strings.Trim(text, "[] "), ",")
	for side, number := range []string{first, second} {
		if into[side], err = strconv.Atoi(strings.TrimSpace(number)); err != nil {
			return errors.New("give two whole numbers with a comma between them")
		}
	}
	return nil
}
