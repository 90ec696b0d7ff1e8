package sim

import "math"

// FreeSpot returns the place nearest the middle where a returned piece is
// 0.2 mm clear of every other. Of equally near spots it takes the southernmost,
// then the westernmost. Every processor gives the same answer.
func (l *Layout) FreeSpot() Point {
	s := spotSearch{layout: l, distance2: math.MaxInt64}
	s.try(0, 0)
	if s.distance2 == 0 {
		return s.best
	}
	// The nearest free spot rests against one piece or is wedged between two.
	for id := range l.On.All() {
		s.tryAgainst(l.At[id])
	}
	for id := range l.On.All() {
		for other := range (l.On & (1<<id - 1)).All() {
			s.tryBetween(l.At[id], l.At[other])
		}
	}
	return s.best
}

// spotSearch works in micrometres.
type spotSearch struct {
	layout    *Layout
	best      Point
	distance2 int64
}

func (s *spotSearch) tryAgainst(p Point) {
	d := math.Sqrt(float64(p.distance2(Point{})))
	if d == 0 {
		for e := South; e <= West; e++ {
			v := e.ToBoard(Vec{0, -placedPitch})
			s.try(v.X, v.Y)
		}
		return
	}
	k := 1 - placedPitch/d
	s.try(float64(p.X)*k, float64(p.Y)*k)
}

func (s *spotSearch) tryBetween(p, q Point) {
	d2 := p.distance2(q)
	if d2 == 0 || d2 > 4*placedPitch*placedPitch {
		return
	}
	k := math.Sqrt(placedPitch*placedPitch/float64(d2) - 0.25)
	x, y := mul(float64(p.X+q.X), 0.5), mul(float64(p.Y+q.Y), 0.5)
	dx, dy := mul(k, float64(q.Y-p.Y)), mul(k, float64(p.X-q.X))
	s.try(x+dx, y+dy)
	s.try(x-dx, y-dy)
}

// try looks at the whole-micrometre points around an exact candidate, since
// rounding alone could bring it too close to a neighbour.
func (s *spotSearch) try(x, y float64) {
	const near = 3
	c := Point{int32(math.Round(x)), int32(math.Round(y))}
	if math.Sqrt(float64(c.distance2(Point{})))-2*near > math.Sqrt(float64(s.distance2)) ||
		!s.layout.clear(c, placedPitch-2*near) {
		return
	}
	for py := c.Y - near; py <= c.Y+near; py++ {
		for px := c.X - near; px <= c.X+near; px++ {
			if p := (Point{px, py}); s.better(p) && s.layout.clear(p, placedPitch) {
				s.best, s.distance2 = p, p.distance2(Point{})
			}
		}
	}
}

func (s *spotSearch) better(p Point) bool {
	if d2 := p.distance2(Point{}); d2 != s.distance2 {
		return d2 < s.distance2
	}
	return p.Y < s.best.Y || p.Y == s.best.Y && p.X < s.best.X
}

// clear reports whether no piece has its centre within reach of p.
func (l *Layout) clear(p Point, reach int64) bool {
	for id := range l.On.All() {
		if l.At[id].within(p, reach) {
			return false
		}
	}
	return true
}
