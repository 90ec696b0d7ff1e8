package p2p

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"github.com/libp2p/go-libp2p/core/crypto"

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

	mu        sync.Mutex
	role      role
	slot      *slot // nil once closed
	game      *match.Game
	ended     Problem
	aim       *wire.Aim // the latest, from here or not
	aimed     time.Time
	said      Said
	spoke     time.Time // when this device's player last did
	savedHead []byte
	savedGame *match.Game
	unsaved   bool
}

// role is what differs between a host and a guest. The table's lock is held
// for each call, and the table has checked what its snapshot can tell.
type role interface {
	describe(*Snapshot)
	catchingUp() bool // the state is between two that can be shown, and ahead of the snapshot
	state() *saved    // nil if there is nothing to keep yet
	wake()            // has the streams send whatever is new
	shoot(next *match.Game)
	resign() error
	retake()
	abandon()
	rematch()
	reconnect()
	leave()
}

// newTable takes over the slot, and releases it on failure.
func newTable(o Options, at *slot, game *match.Game, key crypto.PrivKey, port int, hosting bool) (*Table, error) {
	config, err := o.nodeConfig()
	if err != nil {
		at.release()
		return nil, err
	}
	// A guest needs a port only to punch a hole from.
	config.Key, config.Port, config.Listen = key, port, hosting || config.Scope == node.Internet
	t := &Table{options: o, slot: at, game: game, changed: make(chan struct{}, 1), done: make(chan struct{})}
	if t.node, err = node.New(config); err != nil {
		at.release()
		return nil, fmt.Errorf("%w: %w", ErrNoSocket, err)
	}
	t.ctx, t.cancel = context.WithCancel(context.Background())
	t.snapshot.Store(&Snapshot{})
	return t, nil
}

// run starts the table's goroutines, and closes the node after the last.
func (t *Table) run(r role, jobs ...func()) {
	t.role = r
	t.update(func() {})
	for _, job := range jobs {
		t.work.Go(job)
	}
	go func() {
		for pause(t.ctx, tick, nil) {
			t.update(func() {})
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

// Done is closed when the table has ended, said its farewells and closed its
// sockets: some seconds after Close or Leave at worst. A program waits for it before it exits.
func (t *Table) Done() <-chan struct{} { return t.done }

// Close puts the table away and keeps it saved, for Resume. To the others this
// device is Away. A table whose game is Settled is left instead. Calling Close
// or Leave again does nothing.
func (t *Table) Close() { t.close(false) }

// Leave quits the table for good, tells whoever is connected, and forgets it.
// A guest who leaves a game of two resigns; in a larger one a bot takes the seat.
// The host's leaving ends the table for all, with ErrHostLeft.
//
// It returns the record, or nil if no game had begun. A guest whose host is
// gone calls Leave and plays that on, with bots put in by match.Game.Replace.
func (t *Table) Leave() *match.Game {
	t.close(true)
	return t.Snapshot().Game
}

func (t *Table) close(forGood bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.slot == nil {
		return
	}
	state := t.role.state()
	forGood = forGood || state == nil || state.Finished
	if t.ended == "" && forGood {
		t.role.leave()
	}
	if t.ended == "" {
		t.ended = ErrClosed
	}
	t.refresh()
	if forGood {
		_ = t.slot.drop() // at worst the table is offered again
	}
	t.slot.release()
	t.slot = nil
	close(t.changed)
	t.cancel()
}

// update makes a change and lets the world know.
func (t *Table) update(change func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.slot != nil {
		change()
		t.refresh()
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
			err = change(t.snapshot.Load())
		}
	})
	return err
}

// refresh saves before it shows or sends, so that nobody learns of a stroke
// that a kill could undo.
func (t *Table) refresh() {
	defer t.role.wake()
	if t.role.catchingUp() {
		return
	}
	t.save()
	next := Snapshot{Me: -1, Said: t.said, Unsaved: t.unsaved}
	t.role.describe(&next)
	if t.aim != nil && next.Phase == Playing && t.aim.Hash == t.game.Hash() && !next.Seats[t.game.Position().Turn].Local {
		next.Aim = &t.aim.Stroke
	}
	if t.ended != "" {
		next.Phase, next.Ended = Ended, t.ended
		next.CanShoot, next.Connected, next.Pending, next.Aim, next.Requests, next.Trouble = false, false, nil, nil, nil, ""
	}
	if last := t.snapshot.Load(); last.Game != next.Game || last.Pending != next.Pending || !reflect.DeepEqual(last, &next) {
		t.snapshot.Store(&next)
		signal(t.changed)
	}
}

func (t *Table) save() {
	state := t.role.state()
	if state == nil {
		return
	}
	state.Version, state.Internet = savedVersion, t.options.Internet
	head, err := json.Marshal(state)
	if err == nil && !t.unsaved && t.game == t.savedGame && bytes.Equal(head, t.savedHead) {
		return
	}
	t.savedHead, t.savedGame = head, t.game
	t.unsaved = err != nil || t.slot.save(head, t.game) != nil
}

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
