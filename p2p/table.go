package p2p

import (
	"context"
	crand "crypto/rand"
	"fmt"
	"math/rand/v2"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	ma "github.com/multiformats/go-multiaddr"

	"carrom/match"
	"carrom/p2p/internal/node"
	"carrom/p2p/internal/wire"
)

const (
	tickGap  = 250 * time.Millisecond
	watchLag = 50 * time.Millisecond // for which watchers wait for news, so that the players have theirs first
)

// Table is this device's place at a table, as its host or as a guest. Its
// methods are safe on any goroutine and wait for neither the disk nor the
// network. Once the phase is Ended they return ErrClosed. Every table needs Close or Leave.
type Table struct {
	options Options
	node    *node.Node
	folder  *folder
	setup   setup
	ctx     context.Context // ends when the machine has done with the network
	work    sync.WaitGroup  // of those who use the node

	inbox   chan letter
	latest  atomic.Pointer[output]
	streams atomic.Int64 // counts them, for their ids

	recheck                         chan struct{} // signals that the network may have changed
	changed, putAway, stopped, done chan struct{}
}

// letter takes an event to the table's goroutine.
type letter struct {
	event  event
	line   *line      // with opened
	answer chan error // with an action
}

// newTable takes over the folder, and releases it on failure. A guest gives what it knows of its host's addresses.
func newTable(o Options, at *folder, saved *file, hosting bool, hostAddrs []ma.Multiaddr) (t *Table, id identity, err error) {
	defer func() {
		if err != nil {
			at.release()
		}
	}()
	id, key, err := at.identity(saved == nil)
	if err != nil {
		return nil, id, err
	}
	me, proof, err := o.introduce(saved, key)
	if err != nil {
		return nil, id, err
	}
	config, err := o.nodeConfig(node.RelaysIn(hostAddrs))
	if err != nil {
		return nil, id, err
	}
	var seed [32]byte
	_, _ = crand.Read(seed[:]) // never fails
	t = &Table{
		options: o, folder: at, inbox: make(chan letter), recheck: make(chan struct{}, 1),
		changed: make(chan struct{}, 1), putAway: make(chan struct{}), stopped: make(chan struct{}), done: make(chan struct{}),
		setup: setup{
			me: me, proof: proof, internet: o.Internet, watch: o.Watch, toss: o.Toss, idleAfter: o.IdleAfter,
			key: peerKey{key}, dice: rand.New(rand.NewChaCha8(seed)), verify: (*match.Game).Verify,
		},
	}
	// A guest needs a port only to punch a hole from.
	config.Key, config.Port, config.Listen = key, id.Port, hosting || config.Scope == node.Internet
	if t.node, err = node.New(config); err != nil {
		return nil, id, fmt.Errorf("%w: %w", ErrNoSocket, err)
	}
	return t, id, nil
}

// start gives the machine its first event, and then its goroutine and the jobs that feed it.
// It waits for the first write, so that nobody is given a code that a kill would lose.
func (t *Table) start(m *machine, first event, jobs ...func()) {
	ctx, goOffline := context.WithCancel(context.Background())
	t.ctx = ctx
	j := &joint{Table: t, machine: m, lines: map[streamID]*line{}, goOffline: goOffline}
	for w := j.step(letter{event: first}); w != nil; {
		w = j.step(letter{event: j.perform(w)})
	}
	for _, job := range append(jobs, t.rememberPeers) {
		t.work.Go(job)
	}
	go j.run()
	go func() {
		<-ctx.Done()
		t.work.Wait()
		t.node.Close()
		<-t.stopped
		close(t.done)
	}()
}

// joint is the one goroutine that joins a machine to the network and the disk.
type joint struct {
	*Table
	machine   *machine
	lines     map[streamID]*line
	goOffline context.CancelFunc
	released  bool // the folder
}

func (j *joint) run() {
	defer close(j.stopped)
	ticker := time.NewTicker(tickGap)
	defer ticker.Stop()
	for !j.released || j.ctx.Err() == nil {
		l := letter{event: tick{}}
		select {
		case l = <-j.inbox:
		case <-ticker.C:
		}
		if w := j.step(l); w != nil {
			go func() { j.post(j.perform(w)) }()
		}
	}
}

func (j *joint) perform(w *write) written { return w.perform(tableDisk{j.folder, j.options.Keep}) }

// step does all that follows from an event but the write, which it returns.
func (j *joint) step(l letter) *write {
	switch e := l.event.(type) {
	case opened:
		j.lines[e.stream] = l.line
	case cut:
		delete(j.lines, e.stream)
	}
	out := j.machine.step(time.Now(), l.event)
	for _, s := range out.sends {
		j.lines[s.stream].send(s)
	}
	for _, id := range out.hangUps {
		j.lines[id].hangUp()
	}
	if last := j.latest.Swap(&out); !j.released && (last == nil || !last.snapshot.equal(&out.snapshot)) {
		signal(j.changed)
	}
	if out.putAway && !j.released {
		j.released = true
		j.folder.release()
		close(j.changed)
		close(j.putAway)
	}
	if out.offline {
		j.goOffline()
	}
	if l.answer != nil {
		l.answer <- out.err
	}
	return out.write
}

func (s *Snapshot) equal(other *Snapshot) bool {
	return s.Game == other.Game && s.Pending == other.Pending && reflect.DeepEqual(s, other)
}

// deliver reports false if the table's goroutine has ended.
func (t *Table) deliver(l letter) bool {
	select {
	case t.inbox <- l:
		return true
	case <-t.stopped:
		return false
	}
}

func (t *Table) post(e event) { t.deliver(letter{event: e}) }

func (t *Table) do(a action) error {
	answer := make(chan error, 1)
	if !t.deliver(letter{event: a, answer: answer}) {
		return ErrClosed
	}
	return <-answer
}

func (t *Table) route() route { return t.latest.Load().route }

// line is where a machine's messages for one stream go.
type line struct {
	outbox *wire.Outbox
	hangUp context.CancelFunc
}

func (l *line) send(s send) {
	var delay time.Duration
	if s.watcher {
		delay = watchLag
	}
	if !l.outbox.Put(s.messages, delay) {
		l.hangUp()
	}
}

// converse joins a stream to the machine until either ends it. It returns when the peer was last heard.
func (t *Table) converse(ctx context.Context, s node.Stream, talk wire.Talk, onMessage func()) (time.Time, error) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	defer func() { _ = s.Reset() }()
	e := opened{stream: streamID(t.streams.Add(1)), peer: s.Peer(), relayed: s.Relayed()}
	if address, ok := s.Knockable(); ok {
		e.address = address.String()
	}
	talk.Outbox = wire.NewOutbox()
	talk.Heard = func(m wire.Message) error {
		if !proved(m, e.peer) {
			return fmt.Errorf("%w: the device's key does not vouch for this peer", wire.ErrMalformed)
		}
		if m != (wire.Message{}) {
			onMessage()
		}
		t.post(heard{e.stream, m})
		return nil
	}
	t.deliver(letter{event: e, line: &line{talk.Outbox, hangUp}})
	last, err := talk.Run(ctx, s)
	t.post(cut{e.stream, misunderstanding(err)})
	return last, err
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// pause waits for a time or a signal, and reports whether the context goes on.
func pause(ctx context.Context, d time.Duration, early <-chan struct{}) bool {
	select {
	case <-ctx.Done():
	case <-early:
	case <-time.After(d):
	}
	return ctx.Err() == nil
}
