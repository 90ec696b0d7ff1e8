package p2p

import (
	"slices"

	"carrom/match"
	"carrom/p2p/internal/wire"
)

// audience lists the watchers who are connected.
func (h *host) audience() []watcher {
	return slices.DeleteFunc(slices.Clone(h.Watchers), func(w watcher) bool { return h.visitors[w.ID].away() })
}

func (h *host) roomToWatch() bool { return len(h.audience()) < wire.MaxWatchers }

// letWatch needs room. It makes more by forgetting a watcher who is away.
func (h *host) letWatch(v *visitor) {
	if len(h.Watchers) == wire.MaxWatchers {
		gone := slices.IndexFunc(h.Watchers, func(w watcher) bool { return h.visitors[w.ID].away() })
		h.dismiss(h.visitors[h.Watchers[gone].ID], ErrRemoved)
	}
	h.Watchers = append(h.Watchers, watcher{v.id, v.name, wire.NoSeat})
}

func (h *host) stopWatching(v *visitor) {
	h.Watchers = slices.DeleteFunc(h.Watchers, func(w watcher) bool { return w.ID == v.id })
}

// seatWatcher changes a seat between games. Its guest watches, if their release can.
func (h *host) seatWatcher(v *visitor, seat int) {
	former := h.Chairs[seat]
	h.stopWatching(v)
	h.put(seat, v.chair())
	switch guest := h.visitors[former.Guest]; {
	case guest == nil:
	case guest.mayWatch:
		h.letWatch(guest)
	default:
		h.dismiss(guest, ErrRemoved)
	}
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
	return slices.ContainsFunc(h.Watchers, func(w watcher) bool { return w.Next == seat && !h.visitors[w.ID].away() })
}

func (h *host) keepPromises() {
	for _, w := range h.audience() {
		if w.Next != wire.NoSeat {
			h.seatWatcher(h.visitors[w.ID], w.Next)
		}
	}
	for n := range h.Watchers {
		h.Watchers[n].Next = wire.NoSeat
	}
}

// handOver moves a seat to another device during a game. The seat is still its
// owner's, in name and in the record, unless the newcomer goes by another name.
func (h *host) handOver(v *visitor, seat int) {
	if former := h.visitors[h.Chairs[seat].Guest]; former != nil {
		h.dismiss(former, ErrRemoved)
	}
	owner := h.Chairs[seat].Owner
	h.stopWatching(v)
	h.Chairs[seat] = v.chair()
	if h.Chairs[seat].Owner = owner; v.name != "" && match.ShortName(v.name) != match.ShortName(owner.Name) {
		h.Chairs[seat].Owner.Name = nameIn(h.common(), v.name)
	}
	h.reseat()
}

// audienceFor returns the watchers as one visitor is told of them.
func (h *host) audienceFor(v *visitor) []wire.Watcher {
	var list []wire.Watcher
	for _, w := range h.audience() {
		list = append(list, wire.Watcher{Name: w.Name, You: w.ID == v.id, Next: w.Next})
	}
	return list
}
