package p2p

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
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

// visitor is a guest, or someone who waits to become one.
type visitor struct {
	id      peer.ID
	name    string
	check   string // set until they are seated
	asked   time.Time
	line    *line     // nil when there is no stream
	lost    time.Time // from when they count as away, if there is none
	relayed bool
	status  wire.Status
	spoke   time.Time
}

func (v *visitor) away() bool { return v.line == nil && time.Now().After(v.lost) }

// greet decides what becomes of a new stream: it returns the visitor whose it
// is, or why there is none.
func (h *host) greet(id peer.ID, hello *wire.Hello) (*visitor, Problem) {
	maps.DeleteFunc(h.refused, func(_ peer.ID, when time.Time) bool { return time.Since(when) > refusalAge })
	maps.DeleteFunc(h.visitors, func(_ peer.ID, v *visitor) bool {
		return v.check != "" && v.line == nil && time.Since(v.lost) > requestAge
	})
	_, refused := h.refused[id]
	bearer := subtle.ConstantTimeCompare(hello.Token, h.Token) == 1
	invited := bearer && !slices.Contains(h.Removed, id)
	v := h.visitors[id]
	switch {
	case hello.Code != h.Code && hello.Seated:
		return nil, ErrHostLeft
	case hello.Code != h.Code:
		return nil, ErrOld
	case h.seatOf(id) >= 0:
		return v, ""
	case hello.Seated:
		return nil, ErrRemoved
	case len(hello.Token) > 0 && !bearer:
		return nil, ErrWrong
	case h.free() == 0:
		return nil, ErrFull
	case !invited && (refused || v == nil && len(h.waiting()) >= maxRequests):
		return nil, ErrRefused
	case v == nil:
		v = &visitor{id: id, name: hello.Name, check: checkNumber(), asked: time.Now()}
		h.visitors[id] = v
	}
	if invited {
		h.admit(v)
	}
	return v, ""
}

func checkNumber() string {
	var random [8]byte
	_, _ = rand.Read(random[:]) // never fails
	return fmt.Sprintf("%04d", binary.BigEndian.Uint64(random[:])%10_000)
}

// waiting lists those who ask for a seat, oldest first.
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

// admit needs a free seat. There is one for anyone who waits, since advance
// sends them all away when the last is taken.
func (h *host) admit(v *visitor) {
	seat := slices.IndexFunc(h.Chairs, func(c chair) bool { return !c.taken() })
	h.Chairs[seat], v.check = chair{Owner: match.Player{Name: v.name}, Guest: v.id}, ""
	h.Removed = slices.DeleteFunc(h.Removed, func(id peer.ID) bool { return id == v.id })
}

func (h *host) refuse(v *visitor) {
	h.refused[v.id] = time.Now()
	h.dismiss(v, ErrRefused)
}

func (h *host) remove(seat int) {
	if v := h.visitors[h.Chairs[seat].Guest]; v != nil {
		h.Removed = append(h.Removed[max(0, len(h.Removed)+1-maxRemoved):], v.id)
		h.dismiss(v, ErrRemoved)
	}
	h.Chairs[seat] = chair{}
}

// dismiss forgets a visitor. Their seat keeps their name until the next lobby.
func (h *host) dismiss(v *visitor, why Problem) {
	if seat := h.seatOf(v.id); seat >= 0 {
		h.Chairs[seat].Guest = ""
		if h.game == nil {
			h.Chairs[seat] = chair{}
		}
	}
	delete(h.visitors, v.id)
	if v.line != nil {
		v.line.bye = why
		signal(v.line.wake)
	}
}
