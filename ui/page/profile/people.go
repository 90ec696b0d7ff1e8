// Package profile is the pages about people: the roster, each person's progress,
// and moving house. It works nothing out itself.
package profile

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/player/people"
	"carrom/player/progress"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/picture"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	switch r := r.(type) {
	case route.People:
		a.Pages.Push(&rosterPage{app: a})
	case route.Backup:
		if r.From != nil {
			offer(a, r.From)
		} else {
			a.Pages.Push(backupPage{a})
		}
	case route.Person:
		a.Pages.Push(&person{app: a, id: r.ID})
	default:
		return false
	}
	return true
}

// records is what the games say of everyone.
type records struct {
	*progress.Standings // nil until it is read
	games               []progress.Game
}

func load(a *shell.App, then func(records)) {
	now := a.Loop.Now()
	shell.Load(a, "history.failed", func() (r records, err error) {
		r.Standings, r.games, err = a.Library.Standings(now)
		return r, err
	}, func(r records) {
		then(r)
		a.Rebuild()
	})
}

type rosterPage struct {
	app *shell.App
	records
	sought               string
	order                order
	hereShown, awayShown int
}

// order is how the roster is sorted.
type order int

const (
	byName order = iota
	byRating
	byGames
)

const (
	fewPeople   = 6  // who need no searching or sorting
	manyPeople  = 24 // the rows of a list that are shown before more are asked for
	personWidth = 300
)

// Reload implements shell.Reloader.
func (l *rosterPage) Reload() { load(l.app, func(r records) { l.records = r }) }

func (l *rosterPage) Build() fyne.CanvasObject {
	a := l.app
	bar := a.Bar(a.T("people.title"))
	if l.Standings == nil {
		return a.Wide(bar, a.Body(a.T("history.loading")).In(a.Muted).Centred())
	}
	// Typing changes only the lists, so that the box keeps its cursor.
	lists := a.Slot()
	lists.Set(l.lists())
	var tools fyne.CanvasObject
	if len(a.People().All()) > fewPeople || l.sought != "" {
		search := a.Entry(l.sought, a.T("people.search"), func(text string) {
			l.sought = text
			lists.Set(l.lists())
		})
		tools = kit.Grid(personWidth, kit.Gap, search, kit.Segments(a.Kit, l.order, func(o order) {
			l.order = o
			a.Rebuild()
		}, kit.Option[order]{Value: byName, Text: a.T("people.name")}, kit.Option[order]{Value: byRating, Text: a.T("progress.rating")}, kit.Option[order]{Value: byGames, Text: a.T("people.by-games")}))
	}
	return a.Wide(bar, tools, lists.Container, kit.Cells(1.5*personWidth, kit.Margin, l.namesakes(), movingCard(a)))
}

// found returns those whose name holds what is sought, in order: the people who play here, and the friends.
func (l *rosterPage) found() (here, friends []people.Person) {
	type entry struct {
		people.Person
		key  string
		rank float64
	}
	var all []entry
	sought := people.Key(l.sought)
	for _, p := range l.app.People().All() {
		e, c := entry{Person: p, key: people.Key(p.Name)}, l.Career(p.ID)
		if l.order == byGames {
			e.rank = float64(len(c.Games))
		} else if l.order == byRating && len(c.Screen)+len(c.Wood) > 0 {
			e.rank = l.Strength(p.ID).Value
		}
		if strings.Contains(e.key, sought) {
			all = append(all, e)
		}
	}
	slices.SortStableFunc(all, func(x, y entry) int { return cmp.Or(cmp.Compare(y.rank, x.rank), cmp.Compare(x.key, y.key)) })
	for _, e := range all {
		if e.Friend {
			friends = append(friends, e.Person)
		} else {
			here = append(here, e.Person)
		}
	}
	return here, friends
}

func (l *rosterPage) lists() fyne.CanvasObject {
	a := l.app
	row := func(p people.Person) fyne.CanvasObject {
		return a.Item(emblem.Picture(roster.FaceOf(p), 44), roster.Name(a, p), l.detail(p), func() { a.Pages.Push(&person{app: a, id: p.ID, records: l.records, fresh: true}) })
	}
	here, friends := l.found()
	var nobody fyne.CanvasObject
	if len(here)+len(friends) == 0 {
		nobody = a.Body(a.T("people.not-found")).In(a.Muted).Centred()
	}
	add := a.Button(a.T("people.new"), theme.ContentAddIcon(), kit.Plain, func() {
		roster.AskNew(a, nil, func(people.Person) { a.Rebuild() })
	})
	l.hereShown, l.awayShown = max(l.hereShown, manyPeople), max(l.awayShown, manyPeople)
	return kit.Column(kit.Margin,
		nobody, section(a, a.T("people.here"), &l.hereShown, here, row), kit.Cells(personWidth*a.TextScale, kit.Gap-2, add),
		section(a, a.T("people.friends"), &l.awayShown, friends, row),
	)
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

// backupPage is the roster's last card alone, however long the roster.
type backupPage struct{ app *shell.App }

func (p backupPage) Build() fyne.CanvasObject {
	return p.app.Document(p.app.Bar(p.app.T("start.backup")), picture.Show(picture.Chest, 110), movingCard(p.app))
}
