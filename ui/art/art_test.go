package art

import (
	"image"
	"image/color"
	"testing"

	"carrom/sim"
)

func lightness(c color.Color) int {
	r, g, b, _ := c.RGBA()
	return int(299*r+587*g+114*b) / 1000 >> 8
}

func TestMarkingsLieWhereTheLawsPutThem(t *testing.T) {
	const pixels = 2 * Half // one to a millimetre
	img := Board(pixels)
	for e := sim.South; e <= sim.West; e++ {
		at := func(x, y float64) color.RGBA {
			v := e.ToBoard(sim.Vec{X: x, Y: y})
			return img.RGBAAt(int(Half+v.X), int(Half-v.Y))
		}
		bare := func(c color.RGBA) bool { return lightness(c) > 150 }
		red := func(c color.RGBA) bool { return int(c.R) > 2*int(c.G) }
		for what, holds := range map[string]bool{
			"the pocket":                 !bare(at(-347.75, -347.75)) && !bare(at(-347.75+19, -347.75)) && bare(at(-347.75+26, -347.75)),
			"the outer base line":        !bare(at(40, -268.5)) && bare(at(40, -274)),
			"the inner base line":        !bare(at(40, -236.7)) && bare(at(40, -252.6)),
			"the end circle":             red(at(219.1, -252.6)) && red(at(219.1-11, -252.6)) && bare(at(219.1-20, -252.6)),
			"the centre circle":          red(at(12, 3)),
			"the outer circle":           !bare(at(0.5, -84.6)) && bare(at(0.5, -89)),
			"the arrow":                  !bare(at(200.5, -200.5)) && bare(at(305.5, -305.5)),
			"the frame past the surface": !bare(at(0, -380)),
		} {
			if !holds {
				t.Errorf("edge %d: %s is out of place", e, what)
			}
		}
	}
}

// face returns the mean and the spread of a disc's lightness, away from its rim.
func face(img *image.RGBA) (mean, spread int) {
	side := img.Rect.Dx()
	low, high, n := 255, 0, 0
	for y := side / 3; y < 2*side/3; y++ {
		for x := side / 3; x < 2*side/3; x++ {
			l := lightness(img.At(x, y))
			mean, n, low, high = mean+l, n+1, min(low, l), max(high, l)
		}
	}
	return mean / n, high - low
}

func TestPiecesDifferWithoutColourEvenAtPhoneSize(t *testing.T) {
	const pixels = 18
	white, _ := face(Disc(White, pixels))
	black, plain := face(Disc(Black, pixels))
	queen, star := face(Disc(Queen, pixels))
	if white-queen < 50 || queen-black < 50 || star < plain+50 {
		t.Errorf("lightness: white %d, queen %d, black %d; contrast: queen %d, black %d", white, queen, black, star, plain)
	}
}
