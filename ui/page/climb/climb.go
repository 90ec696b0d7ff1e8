// Package climb is the page of the twelve opponents. It locks
// nothing: any rung can be played at any time.
package climb

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"carrom/ai"
	"carrom/match"
	"carrom/player/climb"
	"carrom/player/people"
	"carrom/rules"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/kit/look"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

var styles = [match.Rungs]string{
	"climb.style-1", "climb.style-2", "climb.style-3", "climb.style-4", "climb.style-5", "climb.style-6",
	"climb.style-7", "climb.style-8", "climb.style-9", "climb.style-10", "climb.style-11", "climb.style-12",
}

type page struct {
	app      *shell.App
	progress climb.Progress // its Next is 0 until the records are read
}

// Reload works out the climb of the person at the device.
func (p *page) Reload() {
	a := p.app
	shell.Load(a, "history.failed", func() (climb.Progress, error) {
		games, err := a.Library.Games()
		return climb.Of(games, a.People().Me().ID), err
	}, func(progress climb.Progress) {
		if p.progress != progress {
			p.progress = progress
			a.Rebuild()
		}
	})
}

// play begins one board of the household game against a rung.
func (p *page) play(level match.Level) {
	r, me := rules.Default(), p.app.People().Me()
	r.Length = rules.OneBoard
	p.app.Go(route.NewGame{Rules: r, Players: []match.Player{{Name: me.Name}, {Level: level}}, People: people.Seating{me.ID}})
}

func (p *page) name(rung int) string { return words.Level(p.app.Catalog, match.Rung(rung)) }

func (p *page) height(rung int) string {
	return p.app.T("climb.metres", "N", p.app.Number(climb.Height(rung)))
}

// Build implements shell.Page.
func (p *page) Build() fyne.CanvasObject {
	a, next := p.app, p.progress.Next
	if next == 0 {
		return a.Wide(a.Bar(a.T("climb.title")))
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
	return a.Wide(a.Bar(a.T("climb.title")),
		kit.Limit(shell.DocumentWidth, kit.Column(kit.Margin,
			a.Card(ridge(a.Theme, &p.progress), a.Body(standing).Centred()),
			a.Hero(a.T("climb.play", "Name", p.name(next)), a.T(styles[next-1]), kit.Primary, func() { p.play(match.Rung(next)) }),
		)),
		kit.Cells(320*a.TextScale, kit.Gap-2, rungs...),
		a.Caption(a.T("climb.about")).Centred(),
	)
}

func (p *page) item(rung int) fyne.CanvasObject {
	a, tally := p.app, p.progress.Tallies[rung-1]
	record := words.Dotted(p.height(rung), a.T("climb.rating", "N", a.Number(int(ai.Rating(match.Rung(rung))))))
	if tally != (climb.Tally{}) {
		record = words.Dotted(p.height(rung), a.T("climb.record", "Won", a.Number(tally.Won), "Lost", a.Number(tally.Lost)))
	}
	ground := a.Theme.Card
	if rung == p.progress.Next {
		ground = a.Glow
	}
	prize := a.Striker(art.Design(rung), 36)
	var beaten fyne.CanvasObject
	if tally.Won > 0 {
		beaten = a.Glyph(kit.FlagIcon(), theme.ColorNameError, 22)
	} else {
		prize = kit.Stack(prize, canvas.NewRectangle(look.Fade(ground, 0.6)))
	}
	content := fyne.CanvasObject(kit.Inset(kit.Gap+2, kit.Gap, kit.Row(kit.Gap+2,
		emblem.Picture(emblem.Peak(rung), 52),
		kit.Fill(kit.Column(-2,
			kit.Row(kit.Gap, kit.Fill(a.Heading(p.name(rung)).Lines(1)), beaten),
			a.Text(a.T(styles[rung-1]), 14), a.Caption(record))),
		prize,
	)))
	if rung == p.progress.Next {
		content = kit.Panel(a.Glow, a.Gold, content)
	}
	return a.Tappable(p.name(rung), kit.Raised, content, func() { p.play(match.Rung(rung)) })
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	_, ok := r.(route.Climb)
	if ok {
		a.Pages.Push(&page{app: a})
	}
	return ok
}
