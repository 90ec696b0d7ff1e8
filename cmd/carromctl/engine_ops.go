package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

type engineOp struct {
	name   string
	answer func(context.Context, *request) (any, error)
}

// engineOps are what the engine can be asked. A reply may gain fields, but none may change its meaning.
var engineOps = []engineOp{
	newOp("physics", answerPhysics),
	newOp("new", answerNew),
	newOp("judge", answerJudge),
	newOp("strike", answerStrike),
	newOp("think", answerThink),
	newOp("advise", answerAdvise),
	newOp("timeout", answerTimeout),
	newOp("place", answerPlace),
}

func newOp[Reply any](name string, answer func(context.Context, *request) (Reply, error)) engineOp {
	return engineOp{name, func(ctx context.Context, r *request) (any, error) { return answer(ctx, r) }}
}

type physicsReply struct {
	TopSpeed         float64 `json:"topSpeed"`
	Deceleration     float64 `json:"deceleration"`
	DiscRestitution  float64 `json:"discRestitution"`
	FrameRestitution float64 `json:"frameRestitution"`
	DiscFriction     float64 `json:"discFriction"`
	FrameFriction    float64 `json:"frameFriction"`
}

func answerPhysics(_ context.Context, r *request) (physicsReply, error) {
	surface := optional(r, "surface", sim.Classic)
	r.fail(surface.Check())
	q := surface.Qualities()
	return physicsReply{sim.TopSpeed, q.Deceleration, q.DiscRestitution, q.FrameRestitution, q.DiscFriction, q.FrameFriction}, r.err
}

type positionReply struct {
	Position match.Position `json:"position"`
}

func answerNew(_ context.Context, r *request) (positionReply, error) {
	chosen := r.rules()
	if r.err != nil {
		return positionReply{}, r.err
	}
	return positionReply{match.NewPosition(chosen)}, nil
}

type rulingReply struct {
	Position  match.Position `json:"position"`
	BoardOver bool           `json:"boardOver"`
	Reasons   []string       `json:"reasons"`
	Law       rules.Law      `json:"law,omitempty"`
}

func rulingOf(m *match.Move) rulingReply {
	return rulingReply{m.Next(), m.Ruling.Reasons.Has(rules.BoardOver), m.Ruling.Reasons.Names(), m.Ruling.Law}
}

func answerTimeout(_ context.Context, r *request) (rulingReply, error) {
	p := r.position()
	if r.err != nil {
		return rulingReply{}, r.err
	}
	m, err := p.Timeout()
	return rulingOf(&m), err
}

func answerPlace(_ context.Context, r *request) (positionReply, error) {
	p := r.position()
	to := r.placed(p.Layout)
	if r.err != nil {
		return positionReply{}, r.err
	}
	placed, err := p.Place(to)
	return positionReply{placed}, err
}

func answerJudge(_ context.Context, r *request) (rulingReply, error) {
	p, ids := r.position(), optional[[]*int](r, "pocketed", nil)
	o := sim.Outcome{Rest: p.Layout, StrikerPocketed: optional(r, "strikerPocketed", false), Touched: optional(r, "touched", true)}
	if r.err != nil {
		return rulingReply{}, r.err
	}
	for _, id := range ids {
		switch {
		case id == nil:
			return rulingReply{}, errors.New("pocketed: expected a whole number, not null")
		case *id < 0 || *id >= sim.Pieces:
			return rulingReply{}, fmt.Errorf("pocketed: there is no piece %d: ids run from 0 to %d", *id, sim.Pieces-1)
		case o.Pocketed.Has(*id):
			return rulingReply{}, fmt.Errorf("pocketed: piece %d is named twice", *id)
		case !p.Layout.On.Has(*id):
			return rulingReply{}, fmt.Errorf("pocketed: piece %d is not on the board", *id)
		}
		o.Pocketed |= 1 << *id
		o.Rest.Remove(*id)
		o.Touched = true
	}
	m := p.Settle(sim.Stroke{}, &o)
	return rulingOf(&m), nil
}

type strikeReply struct {
	rulingReply
	Pocketed        []int         `json:"pocketed"`
	StrikerPocketed bool          `json:"strikerPocketed"`
	Touched         bool          `json:"touched"`
	Seconds         float64       `json:"seconds"`
	Rest            []match.Piece `json:"rest"`
	Striker         *pointReply   `json:"striker,omitempty"`
}

type pointReply struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func answerStrike(_ context.Context, r *request) (strikeReply, error) {
	p, s := r.position(), r.stroke()
	if r.err != nil {
		return strikeReply{}, r.err
	}
	m, film, err := p.Strike(s)
	if err != nil {
		return strikeReply{}, err
	}
	o := &m.Outcome
	reply := strikeReply{
		rulingReply: rulingOf(&m), Pocketed: slices.AppendSeq([]int{}, o.Pocketed.All()), StrikerPocketed: o.StrikerPocketed,
		Touched: o.Touched, Seconds: film.Seconds, Rest: match.PiecesOf(&o.Rest),
	}
	if !o.StrikerPocketed {
		reply.Striker = new(pointReply(o.Striker.Vec()))
	}
	return reply, nil
}

type strokeReply struct {
	Place float64 `json:"place"`
	Angle float64 `json:"angle"`
	Power float64 `json:"power"`
}

func strokeOf(s sim.Stroke) strokeReply {
	return strokeReply{s.Millimetres(), s.Degrees(), s.Fraction()}
}

type thinkReply struct {
	Intended strokeReply `json:"intended"`
	Played   strokeReply `json:"played"`
	Searched int         `json:"searched"`
}

func answerThink(ctx context.Context, r *request) (thinkReply, error) {
	p, seed := r.position(), r.seed()
	level, err := match.ParseLevel(need[string](r, "level"))
	r.fail(err)
	if r.err != nil {
		return thinkReply{}, r.err
	}
	d, err := ai.Think(ctx, p, level, seed)
	return thinkReply{strokeOf(d.Intended), strokeOf(d.Played), d.Searched}, err
}
