package p2p

import (
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/wire"
)

// guestState is what a guest must remember through a restart, beside the record.
type guestState struct {
	Code    invite.Code `json:"code"`
	HostID  peer.ID     `json:"host,omitempty"`
	View    *wire.View  `json:"view"`              // nil until seated
	Trusted int         `json:"trusted,omitempty"` // lines made before this device kept track of its own strokes
	Wishes  wishes      `json:"wishes"`
	Seal    *wire.Seal  `json:"seal,omitempty"` // the host's, on the record
}

// wishes hold for one round of one game.
type wishes struct {
	Stroke  string `json:"stroke,omitempty"`
	Retake  int    `json:"retake,omitempty"`
	End     bool   `json:"end,omitempty"`
	Resign  bool   `json:"resign,omitempty"`
	Rematch bool   `json:"rematch,omitempty"`
}

func (s *guestState) fits(game *match.Game) bool {
	return s.Code.Valid() && s.HostID != "" && s.View != nil && s.View.Valid() && s.View.You != wire.NoSeat &&
		(game == nil || game.Header().Rules == s.View.Rules && idOf(game) == s.View.Game)
}

// guest follows the host's record, and checks each line of it.
type guest struct {
	*Table
	guestState
	whereabouts
	token     []byte
	check     string
	pending   *match.Game
	objection Fault
	leaving   bool
	stream    *hostStream // nil when there is no stream
	lost      time.Time   // from when the host counts as away, if it is not heard
	relayed   bool
	recalled  guestsNote // this device's own, as the host gave it back
	watchers  []Watcher
	clock     Clock
	clockOf   wire.Clock // as it came
}

// Join sets out for a table. With a link the guest is seated on arrival, and
// otherwise waits for consent. It keeps trying until it is closed or refused:
// see Snapshot.Trouble and Snapshot.Ended. If the data folder has a seat saved
// at that table, Join resumes it. It fails with ErrBadPeer, ErrStorage or ErrNoSocket.
func Join(o Options, i Invitation) (*Table, error) {
	if !i.to.Code.Valid() {
		return nil, ErrNoInvitation
	}
	for _, s := range Unfinished(o.Dir) {
		if !s.Hosting && s.Code == i.Code() {
			return resume(o, s, i.to)
		}
	}
	at, err := freeFolder(o.Dir)
	if err != nil {
		return nil, err
	}
	return openGuest(o, at, guestState{Code: i.to.Code, HostID: i.to.Host}, nil, i.to)
}

func openGuest(o Options, at *folder, state guestState, game *match.Game, i invite.Invitation) (*Table, error) {
	t, id, err := newTable(o, at, game, false, slices.Concat(addrsOf(state.View), i.Addrs), state.View == nil)
	if err != nil {
		return nil, err
	}
	if port := t.node.Port(); port != 0 && port != id.Port {
		id.Port = port
		_ = at.saveIdentity(id) // so that a firewall held open to this port still is after a restart
	}
	g := &guest{Table: t, guestState: state, token: i.Token, lost: time.Now()}
	g.given, g.far, g.again = i.Addrs, i.Internet, make(chan struct{}, 1)
	g.stale = !i.Written.IsZero() && time.Since(i.Written) > staleAge
	if game != nil && state.Wishes.Stroke != "" {
		g.pending, _ = game.Extend(state.Wishes.Stroke) // the host will judge it
	}
	t.run(g, g.stayConnected)
	return t, nil
}

func (g *guest) state() *saved {
	if g.View == nil || g.watching() {
		return nil
	}
	ended := g.ended
	if ended == ErrClosed {
		ended = ""
	}
	finished := g.over() && g.View.Settled || ended != "" && (g.game == nil || g.over())
	// Who is away or idle is of no use after a restart, and not worth a write.
	view := *g.View
	view.Seats = slices.Clone(view.Seats)
	for n := range view.Seats {
		view.Seats[n].Away, view.Seats[n].Idle, view.Seats[n].Relayed = false, false, false
	}
	state := g.guestState
	state.View = &view
	return &saved{Guest: &state, Finished: finished, Ended: ended}
}

func (g *guest) over() bool {
	return g.game != nil && (g.View.Abandoned || g.Wishes.End || g.game.Over() && g.dispute() == nil)
}

func (g *guest) watching() bool { return g.View != nil && g.View.You == wire.NoSeat }

func (g *guest) advance() {}

func (g *guest) heardNow() bool { return g.stream != nil && g.stream.answered }

// catchingUp reports whether lines that the host has announced are still on their way.
func (g *guest) catchingUp() bool {
	return g.ended == "" && g.heardNow() && g.View != nil && g.objection == "" && lines(g.game) < g.View.Lines
}

// dispute returns the host's dispute, or this device's own before the host has taken it up.
// A watcher has none: it waits for the players, who check the same line.
func (g *guest) dispute() *wire.Dispute {
	if d := g.View.Dispute; g.objection == "" || g.watching() || d != nil && d.Entry <= lines(g.game) {
		return d
	}
	seat, _ := actor(g.game)
	return &wire.Dispute{Entry: lines(g.game), Seat: seat, By: g.View.You, Fault: string(g.objection)}
}

func (g *guest) describe(s *Snapshot) {
	s.Code, s.Connected = g.Code.String(), g.heardNow() || time.Now().Before(g.lost)
	if !s.Connected {
		s.Trouble = g.trouble
	}
	if s.Trouble == ErrNeedsReply {
		s.Reply = g.reply
	}
	if g.View == nil {
		if s.Phase = Finding; g.check != "" && s.Connected {
			s.Phase, s.Check = Asking, g.check
		}
		return
	}
	view := *g.View
	view.Dispute, view.Abandoned, view.Seats = g.dispute(), view.Abandoned || g.Wishes.End, slices.Clone(view.Seats)
	for n := range view.Seats {
		if seat := &view.Seats[n]; seat.Host {
			seat.Away, seat.Relayed = !s.Connected, g.relayed
		} else if n == view.You {
			seat.Rematch, seat.Retake = g.Wishes.Rematch || seat.Rematch, view.Dispute != nil && g.Wishes.Retake == view.Dispute.Entry
		}
	}
	if view.Dispute == nil && !g.over() {
		s.Pending = g.pending
	}
	s.show(&view, g.game)
	if s.Watchers = g.watchers; s.Phase == Playing && s.Pending == nil && g.clockOf.Hash == g.game.Hash() {
		s.Clock = g.clock
	}
}

func (g *guest) wake() {
	switch {
	case g.stream == nil:
	case g.ended != "" && !g.leaving:
		g.stream.hangUp()
	default:
		signal(g.stream.wake)
	}
}

func (g *guest) shoot(next *match.Game) {
	if g.pending, g.Wishes.Stroke = next, ""; next != nil {
		g.Wishes.Stroke = next.Line()
	}
}

func (g *guest) resign() error {
	g.Wishes.Resign = true
	return nil
}

func (g *guest) resignsAtHost() bool {
	now := g.now
	return now.Phase == Playing && now.Rules.Players == 2 && !now.Watching && !now.Seats[now.Me].StandIn &&
		(now.Connected || g.stream != nil)
}

func (g *guest) retake()    { g.Wishes.Retake = g.dispute().Entry }
func (g *guest) abandon()   { g.Wishes.End = true }
func (g *guest) rematch()   { g.Wishes.Rematch = true }
func (g *guest) leave()     { g.leaving = true }
func (g *guest) reconnect() { signal(g.again) }

// end stops the table's work, and keeps what it holds until it is closed.
func (g *guest) end(why Problem) {
	if g.ended == "" {
		g.ended = why
		g.cancel()
	}
}
