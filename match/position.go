// Package match is a game in play: positions, seats, the record and its file.
// It joins sim to rules, and knows neither who chooses a stroke nor how it is shown.
package match

import (
	"errors"

	"carrom/rules"
	"carrom/sim"
)

// ErrOver is returned for a move in a game that has ended.
var ErrOver = errors.New("the game is over")

// Position is all that is needed to go on with a game.
type Position struct {
	rules.State
	Layout sim.Layout
}

// NewPosition returns the position before the first break.
func NewPosition(r rules.Rules) Position {
	s := rules.New(r)
	return Position{State: s, Layout: rackOf(&s)}
}

// EdgeOf returns where a seat is, in a game of so many players.
func EdgeOf(players, seat int) sim.Edge {
	switch {
	case players == 2 && seat == 1:
		return sim.North
	case players == 3 && seat == 2:
		return sim.West
	}
	return sim.Edge(seat)
}

// Edge returns where the shooter sits.
func (p *Position) Edge() sim.Edge { return EdgeOf(p.Rules.Players, p.Turn) }

// Actor returns the seat that moves next: the one that has coins to place, or else the shooter.
func (p *Position) Actor() int {
	if seat, coins := p.Placer(); coins != 0 {
		return seat
	}
	return p.Turn
}

// Check returns an error if the position cannot occur.
func (p *Position) Check() error {
	if err := p.State.Check(); err != nil {
		return err
	}
	if p.Left != p.Layout.On {
		return errors.New("the referee and the board disagree on which pieces are left")
	}
	return p.Layout.Check()
}

// Surface returns the board that the game is played on.
func (p *Position) Surface() sim.Surface { return p.Rules.Surface.Named() }

// Move is a stroke with all that came of it.
type Move struct {
	Stroke  sim.Stroke
	Outcome sim.Outcome
	Ruling  rules.Ruling
	Settled sim.Layout // the outcome with the returned pieces put back, before any new rack
}

// Next returns the position after the move.
func (m *Move) Next() Position {
	p := Position{State: m.Ruling.Next, Layout: m.Settled}
	if m.Ruling.Racked() {
		p.Layout = rackOf(&p.State)
	}
	return p
}

// Scored reports whether the move pocketed an own coin or the queen without a foul.
func (m *Move) Scored() bool { return m.Ruling.Scored(FallOf(&m.Outcome)) }

// Strike plays a stroke with Box2D and judges it.
func (p *Position) Strike(s sim.Stroke) (Move, *sim.Film, error) {
	if err := p.CheckStroke(s); err != nil {
		return Move{}, nil, err
	}
	outcome, film := p.Surface().Play(&p.Layout, p.Edge(), s)
	return p.Settle(s, &outcome), film, nil
}

// Foresee returns what the predictor and the referee make of a legal stroke.
// It checks nothing and allocates nothing, so it suits a search.
func (p *Position) Foresee(s sim.Stroke) Move {
	outcome := p.Surface().Predict(&p.Layout, p.Edge(), s)
	return p.Settle(s, &outcome)
}

// LostBy reports whether a move from here loses the board for its shooter. By points, a board has no loser.
func (p *Position) LostBy(m *Move) bool { return m.Ruling.Lost(p.Shooter()) }

// Settle judges an outcome and puts back the pieces that return. It checks nothing.
func (p *Position) Settle(s sim.Stroke, o *sim.Outcome) Move {
	m := p.judge(s, o)
	m.putBack()
	return m
}

// Timeout rules on a shooter whose clock has run out, and puts back the pieces that return.
func (p *Position) Timeout() (Move, error) {
	switch {
	case p.Over():
		return Move{}, ErrOver
	case p.Rules.Clock == 0:
		return Move{}, errors.New("this game has no clock")
	}
	return p.timeout(), nil
}

func (p *Position) timeout() Move {
	m := Move{Ruling: rules.Timeout(p.State), Settled: p.Layout}
	m.putBack()
	return m
}

func (m *Move) putBack() {
	for id := range m.Ruling.Returned.All() {
		m.Settled.Put(id, refereesSpot(&m.Ruling.Next.Rules, &m.Settled, id))
	}
	m.checkRoom()
}

func (p *Position) judge(s sim.Stroke, o *sim.Outcome) Move {
	return Move{Stroke: s, Outcome: *o, Ruling: rules.Judge(p.State, FallOf(o)), Settled: o.Rest}
}

func (m *Move) checkRoom() {
	if m.Ruling.Reasons.Has(rules.BoardOver) {
		return
	}
	if _, ok := nearestPlace(&m.Ruling.Next, &m.Settled, 0); !ok {
		m.Ruling.Restart()
	}
}

// FallOf returns the part of an outcome that the referee needs.
func FallOf(o *sim.Outcome) rules.Fall {
	return rules.Fall{Pocketed: o.Pocketed, Striker: o.StrikerPocketed, Touched: o.Touched}
}
