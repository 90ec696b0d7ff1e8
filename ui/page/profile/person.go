package profile

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/player"
	"carrom/player/people"
	"carrom/player/progress"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// shortList is how many rivals or slams are shown before the rest are asked for.
const shortList = 5

type person struct {
	app *shell.App
	id  string
	records
	advice
	honours                              honours
	fresh                                bool // the records were handed over, and need not be read again
	rivalsShown, featsShown, titlesShown int
}

func (p *person) who() people.Person { return p.app.People().ByID(p.id) }

// InView implements shell.Shown.
func (p *person) InView(inView bool) {
	if !inView {
		p.job.Stop()
	}
}

// Reload implements shell.Reloader.
func (p *person) Reload() {
	if p.fresh {
		p.fresh = false
		p.advise()
		p.readHonours()
		return
	}
	load(p.app, func(r records) {
		p.records = r
		p.advise()
		p.readHonours()
	})
}

func (p *person) Build() fyne.CanvasObject {
	a := p.app
	if p.Standings == nil {
		return a.Wide(a.Bar(a.T("progress.title")))
	}
	who := p.who()
	c := p.Career(who.ID)
	bar := a.Bar(a.T("progress.title"), a.IconButton(a.T("people.edit"), theme.DocumentCreateIcon(), kit.Quiet, p.edit))
	column := 340 * a.TextScale
	top := kit.Column(kit.Margin, p.head(who, c), p.tallies())
	if len(c.Games) == 0 {
		return a.Wide(bar, kit.Columns(column, kit.Margin, top, p.strikers(), p.titles(), a.Card(a.Body(a.T("progress.empty")).Centred())))
	}
	games := a.Button(a.T("progress.games"), theme.HistoryIcon(), kit.Plain, func() { a.Go(route.History{Title: roster.Name(a, who), Only: c.Games}) })
	return a.Wide(bar, kit.Columns(column, kit.Margin,
		top, p.strikers(), p.titles(),
		p.rating("progress.rating", "progress.rating-about", c.Screen), p.rating("progress.rating-wood", "progress.rating-wood-about", c.Wood),
		p.practise(), p.rivals(c), p.pocketing(c), p.feats(c), kit.Column(kit.Gap, games, a.Caption(a.T("progress.what-counts")).Centred()),
	))
}

func (p *person) head(who people.Person, c *progress.Career) fyne.CanvasObject {
	a := p.app
	record := a.T("people.no-games")
	if len(c.Games) > 0 {
		record = a.T("progress.record", "Won", a.Number(c.Won), "Played", a.Number(c.Played))
	}
	return kit.Row(kit.Margin, emblem.Picture(roster.FaceOf(who), 72), kit.Fill(kit.Column(0, a.Title(roster.Name(a, who)), a.Body(record).In(a.Muted))))
}

// figure is a card's heading, with its one number beside it.
func (p *person) figure(title, number string) fyne.CanvasObject {
	return kit.Row(kit.Gap-2, kit.Fill(p.app.Heading(title)), p.app.Text(number, 26).Bold().Lines(1))
}

func (p *person) rating(title, about string, ratings []progress.Rated) fyne.CanvasObject {
	if len(ratings) == 0 {
		return nil
	}
	a := p.app
	now := ratings[len(ratings)-1]
	points := make([]point, len(ratings))
	for i, r := range ratings {
		points[i] = point{Moment: r.Moment, value: r.Value}
	}
	whole := func(value float64) string { return a.Decimal(value, 0) }
	return a.Card(
		p.figure(a.T(title), whole(now.Value)),
		newChart(a, a.T(title), a.T(about), points, whole, 50),
	)
}

func (p *person) pocketing(c *progress.Career) fyne.CanvasObject {
	rates := c.Pocketing()
	if len(rates) == 0 {
		return nil
	}
	a := p.app
	points := make([]point, len(rates))
	for i, rate := range rates {
		points[i] = point{Moment: c.Shooting[i].Moment, value: rate}
	}
	title := a.T("progress.pocketing")
	return a.Card(p.figure(title, a.Percent(rates[len(rates)-1])), newChart(a, title, a.T("progress.pocketing-about"), points, a.Percent, 0.1))
}

func (p *person) rivals(c *progress.Career) fyne.CanvasObject {
	a := p.app
	return section(a, a.T("progress.rivals"), &p.rivalsShown, c.Rivals(), p.rival)
}

func (p *person) rival(r *progress.Rival) fyne.CanvasObject {
	a := p.app
	opponent := match.Player{Level: r.Level, Name: r.Name}
	name := words.Cast{Catalog: a.Catalog, Players: []match.Player{opponent}, Me: words.Nobody}.Name(0)
	face := roster.Faces([]match.Player{opponent}, nil)[0]
	if who := a.People().ByID(r.ID); who.ID != "" {
		name, face = roster.Name(a, who), roster.FaceOf(who)
	}
	facts := []string{a.N("people.games", len(r.Games))}
	if r.Drawn > 0 {
		facts = append(facts, a.T("progress.drawn", "N", a.Number(r.Drawn)))
	}
	if r.Wood > 0 {
		facts = append(facts, a.T("progress.on-wood", "N", a.Number(r.Wood)))
	}
	content := kit.Row(kit.Gap+2, emblem.Picture(face, 38), kit.Fill(kit.Column(0, a.Body(name).Bold(), a.Caption(words.Dotted(facts...)))),
		a.Text(words.Scores(a.Catalog, []int{r.Won, r.Lost}), 20).Bold().Lines(1))
	return a.Tappable(name, kit.Raised, kit.Inset(kit.Margin-2, kit.Gap, content), func() { a.Go(route.History{Title: name, Only: r.Games}) })
}

// feat is something done in one place of one game.
type feat struct {
	text string
	icon fyne.Resource
	progress.Moment
}

func (p *person) feats(c *progress.Career) fyne.CanvasObject {
	a := p.app
	var feats []feat
	if c.Run > 0 {
		feats = append(feats, feat{a.N("progress.run", c.Run), kit.PathIcon(), c.RunAt})
	}
	for i, at := range slices.Backward(c.Slams) {
		feats = append(feats, feat{a.T("progress.slam", "N", a.Number(i+1)), kit.StarIcon(), at})
	}
	return section(a, a.T("progress.feats"), &p.featsShown, feats, func(f feat) fyne.CanvasObject {
		return a.Item(a.Glyph(f.icon, theme.ColorNameError, 28), f.text, a.Date(f.Started.Local()), func() { p.watch(f.Moment) })
	})
}

// watch opens the replay at a stroke of a stored game.
func (p *person) watch(at progress.Moment) {
	a := p.app
	shell.Load(a, "trouble.file-open", func() (*player.Record, error) { return a.Library.Game(at.Game) }, func(r *player.Record) {
		a.Go(route.Replay{Game: r.Full, You: r.You(a.People().Me().ID), Entry: at.Entry})
	})
}

// section lists the first few items, and more on request. With none it is nil.
func section[T any](a *shell.App, title string, shown *int, items []T, row func(T) fyne.CanvasObject) fyne.CanvasObject {
	if len(items) == 0 {
		return nil
	}
	*shown = max(*shown, shortList)
	var rows []fyne.CanvasObject
	for _, item := range items[:min(*shown, len(items))] {
		rows = append(rows, row(item))
	}
	if len(items) > *shown {
		rows = append(rows, a.Button(a.T("progress.more"), nil, kit.Quiet, func() {
			*shown += manyPeople
			a.Rebuild()
		}))
	}
	return kit.Column(kit.Gap-2, a.Heading(title), kit.Cells(personWidth*a.TextScale, kit.Gap-2, rows...))
}
