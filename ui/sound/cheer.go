package sound

import "math"

// Cheer is a short tune for a good moment.
type Cheer int

// The cheers.
const (
	Covered Cheer = iota // the queen is won
	LongRun
	Slam
	Victory // in a whole game
	Knock   // someone wants attention
	Tick    // time is running out
)

// Cheer plays a tune in place of any chime.
func (p *Player) Cheer(c Cheer) { p.give(chimeLane, track{notes: c.notes(), ceiling: chimeCeiling}) }

// notes keeps to the five-note scale of Bhupali, in which many Nepali folk tunes lie, over a madal's two heads.
func (c Cheer) notes() []note {
	const sa, re, ga, pa, dha, high = 3, 5, 7, 10, 12, 15
	switch c {
	case Covered:
		return tune(.09, pa, dha, high)
	case LongRun:
		return tune(.07, sa, re, ga, pa)
	case Slam:
		return drummed(.09, 4, tune(.09, sa, re, ga, pa, dha, high, high+re-sa, high+ga-sa))
	case Victory:
		return drummed(.14, 6, tune(.14, sa, ga, pa, dha, pa, dha, high, high))
	case Knock:
		return tune(.16, pa, pa)
	}
	return []note{{timbre: rimTick, gain: .5, pitch: 1.4, hard: 1}}
}

// tune strikes the bell at even gaps, so many semitones above A.
func tune(gap float64, semitones ...float64) []note {
	var notes []note
	for i, n := range semitones {
		notes = append(notes, note{at: gap * float64(i), timbre: bell, gain: .22, pitch: math.Exp2(n / 12), hard: 1})
	}
	return notes
}

// drummed puts a beat under each of a tune's first notes, the low head and the high by turns.
func drummed(gap float64, beats int, melody []note) []note {
	var notes []note
	for i, n := range melody {
		notes = append(notes, n)
		if i < beats {
			notes = append(notes, note{at: gap * float64(i), timbre: madal, gain: .2, pitch: 1 + .9*float64(i%2), hard: 1, seed: uint64(i)})
		}
	}
	return notes
}
