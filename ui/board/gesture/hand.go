// Package gesture turns presses, drags and keys into a stroke. It is a plain
// state machine in the board's millimetres, and knows nothing of the toolkit.
package gesture

import (
	"math"
	"time"

	"carrom/sim"
)

// Pose is a stroke being made ready.
type Pose struct {
	Place  float64 // millimetres to the shooter's right
	Angle  float64 // degrees to the shooter's left
	Power  float64 // a fraction of the top speed
	Aiming bool    // whether a direction has been chosen yet
}

// PoseOf returns the pose just before a stroke is let go.
func PoseOf(s sim.Stroke) Pose {
	return Pose{Place: s.Millimetres(), Angle: s.Degrees(), Power: s.Fraction(), Aiming: true}
}

// Stroke returns the stroke that letting go would make.
func (p Pose) Stroke() sim.Stroke {
	// Only a value that is not a number can fail here, and the referee refuses the zero stroke.
	s, _ := sim.NewStroke(min(max(p.Place, -sim.MaxPlace), sim.MaxPlace), p.Angle, min(max(p.Power, MinPower), 1))
	return s
}

// MinPower is the softest stroke that a hand can make: the striker runs about 2 cm.
const MinPower = 0.04

// Screen says how the board lies on the screen.
type Screen struct {
	Unit     float64  // millimetres to one unit of the screen
	Min, Max sim.Vec  // the part of the board's plane that a finger can reach
	Bottom   sim.Edge // the edge that is shown at the bottom
	Mouse    bool     // which has a longer pull than a finger, and can leave the window
	People   [4]bool  // by edge, where people sit who share this screen
}

// Limits is what a game allows. Places are in micrometres and angles as in a sim.Stroke.
type Limits interface {
	NearestPlace(want int32) (int32, bool)
	AllowsAngle(angle int32) bool
}

// Coins returns the limits that allow any stroke that the pieces leave room for.
func Coins(l sim.Layout, e sim.Edge) Limits { return &coinsOnly{l, e} }

type coinsOnly struct {
	layout sim.Layout
	edge   sim.Edge
}

func (c *coinsOnly) NearestPlace(want int32) (int32, bool) {
	return c.layout.NearestPlace(c.edge, want)
}
func (*coinsOnly) AllowsAngle(int32) bool { return true }

type mode int

const (
	idle      mode = iota
	undecided      // pressed on the striker, its line or just behind it, and may yet slide it or pull
	placing
	pulling
)

// Hand is one player's control of the striker for one stroke.
type Hand struct {
	Screen Screen

	limits Limits
	edge   sim.Edge
	pose   Pose
	mode   mode
	grasp  float64 // how far to the right of the finger the striker is held
	before float64 // where the striker stood at the press
	zone   zone    // of the press
	slid   slide
	pull   pull
	keys   keyRun
}

// New returns a hand with the striker on the allowed spot nearest to place.
func New(limits Limits, edge sim.Edge, place float64) *Hand {
	h := &Hand{limits: limits, edge: edge, pose: Pose{Power: keyPower}, Screen: Screen{Unit: 1}}
	h.place(place)
	return h
}

// Pose returns where the striker stands and how it is aimed.
func (h *Hand) Pose() Pose { return h.pose }

// Set takes up a given stroke, as the keys would have set it.
func (h *Hand) Set(s sim.Stroke) {
	h.mode, h.pose = idle, PoseOf(s)
	h.place(h.pose.Place)
}

// Band returns the two ends of the pull, if one is under way.
func (h *Hand) Band() (pressed, now sim.Vec, ok bool) {
	return h.pull.from, h.pull.to, h.mode == pulling
}

// Barred reports whether the aim is one that the game does not allow.
func (h *Hand) Barred() bool { return h.pose.Aiming && !h.limits.AllowsAngle(h.pose.Stroke().Angle) }

// Takes reports whether a press there is the shooter's, and not that of someone waiting at another side.
func (h *Hand) Takes(at sim.Vec) bool { return h.zoneOf(at) != elsewhere }

// Press starts to place or to pull.
func (h *Hand) Press(at sim.Vec, now time.Time) {
	zone := h.zoneOf(at)
	if zone == elsewhere {
		return
	}
	h.pose.Aiming, h.grasp, h.before, h.zone = false, 0, h.pose.Place, zone
	h.pull, h.slid = pull{from: at, to: at, when: now, fitted: zone != inTheOpen}, slide{corner: at, since: now, rested: true}
	switch zone {
	case onStrip:
		h.mode = placing
		h.placeUnder(at)
	case onStriker:
		h.mode, h.grasp = undecided, h.pose.Place-h.edge.ToPlayer(at).X
	case onLine, behindStriker:
		h.mode = undecided
	default:
		h.mode = pulling
	}
}

// Move follows the finger.
func (h *Hand) Move(at sim.Vec, now time.Time) {
	if way := h.edge.ToPlayer(at.Sub(h.pull.from)); h.mode == undecided && way.Len() > Slack*h.Screen.Unit {
		h.mode = pulling
		// From behind the striker, a finger that goes forward is only reaching for it.
		if math.Abs(way.Y) <= slideSlope*math.Abs(way.X) || h.zone == behindStriker && way.Y > 0 {
			h.mode = placing
		}
	}
	switch h.mode {
	case placing:
		h.slideTo(at, now)
	case pulling:
		h.follow(at, now)
	case undecided:
		h.pull.to = at
	}
}

// Release lifts the finger, and reports whether that shoots.
func (h *Hand) Release() (sim.Stroke, bool) {
	if h.mode == undecided { // a tap on the line, or a slide too short to tell
		h.placeUnder(h.pull.to)
	}
	shoots := h.mode == pulling && h.pose.Aiming && !h.Barred()
	s := h.pose.Stroke()
	h.Cancel()
	return s, shoots
}

// Cancel drops the gesture and the aim. It reports whether there was either.
func (h *Hand) Cancel() bool {
	busy := h.mode != idle || h.pose.Aiming
	if h.mode == pulling {
		h.pose.Angle, h.pose.Power = 0, keyPower
	}
	h.mode, h.pose.Aiming = idle, false
	return busy
}

// Disown is Cancel for a press that was never meant for the board, and so puts the striker back too.
func (h *Hand) Disown() {
	if h.mode != idle {
		h.pose.Place = h.before
	}
	h.Cancel()
}

func (h *Hand) placeUnder(finger sim.Vec) { h.place(h.edge.ToPlayer(finger).X + h.grasp) }

func (h *Hand) place(want float64) {
	h.pose.Place = h.freePlace(want)
}

func (h *Hand) freePlace(want float64) float64 {
	place, _ := h.limits.NearestPlace(int32(math.Round(1000 * min(max(want, -sim.MaxPlace), sim.MaxPlace))))
	return float64(place) / 1000
}
