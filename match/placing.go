package match

import (
	"errors"
	"fmt"
	"math"

	"carrom/rules"
	"carrom/sim"
)

// The ring in which a placed coin's centre lies, in millimetres from the middle:
// clear of the centre circle and wholly inside the outer one (Laws 84 to 89).
const (
	RingInner = 31.8
	RingOuter = 69.1
)

var errNothingToPlace = errors.New("no coin is to be placed: that is done under the Laws, between its return and the next stroke")

// refereesSpot returns where the referee puts a piece that returns.
func refereesSpot(r *rules.Rules, l *sim.Layout, id int) sim.Point {
	if id == sim.Queen || !r.OpponentsPlace() {
		return l.FreeSpot()
	}
	// The centre circle is as wide as a coin, so a coin there keeps others out of it.
	centreTaken := *l
	centreTaken.Put(id, sim.Point{})
	return centreTaken.FreeSpot()
}

func inRing(at sim.Point) bool {
	const inner, outer = RingInner * 1000, RingOuter * 1000
	d2 := distance2(at, sim.Point{})
	return inner*inner <= d2 && d2 <= outer*outer
}

func distance2(p, q sim.Point) int64 {
	dx, dy := int64(p.X)-int64(q.X), int64(p.Y)-int64(q.Y)
	return dx*dx + dy*dy
}

// inTheWay returns a piece that a coin would overlap at a spot.
func inTheWay(l *sim.Layout, id int, at sim.Point) (other int, found bool) {
	const touching = 2 * sim.CoinRadius * 1000
	for other := range (l.On &^ (1 << id)).All() {
		if distance2(l.At[other], at) < touching*touching {
			return other, true
		}
	}
	return 0, false
}

// CanPlace reports whether a coin of the layout may be moved to a spot: in the
// ring, and on no other piece. It allocates nothing.
func CanPlace(l *sim.Layout, id int, at sim.Point) bool {
	if !inRing(at) {
		return false
	}
	_, blocked := inTheWay(l, id, at)
	return !blocked
}

// NearestSpot returns the spot nearest to want, to about a millimetre, that a
// coin may be moved to. If there is none, the coin stays where it is.
func NearestSpot(l *sim.Layout, id int, want sim.Point) sim.Point {
	if CanPlace(l, id, want) {
		return want
	}
	const circles, rays, margin = 38, 360, 0.002 // the margin allows for rounding to micrometres
	best, found := l.At[id], false
	towards := math.Atan2(float64(want.Y), float64(want.X))
	for ray := range rays {
		sin, cos := math.Sincos(towards + 2*math.Pi*float64(ray)/rays)
		for circle := range circles + 1 {
			radius := RingInner + margin + (RingOuter-RingInner-2*margin)*float64(circle)/circles
			at := sim.Vec{X: cos, Y: sin}.Scale(radius).Point()
			if (!found || distance2(at, want) < distance2(best, want)) && CanPlace(l, id, at) {
				best, found = at, true
			}
		}
	}
	return best
}

// Place returns the position with coins that have just returned moved to where
// to has them. They can be moved again until the next stroke.
func (p *Position) Place(to sim.Layout) (Position, error) {
	if p.Loose.Coins == 0 {
		return *p, errNothingToPlace
	}
	if err := p.checkPlacing(&to, p.Loose.Coins); err != nil {
		return *p, err
	}
	return Position{State: p.State, Layout: to}, nil
}

func (p *Position) checkPlacing(to *sim.Layout, movable sim.Set) error {
	if to.On != p.Layout.On {
		return errors.New("placing can neither add a piece nor take one away")
	}
	for id := range sim.Pieces {
		at := to.At[id]
		if at == p.Layout.At[id] {
			continue
		}
		if !movable.Has(id) {
			return fmt.Errorf("piece %d is not a coin that has just returned for this player to place", id)
		}
		if !inRing(at) {
			return fmt.Errorf("coin %d must lie from %v to %v from the middle, not %.3f", id, RingInner, RingOuter, at.Vec().Len())
		}
		if other, blocked := inTheWay(to, id, at); blocked {
			return fmt.Errorf("coin %d would overlap piece %d", id, other)
		}
	}
	return nil
}
