package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/sim"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
)

// Sizes in units, at the usual size of text.
const (
	cardHeight  = 52
	largeCard   = 76
	tileWidth   = 68 // of a place at the left or the right
	tileHeight  = 92
	footRoom    = 108 // a row of buttons and three lines
	narrowPanel = 220
	widePanel   = 380
)

// sideOf returns the edge of the screen at which a seat sits.
func (p *Page) sideOf(seat int) sim.Edge {
	return (match.EdgeOf(p.shown.Position().Rules.Players, seat) - p.stage.View.Bottom()) & 3
}

// sharers returns the edges of the board at which people sit round this device.
func (p *Page) sharers() (edges [4]bool) {
	for _, seat := range p.people() {
		edges[match.EdgeOf(p.shown.Position().Rules.Players, seat)] = true
	}
	return edges
}

// facing reports whether people sit round the screen. Those who share a computer all look from its front.
func (p *Page) facing() bool { return p.app.Handheld() && len(p.people()) > 1 }

// quartersFor returns how far to turn what is meant for a seat.
func (p *Page) quartersFor(seat int) int {
	if p.facing() && slices.Contains(p.people(), seat) {
		return int(p.sideOf(seat))
	}
	return 0
}

// plan is how the page divides a window.
type plan struct {
	page   *Page
	size   fyne.Size
	scale  float32
	margin float32
	at     [4]*place // by edge of the screen; nil where nobody sits
}

func (p *Page) layOut() fyne.CanvasObject {
	apron := p.stage.Pad.Apron()
	objects := []fyne.CanvasObject{apron, p.top.Container, p.foot.Container}
	for _, place := range p.places {
		objects = append(objects, place.Container)
	}
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		apron.Resize(size)
		l := plan{page: p, size: size, scale: p.app.TextScale}
		if min(size.Width, size.Height) > 520 {
			l.margin = kit.Margin
		}
		for seat, place := range p.places {
			l.at[p.sideOf(seat)] = place
		}
		upright, sideways := l.uprightBoard(), l.sidewaysBoard()
		if roomy := sideways > upright && size.Height >= 540*l.scale; roomy != p.roomy {
			p.roomy = roomy
			p.refresh()
		}
		if upright >= sideways {
			l.upright(upright)
		} else {
			l.sideways(sideways)
		}
	}}, append(objects, p.stage.Pad, p.cheer.Container)...)
}

func (l *plan) put(side sim.Edge, x, y, width, height float32) {
	if place := l.at[side]; place != nil {
		kit.Place(place.Container, x, y, width, height)
	}
}

func (l *plan) putBoard(x, y, side float32) {
	kit.Place(l.page.stage.Pad, x, y, side, side)
	kit.Place(l.page.cheer.Container, x, y, side, side)
}

func (l *plan) flanked() bool { return l.at[sim.West] != nil || l.at[sim.East] != nil }

// farRow returns the least height of the places beyond an upright board.
func (l *plan) farRow() float32 {
	if l.flanked() {
		return tileHeight * l.scale
	}
	return cardHeight * l.scale
}

func (l *plan) uprightBoard() float32 {
	rest := look.Touch + l.farRow() + (cardHeight+footRoom)*l.scale + 5*kit.Tight
	return min(l.size.Width-2*l.margin, l.size.Height-rest)
}

// upright has the bar, the far places, the board, the near place and the ruling.
// A phone has no room beside the board, so those who sit there have its far corners.
func (l *plan) upright(board float32) {
	p, w, h := l.page, l.size.Width, l.size.Height
	column := min(w, max(board, 360)) - 2*kit.Gap
	x, far, near := (w-column)/2, l.farRow(), cardHeight*l.scale
	spare := h - board - look.Touch - far - near - footRoom*l.scale - 5*kit.Tight
	grown := min(spare/8, 12)
	near, spare = near+grown, spare-grown
	far += min(spare*0.7, 90*l.scale) // which also brings the board down towards the thumb

	kit.Place(p.top.Container, x, kit.Tight/2, column, look.Touch)
	y := float32(look.Touch + kit.Tight)
	var flank float32
	if l.flanked() {
		tile := min(far, 1.4*tileHeight*l.scale)
		flank = tileWidth*l.scale + kit.Tight
		l.put(sim.West, x, y+far-tile, flank-kit.Tight, tile)
		l.put(sim.East, x+column-flank+kit.Tight, y+far-tile, flank-kit.Tight, tile)
	}
	if north := l.at[sim.North]; north != nil {
		north.cardHeight = near
		l.put(sim.North, x+flank, y, column-2*flank, far)
	}
	y += far + kit.Tight
	l.putBoard((w-board)/2, y, board)
	y += board + kit.Tight
	if south := l.at[sim.South]; south != nil {
		south.cardHeight = near
		l.put(sim.South, x, y, column, near)
		y += near + kit.Tight
	}
	kit.Place(p.foot.Container, x, y, column, h-y-kit.Tight)
}

// rail returns the width that each side of a sideways board needs for a place.
func (l *plan) rail() float32 {
	if !l.flanked() {
		return 0
	}
	return (tileWidth-6)*l.scale + kit.Tight + 2*l.margin
}

func (l *plan) sidewaysBoard() float32 {
	return min(l.size.Height-2*l.margin, l.size.Width-2*l.rail()-narrowPanel-2*kit.Tight-6*l.margin)
}

// sideways has the board between its two side places, and then a panel with the far place at its top and the near one at its bottom.
func (l *plan) sideways(board float32) {
	p, w, h, rail := l.page, l.size.Width, l.size.Height, l.rail()
	gap := kit.Tight + l.margin
	panel := min(w-board-2*rail-2*gap-l.margin, widePanel)
	x, top := (w-board-2*rail-panel-2*gap+l.margin)/2, (h-board)/2
	tile := 1.4 * tileHeight * l.scale
	l.put(sim.West, x+kit.Tight/2, (h-tile)/2, rail-kit.Tight-l.margin/2, tile)
	l.putBoard(x+rail, top, board)
	l.put(sim.East, x+rail+board+kit.Tight/2+l.margin/2, (h-tile)/2, rail-kit.Tight-l.margin/2, tile)

	x += board + 2*rail + gap
	card := cardHeight * min(l.scale, 1.1)
	if p.roomy {
		card = largeCard * l.scale
	}
	y := max(kit.Tight, min(top, 3*kit.Margin))
	bottom := h - y
	if north := l.at[sim.North]; north != nil {
		north.cardHeight = card
		l.put(sim.North, x, y, panel, card)
		y += card + gap/2
	}
	if south := l.at[sim.South]; south != nil {
		south.cardHeight, bottom = card, bottom-card
		l.put(sim.South, x, bottom, panel, card)
	}
	kit.Place(p.top.Container, x, y, panel, look.Touch)
	y += look.Touch + gap/2
	kit.Place(p.foot.Container, x, y, panel, bottom-y-gap/2)
}
