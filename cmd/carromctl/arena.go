package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/schollz/progressbar/v3"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
)

const arenaSynopsis = `arena [--games N] [--seed N] [--out DIR] [RULES] LEVEL LEVEL…

Plays bots against each other: easy, medium, hard, expert or rung-1 to rung-12,
one level a seat.
With --players 4, two levels play in pairs. The bots move on one seat each game,
so that they break in turn.`

// arena is a series of games between the same bots.
type arena struct {
	rules rules.Rules
	seed  uint64
	out   string
	bots  []contender
	games int // played so far
}

func runArena(ctx context.Context, c console, args []string) error {
	var a arena
	flags := flag.NewFlagSet("arena", flag.ContinueOnError)
	games := flags.Int("games", 10, "how many games to play")
	flags.Uint64Var(&a.seed, "seed", 1, "the same seed gives the same strokes")
	flags.StringVar(&a.out, "out", "", "write each game's record into this folder")
	chosenRules := rulesFlags(flags)
	levels, err := parseFlags(c, flags, arenaSynopsis, args)
	if err != nil {
		return err
	}
	if *games < 1 {
		return fmt.Errorf("--games must be at least 1, not %d", *games)
	}
	if err := a.seat(levels, chosenRules); err != nil {
		return err
	}
	if a.out != "" {
		if err := os.MkdirAll(a.out, 0o755); err != nil {
			return fmt.Errorf("cannot make the folder for records: %w", err)
		}
	}

	bar := progressbar.NewOptions(*games, progressbar.OptionSetWriter(c.err), progressbar.OptionSetDescription("games"),
		progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true), progressbar.OptionThrottle(200*time.Millisecond))
	for a.games < *games && err == nil {
		if err = a.playGame(ctx); err == nil {
			_ = bar.Add(1)
		}
	}
	_, _ = fmt.Fprintln(c.err)
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("stopped after %d of %d games", a.games, *games)
	}
	if a.games == 0 {
		return err
	}
	return cmp.Or(err, a.report(c.out))
}

func (a *arena) seat(levels []string, chosenRules func(players int) (rules.Rules, error)) (err error) {
	if len(levels) < 2 || len(levels) > rules.MaxPlayers {
		return errors.New("name two, three or four levels; see carromctl arena --help")
	}
	if a.rules, err = chosenRules(len(levels)); err != nil {
		return err
	}
	if a.rules.Players%len(levels) != 0 {
		return fmt.Errorf("%d levels cannot fill %d seats", len(levels), a.rules.Players)
	}
	a.bots = make([]contender, len(levels))
	for i, name := range levels {
		if a.bots[i].level, err = match.ParseLevel(name); err != nil {
			return err
		}
	}
	return nil
}

// playGame plays the next game. One that is cut short counts for nothing.
func (a *arena) playGame(ctx context.Context) error {
	bots := slices.Clone(a.bots)
	botAt := func(seat int) *contender { return &bots[(seat+a.games)%len(bots)] }
	players := make([]match.Player, a.rules.Players)
	for seat := range players {
		players[seat].Level = botAt(seat).level
	}
	seeds := rand.NewPCG(a.seed, uint64(a.games))
	g, err := match.New(match.NewHeader(a.rules, players))
	for seed := seeds.Uint64(); err == nil && !g.Over(); {
		g, err = botAt(g.Position().Actor()).move(ctx, g, seed)
		if err == nil && g.Last().Kind == match.Stroke {
			seed = seeds.Uint64()
		}
	}
	if err != nil {
		return err
	}
	for seat := range players {
		if g.Position().Winners[a.rules.Side(seat)] {
			// A bot with two seats still wins the game once.
			botAt(seat).wins = a.bots[(seat+a.games)%len(bots)].wins + 1
		}
	}
	a.bots = bots
	a.games++
	if a.out == "" {
		return nil
	}
	return os.WriteFile(filepath.Join(a.out, fmt.Sprintf("%04d-%s.carrom", a.games, g.Header().ID)), g.Bytes(), 0o644)
}

func (b *contender) move(ctx context.Context, g *match.Game, seed uint64) (*match.Game, error) {
	start := time.Now()
	action, err := ai.Step(ctx, g.Position(), b.level, seed)
	if err != nil {
		return nil, err
	}
	spent := time.Since(start)
	if g, err = action.Apply(g); err != nil || action.Placing != nil {
		return g, err
	}
	b.thinking += spent
	b.strokes++
	switch m := g.Last().Move; {
	case m.Scored():
		b.scored++
	case m.Outcome.StrikerPocketed:
		b.fouls++
	}
	return g, nil
}
