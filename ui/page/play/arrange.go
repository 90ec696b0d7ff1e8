package play

import (
	"fyne.io/fyne/v2"

	"carrom/sim"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
)

// Sizes in units.
const (
	loupeGap   = 92 // between two places, which leaves the loupe room that has no text
	tallPlace  = 76 // which has its name on a line of its own
	toolWidth  = 62
	toolHeight = 48
	roomyPanel = 520 // the height from which each place has a row to itself
)

func (s *surround) arrange(size fyne.Size) {
	whole := kit.Area{Width: size.Width, Height: size.Height}
	setting := kit.SettingFor(size)
	for _, o := range []fyne.CanvasObject{s.cloth, s.apron, s.seats} {
		whole.Put(o)
	}
	for _, o := range []fyne.CanvasObject{s.stage.Pad, s.cheer, s.prompt.Container} {
		setting.Board.Put(o)
	}
	head, foot := setting.Head, setting.Foot
	s.arrangeBar(head, setting.Upright)
	s.earlier.Hidden, s.title.Hidden = true, false
	if setting.Upright {
		s.arrangeUpright(head, foot)
	} else {
		s.arrangeSideways(kit.Area{X: head.X, Y: head.Y + look.Touch, Width: head.Width, Height: head.Height + foot.Height - look.Touch - kit.Tight})
	}
	s.arrangeSpeech(head, setting)
}

func (s *surround) arrangeBar(head kit.Area, upright bool) {
	extras := kit.WidthOf(s.extras.Container)
	title := head.Width - look.Touch - extras
	if upright {
		title = min(title, (head.Width-loupeGap)/2-look.Touch+4)
	}
	kit.Place(s.pause, head.X, head.Y+2, look.Touch, look.Touch)
	kit.Place(s.title.Container, head.X+look.Touch, head.Y+2, title, look.Touch)
	kit.Place(s.extras.Container, head.X+head.Width-extras, head.Y+2, extras, look.Touch)
}

// corners gives each place the end of a row that is at its player's left hand,
// and reports whether the near row has any.
func (s *surround) corners(far, near kit.Area, gap float32) (nearUsed bool) {
	for _, p := range s.places {
		side := p.sitter.side
		row, right := far, side == sim.North || side == sim.East
		if !s.shown.atTop && (side == sim.South || side == sim.East) {
			row, nearUsed = near, true
		}
		width := min((row.Width-gap)/2, 220)
		if right {
			row.X += row.Width - width
		}
		kit.Place(p.Container, row.X, row.Y, width, row.Height)
	}
	return nearUsed
}

// arrangeUpright has the places against the board, the bar above them and the words below.
func (s *surround) arrangeUpright(head, foot kit.Area) {
	height := min(max(head.Height-look.Touch-6, 50), 58)
	if head.Height >= look.Touch+tallPlace+3*kit.Gap {
		height = tallPlace
	}
	gap := min((head.Height-look.Touch-height)/3, kit.Gap)
	far := kit.Area{X: head.X, Y: head.Y + head.Height - height - gap, Width: head.Width, Height: height}
	near := kit.Area{X: foot.X, Y: foot.Y + gap, Width: foot.Width, Height: height}
	used := gap + 2
	if s.corners(far, near, loupeGap) {
		used += height
	}
	far.Put(s.queen.Container)
	s.arrangeWords(kit.Area{X: foot.X, Y: foot.Y + used, Width: foot.Width, Height: foot.Height - used - 2})
}

// arrangeWords puts the tools in the bottom corners: under the words if there is room, and else beside them.
func (s *surround) arrangeWords(a kit.Area) {
	y := a.Y + a.Height - toolHeight
	kit.Place(s.left.Container, a.X, y, toolWidth, toolHeight)
	kit.Place(s.right.Container, a.X+a.Width-toolWidth, y, toolWidth, toolHeight)
	if a.Height >= toolHeight+84*s.kit.TextScale {
		s.putWords(kit.Area{X: a.X + kit.Gap, Y: a.Y, Width: a.Width - 2*kit.Gap, Height: a.Height - toolHeight})
	} else {
		s.putWords(kit.Area{X: a.X + toolWidth, Y: a.Y, Width: a.Width - 2*toolWidth, Height: a.Height})
	}
}

// putWords gives the words as much of an area as they need, and returns that height.
func (s *surround) putWords(a kit.Area) float32 {
	a.Height = min(a.Height, kit.HeightOf(s.message.Container, a.Width))
	a.Put(s.message.Container)
	return a.Height
}

// arrangeSideways has the far places at the top of the panel, the near ones at its bottom, and the words between.
func (s *surround) arrangeSideways(a kit.Area) {
	if a.Height >= roomyPanel {
		s.arrangeRoomy(a)
		return
	}
	const height = 54
	near := kit.Area{X: a.X, Y: a.Y + a.Height - height, Width: a.Width, Height: height}
	bottom := a.Y + a.Height
	if s.corners(kit.Area{X: a.X, Y: a.Y + 2, Width: a.Width, Height: height}, near, kit.Tight) {
		bottom = near.Y
	}
	// The corner next to the board stays empty, for the loupe.
	const tools = 72
	top, y := a.Y+height+kit.Gap, bottom-(tools+toolHeight)/2
	s.putWords(kit.Area{X: a.X, Y: top, Width: a.Width, Height: bottom - tools - top})
	kit.Place(s.left.Container, a.X+a.Width-2*toolWidth, y, toolWidth, toolHeight)
	kit.Place(s.right.Container, a.X+a.Width-toolWidth, y, toolWidth, toolHeight)
	kit.Place(s.queen.Container, a.X, y, toolWidth, toolHeight)
}

func (s *surround) arrangeRoomy(a kit.Area) {
	height := float32(76)
	if len(s.places) > 2 {
		height = 62
	}
	top, bottom := a.Y+kit.Gap, a.Y+a.Height
	for _, side := range []sim.Edge{sim.North, sim.West, sim.South, sim.East} {
		for _, p := range s.places {
			switch {
			case p.sitter.side != side:
			case side == sim.North || side == sim.West:
				s.putWide(p, kit.Area{X: a.X, Y: top, Width: a.Width, Height: height})
				top += height + kit.Tight
			default:
				bottom -= height + kit.Tight
				s.putWide(p, kit.Area{X: a.X, Y: bottom + kit.Tight, Width: a.Width, Height: height})
			}
		}
	}
	bottom -= toolHeight + kit.Gap
	kit.Place(s.left.Container, a.X, bottom, 1.4*toolWidth, toolHeight)
	kit.Place(s.right.Container, a.X+a.Width-1.4*toolWidth, bottom, 1.4*toolWidth, toolHeight)
	kit.Place(s.queen.Container, a.X+a.Width/2-toolWidth/2, bottom, toolWidth, toolHeight)
	top += 2 * kit.Margin
	words := s.putWords(kit.Area{X: a.X, Y: top, Width: a.Width, Height: bottom - top})
	s.earlier.Hidden = len(s.earlier.Objects) == 0
	kit.Place(s.earlier.Container, a.X, top+words+kit.Margin, a.Width, min(bottom-top-words-kit.Margin, 190*s.kit.TextScale))
}

// putWide keeps a place that is turned sideways from growing into a long strip.
func (*surround) putWide(p *place, a kit.Area) {
	if p.sitter.quarters%2 == 1 {
		a.Width = min(a.Width, 150)
	}
	a.Put(p.Container)
}

// arrangeSpeech puts the bubble by the speaker's place, or in the middle of the bar where the page is short.
func (s *surround) arrangeSpeech(head kit.Area, setting kit.Setting) {
	if s.speech.Hidden {
		return
	}
	width := min(kit.WidthOf(s.speech.Container), 220)
	height := kit.HeightOf(s.speech.Container, width)
	if seat := s.shown.speech.Seat; seat >= 0 && seat < len(s.places) {
		at, size := s.places[seat].Position(), s.places[seat].Size()
		x, y := min(at.X, head.X+head.Width-width), at.Y-height-2
		if !setting.Upright && y < head.Y+look.Touch {
			y = at.Y + size.Height - kit.Tight
		}
		if y >= head.Y+look.Touch-2 {
			kit.Place(s.speech.Container, x, y, width, height)
			return
		}
	}
	room := head.Width - look.Touch - kit.WidthOf(s.extras.Container)
	width = min(width, room)
	height = kit.HeightOf(s.speech.Container, width)
	s.title.Hidden = true
	kit.Place(s.speech.Container, head.X+look.Touch+room-width, head.Y+2+max(0, look.Touch-height)/2, width, height)
}
