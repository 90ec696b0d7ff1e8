package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"time"

	"carrom/p2p"
	"carrom/rules"
)

// onlineWait is how long the invitation is held back for a relay to be found.
const onlineWait = 10 * time.Second

// hosting is what a host does besides playing.
type hosting struct {
	*sitting
	open     bool
	handOver bool
	bots     int
	standIn  time.Duration
	opened   time.Time
	printed  string
	present  [rules.MaxPlayers]time.Time // when each seat was last neither away nor idle
}

func runHost(ctx context.Context, c console, args []string) error {
	flags := flag.NewFlagSet("host", flag.ContinueOnError)
	h := hosting{sitting: &sitting{tableSettings: tableFlags(flags), report: tableReport{console: c}, linger: time.Minute}}
	chosen := rulesFlags(flags)
	flags.BoolVar(&h.open, "open", false, "also admit whoever comes by the code or the nearby list")
	flags.IntVar(&h.bots, "bots", 0, "fill so many of the last seats with bots of the same level")
	flags.DurationVar(&h.standIn, "stand-in", 0, "give a seat to a bot once its guest has been away or idle for so long (default never)")
	flags.BoolVar(&h.handOver, "hand-over", false, "give the seat of a guest who is away to a watcher of the same name")
	flags.BoolVar(&h.options.Toss, "toss", false, "toss for the first break")
	replies := flags.Bool("replies", false, "read guests' replies from standard input, one a line, and open the firewall to them")
	operands, err := parseFlags(c, flags, "host --bot LEVEL [--data DIR] [--out FILE] [FLAGS]", args)
	if err != nil {
		return err
	}
	r, err := chosen(2)
	switch {
	case err != nil:
		return err
	case len(operands) > 0:
		return fmt.Errorf("host takes only flags, not %q", operands[0])
	case h.bots < 0 || h.bots >= r.Players:
		return fmt.Errorf("--bots must be from 0 to %d with %d players", r.Players-1, r.Players)
	}
	if err := h.check(c); err != nil {
		return err
	}
	return withDataFolder(&h.options.Dir, func() error {
		if h.table, err = openTable(c, h.tableOptions(), r); err != nil {
			return err
		}
		h.attend, h.opened = h.keepTable, time.Now()
		if *replies {
			go h.takeReplies(c)
		}
		return h.play(ctx)
	})
}

func (h *hosting) takeReplies(c console) {
	for lines := bufio.NewScanner(c.in); lines.Scan(); {
		if err := h.table.Knock(lines.Text()); err != nil {
			_, _ = fmt.Fprintln(c.err, "that reply is of no use:", err)
		}
	}
}

// openTable resumes the table in the data folder, unless it is only a lobby with other rules.
func openTable(c console, o p2p.Options, r rules.Rules) (*p2p.Table, error) {
	for _, saved := range p2p.Unfinished(o.Dir) {
		switch {
		case saved.Problem != "":
			_, _ = fmt.Fprintf(c.err, "a table in %s is left as it is: %s\n", o.Dir, saved.Problem.Error())
		case !saved.Hosting:
		case saved.Game == nil && saved.Rules != r:
			if err := saved.Drop(nil); err != nil {
				return nil, err
			}
		default:
			_, _ = fmt.Fprintf(c.err, "resuming the unfinished table in %s, with its own rules\n", o.Dir)
			return p2p.Resume(o, saved)
		}
	}
	return p2p.Host(o, r)
}

// keepTable passes over errors from the table: each means that it has moved
// on, and another snapshot is on its way.
func (h *hosting) keepTable(now p2p.Snapshot) error {
	if err := h.invite(now); err != nil {
		return err
	}
	for _, request := range now.Requests {
		answer, verdict := h.table.Accept, "admitted"
		if !h.open {
			answer, verdict = h.table.Refuse, "refused, for want of the link or --open"
		}
		if answer(request.ID) == nil {
			_, _ = fmt.Fprintf(h.report.out, "request from %s, check number %s: %s\n", request.Person.Name, request.Check, verdict)
		}
	}
	for n, seat := range now.Seats {
		if seat.Can.SeatBot && seat.Presence == p2p.Free && n >= len(now.Seats)-h.bots {
			_ = h.table.SeatBot(n, h.level)
		}
		for _, w := range now.Watchers {
			if h.handOver && seat.Presence.Missing() && w.Person.Name == seat.Owner.Name {
				_ = h.table.GiveSeat(w.ID, n)
			}
		}
		if !seat.Can.GiveToBot || h.present[n].IsZero() {
			h.present[n] = time.Now()
		} else if h.standIn > 0 && time.Since(h.present[n]) > h.standIn {
			_ = h.table.GiveToBot(n, h.level)
		}
	}
	if now.Can.Start {
		_ = h.table.Start()
	}
	return nil
}

// invite prints the invitation once it is of use, and the link again if it changes in the lobby.
func (h *hosting) invite(now p2p.Snapshot) error {
	var text string
	ready := !h.options.Internet || h.options.Loopback != "" || now.Online || now.Trouble != "" || now.Phase != p2p.Lobby ||
		time.Since(h.opened) > onlineWait
	switch {
	case h.printed == "" && ready:
		text = fmt.Sprintf("code: %s\nlink: %s\n", now.Code, now.Link)
	case h.printed != "" && h.printed != now.Link && now.Phase == p2p.Lobby:
		text = fmt.Sprintf("link: %s\n", now.Link)
	default:
		return nil
	}
	h.printed = now.Link
	return writeAny(h.report.out, text)
}
