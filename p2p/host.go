package p2p

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/wire"
)

// returnWait is how long a host who has left waits to show the end to someone
// who lost their stream, or has not been back since a restart.
const returnWait = 8 * time.Second

// host orders the record, and is the only peer that guests talk to.
type host struct {
	*core
	hostState
	network  network
	visitors []*visitor // those who sit, watch or wait, in the order they came
	streams  []*guestStream
	refused  map[peer.ID]time.Time
	knocks   map[string]time.Time // the addresses of guests who are expected, and until when
	recovery *recovery            // the latest, which a new stream goes on from
	own      wire.Status          // the host's own wishes
	moved    time.Time            // when the table last moved on
	clock    hostClock
	view     *wire.View // for a watcher; replaced when it changes
	remarker peer.ID    // the watcher who spoke last
	outdated bool       // a guest has come with a later release
}

// newHost starts a host. If its file is behind, it writes no line until it has heard every guest.
func newHost(s setup, state hostState, game *match.Game, behind bool, now time.Time) *machine {
	h := &host{
		core: &core{setup: s, game: game, now: now}, hostState: state.clone(), moved: now,
		refused: map[peer.ID]time.Time{}, knocks: map[string]time.Time{},
	}
	if behind {
		h.Unheard = h.guests()
	}
	h.expectGuests()
	return &machine{core: h.core, role: h}
}

func (s *hostState) clone() hostState {
	c := *s
	c.Chairs, c.Watchers, c.Removed, c.Unheard = slices.Clone(s.Chairs), slices.Clone(s.Watchers), slices.Clone(s.Removed), slices.Clone(s.Unheard)
	return c
}

func (h *host) file() *file {
	return &file{head{Version: fileVersion, Person: h.me, Internet: h.internet, Host: new(h.clone())}, h.game}
}

func (h *host) learn(n network) { h.network = n }

func (h *host) act(a action) error {
	switch a.verb {
	case doMove:
		h.write(a.game)
	case doSay:
		h.remarker = ""
	case doResign:
		h.resign(h.seat())
	case doRetake:
		h.own.Retake = h.Dispute.Entry
	case doAbandon:
		h.Abandoned = true
	case doRematch:
		h.own.Rematch = true
	default:
		return h.arrange(a)
	}
	return nil
}

func (h *host) leave(cost Cost) {
	if h.leaving == forGood && (cost == CostsGame || cost == CostsSeat) {
		h.giveUp(h.seat())
	}
}

func (h *host) advance() {
	h.dropMute()
	if h.leaving == staying {
		h.countHeard()
		h.retakeIfAgreed()
		h.rematchIfAgreed()
		h.reviewRequests()
		h.keepTime()
	}
	maps.DeleteFunc(h.knocks, func(_ string, until time.Time) bool { return h.now.After(until) })
	if view := h.makeView(); !reflect.DeepEqual(view, h.view) {
		h.view = view
	}
}

func (h *host) progress() progress {
	// A player who is there may yet refuse the last line.
	undecided := func(c chair) bool { return !h.confirms(c) && !h.away(h.visitor(c.Guest)) }
	p := progress{concluded: h.over() && (h.leaving != staying || !slices.ContainsFunc(h.Chairs, undecided)), finished: h.settled()}
	if h.leaving == staying {
		return p
	}
	awaited := func(v *visitor) bool { return v.admitted() && !h.isOut(v) && h.since(v.lost) < returnWait }
	if h.leaving == forGood && h.over() {
		p.offline = len(h.streams) == 0 && !slices.ContainsFunc(h.visitors, awaited) || h.since(h.leftAt) > returnWait+byeWait
	} else {
		p.offline = len(h.streams) == 0 || h.since(h.leftAt) > byeWait
	}
	return p
}

func (h *host) route() route {
	r := route{addrs: slices.Sorted(maps.Keys(h.knocks))}
	if h.leaving == staying {
		r.free, r.watch = h.free(), h.roomToWatch()
	}
	return r
}

func (h *host) describe() Snapshot {
	n := &h.network
	s := Snapshot{
		Hosting: true, Connected: true, Code: h.Code.String(), Link: n.link, Online: n.online, Reach: n.reach, Trouble: n.trouble,
		Clock: h.clock.shown,
	}
	if h.outdated {
		s.Trouble = ErrUpdate
	}
	view := *h.view
	view.You = h.seat()
	s.show(&view, h.game)
	for _, v := range h.waiting() {
		s.Requests = append(s.Requests, h.request(v))
	}
	for _, w := range h.audience() {
		s.Watchers = append(s.Watchers, Watcher{ID: w.ID.String(), Person: h.visitor(w.ID).person, Next: w.Next, Seats: s.seatsToGive()})
	}
	return s
}

func (h *host) makeView() *wire.View {
	v := &wire.View{
		Host: wire.Person(h.me), Proof: h.proof, Rules: h.Rules, Seats: make([]wire.Seat, len(h.Chairs)), You: wire.NoSeat,
		Game: idOf(h.game), Games: h.Games, Rewinds: h.Rewinds, Dispute: (*wire.Dispute)(h.Dispute), Abandoned: h.Abandoned,
		Settled: h.settled(), Tossed: h.Tossed, Booked: h.Booked, Recovering: len(h.Unheard) > 0, Closed: h.leaving == forGood, Addrs: h.network.addrs,
	}
	if h.game != nil {
		v.Rules = h.game.Position().Rules
	}
	late := min(h.since(h.moved), h.since(h.talk.aimed)) > cmp.Or(h.idleAfter, time.Minute)
	for n, c := range h.Chairs {
		v.Seats[n] = wire.Seat{
			Owner: c.Owner, Person: wire.Person(c.Person), Taken: c.taken(), Host: c.Host, StandIn: c.StandIn != "", Out: c.Out, Retake: h.agrees(c),
			Rematch: h.over() && (h.statusOf(c).Rematch || h.promised(n)), Idle: (late || h.clock.missed[n] >= idleTimeouts) && h.waitsFor(n),
		}
		if guest := h.visitor(c.Guest); guest != nil {
			v.Seats[n].Away, v.Seats[n].Relayed = h.away(guest), guest.relayed
		}
	}
	return v
}
