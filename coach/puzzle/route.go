package puzzle

import (
	"math"

	"carrom/coach"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

const (
	straightCut, thinCut = 8, 25 // degrees: the most of a straight puzzle, and the least of a cut
	softRun              = 130   // millimetres from the pocket, within which following in is the danger
)

// route is how a piece came to fall.
type route struct {
	piece         int
	mover         int     // the disc that first hit it
	cut           float64 // degrees between that disc's way and its own
	run           float64 // millimetres from where it lay to where it fell
	strikerFrames int     // the striker's rebounds until then
	pieceFrames   int     // its own rebounds, the jaws of the pocket aside
	others        int     // contacts between discs until then, and its own with other discs afterwards
}

func routeOf(f *sim.Film, piece int) route {
	track := f.Tracks[piece]
	r := route{piece: piece, mover: -1, run: track[len(track)-1].From.Sub(track[0].From).Len()}
	for _, e := range f.Events {
		other := e.Disc + e.Other - piece
		switch mine := e.Disc == piece || e.Other == piece; {
		case e.Kind == sim.HitFrame && e.Disc == sim.Striker && r.mover < 0:
			r.strikerFrames++
		case e.Kind == sim.HitFrame && e.Disc == piece:
			if at, _ := f.At(piece, e.Time); min(math.Abs(at.X), math.Abs(at.Y)) < sim.PocketOffset-2*sim.PocketRadius {
				r.pieceFrames++
			}
		case e.Kind != sim.HitDisc:
		case mine && r.mover < 0:
			r.mover = other
			before, _ := f.At(other, e.Time-1e-3)
			contact, _ := f.At(other, e.Time)
			way := track[0].From.Sub(contact).Unit()
			r.cut = math.Acos(min(1, way.Dot(contact.Sub(before).Unit()))) * 180 / math.Pi
		case r.mover < 0, mine && other != r.mover:
			r.others++
		}
	}
	return r
}

// runsAlongFrame reports whether a coin starts on a frame and keeps to it for a good way.
func runsAlongFrame(track []sim.Slide) bool {
	const touching, close, goodWay = 2.0, 28.0, 50.0 // millimetres
	for e := sim.South; e <= sim.West; e++ {
		gap := func(s sim.Slide) float64 { return e.ToPlayer(s.From).Y + sim.HalfSurface - sim.CoinRadius }
		widest := 0.0
		for _, s := range track {
			widest = max(widest, gap(s))
		}
		if gap(track[0]) < touching && widest < close {
			return track[len(track)-1].From.Sub(track[0].From).Len() > goodWay
		}
	}
	return false
}

func (r route) isDirect() bool {
	return r.mover == sim.Striker && r.strikerFrames == 0 && r.others == 0
}

func (r route) isRebound() bool {
	return r.mover == sim.Striker && r.strikerFrames == 1 && r.others == 0
}

func (r route) isCoinOnCoin() bool {
	return r.mover != sim.Striker && r.strikerFrames == 0 && r.pieceFrames == 0 && r.others == 1
}

func (r route) isBehindLine(p *match.Position) bool {
	behind := p.Edge().ToPlayer(p.Layout.At[r.piece].Vec()).Y < -sim.OuterBaseLine-sim.CoinRadius
	return behind && r.mover == sim.Striker && r.strikerFrames <= 2 && r.others == 0
}

// mustBeSoft reports whether a stroke is soft, and at twice the power would sink the striker too.
func mustBeSoft(p *match.Position, s sim.Stroke) bool {
	harder := p.Foresee(coach.Vary(s, 0, 2))
	return s.Fraction() <= 0.33 && harder.Ruling.Reasons.Has(rules.CoinsReturned)
}
