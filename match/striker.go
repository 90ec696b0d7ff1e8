package match

import (
	"fmt"
	"math"

	"carrom/rules"
	"carrom/sim"
)

// Stretch is a part of the base line, in micrometres to the shooter's right of its middle.
type Stretch struct{ From, To int32 }

// Where the striker stands clear of an end circle, and where it covers one wholly (Law 130).
const (
	clearOfCircle = 182_550
	coversCircle  = 214_350
	endOfLine     = sim.MaxPlace * 1000
)

const quarterTurn = 90_000_000 // as in sim.Stroke.Angle

var (
	wholeLine  = [...]Stretch{{-endOfLine, endOfLine}}
	barredLine = [...]Stretch{{-endOfLine, -coversCircle}, {-clearOfCircle, clearOfCircle}, {coversCircle, endOfLine}}
)

// Stretches returns where the rules let the striker stand, from left to right,
// whatever coins lie there. The list must not be changed.
func Stretches(r rules.Rules) []Stretch {
	if r.BarsEndCircles() {
		return barredLine[:]
	}
	return wholeLine[:]
}

// AllowsPlace reports whether the rules let the striker stand at a place, whatever coins lie there.
func (p *Position) AllowsPlace(place int32) bool {
	for _, s := range Stretches(p.Rules) {
		if s.From <= place && place <= s.To {
			return true
		}
	}
	return false
}

// AllowsAngle reports whether the rules allow a stroke at an angle, as sim.Stroke has it.
func (p *Position) AllowsAngle(angle int32) bool {
	return !p.Rules.ForwardOnly || -quarterTurn < angle && angle < quarterTurn
}

// Allows reports whether the rules allow a stroke's place and angle. It looks at
// no coin and allocates nothing, so it suits a search.
func (p *Position) Allows(s sim.Stroke) bool { return p.AllowsPlace(s.Place) && p.AllowsAngle(s.Angle) }

// CheckStroke returns an error if the shooter may not make the stroke.
func (p *Position) CheckStroke(s sim.Stroke) error {
	if p.Over() {
		return ErrOver
	}
	if err := p.Layout.CheckStroke(p.Edge(), s); err != nil {
		return err
	}
	switch {
	case !p.AllowsPlace(s.Place):
		return fmt.Errorf("place %v partly covers an end circle: it must be within %v, or from %v to %v",
			s.Millimetres(), clearOfCircle/1000.0, coversCircle/1000.0, sim.MaxPlace)
	case !p.AllowsAngle(s.Angle):
		return fmt.Errorf("angle %v is not forward: with forwardOnly it must be less than 90 from straight ahead", s.Degrees())
	}
	return nil
}

// NearestPlace returns the free and legal place nearest to want, in micrometres,
// for the shooter's striker. It reports false if there is none.
func (p *Position) NearestPlace(want int32) (int32, bool) {
	return nearestPlace(&p.State, &p.Layout, want)
}

func nearestPlace(s *rules.State, l *sim.Layout, want int32) (best int32, found bool) {
	edge := EdgeOf(s.Rules.Players, s.Turn)
	if !s.Rules.BarsEndCircles() {
		return l.NearestPlace(edge, want)
	}
	want = min(max(want, -endOfLine), endOfLine)
	for _, stretch := range Stretches(s.Rules) {
		from := min(max(want, stretch.From), stretch.To)
		for _, way := range [...]int32{-1, 1} {
			place := slideClear(l, edge, from, way)
			if stretch.From <= place && place <= stretch.To && (!found || abs(place-want) < abs(best-want)) {
				best, found = place, true
			}
		}
	}
	return best, found
}

// slideClear moves the striker left (-1) or right (1) until no coin is in its way.
func slideClear(l *sim.Layout, edge sim.Edge, place, way int32) int32 {
	const reach = (sim.StrikerRadius + sim.CoinRadius) * 1000
	for blocked := true; blocked; {
		blocked = false
		for id := range l.On.All() {
			coin := edge.ToPlayer(l.At[id].Vec()).Point()
			dx, dy := int64(coin.X-place), int64(coin.Y)+sim.BaseLine*1000
			if gap2 := reach*reach - dy*dy; dx*dx < gap2 {
				place, blocked = coin.X+way*int32(math.Ceil(math.Sqrt(float64(gap2)))), true
			}
		}
	}
	return place
}

func abs(n int32) int32 { return max(n, -n) }
