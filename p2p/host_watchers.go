package p2p

import (
	"slices"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/p2p/internal/wire"
)

func (s *hostState) watcherAt(id peer.ID) int {
	return slices.IndexFunc(s.Watchers, func(w watcher) bool { return w.ID == id })
}

func (h *host) watcherAway(w watcher) bool { return h.away(h.visitor(w.ID)) }

// audience lists the watchers who are connected.
func (h *host) audience() []watcher {
	return slices.DeleteFunc(slices.Clone(h.Watchers), h.watcherAway)
}

func (h *host) roomToWatch() bool {
	return len(h.Watchers) < wire.MaxWatchers || slices.ContainsFunc(h.Watchers, h.watcherAway)
}

// letWatch needs room. It makes more by forgetting a watcher who is away.
func (h *host) letWatch(v *visitor) {
	if len(h.Watchers) == wire.MaxWatchers {
		h.dismiss(h.visitor(h.Watchers[slices.IndexFunc(h.Watchers, h.watcherAway)].ID), ErrRemoved)
	}
	h.Watchers = append(h.Watchers, watcher{v.id, wire.NoSeat})
}

func (h *host) stopWatching(v *visitor) {
	h.Watchers = slices.DeleteFunc(h.Watchers, func(w watcher) bool { return w.ID == v.id })
}

// promise keeps a seat in the rematch for a watcher, and for no other.
func (h *host) promise(v *visitor, seat int) {
	for n, w := range h.Watchers {
		if w.ID == v.id {
			h.Watchers[n].Next = seat
		} else if w.Next == seat {
			h.Watchers[n].Next = wire.NoSeat
		}
	}
}

func (h *host) promised(seat int) bool {
	return slices.ContainsFunc(h.Watchers, func(w watcher) bool { return w.Next == seat && !h.watcherAway(w) })
}

func (h *host) keepPromises() {
	for _, w := range h.audience() {
		if w.Next != wire.NoSeat {
			h.seatInLobby(h.visitor(w.ID), w.Next)
		}
	}
	h.forgetPromises()
}

func (h *host) forgetPromises() {
	for n := range h.Watchers {
		h.Watchers[n].Next = wire.NoSeat
	}
}

// audienceFor returns the watchers as one visitor is told of them.
func (h *host) audienceFor(v *visitor) []wire.Watcher {
	var list []wire.Watcher
	for _, w := range h.Watchers {
		if watching := h.visitor(w.ID); !h.away(watching) {
			list = append(list, wire.Watcher{Person: wire.Person(watching.person), You: watching == v, Next: w.Next})
		}
	}
	return list
}
