// Package post is play by message: a turn as one word that any chat can carry. It knows
// no network, no disk and no screen. docs/messages.md describes the word.
//
// A word carries strokes and never outcomes. Whoever gets it plays them again, and
// a check of the record that results shows any disagreement.
package post

import (
	"crypto/rand"
	"errors"
	"hash/fnv"
	"strings"

	"carrom/match"
	"carrom/rules"
)

// MaxText is the most bytes of text in which words are looked for.
const MaxText = 256 << 10

// Why a message is refused.
var (
	ErrNoWord    = errors.New("there is no carrom turn in this text; copy the whole message")
	ErrTooLong   = errors.New("the text is over the limit of 256 KiB; copy only the message")
	ErrMistyped  = errors.New("the turn is mistyped or cut short; copy the whole message again")
	ErrNewer     = errors.New("the turn is from a newer version; please update")
	ErrOwn       = errors.New("this is your own turn; send it to your friend")
	ErrUnknown   = errors.New("the game is not on this device; ask your friend to send the whole game")
	ErrEarly     = errors.New("an earlier turn is missing; ask your friend to send the whole game")
	ErrTwoTurns  = errors.New("this is another turn from a position that was played already; the first stands, so send your friend the whole game")
	ErrDisagrees = errors.New("the strokes give another game here than for your friend; both should update")
)

// ErrRules is returned for a game that cannot be played by message.
var ErrRules = errors.New("a game by message is for two, with no clock")

// IDPrefix begins the id of every game by message, so the record itself says how it is played.
const IDPrefix = "post"

const idSymbols = 8

// Is reports whether a game, by its id, is played by message.
func Is(id string) bool {
	rest, ok := strings.CutPrefix(id, IDPrefix)
	rest, _, _ = strings.Cut(rest, "-")
	return ok && len(rest) == idSymbols
}

// DefaultRules is one board of the household game.
func DefaultRules() rules.Rules {
	r := rules.Default()
	r.Length = rules.OneBoard
	return r
}

// New begins a game by message with the rules and the players of a header.
func New(h match.Header) (*match.Game, error) {
	var random [idSymbols]byte
	_, _ = rand.Read(random[:]) // which never fails
	h.ID = idOf(random[:])
	return begin(h)
}

func idOf(symbols []byte) string { return IDPrefix + strings.ToLower(spell(symbols)) }

func begin(h match.Header) (*match.Game, error) {
	if h.Rules.Players != 2 || h.Rules.Clock != 0 {
		return nil, ErrRules
	}
	h.Online = true
	return match.New(h)
}

// Sender is who a message says that it is from. Nothing proves it.
type Sender struct {
	Key          uint64 // see KeyOf
	Name         string
	Face, Colour int
}

const keyBits = 50

// KeyOf returns what stands for a person's id in their messages.
func KeyOf(person string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(person)) // a hash takes any bytes
	return h.Sum64() >> (64 - keyBits)
}

// Waits reports whether a game is waiting for a seat's move.
func Waits(g *match.Game, seat int) bool { return !g.Over() && g.Position().Actor() == seat }

// TurnStart returns the game as it stood before the moves, all by one seat, with which it ends.
func TurnStart(g *match.Game, seat int) *match.Game {
	for g.Len() > 0 && g.Last().Seat == seat {
		g = g.Prev()
	}
	return g
}

// Due reports whether a seat has a finished turn for the other to see, or else a new game for them to break.
func Due(g *match.Game, seat int) bool {
	return !Waits(g, seat) && (g.Len() == 0 || g.Last().Seat == seat)
}
