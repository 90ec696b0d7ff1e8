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

	fingerPull = 140.0 // for full power, whatever the size of the board
	mousePull  = 220.0
	leastPull  = 40.0 // that the whole range of power is ever fitted into
	edgeMargin = 16.0 // a finger cannot reach the last of the screen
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
	// fitted is set for a pull from the striker, which must start where it does however near the screen's edge.
	fitted bool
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
	h.pose.Power = h.powerOf(pulled)
	if room := h.room(); p.fitted && room < h.fullPull() {
		// What is missing comes late in the pull, so that a soft stroke feels as it does anywhere.
		x := min(1, (pulled-Slack)/(room-Slack))
		h.pose.Power = min(1, h.pose.Power+(1-h.powerOf(room))*x*x)
	}
}

// powerOf gives a third of the power in the first half of the pull, since most strokes are soft.
func (h *Hand) powerOf(pulled float64) float64 {
	x := min(1, (pulled-Slack)/(h.fullPull()-Slack))
	return MinPower + (1-MinPower)*x*(0.3+0.7*x)
}

// room returns how long the pull can grow in its present direction.
func (h *Hand) room() float64 {
	s, p := h.Screen, h.pull
	if s.Mouse || s.Min == s.Max {
		return math.Inf(1)
	}
	way := p.to.Sub(p.from).Unit()
	toEdge := func(from, way, low, high float64) float64 {
		if way < 0 {
			return (low - from) / way
		}
		return (high - from) / math.Abs(way)
	}
	return max(leastPull, min(toEdge(p.from.X, way.X, s.Min.X, s.Max.X), toEdge(p.from.Y, way.Y, s.Min.Y, s.Max.Y))/s.Unit-edgeMargin)
}

// gain scales each turn and never the whole angle, so a change of pace makes no jump.
func (p *pull) gain(pulled float64) float64 {
	if pulled < settled {
		return 1
	}
	return fineGain + (1-fineGain)*min(max((p.pace-slowPace)/(fastPace-slowPace), 0), 1)
}

func (h *Hand) fullPull() float64 {
	if h.Screen.Mouse {
		return mousePull
	}
	return fingerPull
}

// Cramped reports whether a pull has run out of screen short of full power. If
// so, it returns where the same pull would have had to start.
func (h *Hand) Cramped() (start sim.Vec, cramped bool) {
	s, p := h.Screen, h.pull
	if h.mode != pulling || !h.pose.Aiming || h.pose.Power > 0.999 || s.Mouse || s.Min == s.Max {
		return sim.Vec{}, false
	}
	way := p.to.Sub(p.from).Unit()
	ahead := p.to.Add(way.Scale(edgeMargin * s.Unit))
	cramped = ahead.X < s.Min.X || ahead.X > s.Max.X || ahead.Y < s.Min.Y || ahead.Y > s.Max.Y
	return p.to.Sub(way.Scale(h.fullPull() * s.Unit)), cramped
}
