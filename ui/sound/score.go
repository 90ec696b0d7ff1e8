package sound

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"carrom/sim"
)

// note is one impact, ready to be synthesised.
type note struct {
	at     float64 // seconds from the start of the track
	timbre *timbre
	gain   float64
	pitch  float64 // a factor on every frequency
	hard   float64 // from 0 to 1: how much of the timbre's treble rings
	pan    float64 // from -1, left, to 1
	seed   uint64
}

// inaudible is the impact speed, in mm/s, below which discs only lean on each other.
const inaudible = 8

// filmNotes returns the sounds of a film from a moment on, in order. The speed
// moves them closer together, and leaves each as it is.
func filmNotes(f *sim.Film, speed, from float64) []note {
	var notes []note
	if track := f.Tracks[sim.Striker]; from <= 0 && len(track) > 0 {
		notes = append(notes, impact(fingerFlick, -from/speed, track[0].Velocity.Len(), track[0].From, 0))
	}
	for i, e := range f.Events {
		if e.Time < from || e.Speed < inaudible && e.Kind != sim.Fell {
			continue
		}
		where, _ := f.At(e.Disc, e.Time)
		// The same stroke always sounds the same, and no two impacts do.
		seed := math.Float64bits(e.Time) + uint64(i)
		notes = append(notes, eventNotes(e, (e.Time-from)/speed, where, seed)...)
	}
	for i := range notes {
		notes[i].on(f.Surface)
	}
	slices.SortStableFunc(notes, func(a, b note) int { return cmp.Compare(a.at, b.at) })
	return notes
}

// on gives a note the voice of a board: an old one is duller and lower, and a match board rings.
func (n *note) on(s sim.Surface) {
	switch s {
	case sim.Home:
		n.pitch, n.hard = n.pitch*.86, n.hard*.6
	case sim.Club:
		n.pitch, n.hard = n.pitch*1.12, min(1, n.hard*1.25)
	}
}

func eventNotes(e sim.Event, at float64, where sim.Vec, seed uint64) []note {
	var notes []note
	switch {
	case e.Kind == sim.HitDisc && (e.Disc == sim.Striker || e.Other == sim.Striker):
		return []note{impact(strikerClack, at, e.Speed, where, seed)}
	case e.Kind == sim.HitDisc:
		return []note{impact(coinClack, at, e.Speed, where, seed)}
	case e.Kind == sim.HitFrame:
		notes = []note{impact(frameKnock, at, e.Speed, where, seed)}
	default:
		// However gently a disc arrives, it falls the same depth, and then settles.
		notes = []note{
			impact(rimTick, at, 200+e.Speed/2, where, seed),
			impact(netThud, at+.075, 1300+e.Speed/2, where, seed+1),
			impact(rimTick, at+.150, 120+e.Speed/8, where, seed+2),
		}
	}
	if e.Disc != sim.Striker {
		for i := range notes {
			notes[i].gain *= .75
			notes[i].pitch *= 1.18
		}
	}
	return notes
}

// impact is louder and brighter the faster it is: a harder contact is over
// sooner, and so sets higher frequencies ringing.
func impact(t *timbre, at, speed float64, where sim.Vec, seed uint64) note {
	force := min(speed/sim.TopSpeed, 1)
	random := rand.New(rand.NewPCG(seed, 1))
	vary := func(by float64) float64 { return 1 + by*(2*random.Float64()-1) }
	return note{
		at: at, timbre: t, seed: seed,
		// Gentler than true proportion, so that a soft touch is heard on a phone.
		gain:  .85 * math.Pow(force, .6) * vary(.08),
		pitch: vary(.04),
		hard:  math.Sqrt(force),
		pan:   .6 * where.X / sim.HalfSurface,
	}
}

// chimeNotes rise through a major chord for a win, and step down otherwise.
func chimeNotes(won bool) []note {
	if won {
		return tune(.11, 3, 7, 10, 15)
	}
	return tune(.22, -2, -5)
}
