package p2p

import (
	"cmp"
	"crypto/rand"
	"crypto/subtle"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/wire"
)

const (
	maxRequests = 8
	maxRemoved  = 64
	refusalAge  = 10 * time.Second // for which someone who was refused cannot ask again
	requestAge  = 5 * time.Second  // for which a request outlasts its stream
)

// visitor is a guest, a watcher, or someone who waits to become one.
type visitor struct {
	id       peer.ID
	name     string
	speaks   int
	mayWatch bool
	noSeat   bool   // they came only to watch
	check    string // set until they are admitted
	asked    time.Time
	stream   *guestStream // nil when there is none
	lost     time.Time    // from when they count as away, if there is none
	relayed  bool
	door     string
	status   wire.Status
	newest   *match.Game // the most that they were sent
	spoke    time.Time
}

func (v *visitor) away() bool { return v.stream == nil && time.Now().After(v.lost) }

func (v *visitor) chair() chair {
	return chair{Owner: match.Player{Name: v.name}, Guest: v.id, Speaks: v.speaks, Door: v.door}
}

// expectGuests makes ready for everyone who belongs at the table and is not connected.
func (h *host) expectGuests() {
	expect := func(id peer.ID, name, door string) {
		if h.visitors[id] == nil {
			h.visitors[id] = &visitor{id: id, name: name, door: door}
		}
		if v := h.visitors[id]; v.stream == nil {
			h.expectFrom(v.door)
		}
	}
	for _, c := range h.Chairs {
		if c.Guest != "" {
			expect(c.Guest, match.CleanName(c.Owner.Name), c.Door)
		}
	}
	for _, w := range h.Watchers {
		expect(w.ID, w.Name, "")
	}
}

// needs returns the oldest version of the protocol that can play at the table now.
func (h *host) needs() int {
	version := h.version()
	if h.game != nil {
		version = max(version, h.game.Version())
	}
	for _, c := range h.Chairs {
		version = max(version, match.Player{Level: c.player().Level}.Version())
	}
	return version
}

// greet decides what becomes of a new stream: it returns the visitor whose it
// is, or why there is none.
func (h *host) greet(id peer.ID, hello *wire.Hello) (*visitor, Problem) {
	maps.DeleteFunc(h.refused, func(_ peer.ID, when time.Time) bool { return time.Since(when) > refusalAge })
	maps.DeleteFunc(h.visitors, func(_ peer.ID, v *visitor) bool {
		return v.check != "" && v.stream == nil && time.Since(v.lost) > requestAge
	})
	_, refused := h.refused[id]
	bearer := subtle.ConstantTimeCompare(hello.Token, h.Token) == 1
	invited := bearer && !slices.Contains(h.Removed, id)
	v := h.visitors[id]
	known := v != nil
	if !known {
		v = &visitor{id: id, name: match.CleanName(cmp.Or(hello.FullName, hello.Name)), check: checkNumber(), asked: time.Now()}
	}
	v.speaks, v.mayWatch, v.noSeat = max(hello.Speaks, wire.FirstVersion), hello.MayWatch, hello.NoSeat
	if h.watcherAt(id) >= 0 && !hello.Seated && (h.seatFor(v) || !v.mayWatch) {
		h.dismiss(v, ErrClosed) // they come afresh, and not to watch
		return h.greet(id, hello)
	}
	switch {
	case hello.Code != h.Code && hello.Seated:
		return nil, ErrHostLeft
	case hello.Code != h.Code:
		return nil, ErrOld
	case v.check == "" && v.speaks < h.needs():
		return nil, ErrUpdate
	case v.check == "":
		return v, ""
	case hello.Seated:
		return nil, ErrRemoved
	case len(hello.Token) > 0 && !bearer:
		return nil, ErrWrong
	case !h.roomFor(v):
		return nil, ErrFull
	case v.speaks < h.needs():
		return nil, ErrUpdate
	case !invited && (refused || !known && len(h.waiting()) >= maxRequests):
		return nil, ErrRefused
	}
	if h.visitors[id] = v; invited {
		h.admit(v)
	}
	return v, ""
}

func (h *host) seatFor(v *visitor) bool { return !v.noSeat && h.free() > 0 }
func (h *host) roomFor(v *visitor) bool { return h.seatFor(v) || v.mayWatch && h.roomToWatch() }

func checkNumber() string {
	var random [8]byte
	_, _ = rand.Read(random[:]) // never fails
	return fmt.Sprintf("%04d", binary.BigEndian.Uint64(random[:])%10_000)
}

// waiting lists those who ask to come in, oldest first.
func (h *host) waiting() []*visitor {
	var list []*visitor
	for _, v := range h.visitors {
		if v.check != "" && !v.away() {
			list = append(list, v)
		}
	}
	slices.SortFunc(list, func(a, b *visitor) int { return a.asked.Compare(b.asked) })
	return list
}

// admit needs room. There is some for anyone who waits, since advance sends them
// away when there is none.
func (h *host) admit(v *visitor) {
	v.check = ""
	h.Removed = slices.DeleteFunc(h.Removed, func(id peer.ID) bool { return id == v.id })
	if !h.seatFor(v) {
		h.letWatch(v)
		return
	}
	seat := slices.IndexFunc(h.Chairs, func(c chair) bool { return !c.taken() && v.name != "" && strings.EqualFold(c.Owner.Name, v.name) })
	if seat < 0 { // none is booked in their name
		seat = slices.IndexFunc(h.Chairs, func(c chair) bool { return !c.taken() })
	}
	h.put(seat, v.chair())
}

func (h *host) swap(a, b int) error {
	first, second := h.Chairs[a], h.Chairs[b]
	if h.Booking != nil && (first.Owner.IsBot() || second.Owner.IsBot()) {
		return ErrInvalid
	}
	h.put(a, second)
	h.put(b, first)
	return nil
}

func (h *host) refuse(v *visitor) {
	h.refused[v.id] = time.Now()
	h.dismiss(v, ErrRefused)
}

func (h *host) remove(seat int) {
	if v := h.visitors[h.Chairs[seat].Guest]; v != nil {
		h.expel(v)
	}
	h.put(seat, chair{})
}

// expel sends someone away, who then needs consent even with the link.
func (h *host) expel(v *visitor) {
	h.Removed = append(h.Removed[max(0, len(h.Removed)+1-maxRemoved):], v.id)
	h.dismiss(v, ErrRemoved)
}

// dismiss forgets a visitor. Their seat keeps their name until the next lobby.
func (h *host) dismiss(v *visitor, why Problem) {
	if seat := h.seatOf(v.id); seat >= 0 {
		h.Chairs[seat] = chair{Owner: h.Chairs[seat].Owner, StandIn: h.Chairs[seat].StandIn}
		if h.game == nil {
			h.put(seat, chair{})
		}
	}
	h.stopWatching(v)
	delete(h.visitors, v.id)
	delete(h.doors, v.door)
	if v.stream != nil {
		v.stream.bye = why
		signal(v.stream.wake)
	}
}
