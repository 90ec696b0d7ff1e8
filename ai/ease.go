package ai

import (
	"iter"
	"math"
	"sync"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// The board is cut into cells to look up how a coin lies.
const (
	cells    = 48
	cellSize = 2 * sim.HalfSurface / cells
)

// pot is the most forgiving direct stroke from a cell to one pocket, on an empty board.
type pot struct {
	margin float32 // degrees by which the aim may be off
	place  float32
	pocket int32
}

// potChart holds each cell's pots, the widest first.
type potChart [cells][cells][4]pot

var (
	allPots     = sync.OnceValue(func() *potChart { return chartPots(false) })
	forwardPots = sync.OnceValue(func() *potChart { return chartPots(true) })
)

func chartPots(forwardOnly bool) *potChart {
	var all potChart
	for row := range all {
		for column := range all[row] {
			at := sim.Vec{X: middleOf(column), Y: middleOf(row)}
			cell := &all[row][column]
			for pocket := range cell {
				cell[pocket] = bestPot(at, pocket, forwardOnly)
				for i := pocket; i > 0 && cell[i].margin > cell[i-1].margin; i-- {
					cell[i], cell[i-1] = cell[i-1], cell[i]
				}
			}
		}
	}
	return &all
}

// eye tells at a glance, with no search, how well a player's pieces lie.
type eye struct {
	chart *potChart
	par   float64 // the margin, in degrees, of a stroke that is as likely made as missed
}

func newEye(r rules.Rules, par float64) eye {
	if r.ForwardOnly {
		return eye{forwardPots(), par}
	}
	return eye{allPots(), par}
}

// ease turns a margin into a chance.
func (e eye) ease(margin float64) float64 { return margin / (margin + e.par) }

// prospects returns the chance that a seat's next stroke pockets something, and
// the sum of the chances of missing each of its pieces.
func (e eye) prospects(s *rules.State, l *sim.Layout, seat int) (chance, trouble float64) {
	side := s.Rules.Side(seat)
	v := viewOf(l, match.EdgeOf(s.Rules.Players, seat))
	targets := targetsOf(s, side)
	for id := range (s.Left & (s.CoinsOf(side) | rules.TheQueen)).All() {
		ease := e.ease(v.margin(e.chart, id))
		trouble += 1 - ease
		if targets.Has(id) && ease > chance {
			chance = ease
		}
	}
	return chance, trouble
}

func middleOf(cell int) float64 {
	return min(max((float64(cell)+0.5)*cellSize-sim.HalfSurface, -coinLimit), coinLimit)
}

func cellOf(x float64) int { return int((x + sim.HalfSurface) * (1 / cellSize)) }

func bestPot(coin sim.Vec, pocket int, forwardOnly bool) pot {
	best, forward := pot{pocket: int32(pocket)}, ghost(coin, sim.Pockets()[pocket], strikerReach).Y > -sim.BaseLine
	for start, margin := range margins(coin, sim.Pockets()[pocket]) {
		if float32(margin) > best.margin && coin.Sub(start).Len() > strikerReach && (forward || !forwardOnly) {
			best.margin, best.place = float32(margin), float32(start.X)
		}
	}
	return best
}

// margins gives, for places along the base line, the degrees by which the aim
// may be off in sending a coin straight to a pocket.
func margins(coin, pocket sim.Vec) iter.Seq2[sim.Vec, float64] {
	const places = 16
	run := pocket.Sub(coin)
	heading, contact := run.Unit(), ghost(coin, pocket, strikerReach)
	spread := math.Asin(min(1, sim.PocketRadius/run.Len()))
	// A striker that the frame keeps from its spot sends the coin off line.
	spread *= max(0.3, 1-math.Abs(heading.Cross(coin.Sub(contact).Unit()))/(2*spread))
	return func(yield func(sim.Vec, float64) bool) {
		for i := range places + 1 {
			start := sim.Vec{X: sim.MaxPlace * (2*float64(i)/places - 1), Y: -sim.BaseLine}
			approach := contact.Sub(start)
			if !yield(start, spread*strikerReach*approach.Unit().Dot(heading)/(approach.Len()+strikerReach/2)*(180/math.Pi)) {
				return
			}
		}
	}
}

// margin returns the degrees by which the aim at a piece may be off, along the
// widest of its pots, allowing for pieces in the way.
func (v *view) margin(all *potChart, id int) float64 {
	const coinBlocked, strikerBlocked = 0.3, 0.6
	at, best := v.at[id], 0.0
	for _, l := range &all[cellOf(at.Y)][cellOf(at.X)] {
		margin := float64(l.margin)
		if margin <= best {
			break
		}
		pocket := sim.Pockets()[l.pocket]
		if !v.clear(at, pocket, coinReach, 1<<id) {
			margin *= coinBlocked
		}
		contact := at.Sub(pocket.Sub(at).Unit().Scale(strikerReach))
		if margin > best && !v.clear(sim.Vec{X: float64(l.place), Y: -sim.BaseLine}, contact, strikerReach, 1<<id) {
			margin *= strikerBlocked
		}
		if margin > best {
			best = margin
		}
	}
	return best
}
