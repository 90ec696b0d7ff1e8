// Package wire is what a host and a guest say to each other: the messages,
// their limits and the heartbeat. It does not know what they do about them.
//
// Each side repeats its whole state (a View or a Status) whenever that changes
// and on every new stream, so no message needs an answer and any may be lost.
package wire

import (
	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/rules"
	"carrom/sim"
)

// Version changes whenever two releases could not finish a game together,
// which includes any retuning of the physics or change to the referee.
const Version = 1

// Message is one line of JSON with at most one part set. With none it is a heartbeat.
type Message struct {
	Version int `json:"version,omitempty"` // beside Hello and Bye, in every release

	Hello  *Hello  `json:"hello,omitempty"`  // from a guest, first
	Status *Status `json:"status,omitempty"` // from a guest
	Check  string  `json:"check,omitempty"`  // from the host, to one who waits for consent
	View   *View   `json:"view,omitempty"`   // from the host
	Line   string  `json:"line,omitempty"`   // from the host: the next line of the record
	Aim    *Aim    `json:"aim,omitempty"`
	Say    *Say    `json:"say,omitempty"`
	Bye    string  `json:"bye,omitempty"` // last: why the sender is done with the other
}

// Hello asks for a seat, or returns to one.
type Hello struct {
	Name   string      `json:"name"`
	Code   invite.Code `json:"code"`
	Token  []byte      `json:"token,omitempty"`
	Seated bool        `json:"seated,omitempty"`
}

// Status is how far a guest has got, and what it wants.
type Status struct {
	Game      string `json:"game,omitempty"`
	Round     int    `json:"round,omitempty"` // the retakes it knows of
	Lines     int    `json:"lines,omitempty"` // that it holds, counting the header
	Hash      string `json:"hash,omitempty"`
	Stroke    string `json:"stroke,omitempty"`    // the line it offers as the next
	Objection string `json:"objection,omitempty"` // why it refuses the next line
	Retake    int    `json:"retake,omitempty"`    // the entry it agrees to have taken again
	End       bool   `json:"end,omitempty"`       // it ends a disputed game
	Resign    bool   `json:"resign,omitempty"`
	Rematch   bool   `json:"rematch,omitempty"`
}

// View is the table as the host shows it to one guest.
type View struct {
	Rules     rules.Rules `json:"rules"`
	Seats     []Seat      `json:"seats"`
	You       int         `json:"you"`
	Game      string      `json:"game,omitempty"`    // its id; empty in the lobby
	Lines     int         `json:"lines,omitempty"`   // in the record when the view was sent
	Rewinds   []int       `json:"rewinds,omitempty"` // the entry at which each retake began
	Dispute   *Dispute    `json:"dispute,omitempty"`
	Abandoned bool        `json:"abandoned,omitempty"`
	Settled   bool        `json:"settled,omitempty"`
	Addrs     []string    `json:"addrs,omitempty"` // where to find the host again
}

// Seat is one place in a View.
type Seat struct {
	Owner   match.Player `json:"owner"`
	Taken   bool         `json:"taken,omitempty"`
	Host    bool         `json:"host,omitempty"`
	StandIn bool         `json:"standIn,omitempty"`
	Away    bool         `json:"away,omitempty"`
	Relayed bool         `json:"relayed,omitempty"`
	Idle    bool         `json:"idle,omitempty"`
	Retake  bool         `json:"retake,omitempty"`
	Rematch bool         `json:"rematch,omitempty"`
}

// Dispute is an entry that some device refused.
type Dispute struct {
	Entry int    `json:"entry"`
	Seat  int    `json:"seat"`
	By    int    `json:"by"`
	Fault string `json:"fault"`
}

// Aim is the shooter's striker, in the position that Hash stands for.
type Aim struct {
	Hash   string     `json:"hash"`
	Stroke sim.Stroke `json:"stroke"`
}

// Say is a preset phrase. The host sets the seat.
type Say struct {
	Seat   int    `json:"seat"`
	Phrase string `json:"phrase"`
}
