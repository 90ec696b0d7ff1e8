package play

import (
	"sync"
	"sync/atomic"

	"carrom/match"
	"carrom/store"
)

// keeper saves one game, from any goroutine. Reaching the disk can take longer
// than a frame, so the page does not wait for it.
type keeper struct {
	store  *store.Store
	id     string
	latest atomic.Pointer[match.Game]

	mu      sync.Mutex
	slot    *store.Slot // claimed at the first save, so that a game never begun leaves nothing
	written *match.Game
	closed  bool
}

// flush saves the latest game, which also makes up for any save that failed.
func (k *keeper) flush() (err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	g := k.latest.Load()
	if g == k.written || k.closed {
		return nil
	}
	if k.slot == nil {
		if k.slot, err = k.store.Claim(k.id); err != nil {
			return err
		}
	}
	if err = k.slot.Save(g); err == nil {
		k.written = g
	}
	return err
}

// close saves what is unsaved and gives the game up.
func (k *keeper) close() error {
	err := k.flush()
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.closed = true; k.slot != nil {
		k.slot.Close()
	}
	return err
}
