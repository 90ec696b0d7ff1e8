package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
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
	watch := flags.Bool("watch", false, "watch, and play only if the host hands a seat over")
	leave := flags.Bool("leave", false, "give up for good the seat that --data holds, once the host answers")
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
	if *watch {
		s.options.Watch = p2p.WatchOnly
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
		if *leave && !slices.ContainsFunc(p2p.Unfinished(s.options.Dir), func(t p2p.Saved) bool { return !t.Hosting && t.Code == invitation.Code() }) {
			return errors.New("--leave needs the --data folder that holds a seat at that table")
		}
		if s.table, err = p2p.Join(s.tableOptions(), invitation); err != nil {
			return err
		}
		if *leave {
			return s.quit(ctx, *wait)
		}
		return s.play(ctx)
	})
}

// quit keeps the seat if the host cannot be told.
func (s *sitting) quit(ctx context.Context, wait time.Duration) error {
	defer func() {
		s.table.Close()
		<-s.table.Done()
	}()
	if wait > 0 {
		var stop context.CancelFunc
		ctx, stop = context.WithTimeout(ctx, wait)
		defer stop()
	}
	for now := s.table.Snapshot(); (!now.Connected || now.Phase == p2p.Finding) && now.Phase != p2p.Ended; now = s.table.Snapshot() {
		select {
		case <-ctx.Done():
			return cmp.Or(now.Trouble, p2p.ErrUnreachable)
		case <-s.table.Changed():
		}
	}
	s.table.Leave()
	<-s.table.PutAway()
	if err := s.table.Snapshot().Unsaved; err != nil {
		return fmt.Errorf("%w: %w", p2p.ErrStorage, err)
	}
	return nil
}

func listTables(ctx context.Context, c console, o p2p.Options) error {
	ctx, cancel := context.WithTimeout(ctx, listTime)
	defer cancel()
	browser := p2p.Browse(o)
	context.AfterFunc(ctx, browser.Close)
	listed, free := map[string]bool{}, false
	for range browser.Changed() {
		for _, t := range browser.Tables() {
			code := t.Invitation.Code()
			if listed[code] {
				continue
			}
			listed[code] = true
			text := fmt.Sprintf("table %s: %d of %d seats free (%s)", code, t.Free, t.Rules.Players, t.Host.Name)
			free = free || t.Free > 0
			if t.Free == 0 {
				text = fmt.Sprintf("to watch %s (%s)", code, t.Host.Name)
			}
			if _, err := fmt.Fprintln(c.out, text); err != nil {
				return err
			}
		}
	}
	if trouble := browser.Trouble(); trouble != "" && !free {
		return trouble
	}
	if !free {
		return errors.New("no table on this network has a free seat; if one should, a firewall may be hiding it")
	}
	return nil
}
