package ai

import (
	"fmt"
	"math"

	"carrom/match"
	"carrom/sim"
)

// Hand is how truly someone plays: the standard deviations of normal errors.
type Hand struct {
	AimError   float64 // degrees, from 0 to 180
	PowerError float64 // a fraction of the power, from 0 to 1
}

func (h Hand) check() error {
	if !(h.AimError >= 0 && h.AimError <= 180) {
		return fmt.Errorf("the aim error must be from 0 to 180 degrees, not %v", h.AimError)
	}
	if !(h.PowerError >= 0 && h.PowerError <= 1) {
		return fmt.Errorf("the power error must be from 0 to 1, not %v", h.PowerError)
	}
	return nil
}

// slip is one error of a hand, in standard deviations.
type slip struct{ aim, power float64 }

// play returns the stroke that the hand makes of s in a position. It is legal if s is.
func (h Hand) play(p *match.Position, s sim.Stroke, e slip) sim.Stroke {
	return allowed(p, stroke(s.Place, s.Degrees()+e.aim*h.AimError, s.Fraction()*(1+e.power*h.PowerError)))
}

// allowed turns a stroke that the rules forbid as backward until it is just forward.
func allowed(p *match.Position, s sim.Stroke) sim.Stroke {
	const widest = 90_000_000 - 1
	if !p.AllowsAngle(s.Angle) {
		s.Angle = min(max(s.Angle, -widest), widest)
	}
	return s
}

// stroke makes a stroke from any finite angle and power.
func stroke(place int32, degrees, power float64) sim.Stroke {
	const million, halfTurn = 1e6, 180e6
	angle := math.Round(degrees * million)
	angle -= 2 * halfTurn * math.Ceil((angle-halfTurn)/(2*halfTurn))
	return sim.Stroke{Place: place, Angle: int32(angle), Power: int32(min(max(math.Round(power*million), 1), million))}
}

// evenSlips returns errors, the first of them none, that cover the normal
// distribution evenly however few are used. All strokes in a search face the
// same ones, so luck does not choose between them.
func evenSlips(n int) []slip {
	slips := make([]slip, 1, n+1)
	for k := 0.0; len(slips) < n; k++ {
		_, aim := math.Modf(0.7 + k*math.Phi)
		_, power := math.Modf(0.3 + k*math.Sqrt2)
		e := slip{deviate(aim), deviate(2*power - 1)}
		slips = append(slips, e, slip{-e.aim, -e.power})
	}
	return slips
}
