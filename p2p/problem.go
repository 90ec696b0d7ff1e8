package p2p

import (
	"errors"
	"maps"
	"slices"
)

// Problem is something to tell a player. Its value is a code that never
// changes, and Error gives it in English. The zero value is no problem.
type Problem string

// Problems with an invitation. ParseInvitation returns the first three; any but
// the first may also end a table, as Snapshot.Ended.
const (
	ErrNoInvitation Problem = "no-invitation" // the text holds no code or link
	ErrWrong        Problem = "wrong"         // mistyped, cut short or altered
	ErrUpdate       Problem = "update"        // this app is older than the other
	ErrHostOutdated Problem = "host-outdated" // the host's app is older than this
	ErrOld          Problem = "old"           // its table has been closed
	ErrFull         Problem = "full"          // no seat is free, or the game has begun
	ErrRefused      Problem = "refused"       // the host said no
)

// Other ends of a table, as Snapshot.Ended.
const (
	ErrRemoved  Problem = "removed"   // the host removed this guest
	ErrHostLeft Problem = "host-left" // for good
	ErrDiverged Problem = "diverged"  // the host's record contradicts this device's
	ErrGarbled  Problem = "garbled"   // a message broke the protocol or its limits
	ErrClosed   Problem = "closed"    // by Close or Leave on this device
)

// Why there is no connection yet, as Snapshot.Trouble. The table keeps trying.
const (
	ErrNoNetwork     Problem = "no-network"     // try: join a Wi-Fi or start a hotspot
	ErrNotFound      Problem = "not-found"      // the code may be old; try: the same Wi-Fi, or the link
	ErrUnreachable   Problem = "unreachable"    // try: is the table open? a firewall, a hotspot, a relay
	ErrStale         Problem = "stale"          // the link is hours old and nobody answers; try: a new one
	ErrNeedsInternet Problem = "needs-internet" // try: join again with Options.Internet
	ErrOneNetwork    Problem = "one-network"    // the link is for the host's own network; try: that, or have the host go on the internet
	ErrNeedsReply    Problem = "needs-reply"    // the host's firewall may be shut; try: send them Snapshot.Reply
	ErrNeedsIPv6     Problem = "needs-ipv6"     // the link leads only over IPv6, which this device lacks; try: mobile data, or a relay
	ErrBlocked       Problem = "blocked"        // the system keeps the app off the local network; try: its settings
	ErrSilence       Problem = "silence"        // nothing at all comes in, and a firewall drops packets with no error; try: its settings
	ErrNoPeers       Problem = "no-peers"       // no bootstrap peer answers; try: others, in the settings
	ErrNoRelay       Problem = "no-relay"       // distant guests may not get through; try: a relay of your own
)

// Why a function or method did nothing.
const (
	ErrNotHost     Problem = "not-host"      // only the host may
	ErrNotNow      Problem = "not-now"       // the table has moved on, or is not there yet
	ErrInvalid     Problem = "invalid"       // no such seat, level, phrase, rules or stroke
	ErrSeatsFree   Problem = "seats-free"    // from Start
	ErrTooFewSeats Problem = "too-few-seats" // from SetRules
	ErrTooFast     Problem = "too-fast"      // from Say
	ErrBadPeer     Problem = "bad-peer"      // a bootstrap or relay address cannot be read
	ErrNoSocket    Problem = "no-socket"     // the system would not let the app listen
	ErrStorage     Problem = "storage"       // the data folder cannot be read or written
	ErrInUse       Problem = "in-use"        // another copy of the app has the saved table
	ErrDamaged     Problem = "damaged"       // the saved table cannot be read
)

var english = map[Problem]string{
	ErrNoInvitation:  "wrong invitation: there is no code or link in that text",
	ErrWrong:         "wrong invitation: it was mistyped, cut short or altered",
	ErrUpdate:        "this needs a newer version of carrom: please update",
	ErrHostOutdated:  "the host has an older version of carrom: ask them to please update",
	ErrOld:           "old invitation: that table has been closed; ask for a new one",
	ErrFull:          "that table is full",
	ErrRefused:       "the host refused to give you a seat",
	ErrRemoved:       "the host removed you from the table",
	ErrHostLeft:      "the host has closed the table",
	ErrDiverged:      "the host's record contradicts the one on this device",
	ErrGarbled:       "a message between the devices could not be read",
	ErrClosed:        "the table is closed",
	ErrNoNetwork:     "this device is on no network: join a Wi-Fi or start a hotspot",
	ErrNotFound:      "no table has that code: it may be old, on another network, or hidden by a firewall; try the link",
	ErrUnreachable:   "the host does not answer: the invitation may be old, or a firewall in the way; try one Wi-Fi or hotspot, or a relay",
	ErrStale:         "old invitation: it was sent hours ago and its table does not answer; ask for a new one",
	ErrNeedsInternet: "the table is not on this network: join over the internet",
	ErrOneNetwork:    "that table is for one Wi-Fi, and is not on this one: join the host's, or ask them to turn the internet on and send the new link",
	ErrNeedsReply:    "the host's router may be keeping you out: send the host your reply",
	ErrNeedsIPv6:     "that table can be reached only over IPv6, which this network lacks: try mobile data, or ask the host to use a relay",
	ErrBlocked:       "the system keeps carrom off the local network: allow it in the firewall, or under Local Network on macOS",
	ErrSilence:       "nothing has been heard from this network: if a friend is on it, allow carrom in the firewall",
	ErrNoPeers:       "no bootstrap peer answers: check the internet connection, or set other peers",
	ErrNoRelay:       "no relay was found, so friends far away may not get through: run your own",
	ErrNotHost:       "only the host can do that",
	ErrNotNow:        "that cannot be done now",
	ErrInvalid:       "that is not allowed",
	ErrSeatsFree:     "every seat needs a person or a bot",
	ErrTooFewSeats:   "more people are seated than those rules have seats for",
	ErrTooFast:       "wait a moment before saying more",
	ErrBadPeer:       "the address of a bootstrap peer or relay is wrong",
	ErrNoSocket:      "the network cannot be used",
	ErrStorage:       "the data folder cannot be used",
	ErrInUse:         "another copy of carrom is using that table or relay",
	ErrDamaged:       "the saved table is damaged",
}

func (p Problem) Error() string { return english[p] }

// Problems lists every problem, so that a test can check that each is translated.
func Problems() []Problem { return slices.Sorted(maps.Keys(english)) }

// ProblemOf returns the problem that an error from this package wraps, or none for nil.
func ProblemOf(err error) Problem {
	p, _ := errors.AsType[Problem](err)
	return p
}
