package climb

import (
	"fmt"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/match"
	"carrom/player/climb"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
)

const (
	ridgeWidth, ridgeHeight = 360.0, 130.0
	snowLine                = 5000 // metres
)

// ridge draws the twelve peaks to scale. Those up to the highest beaten are in
// colour, with a flag on each that has been, and a ring marks the next.
func ridge(ink *look.Theme, p *climb.Progress) fyne.CanvasObject {
	var svg, marks strings.Builder
	sky, sun, far, farShaded := look.RGB(0xBFE0F5), look.RGB(0xFFE08A), look.RGB(0x9DBBD3), look.RGB(0x88A7C2)
	if ink.Dark {
		sky, sun, far, farShaded = look.RGB(0x1C2748), look.RGB(0xE8E6D8), look.RGB(0x3A4868), look.RGB(0x2E3A58)
	}
	fmt.Fprintf(&svg, `<rect width="%g" height="%g" rx="8" ry="8" fill="%s"/><circle cx="52" cy="36" r="13" fill="%s"/>`,
		ridgeWidth, ridgeHeight, hex(sky), hex(sun))
	for rung := match.Rungs; rung >= 1; rung-- {
		metres := climb.Height(rung)
		x, rise := 30+float64(rung-1)*25.2, float64(metres)/float64(climb.Height(match.Rungs))*(ridgeHeight-24)
		y, spread := ridgeHeight-rise, 19+rise/4
		lit, shaded := far, farShaded
		switch {
		case rung > p.Highest():
		case metres < snowLine:
			lit, shaded = look.RGB(0x4FA35B), look.RGB(0x2C7446)
		default:
			lit, shaded = look.RGB(0x6C7486), look.RGB(0x4A5266)
		}
		fill(&svg, lit, x-spread, ridgeHeight, x, y, x+spread, ridgeHeight)
		fill(&svg, shaded, x-spread/5, ridgeHeight, x, y, x+spread, ridgeHeight)
		if deep := rise * (1 - snowLine*0.85/float64(metres)); metres > snowLine {
			wide := spread * deep / rise
			fill(&svg, look.RGB(0xF2F6FC), x, y, x+wide, y+deep, x+wide/3, y+deep*0.75, x, y+deep, x-wide/2, y+deep*0.7, x-wide, y+deep)
		}
		if p.Tallies[rung-1].Won > 0 {
			fill(&marks, ink.Ink, x-0.6, y+1, x-0.6, y-16, x+0.6, y-16, x+0.6, y+1)
			fill(&marks, ink.Accent, x+0.6, y-16, x+10, y-11, x+4, y-11, x+10, y-5, x+0.6, y-5)
		}
		if rung == p.Next {
			fmt.Fprintf(&marks, `<circle cx="%g" cy="%g" r="5" fill="%s" stroke="%s" stroke-width="2.5"/>`, x, y, hex(ink.Glow), hex(ink.Gold))
		}
	}
	drawing := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g">%s%s</svg>`,
		ridgeWidth, ridgeHeight, &svg, &marks)
	// Fyne caches a drawing by its name.
	picture := canvas.NewImageFromResource(fyne.NewStaticResource(fmt.Sprintf("ridge-%v-%s.svg", *p, hex(ink.Ink)), []byte(drawing)))
	return kit.Box(kit.Plan{Arrange: picture.Resize, Height: func(width float32) float32 { return width * ridgeHeight / ridgeWidth }}, picture)
}

// fill adds a polygon, given as x and y by turns.
func fill(svg *strings.Builder, c color.NRGBA, points ...float64) {
	fmt.Fprintf(svg, `<polygon points="%s" fill="%s"/>`, strings.Trim(fmt.Sprintf("%.1f", points), "[]"), hex(c))
}

func hex(c color.NRGBA) string { return fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B) }
