package sim

import (
	"math"
	"sort"
)

// Film is everything that happened during a stroke, for playing it back.
type Film struct {
	Seconds float64        // until the last disc fell, or stopped sliding and spinning
	Tracks  [Discs][]Slide // empty for a piece that was not on the board
	Events  []Event        // in order of time
	Surface Surface        // the board, which says how a slide slows
}

// Slide is a disc's straight run from one of its contacts to the next. The
// last slide of a track has no velocity: the disc has stopped or fallen.
type Slide struct {
	Time     float64 // seconds into the stroke
	From     Vec
	Velocity Vec // mm/s
	Fell     bool
	Angle    float64 // radians turned anticlockwise since the stroke began
	Spin     float64 // radians a second; a disc may spin on after it has stopped
}

// EventKind says what a disc met.
type EventKind int

// The things that a disc can meet.
const (
	HitDisc EventKind = iota
	HitFrame
	Fell
)

// Event is a contact, or a fall into a pocket.
type Event struct {
	Time  float64
	Kind  EventKind
	Disc  int
	Other int     // the other disc for HitDisc, an index into Pockets for Fell
	Speed float64 // mm/s: of approach along the normal, or of the falling disc
}

// At returns where a disc is t seconds into the stroke, and whether it is on
// the board. A disc that has fallen stays where it went over the edge.
func (f *Film) At(id int, t float64) (Vec, bool) {
	s := f.slideAt(id, t)
	if s == nil {
		return Vec{}, false
	}
	speed, deceleration := s.Velocity.Len(), f.Surface.Qualities().Deceleration
	dt := min(max(0, t-s.Time), speed/deceleration)
	return s.From.Add(s.Velocity.Unit().Scale(dt * (speed - mul(deceleration/2, dt)))), !s.Fell
}

// Speed returns how fast a disc slides t seconds into the stroke, in mm/s.
func (f *Film) Speed(id int, t float64) float64 {
	s := f.slideAt(id, t)
	if s == nil {
		return 0
	}
	return positive(s.Velocity.Len() - mul(f.Surface.Qualities().Deceleration, positive(t-s.Time)))
}

// Angle returns how far a disc has turned t seconds into the stroke, in
// radians anticlockwise. On the classic board it is always zero.
func (f *Film) Angle(id int, t float64) float64 {
	s := f.slideAt(id, t)
	if s == nil {
		return 0
	}
	return s.angleAt(t, Radius(id), f.Surface.Qualities().Deceleration)
}

// slideAt returns nil for a piece that was not on the board.
func (f *Film) slideAt(id int, t float64) *Slide {
	track := f.Tracks[id]
	if len(track) == 0 {
		return nil
	}
	return &track[max(0, sort.Search(len(track), func(i int) bool { return track[i].Time > t })-1)]
}

func (s *Slide) angleAt(t, radius, deceleration float64) float64 {
	if s.Spin == 0 {
		return s.Angle
	}
	rim := mul(math.Abs(s.Spin), radius)
	fade := spinFade(rim, s.Velocity.Len(), deceleration)
	dt := min(max(0, t-s.Time), rim/fade)
	return s.Angle + math.Copysign(dt*(rim-mul(fade/2, dt))/radius, s.Spin)
}
