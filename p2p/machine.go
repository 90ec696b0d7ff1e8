package p2p

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/wire"
)

const (
	grace      = time.Second     // in which a cut stream may be replaced unseen, as a relay's often is
	troubleAge = 8 * time.Second // at which a wait deserves an explanation
	byeWait    = 3 * time.Second // for the streams of a closed table to end
)

// machine is a host or a guest, with no goroutine, socket, file or clock. An
// event and the time go in; what to save, what to send and what to show come
// out. No line is sent or shown until the disk has been offered it.
type machine struct {
	*core
	role    role
	storage storage
	current Snapshot // what actions are judged by
	shown   Snapshot // which waits for the disk
}

// core is what a host and a guest both have.
type core struct {
	setup
	now      time.Time
	previous time.Time // of the step before
	game     *match.Game
	unsaved  error   // why the last write failed
	ended    Problem // at a guest, why the table is no more
	leaving  leaving
	leftAt   time.Time
	talk     talk
	seen     string // the hash of the last position that this device's player was Ready in
	held     bool

	sends   []send
	hangUps []streamID
}

// setup is what a machine is given at its start.
type setup struct {
	me        Person
	proof     []byte // that me.Device speaks through this peer
	internet  bool
	watch     Watching
	toss      bool
	idleAfter time.Duration
	key       signer
	dice      *rand.Rand
	verify    func(*match.Game) error // plays a line's stroke again
}

type leaving int

const (
	staying leaving = iota
	forNow
	forGood
)

// role is what differs between a host and a guest.
type role interface {
	opened(opened)
	heard(heard)
	cut(cut)
	learn(network)
	act(action) error // one that the snapshot allows
	leave(Cost)       // core.leaving says for how long
	advance()         // does whatever is now due or agreed

	file() *file // nil if this device has nothing at stake
	progress() progress
	describe() Snapshot
	tell() // sends each stream what it has not been told
	route() route
}

// progress is how far a role has got with its game and its leaving.
type progress struct {
	catchingUp bool // it is between two states that can be shown
	concluded  bool // the game belongs in the history
	finished   bool // nothing else would be lost with the file
	waiting    bool // it is leaving, but its record may still grow
	offline    bool // it has no more use for the network
}

// streamID tells the streams of one machine apart.
type streamID int

// event is one of the types below, or an action.
type event interface{ isEvent() }

type (
	// tick lets time pass. One is due at least every second.
	tick struct{}

	opened struct {
		stream  streamID
		peer    peer.ID
		relayed bool
		address string // the peer's, if a firewall can be held open to it
	}

	// heard is a message, or a heartbeat. Any Person of the peer's own in it has been proved.
	heard struct {
		stream  streamID
		message wire.Message
	}

	// cut is the last event of a stream.
	cut struct {
		stream streamID
		why    Problem // set if the peer could not be understood
	}

	// network is how the device stands with the network.
	network struct {
		trouble Problem
		reply   string   // at a guest
		addrs   []string // the rest is for a host
		link    string
		online  bool
		reach   Reach
	}

	// written answers a write.
	written struct {
		kept int // of its records
		err  error
	}
)

func (tick) isEvent()    {}
func (opened) isEvent()  {}
func (heard) isEvent()   {}
func (cut) isEvent()     {}
func (network) isEvent() {}
func (written) isEvent() {}
func (action) isEvent()  {}

// output is all that follows from an event.
type output struct {
	err      error  // of an action
	write    *write // no other comes until this is answered
	sends    []send
	hangUps  []streamID
	snapshot Snapshot
	route    route
	putAway  bool // the table is closed, and has done with the disk
	offline  bool // it has done with the network
}

type send struct {
	stream   streamID
	messages []wire.Message
	watcher  bool // so it can wait until the players have theirs
}

// route is what a machine needs of the network.
type route struct {
	host     peer.ID  // whom a guest dials, if that is known
	addrs    []string // where the host was last, or at a host, the guests to hold a firewall open to
	admitted bool     // a guest has been at the table
	free     int      // at a host, the seats that can be had
	watch    bool     // and whether there is room to watch
}

func (m *machine) step(now time.Time, e event) output {
	m.previous, m.now = cmp.Or(m.now, now), now
	m.sends, m.hangUps = nil, nil
	out := output{err: m.handle(e)}
	m.role.advance()
	progress := m.role.progress()
	if !progress.catchingUp {
		m.store(progress)
		m.current = m.describe()
	}
	out.write = m.storage.next(now)
	if !m.storage.busy() {
		m.role.tell()
	}
	m.show(progress)
	out.sends, out.hangUps, out.snapshot, out.route = m.sends, m.hangUps, m.shown, m.role.route()
	out.putAway = m.storage.closed && !m.storage.busy()
	out.offline = progress.offline && !m.storage.busy()
	return out
}

func (m *machine) handle(e event) error {
	switch e := e.(type) {
	case opened:
		m.role.opened(e)
	case heard:
		m.role.heard(e)
	case cut:
		m.role.cut(e)
	case network:
		m.role.learn(e)
	case written:
		m.storage.answered(e, m.now)
		m.unsaved = e.err
	case action:
		return m.act(e)
	}
	return nil
}

func (m *machine) store(p progress) {
	if m.storage.closed {
		return
	}
	closing := m.leaving != staying && !p.waiting
	given := closing && m.leaving == forGood
	m.storage.want(m.role.file(), p.concluded || given, p.finished || given)
	if closing {
		m.storage.close()
	}
}

func (m *machine) describe() Snapshot {
	s := m.role.describe()
	s.Said, s.Remark, s.Unsaved = m.talk.said, m.talk.remark, m.unsaved
	if aim := m.talk.aim; aim != nil && s.Phase == Playing && aim.Hash == m.game.Hash() && !s.Seats[m.game.Position().Turn].Local {
		s.Aim = &aim.Stroke
	}
	if m.ended != "" {
		s.end(m.ended)
	}
	return s
}

// show keeps to the last snapshot while the record is ahead of the disk, or behind the host's.
func (m *machine) show(p progress) {
	if m.shown.Phase == "" || !p.catchingUp && (!m.storage.busy() || m.game == m.shown.Game) {
		m.shown = m.current
	} else {
		m.shown.Can.Shoot, m.shown.Can.Place = false, false
	}
	if m.leaving != staying {
		m.shown.end(cmp.Or(m.ended, ErrClosed))
		m.shown.Can = Can{}
	}
}

func (c *core) send(stream streamID, watcher bool, batches ...[]wire.Message) {
	if messages := slices.Concat(batches...); len(messages) > 0 {
		c.sends = append(c.sends, send{stream, messages, watcher})
	}
}

func (c *core) hangUp(stream streamID) { c.hangUps = append(c.hangUps, stream) }

func (c *core) since(t time.Time) time.Duration { return c.now.Sub(t) }

// awayFrom returns when the peer of a stream that has just ended counts as away.
func (c *core) awayFrom(lastHeard time.Time) time.Time {
	return c.now.Add(min(grace, wire.Silence-c.since(lastHeard)))
}
