package match

import (
	"errors"
	"fmt"
	"weak"

	"carrom/rules"
	"carrom/sim"
)

// Kind says what an entry of the record is.
type Kind string

// The kinds of entry.
const (
	Start    Kind = "game"     // the header
	Stroke   Kind = "stroke"   // a move
	Resign   Kind = "resign"   // one of two sides gave up
	Replace  Kind = "seat"     // someone else took a seat
	Hint     Kind = "hint"     // a player was shown a hint
	Timeout  Kind = "timeout"  // the shooter's clock ran out
	Place    Kind = "place"    // the other side placed coins that had returned
	TakeBack Kind = "takeback" // the last stroke, timeout or board on wood was undone
	Board    Kind = "board"    // a whole board was played on wood
	Point    Kind = "point"    // the umpire gave a side a point, on wood
	Time     Kind = "time"     // time was called, on wood
	Draw     Kind = "draw"     // the players agreed a draw, on wood
)

// Ruled reports whether an entry of this kind carries a ruling, in its Move.
func (k Kind) Ruled() bool { return k == Stroke || k == Timeout || k.onWood() }

func (k Kind) onWood() bool { return k == Board || k == Point || k == Time || k == Draw }

// Entry is one line of the record.
type Entry struct {
	Kind Kind
	Seat int
	// Move is whole for Stroke. The other kinds that are Ruled have only its Ruling and Settled,
	// and Place only its Settled.
	Move   Move
	Player Player      // for Replace
	Tally  rules.Tally // for Board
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
	if err := p.Check(); err != nil {
		return nil, err
	}
	return g.add(Entry{Kind: Replace, Seat: seat, Player: p})
}

// MarkHint notes that the shooter was shown a hint.
func (g *Game) MarkHint() (*Game, error) { return g.add(Entry{Kind: Hint, Seat: g.position.Turn}) }

// Timeout notes that the shooter's clock ran out. The caller keeps the time.
func (g *Game) Timeout() (*Game, error) {
	move, err := g.position.Timeout()
	if err != nil {
		return nil, err
	}
	return g.add(Entry{Kind: Timeout, Seat: g.position.Turn, Move: move})
}

// Place ends the turn of the seat that Position.Placer names, with its coins
// where to has them. Give the position's own layout to accept the referee's spots.
func (g *Game) Place(to sim.Layout) (*Game, error) {
	seat, coins := g.position.Placer()
	if coins == 0 {
		return nil, errNothingToPlace
	}
	if err := g.position.checkPlacing(&to, coins); err != nil {
		return nil, err
	}
	return g.add(Entry{Kind: Place, Seat: seat, Move: Move{Settled: to}})
}

// Score adds a board to a game on wood.
func (g *Game) Score(t rules.Tally) (*Game, error) {
	ruling, err := rules.Sum(g.position.State, t)
	if err != nil {
		return nil, err
	}
	move := Move{Ruling: ruling, Settled: rackOf(&ruling.Final)}
	return g.add(Entry{Kind: Board, Seat: g.position.Breaker, Move: move, Tally: t})
}

// Award gives a seat's side the umpire's point, on wood.
func (g *Game) Award(seat int) (*Game, error) {
	if err := g.checkEntry(&Entry{Kind: Point, Seat: seat}); err != nil {
		return nil, err
	}
	return g.decide(Point, seat, rules.Award(g.position.State, g.header.Rules.Side(seat)))
}

// CallTime ends a game on wood on its score, which may be level.
func (g *Game) CallTime() (*Game, error) {
	return g.decide(Time, g.position.Breaker, rules.CallTime(g.position.State))
}

// AgreeDraw ends a game on wood as a draw.
func (g *Game) AgreeDraw() (*Game, error) {
	return g.decide(Draw, g.position.Breaker, rules.AgreeDraw(g.position.State))
}

func (g *Game) decide(k Kind, seat int, ruling rules.Ruling) (*Game, error) {
	return g.add(Entry{Kind: k, Seat: seat, Move: Move{Ruling: ruling, Settled: g.position.Layout}})
}

// TakeBack undoes the latest entry that is Ruled and still
// stands, even one that ended the game. The record keeps both.
func (g *Game) TakeBack() (*Game, error) {
	undone, err := g.undoable()
	if err != nil {
		return nil, err
	}
	return g.add(Entry{Kind: TakeBack, Seat: undone.entry.Seat})
}

// CanTakeBack reports whether TakeBack has something to undo.
func (g *Game) CanTakeBack() bool {
	_, err := g.undoable()
	return err == nil
}

func (g *Game) undoable() (*Game, error) {
	switch {
	case g.header.Online:
		return nil, errors.New("a stroke can be taken back only on one device")
	case g.entry.Kind == Resign:
		return nil, ErrOver
	case g.LastRuled() == nil:
		return nil, errors.New("there is nothing to take back")
	}
	return g.LastRuled(), nil
}

func (g *Game) checkEntry(e *Entry) error {
	switch wood := g.header.Wood; {
	case g.Over() && e.Kind != TakeBack:
		return ErrOver
	case g.entries >= MaxEntries:
		return fmt.Errorf("a record holds at most %d entries", MaxEntries)
	case e.Seat < 0 || e.Seat >= g.header.Rules.Players:
		return fmt.Errorf("there is no seat %d", e.Seat)
	case wood && (e.Kind == Stroke || e.Kind == Timeout || e.Kind == Hint):
		return fmt.Errorf("a game on wood is told by its boards, and has no %s", e.Kind)
	case !wood && e.Kind.onWood():
		return fmt.Errorf("only a game on wood is told by its boards, and has a %s", e.Kind)
	case e.Kind == Resign && g.header.Rules.Sides() != 2:
		return errors.New("with more than two sides, a bot takes the seat of a player who resigns")
	case e.Kind == Replace:
		return g.header.checkPlayer(e.Player)
	}
	return nil
}

func (g *Game) add(e Entry) (*Game, error) {
	if err := g.checkEntry(&e); err != nil {
		return nil, err
	}
	next := *g
	next.prev, next.entry, next.film = g, e, weak.Pointer[sim.Film]{}
	next.entries++
	next.version = newest
	switch e.Kind {
	case Stroke, Timeout, Board, Point, Time, Draw:
		next.position, next.ruled = e.Move.Next(), &next
		next.visits = g.visits.after(&g.position, &e.Move.Ruling)
		if e.Kind == Stroke {
			next.strokes++
		}
	case Place:
		next.position = Position{State: g.position.Placed(), Layout: e.Move.Settled}
	case TakeBack:
		before := g.ruled.prev
		next.position, next.ruled, next.visits = before.position, before.ruled, before.visits
		next.tookBack = !g.header.Wood
	case Resign:
		next.position.State = g.position.Resign(g.header.Rules.Side(e.Seat))
	case Replace:
		next.players[e.Seat], next.replaced = e.Player, true
	case Hint:
		next.hinted = true
	}
	next.line, next.hash = seal(formatEntry(next.entries, &e, &g.position), g.hash)
	return &next, nil
}
