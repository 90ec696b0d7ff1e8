package p2p

import (
	"time"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// Phase is how far a table has got.
type Phase string

// The phases. After a rematch a table goes from Over to Playing or, if a seat
// has come free, to Lobby.
const (
	Finding  Phase = "finding"  // a guest looks for the host; see Trouble
	Asking   Phase = "asking"   // a guest waits for the host's consent; see Check
	Lobby    Phase = "lobby"    // seats are being filled
	Playing  Phase = "playing"  // a lost connection does not change this; see Connected
	Disputed Phase = "disputed" // play is paused; see Dispute
	Over     Phase = "over"     // Game.Over(), or Abandoned; a rematch is possible
	Ended    Phase = "ended"    // the table is no more; see Ended
)

// Presence is how a seat is joined to the table.
type Presence string

// The kinds of presence. Guests talk only to the host, so a guest's presence is
// its connection to the host, and the host's seat shows this device's own.
const (
	Free    Presence = "free"    // nobody has the seat; in a game, its owner has left for good
	Here    Presence = "here"    // this device's player, or a bot
	Direct  Presence = "direct"  // connected
	Relayed Presence = "relayed" // connected through a relay
	Away    Presence = "away"    // the connection is lost, and being mended
	Out     Presence = "out"     // they have left for now
)

// Missing reports whether someone has the seat and is not at the table.
func (p Presence) Missing() bool { return p == Away || p == Out }

// Snapshot is a table at one moment. Neither it nor anything it points to ever
// changes, and its holder must not change them.
type Snapshot struct {
	Phase   Phase
	Hosting bool
	Code    string // to read out, like "123-456-789"
	Link    string // at the host only; at most 341 characters. It changes with the host's addresses, but older ones still work

	// These three are known from the Lobby on. Before that, Me is -1.
	Rules rules.Rules
	Seats []Seat // Rules.Side tells partners
	Me    int    // the seat of this device's player; still -1 if Watching

	Tossed bool   // chance chose who breaks first in Game
	Booked bool   // the table is for one game, settled beforehand, and has no rematch
	Host   Person // from the Lobby on

	Can     Can
	Leaving Cost // of Table.Leave, now

	Watching bool      // this device has no seat
	Watchers []Watcher // those who are connected, in the order they came
	Remark   Remark    // the latest phrase from a watcher

	Check    string    // while Asking: four digits that the host's screen shows too
	Requests []Request // at the host: those who wait for consent, oldest first

	// Game is the record that this device has checked; nil before the first game
	// and in the Lobby. Between snapshots it may gain several entries (use
	// Game.History to show each), be cut back by a retake (Retakes rises), or be
	// another game (Header().ID changes). It has no line that the disk was not offered.
	Game *match.Game
	// Pending is Game with a move made here, on its way to the disk or the host. Its
	// playback can start at once: Game almost always comes to have the same Hash.
	Pending *match.Game
	Clock   Clock // in a game that has one
	// Aim is where a shooter on another device has the striker in Game's
	// position, or nil. Its Power is zero until the pull.
	Aim *sim.Stroke

	Said      Said     // the latest phrase, from anyone, this device too
	Dispute   *Dispute // while Disputed
	Retakes   int      // in this game so far
	Abandoned bool     // a dispute ended the game, with no winner
	Settled   bool     // the game is Over, and every device that plays has said it holds the same record

	Connected  bool    // a guest hears the host; always true at the host
	HostOut    bool    // the host has left for now
	Recovering bool    // the host could not save, has restarted, and waits for each player to bring what they hold
	Online     bool    // at a host with Options.Internet: the code is published and a relay found
	Reach      Reach   // at the host: from where friends can come
	Reply      string  // at a guest, with ErrNeedsReply: a link for the host to give to Table.Knock
	Trouble    Problem // why there may be no connection, once that has lasted a while
	Unsaved    error   // why the table could not be saved, such as a full disk; play goes on, and saving is tried again

	// Ended says why, in the phase Ended. A guest's unfinished Game stays saved until Leave.
	Ended Problem
}

// Can is what this device may do now. Each is the method of Table of that name.
type Can struct {
	// Shoot and Place are for a Local seat. Neither needs a connection: a move waits for one.
	Shoot, Place bool

	Say, Resign, Retake, Abandon, Rematch bool
	Start, SetRules                       bool

	Alone bool // the game cannot go on here, so offer the function Alone
}

// Cost is what leaving a table for good does to its game. It is the same for a host and a guest.
type Cost string

// The costs.
const (
	CostsNothing Cost = ""          // no game is on, or this device does not play in it
	CostsGame    Cost = "game"      // in a game of two, the player resigns
	CostsSeat    Cost = "seat"      // in a larger one, a bot takes the seat
	CostsResult  Cost = "no-result" // the other side cannot be told, so the record stays unfinished
)

// Seat is one place at the table.
type Seat struct {
	Player   match.Player // who plays it now, a person or a bot, as the record has them
	Owner    match.Player // whose seat it is: Player, unless StandIn. A Free one may be booked for someone
	Person   Person       // who the owner is, by their own name even in a booked seat; zero for a bot
	StandIn  bool         // a bot plays for an owner who resigned, left or stayed away, and who may still watch
	Presence Presence     // the owner's
	Host     bool         // the owner is the host
	Local    bool         // this device makes its strokes: its player's and, at the host, the bots'
	Idle     bool         // the table has waited for it for Options.IdleAfter
	Retake   bool         // it has agreed to a retake
	Rematch  bool         // it has asked for a rematch
	Can      SeatCan
}

// SeatCan is what the host may do with a seat now. Move needs it of both seats.
type SeatCan struct {
	Move, Remove, SeatBot, GiveToBot, GiveBack bool
}

// Request is someone who came by the code or the nearby list, who was once
// removed, or who wants a booked seat.
type Request struct {
	ID        string // for Accept, Refuse and GiveSeat
	Person    Person
	Check     string // four digits that their screen shows too
	CanAccept bool
	Watch     bool  // Accept would have them watch
	Seats     []int // the booked seats that GiveSeat can confirm as theirs
}

// Watcher is someone at the table who has no seat.
type Watcher struct {
	ID     string // at the host only, for GiveSeat and RemoveWatcher
	Person Person
	Me     bool
	Next   int   // the seat that they will have in the rematch, or -1
	Seats  []int // at the host, those that GiveSeat can give them
}

// Remark is a phrase from a watcher.
type Remark struct {
	Count  int // rises with each; zero before the first
	Name   string
	Phrase Phrase
}

// Reach is from where friends can come to a table.
type Reach string

// The reaches. A table on the internet is past ReachUnknown within 15 seconds,
// and goes on trying for a better one.
const (
	ReachNearby   Reach = "nearby"   // the table is not on the internet
	ReachUnknown  Reach = "unknown"  // it is still finding out
	ReachAnywhere Reach = "anywhere" // it has a place on a relay; see Online for the code
	ReachDirect   Reach = "direct"   // by the link, to a public IPv4 address, unless a firewall is in the way
	ReachIPv6     Reach = "ipv6"     // by the link, for those who have IPv6, perhaps after a reply
	ReachNobody   Reach = "nobody"   // from this network only, though the internet was asked for
)

// Clock is the time that the table still gives whoever it waits for.
type Clock struct {
	Left    time.Duration // at Since; zero if no clock applies now
	Since   time.Time
	Running bool
}

// LeftAt returns the time left at a moment.
func (c Clock) LeftAt(now time.Time) time.Duration {
	if !c.Running {
		return c.Left
	}
	return max(0, c.Left-now.Sub(c.Since))
}

// Fault is why a stroke was refused.
type Fault string

// The faults.
const (
	OutOfTurn    Fault = "out-of-turn"
	Illegal      Fault = "illegal"
	FalseOutcome Fault = "false-outcome" // playing the stroke gives another result
	Forged       Fault = "forged"        // made in the name of a player who did not make it
)

// Dispute is a stroke that some device refused. See Table.Retake and Table.Abandon.
type Dispute struct {
	Seat  int // whose stroke it was said to be
	By    int // whose device refused it; -1 for a host with no seat
	Fault Fault
}

// Phrase is the id of something to say, which each reader sees in their own language.
type Phrase string

// The phrases.
const (
	Hello     Phrase = "hello"
	GoodShot  Phrase = "good-shot"
	BadLuck   Phrase = "bad-luck"
	Oops      Phrase = "oops"
	YourTurn  Phrase = "your-turn"
	OneMoment Phrase = "one-moment"
	Thanks    Phrase = "thanks"
	GoodGame  Phrase = "good-game"
)

// Phrases lists the phrases in the order of a menu. No other reaches a Snapshot.
func Phrases() []Phrase {
	return []Phrase{Hello, GoodShot, BadLuck, Oops, YourTurn, OneMoment, Thanks, GoodGame}
}

// Said is a phrase and the seat that it came from.
type Said struct {
	Count  int // rises with each phrase; zero before the first
	Seat   int
	Phrase Phrase
}
