package sim

import (
	"fmt"
	"iter"
	"math/bits"
)

// Set is a set of piece ids.
type Set uint32

// AllPieces is the queen and the eighteen coins.
const AllPieces Set = 1<<Pieces - 1

// Has reports whether id is in s.
func (s Set) Has(id int) bool { return s>>id&1 != 0 }

// Len returns the number of ids in s.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// All yields the ids in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint32(s); rest != 0 && yield(bits.TrailingZeros32(rest)); {
			rest &= rest - 1
		}
	}
}

// Layout is where the pieces lie. At is zero for a piece that is not on the
// board, so layouts can be compared with ==.
type Layout struct {
	On Set
	At [Pieces]Point
}

// Put places or moves a piece.
func (l *Layout) Put(id int, p Point) {
	l.On |= 1 << id
	l.At[id] = p
}

// Remove takes a piece off the board.
func (l *Layout) Remove(id int) {
	l.On &^= 1 << id
	l.At[id] = Point{}
}

// Lengths in micrometres.
const (
	// Tolerance is how far discs may overlap each other or the frame in a valid layout.
	Tolerance = 10

	coinPitch = 2 * CoinRadius * 1000
	// Placed coins keep 0.2 mm apart, as a hand leaves them. Records rely on it.
	placedPitch = coinPitch + 200
)

// Check returns an error if the pieces could not lie like this.
func (l *Layout) Check() error {
	for id := range l.On.All() {
		switch p := l.At[id]; {
		case !onSurface(p):
			return fmt.Errorf("piece %d is off the surface at %v", id, p.Vec())
		case overHole(p):
			return fmt.Errorf("piece %d is over a hole at %v", id, p.Vec())
		}
		for other := range (l.On & (1<<id - 1)).All() {
			if l.At[id].within(l.At[other], coinPitch-Tolerance) {
				return fmt.Errorf("pieces %d and %d overlap", other, id)
			}
		}
	}
	return nil
}

func onSurface(p Point) bool {
	const limit = (HalfSurface-CoinRadius)*1000 + Tolerance
	return p.X >= -limit && p.X <= limit && p.Y >= -limit && p.Y <= limit
}

func overHole(p Point) bool {
	return Point{abs(p.X), abs(p.Y)}.within(Point{PocketOffset * 1000, PocketOffset * 1000}, PocketRadius*1000)
}

// Rack returns the opening layout, with a white coin towards the breaker.
// Records do not store it, so it can never change.
func Rack(breaker Edge) Layout {
	const half, rise = placedPitch / 2, 27_713 // rise is the pitch times sin 60°, rounded up
	ring := [6]Point{{0, -2 * half}, {rise, -half}, {rise, half}, {0, 2 * half}, {-rise, half}, {-rise, -half}}

	var l Layout
	l.Put(Queen, Point{})
	white, black := FirstWhite, FirstBlack
	put := func(next *int, p Point) {
		l.Put(*next, breaker.ToBoard(p.Vec()).Point())
		*next++
	}
	for i := 0; i < len(ring); i += 2 {
		put(&white, ring[i])
		put(&black, ring[i+1])
	}
	for i, p := range ring {
		q := ring[(i+1)%len(ring)]
		put(&white, Point{2 * p.X, 2 * p.Y})
		put(&black, Point{p.X + q.X, p.Y + q.Y})
	}
	return l
}
