// Package art paints the board and the discs at any size, from formulas alone.
// It knows nothing of the toolkit or of a game in play.
package art

import (
	"image"
	"image/color"
	"math"
)

// rgb is a colour with channels from 0 to 255.
type rgb struct{ r, g, b float64 }

func (c rgb) times(k float64) rgb { return rgb{c.r * k, c.g * k, c.b * k} }

func (c rgb) towards(d rgb, k float64) rgb {
	return rgb{c.r + (d.r-c.r)*k, c.g + (d.g-c.g)*k, c.b + (d.b-c.b)*k}
}

func (c rgb) opaque() color.RGBA {
	return color.RGBA{R: channel(c.r, 255), G: channel(c.g, 255), B: channel(c.b, 255), A: 255}
}

var white = rgb{255, 255, 255}

// shade fills a square picture that reaches half millimetres from its middle.
// The shader gets x to the right and y downwards, and returns a colour
// already multiplied by its opacity.
func shade(pixels int, half float64, shader func(x, y float64) (rgb, float64)) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	step := 2 * half / float64(pixels)
	for row := range pixels {
		y := (float64(row)+0.5)*step - half
		line := img.Pix[row*img.Stride:]
		for col := range pixels {
			c, opacity := shader((float64(col)+0.5)*step-half, y)
			top := 255 * opacity
			p := line[4*col : 4*col+4]
			p[0], p[1], p[2], p[3] = channel(c.r, top), channel(c.g, top), channel(c.b, top), channel(top, 255)
		}
	}
	return img
}

func channel(value, top float64) uint8 { return uint8(clamp(value, 0, top) + 0.5) }

func clamp(x, low, high float64) float64 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}

// ramp rises smoothly from 0 to 1 as x goes from one value to the other.
func ramp(x, from, to float64) float64 {
	k := clamp((x-from)/(to-from), 0, 1)
	return k * k * (3 - 2*k)
}

// cover returns how much of a pixel lies inside a shape whose edge is depth away.
func cover(depth, pixel float64) float64 { return clamp(0.5+depth/pixel, 0, 1) }

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// noise is smooth and between -0.5 and 0.5, with features about one unit across.
func noise(x, y float64) float64 {
	x, y = x+4096, y+4096
	ix, iy := uint32(x), uint32(y)
	fx, fy := x-float64(ix), y-float64(iy)
	fx, fy = fx*fx*(3-2*fx), fy*fy*(3-2*fy)
	a, b, c, d := lattice(ix, iy), lattice(ix+1, iy), lattice(ix, iy+1), lattice(ix+1, iy+1)
	return a + (b-a)*fx + (c-a+(a-b-c+d)*fx)*fy - 0.5
}

func lattice(x, y uint32) float64 {
	h := x*0x9E3779B1 ^ y*0x85EBCA77
	h = (h ^ h>>15) * 0x2C1B3C6D
	return float64(h>>8) / (1 << 24)
}

// grain returns how dark wood is at a point, around 0, for fibres that run
// along u. Detail finer than a pixel fades out, where it would only flicker.
func grain(u, v, pixel float64) float64 {
	rings := v*0.075 + 4.2*noise(u*0.0028, v*0.008) + 0.35*noise(u*0.017, v*0.04)
	rings -= math.Floor(rings)
	// A year's growth darkens slowly and ends sharply.
	year := rings*rings*(1-ramp(rings, 0.86, 1)) - 0.27
	fibres := noise(u*0.022, v*0.9) * clamp(1.5-pixel*0.5, 0.25, 1)
	return 0.55*year + 0.42*fibres + 0.5*noise(u*0.0025+9, v*0.03)
}
