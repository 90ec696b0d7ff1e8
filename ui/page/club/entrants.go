package club

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/match"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/part/roster"
	"carrom/ui/part/window"
	"carrom/ui/shell"
)

func (p *page) showMenu() {
	a := p.app
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		parts := []fyne.CanvasObject{kit.Column(0, d.Title(d.title()), d.Caption(d.about()))}
		offer := func(offered bool, text string, icon fyne.Resource, do func()) {
			if offered {
				parts = append(parts, a.Button(text, icon, kit.Plain, s.Then(do)))
			}
		}
		e := p.event
		offer(true, a.T("club.entrants"), theme.AccountIcon(), p.showEntrants)
		offer(e.TakesLateEntry(), a.T("club.late-entry"), theme.ContentAddIcon(), func() { p.askLateEntry(nil) })
		offer(e.Ended(), a.T("club.reopen"), theme.MediaPlayIcon(), func() { p.amend(a.T("club.reopen"), club.Reopening()) })
		text, icon := window.FullScreenLabel(a)
		offer(window.OnComputer(), text, icon, func() { window.ToggleFullScreen(a) })
		offer(true, a.T("club.delete"), theme.DeleteIcon(), p.askToDelete)
		return parts
	})
}

func (p *page) showEntrants() {
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		parts := []fyne.CanvasObject{d.Title(d.T("club.entrants"))}
		for entrant := range p.event.Entrants {
			detail := d.T("club.seed", "N", d.Number(entrant+1))
			if p.event.Withdrawn[entrant] {
				detail = d.T("club.withdrawn")
			} else if entrant >= len(p.event.Seeds) {
				detail = d.T("club.late-entry")
			}
			parts = append(parts, d.Item(d.faces(entrant, 32), d.name(entrant), detail, s.Then(func() { p.showEntrant(entrant) })))
		}
		return parts
	})
}

// showEntrant lists all of someone's games, so that any can be played out of turn or corrected.
func (p *page) showEntrant(entrant int) {
	a := p.app
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		if entrant >= len(p.event.Entrants) {
			return nil // a correction has struck their late entry out
		}
		var leave fyne.CanvasObject
		switch name := d.name(entrant); {
		case p.event.Withdrawn[entrant]:
			leave = a.Button(a.T("club.return"), nil, kit.Plain, s.Then(func() { p.amend(a.T("club.return"), club.Return(entrant)) }))
		case !p.event.Over():
			leave = a.Button(a.T("club.withdraw"), kit.FlagIcon(), kit.Plain, func() {
				a.Sheets.Confirm(a.T("club.withdraw-title", "Name", name), a.T("club.withdraw-detail"), a.T("club.withdraw"), s.Then(func() {
					p.change(func(e *club.Event) error { return e.Withdraw(entrant) }, nil)
				}))
			})
		}
		head := kit.Row(kit.Gap, d.faces(entrant, 40), kit.Fill(d.Title(d.name(entrant))))
		games := p.event.Of(entrant)
		if p.event.Format == club.WinnerStays { // which may have thousands
			games = games[max(0, len(games)-club.MaxEntrants):]
		}
		return append([]fyne.CanvasObject{head, leave}, d.games(games)...)
	})
}

// askLateEntry asks for one member after another, until the entrant is whole.
func (p *page) askLateEntry(entrant club.Entrant) {
	a := p.app
	if len(entrant) == p.event.Rules.Players/2 {
		p.change(func(e *club.Event) error { return e.Enter(entrant) }, nil)
		return
	}
	title := a.T("club.late-entry")
	if len(entrant) > 0 {
		title = a.T("club.partner")
	}
	add := func(m club.Member) { p.askLateEntry(append(entrant, m)) }
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		ask := roster.Ask{Title: title}
		for _, m := range append(slices.Concat(p.event.Entrants...), entrant...) {
			ask.Taken = append(ask.Taken, m.Person)
		}
		return []fyne.CanvasObject{
			d.Title(title),
			a.Button(a.T("club.a-person"), theme.AccountIcon(), kit.Primary, s.Then(func() {
				roster.Pick(a, ask, func(person people.Person) { add(memberOf(person)) })
			})),
			a.Button(a.T("club.add-bot"), theme.ComputerIcon(), kit.Plain, s.Then(func() { askBot(a, add) })),
		}
	})
}

func memberOf(p people.Person) club.Member {
	return club.Member{Person: p.ID, Player: match.Player{Name: p.Name}}
}

func (p *page) askToEnd() {
	a, d := p.app, p.display()
	a.Sheets.Confirm(a.T("club.end"), a.T("club.end-detail", "Name", d.name(p.event.Table(0)[0].Entrant)), a.T("club.go-ahead"), func() {
		p.change((*club.Event).End, nil)
	})
}

func (p *page) askToDelete() {
	a, e := p.app, p.event
	a.Sheets.Confirm(a.T("club.delete"), a.T("club.delete-detail"), a.T("history.delete"), func() {
		p.bots.work.Stop()
		a.Do(func() error { return a.Library.DeleteEvent(e) }, func(err error) {
			if err != nil {
				a.Troubles.Complain(a.T("club.not-saved"), err)
			} else if a.Pages.Top() == p {
				a.Pages.Pop()
			}
		})
	})
}
