package match

import (
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"weak"

	"carrom/rules"
	"carrom/sim"
)

// Header is what is settled before the first stroke.
type Header struct {
	ID      string // 8 to 32 lower-case letters and digits, so safe in a file name
	Started time.Time
	Rules   rules.Rules
	Players []Player // by seat
	Online  bool
}

// NewHeader returns the header of a game that starts now.
func NewHeader(r rules.Rules, players []Player) Header {
	return Header{ID: strings.ToLower(rand.Text()[:16]), Started: time.Now(), Rules: r, Players: players}
}

var idPattern = regexp.MustCompile(`^[a-z0-9]{8,32}$`)

func (h Header) check() error {
	if !idPattern.MatchString(h.ID) {
		return errors.New("a game's id must be 8 to 32 lower-case letters and digits")
	}
	if year := h.Started.Year(); year < 0 || year > 9999 {
		return fmt.Errorf("a game cannot start in the year %d", year)
	}
	if err := h.Rules.Check(); err != nil {
		return err
	}
	if len(h.Players) != h.Rules.Players {
		return fmt.Errorf("%d players are named for %d seats", len(h.Players), h.Rules.Players)
	}
	for _, p := range h.Players {
		if err := p.Check(); err != nil {
			return err
		}
	}
	return nil
}

// Kind says what an entry of the record is.
type Kind string

// The kinds of entry.
const (
	Start   Kind = "game"   // the header
	Stroke  Kind = "stroke" // a move
	Resign  Kind = "resign" // one of two sides gave up
	Replace Kind = "seat"   // someone else took a seat
	Hint    Kind = "hint"   // a player was shown a hint
)

// Entry is one line of the record.
type Entry struct {
	Kind   Kind
	Seat   int
	Move   Move   // for Stroke
	Player Player // for Replace
}

// Game is a record up to some entry. It never changes: each move returns a new
// Game that shares its past, so games can be handed between goroutines freely.
type Game struct {
	prev     *Game
	header   *Header
	entry    Entry
	position Position
	players  [rules.MaxPlayers]Player
	entries  int
	strokes  int
	hinted   bool
	line     string
	hash     string
	film     weak.Pointer[sim.Film] // of a stroke just played here, which is about to be shown
}

// New starts a game.
func New(h Header) (*Game, error) {
	h.Started, h.Players = h.Started.UTC().Truncate(time.Second), slices.Clone(h.Players)
	if err := h.check(); err != nil {
		return nil, err
	}
	g := &Game{header: &h, entry: Entry{Kind: Start}, position: NewPosition(h.Rules)}
	copy(g.players[:], h.Players)
	g.line, g.hash = seal(formatHeader(&h), hashOf(versionLine))
	return g, nil
}

// Header returns the game's header, with the players who began it.
func (g *Game) Header() Header {
	h := *g.header
	h.Players = slices.Clone(h.Players)
	return h
}

// Position returns the position now.
func (g *Game) Position() *Position {
	p := g.position
	return &p
}

// Players returns who has each seat now.
func (g *Game) Players() []Player { return slices.Clone(g.players[:g.header.Rules.Players]) }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.position.Over() }

// Hinted reports whether anyone was shown a hint.
func (g *Game) Hinted() bool { return g.hinted }

// Len returns the number of entries after the header.
func (g *Game) Len() int { return g.entries }

// Strokes returns the number of strokes made.
func (g *Game) Strokes() int { return g.strokes }

// Last returns the latest entry.
func (g *Game) Last() Entry { return g.entry }

// Prev returns the game before its latest entry, or nil at the start.
func (g *Game) Prev() *Game { return g.prev }

// History returns the game as it stood after each entry, from the start to g.
// Element n has Len n.
func (g *Game) History() []*Game {
	history := make([]*Game, g.entries+1)
	for at := g; at != nil; at = at.prev {
		history[at.entries] = at
	}
	return history
}

// Play makes the shooter's stroke.
func (g *Game) Play(s sim.Stroke) (*Game, error) {
	move, film, err := g.position.Strike(s)
	if err != nil {
		return nil, err
	}
	next, err := g.add(Entry{Kind: Stroke, Seat: g.position.Turn, Move: move})
	if err == nil {
		next.film = weak.Make(film)
	}
	return next, err
}

// Resign ends a game of two sides in favour of the other. With more sides the
// game goes on: use Replace to seat a bot.
func (g *Game) Resign(seat int) (*Game, error) { return g.add(Entry{Kind: Resign, Seat: seat}) }

// Replace gives a seat to another player.
func (g *Game) Replace(seat int, p Player) (*Game, error) {
	return g.add(Entry{Kind: Replace, Seat: seat, Player: p})
}

// MarkHint notes that the shooter was shown a hint.
func (g *Game) MarkHint() (*Game, error) { return g.add(Entry{Kind: Hint, Seat: g.position.Turn}) }

func (g *Game) add(e Entry) (*Game, error) {
	r := g.header.Rules
	switch {
	case g.Over():
		return nil, ErrOver
	case g.entries >= MaxEntries:
		return nil, fmt.Errorf("a record holds at most %d entries", MaxEntries)
	case e.Seat < 0 || e.Seat >= r.Players:
		return nil, fmt.Errorf("there is no seat %d", e.Seat)
	}
	next := *g
	next.prev, next.entry, next.film = g, e, weak.Pointer[sim.Film]{}
	next.entries++
	switch e.Kind {
	case Stroke:
		next.position = e.Move.Next()
		next.strokes++
	case Resign:
		if r.Sides() != 2 {
			return nil, errors.New("with more than two sides, a bot takes the seat of a player who resigns")
		}
		next.position.State = g.position.Resign(r.Side(e.Seat))
	case Replace:
		if err := e.Player.Check(); err != nil {
			return nil, err
		}
		next.players[e.Seat] = e.Player
	case Hint:
		next.hinted = true
	}
	next.line, next.hash = seal(formatEntry(next.entries, &e, &g.position.Layout), g.hash)
	return &next, nil
}

// Film plays the latest entry again with today's physics. It reports whether
// that gives the recorded outcome: it does not for a false stroke from a peer,
// nor for one recorded before the physics was retuned. An entry that is no
// stroke has no film, and agrees. The film must not be changed.
func (g *Game) Film() (film *sim.Film, agrees bool) {
	if g.entry.Kind != Stroke {
		return nil, true
	}
	if film = g.film.Value(); film != nil {
		return film, true
	}
	before := &g.prev.position
	outcome, film := sim.Play(&before.Layout, before.Edge(), g.entry.Move.Stroke)
	return film, outcome.Agrees(&g.entry.Move.Outcome)
}

// Verify returns an error unless the latest entry is what playing its stroke
// here gives: the same outcome, and each returned piece on its proper spot.
func (g *Game) Verify() error {
	if _, agrees := g.Film(); !agrees {
		return fmt.Errorf("the outcome of stroke %d is not what that stroke gives", g.strokes)
	}
	if m := &g.entry.Move; g.entry.Kind == Stroke && g.prev.position.Settle(m.Stroke, &m.Outcome).Settled != m.Settled {
		return fmt.Errorf("stroke %d returns a piece to the wrong spot", g.strokes)
	}
	return nil
}
