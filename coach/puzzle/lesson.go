package puzzle

import (
	"carrom/match"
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
	move, film, err := p.Strike(s)
	if err != nil || move.Outcome.StrikerPocketed || move.Outcome.Pocketed.Len() != 1 {
		return false
	}
	r, _ := plainestRoute(film, move.Outcome.Pocketed)
	switch l {
	case Straight:
		return r.isDirect() && r.pieceFrames == 0 && r.cut < straightCut
	case Cut:
		return r.isDirect() && r.pieceFrames == 0 && r.cut > thinCut
	case Soft:
		return r.isDirect() && mustBeSoft(p, s)
	case AlongFrame:
		return r.isDirect() && runsAlongFrame(film.Tracks[r.piece])
	case Rebound:
		return r.isRebound()
	case BehindLine:
		return r.isBehindLine(p)
	case CoinOnCoin:
		return r.isCoinOnCoin()
	}
	return r.isDirect()
}
