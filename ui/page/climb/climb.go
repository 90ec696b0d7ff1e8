// Package climb is the page of the twelve opponents. It starts no game itself,
// and locks nothing: any rung can be played at any time.
package climb

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ai"
	"carrom/match"
	"carrom/player/climb"
	"carrom/player/people"
	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

var styles = [match.Rungs]string{
	"climb.style-1", "climb.style-2", "climb.style-3", "climb.style-4", "climb.style-5", "climb.style-6",
	"climb.style-7", "climb.style-8", "climb.style-9", "climb.style-10", "climb.style-11", "climb.style-12",
}

type page struct {
	app      *shell.App
	play     func(match.Level)
	progress climb.Progress // its Next is 0 until the records are read
}

// New returns the page. play starts a game against a rung.
func New(a *shell.App, play func(match.Level)) shell.Page { return &page{app: a, play: play} }

// InView implements shell.Watcher. A game may have been played meanwhile.
func (p *page) InView(inView bool) {
	if inView {
		roster.Load(p.app, p.load)
	}
}

// load works out the climb of whoever takes the first seat against bots.
func (p *page) load(r *people.Roster) {
	a, names := p.app, r.Names()
	me := names.Seats([]match.Player{{Name: a.Settings.Names[0]}}, a.Loop.Now(), false)[0]
	a.Disk.Do(func() func() {
		games, damage, err := a.Store.List()
		progress := climb.Of(games, func(s *store.Summary, seat int) bool { return names.Seats(s.Players, s.Started, s.Online)[seat] == me })
		return func() {
			changed := p.progress != progress
			if p.progress = progress; changed && a.Top() == p {
				a.Rebuild()
			}
			if a.ReportDamage(damage); err != nil {
				a.Complain(a.T("history.failed"), err)
			}
		}
	})
}

func (p *page) name(rung int) string { return words.Level(p.app.Catalog, match.Rung(rung)) }

func (p *page) height(rung int) string {
	return p.app.T("climb.metres", "N", p.app.Number(climb.Height(rung)))
}

// Build implements shell.Page.
func (p *page) Build() fyne.CanvasObject {
	a, next := p.app, p.progress.Next
	if next == 0 {
		return a.Document(a.Bar(a.T("climb.title")))
	}
	var standing string
	switch highest := p.progress.Highest(); highest {
	case 0:
		standing = a.T("climb.begin")
	case match.Rungs:
		standing = a.T("climb.summit")
	default:
		standing = a.T("climb.reached", "Name", p.name(highest), "Height", p.height(highest))
	}
	rungs := make([]fyne.CanvasObject, match.Rungs)
	for i := range rungs {
		rungs[i] = p.item(i + 1)
	}
	return a.Document(a.Bar(a.T("climb.title")),
		a.Card(ridge(a.Theme, &p.progress), a.Body(standing).Centred()),
		a.Hero(a.T("climb.play", "Name", p.name(next)), a.T(styles[next-1]), kit.Primary, func() { p.play(match.Rung(next)) }),
		kit.Column(kit.Gap-2, rungs...),
		a.Caption(a.T("climb.about")).Centred(),
	)
}

func (p *page) item(rung int) fyne.CanvasObject {
	a, tally := p.app, p.progress.Tallies[rung-1]
	record := a.T("climb.rating", "N", a.Number(int(ai.Rating(match.Rung(rung)))))
	if tally != (climb.Tally{}) {
		record = words.Dotted(record, a.T("climb.record", "Won", a.Number(tally.Won), "Lost", a.Number(tally.Lost)))
	}
	var beaten fyne.CanvasObject
	if tally.Won > 0 {
		beaten = a.Glyph(kit.FlagIcon(), theme.ColorNameError, 24)
	}
	content := fyne.CanvasObject(kit.Inset(kit.Gap+2, kit.Gap, kit.Row(kit.Gap+2,
		emblem.Picture(emblem.Peak(rung), 52),
		kit.Fill(kit.Column(-2,
			kit.Row(kit.Gap, kit.Fill(a.Heading(p.name(rung)).Lines(1)), beaten, a.Caption(p.height(rung)).Lines(1)),
			a.Text(a.T(styles[rung-1]), 14), a.Caption(record))),
	)))
	if rung == p.progress.Next {
		content = kit.Panel(a.Glow, a.Gold, content)
	}
	return a.Tappable(p.name(rung), kit.Raised, content, func() { p.play(match.Rung(rung)) })
}
