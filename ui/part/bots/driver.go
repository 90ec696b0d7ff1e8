// Package bots plays the bots' turns at a table, at a pace that people can
// follow. It needs no page, and knows nothing of where the game is kept.
package bots

import (
	"context"
	"math/rand/v2"
	"time"

	"carrom/ai"
	"carrom/match"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/board/gesture"
	"carrom/ui/loop"
	"carrom/ui/loop/task"
)

// Seconds that people are given after a stroke's film, where the driver keeps the pace itself.
const (
	settlingTime = 0.7
	resultTime   = 8.0
)

// Table is where the bots sit.
type Table interface {
	// Game may be nil, before there is one.
	Game() *match.Game
	// May reports whether this device may now shoot, or place coins, for whoever is to.
	May() (shoot, place bool)
	Shoot(sim.Stroke)
	Place(sim.Layout)
}

// Driver thinks for whichever bot is to play, acts its stroke out and makes it.
// Call Sync whenever the table changes, on the main thread.
type Driver struct {
	// Posed is told how a bot is placing and aiming, to pass on to other devices. It may be nil.
	Posed func(gesture.Pose)
	// Watch is told the same, for the page. It may be nil.
	Watch func(gesture.Pose)

	loop   loop.Loop
	table  Table
	shared bool
	held   bool

	about    string    // the hash of the game as it was last seen
	readyAt  time.Time // when people will have watched its last stroke
	thinking task.Latest
	action   *ai.Action
	act      *loop.Timeline
	stopNext func() // set while a wait or an act is under way
}

// Alone returns a driver for a game on one device, where the page sets the pace with Hold.
func Alone(l loop.Loop, t Table) *Driver { return &Driver{loop: l, table: t, act: loop.NewTimeline(l)} }

// Shared returns a driver for a table of friends. It goes by the clock, since
// the others cannot wait for whatever this device happens to show.
func Shared(l loop.Loop, t Table) *Driver {
	d := Alone(l, t)
	d.shared = true
	return d
}

// Hold makes a bot wait, though it thinks on, or lets it go at a speed. A shared driver takes no notice.
func (d *Driver) Hold(held bool, speed float64) {
	if d.shared {
		return
	}
	d.held, d.act.Speed = held, speed
	if held {
		d.stopActing()
	}
	d.Sync()
}

// Action returns what the bot to play means to do, or nil if there is none or it is still thinking.
func (d *Driver) Action() *ai.Action { return d.action }

// Acting reports whether a bot is placing and aiming.
func (d *Driver) Acting() bool { return d.act.Running() }

// Sync looks at the table. A bot starts to think at once, while the stroke before is still being shown.
func (d *Driver) Sync() {
	g := d.table.Game()
	if g == nil {
		d.Stop()
		return
	}
	if g.Hash() != d.about {
		d.Stop()
		d.about = g.Hash()
		if d.shared {
			d.readyAt = d.loop.Now().Add(watchingTime(g))
		}
	}
	position := g.Position()
	level := g.Players()[position.Actor()].Level
	mayShoot, mayPlace := d.table.May()
	switch {
	case g.Over() || level == "" || !mayShoot && !mayPlace:
		d.stopActing()
	case d.action == nil && !d.thinking.Busy():
		d.think(position, level)
	case d.action != nil && !d.held && d.stopNext == nil:
		d.begin(position)
	}
}

// Stop drops whatever a bot was thinking or doing.
func (d *Driver) Stop() {
	d.thinking.Stop()
	d.stopActing()
	d.about, d.action = "", nil
}

func (d *Driver) stopActing() {
	d.act.Stop()
	if d.stopNext != nil {
		d.stopNext()
		d.stopNext = nil
	}
}

func (d *Driver) think(position *match.Position, level match.Level) {
	d.thinking.Think(d.loop, func(ctx context.Context) func() {
		// A game's own position always has room for a stroke, so only stopping fails.
		action, err := ai.Step(ctx, position, level, rand.Uint64())
		if err != nil {
			return nil
		}
		return func() {
			d.action = &action
			d.Sync()
		}
	})
}

// begin times the stroke by the clock and not by frames, which stop when a window is hidden.
func (d *Driver) begin(position *match.Position) {
	if wait := d.readyAt.Sub(d.loop.Now()); wait > 0 {
		d.stopNext = d.loop.After(wait, func() {
			d.stopNext = nil
			d.Sync()
		})
		return
	}
	if placing := d.action.Placing; placing != nil {
		d.after(seconds(settlingTime/d.act.Speed), func() { d.table.Place(*placing) })
		return
	}
	decision, start := d.action.Decision, gesture.New(position, position.Edge(), 0).Pose().Place
	d.after(seconds(gesture.ActTime/d.act.Speed), func() { d.table.Shoot(decision.Played) })
	d.act.Run(gesture.ActTime, func(t float64) {
		for _, tell := range []func(gesture.Pose){d.Posed, d.Watch} {
			if tell != nil {
				tell(gesture.Act(start, decision.Intended, t))
			}
		}
	}, nil)
}

// after makes a move once a wait is over. One that the table refuses is thought out again at the next Sync.
func (d *Driver) after(wait time.Duration, move func()) {
	d.stopNext = d.loop.After(wait, func() {
		about := d.about
		d.stopActing()
		d.action = nil
		move()
		if g := d.table.Game(); g != nil && g.Hash() != about {
			d.Sync()
		}
	})
}

// watchingTime returns how long people need to take in a game's last entry.
func watchingTime(g *match.Game) time.Duration {
	e := g.Last()
	if g.Len() == 0 || e.Kind != match.Stroke {
		return seconds(settlingTime)
	}
	film, _ := g.Film()
	if e.Move.Ruling.Racked() {
		return seconds(board.Length(film) + resultTime)
	}
	return seconds(board.Length(film) + settlingTime)
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }
