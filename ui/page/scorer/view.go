package scorer

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

func (p *page) Build() fyne.CanvasObject {
	a := p.app
	var undo, card func()
	if p.game.CanTakeBack() {
		undo = func() { p.advance(p.game.TakeBack()) }
	}
	if p.game.LastRuled() != nil {
		card = p.showCard
	}
	clockStyle := kit.Quiet
	if p.clock.shown {
		clockStyle = kit.Selected
	}
	bar := a.Bar(p.title(),
		a.IconButton(a.T("scorer.clock"), theme.HistoryIcon(), clockStyle, p.toggleClock).Switch(p.clock.shown),
		a.IconButton(a.T("scorer.card"), theme.ListIcon(), kit.Quiet, card),
		a.IconButton(a.T("scorer.undo"), theme.ContentUndoIcon(), kit.Quiet, undo),
	)
	var panels []fyne.CanvasObject
	for side := range p.game.Header().Rules.Sides() {
		panels = append(panels, p.panel(side))
	}
	if p.clock.shown && !p.game.Over() {
		panels = slices.Insert(panels, len(panels)/2, p.clockPanel())
	}
	body := kit.Column(kit.Gap, kit.Fill(tiled(panels)), kit.Limit(shell.DocumentWidth, p.foot()))
	return kit.Column(0, kit.Inset(kit.Tight, kit.Tight, bar), kit.Fill(kit.Inset(kit.Gap, kit.Gap, body)))
}

func (p *page) title() string {
	a, s := p.app, p.game.Position()
	switch {
	case s.Over():
		return a.T("scorer.over")
	case s.Rules.Length == rules.OneBoard:
		return a.T("scorer.title")
	case s.Board > s.Rules.MostBoards():
		return a.T("scorer.tie-break")
	}
	return a.T("scorer.board", "N", a.Number(s.Board), "Total", a.Number(s.Rules.MostBoards()))
}

// tiled shares all the room among panels: along the longer way, or two abreast if there are more than three.
func tiled(panels []fyne.CanvasObject) fyne.CanvasObject {
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		columns := 1
		switch {
		case size.Width > size.Height:
			columns = len(panels)
		case len(panels) > 3:
			columns = 2
		}
		rows := slices.Collect(slices.Chunk(panels, columns))
		height := (size.Height + kit.Gap) / float32(len(rows))
		for y, row := range rows {
			width := (size.Width + kit.Gap) / float32(len(row))
			for x, o := range row {
				kit.Place(o, float32(x)*width, float32(y)*height, width-kit.Gap, height-kit.Gap)
			}
		}
	}}, panels...)
}

func (p *page) panel(side int) fyne.CanvasObject {
	a, s, cast := p.app, p.game.Position(), p.cast()
	var (
		faces  []fyne.CanvasObject
		note   string
		coin   fyne.CanvasObject
		tapped func()
	)
	for _, seat := range cast.Seats(side) {
		faces = append(faces, emblem.Picture(p.face(seat), 32))
	}
	lit := s.Winners[side]
	if !s.Over() {
		tapped = func() { p.ask(side) }
		lit = s.Rules.Side(s.Breaker) == side
		if lit {
			note = a.T("scorer.breaks", "Name", cast.Name(s.Breaker))
		}
		if s.Rules.HasColours() {
			coin = a.Disc(map[bool]art.Kind{true: art.White, false: art.Black}[lit], 30)
		}
	}
	if !s.Over() && s.Rules.HasQueen() && s.QueenWorth(side) == 0 {
		note = words.Dotted(slices.DeleteFunc([]string{note, a.T("scorer.no-queen")}, func(s string) bool { return s == "" })...)
	}
	head := kit.Row(kit.Gap, kit.Row(-kit.Gap, faces...), kit.Fill(a.Title(cast.SideName(side)).Lines(2)), coin)
	if s.Rules.Sides() > 2 {
		head = kit.Stack(a.Heading(cast.SideName(side)).Centred().Lines(2))
	}
	score := newFigure(a.Kit, a.Number(s.Scores[side]))
	content := kit.Inset(kit.Gap+2, kit.Gap, kit.Column(0, head, kit.Fill(score.Container), a.Body(note).Bold().Centred().Lines(2)))
	if lit {
		content = a.Spotlight(content)
	}
	if tapped == nil {
		return kit.Panel(a.Theme.Card, a.Line, content)
	}
	return a.Tappable(cast.SideName(side), kit.Raised, content, tapped)
}

func (p *page) foot() fyne.CanvasObject {
	a, s, cast := p.app, p.game.Position(), p.cast()
	var (
		text    = a.T("scorer.tap-winner")
		buttons []fyne.CanvasObject
	)
	if !s.Rules.HasColours() {
		text = a.T("scorer.tap-any")
	}
	last := p.game.LastRuled()
	if last != nil {
		text = p.explain(last)
	} else if !p.fixed && !s.Over() {
		buttons = append(buttons, a.Button(a.T("scorer.set-up"), theme.AccountIcon(), kit.Plain, p.setUp))
	}
	if !s.Over() && (last != nil || p.fixed) {
		buttons = append(buttons, a.Button(a.T("scorer.umpire"), kit.FlagIcon(), kit.Plain, p.askUmpire))
	}
	var reason fyne.CanvasObject
	line := a.Body(text)
	if s.Over() {
		if p.game.Last().Kind == match.Resign {
			text = cast.Entry(p.game)
		}
		line, reason = a.Title(cast.Victory(s.WinningSides())), a.Caption(text).Centred()
		if !p.fixed {
			buttons = append(buttons, a.Button(a.T("scorer.again"), nil, kit.Plain, p.again))
		}
		buttons = append(buttons, a.Button(a.T("scorer.done"), nil, kit.Primary, a.Pages.Back))
	}
	if g := p.earlier; g != nil {
		buttons = append(buttons, a.Button(a.T("scorer.earlier", "Scores", words.Scores(a.Catalog, g.Scores)), nil, kit.Plain, func() {
			a.Pages.Pop()
			resume(a, route.Scorer{ID: g.ID})
		}))
	}
	if p.unsaved != nil {
		line = a.Body(a.T("scorer.unsaved") + "\n" + a.Troubles.Explain(p.unsaved)).In(a.Alert)
		buttons = append(buttons, a.Button(a.T("scorer.retry"), nil, kit.Plain, p.save))
	}
	return kit.Column(kit.Gap, line.Centred(), reason, kit.Grid(150, kit.Gap, buttons...))
}

// explain accounts for every point of an entry.
func (p *page) explain(g *match.Game) string {
	if g.Last().Kind != match.Board {
		return p.cast().Entry(g)
	}
	lines := p.sums(g)
	if g.Last().Move.Ruling.Reasons.Has(rules.LeadShared) {
		lines = append(lines, p.app.T("scorer.level"))
	}
	return strings.Join(lines, "\n")
}

// sums spells out what each side had from a board.
func (p *page) sums(g *match.Game) (lines []string) {
	cast, before, r := p.cast(), &g.Prev().Position().State, g.Last().Move.Ruling.Result
	for side := range cast.Rules.Sides() {
		if r.Points(side) > 0 || r.QueenSide == side {
			lines = append(lines, p.app.T("scorer.sum", "Name", cast.SideName(side), "Sum", cast.Sum(before, &r, side)))
		}
	}
	return lines
}

// showCard lists every board with its sum.
func (p *page) showCard() {
	a := p.app
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		cast := p.cast()
		parts := []fyne.CanvasObject{kit.Column(0, a.Title(a.T("scorer.card")), a.Caption(words.Rules(a.Catalog, cast.Rules)))}
		for _, g := range p.game.Standing() {
			total := a.Heading(words.Scores(a.Catalog, g.Position().Scores[:cast.Rules.Sides()]))
			if g.Last().Kind != match.Board {
				parts = append(parts, kit.Row(kit.Gap, kit.Fill(a.Body(cast.Entry(g))), total))
				continue
			}
			before, r := &g.Prev().Position().State, g.Last().Move.Ruling.Result
			lines := []fyne.CanvasObject{a.Body(cast.BoardTitle(before, &r)).Bold()}
			for _, sum := range p.sums(g) {
				lines = append(lines, a.Caption(sum))
			}
			parts = append(parts, kit.Row(kit.Gap, kit.Fill(kit.Column(0, lines...)), total))
		}
		return append(parts, a.Button(a.T("common.ok"), nil, kit.Primary, s.Close))
	})
}

// figure is a number as large as its place allows.
type figure struct {
	*fyne.Container
	kit   *kit.Kit
	text  string
	alarm bool
	size  float32
}

func newFigure(k *kit.Kit, text string) *figure {
	f := &figure{kit: k, text: text}
	f.Container = kit.Box(kit.Plan{Arrange: f.arrange})
	return f
}

func (f *figure) arrange(room fyne.Size) {
	// A digit is about 0.6 of the text's size wide and 0.75 tall, and a line leaves more room than that.
	size := max(12, min(room.Height*1.15, room.Width/(0.62*float32(max(2, utf8.RuneCountInString(f.text))))))
	if size != f.size {
		label := f.kit.Text(f.text, size/f.kit.TextScale).Bold().Centred().Lines(1)
		if f.alarm {
			label.In(f.kit.Alert)
		}
		f.size, f.Objects = size, []fyne.CanvasObject{label}
	}
	height := kit.HeightOf(f.Objects[0], room.Width)
	kit.Place(f.Objects[0], 0, (room.Height-height)/2+size*0.03, room.Width, height)
}

func (f *figure) set(text string, alarm bool) {
	f.text, f.alarm, f.size = text, alarm, 0
	f.arrange(f.Size())
	canvas.Refresh(f.Container)
}
