package sim

import (
	"fmt"
	"math"
)

// Stroke is a stroke as the shooter sees it, in whole numbers.
type Stroke struct {
	Place int32 // micrometres to the right of the base line's middle
	Angle int32 // millionths of a degree to the left of straight across, in (-180°, 180°]
	Power int32 // millionths of the top speed
}

const (
	million      = 1_000_000
	maxPlace     = MaxPlace * 1000
	strikerReach = (StrikerRadius + CoinRadius) * 1000 // between centres, touching
)

// NewStroke makes a stroke from millimetres, degrees and a fraction of the top
// speed. A value out of range is an error, never clamped.
func NewStroke(place, angle, power float64) (Stroke, error) {
	switch {
	case !(math.Abs(place) <= MaxPlace):
		return Stroke{}, fmt.Errorf("place %v is not within %v mm of the base line's middle", place, MaxPlace)
	case math.IsNaN(angle) || math.IsInf(angle, 0):
		return Stroke{}, fmt.Errorf("angle %v is not a finite number", angle)
	case !(power > 0 && power <= 1):
		return Stroke{}, fmt.Errorf("power %v is not above 0 and at most 1", power)
	}
	s := Stroke{
		Place: micrometres(place),
		Angle: int32(math.Round(math.Remainder(angle, 360) * million)),
		Power: max(1, int32(math.Round(power*million))),
	}
	if s.Angle == -180*million {
		s.Angle = 180 * million
	}
	return s, nil
}

// Millimetres returns the place.
func (s Stroke) Millimetres() float64 { return float64(s.Place) / 1000 }

// Degrees returns the angle.
func (s Stroke) Degrees() float64 { return float64(s.Angle) / million }

// Fraction returns the power, as a fraction of the top speed.
func (s Stroke) Fraction() float64 { return float64(s.Power) / million }

// Start returns where the striker stands for a player at e.
func (s Stroke) Start(e Edge) Vec { return e.ToBoard(Vec{s.Millimetres(), -BaseLine}) }

// Direction returns the unit vector along which a player at e shoots.
func (s Stroke) Direction(e Edge) Vec { return e.ToBoard(ahead(s.Angle)) }

// AngleOf returns the angle, in degrees, at which a player at e shoots along direction.
func (e Edge) AngleOf(direction Vec) float64 {
	v := e.ToPlayer(direction)
	return math.Atan2(-v.X, v.Y) * (180 / math.Pi)
}

// CheckStroke returns an error if a player at e may not make the stroke.
func (l *Layout) CheckStroke(e Edge, s Stroke) error {
	if _, err := NewStroke(s.Millimetres(), s.Degrees(), s.Fraction()); err != nil {
		return err
	}
	if s.Angle <= -180*million || s.Angle > 180*million {
		return fmt.Errorf("angle %v is not within half a turn of straight across", s.Degrees())
	}
	start := s.Start(e).Point()
	for id := range l.On.All() {
		if l.At[id].within(start, strikerReach) {
			return fmt.Errorf("the striker at place %v would overlap piece %d", s.Millimetres(), id)
		}
	}
	return nil
}

// NearestPlace returns the free place nearest to want, in micrometres, for the
// striker of a player at e. It reports false if coins leave no room at all.
func (l *Layout) NearestPlace(e Edge, want int32) (int32, bool) {
	want = min(max(want, -maxPlace), maxPlace)
	var best int32
	found := false
	try := func(place int32) {
		if place < -maxPlace || place > maxPlace || found && abs(place-want) >= abs(best-want) {
			return
		}
		if l.clear(Stroke{Place: place}.Start(e).Point(), strikerReach) {
			best, found = place, true
		}
	}
	try(want)
	if found {
		return best, true
	}
	for id := range l.On.All() {
		p := e.ToPlayer(l.At[id].Vec()).Point()
		dy := int64(p.Y) + BaseLine*1000
		if gap2 := strikerReach*strikerReach - dy*dy; gap2 > 0 {
			gap := int32(math.Ceil(math.Sqrt(float64(gap2))))
			try(p.X - gap)
			try(p.X + gap)
		}
	}
	return best, found
}

func abs(n int32) int32 { return max(n, -n) }
