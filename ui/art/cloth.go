package art

import (
	"image"
	"image/color"
	"math"
)

// Cloth paints the woven dhaka that a board is set on, lit from above its middle. A pixel is one stitch.
func Cloth(width, height int, ground, thread color.NRGBA) *image.RGBA {
	const repeat = 28 // stitches from one diamond to the next
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	plain, woven := rgb{float64(ground.R), float64(ground.G), float64(ground.B)}, rgb{float64(thread.R), float64(thread.G), float64(thread.B)}
	fromMiddle := func(n, size int) int {
		n = ((n-size/2)%repeat + repeat) % repeat
		return min(n, repeat-n)
	}
	for y := range height {
		dy, v := fromMiddle(y, height), 2*float64(y)/float64(height)-1
		for x := range width {
			c, u := plain, 2*float64(x)/float64(width)-1
			switch ring := fromMiddle(x, width) + dy; ring {
			case repeat / 2:
				c = c.towards(woven, 0.13)
			case 0, 1, 5, repeat - 2, repeat - 1, repeat:
				c = c.towards(woven, 0.09)
			case 8, 9, 10, repeat - 7, repeat - 6:
				c = c.times(0.9)
			}
			weave := 0.025*float64((x+y)&1) + 0.05*lattice(uint32(x), uint32(y))
			c = c.times(1.06 + weave - 0.34*math.Min(1, 0.35*u*u+0.75*v*v))
			p := img.Pix[y*img.Stride+4*x:]
			p[0], p[1], p[2], p[3] = channel(c.r, 255), channel(c.g, 255), channel(c.b, 255), 255
		}
	}
	return img
}
