// Package sim is the board and its physics: a layout and a stroke give an
// outcome. It knows no rules: not whose turn it is, nor what a coin is worth.
//
// The origin is the middle of the board, x runs east and y runs north. What is
// stored or sent is a whole number of micrometres, so that last-bit
// differences between processors cannot build up from stroke to stroke.
package sim

import "math"

// Sizes from the Laws of Carrom, in millimetres.
const (
	HalfSurface   = 370.0
	PocketRadius  = 22.25
	PocketOffset  = HalfSurface - PocketRadius // of a pocket's centre, along each axis
	CoinRadius    = 15.9
	StrikerRadius = 20.65

	OuterBaseLine = HalfSurface - 101.5        // from the middle
	BaseLine      = OuterBaseLine - CoinRadius // where the striker's centre stands
	MaxPlace      = 219.1                      // how far it may stand to either side
)

// Masses from the Laws, in grams.
const (
	CoinMass    = 5.5
	StrikerMass = 15.0
)

// The top speed on every board, and the playing qualities of the classic one.
// They pass the Laws' test, that a full-force striker makes three and a half
// runs, but are not measured from a real board.
const (
	TopSpeed         = 4000.0 // mm/s
	Deceleration     = 600.0  // mm/s²
	DiscRestitution  = 0.88
	FrameRestitution = 0.75
)

// Discs are numbered: the queen, nine white coins, nine black, the striker.
const (
	Queen      = 0
	FirstWhite = 1
	FirstBlack = 10
	Pieces     = 19
	Striker    = Pieces
	Discs      = Pieces + 1
)

// Radius returns the radius of a disc in millimetres.
func Radius(id int) float64 {
	if id == Striker {
		return StrikerRadius
	}
	return CoinRadius
}

// Pockets returns the centres of the four holes, anticlockwise from south-west.
func Pockets() [4]Vec {
	const o = PocketOffset
	return [4]Vec{{-o, -o}, {o, -o}, {o, o}, {-o, o}}
}

// Edge is the side of the board that a player sits at.
type Edge int

// The edges, anticlockwise, each a quarter turn from the one before.
const (
	South Edge = iota
	East
	North
	West
)

// ToBoard turns v from the view of a player at e (x to the right, y ahead)
// into the board's frame.
func (e Edge) ToBoard(v Vec) Vec {
	for range e & 3 {
		v = Vec{-v.Y, v.X}
	}
	return v
}

// ToPlayer undoes ToBoard.
func (e Edge) ToPlayer(v Vec) Vec { return (4 - e).ToBoard(v) }

// Vec is a position in millimetres, or a direction.
type Vec struct{ X, Y float64 }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{mul(v.X, k), mul(v.Y, k)} }

// Dot returns the scalar product.
func (v Vec) Dot(w Vec) float64 { return mul(v.X, w.X) + mul(v.Y, w.Y) }

// Cross is positive when w points to the left of v.
func (v Vec) Cross(w Vec) float64 { return mul(v.X, w.Y) - mul(v.Y, w.X) }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v at length 1. The zero vector stays zero.
func (v Vec) Unit() Vec {
	if l := v.Len(); l > 0 {
		return v.Scale(1 / l)
	}
	return v
}

// Point rounds v to the nearest micrometre.
func (v Vec) Point() Point { return Point{micrometres(v.X), micrometres(v.Y)} }

// Point is a position in micrometres.
type Point struct{ X, Y int32 }

// Vec returns p in millimetres.
func (p Point) Vec() Vec { return Vec{float64(p.X) / 1000, float64(p.Y) / 1000} }

// within reports, in exact arithmetic, whether q is nearer than reach to p.
func (p Point) within(q Point, reach int64) bool { return p.distance2(q) < reach*reach }

func (p Point) distance2(q Point) int64 {
	dx, dy := int64(p.X)-int64(q.X), int64(p.Y)-int64(q.Y)
	return dx*dx + dy*dy
}

func micrometres(mm float64) int32 { return int32(math.Round(mm * 1000)) }
