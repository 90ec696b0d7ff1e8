package p2p

import (
	"time"

	"carrom/match"
	"carrom/p2p/internal/wire"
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
	Free    Presence = "free"    // nobody has the seat
	Here    Presence = "here"    // this device's player, or a bot
	Direct  Presence = "direct"  // connected
	Relayed Presence = "relayed" // connected through a relay
	Away    Presence = "away"    // the connection is lost, and being mended
)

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

	Tossed bool // chance chose who breaks first in Game
	Single bool // the table is for one game, booked by HostGame, and has no rematch

	Watching bool      // this device has no seat
	Watchers []Watcher // those who are connected, in the order they came
	Remark   Remark    // the latest phrase from a watcher

	Check    string    // while Asking: four digits that the host's screen shows too
	Requests []Request // at the host: those who wait for consent, oldest first

	// Game is the record that this device has checked; nil before the first game
	// and in the Lobby. Between snapshots it may gain several entries (use
	// Game.History to show each), be cut back by a retake (Retakes rises), or be
	// another game (Header().ID changes). Copy it to the history whenever it suits.
	Game *match.Game
	// Pending is Game with this guest's own stroke, on its way to the host. Its
	// playback can start at once: Game almost always comes to have the same Hash.
	Pending *match.Game
	// CanShoot says that the turn is at a Local seat and Shoot would be accepted.
	// It does not need a connection: a stroke waits for one.
	CanShoot bool
	// CanPlace says that coins have returned under the Laws, that the seat which
	// Game.Position().Placer names is Local, and that Place would be accepted.
	// Nobody can shoot until they are placed.
	CanPlace bool
	Clock    Clock // in a game that has one
	// Aim is where a shooter on another device has the striker in Game's
	// position, or nil. Its Power is zero until the pull.
	Aim *sim.Stroke

	Said      Said     // the latest phrase, from anyone, this device too
	Dispute   *Dispute // while Disputed
	Retakes   int      // in this game so far
	Abandoned bool     // a dispute ended the game, with no winner
	Settled   bool     // the game is Over, and every device that plays has said it holds the same record

	Connected bool    // a guest hears the host; always true at the host
	Online    bool    // at a host with Options.Internet: the code is published and a relay found
	Reach     Reach   // at the host: from where friends can come
	Reply     string  // at a guest, with ErrNeedsReply: a link for the host to give to Table.Knock
	Trouble   Problem // why there may be no connection, once that has lasted a while
	Unsaved   bool    // the table could not be saved (a full disk); play goes on, and saving is tried again

	// Ended says why, in the phase Ended. A guest's unfinished Game stays saved
	// until Leave, so that it can be finished against bots.
	Ended Problem
}

// Seat is one place at the table.
type Seat struct {
	Player   match.Player // who plays it now, a person or a bot; zero if it is Free
	Owner    match.Player // whose seat it is: Player, unless StandIn. A Free one may be booked for someone
	StandIn  bool         // a bot plays for an owner who resigned, left or stayed away, and who may still watch
	Presence Presence     // the owner's
	Host     bool         // the owner is the host
	Local    bool         // this device makes its strokes: its player's and, at the host, the bots'
	Idle     bool         // the table has waited for it for Options.IdleAfter
	Retake   bool         // it has agreed to a retake
	Rematch  bool         // it has asked for a rematch
}

// Request is someone who came by the code or the nearby list, or who was once removed.
type Request struct {
	ID    string // for Accept and Refuse
	Name  string
	Check string // four digits that their screen shows too
	Watch bool   // they would watch: by choice, or for want of a seat
}

// Watcher is someone at the table who has no seat.
type Watcher struct {
	ID   string // at the host only, for GiveSeat and RemoveWatcher
	Name string
	Me   bool
	Next int // the seat that they will have in the rematch, or -1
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

// show fills in all that follows from the host's view and this device's record.
func (s *Snapshot) show(v *wire.View, game *match.Game) {
	s.Rules, s.Me, s.Watching, s.Game = v.Rules, v.You, v.You == wire.NoSeat, game
	s.Retakes, s.Abandoned, s.Tossed, s.Single = len(v.Rewinds), v.Abandoned, v.Tossed, v.Single
	for n, seat := range v.Seats {
		shown := Seat{
			Player: seat.Owner, Owner: seat.Owner, Presence: presenceOf(seat, n == v.You),
			Host: seat.Host, Idle: seat.Idle, Retake: seat.Retake, Rematch: seat.Rematch,
		}
		if game != nil {
			shown.Player = game.Players()[n]
			shown.StandIn = shown.Player.IsBot() && !seat.Owner.IsBot()
		}
		shown.Local = n == v.You && !shown.StandIn || s.Hosting && shown.Player.IsBot()
		s.Seats = append(s.Seats, shown)
	}
	switch {
	case game == nil:
		s.Phase = Lobby
	case v.Dispute != nil && !v.Abandoned:
		s.Phase, s.Dispute = Disputed, &Dispute{v.Dispute.Seat, v.Dispute.By, faultOf(v.Dispute.Fault)}
	case v.Abandoned || game.Over():
		s.Phase, s.Settled = Over, v.Settled
	default:
		seat, placing := actor(game)
		mine := s.Pending == nil && s.Seats[seat].Local
		s.Phase, s.CanShoot, s.CanPlace = Playing, mine && !placing, mine && placing
	}
}

func presenceOf(seat wire.Seat, mine bool) Presence {
	switch {
	case !seat.Taken:
		return Free
	case mine || seat.Owner.IsBot():
		return Here
	case seat.Away:
		return Away
	case seat.Relayed:
		return Relayed
	}
	return Direct
}
