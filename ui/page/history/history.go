// Package history is the page of past games, and the opening of records that
// come from outside. It knows where games are kept, not how they are played.
package history

import (
	"io"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/player/progress"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/part/files"
	"carrom/ui/part/picture"
	"carrom/ui/part/roster"
	"carrom/ui/part/versus"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// pageSize keeps the page as quick with thousands of games as with a few.
const pageSize = 20

// listing is what is read for the page.
type listing struct {
	all, unfinished []progress.Game
	tally           map[match.Level]winsAndLosses
}

type page struct {
	app    *shell.App
	title  string          // of a page of some games
	only   map[string]bool // their ids
	loaded bool
	listing
	games          []progress.Game // whichever of the two is shown
	onlyUnfinished bool
	first          int // the index of the first game shown
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	switch r := r.(type) {
	case route.History:
		a.Pages.Push(newPage(a, r))
	case route.Record:
		openRecord(a, r.ID)
	case route.File:
		openFile(a, r.Reader)
	default:
		return false
	}
	return true
}

func newPage(a *shell.App, r route.History) *page {
	p := &page{app: a, title: r.Title}
	if r.Title != "" {
		p.only = map[string]bool{}
	}
	for _, id := range r.Only {
		p.only[id] = true
	}
	return p
}

// Reload reads the list again.
func (p *page) Reload() {
	a := p.app
	shell.Load(a, "history.failed", func() (l listing, err error) {
		l.all, err = a.Library.Games()
		l.all = slices.DeleteFunc(l.all, func(g progress.Game) bool { return p.only != nil && !p.only[g.ID] })
		l.unfinished = slices.DeleteFunc(slices.Clone(l.all), func(g progress.Game) bool { return g.Over })
		l.tally = tallyOf(l.all, a.People().Me().ID)
		return l, err
	}, func(l listing) {
		p.loaded, p.listing = true, l
		p.choose(p.onlyUnfinished)
		a.Rebuild()
	})
}

func (p *page) choose(onlyUnfinished bool) {
	p.games, p.onlyUnfinished = p.all, onlyUnfinished && len(p.unfinished) > 0
	if p.onlyUnfinished {
		p.games = p.unfinished
	}
	p.first = min(p.first, max(0, len(p.games)-1)/pageSize*pageSize)
}

func (p *page) filter() fyne.CanvasObject {
	a := p.app
	if len(p.unfinished) == 0 {
		return nil
	}
	return kit.Choice(a.Kit, p.onlyUnfinished, func(only bool) {
		p.first = 0
		p.choose(only)
		a.Rebuild()
	}, kit.Option[bool]{Text: a.T("history.all")}, kit.Option[bool]{Value: true, Text: a.T("history.only-unfinished", "N", a.Number(len(p.unfinished)))})
}

func (p *page) Build() fyne.CanvasObject {
	a := p.app
	bar := a.Bar(a.T("history.title"), a.IconButton(a.T("dialog.open-title"), theme.FolderOpenIcon(), kit.Quiet, func() {
		files.Choose(a, func(r io.ReadCloser) { openFile(a, r) })
	}))
	var results fyne.CanvasObject
	if p.only != nil {
		bar = a.Bar(p.title)
	} else if !p.onlyUnfinished {
		results = p.results()
	}
	switch {
	case !p.loaded:
		return a.Wide(bar, a.Body(a.T("history.loading")).In(a.Muted).Centred())
	case len(p.games) == 0:
		return a.Wide(bar, kit.Limit(shell.DocumentWidth, a.Card(picture.Show(picture.Board, 110), a.Body(a.T("history.empty")).Centred())))
	}
	last := min(p.first+pageSize, len(p.games))
	var rows []fyne.CanvasObject
	for _, g := range p.games[p.first:last] {
		rows = append(rows, p.row(g))
	}
	return a.Wide(bar, kit.Limit(shell.DocumentWidth, kit.Column(kit.Margin, p.filter(), results, p.pager(last))),
		kit.Cells(330*a.TextScale, kit.Gap-2, rows...), kit.Limit(shell.DocumentWidth, kit.Column(0, p.pager(last))))
}

func (p *page) pager(last int) fyne.CanvasObject {
	a := p.app
	if len(p.games) <= pageSize {
		return nil
	}
	turn := func(name string, icon fyne.Resource, first int) fyne.CanvasObject {
		if first == p.first || first < 0 || first >= len(p.games) {
			return a.IconButton(name, icon, kit.Plain, nil)
		}
		return a.IconButton(name, icon, kit.Plain, func() {
			p.first = first
			a.Rebuild()
			a.Layers.ScrollToTop()
		})
	}
	where := a.T("history.range", "First", a.Number(p.first+1), "Last", a.Number(last), "Total", a.Number(len(p.games)))
	return kit.Row(kit.Tight,
		turn(a.T("history.newest"), theme.MediaSkipPreviousIcon(), 0),
		turn(a.T("history.newer"), theme.NavigateBackIcon(), p.first-pageSize),
		kit.Fill(a.Caption(where).Centred()),
		turn(a.T("history.older"), theme.NavigateNextIcon(), p.first+pageSize),
		turn(a.T("history.oldest"), theme.MediaSkipNextIcon(), (len(p.games)-1)/pageSize*pageSize),
	)
}

func (p *page) row(g progress.Game) fyne.CanvasObject {
	a := p.app
	cast := castOf(a, &g)
	sides, state := versus.Of(cast, g.Scores, g.Winners), a.T("history.unfinished")
	if g.Over {
		state = victory(cast, &g)
	}
	names := kit.Row(kit.Gap, kit.Fill(a.Body(sides.Names()).Bold()), a.Text(sides.Scores(), 18-3*float32(len(g.Scores)-2)).Bold().Lines(1))
	if len(g.Scores) > 2 {
		names = kit.Column(0, a.Body(sides.Names()).Bold(), a.Body(sides.Scores()).Bold())
	}
	lines := kit.Column(-1, names, a.Text(words.Dotted(append([]string{state}, marks(a, &g)...)...), 13), a.Caption(when(a, &g)))
	content := kit.Row(kit.Gap, sides.Faces(facesOf(a, &g), 48), kit.Fill(lines))
	return a.Tappable(sides.Names(), kit.Raised, kit.Inset(kit.Gap, kit.Gap, content), func() { openRecord(a, g.ID) })
}

func facesOf(a *shell.App, g *progress.Game) []fyne.Resource {
	return roster.Faces(g.Seated(), roster.Seated(a, g.People))
}

func when(a *shell.App, g *progress.Game) string {
	if g.Rules.Variant == rules.Household {
		return a.Date(g.Started.Local())
	}
	return words.Dotted(words.Game(a.Catalog, g.Rules.Variant), a.Date(g.Started.Local()))
}

func castOf(a *shell.App, g *progress.Game) words.Cast {
	return words.Cast{Catalog: a.Catalog, Rules: g.Rules, Players: g.Players, Me: g.You(a.People().Me().ID)}
}

// victory names those who were seated at the end, so a stand-in's win is the stand-in's.
func victory(cast words.Cast, g *progress.Game) string {
	return cast.With(g.Seated()).Victory(g.Winners)
}

// marks lists what sets a game apart from a plain one on this device.
func marks(a *shell.App, g *progress.Game) (texts []string) {
	for _, mark := range []struct {
		applies bool
		key     string
	}{
		{g.Resigned, "history.resigned"}, {g.Hinted, "history.hinted"}, {g.TookBack, "history.took-back"},
		{g.Rules.Handicap != [2]int{}, "history.handicap"}, {g.StandIn(), "history.stand-in"}, {g.Online, "history.online"}, {g.Wood, "history.wood"},
		{g.Outside, "history.outside"}, {g.Repeat, "history.repeat"}, {g.Disputed, "history.disputed"},
	} {
		if mark.applies {
			texts = append(texts, a.T(mark.key))
		}
	}
	return texts
}
