package p2p

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/wire"
	"carrom/rules"
)

// fileVersion is that of a saved table. Each version has only added to the one
// before, so these types read them all. None of them is the protocol's.
const fileVersion = 3

// file is a saved table: a line of JSON, and then the record. It never changes.
type file struct {
	head head
	game *match.Game
}

type head struct {
	Version  int         `json:"version"`
	Person   Person      `json:"person,omitzero"` // this device's
	Internet bool        `json:"internet,omitempty"`
	Finished bool        `json:"finished,omitempty"` // in version 1, a table that holds nothing
	Ended    Problem     `json:"ended,omitempty"`
	Host     *hostState  `json:"host,omitempty"`
	Guest    *guestState `json:"guest,omitempty"`
}

// hostState is what a host must remember through a restart, beside the record.
type hostState struct {
	Code      invite.Code `json:"code"`
	Token     []byte      `json:"token"`
	Rules     rules.Rules `json:"rules"` // as asked for; a game may have another first break
	Chairs    []chair     `json:"chairs"`
	Watchers  []watcher   `json:"watchers,omitempty"`
	Removed   []peer.ID   `json:"removed,omitempty"`
	Unheard   []peer.ID   `json:"unheard,omitempty"` // guests who may hold lines that this host has lost
	Rewinds   []int       `json:"rewinds,omitempty"`
	Dispute   *dispute    `json:"dispute,omitempty"`
	Abandoned bool        `json:"abandoned,omitempty"`
	Games     int         `json:"games,omitempty"`     // begun so far
	NextBreak *int        `json:"nextBreak,omitempty"` // after the first game
	Tossed    bool        `json:"tossed,omitempty"`
	Booked    bool        `json:"single,omitempty"`
	Booking   *booking    `json:"booking,omitempty"` // until its game begins
}

// booking is a game whose id and players were settled before the table opened.
type booking struct {
	ID      string         `json:"id"`
	Players []match.Player `json:"players"`
}

// chair is a seat as the host keeps it.
type chair struct {
	Owner   match.Player `json:"owner"`
	Person  Person       `json:"person,omitzero"` // of a guest, even one who has left
	Host    bool         `json:"host,omitempty"`
	Guest   peer.ID      `json:"guest,omitempty"`
	StandIn match.Level  `json:"standIn,omitempty"`
	Out     bool         `json:"out,omitempty"`  // the guest has left for now
	Address string       `json:"door,omitempty"` // the public one that the guest last came from

	// The guest's latest receipt, and the lines that it held then.
	Receipt      *receipt `json:"seal,omitempty"`
	ReceiptLines int      `json:"sealLines,omitempty"`
}

// watcher is someone who was admitted with no seat. They say who they are whenever they come.
type watcher struct {
	ID   peer.ID `json:"id"`
	Next int     `json:"next"` // their seat in the rematch, or wire.NoSeat
}

type dispute struct {
	Entry int    `json:"entry"`
	Seat  int    `json:"seat"`
	By    int    `json:"by"`
	Fault string `json:"fault"`
}

type receipt struct {
	Hash      string `json:"hash"`
	Note      []byte `json:"note"`
	Signature []byte `json:"signature"`
}

// guestState is what a guest must remember through a restart, beside the record.
type guestState struct {
	Code    invite.Code `json:"code"`
	HostID  peer.ID     `json:"host,omitempty"`
	HostOut bool        `json:"hostOut,omitempty"` // the host has left for now
	View    *savedView  `json:"view"`              // set only in a file
	Trusted int         `json:"trusted,omitempty"` // lines made before this device kept track of its own strokes
	Behind  bool        `json:"behind,omitempty"`  // it may have lost track of some since, and has not heard the host
	Wishes  wishes      `json:"wishes"`
	Receipt *receipt    `json:"seal,omitempty"` // the host's, for the record
}

// wishes hold for one round of one game.
type wishes struct {
	Stroke  string `json:"stroke,omitempty"`
	Retake  int    `json:"retake,omitempty"`
	End     bool   `json:"end,omitempty"`
	Resign  bool   `json:"resign,omitempty"`
	Rematch bool   `json:"rematch,omitempty"`
}

// savedView is as much of the host's last view as is of use after a restart.
type savedView struct {
	Host      Person      `json:"host,omitzero"`
	Rules     rules.Rules `json:"rules"`
	Seats     []savedSeat `json:"seats"`
	You       int         `json:"you"`
	Game      string      `json:"game,omitempty"`
	Games     int         `json:"games,omitempty"`
	Rewinds   []int       `json:"rewinds,omitempty"`
	Dispute   *dispute    `json:"dispute,omitempty"`
	Abandoned bool        `json:"abandoned,omitempty"`
	Tossed    bool        `json:"tossed,omitempty"`
	Booked    bool        `json:"single,omitempty"`
	Addrs     []string    `json:"addrs,omitempty"`
}

type savedSeat struct {
	Owner  match.Player `json:"owner"`
	Person Person       `json:"person,omitzero"`
	Taken  bool         `json:"taken,omitempty"`
	Host   bool         `json:"host,omitempty"`
}

func saveView(v *wire.View) *savedView {
	saved := &savedView{
		Host: Person(v.Host), Rules: v.Rules, Seats: make([]savedSeat, len(v.Seats)), You: v.You, Game: v.Game, Games: v.Games, Rewinds: v.Rewinds,
		Dispute: (*dispute)(v.Dispute), Abandoned: v.Abandoned, Tossed: v.Tossed, Booked: v.Booked, Addrs: v.Addrs,
	}
	for n, s := range v.Seats {
		saved.Seats[n] = savedSeat{s.Owner, Person(s.Person), s.Taken, s.Host}
	}
	return saved
}

func (v *savedView) view() *wire.View {
	if v == nil {
		return nil
	}
	view := &wire.View{
		Host: wire.Person(v.Host), Rules: v.Rules, You: v.You, Game: v.Game, Games: v.Games, Rewinds: v.Rewinds,
		Dispute: (*wire.Dispute)(v.Dispute), Abandoned: v.Abandoned, Tossed: v.Tossed, Booked: v.Booked, Addrs: v.Addrs,
	}
	for _, s := range v.Seats {
		view.Seats = append(view.Seats, wire.Seat{Owner: s.Owner, Person: wire.Person(s.Person), Taken: s.Taken, Host: s.Host})
	}
	return view
}

func (f *file) bytes() ([]byte, error) {
	data, err := json.Marshal(f.head)
	data = append(data, '\n')
	if f.game != nil {
		data = append(data, f.game.Bytes()...)
	}
	return data, err
}

// parseFile returns nil for a table that holds nothing. With an error, the file
// has only the sound part of the record, if any.
func parseFile(data []byte) (*file, error) {
	first, record, _ := bytes.Cut(data, []byte("\n"))
	var (
		f         file
		recordErr error
	)
	if len(record) > 0 {
		f.game, recordErr = match.Read(bytes.NewReader(record))
	}
	err := errors.Join(json.Unmarshal(first, &f.head), recordErr)
	switch {
	case f.head.Version > fileVersion:
		return &file{game: f.game}, ErrUpdate
	case err != nil:
		return &file{game: f.game}, fmt.Errorf("%w: %w", ErrDamaged, err)
	case f.head.Finished:
		return nil, nil
	case !f.sound():
		return &file{game: f.game}, ErrDamaged
	}
	return &f, nil
}

func (f *file) sound() bool {
	if !wire.Person(f.head.Person).Valid() {
		return false
	}
	if f.head.Host != nil {
		return f.head.Host.fits(f.game)
	}
	return f.head.Guest != nil && f.head.Guest.fits(f.game)
}

func (s *guestState) fits(game *match.Game) bool {
	return s.Code.Valid() && s.HostID != "" && s.View != nil && s.View.view().Valid() && s.View.You != wire.NoSeat &&
		(game == nil || game.Header().Rules == s.View.Rules && idOf(game) == s.View.Game)
}

func (s *hostState) fits(game *match.Game) bool {
	v := wire.View{Rules: s.Rules, You: s.seat(), Rewinds: s.Rewinds, Dispute: (*wire.Dispute)(s.Dispute)}
	for _, c := range s.Chairs {
		v.Seats = append(v.Seats, wire.Seat{Owner: c.player(), Person: wire.Person(c.Person)})
	}
	isSeat := func(n int) bool { return n >= 0 && n < len(s.Chairs) }
	sound := v.Valid() && (isSeat(v.You) || s.Booked) && s.Code.Valid() && len(s.Token) == invite.TokenSize &&
		(s.NextBreak == nil || isSeat(*s.NextBreak)) && (s.Booking == nil || len(s.Booking.Players) == len(s.Chairs)) &&
		len(s.Watchers) <= wire.MaxWatchers && !slices.ContainsFunc(s.Watchers, func(w watcher) bool {
		return w.ID == "" || w.Next != wire.NoSeat && !isSeat(w.Next)
	})
	if game == nil {
		return sound && s.Dispute == nil
	}
	played := game.Header().Rules
	played.FirstBreak = s.Rules.FirstBreak
	return sound && played == s.Rules
}

// played returns the file's game with who played it. A damaged file knows nobody.
func (f *file) played() Played {
	p := Played{Game: f.game, Me: wire.NoSeat, Hosted: f.head.Host != nil}
	if f.game != nil {
		p.People = make([]Person, f.game.Header().Rules.Players)
	}
	switch host, guest := f.head.Host, f.head.Guest; {
	case host != nil:
		p.Me, p.Booked, p.People = host.seat(), host.Booked, make([]Person, len(host.Chairs))
		for n, c := range host.Chairs {
			p.People[n] = c.Person
		}
	case guest != nil:
		p.Me, p.Booked, p.People = guest.View.You, guest.View.Booked, make([]Person, len(guest.View.Seats))
		for n, s := range guest.View.Seats {
			p.People[n] = s.Person
			if s.Host {
				p.People[n] = guest.View.Host
			}
		}
	}
	if p.Me != wire.NoSeat {
		p.People[p.Me] = f.head.Person
	}
	return p
}
