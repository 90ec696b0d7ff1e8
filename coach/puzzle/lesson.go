package puzzle

import (
	"math"

	"carrom/coach"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// Lesson is a kind of puzzle.
type Lesson string

// The lessons.
const (
	Straight      Lesson = "straight"
	Cut           Lesson = "cut"
	Soft          Lesson = "soft"
	AlongFrame    Lesson = "frame"
	Rebound       Lesson = "rebound"
	BehindLine    Lesson = "behind"
	CoinOnCoin    Lesson = "combination"
	QueenAndCover Lesson = "queen"
	Finish        Lesson = "finish"
)

// Lessons returns the lessons in the order that they are taught.
func Lessons() []Lesson {
	return []Lesson{Straight, Cut, Soft, AlongFrame, Rebound, BehindLine, CoinOnCoin, QueenAndCover, Finish}
}

// Teaches reports whether a legal stroke is of the lesson's kind, going by
// what Box2D makes of it. It must pocket one piece, and plainly.
func (l Lesson) Teaches(p *match.Position, s sim.Stroke) bool {
	outcome, film := sim.Play(&p.Layout, p.Edge(), s)
	if outcome.StrikerPocketed || outcome.Pocketed.Len() != 1 {
		return false
	}
	var r route
	for id := range outcome.Pocketed.All() {
		r = routeOf(film, id)
	}
	direct := r.mover == sim.Striker && r.strikerFrames == 0 && r.others == 0
	switch l {
	case Straight:
		return direct && r.pieceFrames == 0 && r.cut < 8
	case Cut:
		return direct && r.pieceFrames == 0 && r.cut > 25
	case Soft:
		harder := p.Foresee(coach.Vary(s, 0, 2))
		return direct && s.Fraction() <= 0.33 && harder.Ruling.Reasons.Has(rules.CoinsReturned)
	case AlongFrame:
		return direct && runsAlongFrame(film.Tracks[r.piece])
	case Rebound:
		return r.mover == sim.Striker && r.strikerFrames == 1 && r.others == 0
	case BehindLine:
		return r.mover == sim.Striker && r.strikerFrames <= 2 && r.others == 0 && p.Layout.At[r.piece].Vec().Y < -sim.OuterBaseLine-sim.CoinRadius
	case CoinOnCoin:
		return r.mover != sim.Striker && r.strikerFrames == 0 && r.pieceFrames == 0 && r.others == 1
	}
	return direct
}

// route is how a piece came to fall.
type route struct {
	piece         int
	mover         int     // the disc that first hit it
	cut           float64 // degrees between that disc's way and its own
	strikerFrames int     // the striker's rebounds until then
	pieceFrames   int     // its own rebounds, the jaws of the pocket aside
	others        int     // contacts between discs until then, and its own with other discs afterwards
}

func routeOf(f *sim.Film, piece int) route {
	r := route{piece: piece, mover: -1}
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
			way := f.Tracks[piece][0].From.Sub(contact).Unit()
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
