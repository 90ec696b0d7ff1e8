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
	return Position{State: rules.New(r), Layout: sim.Rack(EdgeOf(r.Players, 0))}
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

// Check returns an error if the position cannot occur.
func (p *Position) Check() error {
	if err := p.State.Check(); err != nil {
		return err
	}
	if p.Left != rules.Set(p.Layout.On) {
		return errors.New("the referee and the board disagree on which pieces are left")
	}
	return p.Layout.Check()
}

// CheckStroke returns an error if the shooter may not make the stroke.
func (p *Position) CheckStroke(s sim.Stroke) error {
	if p.Over() {
		return ErrOver
	}
	return p.Layout.CheckStroke(p.Edge(), s)
}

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
		p.Layout = sim.Rack(EdgeOf(p.Rules.Players, p.Breaker))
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
	outcome, film := sim.Play(&p.Layout, p.Edge(), s)
	return p.Settle(s, &outcome), film, nil
}

// Foresee returns what the predictor and the referee make of a legal stroke.
// It checks nothing and allocates nothing, so it suits a search.
func (p *Position) Foresee(s sim.Stroke) Move {
	outcome := sim.Predict(&p.Layout, p.Edge(), s)
	return p.Settle(s, &outcome)
}

// LostBy reports whether a move from here loses the board for its shooter. By points, a board has no loser.
func (p *Position) LostBy(m *Move) bool {
	return m.Ruling.Reasons.Has(rules.BoardOver) && p.Rules.Scoring == rules.ByColour && m.Ruling.Result.Winner != p.Shooter()
}

// Settle judges an outcome and puts back the pieces that return. It checks nothing.
func (p *Position) Settle(s sim.Stroke, o *sim.Outcome) Move {
	m := p.judge(s, o)
	for id := range sim.Set(m.Ruling.Returned).All() {
		m.Settled.Put(id, m.Settled.FreeSpot())
	}
	m.checkRoom()
	return m
}

func (p *Position) judge(s sim.Stroke, o *sim.Outcome) Move {
	return Move{Stroke: s, Outcome: *o, Ruling: rules.Judge(p.State, FallOf(o)), Settled: o.Rest}
}

func (m *Move) checkRoom() {
	if m.Ruling.Reasons.Has(rules.BoardOver) {
		return
	}
	next := &m.Ruling.Next
	if _, ok := m.Settled.NearestPlace(EdgeOf(next.Rules.Players, next.Turn), 0); !ok {
		m.Ruling.Restart()
	}
}

// FallOf returns the part of an outcome that the referee needs.
func FallOf(o *sim.Outcome) rules.Fall {
	return rules.Fall{Pocketed: rules.Set(o.Pocketed), Striker: o.StrikerPocketed, Touched: o.Touched}
}
