package people

import "hash/crc32"

// How many faces and colours there are to choose from. The numbers are stored, so their order never changes.
const (
	Faces   = 12
	Colours = 12
)

// Look is a face on a colour.
type Look struct {
	Face   int `json:"face"`
	Colour int `json:"colour"`
}

func (l Look) wrapped() Look {
	return Look{(l.Face%Faces + Faces) % Faces, (l.Colour%Colours + Colours) % Colours}
}

// lookOf spreads ids over the looks, so that people on different devices seldom begin with the same.
func lookOf(id string) Look {
	n := int(crc32.ChecksumIEEE([]byte(id)) % (Faces * Colours))
	return Look{n / Colours, n % Colours}
}

// nearestFree returns l or, if that is taken, its face on another colour, or else another face.
func (l Look) nearestFree(taken map[Look]bool) Look {
	for n := 0; n < Faces*Colours && len(taken) < Faces*Colours; n++ {
		if next := (Look{l.Face + n/Colours, l.Colour + n}).wrapped(); !taken[next] {
			return next
		}
	}
	return l
}

// freeLook returns a look for someone new, with a face and a colour that are both as rare here as can be.
func (r *Roster) freeLook(id string) Look {
	var (
		faces   [Faces]int
		colours [Colours]int
		taken   = map[Look]bool{}
	)
	for _, p := range r.all {
		if !p.Removed && !p.Friend {
			faces[p.Face]++
			colours[p.Colour]++
			taken[p.Look] = true
		}
	}
	first := lookOf(id)
	best := first.nearestFree(taken)
	for n := range Faces * Colours {
		l := Look{first.Face + n/Colours, first.Colour + n}.wrapped()
		if !taken[l] && faces[l.Face]+colours[l.Colour] < faces[best.Face]+colours[best.Colour] {
			best = l
		}
	}
	return best
}

// tellApart gives those who play here different looks, while there are enough.
// Whoever joined first keeps theirs, and a friend keeps the one that they brought.
func (r *Roster) tellApart() {
	taken := map[Look]bool{}
	var clashing []*Person
	for i := range r.all {
		switch p := &r.all[i]; {
		case p.Friend || p.Removed:
		case taken[p.Look]:
			clashing = append(clashing, p)
		default:
			taken[p.Look] = true
		}
	}
	for _, p := range clashing {
		p.Look = p.nearestFree(taken)
		taken[p.Look] = true
	}
}

// Looks returns a different look for each seat of a board, and the same ones on
// every device. A seat that is nobody's gets one that nobody at the board has.
func Looks(seats []Person) []Look {
	looks, taken := make([]Look, len(seats)), map[Look]bool{}
	for _, known := range []bool{true, false} {
		for seat, p := range seats {
			if known != (p != Person{}) {
				continue
			}
			if !known {
				p.Look = Look{seat, seat}
			}
			looks[seat] = p.wrapped().nearestFree(taken)
			taken[looks[seat]] = true
		}
	}
	return looks
}
