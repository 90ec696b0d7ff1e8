package gesture

import (
	"math"

	"carrom/sim"
)

// The parts of a stroke that is acted out, in seconds.
const (
	actSlide, actTurn, actDraw, actHold = 0.45, 0.45, 0.35, 0.15

	// ActTime is how long the whole takes.
	ActTime = actSlide + actTurn + actDraw + actHold
)

// Act returns the pose so many seconds into making a stroke as a player would:
// sliding the striker from a place, aiming, and pulling back.
func Act(place float64, s sim.Stroke, t float64) Pose {
	ease := func(x float64) float64 {
		x = min(max(x, 0), 1)
		return math.Pow(math.Sin(x*math.Pi/2), 2)
	}
	end := PoseOf(s)
	if t >= ActTime-actHold {
		return end
	}
	return Pose{
		Place:  place + (end.Place-place)*ease(t/actSlide),
		Angle:  end.Angle + math.Copysign(9, -end.Angle)*(1-ease((t-actSlide)/actTurn)),
		Power:  end.Power * ease((t-actSlide-actTurn)/actDraw),
		Aiming: t >= actSlide,
	}
}
