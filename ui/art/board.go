package art

import (
	"image"
	"image/color"
	"math"

	"carrom/sim"
)

// The frame is narrower than a real one, to leave a phone more room to play in.
const (
	Frame = 42.0                    // millimetres
	Half  = sim.HalfSurface + Frame // from the middle of the picture to its edge

	CornerRadius = 26.0
)

// wood is what one board is made of.
type wood struct {
	pale, dark           rgb // the playing surface, and its grain
	framePale, frameDark rgb
	wear                 float64 // how much hands and strikers have darkened it
	powder               float64
}

func woodOf(s sim.Surface) wood {
	switch s {
	case sim.Home: // honeyed plywood in a frame of sal
		return wood{pale: rgb{218, 172, 108}, dark: rgb{164, 112, 58}, framePale: rgb{150, 96, 48}, frameDark: rgb{84, 48, 24}, wear: 1}
	case sim.Club: // new birch in ebony
		return wood{pale: rgb{216, 186, 136}, dark: rgb{186, 150, 102}, framePale: rgb{58, 52, 54}, frameDark: rgb{18, 16, 18}, powder: 1}
	}
	return wood{pale: rgb{226, 184, 120}, dark: rgb{184, 134, 76}, framePale: rgb{112, 56, 33}, frameDark: rgb{48, 21, 14}} // birch in rosewood
}

// Tones returns the plain colours of a board's surface and of its frame.
func Tones(s sim.Surface) (surface, frame color.RGBA) {
	w := woodOf(s)
	return w.pale.towards(w.dark, 0.2).opaque(), w.framePale.towards(w.frameDark, 0.42).opaque()
}

// Pocket paints one hole, so many pixels across.
func Pocket(pixels int) *image.RGBA {
	pixel := 2 * sim.PocketRadius / float64(pixels)
	return shade(pixels, sim.PocketRadius, func(x, y float64) (rgb, float64) {
		opacity := cover(sim.PocketRadius-length(x, y), pixel)
		return hole(x, y, pixel).times(opacity), opacity
	})
}

// BoardOf paints an empty board in the wood of a surface, so many pixels square.
func BoardOf(s sim.Surface, pixels int) *image.RGBA {
	w := woodOf(s)
	pixel := 2 * Half / float64(pixels)
	img := shade(pixels, Half, func(x, y float64) (rgb, float64) {
		ax, ay := math.Abs(x), math.Abs(y)
		onSurface := cover(sim.HalfSurface-max(ax, ay), pixel)
		if onSurface == 1 {
			return w.surface(x, y, pixel), 1
		}
		outside := length(max(ax-Half+CornerRadius, 0), max(ay-Half+CornerRadius, 0)) - CornerRadius
		c := w.frame(x, y, -outside, pixel)
		if onSurface > 0 {
			c = c.towards(w.surface(x, y, pixel), onSurface)
		}
		opacity := cover(-outside, pixel)
		return c.times(opacity), opacity
	})
	drawMarkings(img)
	return img
}

// surface is polished, lit from the top left, with the four holes in it.
func (w *wood) surface(x, y, pixel float64) rgb {
	c := w.pale.towards(w.dark, 0.16+(0.3+0.14*w.wear)*grain(x, y, pixel))
	if w.wear > 0 {
		alongLines := ramp(math.Abs(max(math.Abs(x), math.Abs(y))-sim.BaseLine-25), 70, 0)
		c = c.towards(w.dark, w.wear*(0.2*alongLines+0.12)*(0.7+1.3*noise(x*0.02, y*0.02)))
	}
	if w.powder > 0 {
		c = c.towards(white, w.powder*(0.05+0.14*noise(x*0.012+y*0.005, y*0.016)+0.08*noise(x*0.6, y*0.6)))
	}
	lamp := ((x+90)*(x+90) + (y+120)*(y+120)) / (560 * 560)
	c = c.times(1.035 - 0.1*lamp)

	dx, dy := math.Abs(x)-sim.PocketOffset, math.Abs(y)-sim.PocketOffset
	if dx > -2*sim.PocketRadius && dy > -2*sim.PocketRadius {
		depth := sim.PocketRadius - length(dx, dy)
		c = c.times(1 - 0.3*ramp(depth, -2.5, 0))
		c = c.towards(hole(dx*math.Copysign(1, x), dy*math.Copysign(1, y), pixel), cover(depth, pixel))
	}

	const edge = sim.HalfSurface
	shadow := 0.3*ramp(-x, edge-13, edge) + 0.34*ramp(-y, edge-15, edge) + 0.17*ramp(x, edge-6, edge) + 0.15*ramp(y, edge-5, edge)
	return c.times(1 - min(shadow, 0.45))
}

// hole is a pocket from above: the cut edge of the plywood, and the net below.
func hole(x, y, pixel float64) rgb {
	const mesh = 5.5
	cord := func(t float64) float64 { return cover(0.35-math.Abs(math.Remainder(t, mesh)), max(pixel, 0.5)) }
	lit := ramp(length(x-4, y-5), 19, 3)
	c := rgb{13, 9, 8}.towards(rgb{104, 92, 76}, 0.6*lit*max(cord((x+y)/math.Sqrt2), cord((x-y)/math.Sqrt2)))
	wall := cover(length(x+1.1, y+1.4)-sim.PocketRadius, pixel)
	return c.towards(rgb{112, 74, 40}, wall)
}

// frame is four mitred lengths. inset is the distance from the outer edge.
func (w *wood) frame(x, y, inset, pixel float64) rgb {
	along, across, seed := x, y, 0.0
	if math.Abs(x) > math.Abs(y) {
		along, across, seed = y, x, 300
	}
	c := w.framePale.towards(w.frameDark, 0.42+0.62*grain(along*1.6+seed, across*3.1+seed, pixel*3))

	// The two edges are rounded over, so one faces the lamp and the other away.
	facing := -math.Copysign(1, across)
	depth := math.Abs(across) - sim.HalfSurface
	outer, inner := ramp(inset, 8, 0), ramp(depth, 5, 0)
	c = c.times(1 + 0.07*facing + 0.34*facing*(outer-inner) - 0.2*outer*outer - 0.16*inner)
	gleam := ramp(math.Abs(inset-6), 3.5, 0)*(0.075+0.055*facing) + ramp(math.Abs(depth-3.5), 2.5, 0)*(0.075-0.055*facing)
	c = c.towards(rgb{255, 224, 190}, gleam*(1-0.6*math.Abs(along+120)/Half))

	// The groove that the shooter's knob slides in, and a brass plate on each corner.
	groove := 3.5 - length(max(math.Abs(along)-sim.MaxPlace-sim.CoinRadius, 0), depth-Frame/2)
	c = c.times(1 - 0.5*cover(groove, pixel))
	if fromCorner := Half - math.Abs(along); fromCorner < 80 {
		plate := min(inset-7, 30-inset, 70-fromCorner-0.7*math.Abs(inset-18.5))
		stud := cover(3.2-length(fromCorner-52, inset-18.5), pixel)
		brass := rgb{206, 156, 70}.times(0.86 + 0.1*facing + 0.2*ramp(plate, 3, 0) - 0.4*stud + 0.12*noise(along*0.05, across*0.4))
		c = c.towards(brass, cover(plate, pixel))
	}
	return c
}
