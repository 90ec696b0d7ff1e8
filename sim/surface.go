package sim

import (
	"fmt"
	"slices"
)

// Surface names a board, and so the physics of every stroke on it. Records
// store the name, so a board's qualities can never change. The zero value
// plays as Classic, and so does a name that Check refuses.
type Surface string

// boards has every board, the default first. Each has a file.
var boards = [...]*board{
	&classic,
	&home,
	&club,
}

type board struct {
	name      Surface
	qualities Qualities
}

// Surfaces returns every board, the default first.
func Surfaces() []Surface {
	var names []Surface
	for _, b := range boards {
		names = append(names, b.name)
	}
	return names
}

// Qualities is how a board plays. No value is measured from a real board.
type Qualities struct {
	Deceleration     float64 // mm/s²
	DiscRestitution  float64
	FrameRestitution float64
	DiscFriction     float64
	FrameFriction    float64
}

// Qualities returns how the board plays.
func (s Surface) Qualities() Qualities {
	for _, b := range boards {
		if b.name == s {
			return b.qualities
		}
	}
	return classic.qualities
}

// Check returns an error if there is no such board.
func (s Surface) Check() error {
	if slices.ContainsFunc(boards[:], func(b *board) bool { return b.name == s.Named() }) {
		return nil
	}
	return fmt.Errorf("surface %q is not one of %s", string(s), Surfaces())
}

// Named returns Classic for the zero value and any other surface as it is, so
// that two surfaces can be compared.
func (s Surface) Named() Surface {
	if s == "" {
		return Classic
	}
	return s
}

// Grips reports whether a contact on this board throws a disc and spins it.
func (q Qualities) Grips() bool { return q.DiscFriction > 0 || q.FrameFriction > 0 }

// Slide returns how far a disc slides from a speed in mm/s, if it meets nothing.
func (q Qualities) Slide(speed float64) float64 { return mul(speed*speed, 0.5/q.Deceleration) }
