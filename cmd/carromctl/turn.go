package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"carrom/ai"
	"carrom/match"
	"carrom/player"
	"carrom/player/people"
	"carrom/post"
	"carrom/rules"
	"carrom/store"
	"carrom/translations"
	"carrom/ui/words"
)

const turnSynopsis = `turn --data DIR [--bot LEVEL] [--out FILE] [--new [RULES]]

Plays a turn of a game by message with a bot, for the person of a data folder. With --new it
breaks and prints the first message. Otherwise it reads a message on standard input, plays, and
prints the reply if there is one to make. A repeat changes nothing, and prints the last reply again.`

type turnFlags struct {
	dir, out, name, bot string
	begin, whole, trust bool
	seed                uint64
	rules               func(players int) (rules.Rules, error)
	given               map[string]bool
}

func parseTurn(c console, args []string) (*turnFlags, error) {
	f, flags := &turnFlags{given: map[string]bool{}}, flag.NewFlagSet("turn", flag.ContinueOnError)
	f.rules = rulesFlags(flags)
	isRule := map[string]bool{}
	flags.VisitAll(func(rule *flag.Flag) { isRule[rule.Name] = true })
	flags.StringVar(&f.dir, "data", "", "the data `folder`, which is made if need be")
	flags.StringVar(&f.out, "out", "", "write the record so far to this `file`")
	flags.StringVar(&f.bot, "bot", string(match.Medium), "the `level` that plays")
	flags.StringVar(&f.name, "name", "", "what the folder's person is called from now on")
	flags.Uint64Var(&f.seed, "seed", rand.Uint64(), "the `number` that the bot's luck follows from (default random)")
	flags.Lookup("seed").DefValue = "0"
	flags.BoolVar(&f.begin, "new", false, "begin a game, of one board unless --length says otherwise")
	flags.BoolVar(&f.whole, "whole", false, "reply with the whole game, for a friend who has lost it")
	flags.BoolVar(&f.trust, "trust", false, "take a whole game even if it has moves of this side's that the folder lacks")
	operands, err := parseFlags(c, flags, turnSynopsis, args)
	if err == nil && len(operands) > 0 {
		err = fmt.Errorf("%q is not a flag; see carromctl turn --help", operands[0])
	}
	flags.Visit(func(given *flag.Flag) {
		f.given[given.Name] = true
		if err == nil && isRule[given.Name] && !f.begin {
			err = fmt.Errorf("--%s goes with --new", given.Name)
		}
	})
	return f, err
}

func runTurn(ctx context.Context, c console, args []string) error {
	f, err := parseTurn(c, args)
	if err != nil {
		return err
	}
	level, err := match.ParseLevel(f.bot)
	if err != nil {
		return err
	}
	l, err := openLibrary(f.dir)
	if err != nil {
		return err
	}
	defer tellDamage(c, l)
	if f.given["name"] {
		if err := l.ChangePeople(func(r *people.Roster) error { return r.Rename(r.Me().ID, f.name) }); err != nil {
			return err
		}
	}
	x, err := f.letter(c, l)
	for err == nil && x.Yours() {
		x, err = botsMove(ctx, l, x, level, f.seed)
	}
	if err == nil && f.out != "" {
		err = store.WriteFile(f.out, x.Full.Bytes())
	}
	if err != nil || !x.Due() && !f.whole {
		return err
	}
	return send(c, l, x, f.whole)
}

func (f *turnFlags) letter(c console, l *player.Library) (*player.Letter, error) {
	if f.begin {
		r, err := f.rules(2)
		if err != nil {
			return nil, err
		}
		if !f.given["length"] && r.Applies(rules.SetLength) {
			r.Length = rules.OneBoard
		}
		if !f.given["clock"] {
			r.Clock = 0
		}
		return l.BeginLetter(r)
	}
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(c.in, unicode.BOMOverride(transform.Nop)), post.MaxText+1))
	if err != nil {
		return nil, err
	}
	x, _, err := l.Deliver(string(text), f.trust)
	if errors.Is(err, player.ErrUnproven) {
		err = fmt.Errorf("%w; give --trust to take it", err)
	}
	return x, err
}

func botsMove(ctx context.Context, l *player.Library, x *player.Letter, level match.Level, seed uint64) (*player.Letter, error) {
	action, err := ai.Step(ctx, x.Full.Position(), level, seed+uint64(x.Entries))
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	next, err := action.Apply(x.Full)
	if err != nil {
		return nil, err
	}
	return l.Move(x, next)
}

func send(c console, l *player.Library, x *player.Letter, whole bool) error {
	languages, err := translations.Load()
	if err != nil {
		return err
	}
	chosen, _ := l.Settings() // which can be used whatever the error
	if x, err = l.MarkSent(x); err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.out, words.Letter(languages.For(chosen.Language), x.Full, x.Seat, x.Word(whole), whole || x.Opening()))
	return err
}
