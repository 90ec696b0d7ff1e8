// Package profile is the pages about people: the roster, each person's progress,
// and moving house. It works nothing out itself.
package profile

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/player/people"
	"carrom/player/progress"
	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// everyone is the roster and what the records say of it.
type everyone struct {
	*people.Roster
	*progress.Standings
}

// load reads it all in the background. Friends from past online games join the roster on the way.
func load(a *shell.App, page shell.Page, then func(everyone)) {
	var (
		standings *progress.Standings
		damage    []*store.Damage
	)
	roster.Change(a, func(r *people.Roster) error {
		games, found, err := a.Store.List()
		var met []string
		for i := range games {
			if seat, known := r.Own.In(&games[i]); games[i].Online && (!known || seat != people.Watched) {
				met = append(met, people.NamesOf(games[i].Players)...)
			}
		}
		r.Welcome(true, met...)
		standings, damage = progress.Of(games, r), found
		return err
	}, func(r *people.Roster, err error) {
		if then(everyone{r, standings}); a.Top() != page {
			return
		}
		if a.Rebuild(); err != nil {
			a.Complain(a.T("history.failed"), err)
		}
		a.ReportDamage(damage)
	})
}

type rosterPage struct {
	app *shell.App
	everyone
}

// People returns the page of the roster.
func People(a *shell.App) shell.Page { return &rosterPage{app: a} }

func (l *rosterPage) InView(inView bool) {
	if inView {
		l.reload()
	}
}

func (l *rosterPage) reload() { load(l.app, l, func(e everyone) { l.everyone = e }) }

func (l *rosterPage) Build() fyne.CanvasObject {
	a := l.app
	bar := a.Bar(a.T("people.title"))
	if l.Roster == nil {
		return a.Document(bar, a.Body(a.T("history.loading")).In(a.Muted).Centred())
	}
	var here, friends []fyne.CanvasObject
	for _, p := range l.All() {
		row := a.Item(emblem.Picture(roster.FaceOf(p), 44), roster.Name(a, p), l.detail(p), func() { a.Push(&person{app: a, id: p.ID, everyone: l.everyone}) })
		if p.Friend {
			friends = append(friends, row)
		} else {
			here = append(here, row)
		}
	}
	add := a.Button(a.T("people.new"), theme.ContentAddIcon(), kit.Plain, func() {
		roster.AskNew(a, false, func(*people.Roster, people.Person) { l.reload() })
	})
	var online fyne.CanvasObject
	if len(friends) > 0 {
		online = a.Field(a.T("people.friends"), kit.Column(kit.Gap-2, friends...))
	}
	return a.Document(bar, kit.Column(kit.Gap-2, append(here, add)...), online, movingCard(a, l.reload))
}

func (l *rosterPage) detail(p people.Person) string {
	a, c := l.app, l.Career(p.ID)
	if len(c.Games) == 0 {
		return a.T("people.no-games")
	}
	facts := []string{a.N("people.games", len(c.Games))}
	if len(c.Screen) > 0 {
		facts = append(facts, a.T("people.rated", "N", a.Decimal(l.Rating(p.ID, false).Value, 0)))
	}
	if len(c.Wood) > 0 {
		facts = append(facts, a.T("people.rated-wood", "N", a.Decimal(l.Rating(p.ID, true).Value, 0)))
	}
	return words.Dotted(facts...)
}
