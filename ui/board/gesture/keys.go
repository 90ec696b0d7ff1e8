package gesture

import (
	"math"
	"time"

	"carrom/sim"
)

// Key is a control of the keyboard.
type Key int

// The keys. The four arrows are directions on the screen.
const (
	Left Key = iota + 1
	Right
	Up
	Down
	TurnLeft
	TurnRight
	Harder
	Softer
)

const (
	keyPower = 0.4 // where the power starts

	placeStep = 5.0 // millimetres
	turnStep  = 1.0 // degrees
	powerStep = 0.02
	fineStep  = 0.1 // of each, with Shift

	repeatGap = 70 * time.Millisecond // a held key repeats faster than a finger can tap
)

// keyRun counts the repeats of a held key.
type keyRun struct {
	key     Key
	when    time.Time
	repeats int
}

// Key takes one step. A held key gathers speed, unless the steps are fine.
func (h *Hand) Key(key Key, fine bool, now time.Time) {
	if h.mode != idle {
		return
	}
	if key != h.keys.key || now.Sub(h.keys.when) > repeatGap {
		h.keys = keyRun{key: key}
	}
	h.keys.when = now
	h.keys.repeats++
	size := min(max(float64(h.keys.repeats)/10, 1), 3)
	if fine {
		size = fineStep
	}

	h.pose.Aiming = true
	switch key {
	case TurnLeft:
		h.turn(size * turnStep)
	case TurnRight:
		h.turn(-size * turnStep)
	case Harder:
		h.pose.Power = min(1, h.pose.Power+size*powerStep)
	case Softer:
		h.pose.Power = max(MinPower, h.pose.Power-size*powerStep)
	default:
		arrow := map[Key]sim.Vec{Left: {X: -1}, Right: {X: 1}, Up: {Y: 1}, Down: {Y: -1}}[key]
		h.slide(h.edge.ToPlayer(h.Screen.Bottom.ToBoard(arrow)).X * size * placeStep)
	}
}

// turn stops short of an aim that the game does not allow.
func (h *Hand) turn(degrees float64) {
	before := h.pose.Angle
	h.pose.Angle = math.Remainder(before+degrees, 360)
	if h.Barred() {
		h.pose.Angle = before
	}
}

// slide moves the striker along its line, hopping over coins and barred stretches.
func (h *Hand) slide(step float64) {
	if step == 0 {
		return
	}
	for want := h.pose.Place + step; math.Abs(want) <= sim.MaxPlace+math.Abs(step); want += step {
		if place := h.freePlace(want); (place-h.pose.Place)*step > 0 {
			h.pose.Place = place
			return
		}
	}
}

// Shoot returns the stroke that the keys have set, unless a finger is down.
func (h *Hand) Shoot() (sim.Stroke, bool) { return h.pose.Stroke(), h.mode == idle }
