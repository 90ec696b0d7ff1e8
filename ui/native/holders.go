package native

import (
	"slices"
	"sync"
)

// holders are those who want something kept on, each in a way of their own.
type holders[T any] struct {
	mu   sync.Mutex
	ways []*T
}

// hold calls apply with the newest holder's way, or nil if there is no holder, now and at the release.
func (h *holders[T]) hold(way T, apply func(newest *T)) (release func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.ways = append(h.ways, &way)
	apply(&way)
	return sync.OnceFunc(func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		at := slices.Index(h.ways, &way)
		h.ways = slices.Delete(h.ways, at, at+1)
		var newest *T
		if len(h.ways) > 0 {
			newest = h.ways[len(h.ways)-1]
		}
		apply(newest)
	})
}
