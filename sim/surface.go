package sim

import "fmt"

// Surface names a board, and so the physics of every stroke on it. Records
// store the name, so a board's qualities can never change. The zero value
// plays as Classic, and so does a name that Check refuses.
type Surface string

// The boards.
const (
	Classic Surface = "classic" // nothing grips, so nothing is thrown or spins
	Home    Surface = "home"    // well used, and short of powder
	Club    Surface = "club"    // a match board, freshly powdered
)

// Surfaces returns every board, the default first.
func Surfaces() []Surface { return []Surface{Classic, Home, Club} }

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
	switch s {
	case Home:
		return Qualities{Deceleration: 800, DiscRestitution: 0.85, FrameRestitution: 0.70, DiscFriction: 0.10, FrameFriction: 0.15}
	case Club:
		return Qualities{Deceleration: 420, DiscRestitution: 0.90, FrameRestitution: 0.78, DiscFriction: 0.05, FrameFriction: 0.08}
	default:
		return Qualities{Deceleration: Deceleration, DiscRestitution: DiscRestitution, FrameRestitution: FrameRestitution}
	}
}

// Check returns an error if there is no such board.
func (s Surface) Check() error {
	switch s {
	case "", Classic, Home, Club:
		return nil
	}
	return fmt.Errorf("surface %q is not %s, %s or %s", string(s), Classic, Home, Club)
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
