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
	"carrom/ui/words"
)

func (p *page) showMenu() {
	a := p.app
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		parts := []fyne.CanvasObject{kit.Column(0, d.Title(d.title()), d.Caption(d.About()))}
		offer := func(offered bool, text string, icon fyne.Resource, do func()) {
			if offered {
				parts = append(parts, a.Button(text, icon, kit.Plain, s.Then(do)))
			}
		}
		e := p.event
		offer(true, a.T("club.entrants"), theme.AccountIcon(), p.showEntrants)
		offer(e.TakesLateEntry(), a.T("club.late-entry"), theme.ContentAddIcon(), func() { p.askLateEntry(nil) })
		offer(true, a.T("club.edit"), theme.DocumentCreateIcon(), func() { a.Pages.Push(editSetup(p)) })
		offer(p.canStartClock(), a.T("club.start-clock", "N", a.Number(e.Minutes)), theme.HistoryIcon(), p.startClock)
		offer(len(e.Byes) > 0 && len(e.Rounds) == 0 && !e.Ended(), a.T("club.unpair"), theme.ContentUndoIcon(), func() { p.amend(a.T("club.unpair"), club.Unpairing()) })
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
			parts = append(parts, d.Item(d.faces(entrant, 32), d.Entrant(entrant), detail, s.Then(func() { p.showEntrant(entrant) })))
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
		var leave, substitute fyne.CanvasObject
		if !p.event.Withdrawn[entrant] && !p.event.Over() {
			substitute = a.Button(a.T("club.substitute"), theme.AccountIcon(), kit.Plain, s.Then(func() { p.askSubstitute(entrant) }))
		}
		other, double := p.event.SameAs(entrant)
		switch name := d.Entrant(entrant); {
		case double && len(p.event.Entrants[entrant]) == 1:
			leave = d.Note(d.T("club.double", "Name", d.Entrant(other)))
		case double:
			leave = kit.Column(kit.Gap, d.Note(d.T("club.double", "Name", d.Entrant(other))),
				a.Button(a.T("club.substitute"), theme.AccountIcon(), kit.Plain, s.Then(func() { p.askSubstitute(entrant) })))
		case p.event.Withdrawn[entrant]:
			leave = a.Button(a.T("club.return"), nil, kit.Plain, s.Then(func() { p.amend(a.T("club.return"), club.Return(entrant)) }))
		case !p.event.Over():
			leave = a.Button(a.T("club.withdraw"), kit.FlagIcon(), kit.Plain, func() {
				a.Sheets.Confirm(a.T("club.withdraw-title", "Name", name), a.T("club.withdraw-detail"), a.T("club.withdraw"), s.Then(func() {
					p.change(func(e *club.Event) error { return e.Withdraw(entrant) }, nil)
				}))
			})
		}
		head := kit.Row(kit.Gap, d.faces(entrant, 40), kit.Fill(d.Title(d.Entrant(entrant))))
		games := p.event.Of(entrant)
		games = games[max(0, len(games)-club.MaxEntrants):] // of thousands, perhaps
		return append([]fyne.CanvasObject{head, leave, substitute}, d.games(games)...)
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
	p.askMember(title, entrant, func(m club.Member) { p.askLateEntry(append(entrant, m)) })
}

// askSubstitute asks, of a pair, which of the two leaves.
func (p *page) askSubstitute(entrant int) {
	members := slices.Clone(p.event.Entrants[entrant])
	instead := func(d display, i int) string {
		return d.T("club.instead-of", "Name", words.Entrants(d.Catalog, []club.Entrant{members[i : i+1]}, namedIn(d.people))[0])
	}
	replace := func(i int) {
		p.askMember(instead(p.display(), i), nil, func(m club.Member) {
			members[i] = m
			p.change(func(e *club.Event) error { return e.Substitute(entrant, members) }, nil)
		})
	}
	if len(members) == 1 {
		replace(0)
		return
	}
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		parts := []fyne.CanvasObject{d.Title(d.T("club.substitute"))}
		for i := range members {
			parts = append(parts, d.Button(instead(d, i), nil, kit.Plain, s.Then(func() { replace(i) })))
		}
		return parts
	})
}

// askMember asks for a bot, or a person who is neither entered nor among some others.
func (p *page) askMember(title string, entrant club.Entrant, add func(club.Member)) {
	a := p.app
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
	detail := a.T("club.end-detail", "Name", d.Entrant(p.event.Table(0)[0].Entrant))
	if p.event.BracketRounds() > 0 {
		detail = a.T("club.end-to-final")
	}
	a.Sheets.Confirm(a.T("club.end"), detail, a.T("club.go-ahead"), func() {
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
			} else if p.inView {
				a.Pages.Pop()
			}
		})
	})
}
