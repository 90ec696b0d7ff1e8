// Package task runs work off the main thread: searches that may be called off,
// and reads and writes that must keep their order. It knows nothing of either.
// Everything here is called on the main thread.
package task

import (
	"context"

	"carrom/ui/loop"
)

// Work runs on another goroutine. What it returns, unless nil, runs on the main thread.
type Work func(context.Context) (then func())

// Latest is work of which only the latest matters. The zero value is idle.
type Latest struct{ cancel, hurry context.CancelFunc }

// Start calls off any earlier work, whose ending is then never run.
func (j *Latest) Start(l loop.Loop, work Work) {
	j.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	hurried, hurry := context.WithCancel(ctx)
	j.cancel, j.hurry = cancel, hurry
	l.Go(func() func() {
		then := work(hurried)
		return func() {
			if ctx.Err() != nil {
				return
			}
			if j.Stop(); then != nil {
				then()
			}
		}
	})
}

// Think is Start for a search that gives its best so far when the player has waited long enough.
func (j *Latest) Think(l loop.Loop, search Work) {
	j.Start(l, func(ctx context.Context) func() {
		ctx, done := context.WithTimeout(ctx, loop.ThinkingTime)
		defer done()
		return search(ctx)
	})
}

// Busy reports whether work has begun and neither ended nor been stopped.
func (j *Latest) Busy() bool { return j.cancel != nil }

// Hurry tells the work to end, and lets it give what it has found so far.
func (j *Latest) Hurry() {
	if j.Busy() {
		j.hurry()
	}
}

// Stop calls the work off.
func (j *Latest) Stop() {
	if j.cancel != nil {
		j.cancel()
		j.cancel = nil
	}
}

// Queue does work one piece at a time, in the order given, so that a read sees every write before it.
type Queue struct {
	loop loop.Loop
	idle chan struct{} // closed when the last piece is done
}

// NewQueue returns an empty queue.
func NewQueue(l loop.Loop) *Queue {
	q := &Queue{loop: l, idle: make(chan struct{})}
	close(q.idle)
	return q
}

// Do runs work on another goroutine, and then what it returns, unless nil, on the main thread.
func (q *Queue) Do(work func() (then func())) {
	before, done := q.idle, make(chan struct{})
	q.idle = done
	q.loop.Go(func() func() {
		<-before
		defer close(done)
		if then := work(); then != nil {
			q.loop.Post(then) // before the next piece begins, so that the endings keep their order too
		}
		return func() {}
	})
}

// Wait blocks until all the work so far is done. It is for when the app may be about to end.
func (q *Queue) Wait() { <-q.idle }
