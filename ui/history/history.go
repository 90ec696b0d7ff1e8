// Package history is the page of past games, and the opening of records that
// come from outside. It knows where games are kept, not how they are played.
package history

import (
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/store"
	"carrom/ui/files"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// pageSize keeps the page as quick with thousands of games as with a few.
const pageSize = 20

type page struct {
	app    *shell.App
	loaded bool
	games  []store.Summary
	tally  map[match.Level]record
	first  int // the index of the first game shown
}

// New returns the page that lists past games.
func New(a *shell.App) shell.Page { return &page{app: a} }

func (p *page) InView(inView bool) {
	if inView {
		p.Reload()
	}
}

// Reload reads the list again.
func (p *page) Reload() {
	a := p.app
	a.Loop.Go(func() func() {
		games, damage, err := a.Store.List()
		tally := tallyOf(games)
		return func() {
			p.loaded, p.games, p.tally = true, games, tally
			p.first = min(p.first, max(0, len(games)-1)/pageSize*pageSize)
			if a.Top() != p {
				return
			}
			a.Rebuild()
			if err != nil {
				a.Complain(a.T("history.failed"), err)
			}
			a.ReportDamage(damage)
		}
	})
}

func (p *page) Build() fyne.CanvasObject {
	a := p.app
	bar := a.Bar(a.T("history.title"), a.IconButton(a.T("dialog.open-title"), theme.FolderOpenIcon(), kit.Quiet, func() {
		files.Choose(a, func(r io.ReadCloser) { Open(a, r) })
	}))
	switch {
	case !p.loaded:
		return a.Document(bar, a.Body(a.T("history.loading")).In(a.Muted).Centred())
	case len(p.games) == 0:
		return a.Document(bar, a.Card(a.Body(a.T("history.empty")).Centred()))
	}
	last := min(p.first+pageSize, len(p.games))
	var rows []fyne.CanvasObject
	for _, g := range p.games[p.first:last] {
		rows = append(rows, p.row(g))
	}
	return a.Document(bar, p.results(), p.pager(last), kit.Column(kit.Gap-2, rows...), p.pager(last))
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
			a.ScrollToTop()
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

func (p *page) row(g store.Summary) fyne.CanvasObject {
	a := p.app
	cast := words.CastOf(a.Catalog, g.Rules, g.Players)
	facts := []string{a.T("history.unfinished")}
	if g.Over {
		facts[0] = cast.Victory(g.Winners)
	}
	if g.Hinted {
		facts = append(facts, a.T("history.hinted"))
	}
	if g.Online {
		facts = append(facts, a.T("history.online"))
	}
	lines := kit.Column(0, a.Body(cast.Sides()).Bold(), a.Text(words.Dotted(facts...), 13), a.Caption(a.Date(g.Started.Local())))
	content := kit.Row(kit.Gap, kit.Fill(lines), a.Text(words.Scores(a.Catalog, g.Scores), 20-2*float32(len(g.Scores)-2)).Bold().Lines(1))
	return a.Tappable(cast.Sides(), kit.Raised, kit.Inset(kit.Margin-2, kit.Gap, content), func() {
		game, err := a.Store.Read(g.ID)
		if err != nil {
			a.Complain(a.T("trouble.file-open"), err)
			p.Reload()
			return
		}
		show(a, g.ID, game)
	})
}
