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
	img := BoardOf(sim.Classic, pixels)
	for e := sim.South; e <= sim.West; e++ {
		at := func(x, y float64) color.RGBA {
			v := e.ToBoard(sim.Vec{X: x, Y: y})
			return img.RGBAAt(int(Half+v.X), int(Half-v.Y))
		}
		bare := func(c color.RGBA) bool { return lightness(c) > 150 }
		for what, holds := range map[string]bool{
			"the pocket":                 !bare(at(-347.75, -347.75)) && !bare(at(-347.75+19, -347.75)) && bare(at(-347.75+26, -347.75)),
			"the outer base line":        !bare(at(40, -268.5)) && bare(at(40, -274)),
			"the inner base line":        !bare(at(40, -236.7)) && bare(at(40, -252.6)),
			"the end circle":             !bare(at(219.1-15.9, -252.6)) && !bare(at(219.1+15.9, -252.6)) && bare(at(219.1-20, -252.6)),
			"the centre circle":          !bare(at(11.3, 11.3)),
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

func reddish(img *image.RGBA) (share float64) {
	for i := 0; i < len(img.Pix); i += 4 {
		if r, g := int(img.Pix[i]), int(img.Pix[i+1]); r > 150 && r > 3*g && r > 3*int(img.Pix[i+2]) {
			share += 4 / float64(len(img.Pix))
		}
	}
	return share
}

func TestOnlyTheQueenIsRed(t *testing.T) {
	if share := reddish(Disc(Queen, 40)); share < 0.2 {
		t.Fatalf("the queen is %.2f red", share)
	}
	for _, s := range sim.Surfaces() {
		if share := reddish(BoardOf(s, 400)); share > 0 {
			t.Errorf("the %s board is %f red", s, share)
		}
	}
	for d := range Design(Designs) {
		if share := reddish(d.Paint(40, 0)); share > 0.05 {
			t.Errorf("striker %d is %.2f red", d, share)
		}
	}
}

func TestWhiteCoinsStandOutOnEveryWood(t *testing.T) {
	coin, _ := face(Disc(White, 18))
	for _, s := range sim.Surfaces() {
		img, palest := BoardOf(s, 200), 0
		for i := range 200 * 200 {
			palest = max(palest, lightness(img.At(i%200, i/200)))
		}
		if coin-palest < 35 {
			t.Errorf("a white coin has the lightness %d, and the %s board up to %d", coin, s, palest)
		}
	}
}

func TestNoTwoStrikersLookAlikeAtPhoneSize(t *testing.T) {
	const pixels = 24
	for a := range Design(Designs) {
		for b := range a {
			one, other, apart := a.Paint(pixels, 0).Pix, b.Paint(pixels, 0).Pix, 0
			for i := range one {
				apart += max(int(one[i])-int(other[i]), int(other[i])-int(one[i]))
			}
			if apart /= pixels * pixels; apart < 40 {
				t.Errorf("strikers %d and %d differ by %d a pixel", a, b, apart)
			}
		}
	}
}
