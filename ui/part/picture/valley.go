package picture

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2/canvas"

	"carrom/sim"
	"carrom/ui/kit/look"
)

// hour is the colours of the valley, by day or by night.
type hour struct{ zenith, sky, horizon, sun, snow, snowShade, far, near ink }

var (
	dawn = hour{0x1565B0, 0x5FB0E6, 0xFFE2B0, 0xFFF1C2, 0xFFF8EE, 0xA9BCE0, 0x4E8FA0, 0x23786C}
	dusk = hour{0x0A1030, 0x222A62, 0x6A4E8E, 0xF3EED8, 0xC3CBEB, 0x6A73AB, 0x313C70, 0x212B52}
)

// Valley is the Himalaya over hills that end in the colour of the cloth, under a string of prayer flags.
func Valley(dark bool) *canvas.Raster {
	return Raster(func(p Pen, width, height float64) {
		h := dawn
		if dark {
			h = dusk
		}
		p.sky(h, int(0.58*height))
		// The valley is 100 high, and goes on to both sides for as far as the picture is wide.
		p.Translate(width/2, 0)
		p.Scale(height/100, height/100)
		reach := 50 * width / height
		if dark {
			for n := range int(reach) {
				p.dot(0x50FFFFFF, reach*math.Sin(12.9*float64(n*n)), 22+20*math.Sin(7.3*float64(n)), 0.25)
			}
		}
		p.dot(h.sun|0xC8000000, 0.74*reach, 35, 9)
		p.dot(h.sun, 0.74*reach, 35, 6)
		for _, n := range summits(int(reach/21) + 1) {
			p.summit(h, 21*n+5*math.Sin(5*n), 41+6*math.Cos(2.2*n))
		}
		p.hills(h.far, reach, 68, 4, 0.07)
		p.hills(h.near, reach, 77, 5, -0.045)
		cloth := look.Cloth(dark).Page
		p.hills(ink(cloth.R)<<16|ink(cloth.G)<<8|ink(cloth.B), reach, 88, 3, 0.03)
		p.flags(reach)
	})
}

// summits numbers those on both sides of the middle, with every other one in front.
func summits(each int) (order []float64) {
	for _, first := range []int{-each, 1 - each} {
		for n := first; n <= each; n += 2 {
			order = append(order, float64(n))
		}
	}
	return order
}

// sky fills rows, which is far quicker than a gradient of gg's.
func (p Pen) sky(h hour, horizon int) {
	for y := range p.Height() {
		const middle = 0.6
		down := min(1, float64(y)/float64(max(1, horizon)))
		top, low, t := h.zenith.colour(), h.sky.colour(), down*down/(middle*middle)
		if down > middle {
			top, low, t = low, h.horizon.colour(), (down-middle)/(1-middle)
		}
		mix := func(a, b uint8) uint8 { return uint8(float64(a) + t*(float64(b)-float64(a))) }
		p.run(0, p.Width(), y, color.NRGBA{mix(top.R, low.R), mix(top.G, low.G), mix(top.B, low.B), 255})
	}
}

func (p Pen) summit(h hour, x, y float64) {
	const foot = 73
	d := foot - y
	p.shape(h.snow, x-d, foot, x-0.5*d, y+0.42*d, x-0.36*d, y+0.4*d, x, y, x+0.2*d, y+0.4*d, x+0.2*d, foot)
	p.shape(h.snowShade, x, y, x+0.3*d, y+0.26*d, x+0.42*d, y+0.3*d, x+d, foot, x-0.15*d, foot, x+0.1*d, y+0.52*d, x-0.07*d, y+0.3*d)
}

func (p Pen) hills(i ink, reach, level, rise, pitch float64) {
	var points []float64
	for x := -reach - 2; x < reach+4; x += 2 {
		points = append(points, x, level+rise*math.Sin(pitch*x+level)+rise/4*math.Sin(2.7*pitch*x))
	}
	p.shape(i, append(points, reach+4, min(101, level+22), -reach-2, min(101, level+22))...)
}

// flags hang in their own order: sky, air, fire, water and earth.
func (p Pen) flags(reach float64) {
	const pitch, side = 6.0, 4.6
	sag := func(x float64) float64 { return 66 - 9*(x/reach)*(x/reach) - 5*x/reach }
	for n, x := 0, -reach; x < reach; n, x = n+1, x+pitch {
		p.shape([]ink{0x2F6FD0, ivory, 0xE23B3B, 0x2FAE5F, 0xFFC928}[n%5], x, sag(x), x+side, sag(x+side), x+side+0.7, sag(x+side)+side, x+0.7, sag(x)+side)
		p.line(0x60302018, 0.3, x, sag(x), x+pitch, sag(x+pitch))
	}
}

// TableShape is the height of a Table over its width.
const TableShape = 0.56

// Table is a board that is ready for the break, as one who sits at it sees it.
func Table() *canvas.Raster {
	return Raster(func(p Pen, width, _ float64) {
		p.Scale(width/100, width/100)
		const outer, inner = sim.HalfSurface + 52, sim.HalfSurface
		p.oval(shadow, 50, 51, 50, 5)
		p.slab(frameEdge, outer, 4)
		p.slab(frameEdge, outer, 2)
		p.slab(0x8E4724, outer, 0)
		p.slab(frameEdge, inner+6, 0)
		p.slab(0xF0CC93, inner, 0.7)
		for edge := range sim.Edge(4) {
			for _, y := range []float64{-sim.BaseLine - 16, -sim.BaseLine + 16} {
				x0, y0, _ := seen(edge.ToBoard(sim.Vec{X: -sim.MaxPlace, Y: y}))
				x1, y1, _ := seen(edge.ToBoard(sim.Vec{X: sim.MaxPlace, Y: y}))
				p.line(frame, 0.26, x0, y0, x1, y1)
			}
			p.spot(frame, edge.ToBoard(sim.Vec{X: -sim.MaxPlace, Y: -sim.BaseLine}), 16)
			p.spot(frame, edge.ToBoard(sim.Vec{X: sim.MaxPlace, Y: -sim.BaseLine}), 16)
			p.spot(night, edge.ToBoard(sim.Vec{X: 334, Y: 328}), 31)
		}
		p.spot(0xB8703C, sim.Vec{}, 150)
		p.spot(0xE6B878, sim.Vec{}, 144)
		// The pieces are larger than life, so that they can be told apart on a phone.
		const larger = 1.6
		rack := sim.Rack(sim.South)
		for _, id := range slices.SortedFunc(rack.On.All(), func(a, b int) int { return cmp.Compare(rack.At[b].Y, rack.At[a].Y) }) {
			x, y, scale := seen(rack.At[id].Vec().Scale(larger))
			p.lying(pieceOf(id), x, y, 0.97*larger*sim.CoinRadius*scale, flatness)
		}
		x, y, scale := seen(sim.Vec{X: 90, Y: -sim.BaseLine})
		p.lying(striker, x, y, larger*sim.StrikerRadius*scale, flatness)
	})
}

const flatness = 0.62

// seen returns where a point of the board lies in a Table, and how long a millimetre is there.
func seen(v sim.Vec) (x, y, scale float64) {
	scale = 0.094 / (1 + v.Y/2300)
	return 50 + v.X*scale, 21 - flatness*v.Y*scale, scale
}

func (p Pen) spot(i ink, at sim.Vec, radius float64) {
	x, y, scale := seen(at)
	p.oval(i, x, y, radius*scale, flatness*radius*scale)
}

// slab is a square with round corners, lowered by some of the picture's units.
func (p Pen) slab(i ink, half, lowered float64) {
	const radius, steps = 34, 5
	var points []float64
	for edge := range sim.Edge(4) {
		for n := range steps + 1 {
			sin, cos := math.Sincos(math.Pi / 2 * float64(n) / steps)
			x, y, _ := seen(edge.ToBoard(sim.Vec{X: half - radius + radius*sin, Y: radius - half - radius*cos}))
			points = append(points, x, y+lowered)
		}
	}
	p.shape(i, points...)
}
