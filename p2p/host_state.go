package p2p

import (
	"slices"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/wire"
	"carrom/rules"
)

// hostState is what a host must remember through a restart, beside the record.
type hostState struct {
	Code      invite.Code   `json:"code"`
	Token     []byte        `json:"token"`
	Rules     rules.Rules   `json:"rules"` // as asked for; a game may have another first break
	Chairs    []chair       `json:"chairs"`
	Watchers  []watcher     `json:"watchers,omitempty"`
	Removed   []peer.ID     `json:"removed,omitempty"`
	Rewinds   []int         `json:"rewinds,omitempty"`
	Dispute   *wire.Dispute `json:"dispute,omitempty"`
	Abandoned bool          `json:"abandoned,omitempty"`
	Games     int           `json:"games,omitempty"`     // begun so far
	NextBreak *int          `json:"nextBreak,omitempty"` // after the first game
	Tossed    bool          `json:"tossed,omitempty"`
	Single    bool          `json:"single,omitempty"`  // it was booked, and has no rematch
	Booking   *booking      `json:"booking,omitempty"` // until its game begins
}

// booking is a game whose id and players were settled before the table opened.
type booking struct {
	ID      string         `json:"id"`
	Players []match.Player `json:"players"`
}

// chair is a seat as the host keeps it.
type chair struct {
	Owner   match.Player `json:"owner"`
	Host    bool         `json:"host,omitempty"`
	Guest   peer.ID      `json:"guest,omitempty"`
	StandIn match.Level  `json:"standIn,omitempty"`

	Speaks int    `json:"speaks,omitempty"` // as in the guest's Hello
	Door   string `json:"door,omitempty"`   // the public address that the guest last came from

	// The guest's latest seal, and the lines that it held then.
	Seal      *wire.Seal `json:"seal,omitempty"`
	SealLines int        `json:"sealLines,omitempty"`
}

// watcher is someone who was admitted with no seat.
type watcher struct {
	ID   peer.ID `json:"id"`
	Name string  `json:"name"`
	Next int     `json:"next"` // their seat in the rematch, or wire.NoSeat
}

func (c chair) person() bool { return c.Host || c.Guest != "" }
func (c chair) taken() bool  { return c.person() || c.Owner.IsBot() }

func (c chair) player() match.Player {
	if c.StandIn != "" {
		return match.Player{Level: c.StandIn}
	}
	return c.Owner
}

// seat returns the host's own, which is wire.NoSeat for an organiser who only watches.
func (s *hostState) seat() int {
	return slices.IndexFunc(s.Chairs, func(c chair) bool { return c.Host })
}

// seatOf returns wire.NoSeat for anyone who has none.
func (s *hostState) seatOf(id peer.ID) int {
	return slices.IndexFunc(s.Chairs, func(c chair) bool { return c.Guest == id })
}

func (s *hostState) watcherAt(id peer.ID) int {
	return slices.IndexFunc(s.Watchers, func(w watcher) bool { return w.ID == id })
}

// put gives a seat to someone, or with an empty chair frees it. A booked seat keeps its name.
func (s *hostState) put(seat int, c chair) {
	if s.Booking != nil {
		c.Owner = s.Booking.Players[seat]
	}
	s.Chairs[seat] = c
}

// version returns the oldest, of the protocol and of a saved table, that holds the table's terms.
func (s *hostState) version() int {
	if s.seat() == wire.NoSeat {
		return wire.Version
	}
	return match.RulesVersion(s.Rules)
}

// common returns the newest version of the protocol that every seated guest speaks.
func (s *hostState) common() int {
	if slices.ContainsFunc(s.Chairs, func(c chair) bool { return c.Guest != "" && c.Speaks < wire.Version }) {
		return wire.FirstVersion
	}
	return wire.Version
}

// nameIn cuts a name short if a version needs it so.
func nameIn(version int, name string) string {
	if version <= wire.FirstVersion {
		return match.ShortName(name)
	}
	return match.CleanName(name)
}

func (s *hostState) fits(game *match.Game) bool {
	v := wire.View{Rules: s.Rules, You: s.seat(), Rewinds: s.Rewinds, Dispute: s.Dispute}
	for _, c := range s.Chairs {
		v.Seats = append(v.Seats, wire.Seat{Owner: c.player()})
	}
	isSeat := func(n int) bool { return n >= 0 && n < len(s.Chairs) }
	sound := v.Valid() && (isSeat(v.You) || s.Single) && s.Code.Valid() && len(s.Token) == invite.TokenSize &&
		(s.NextBreak == nil || isSeat(*s.NextBreak)) && (s.Booking == nil || len(s.Booking.Players) == len(s.Chairs)) &&
		len(s.Watchers) <= wire.MaxWatchers && !slices.ContainsFunc(s.Watchers, func(w watcher) bool {
		return w.ID == "" || w.Name != match.CleanName(w.Name) || w.Next != wire.NoSeat && !isSeat(w.Next)
	})
	if game == nil {
		return sound && s.Dispute == nil
	}
	played := game.Header().Rules
	played.FirstBreak = s.Rules.FirstBreak
	return sound && played == s.Rules
}
