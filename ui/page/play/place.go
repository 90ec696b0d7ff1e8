package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/rules"
	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// sitter is all that a place shows.
type sitter struct {
	name, face   string
	colour, held sim.Set // the side's coins, and the pieces that it has won
	dues, points int
	active, away bool
	side         sim.Edge // of the screen
	quarters     int
	message      string // for someone who cannot read the foot of the page
}

// place is a player's own spot by the board. It is one picture, made again only when it changes.
type place struct {
	*fyne.Container
	screen     *shell.App
	canvas     fyne.Canvas
	cardHeight float32

	sitter sitter
	face   fyne.Resource
	drawn  fyne.Size // zero if it must be drawn again
	ring   *canvas.Arc
}

func newPlace(s *shell.App, c fyne.Canvas) *place {
	p := &place{screen: s, canvas: c, ring: &canvas.Arc{CutoutRatio: 0.8}}
	p.ring.Hidden = true
	p.Container = kit.Box(kit.Plan{Arrange: p.arrange})
	return p
}

func (p *place) seat(s sitter, face fyne.Resource) {
	if s.face = face.Name(); s != p.sitter {
		p.sitter, p.face, p.drawn = s, face, fyne.Size{}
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
	p.ring.EndAngle, p.ring.FillColor = p.ring.StartAngle+float32(360*min(share, 1)), p.screen.Good
	if urgent {
		p.ring.FillColor = p.screen.Alert
	}
	p.ring.Show()
	p.canvas.Refresh(p.ring)
}

func (p *place) arrange(size fyne.Size) {
	if size == p.drawn || p.face == nil {
		return
	}
	p.drawn = size
	own := size // as its player sees it
	if p.sitter.quarters%2 == 1 {
		own = fyne.NewSize(size.Height, size.Width)
	}
	build := p.tile
	if p.sitter.side%2 == 0 && own.Width >= 150*p.screen.TextScale {
		build = p.card
	}
	content, face := build(own)
	picture := kit.Turn(content, p.sitter.quarters, p.canvas)
	p.Objects = []fyne.CanvasObject{picture, p.ring}
	kit.Place(picture, 0, 0, size.Width, size.Height)

	at, _ := kit.PositionIn(content, face)
	at = at.AddXY((face.Size().Width-own.Width)/2, (face.Size().Height-own.Height)/2)
	middle := sim.Edge(p.sitter.quarters).ToBoard(sim.Vec{X: float64(at.X), Y: float64(-at.Y)})
	reach := min(face.Size().Width, face.Size().Height)/2 + 4
	kit.Place(p.ring, size.Width/2+float32(middle.X)-reach, size.Height/2-float32(middle.Y)-reach, 2*reach, 2*reach)
}

func (p *place) panel(content fyne.CanvasObject) fyne.CanvasObject {
	if s := p.screen; !p.sitter.active {
		return kit.Inset(2, 2, kit.Panel(s.Theme.Card, s.Line, content))
	}
	return kit.Inset(2, 2, p.screen.Spotlight(content))
}

func (p *place) name(size float32) *kit.Label {
	label := p.screen.Text(p.sitter.name, size).Bold()
	if p.sitter.away {
		label.In(p.screen.Alert)
	}
	return label
}

// count says how many coins are down, and any that are owed.
func (p *place) count(size float32) *kit.Label {
	s := p.screen
	down := s.N("play.down", (p.sitter.held & rules.Coins).Len())
	if p.sitter.dues > 0 {
		return s.Text(words.Dotted(down, s.N("play.dues", p.sitter.dues)), size).In(s.Alert).Bold().Lines(1)
	}
	return s.Text(down, size).In(s.Muted).Lines(1)
}

// card is a place above or below the board. It lies nearest to the board, with any message behind it.
func (p *place) card(size fyne.Size) (content, face fyne.CanvasObject) {
	s, height := p.screen, min(size.Height, p.cardHeight)
	grown := height / (cardHeight * s.TextScale)
	face = emblem.Picture(p.face, height-16)
	var tray fyne.CanvasObject
	if size.Width > 250 {
		tray = kit.Fill(p.tray(15 * grown))
	} else if p.sitter.held&rules.TheQueen != 0 {
		tray = s.Disc(art.Queen, 15)
	}
	card := p.panel(kit.Inset(kit.Gap, 2, kit.Row(kit.Gap, face,
		kit.Fill(kit.Column(-2,
			kit.Row(kit.Tight, stage.Colour(s.Kit, p.sitter.colour, 17*grown), kit.Fill(p.name(14*min(grown, 1.2)).Lines(1))),
			kit.Row(kit.Tight, p.count(12), tray),
		)),
		s.Text(s.Number(p.sitter.points), 24*grown).Bold().Lines(1),
	)))
	objects := []fyne.CanvasObject{card}
	if room := size.Height - height - kit.Tight; p.sitter.message != "" && room >= 34*s.TextScale {
		objects = append(objects, s.Text(p.sitter.message, 14).Centred())
	}
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		if p.sitter.side == sim.North && p.sitter.quarters == 0 {
			kit.Place(card, 0, size.Height-height, size.Width, height)
			return
		}
		kit.Place(card, 0, 0, size.Width, height)
		for _, message := range objects[1:] {
			kit.Place(message, 0, height+kit.Tight, size.Width, size.Height-height-kit.Tight)
		}
	}}, objects...), face
}

// tray lays out the pieces that a side has won, overlapping them if it must.
func (p *place) tray(side float32) fyne.CanvasObject {
	var discs []fyne.CanvasObject
	for id := range p.sitter.held.All() {
		discs = append(discs, p.screen.Disc(art.KindOf(id), side))
	}
	return kit.Box(kit.Plan{Height: func(float32) float32 { return side }, Arrange: func(size fyne.Size) {
		step := min(0.8*side, (size.Width-side)/float32(max(1, len(discs)-1)))
		for i, disc := range discs {
			kit.Place(disc, float32(i)*step, 0, side, side)
		}
	}}, discs...)
}

// tile is a place at the left or the right, which is tall unless it is turned.
func (p *place) tile(size fyne.Size) (content, face fyne.CanvasObject) {
	s := p.screen
	var queen fyne.CanvasObject
	if p.sitter.held&rules.TheQueen != 0 {
		queen = s.Disc(art.Queen, 13)
	}
	face = emblem.Picture(p.face, min(max(0.3*size.Height, 24), 40))
	points := s.Text(s.Number(p.sitter.points), 17).Bold().Lines(1)
	coins := kit.Middle(kit.Row(2, kit.Fill(p.count(11)), queen))
	colour := stage.Colour(s.Kit, p.sitter.colour, 15)
	if size.Width > size.Height {
		return p.panel(kit.Inset(kit.Tight, 2, kit.Middle(kit.Column(-2,
			kit.Middle(kit.Row(kit.Tight+1, face, points, colour)), p.name(12).Centred().Lines(1), coins,
		)))), face
	}
	lines := 1
	if size.Height > 1.15*tileHeight*s.TextScale {
		lines = 2
	}
	return p.panel(kit.Inset(3, 2, kit.Middle(kit.Column(-1,
		face, p.name(11).Centred().Lines(lines), kit.Middle(kit.Row(2, colour, points)), coins,
	)))), face
}
