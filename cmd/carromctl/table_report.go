package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"carrom/match"
	"carrom/p2p"
)

// tableReport prints what changes at a table: events to the output, and
// whatever is amiss to standard error.
type tableReport struct {
	console
	last p2p.Snapshot
}

func (r *tableReport) tell(now p2p.Snapshot) error {
	last := r.last
	r.last = now
	var events, warnings strings.Builder
	if now.Check != "" && now.Check != last.Check {
		fmt.Fprintf(&events, "waiting for the host's consent; check number %s\n", now.Check)
	}
	for n, seat := range now.Seats {
		if n >= len(last.Seats) && seat.Presence != p2p.Free || n < len(last.Seats) && describeSeat(seat) != describeSeat(last.Seats[n]) {
			fmt.Fprintf(&events, "seat %d: %s\n", n, describeSeat(seat))
		}
	}
	if now.Said != last.Said {
		fmt.Fprintf(&events, "seat %d says %s\n", now.Said.Seat, now.Said.Phrase)
	}
	if now.Remark != last.Remark {
		fmt.Fprintf(&events, "a watcher (%s) says %s\n", now.Remark.Name, now.Remark.Phrase)
	}
	if describeWatchers(now.Watchers) != describeWatchers(last.Watchers) {
		fmt.Fprintf(&events, "watching: %s\n", describeWatchers(now.Watchers))
	}
	if text := describeReach(now.Reach); text != "" && now.Reach != last.Reach {
		fmt.Fprintf(&events, "reach: %s\n", text)
	}
	if now.Reply != "" && now.Reply != last.Reply {
		fmt.Fprintf(&events, "reply: %s\n", now.Reply)
	}
	tellEntries(&events, last.Game, now.Game)
	if d := now.Dispute; d != nil && (last.Dispute == nil || *d != *last.Dispute) {
		fmt.Fprintf(&warnings, "seat %d refused a stroke of seat %d: %s\n", d.By, d.Seat, d.Fault)
	}
	if now.Trouble != "" && now.Trouble != last.Trouble {
		fmt.Fprintf(&warnings, "still trying: %s\n", now.Trouble.Error())
	}
	if now.Recovering && !last.Recovering {
		warnings.WriteString("the host could not save, and waits for every player to bring what they hold\n")
	}
	if now.Unsaved != nil && last.Unsaved == nil {
		warnings.WriteString("the table cannot be saved; play goes on\n")
	}
	return errors.Join(writeAny(r.out, events.String()), writeAny(r.err, warnings.String()))
}

func writeAny(w io.Writer, text string) error {
	if text == "" {
		return nil
	}
	_, err := io.WriteString(w, text)
	return err
}

func describeSeat(s p2p.Seat) string {
	switch {
	case s.Owner.IsBot():
		return string(s.Owner.Level) + " bot"
	case s.Presence == p2p.Out && !s.StandIn:
		return fmt.Sprintf("away (%s); has left for now", s.Owner.Name)
	case s.StandIn:
		return fmt.Sprintf("%s (%s); a bot stands in", s.Presence, s.Owner.Name)
	case s.Presence == p2p.Free:
		return string(s.Presence)
	}
	return fmt.Sprintf("%s (%s)", s.Presence, s.Owner.Name)
}

func describeWatchers(watchers []p2p.Watcher) string {
	names := make([]string, len(watchers))
	for n, w := range watchers {
		names[n] = w.Person.Name
	}
	if len(names) == 0 {
		return "nobody"
	}
	return fmt.Sprintf("%d (%s)", len(names), strings.Join(names, ", "))
}

func describeReach(r p2p.Reach) string {
	return map[p2p.Reach]string{
		p2p.ReachAnywhere: "anywhere",
		p2p.ReachDirect:   "by the link, unless a firewall is in the way",
		p2p.ReachIPv6:     "by the link, for friends with IPv6; if one gets a reply to send, it needs --replies",
		p2p.ReachNobody:   "this network only; try a hotspot, a mesh VPN, a friend as host, or --relay",
	}[r]
}

// tellEntries lists the entries of a game that come after its last in common with another.
func tellEntries(w *strings.Builder, known, game *match.Game) {
	if game == nil || game == known {
		return
	}
	var told []*match.Game
	if known != nil {
		told = known.History()
	}
	for n, at := range game.History() {
		if n < len(told) && told[n].Hash() == at.Hash() {
			continue
		}
		switch e := at.Last(); e.Kind {
		case match.Stroke:
			fmt.Fprintf(w, "stroke %d seat %d: %s\n", at.Strokes(), e.Seat, strings.Join(e.Move.Ruling.Reasons.Names(), ", "))
		case match.Timeout:
			fmt.Fprintf(w, "seat %d runs out of time\n", e.Seat)
		case match.Place:
			fmt.Fprintf(w, "seat %d places the coins that returned\n", e.Seat)
		case match.Resign:
			fmt.Fprintf(w, "seat %d resigns\n", e.Seat)
		}
	}
}

func (r *tableReport) result(game *match.Game) error {
	p := game.Position()
	_, err := fmt.Fprintf(r.out, "game over: scores %v, winners %v\n", p.Scores[:p.Rules.Sides()], p.WinningSides())
	return err
}
