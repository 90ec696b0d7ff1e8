package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"
	"time"

	"carrom/p2p"
)

const listTime = 3 * time.Second

func runJoin(ctx context.Context, c console, args []string) error {
	flags := flag.NewFlagSet("join", flag.ContinueOnError)
	s := sitting{tableSettings: tableFlags(flags), report: tableReport{console: c}, linger: 30 * time.Second}
	list := flags.Bool("list", false, "only list the tables on the local network")
	wait := flags.Duration("wait", time.Minute, "give up if the table has never answered in so long; 0 waits for ever")
	operands, err := parseFlags(c, flags, "join CODE-OR-LINK --bot LEVEL [--data DIR] [--out FILE] [FLAGS]", args)
	switch {
	case err != nil:
		return err
	case *list:
		return listTables(ctx, c, s.options)
	case len(operands) == 0:
		return errors.New("give the table's code or link; join --list shows the tables nearby")
	}
	invitation, err := p2p.ParseInvitation(strings.Join(operands, " "))
	if err != nil {
		return err
	}
	if err := s.check(c); err != nil {
		return err
	}
	heard := time.Now()
	s.attend = func(now p2p.Snapshot) error {
		if now.Phase != p2p.Finding {
			heard = time.Now()
		} else if *wait > 0 && time.Since(heard) > *wait {
			return cmp.Or(now.Trouble, p2p.ErrUnreachable)
		}
		return nil
	}
	return withDataFolder(&s.options.Dir, func() error {
		if s.table, err = p2p.Join(s.options, invitation); err != nil {
			return err
		}
		return s.play(ctx)
	})
}

func listTables(ctx context.Context, c console, o p2p.Options) error {
	ctx, cancel := context.WithTimeout(ctx, listTime)
	defer cancel()
	browser := p2p.Browse(o)
	context.AfterFunc(ctx, browser.Close)
	listed := map[string]bool{}
	for range browser.Changed() {
		for _, t := range browser.Tables() {
			code := t.Invitation.Code()
			if listed[code] {
				continue
			}
			listed[code] = true
			if _, err := fmt.Fprintf(c.out, "table %s: %d of %d seats free (%s)\n", code, t.Free, t.Rules.Players, t.Host); err != nil {
				return err
			}
		}
	}
	if len(listed) == 0 {
		return errors.New("no table on this network has a free seat")
	}
	return nil
}
