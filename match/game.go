package match

import (
	"fmt"
	"slices"
	"time"
	"weak"

	"carrom/rules"
	"carrom/sim"
)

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
	tookBack bool
	replaced bool
	version  int   // of the first line: that of the file it was read from, until it goes on
	ruled    *Game // see LastRuled
	visits   visits
	line     string
	hash     string
	film     weak.Pointer[sim.Film] // of a stroke just played here, which is about to be shown
}

// New starts a game.
func New(h Header) (*Game, error) {
	for _, p := range h.Players {
		if err := p.Check(); err != nil {
			return nil, err
		}
	}
	return begin(h, newest)
}

func begin(h Header, version int) (*Game, error) {
	h.Started, h.Players = h.Started.UTC().Truncate(time.Second), slices.Clone(h.Players)
	if err := h.check(); err != nil {
		return nil, err
	}
	h.Rules = h.Rules.WithDefaults()
	g := &Game{header: &h, entry: Entry{Kind: Start}, position: NewPosition(h.Rules), version: version}
	copy(g.players[:], h.Players)
	g.line, g.hash = seal(headerWriters[g.version](&h), seedOf(g.version))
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

// Replaced reports whether a seat has ever changed hands.
func (g *Game) Replaced() bool { return g.replaced }

// TookBack reports whether a stroke was taken back. Correcting a board on wood is not that.
func (g *Game) TookBack() bool { return g.tookBack }

// Len returns the number of entries after the header.
func (g *Game) Len() int { return g.entries }

// Strokes returns the number of strokes made, with any that were taken back.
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

// Film plays the latest entry again with today's physics. It reports whether
// that gives the recorded outcome: it does not for a false stroke from a peer,
// nor for one recorded before the physics was retuned. An entry that is no
// stroke has no film, and agrees. The film must not be changed.
func (g *Game) Film() (film *sim.Film, agrees bool) {
	if g.entry.Kind != Stroke {
		return nil, true
	}
	film = g.film.Value()
	if film != nil {
		return film, true
	}
	before := &g.prev.position
	outcome, film := before.Surface().Play(&before.Layout, before.Edge(), g.entry.Move.Stroke)
	return film, outcome.Agrees(&g.entry.Move.Outcome)
}

// Verify returns an error unless the latest entry is what playing its stroke
// here gives: the same outcome, and each returned piece on its proper spot.
func (g *Game) Verify() error {
	if _, agrees := g.Film(); !agrees {
		return fmt.Errorf("the outcome of stroke %d is not what that stroke gives", g.strokes)
	}
	var settled sim.Layout
	switch m := &g.entry.Move; g.entry.Kind {
	case Stroke:
		settled = g.prev.position.Settle(m.Stroke, &m.Outcome).Settled
	case Timeout:
		settled = g.prev.position.timeout().Settled
	default:
		return nil
	}
	if settled != g.entry.Move.Settled {
		return fmt.Errorf("%s %d returns a piece to the wrong spot", g.entry.Kind, g.strokes)
	}
	return nil
}
