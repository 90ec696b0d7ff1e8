package coach

import (
	"errors"
	"math"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// maxUndo is how many changes a practice board can take back.
const maxUndo = 500

// Setup is a practice board at one time.
type Setup struct {
	Layout sim.Layout
	Edge   sim.Edge // where the shooter sits
	Coins  sim.Set  // what hints go for: rules.Whites, rules.Blacks or rules.Coins
	// Surface is the board, as rules.Rules has it: the zero value is the classic one.
	Surface sim.Surface
}

// Practice is a board with no referee: what falls stays down, and the turn never passes.
type Practice struct {
	Setup
	origin match.Position
	past   []change
	last   *sim.Stroke
	edge   sim.Edge // that last was made from
}

// change is what can be undone: a stroke, or else a new arrangement.
type change struct {
	before Setup
	stroke *sim.Stroke
}

// NewPractice starts from a position of a game or, with nil, from a fresh rack.
func NewPractice(from *match.Position) *Practice {
	origin := Compose(sim.Rack(sim.South), sim.South, rules.Coins)
	if from != nil {
		origin = *from
	}
	return &Practice{Setup: setupOf(&origin), origin: origin}
}

func setupOf(p *match.Position) Setup {
	return Setup{p.Layout, p.Edge(), coinsToPlay(p), p.Rules.Surface}
}

// coinsToPlay returns the shooter's whole colour, even in a game that uses only some of it.
func coinsToPlay(p *match.Position) sim.Set {
	var coins sim.Set
	for _, colour := range []sim.Set{rules.Whites, rules.Blacks} {
		if p.CoinsOf(p.Shooter())&colour != 0 {
			coins |= colour
		}
	}
	return coins
}

// Start returns the board that practice began with.
func (p *Practice) Start() Setup { return setupOf(&p.origin) }

// Position returns the board as a position to advise on. While it is as it
// began, that is the game's own, with its dues and its queen.
func (p *Practice) Position() *match.Position {
	position := p.origin
	if p.Setup != p.Start() || position.Over() {
		position = Compose(p.Layout, p.Edge, p.Coins)
		position.Rules.Surface = p.Surface
	}
	return &position
}

// HasRoom reports whether the striker has anywhere to stand.
func (p *Practice) HasRoom() bool {
	_, ok := p.Layout.NearestPlace(p.Edge, 0)
	return ok
}

// Set changes the board, in a way that Undo takes back.
func (p *Practice) Set(s Setup) {
	if s != p.Setup {
		p.remember(nil)
		p.Setup = s
	}
}

func (p *Practice) remember(s *sim.Stroke) {
	p.past = append(p.past[max(0, len(p.past)+1-maxUndo):], change{p.Setup, s})
}

// Shoot makes a stroke.
func (p *Practice) Shoot(s sim.Stroke) (sim.Outcome, *sim.Film, error) {
	if err := p.Layout.CheckStroke(p.Edge, s); err != nil {
		return sim.Outcome{}, nil, err
	}
	outcome, film := p.Surface.Play(&p.Layout, p.Edge, s)
	p.remember(&s)
	p.Layout, p.last, p.edge = outcome.Rest, &s, p.Edge
	return outcome, film, nil
}

// CanUndo reports whether there is anything to take back.
func (p *Practice) CanUndo() bool { return len(p.past) > 0 }

// Undo takes back the latest change. If that was a stroke, it returns it.
func (p *Practice) Undo() *sim.Stroke {
	if !p.CanUndo() {
		return nil
	}
	c := p.past[len(p.past)-1]
	p.Setup, p.past = c.before, p.past[:len(p.past)-1]
	return c.stroke
}

// CanRepeat reports whether a stroke has been made.
func (p *Practice) CanRepeat() bool { return p.last != nil }

// Repeat makes ready to shoot the last stroke again, and returns it. A stroke
// that has just been made is first taken back. After any other change the
// pieces stay, which shows what the same stroke does among them.
func (p *Practice) Repeat() (sim.Stroke, error) {
	if p.last == nil {
		return sim.Stroke{}, errors.New("no stroke has been made")
	}
	if n := len(p.past); n > 0 && p.past[n-1].stroke == p.last {
		p.Undo()
	}
	if err := p.Layout.CheckStroke(p.edge, *p.last); err != nil {
		return sim.Stroke{}, err
	}
	p.Edge = p.edge
	return *p.last, nil
}

// Place returns a layout with a piece at the free spot nearest to a point.
func Place(l sim.Layout, id int, want sim.Vec) sim.Layout {
	const limit, turns = sim.HalfSurface - sim.CoinRadius, 72
	l.Remove(id)
	// Nineteen pieces cannot fill the board, so the rings end.
	for reach := 0.0; ; reach++ {
		for turn := range turns {
			sin, cos := math.Sincos(2 * math.Pi * float64(turn) / turns)
			at := sim.Vec{X: min(max(want.X+reach*cos, -limit), limit), Y: min(max(want.Y+reach*sin, -limit), limit)}
			if Free(&l, at) {
				l.Put(id, at.Point())
				return l
			}
		}
	}
}

// Free reports whether a piece at a point of the surface would be clear of the holes and of every other.
func Free(l *sim.Layout, at sim.Vec) bool {
	const clearance = 0.2 // as a hand leaves between coins
	for id := range l.On.All() {
		if l.At[id].Vec().Sub(at).Len() < 2*sim.CoinRadius+clearance {
			return false
		}
	}
	return fromPocket(at) > sim.PocketRadius+clearance
}

// OffBoard reports whether a piece dropped at a point leaves the board: in a pocket, or well over the frame.
func OffBoard(at sim.Vec) bool {
	return max(math.Abs(at.X), math.Abs(at.Y)) > sim.HalfSurface+2*sim.CoinRadius || fromPocket(at) < sim.PocketRadius-4
}

func fromPocket(at sim.Vec) float64 {
	return math.Hypot(math.Abs(at.X)-sim.PocketOffset, math.Abs(at.Y)-sim.PocketOffset)
}
