package main

import (
	"math"
	"math/rand/v2"

	"carrom/coach"
	"carrom/coach/puzzle"
	"carrom/sim"
)

// table is a layout being drawn. Lengths are millimetres, and all is drawn for
// the pockets on the right: side mirrors it.
type table struct {
	sim.Layout
	dice         *rand.Rand
	grade        float64 // from 0 in a lesson's first slot to 1 in its last
	side         float64
	white, black int // the next ids
}

var (
	farPocket  = sim.Vec{X: sim.PocketOffset, Y: sim.PocketOffset}
	nearPocket = sim.Vec{X: sim.PocketOffset, Y: -sim.PocketOffset}
)

const onFrame = sim.HalfSurface - sim.CoinRadius

// draw returns a layout that may suit a lesson. The search decides whether it does.
func draw(lesson puzzle.Lesson, slot int, dice *rand.Rand) sim.Layout {
	t := table{dice: dice, grade: float64(slot) / (perLesson - 1), side: float64(1 - slot%2*2), white: sim.FirstWhite, black: sim.FirstBlack}
	switch lesson {
	case puzzle.Straight:
		t.put(&t.white, t.inLine(t.graded(75, 380)))
	case puzzle.Cut:
		t.put(&t.white, from(farPocket, t.between(200, 228), t.graded(90, 330)))
	case puzzle.Soft:
		t.put(&t.white, t.inLine(t.graded(36, 115)))
	case puzzle.AlongFrame:
		t.put(&t.white, sim.Vec{X: onFrame, Y: sim.PocketOffset - t.graded(90, 420)})
	case puzzle.Rebound:
		t.screened()
	case puzzle.BehindLine:
		t.behind(slot >= perLesson-3)
	case puzzle.CoinOnCoin:
		t.pair(slot%3 == 2)
	case puzzle.QueenAndCover:
		t.openings(true, 1+slot%3/2)
		t.put(&t.white, sim.Vec{X: t.between(-120, 120), Y: t.between(-60, 200)})
	case puzzle.Finish:
		t.openings(slot >= perLesson/2, 2+slot/2%2)
	}
	for range 2 + slot/3 {
		t.put(&t.black, sim.Vec{X: t.between(-300, 300), Y: t.between(-170, 300)})
	}
	return t.Layout
}

func (t *table) between(low, high float64) float64 { return low + (high-low)*t.dice.Float64() }

// graded returns a length that grows from slot to slot.
func (t *table) graded(easy, hard float64) float64 {
	return (easy + (hard-easy)*t.grade) * t.between(0.9, 1.1)
}

// from returns the point at a bearing, in degrees anticlockwise from east, and a distance from another.
func from(origin sim.Vec, degrees, distance float64) sim.Vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return origin.Add(sim.Vec{X: cos, Y: sin}.Scale(distance))
}

// inLine returns a point at a distance from the far pocket, on its line to some place of the striker.
func (t *table) inLine(distance float64) sim.Vec {
	start := sim.Vec{X: t.between(-200, 200), Y: -sim.BaseLine}
	return farPocket.Add(start.Sub(farPocket).Unit().Scale(distance))
}

func (t *table) put(next *int, at sim.Vec) {
	t.Layout = coach.Place(t.Layout, *next, sim.Vec{X: math.Round(at.X*10) / 10 * t.side, Y: math.Round(at.Y*10) / 10})
	*next++
}

// screened hides a coin near the far pocket behind black ones.
func (t *table) screened() {
	coin := from(farPocket, t.between(190, 225), t.graded(36, 85))
	t.put(&t.white, coin)
	distance := t.between(120, 190)
	for _, bearing := range []float64{228, 246, 264} {
		t.put(&t.black, from(coin, bearing+t.between(-4, 4), distance+t.between(-20, 20)))
	}
}

// behind puts a coin behind the base line. A guarded one cannot be reached directly.
func (t *table) behind(guarded bool) {
	if !guarded {
		t.put(&t.white, sim.Vec{X: nearPocket.X - t.graded(60, 480), Y: -t.between(290, 345)})
		return
	}
	coin := from(nearPocket, t.between(105, 135), t.between(38, 62))
	t.put(&t.white, coin)
	for _, bearing := range []float64{142, 168, 194} {
		t.put(&t.black, from(coin, bearing+t.between(-4, 4), t.between(72, 86)))
	}
}

// pair puts one coin in the way of a white one.
func (t *table) pair(blackFirst bool) {
	coin := t.inLine(t.graded(60, 340))
	t.put(&t.white, coin)
	first := &t.white
	if blackFirst {
		first = &t.black
	}
	way := coin.Sub(farPocket)
	t.put(first, from(coin, math.Atan2(way.Y, way.X)*180/math.Pi+t.between(-10, 10), t.graded(42, 105)))
}

// openings puts white coins, and perhaps the queen, each towards a pocket of its own.
func (t *table) openings(queen bool, whites int) {
	side := t.side
	for i := range whites + 1 {
		next := &t.white
		if i == 0 {
			if next = new(sim.Queen); !queen {
				continue
			}
		}
		t.side = side * float64(1-i%2*2)
		if i < 2 {
			t.put(next, from(farPocket, t.between(222, 258), t.graded(70, 210)))
		} else {
			t.put(next, from(nearPocket, t.between(120, 150), t.graded(70, 130)))
		}
	}
}
