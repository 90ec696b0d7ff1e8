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
}

type mode int

const (
	idle mode = iota
	placing
	pulling
)

// Hand is one player's control of the striker for one stroke.
type Hand struct {
	Screen Screen

	layout sim.Layout
	edge   sim.Edge
	pose   Pose
	mode   mode
	pull   pull
	keys   keyRun
}

// New returns a hand with the striker on the free spot nearest to place.
func New(l sim.Layout, edge sim.Edge, place float64) *Hand {
	h := &Hand{layout: l, edge: edge, pose: Pose{Power: keyPower}, Screen: Screen{Unit: 1}}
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

// Press starts to place or to pull.
func (h *Hand) Press(at sim.Vec, now time.Time) {
	h.pose.Aiming = false
	onStriker := at.Sub(h.pose.Stroke().Start(h.edge)).Len() <= sim.StrikerRadius
	if h.edge.ToPlayer(at).Y < -sim.OuterBaseLine && !onStriker {
		h.mode = placing
		h.Move(at, now)
		return
	}
	h.mode, h.pull = pulling, pull{from: at, to: at, when: now}
}

// Move follows the finger.
func (h *Hand) Move(at sim.Vec, now time.Time) {
	switch h.mode {
	case placing:
		h.place(h.edge.ToPlayer(at).X)
	case pulling:
		h.follow(at, now)
	}
}

// Release lifts the finger, and reports whether that shoots.
func (h *Hand) Release() (sim.Stroke, bool) {
	shoots := h.mode == pulling && h.pose.Aiming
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

func (h *Hand) place(want float64) {
	h.pose.Place = h.freePlace(want)
}

func (h *Hand) freePlace(want float64) float64 {
	place, _ := h.layout.NearestPlace(h.edge, int32(math.Round(1000*min(max(want, -sim.MaxPlace), sim.MaxPlace))))
	return float64(place) / 1000
}
