//go:build linux

package xvfb

import (
	"image"
	"image/color"
	"math"

	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/kit/look"
)

// Board is where a board's surface is on the screen.
type Board struct{ surface image.Rectangle }

// At returns the pixel of a point of the board, as the player at an edge sees that point.
func (b Board) At(e sim.Edge, x, y float64) image.Point {
	v := e.ToBoard(sim.Vec{X: x, Y: y}).Scale(float64(b.surface.Dx()) / (2 * sim.HalfSurface))
	middle := b.surface.Min.Add(b.surface.Max)
	return image.Pt(int(math.Round(float64(middle.X)/2+v.X)), int(math.Round(float64(middle.Y)/2-v.Y)))
}

// findTurn returns the board's surface, if the brass knob on an edge's rail shows that its player has the striker.
func findTurn(img *image.RGBA, e sim.Edge) image.Rectangle {
	const rail = -(sim.HalfSurface + art.Frame/2)
	b := Board{widestPatch(img, img.Rect, isWood)}
	track := image.Rectangle{b.At(e, -sim.MaxPlace, rail-8), b.At(e, sim.MaxPlace, rail+8)}.Canon()
	size := b.surface.Size()
	if max(size.X-size.Y, size.Y-size.X) > 4 || widestPatch(img, track, is(look.RGB(0xF0C060))).Empty() {
		return image.Rectangle{}
	}
	return b.surface
}

// findButton returns a wide button of one colour, if there is one.
func findButton(img *image.RGBA, fill color.NRGBA) image.Rectangle {
	if found := widestPatch(img, img.Rect, is(fill)); found.Dx() >= 260 {
		return found
	}
	return image.Rectangle{}
}

func isWood(c color.RGBA) bool {
	return c.R > 130 && c.R-c.B > 55 && c.R-c.G < 55 && c.B > 75 && c.B < 175
}

func is(want color.NRGBA) func(color.RGBA) bool {
	return func(c color.RGBA) bool { return c == color.RGBA(want) }
}

// widestPatch returns the bounds of the widest connected patch of pixels that pass a test, leaving out thin
// lines. Colour alone does not tell a thing: a player's face, which is drawn by lot, may have that of the wood.
func widestPatch(img *image.RGBA, within image.Rectangle, passes func(color.RGBA) bool) image.Rectangle {
	const thick = 3
	within = within.Intersect(img.Rect)
	seen := image.NewAlpha(within)
	// claim reports, once for each point, whether a square that starts there passes.
	claim := func(p image.Point) bool {
		if !p.In(within) || seen.AlphaAt(p.X, p.Y).A != 0 {
			return false
		}
		seen.SetAlpha(p.X, p.Y, color.Alpha{A: 1})
		for i := range thick * thick {
			if !passes(img.RGBAAt(p.X+i%thick, p.Y+i/thick)) {
				return false
			}
		}
		return true
	}
	var widest image.Rectangle
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if !claim(image.Pt(x, y)) {
				continue
			}
			var patch image.Rectangle
			for queue := []image.Point{{x, y}}; len(queue) > 0; queue = queue[1:] {
				p := queue[0]
				patch = patch.Union(image.Rect(p.X, p.Y, p.X+thick, p.Y+thick))
				for _, step := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					if next := p.Add(step); claim(next) {
						queue = append(queue, next)
					}
				}
			}
			if patch.Dx() > widest.Dx() {
				widest = patch
			}
		}
	}
	return widest
}
