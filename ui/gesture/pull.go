package gesture

import (
	"math"
	"time"

	"carrom/sim"
)

// Lengths in screen units and paces in units a second, since they belong to
// the finger and not to the board.
const (
	// Slack is how near to where it pressed a finger must return to cancel.
	Slack = 14.0

	shortPull  = 44.0 // the least that full power takes, hard by the screen's edge
	edgeMargin = 10.0 // a finger cannot reach the last of the screen
	settled    = 24.0 // a shorter pull has too coarse a direction to refine
	slowPace   = 70.0
	fastPace   = 220.0

	fineGain   = 1.0 / 3
	paceMemory = 0.08 // seconds
)

type pull struct {
	from, to sim.Vec
	when     time.Time
	pace     float64
}

func (h *Hand) follow(at sim.Vec, now time.Time) {
	p, unit := &h.pull, h.Screen.Unit
	before, after := p.from.Sub(p.to), p.from.Sub(at)
	// Events come in bursts, so the pace is the distance lately covered, not distance over time.
	p.pace = p.pace*math.Exp(-now.Sub(p.when).Seconds()/paceMemory) + at.Sub(p.to).Len()/unit/paceMemory
	p.to, p.when = at, now

	pulled := after.Len() / unit
	if pulled <= Slack {
		h.pose.Aiming = false
		return
	}
	if h.pose.Aiming {
		turn := math.Atan2(before.Cross(after), before.Dot(after)) * 180 / math.Pi
		h.pose.Angle = math.Remainder(h.pose.Angle+turn*p.gain(min(pulled, before.Len()/unit)), 360)
	} else {
		h.pose.Angle, h.pose.Aiming = h.edge.AngleOf(after), true
	}
	// Most strokes are soft, so the first half of the pull gives a third of the power.
	x := min(1, (pulled-Slack)/(h.fullPull(after.Unit().Scale(-1))-Slack))
	h.pose.Power = MinPower + (1-MinPower)*x*(0.3+0.7*x)
}

// gain scales each turn and never the whole angle, so a change of pace makes no jump.
func (p *pull) gain(pulled float64) float64 {
	if pulled < settled {
		return 1
	}
	return fineGain + (1-fineGain)*min(max((p.pace-slowPace)/(fastPace-slowPace), 0), 1)
}

// fullPull returns the length of a full-power pull in this direction: a fixed
// share of the board, or less where the screen ends sooner.
func (h *Hand) fullPull(direction sim.Vec) float64 {
	s, from := h.Screen, h.pull.from
	full := min(max(300/s.Unit, 120), 260)
	if s.Min == s.Max {
		return full
	}
	room := func(from, step, low, high float64) float64 {
		if step == 0 {
			return math.Inf(1)
		}
		margin := edgeMargin * s.Unit
		return max((low+margin-from)/step, (high-margin-from)/step) / s.Unit
	}
	return max(shortPull, min(full, room(from.X, direction.X, s.Min.X, s.Max.X), room(from.Y, direction.Y, s.Min.Y, s.Max.Y)))
}
