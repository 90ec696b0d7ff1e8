package p2p

import (
	"slices"
	"time"

	"carrom/match"
	"carrom/p2p/internal/wire"
)

const (
	// leaveWait is how long a guest who leaves waits for the host to record it.
	leaveWait = 2 * time.Second
	// watchWait is how long a watcher, who has no seat to keep, looks for a host that is lost.
	watchWait = 5 * time.Minute
)

// guest follows the host's record, and checks each line of it. It never writes
// a line of its own: that is why no two records of a game can disagree.
type guest struct {
	*core
	guestState
	network   network
	token     []byte
	check     string
	view      *wire.View // nil until it is admitted
	pending   *match.Game
	objection Fault
	givingUp  bool        // it has left, and waits for the host to record that
	stream    *hostStream // nil when there is none
	lost      time.Time   // from when the host counts as away, if it is not heard
	relayed   bool
	recalled  guestsNote // this device's own, as the host gave it back
	watchers  []Watcher
	clock     Clock
	clockOf   wire.Clock // as it came
}

func newGuest(s setup, state guestState, game *match.Game, token []byte, behind bool, now time.Time) *machine {
	g := &guest{core: &core{setup: s, game: game, now: now}, guestState: state, token: token, view: state.View.view(), lost: now}
	g.View, g.Behind = nil, g.Behind || behind || g.view == nil
	if game != nil && state.Wishes.Stroke != "" {
		g.pending, _ = game.Extend(state.Wishes.Stroke) // the host will judge it
	}
	return &machine{core: g.core, role: g}
}

func (g *guest) file() *file {
	if !g.seated() {
		return nil
	}
	state := g.guestState
	state.View = saveView(g.view)
	return &file{head{Version: fileVersion, Person: g.me, Internet: g.internet, Ended: g.ended, Guest: &state}, g.game}
}

func (g *guest) seated() bool   { return g.view != nil && g.view.You != wire.NoSeat }
func (g *guest) watching() bool { return g.view != nil && g.view.You == wire.NoSeat }
func (g *guest) heardNow() bool { return g.stream != nil && g.stream.answered && !g.stream.done }

func (g *guest) connected() bool { return g.heardNow() || g.now.Before(g.lost) }

func (g *guest) over() bool {
	return g.game != nil && (g.view.Abandoned || g.Wishes.End || g.game.Over() && g.dispute() == nil)
}

// lagging reports whether lines that the host has announced are still on their way.
func (g *guest) lagging() bool {
	if !g.heardNow() || !g.stream.viewed || g.objection != "" || g.Wishes.End {
		return false
	}
	// A watcher may hold lines that the host has lost, and is then sent the record again.
	return lines(g.game) < g.view.Lines || g.watching() && g.view.Closed && hashOf(g.game) != g.view.Hash
}

func (g *guest) progress() progress {
	parted := g.ended != "" || g.leaving != staying && !g.givingUp
	p := progress{catchingUp: !parted && g.lagging(), waiting: g.givingUp}
	p.concluded = g.over()
	p.finished = g.over() && g.view.Settled || g.ended != "" && (g.game == nil || g.over()) || g.watching()
	p.offline = parted && (g.stream == nil || g.leaving != staying && g.since(g.leftAt) > leaveWait+byeWait)
	return p
}

func (g *guest) route() route {
	r := route{host: g.HostID, admitted: g.view != nil}
	if r.admitted {
		r.addrs = g.view.Addrs
	}
	return r
}

func (g *guest) learn(n network) { g.network = n }

func (g *guest) act(a action) error {
	switch a.verb {
	case doMove:
		g.offer(a.game)
	case doResign:
		g.Wishes.Resign = true
	case doRetake:
		g.Wishes.Retake = g.dispute().Entry
	case doAbandon:
		g.Wishes.End = true
	case doRematch:
		g.Wishes.Rematch = true
	}
	return nil
}

func (g *guest) offer(next *match.Game) {
	g.pending, g.Wishes.Stroke = next, ""
	if next != nil {
		g.Wishes.Stroke = next.Line()
	}
}

func (g *guest) leave(cost Cost) {
	if g.leaving == forGood && (cost == CostsGame || cost == CostsSeat) {
		g.givingUp, g.Wishes.Resign = true, true
	}
}

func (g *guest) advance() {
	switch {
	case g.ended != "":
		g.givingUp = false
	case g.givingUp:
		g.givingUp = g.since(g.leftAt) < leaveWait
	case g.heardNow() && g.stream.viewed && g.view.Closed && !g.lagging():
		g.ended, g.stream.bye = ErrHostLeft, string(ErrClosed)
	case g.watching() && !g.connected() && g.since(g.lost) > watchWait:
		g.ended = ErrUnreachable
	}
}

// dispute returns the host's dispute, or this device's own before the host has taken it up.
// A watcher has none: it waits for the players, who check the same line.
func (g *guest) dispute() *wire.Dispute {
	if d := g.view.Dispute; g.objection == "" || g.watching() || d != nil && d.Entry <= lines(g.game) {
		return d
	}
	seat, _ := actor(g.game)
	return &wire.Dispute{Entry: lines(g.game), Seat: seat, By: g.view.You, Fault: string(g.objection)}
}

func (g *guest) describe() Snapshot {
	s := Snapshot{Phase: Finding, Me: wire.NoSeat, Code: g.Code.String(), Connected: g.connected()}
	if !s.Connected && !g.HostOut && g.since(g.lost) >= troubleAge {
		s.Trouble, s.Reply = g.network.trouble, g.network.reply
	}
	if g.view == nil {
		if g.check != "" && s.Connected {
			s.Phase, s.Check = Asking, g.check
		}
		return s
	}
	view := *g.view
	view.Dispute, view.Abandoned, view.Seats = g.dispute(), view.Abandoned || g.Wishes.End, slices.Clone(view.Seats)
	for n := range view.Seats {
		switch seat := &view.Seats[n]; {
		case seat.Host:
			seat.Away, seat.Out, seat.Relayed = !s.Connected, g.HostOut, g.relayed
		case n == view.You:
			seat.Rematch, seat.Retake = g.Wishes.Rematch || seat.Rematch, view.Dispute != nil && g.Wishes.Retake == view.Dispute.Entry
		}
	}
	if view.Dispute == nil && !g.over() {
		s.Pending = g.pending
	}
	s.HostOut, s.Watchers = g.HostOut, g.watchers
	s.show(&view, g.game)
	s.Can.Resign = s.Can.Resign && !g.Wishes.Resign
	if s.Phase == Playing && s.Pending == nil && g.clockOf.Hash == g.game.Hash() {
		s.Clock = g.clock
	}
	return s
}
