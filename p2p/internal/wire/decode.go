package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/rules"
	"carrom/sim"
)

// Limits of size.
const (
	MaxMessage  = 16 << 10 // bytes
	MaxAddrs    = 12
	MaxAddr     = 256 // bytes
	MaxRetakes  = 100 // in one game
	MaxWatchers = 20
	MaxLook     = 1 << 16 // a face or a colour is below this
	maxReceipt  = 4 << 10 // bytes
	maxProof    = 64
)

// Why a message is refused.
var (
	ErrMalformed = errors.New("malformed message")
	ErrNewer     = errors.New("the peer speaks a newer protocol")
	ErrOlder     = errors.New("the peer speaks an older protocol")
)

// Decode reads one line. Every number in the result is safe to use as an index
// into what it counts, and every name is plain text.
func Decode(line []byte) (Message, error) {
	if len(line) > MaxMessage {
		return Message{}, fmt.Errorf("%w: over %d bytes", ErrMalformed, MaxMessage)
	}
	// A field of the wrong type does not stop the others from being read, so the
	// version is known even when the rest has changed shape.
	var m Message
	err := json.Unmarshal(line, &m)
	switch {
	case m.Version > Version:
		return Message{}, ErrNewer
	case m.Version < Version && (m.Version != 0 || m.Hello != nil || m.Bye != ""):
		return Message{}, ErrOlder
	case err != nil:
		return Message{}, fmt.Errorf("%w: %w", ErrMalformed, err)
	case !m.valid():
		return Message{}, fmt.Errorf("%w: a value is out of range", ErrMalformed)
	}
	return m, nil
}

var (
	word        = regexp.MustCompile(`^[a-z0-9-]{0,32}$`)
	identifier  = regexp.MustCompile(`^[A-Za-z0-9_-]{0,64}$`)
	checkNumber = regexp.MustCompile(`^([0-9]{4})?$`)
)

func (m *Message) valid() bool {
	parts := 0
	for _, set := range []bool{
		m.Hello != nil, m.Status != nil, m.Check != "", m.View != nil, m.Line != "", m.Aim != nil, m.Say != nil, m.Bye != "",
		m.Want, m.Remark != nil, m.Audience != nil, m.Clock != nil,
	} {
		if set {
			parts++
		}
	}
	switch {
	case parts > 1 || !m.Receipt.valid() || !m.Returned.valid():
		return false
	case m.Hello != nil:
		return m.Hello.Person.Valid() && len(m.Hello.Proof) <= maxProof && word.MatchString(m.Hello.Game) && len(m.Hello.Token) <= invite.TokenSize
	case m.Remark != nil:
		return isName(m.Remark.Name) && word.MatchString(m.Remark.Phrase)
	case m.Audience != nil:
		return len(m.Audience.Watchers) <= MaxWatchers && !slices.ContainsFunc(m.Audience.Watchers, func(w Watcher) bool {
			return !w.Person.Valid() || w.Next != NoSeat && !below(w.Next, rules.MaxPlayers)
		})
	case m.Clock != nil:
		return word.MatchString(m.Clock.Hash) && below(m.Clock.Left, rules.MaxClock*1000+1)
	case m.Status != nil:
		return m.Status.valid()
	case m.View != nil:
		return m.View.Valid()
	case m.Aim != nil:
		return word.MatchString(m.Aim.Hash) && ValidAim(m.Aim.Stroke)
	case m.Say != nil:
		return below(m.Say.Seat, rules.MaxPlayers) && word.MatchString(m.Say.Phrase)
	}
	return len(m.Line) <= match.MaxLine && countsLines(m.From) && checkNumber.MatchString(m.Check) && word.MatchString(m.Bye)
}

func (r *Receipt) valid() bool {
	return r == nil || word.MatchString(r.Hash) && len(r.Note)+len(r.Signature) <= maxReceipt
}

// Valid reports whether the person is within the limits, with a name of plain text.
func (p Person) Valid() bool {
	return identifier.MatchString(p.Device) && identifier.MatchString(p.ID) && p.Name == match.CleanName(p.Name) &&
		below(p.Face, MaxLook) && below(p.Colour, MaxLook)
}

func (s Seat) valid() bool {
	return isName(s.Owner.Name) && match.Player{Level: s.Owner.Level}.Check() == nil && s.Person.Valid()
}

// ValidAim reports whether a stroke is in range, but for a power that may be zero.
func ValidAim(s sim.Stroke) bool {
	if s.Power == 0 {
		s.Power = 1
	}
	_, err := sim.NewStroke(s.Millimetres(), s.Degrees(), s.Fraction())
	return err == nil
}

func (s *Status) valid() bool {
	return word.MatchString(s.Game) && word.MatchString(s.Hash) && word.MatchString(s.Objection) &&
		below(s.Round, MaxRetakes+1) && countsLines(s.Lines) && countsLines(s.Retake) && len(s.Stroke) <= match.MaxLine
}

// Valid reports whether the view is within the limits and at one with itself.
func (v *View) Valid() bool {
	seats := len(v.Seats)
	d := v.Dispute
	disputeFits := d == nil || isEntry(d.Entry) && below(d.Seat, seats) && (d.By == NoSeat || below(d.By, seats)) && word.MatchString(d.Fault)
	return disputeFits && v.Rules.Check() == nil && seats == v.Rules.Players && (v.You == NoSeat || below(v.You, seats)) &&
		word.MatchString(v.Game) && word.MatchString(v.Hash) && countsLines(v.Lines) && len(v.Rewinds) <= MaxRetakes && len(v.Addrs) <= MaxAddrs &&
		v.Host.Valid() && len(v.Proof) <= maxProof && !slices.ContainsFunc(v.Seats, func(s Seat) bool { return !s.valid() }) &&
		!slices.ContainsFunc(v.Rewinds, func(entry int) bool { return !isEntry(entry) }) &&
		!slices.ContainsFunc(v.Addrs, func(addr string) bool { return len(addr) > MaxAddr })
}

// isName also lets through one of nothing but invisible marks, which the first release stored.
func isName(name string) bool {
	return name == match.CleanName(name) || name+"x" == match.CleanName(name+"x") && match.CleanName(name) == ""
}

func below(n, limit int) bool { return n >= 0 && n < limit }
func countsLines(n int) bool  { return below(n, match.MaxEntries+2) }
func isEntry(n int) bool      { return n > 0 && countsLines(n) }
