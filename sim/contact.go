package sim

import "math"

const (
	// Discs that close more slowly than this, in mm/s, are not in contact: in a
	// whole stroke they cannot sink a micrometre into each other.
	leastClosing = 1e-4
	// A heading with less than this towards something runs alongside it.
	leastSlant = 1e-7
)

// foresee finds what a sliding disc meets next. It looks no further along
// another's slide than that one's own next meeting, after which the other will
// look for itself.
func (m *motion) foresee(id int) {
	d := &m.discs[id]
	next, distance, near := m.obstacle(id, mul(d.speed*d.speed, 0.5*m.inverse))
	dt := mul(d.speed, m.inverse)
	if next != meetRest {
		dt = m.timeTo(d, distance)
	}
	radius := Radius(id)
	for rest := near & m.moving &^ m.unknown; rest != 0; rest &= rest - 1 {
		other := rest.first()
		o := &m.discs[other]
		if at, ok := m.timeToTouch(d, o, radius+Radius(other), lesser(dt, o.when-m.now)-tie); ok {
			next, dt = meeting(other), at
		}
	}
	d.next, d.when = next, m.now+dt
	m.sweeps.put(id, sweepOf(d.at, d.at.Add(d.heading.Scale(m.travel(d, dt))), radius))
}

// obstacle returns the first thing at rest that a disc meets along its heading
// within a distance, or meetRest, with how far off it is and the discs near the way.
func (m *motion) obstacle(id int, distance float64) (meeting, float64, Set) {
	const nearer = tie * TopSpeed
	at, heading, radius := m.discs[id].at, m.discs[id].heading, Radius(id)
	next, end := meetRest, at.Add(heading.Scale(distance))
	if limit := HalfSurface - radius; math.Abs(end.X) > limit || math.Abs(end.Y) > limit {
		if gap, edge := gapToFrame(at, heading, limit); gap < distance {
			next, distance, end = meetFrame+meeting(edge), gap, at.Add(heading.Scale(gap))
		}
	}
	near := m.sweeps.crossing(sweepOf(at, end, radius))
	for rest := near & m.on &^ m.moving &^ (1 << id); rest != 0; rest &= rest - 1 {
		other := rest.first()
		if gap, ok := gapTo(m.discs[other].at.Sub(at), heading, radius+Radius(other)); ok && gap < distance-nearer {
			next, distance = meeting(other), gap
		}
	}
	for rest := near >> Discs; rest != 0; rest &= rest - 1 {
		if gap, ok := gapTo(pockets[rest.first()].Sub(at), heading, PocketRadius); ok && gap < distance {
			next, distance = meetPocket+meeting(rest.first()), gap
		}
	}
	return next, distance, near
}

// gapTo returns how far a point moves along heading before it is within reach
// of another, which lies at offset from it.
func gapTo(offset, heading Vec, reach float64) (float64, bool) {
	aside := heading.Cross(offset)
	depth := mul(reach, reach) - mul(aside, aside)
	if depth < leastSlant {
		return 0, false
	}
	along := heading.Dot(offset)
	return positive(along - math.Sqrt(depth)), along > leastSlant*reach
}

// gapToFrame returns how far a centre moves along heading before it is limit
// from the middle along either axis, and the edge that it then meets.
func gapToFrame(at, heading Vec, limit float64) (float64, Edge) {
	gap, edge := math.MaxFloat64, South
	if math.Abs(heading.Y) > leastSlant {
		gap = (math.Copysign(limit, heading.Y) - at.Y) / heading.Y
		if heading.Y > 0 {
			edge = North
		}
	}
	if math.Abs(heading.X) > leastSlant {
		if across := (math.Copysign(limit, heading.X) - at.X) / heading.X; across < gap {
			gap, edge = across, West
			if heading.X > 0 {
				edge = East
			}
		}
	}
	return positive(gap), edge
}

// timeToTouch returns when two sliding discs, neither of which stops within
// limit seconds, come within reach while closing.
//
// The exact condition is a quartic. But the gap is never less than its part
// along the present line of centres, which is a quadratic in time, so it is
// safe to skip to that one's root. The skips converge as Newton's method does.
func (m *motion) timeToTouch(a, b *disc, reach, limit float64) (float64, bool) {
	const touching, sink = 1e-9, 1e-7 // mm
	offset := b.at.Sub(a.at)
	velocity := b.velocity().Sub(a.velocity())
	bend := a.heading.Sub(b.heading).Scale(m.half)
	for elapsed := 0.0; elapsed < limit; {
		// The gap and its rates all carry a factor of distance, which saves dividing.
		distance := offset.Len()
		gap, closing, curve := mul(distance-reach, distance), -offset.Dot(velocity), offset.Dot(bend)
		if gap < touching*reach {
			if closing > leastClosing*reach {
				return elapsed + positive(gap)/closing, true
			}
			gap = mul(sink, reach)
		}
		left := limit - elapsed
		if gap+mul(left, mul(curve, left)-closing) > 0 && (closing <= 0 || closing >= 2*curve*left) {
			break
		}
		discriminant := mul(closing, closing) - mul(4*curve, gap)
		if discriminant <= 0 {
			break
		}
		skip := 2 * gap / (closing + math.Sqrt(discriminant))
		if closing < 0 {
			skip = (closing - math.Sqrt(discriminant)) / (2 * curve)
		}
		elapsed += skip
		offset = offset.Add(velocity.Add(bend.Scale(skip)).Scale(skip))
		velocity = velocity.Add(bend.Scale(2 * skip))
	}
	return 0, false
}
