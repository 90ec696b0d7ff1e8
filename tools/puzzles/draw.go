package main

import (
	"math"
	"math/rand/v2"

	"carrom/coach"
	"carrom/coach/puzzle"
	"carrom/sim"
)

// draft is a layout being drawn. Lengths are millimetres, and all is drawn for
// the pockets on the right: side mirrors it.
type draft struct {
	sim.Layout
	dice         *rand.Rand
	grade        float64 // from 0 in a lesson's first step to 1 in its last
	side         float64
	white, black int // the next ids
}

var (
	farPocket  = sim.Vec{X: sim.PocketOffset, Y: sim.PocketOffset}
	nearPocket = sim.Vec{X: sim.PocketOffset, Y: -sim.PocketOffset}
)

const onFrame = sim.HalfSurface - sim.CoinRadius

// draw returns a layout that may suit a lesson. The search decides whether it does.
func draw(lesson puzzle.Lesson, step int, dice *rand.Rand) sim.Layout {
	d := draft{dice: dice, grade: float64(step) / (perLesson - 1), side: float64(1 - step%2*2), white: sim.FirstWhite, black: sim.FirstBlack}
	switch lesson {
	case puzzle.Straight:
		d.put(&d.white, d.inLine(d.graded(75, 380)))
	case puzzle.Cut:
		d.put(&d.white, from(farPocket, d.between(200, 228), d.graded(90, 330)))
	case puzzle.Soft:
		d.put(&d.white, d.inLine(d.graded(36, 115)))
	case puzzle.AlongFrame:
		d.put(&d.white, sim.Vec{X: onFrame, Y: sim.PocketOffset - d.graded(90, 420)})
	case puzzle.Rebound:
		d.screened()
	case puzzle.BehindLine:
		d.behind(step >= perLesson-3)
	case puzzle.CoinOnCoin:
		d.pair(step%3 == 2)
	case puzzle.QueenAndCover:
		d.openings(true, 1+step%3/2)
		d.put(&d.white, sim.Vec{X: d.between(-120, 120), Y: d.between(-60, 200)})
	case puzzle.Finish:
		d.openings(step >= perLesson/2, 2+step/2%2)
	}
	for range 2 + step/3 {
		d.put(&d.black, sim.Vec{X: d.between(-300, 300), Y: d.between(-170, 300)})
	}
	return d.Layout
}

func (d *draft) between(low, high float64) float64 { return low + (high-low)*d.dice.Float64() }

// graded returns a length that grows from step to step.
func (d *draft) graded(easy, hard float64) float64 {
	return (easy + (hard-easy)*d.grade) * d.between(0.9, 1.1)
}

// from returns the point at a bearing, in degrees anticlockwise from east, and a distance from another.
func from(origin sim.Vec, degrees, distance float64) sim.Vec {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return origin.Add(sim.Vec{X: cos, Y: sin}.Scale(distance))
}

// inLine returns a point at a distance from the far pocket, on its line to some place of the striker.
func (d *draft) inLine(distance float64) sim.Vec {
	start := sim.Vec{X: d.between(-200, 200), Y: -sim.BaseLine}
	return farPocket.Add(start.Sub(farPocket).Unit().Scale(distance))
}

func (d *draft) put(next *int, at sim.Vec) {
	d.Layout = coach.Place(d.Layout, *next, sim.Vec{X: math.Round(at.X*10) / 10 * d.side, Y: math.Round(at.Y*10) / 10})
	*next++
}

// screened hides a coin near the far pocket behind black ones.
func (d *draft) screened() {
	coin := from(farPocket, d.between(190, 225), d.graded(36, 85))
	d.put(&d.white, coin)
	distance := d.between(120, 190)
	for _, bearing := range []float64{228, 246, 264} {
		d.put(&d.black, from(coin, bearing+d.between(-4, 4), distance+d.between(-20, 20)))
	}
}

// behind puts a coin behind the base line. A guarded one cannot be reached directly.
func (d *draft) behind(guarded bool) {
	if !guarded {
		d.put(&d.white, sim.Vec{X: nearPocket.X - d.graded(60, 480), Y: -d.between(290, 345)})
		return
	}
	coin := from(nearPocket, d.between(105, 135), d.between(38, 62))
	d.put(&d.white, coin)
	for _, bearing := range []float64{142, 168, 194} {
		d.put(&d.black, from(coin, bearing+d.between(-4, 4), d.between(72, 86)))
	}
}

// pair puts one coin in the way of a white one.
func (d *draft) pair(blackFirst bool) {
	coin := d.inLine(d.graded(60, 340))
	d.put(&d.white, coin)
	first := &d.white
	if blackFirst {
		first = &d.black
	}
	way := coin.Sub(farPocket)
	d.put(first, from(coin, math.Atan2(way.Y, way.X)*180/math.Pi+d.between(-10, 10), d.graded(42, 105)))
}

// openings puts white coins, and perhaps the queen, each towards a pocket of its own.
func (d *draft) openings(queen bool, whites int) {
	side := d.side
	for i := range whites + 1 {
		next := &d.white
		if i == 0 {
			next = new(sim.Queen)
			if !queen {
				continue
			}
		}
		d.side = side * float64(1-i%2*2)
		if i < 2 {
			d.put(next, from(farPocket, d.between(222, 258), d.graded(70, 210)))
		} else {
			d.put(next, from(nearPocket, d.between(120, 150), d.graded(70, 130)))
		}
	}
}
