package club

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/shell"
	"carrom/ui/words"
)

const (
	sideWidth = 250 // of the games, where they stand beside the chart
	wideWidth = 700 // the least that has room for that
)

func (p *page) display() display {
	d := newDisplay(p.app.Kit, p.app.Catalog, p.event, p.app.People())
	d.page = p
	return d
}

func (p *page) Build() fyne.CanvasObject {
	a, d := p.app, p.display()
	p.calls = p.event.Calls()
	bar := a.Bar(d.title(),
		a.IconButton(a.T("club.share"), theme.MailSendIcon(), kit.Quiet, p.showShare),
		a.IconButton(a.T("club.menu"), theme.MoreVerticalIcon(), kit.Quiet, p.showMenu),
	)
	body := fitted(func(room fyne.Size) fyne.CanvasObject { return kit.NewScroll(d.body(room)) })
	return kit.Stack(kit.Column(0, kit.Inset(kit.Tight, kit.Tight, bar), kit.Fill(body)), p.petals.Container)
}

// fitted builds its content for the room that it is given, and again when that changes.
func fitted(build func(room fyne.Size) fyne.CanvasObject) fyne.CanvasObject {
	var (
		box   *fyne.Container
		built fyne.Size
	)
	box = kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		if size.Width < 1 {
			return
		}
		// Height matters only to the zoom, so a phone keeps its place when the keyboard rises.
		if size.Width != built.Width || size.Width >= wideWidth && size.Height != built.Height {
			built, box.Objects = size, []fyne.CanvasObject{build(size)}
		}
		kit.Place(box.Objects[0], 0, 0, size.Width, size.Height)
	}})
	return box
}

func (d display) body(room fyne.Size) fyne.CanvasObject {
	if room.Width < wideWidth*d.TextScale {
		width := min(room.Width, shell.DocumentWidth) - 2*kit.Margin
		all := kit.Column(kit.Margin, d.agenda(), d.chart(width), d.results(), d.footnote())
		return kit.Limit(shell.DocumentWidth, kit.Inset(kit.Margin, kit.Gap, all))
	}
	spare := room.Width - 2*kit.Margin - d.bracketWidth()
	side := d.zoomed(min(room.Width/1000, room.Height/600, spare/(sideWidth+kit.Margin)))
	beside := sideWidth * side.TextScale
	width := room.Width - 2*kit.Margin - beside - kit.Margin*side.TextScale
	games, chart := kit.Column(kit.Margin, side.agenda(), side.results()), kit.Column(kit.Margin, d.largestChart(width, room.Height), side.footnote())
	return kit.Inset(kit.Margin, kit.Gap, kit.Box(kit.Plan{
		Arrange: func(size fyne.Size) {
			kit.Place(games, 0, 0, beside, size.Height)
			kit.Place(chart, size.Width-width, 0, width, size.Height)
		},
		Height: func(float32) float32 { return max(kit.HeightOf(games, beside), kit.HeightOf(chart, width)) },
	}, games, chart))
}

// zoomed draws at a larger text size than the player's own.
func (d display) zoomed(scale float32) display {
	if states := d.States; scale > d.TextScale {
		d.Kit = kit.New(look.New(d.Dark, scale), d.page.app.Host())
		d.States = states
	}
	return d
}

// largestChart is as large as keeps all of it in sight, so that a television reads from across a room.
func (d display) largestChart(width, height float32) fyne.CanvasObject {
	least := d.bracketWidth() / d.TextScale
	if len(d.event.Groups) > 0 {
		least = max(least, tableWidth)
	}
	for scale := min(width/least, height/380); scale > d.TextScale; scale /= 1.15 {
		if chart := d.zoomed(scale).chart(width); kit.HeightOf(chart, width) <= height-2*kit.Gap {
			return chart
		}
	}
	return d.chart(width)
}

// agenda is what people come to the page for: who is playing and who is next, or who won.
func (d display) agenda() fyne.CanvasObject {
	e, p := d.event, d.page
	var queue, end fyne.CanvasObject
	if len(e.Queue) > 0 && !e.Over() {
		var names []string
		for _, entrant := range e.Queue {
			names = append(names, d.Entrant(entrant))
		}
		queue = d.Body(d.T("club.queue", "Names", d.List(names))).In(d.Muted)
	}
	if e.CanEnd() {
		end = d.Button(d.T("club.end"), kit.CupIcon(), kit.Plain, p.askToEnd)
	}
	var pair, bye fyne.CanvasObject
	if e.CanPair() {
		pair = d.Button(d.T("club.pair", "N", d.Number(len(e.Byes)+1), "Total", d.Number(e.RoundsToPair())), nil, kit.Primary, func() { p.change((*club.Event).Pair, nil) })
	} else if d.Bye() != "" {
		bye = d.Body(d.Bye()).In(d.Muted)
	}
	var next []*club.Fixture
	for _, call := range p.calls {
		next = append(next, call.Fixture)
	}
	return kit.Column(kit.Margin, d.question(), d.champion(), d.clockCard(), d.reports(), pair,
		section(d.Kit, d.T("club.under-way"), d.games(e.UnderWay())...), section(d.Kit, d.T("club.next"), d.some(next, &p.next)...), bye, queue, end)
}

func (d display) results() fyne.CanvasObject {
	played := d.event.Played()
	slices.Reverse(played)
	return section(d.Kit, d.T("club.results"), d.some(played, &d.page.results)...)
}

// some lists the first few games, and a button for more.
func (d display) some(fixtures []*club.Fixture, shown *int) []fyne.CanvasObject {
	if len(fixtures) <= *shown {
		return d.games(fixtures)
	}
	return append(d.games(fixtures[:*shown]), d.Button(d.T("club.more"), nil, kit.Quiet, func() {
		*shown += batch
		d.page.app.Rebuild()
	}))
}

func (d display) footnote() fyne.CanvasObject {
	text := words.Dotted(d.About(), words.Rules(d.Catalog, d.event.Rules))
	if d.Order() != "" {
		text = d.Order() + "\n" + text
	}
	return d.Caption(text).Centred()
}
