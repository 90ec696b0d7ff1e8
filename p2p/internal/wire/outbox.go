package wire

import (
	"sync"
	"time"

	"carrom/match"
)

// maxQueued leaves room for a whole record.
const maxQueued = match.MaxEntries + 1000

// Outbox holds what a Talk has yet to send, so that no sender waits for a slow peer.
type Outbox struct {
	wake  chan struct{}
	mu    sync.Mutex
	queue []Message
}

// NewOutbox returns an empty one.
func NewOutbox() *Outbox { return &Outbox{wake: make(chan struct{}, 1)} }

// Put queues messages, to go after a delay at the latest. An aim replaces one that
// is still waiting. It reports false if the peer is too far behind to be worth keeping.
func (o *Outbox) Put(messages []Message, delay time.Duration) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.queue) == 0 {
		time.AfterFunc(delay, func() {
			select {
			case o.wake <- struct{}{}:
			default:
			}
		})
	}
	for _, m := range messages {
		if last := len(o.queue) - 1; m.Aim != nil && last >= 0 && o.queue[last].Aim != nil {
			o.queue = o.queue[:last]
		}
		o.queue = append(o.queue, m)
	}
	return len(o.queue) <= maxQueued
}

func (o *Outbox) take() []Message {
	o.mu.Lock()
	defer o.mu.Unlock()
	queue := o.queue
	o.queue = nil
	return queue
}
