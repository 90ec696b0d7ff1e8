package sim

import "sort"

// Film is everything that happened during a stroke, for playing it back.
type Film struct {
	Seconds float64        // until the last disc stopped or fell
	Tracks  [Discs][]Slide // empty for a piece that was not on the board
	Events  []Event        // in order of time
}

// Slide is a disc's straight run from one of its contacts to the next. The
// last slide of a track has no velocity: the disc has stopped or fallen.
type Slide struct {
	Time     float64 // seconds into the stroke
	From     Vec
	Velocity Vec // mm/s
	Fell     bool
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
	track := f.Tracks[id]
	if len(track) == 0 {
		return Vec{}, false
	}
	s := track[max(0, sort.Search(len(track), func(i int) bool { return track[i].Time > t })-1)]
	speed := s.Velocity.Len()
	dt := min(max(0, t-s.Time), speed/Deceleration)
	return s.From.Add(s.Velocity.Unit().Scale(dt * (speed - mul(Deceleration/2, dt)))), !s.Fell
}
