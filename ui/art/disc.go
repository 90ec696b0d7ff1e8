package art

import (
	"image"
	"math"

	"carrom/sim"
)

// Kind is what a disc looks like.
type Kind int

// The kinds of disc. They differ in lightness and pattern as well as in hue.
const (
	Queen Kind = iota
	White
	Black
	Striker
	Kinds = 4
)

// KindOf returns the kind of the disc with this id.
func KindOf(id int) Kind {
	switch {
	case id == sim.Queen:
		return Queen
	case id == sim.Striker:
		return Striker
	case id < sim.FirstBlack:
		return White
	}
	return Black
}

// Reach is the half-width of a disc's picture in radii. The rest is for its shadow.
const Reach = 1.3

// Disc paints a lacquered disc and its shadow, so many pixels square.
func Disc(kind Kind, pixels int) *image.RGBA {
	if kind == Striker {
		return Design(0).Paint(pixels, 0)
	}
	return disc(kind, pixels, kind.paint)
}

// Steps is how many pictures show a disc's turning, until its pattern repeats.
const Steps = 10

// Step returns which of them shows a piece that has turned so many radians anticlockwise.
func (k Kind) Step(angle float64) int { return stepOf(angle, k.folds()) }

func stepOf(angle float64, folds int) int {
	return (int(math.Round(angle*float64(folds)/(2*math.Pi)*Steps))%Steps + Steps) % Steps
}

// folds is how many times a piece looks the same in one turn.
func (k Kind) folds() int {
	if k == Queen {
		return 5
	}
	return 3
}

func (k Kind) period() float64 { return 2 * math.Pi / float64(k.folds()) }

// TurnedDisc is a piece at one step of its turning. The light stays where it is,
// and a coin has three studs, since a plain one would not be seen to turn.
func TurnedDisc(kind Kind, pixels, step int) *image.RGBA {
	sin, cos := math.Sincos(kind.period() * float64(step) / Steps)
	return disc(kind, pixels, func(x, y, r float64) rgb {
		u, v := x*cos-y*sin, x*sin+y*cos
		if kind == Queen {
			return kind.paint(u, v, r)
		}
		c := kind.paint(x, y, r)
		if aside := math.Remainder(math.Atan2(u, -v), kind.period()) * r; length(aside, r-0.52) < 0.15 {
			return c.towards(rgb{190, 140, 70}, 0.85)
		}
		return c
	})
}

func disc(kind Kind, pixels int, paint func(x, y, r float64) rgb) *image.RGBA {
	const samples = 3 // along each side of a pixel
	pixel := 2 * Reach / float64(pixels)
	return shade(pixels, Reach, func(x, y float64) (rgb, float64) {
		var sum rgb
		inside := 0.0
		for i := range samples * samples {
			sx, sy := x+float64(i%samples-1)*pixel/samples, y+float64(i/samples-1)*pixel/samples
			if k := cover(1-length(sx, sy), pixel/samples) / (samples * samples); k > 0 {
				c := kind.lit(sx, sy, pixel, paint)
				sum, inside = rgb{sum.r + c.r*k, sum.g + c.g*k, sum.b + c.b*k}, inside+k
			}
		}
		shadow := 0.58 * ramp(length(x-0.06, y-0.1), 1.19, 0.86)
		return sum, inside + (1-inside)*shadow
	})
}

// lit returns the colour at a point of the unit disc, under a lamp at the top left.
func (k Kind) lit(x, y, pixel float64, paint func(x, y, r float64) rgb) rgb {
	r := max(length(x, y), 1e-6)
	slope := (k.height(r+0.01) - k.height(r-0.01)) / 0.02
	nx, ny := -slope*x/r, -slope*y/r
	norm := math.Sqrt(nx*nx + ny*ny + 1)
	diffuse := (-0.38*nx - 0.52*ny + 0.765) / norm
	gloss := math.Pow(max(0, (-0.2*nx-0.28*ny+0.94)/norm), 70)

	c, relief, shine := paint(x, y, r), 0.55, 0.55
	if k == White || k == Striker {
		relief = 0.34
	}
	c = c.times(1+relief*(diffuse-0.765)).towards(white, shine*gloss)
	if k == Black {
		c = c.towards(rgb{150, 140, 135}, 0.5*max(0, diffuse-0.74))
	}
	// A dark edge keeps pale discs apart from the pale board, however small they are.
	return c.times(1 - 0.62*ramp(r, 1-max(0.09, 1.2*pixel), 1))
}

// height is the turned profile: a round rim and, on a coin, a dish with a ring in it.
func (k Kind) height(r float64) float64 {
	edge := -0.2 * math.Pow(clamp((r-0.76)/0.24, 0, 1.1), 2.4)
	if k == Striker {
		return edge - 0.07*r*r
	}
	dish := -0.085 * ramp(r, 0.76, 0.56)
	if k == Queen {
		return edge + dish
	}
	return edge + dish + 0.04*ramp(math.Abs(r-0.33), 0.13, 0)
}

func (k Kind) paint(x, y, r float64) rgb {
	switch {
	case k == White:
		return rgb{255, 255, 252}.towards(rgb{222, 214, 200}, 0.06+0.2*noise(x*1.5, y*11)+0.16*ramp(r, 0.72, 0.55))
	case k == Black:
		return rgb{40, 34, 35}.times(1 + 0.3*noise(x*1.5, y*11))
	case inStar(r, math.Atan2(x, -y), 5, 0.56, 0.24):
		return rgb{255, 226, 140}
	}
	return rgb{222, 24, 44}
}

// inStar reports whether a point, given by radius and angle, is in a straight-edged star.
func inStar(r, angle float64, points int, tip, notch float64) bool {
	wedge := math.Pi / float64(points)
	sin, cos := math.Sincos(math.Abs(math.Remainder(angle, 2*wedge)))
	p := sim.Vec{X: r*cos - tip, Y: r * sin}
	return sim.Vec{X: notch*math.Cos(wedge) - tip, Y: notch * math.Sin(wedge)}.Cross(p) > 0
}

// Radius returns the radius of such a disc in millimetres.
func (k Kind) Radius() float64 {
	if k == Striker {
		return sim.StrikerRadius
	}
	return sim.CoinRadius
}
