package p2p

import (
	"context"
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"
	ma "github.com/multiformats/go-multiaddr"

	"carrom/match"
	"carrom/p2p/internal/node"
	"carrom/p2p/internal/wire"
	"carrom/sim"
)

const (
	tick       = 250 * time.Millisecond // at which all that depends on the time is looked at
	grace      = time.Second            // in which a cut stream may be replaced unseen, as a relay's often is
	troubleAge = 8 * time.Second        // at which a wait deserves an explanation
)

// Table is this device's place at a table, as its host or as a guest. Its
// methods are safe on any goroutine, and have taken effect in Snapshot when they
// return. Once the phase is Ended they return ErrClosed. Every table needs Close or Leave.
type Table struct {
	options  Options
	node     *node.Node
	ctx      context.Context
	cancel   context.CancelFunc
	work     sync.WaitGroup
	snapshot atomic.Pointer[Snapshot]
	changed  chan struct{}
	done     chan struct{}

	mu       sync.Mutex // never held across the disk or the network
	role     role
	saver    saver
	now      *Snapshot // which may be ahead of the one shown, until it is saved
	closed   bool
	left     bool      // for good
	quitBy   time.Time // set by Quit, which waits no longer for the host
	game     *match.Game
	ended    Problem
	aim      *wire.Aim // the latest, from here or not
	aimed    time.Time
	said     Said
	remark   Remark
	remarker peer.ID   // at the host, the watcher who made it
	spoke    utterance // this device's player's latest
	seen     string    // the hash of the last position that they were Ready in
	held     bool
}

type utterance struct {
	phrase Phrase
	at     time.Time
}

// role is what differs between a host and a guest. The table's lock is held
// for each call, and the table has checked what its snapshot can tell.
type role interface {
	describe(*Snapshot)
	catchingUp() bool // the state is between two that can be shown, and ahead of the snapshot
	over() bool
	advance()      // does whatever is now due or agreed
	state() *saved // nil if there is nothing to keep
	wake()         // has the streams send whatever is new
	shoot(next *match.Game)
	resign() error
	resignsAtHost() bool // quitting would resign, and a host can be asked to record that
	retake()
	abandon()
	rematch()
	reconnect()
	leave()
}

// newTable takes over the folder, and releases it on failure. A guest gives what it knows of its host's addresses.
func newTable(o Options, at *folder, game *match.Game, hosting bool, hostAddrs []ma.Multiaddr, mayBeNew bool) (*Table, identity, error) {
	id, key, err := at.identity(mayBeNew)
	var config node.Config
	if err == nil {
		config, err = o.nodeConfig(node.RelaysIn(hostAddrs))
	}
	if err != nil {
		at.release()
		return nil, id, err
	}
	// A guest needs a port only to punch a hole from.
	config.Key, config.Port, config.Listen = key, id.Port, hosting || config.Scope == node.Internet
	t := &Table{options: o, game: game, now: &Snapshot{}, changed: make(chan struct{}, 1), done: make(chan struct{})}
	if t.node, err = node.New(config); err != nil {
		at.release()
		return nil, id, fmt.Errorf("%w: %w", ErrNoSocket, err)
	}
	t.saver = newSaver(at, &t.mu)
	t.ctx, t.cancel = context.WithCancel(context.Background())
	t.snapshot.Store(t.now)
	return t, id, nil
}

// run starts the table's goroutines, and closes the node after the last.
func (t *Table) run(r role, jobs ...func()) {
	t.role = r
	go t.keepSaved()
	_ = t.act(func(*Snapshot) error { return nil })
	for _, job := range append(jobs, t.rememberPeers) {
		t.work.Go(job)
	}
	go func() {
		for pause(t.ctx, tick, nil) {
			t.update(func() {})
		}
		// Taking the lock lets a stream that is being admitted join the work first.
		t.mu.Lock()
		closed := t.closed
		t.mu.Unlock()
		if closed {
			<-t.PutAway()
		}
		t.work.Wait()
		t.node.Close()
		close(t.done)
	}()
}

// Snapshot returns the table as it is now.
func (t *Table) Snapshot() Snapshot { return *t.snapshot.Load() }

// Changed signals, to one receiver, that Snapshot has something new. Signals
// that were not taken merge into one, and the first is already waiting. The
// channel is closed by Close and Leave.
func (t *Table) Changed() <-chan struct{} { return t.changed }

// update makes a change and lets the world know.
func (t *Table) update(change func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.closed {
		change()
		t.role.advance()
		t.refresh()
		t.quitIfDue()
	}
}

// act is update for a change that a player asks for.
func (t *Table) act(change func(now *Snapshot) error) error {
	var err error = ErrClosed
	t.update(func() {
		switch {
		case t.role.catchingUp():
			err = ErrNotNow
		case t.ended == "":
			err = change(t.now)
		}
	})
	if !t.options.SaveInBackground {
		t.saver.wait()
	}
	return err
}

// refresh brings the snapshot, the disk and the streams up to date.
func (t *Table) refresh() {
	defer t.role.wake()
	if t.role.catchingUp() {
		return
	}
	t.saver.want(t.draft(t.role.state()))
	next := Snapshot{Me: -1, Said: t.said, Remark: t.remark, Unsaved: t.saver.failed}
	t.role.describe(&next)
	if t.aim != nil && next.Phase == Playing && t.aim.Hash == t.game.Hash() && !next.Seats[t.game.Position().Turn].Local {
		next.Aim = &t.aim.Stroke
	}
	if t.ended != "" {
		next.Phase, next.Ended, next.CanPlace, next.Clock = Ended, t.ended, false, Clock{}
		next.CanShoot, next.Connected, next.Pending, next.Aim, next.Requests, next.Trouble = false, false, nil, nil, nil, ""
	}
	t.now = &next
	if t.saver.busy() && !t.options.SaveInBackground {
		return
	}
	if last := t.snapshot.Load(); last.Game != next.Game || last.Pending != next.Pending || !reflect.DeepEqual(last, &next) {
		t.snapshot.Store(&next)
		signal(t.changed)
	}
}

// mayTell is false until the disk has been tried, so that nobody learns of a stroke that a kill could undo.
func (t *Table) mayTell() bool { return t.left || !t.saver.busy() }

func (t *Table) setAim(s sim.Stroke) {
	t.aim, t.aimed = &wire.Aim{Hash: t.game.Hash(), Stroke: s}, time.Now()
}

// farewellContext ends a little after the table does, so that a Bye can get out.
func (t *Table) farewellContext() (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.Background())
	stop := context.AfterFunc(t.ctx, func() { time.AfterFunc(2*time.Second, cancel) })
	return ctx, func() {
		stop()
		cancel()
	}
}

// awayFrom returns when the peer of a stream that has just ended counts as away.
func awayFrom(lastHeard time.Time) time.Time {
	return time.Now().Add(min(grace, wire.Silence-time.Since(lastHeard)))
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
