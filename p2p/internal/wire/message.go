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

// Version is the one protocol that a table speaks. It must rise whenever two
// releases could not finish a game together, which includes any retuning of the
// physics or change to the referee. A field that can safely be passed over needs no rise.
const Version = 3

// Message is one line of JSON with at most one part set. With none it is a heartbeat.
type Message struct {
	Version int `json:"version,omitempty"` // goes with Hello and Bye, in every release

	Hello    *Hello    `json:"hello,omitempty"`  // from a guest, first
	Status   *Status   `json:"status,omitempty"` // from a guest
	Check    string    `json:"check,omitempty"`  // from the host, to one who waits for consent
	View     *View     `json:"view,omitempty"`   // from the host
	Line     string    `json:"line,omitempty"`   // the next line of the record: from the host, or after Want
	Want     bool      `json:"want,omitempty"`   // from a host that has lost lines: send the record
	From     int       `json:"from,omitempty"`   // with Want: the lines of it that came before the last stream was cut
	Aim      *Aim      `json:"aim,omitempty"`
	Say      *Say      `json:"say,omitempty"`
	Remark   *Remark   `json:"remark,omitempty"`   // from the host
	Audience *Audience `json:"audience,omitempty"` // from the host
	Clock    *Clock    `json:"clock,omitempty"`    // from the host
	Bye      string    `json:"bye,omitempty"`      // last: why the sender is done with the other

	// These are no parts. The host's receipt goes with a Line, a View or alone, and
	// is returned with a Hello. A guest's goes with a Status, and is returned with a View.
	Receipt  *Receipt `json:"receipt,omitempty"`
	Returned *Receipt `json:"returned,omitempty"`
}

// ForNow is the Bye of a device that means to come back.
const ForNow = "for-now"

// Receipt is a signed note that one side leaves with the other, to be reminded
// of how far it had got if its own disk fails it. Only its writer reads it.
type Receipt struct {
	Hash      string `json:"hash"` // of the record that it tells of
	Note      []byte `json:"note"`
	Signature []byte `json:"signature"`
}

// Person is who someone says they are.
type Person struct {
	Device string `json:"device,omitempty"`
	ID     string `json:"id,omitempty"`
	Name   string `json:"name,omitempty"`
	Face   int    `json:"face,omitempty"`
	Colour int    `json:"colour,omitempty"`
}

// Hello asks for a seat, or returns to one.
type Hello struct {
	Person   Person      `json:"person"`
	Proof    []byte      `json:"proof"` // the device's signature on the peer id that it speaks through
	Code     invite.Code `json:"code"`
	Token    []byte      `json:"token,omitempty"`
	MayWatch bool        `json:"mayWatch,omitempty"` // if there is no seat
	NoSeat   bool        `json:"noSeat,omitempty"`   // it comes only to watch

	Admitted bool   `json:"admitted,omitempty"` // before, to play or to watch
	Seated   bool   `json:"seated,omitempty"`   // its last view gave it a seat
	Game     string `json:"game,omitempty"`     // as in that view, unless it was abandoned
	Games    int    `json:"games,omitempty"`
}

// Status is how far a guest has got, and what it wants.
type Status struct {
	Game      string `json:"game,omitempty"`
	Round     int    `json:"round,omitempty"` // the retakes it knows of
	Lines     int    `json:"lines,omitempty"` // that it holds, counting the header
	Hash      string `json:"hash,omitempty"`
	Stroke    string `json:"stroke,omitempty"`    // the line it offers as the next: a stroke or a placing
	Objection string `json:"objection,omitempty"` // why it refuses the next line
	Retake    int    `json:"retake,omitempty"`    // the entry it agrees to have taken again
	End       bool   `json:"end,omitempty"`       // it ends a disputed game
	Resign    bool   `json:"resign,omitempty"`
	Rematch   bool   `json:"rematch,omitempty"`
	Leaving   bool   `json:"leaving,omitempty"` // for good: the host sends the record's last lines, and a Bye

	// These are set only in a game with a clock.
	Ready bool `json:"ready,omitempty"` // its player has seen the position
	Held  bool `json:"held,omitempty"`  // its player has paused, or put the phone away
	Clock int  `json:"clock,omitempty"` // the Count of the last Clock it got
}

// NoSeat is View.You for a watcher.
const NoSeat = -1

// View is the table as the host shows it to one guest.
type View struct {
	Host       Person      `json:"host"`
	Proof      []byte      `json:"proof"` // as in a Hello
	Rules      rules.Rules `json:"rules"`
	Seats      []Seat      `json:"seats"`
	You        int         `json:"you"`
	Game       string      `json:"game,omitempty"`    // its id; empty in the lobby
	Games      int         `json:"games,omitempty"`   // begun at this table so far
	Lines      int         `json:"lines,omitempty"`   // in the record when the view was sent
	Hash       string      `json:"hash,omitempty"`    // of the record then
	Rewinds    []int       `json:"rewinds,omitempty"` // the entry at which each retake began
	Dispute    *Dispute    `json:"dispute,omitempty"`
	Abandoned  bool        `json:"abandoned,omitempty"`
	Settled    bool        `json:"settled,omitempty"`
	Tossed     bool        `json:"tossed,omitempty"`     // chance chose the first break
	Booked     bool        `json:"booked,omitempty"`     // the table is for one game, settled beforehand
	Recovering bool        `json:"recovering,omitempty"` // the host may have lost lines, and waits for every player
	Closed     bool        `json:"closed,omitempty"`     // for good: say Bye once the record is whole
	Addrs      []string    `json:"addrs,omitempty"`      // where to find the host again
}

// Seat is one place in a View.
type Seat struct {
	Owner   match.Player `json:"owner"`
	Person  Person       `json:"person,omitzero"` // of a guest
	Taken   bool         `json:"taken,omitempty"`
	Host    bool         `json:"host,omitempty"`
	StandIn bool         `json:"standIn,omitempty"`
	Away    bool         `json:"away,omitempty"`
	Out     bool         `json:"out,omitempty"` // they have left for now
	Relayed bool         `json:"relayed,omitempty"`
	Idle    bool         `json:"idle,omitempty"`
	Retake  bool         `json:"retake,omitempty"`
	Rematch bool         `json:"rematch,omitempty"`
}

// Dispute is an entry that some device refused.
type Dispute struct {
	Entry int    `json:"entry"`
	Seat  int    `json:"seat"`
	By    int    `json:"by"` // NoSeat for a host who has none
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

// Remark is a preset phrase from a watcher.
type Remark struct {
	Name   string `json:"name"`
	Phrase string `json:"phrase"`
}

// Audience is those who watch.
type Audience struct {
	Watchers []Watcher `json:"watchers"`
}

// Watcher is one of an Audience.
type Watcher struct {
	Person Person `json:"person"`
	You    bool   `json:"you,omitempty"`
	Next   int    `json:"next"` // their seat in the rematch, or NoSeat
}

// Clock is the time left in the position that Hash stands for, as it is sent.
type Clock struct {
	Count   int    `json:"count"` // rises whenever the clock is set, started or stopped
	Hash    string `json:"hash"`
	Left    int    `json:"left"` // milliseconds
	Running bool   `json:"running,omitempty"`
}
