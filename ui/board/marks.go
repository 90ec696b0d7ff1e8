package board

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/kit/look"
)

// Mark is a drawing on the board: a path, a ring or a numbered badge.
type Mark struct {
	Colour color.NRGBA
	Path   []sim.Vec // a line through these points, under the discs
	Wide   bool      // so that the path shows on both sides of an aim line
	At     sim.Vec
	Radius float64 // of a ring around At, in millimetres
	Band   float64 // if set, the ring is so wide, and lies under the discs
	Badge  string  // a character or two, shown at At
}

// Trails returns the path of every disc that moves in a film.
func Trails(f *sim.Film) []Mark {
	// A black trail would pass for one of the board's own lines.
	inks := [art.Kinds]color.NRGBA{art.Queen: Red, art.White: Cream, art.Black: look.RGB(0x5B2A86), art.Striker: look.Fade(Blue, 0.7)}
	var marks []Mark
	for id, track := range f.Tracks {
		if path := pathOf(track); len(path) > 1 {
			marks = append(marks, Mark{Colour: inks[art.KindOf(id)], Path: path})
		}
	}
	return marks
}

// SetMarks replaces the drawings on the board.
func (v *View) SetMarks(marks []Mark) {
	if len(marks)+len(v.marks) > 0 {
		v.marks = marks
		v.drawMarks()
	}
}

func (v *View) drawMarks() {
	var under, over []fyne.CanvasObject
	for _, m := range v.marks {
		width := 1.3 * v.lineWidth()
		if m.Wide {
			width *= 2.6
		}
		for i := 1; i < len(m.Path); i++ {
			under = append(under, &canvas.Line{
				Position1: v.PositionOf(m.Path[i-1]), Position2: v.PositionOf(m.Path[i]),
				StrokeColor: m.Colour, StrokeWidth: width,
			})
		}
		if m.Band > 0 {
			band := &canvas.Arc{FillColor: m.Colour, EndAngle: 360, CutoutRatio: float32((m.Radius - m.Band/2) / (m.Radius + m.Band/2))}
			centre(band, v.PositionOf(m.At), float32(m.Radius+m.Band/2)*v.scale)
			under = append(under, band)
		} else if m.Radius > 0 {
			ring := &canvas.Circle{StrokeColor: m.Colour, StrokeWidth: 1.3 * v.lineWidth()}
			centre(ring, v.PositionOf(m.At), float32(m.Radius)*v.scale)
			over = append(over, ring)
		}
		if m.Badge != "" {
			reach := max(11, 20*v.scale)
			disc := &canvas.Circle{FillColor: m.Colour, StrokeColor: Cream, StrokeWidth: 1.5}
			text := &canvas.Text{Text: m.Badge, Color: Cream, TextSize: 1.15 * reach, FontSource: look.Font(true), Alignment: fyne.TextAlignCenter}
			centre(disc, v.PositionOf(m.At), reach)
			centre(text, v.PositionOf(m.At).AddXY(0, reach/12), reach)
			over = append(over, disc, text)
		}
	}
	v.markLayer.Objects, v.noteLayer.Objects = under, over
	v.show(v.markLayer)
}

// Advice returns marks that show a stroke to be copied: where the striker
// stands, its way to the first piece, and the way of each piece that falls
// simply and is no fluke, with the blows that lead to it.
func Advice(f *sim.Film, flukes sim.Set) []Mark {
	hit, _ := firstHit(f, sim.Striker)
	path := pathUntil(f, sim.Striker, hit)
	marks := []Mark{{
		Colour: look.Fade(look.RGB(0x22B455), 0.8), Wide: true, Path: path[:min(len(path), runs+1)], At: path[0], Radius: sim.StrikerRadius + 2,
	}}
	for _, e := range f.Events {
		if path := pathOf(f.Tracks[e.Disc]); e.Kind == sim.Fell && e.Disc != sim.Striker && !flukes.Has(e.Disc) && len(path) <= runs+1 {
			marks = append(marks, Mark{Colour: Green, Path: path, At: path[0], Radius: sim.CoinRadius + 3})
			marks = append(marks, blowsTo(f, e.Disc, len(marks[0].Path))...)
		}
	}
	return marks
}

// runs is the most straight runs that advice shows of one disc. A longer path is luck, and only clutter.
const runs = 3

// blowsTo traces back from a piece to the striker, and returns the way of each
// disc that set the next one going. It leaves out the first points of the striker's, which are drawn already.
func blowsTo(f *sim.Film, id, drawn int) []Mark {
	var marks []Mark
	for seen := sim.Set(0); id != sim.Striker && !seen.Has(id); {
		seen |= 1 << id
		when, by := firstHit(f, id)
		path := pathUntil(f, by, when)
		if by == sim.Striker {
			path = path[min(drawn, len(path))-1:]
		}
		if len(path) > runs+1 {
			break
		}
		marks, id = append(marks, Mark{Colour: Green, Path: path}), by
	}
	return marks
}

// firstHit returns when a disc first meets another, and which. If it never
// does, it returns the end of the film and the disc itself.
func firstHit(f *sim.Film, id int) (when float64, other int) {
	for _, e := range f.Events {
		if e.Kind == sim.HitDisc && (e.Disc == id || e.Other == id) {
			return e.Time, e.Disc + e.Other - id
		}
	}
	return f.Seconds, id
}

func pathUntil(f *sim.Film, id int, until float64) []sim.Vec {
	return pathOf(slices.DeleteFunc(slices.Clone(f.Tracks[id]), func(s sim.Slide) bool { return s.Time > until }))
}

func pathOf(track []sim.Slide) []sim.Vec {
	var path []sim.Vec
	for _, slide := range track {
		if len(path) == 0 || slide.From != path[len(path)-1] {
			path = append(path, slide.From)
		}
	}
	return path
}
