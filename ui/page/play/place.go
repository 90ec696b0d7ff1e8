package play

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/rules"
	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/stage"
)

// sitter is all that a place shows.
type sitter struct {
	name         string
	face         fyne.Resource
	colour, held sim.Set // the side's coins, and the pieces that it has won
	figure       int     // coins down or, where they count as they fall, points
	detail       string  // the points of earlier boards, or what is owed
	owes         bool
	active, away bool
	side         sim.Edge // of the screen
	quarters     int
}

func (s sitter) wearing(face fyne.Resource) sitter {
	s.face = face
	return s
}

// place is a player's own spot by the board. It is one picture, made again only when it changes.
type place struct {
	*fyne.Container
	kit    *kit.Kit
	canvas fyne.Canvas
	number func(int) string

	sitter sitter
	others []string  // the names that this one must be told from
	drawn  fyne.Size // zero if it must be drawn again
	ring   *canvas.Arc
}

func newPlace(k *kit.Kit, c fyne.Canvas, number func(int) string) *place {
	p := &place{kit: k, canvas: c, number: number, ring: &canvas.Arc{CutoutRatio: 0.8}}
	p.ring.Hidden = true
	p.Container = kit.Box(kit.Plan{Arrange: p.arrange})
	return p
}

func (p *place) seat(s sitter, others []string) {
	if old := p.sitter.face; old == nil || old.Name() != s.face.Name() || s.wearing(old) != p.sitter || !slices.Equal(others, p.others) {
		p.sitter, p.others, p.drawn = s, others, fyne.Size{}
	}
}

// setRing shows a share of the shooter's time round their face.
func (p *place) setRing(share float64, urgent bool) {
	if share <= 0 {
		if p.ring.Visible() {
			p.ring.Hide()
		}
		return
	}
	p.ring.StartAngle = float32(90 * (-p.sitter.quarters & 3))
	p.ring.EndAngle, p.ring.FillColor = p.ring.StartAngle+float32(360*min(share, 1)), p.kit.Good
	if urgent {
		p.ring.FillColor = look.RGB(0xFF5A52)
	}
	p.ring.Show()
	p.canvas.Refresh(p.ring)
}

func (p *place) arrange(size fyne.Size) {
	if size == p.drawn || p.sitter.face == nil {
		return
	}
	p.drawn = size
	own, build := size, p.slim // as its player sees it
	switch {
	case p.sitter.quarters%2 == 1:
		own, build = fyne.NewSize(size.Height, size.Width), p.column
	case size.Width > 240:
		build = p.wide
	case size.Height >= tallPlace:
		build = p.tall
	}
	var parts []fyne.CanvasObject
	put := func(o fyne.CanvasObject, a kit.Area) {
		if o != nil {
			a.Put(o)
			parts = append(parts, o)
		}
	}
	put(p.ground(), kit.Area{X: 1, Y: 1, Width: own.Width - 2, Height: own.Height - 2})
	face := build(own, put)
	put(canvas.NewImageFromResource(p.sitter.face), face)
	if badge := face.Width * 0.5; p.sitter.held&rules.TheQueen != 0 {
		put(p.kit.Disc(art.Queen, badge), kit.Area{X: face.X + face.Width - 0.8*badge, Y: face.Y + face.Height - 0.85*badge, Width: badge, Height: badge})
	}
	picture := kit.Turn(kit.Box(kit.Plan{Arrange: func(fyne.Size) {}}, parts...), p.sitter.quarters, p.canvas)
	p.Objects = []fyne.CanvasObject{picture, p.ring}
	kit.Place(picture, 0, 0, size.Width, size.Height)

	middle := sim.Edge(p.sitter.quarters).ToBoard(sim.Vec{X: float64(face.X + (face.Width-own.Width)/2), Y: -float64(face.Y + (face.Height-own.Height)/2)})
	reach := face.Width/2 + 3
	kit.Place(p.ring, size.Width/2+float32(middle.X)-reach, size.Height/2-float32(middle.Y)-reach, 2*reach, 2*reach)
}

// ground is bright for whoever is to play, who is so told by lightness as well as by hue.
func (p *place) ground() fyne.CanvasObject {
	if p.sitter.active {
		return &canvas.Rectangle{FillColor: look.RGB(0xFFF3D6), StrokeColor: p.kit.Gold, StrokeWidth: 2, CornerRadius: 14}
	}
	return &canvas.Rectangle{FillColor: look.Fade(p.kit.Theme.Card, 0.82), StrokeColor: p.kit.Line, StrokeWidth: 1, CornerRadius: 14}
}

// text makes a label that grows with the player's size of text only as far as most.
func (p *place) text(text string, size, most float32, alert bool) *kit.Label {
	ink := map[[2]bool]color.Color{
		{false, false}: p.kit.Ink, {false, true}: p.kit.Alert, {true, false}: look.RGB(0x2B1F17), {true, true}: look.RGB(0xA81A2A),
	}[[2]bool{p.sitter.active, alert}]
	return p.kit.Text(text, min(size, most/p.kit.TextScale)).In(ink).Lines(1)
}

func (p *place) name(size, most float32) *kit.Label {
	return p.text(p.sitter.name, size, most, p.sitter.away).Bold().Unlike(p.others)
}

// putter adds a part, unless it is nil, to a place. Each of the four layouts of a place returns where its face goes.
type putter func(fyne.CanvasObject, kit.Area)

// score is the side's colour and the large figure, so high.
func (p *place) score(height float32) fyne.CanvasObject {
	return kit.Row(2, stage.Colour(p.kit, p.sitter.colour, 0.8*height), p.text(p.number(p.sitter.figure), height, height, false).Bold())
}

func (p *place) detail(most float32) *kit.Label {
	return p.text(p.sitter.detail, most-1.5, most, p.sitter.owes)
}

func (p *place) slim(size fyne.Size, put putter) (face kit.Area) {
	h, side := size.Height, min(size.Height-12, 0.28*size.Width)
	left, right := side+9, size.Width-6
	put(p.name(13, 15), kit.Area{X: left, Y: 0.04 * h, Width: right - left, Height: 0.44 * h})
	score, detail := p.score(0.45*h), p.detail(13)
	width := kit.WidthOf(score)
	put(score, kit.Area{X: left - 2, Y: 0.34 * h, Width: width, Height: 0.66 * h})
	room := min(detail.NaturalWidth(), right-left-width-1)
	put(detail, kit.Area{X: right - room, Y: 0.5 * h, Width: room, Height: 0.42 * h})
	return kit.Area{X: 6, Y: (h - side) / 2, Width: side, Height: side}
}

func (p *place) tall(size fyne.Size, put putter) (face kit.Area) {
	const top, side = 26, 44
	put(p.name(14, 17).Centred(), kit.Area{X: 6, Y: 2, Width: size.Width - 12, Height: top - 2})
	rest := kit.Area{X: side + 10, Y: top - 7, Width: size.Width - side - 14, Height: 42}
	if p.sitter.detail == "" {
		rest.Y += 8
	}
	put(kit.Middle(p.score(29)), rest)
	put(p.detail(13.5).Centred(), kit.Area{X: rest.X, Y: size.Height - 23, Width: rest.Width, Height: 20})
	return kit.Area{X: 9, Y: top, Width: side, Height: side}
}

// wide has room for the coins themselves.
func (p *place) wide(size fyne.Size, put putter) (face kit.Area) {
	h, side, score := size.Height, size.Height-14, p.score(0.5*size.Height)
	left, right := side+16, size.Width-kit.Margin-kit.WidthOf(score)
	put(score, kit.Area{X: right, Width: kit.WidthOf(score), Height: h})
	put(p.name(16, 0.3*h), kit.Area{X: left, Y: 0.08 * h, Width: right - left - kit.Gap, Height: 0.45 * h})
	put(kit.Row(kit.Gap, p.detail(15), kit.Fill(p.tray(0.3*h))), kit.Area{X: left, Y: 0.5 * h, Width: right - left - kit.Gap, Height: 0.4 * h})
	return kit.Area{X: 8, Y: 7, Width: side, Height: side}
}

// column is for someone who sits at the left or the right.
func (p *place) column(size fyne.Size, put putter) (face kit.Area) {
	w := size.Width
	side := min(w-14, 0.3*size.Height)
	below := size.Height - side - 10
	name := p.name(12, 12.5).Centred().Lines(2)
	height := min(name.HeightFor(w-4), 0.42*below)
	put(name, kit.Area{X: 2, Y: side + 7 + (0.42*below-height)/2, Width: w - 4, Height: height})
	put(kit.Middle(p.score(23)), kit.Area{Y: side + 5 + 0.4*below, Width: w, Height: 0.4 * below})
	put(p.detail(13).Centred(), kit.Area{X: 2, Y: side + 4 + 0.76*below, Width: w - 4, Height: 0.22 * below})
	return kit.Area{X: (w - side) / 2, Y: 6, Width: side, Height: side}
}

// tray lays out the coins that a side has won, overlapping them if it must.
func (p *place) tray(side float32) fyne.CanvasObject {
	var discs []fyne.CanvasObject
	for id := range (p.sitter.held & rules.Coins).All() {
		discs = append(discs, p.kit.Disc(art.KindOf(id), side))
	}
	return kit.Box(kit.Plan{Height: func(float32) float32 { return side }, Arrange: func(size fyne.Size) {
		step := min(0.8*side, (size.Width-side)/float32(max(1, len(discs)-1)))
		for i, disc := range discs {
			kit.Place(disc, float32(i)*step, 0, side, side)
		}
	}}, discs...)
}
