package profile

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/club"
	"carrom/coach/daily"
	"carrom/coach/puzzle"
	"carrom/match"
	"carrom/player"
	"carrom/player/climb"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/kit/look"
	"carrom/ui/part/picture"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// honours is what a person has earned beside a rating.
type honours struct {
	climb         climb.Progress
	streak, stars int
	titles        []*club.Event
}

func (p *person) readHonours() {
	a, id, games, today := p.app, p.who().ID, p.games, daily.DateOf(p.app.Loop.Now())
	shell.Load(a, "puzzles.unread", func() (honours, error) {
		marks, unread := player.Puzzles.Of(a.Library, id)
		calendar, err := player.Daily.Of(a.Library, id)
		h := honours{climb: climb.Of(games, id), streak: calendar.Streak(today)}
		h.titles, _ = a.Library.Titles(id) // the standings have told of any trouble with the events
		for _, mark := range marks {
			if mark == puzzle.Unaided {
				h.stars++
			}
		}
		return h, cmp.Or(unread, err)
	}, func(h honours) {
		if was := p.honours; h.climb.Tallies != was.climb.Tallies || h.streak != was.streak || h.stars != was.stars || len(h.titles)+len(was.titles) > 0 {
			p.honours = h
			a.Rebuild()
		}
	})
}

// tallies is the climb, the streak and the stars. For the person at the device, each leads to more.
func (p *person) tallies() fyne.CanvasObject {
	a, h := p.app, &p.honours
	tally := func(art fyne.CanvasObject, figure, key string, to route.Route) fyne.CanvasObject {
		content := kit.Inset(kit.Tight, kit.Gap, kit.Column(-2, art, kit.Fixed(0, kit.Gap, kit.Stack()), a.Heading(figure).Centred().Lines(1), a.Caption(a.T(key)).Centred().Lines(1)))
		if p.who().ID != a.People().Me().ID {
			return kit.Panel(a.Theme.Card, a.Line, content)
		}
		return a.Tappable(a.T(key), kit.Raised, content, func() { a.Go(to) })
	}
	highest := h.climb.Highest()
	return kit.Grid(1, kit.Gap-2,
		tally(emblem.Picture(emblem.Peak(highest), 48), a.Number(highest)+" / "+a.Number(match.Rungs), "climb.title", route.Climb{}),
		tally(picture.Show(picture.Lamp(h.streak > 0), 48), a.Number(h.streak), "progress.streak", route.Daily{}),
		tally(picture.Show(picture.Star, 48), a.Number(h.stars), "progress.stars", route.Puzzles{}),
	)
}

// strikers shows the one that each peak earns, faintly until it has been beaten.
func (p *person) strikers() fyne.CanvasObject {
	a := p.app
	var shelf []fyne.CanvasObject
	earned := 0
	for i, tally := range p.honours.climb.Tallies {
		striker := a.Striker(art.Design(i+1), 42)
		if tally.Won > 0 {
			earned++
			striker = kit.Picture(a.T("climb.striker", "Name", words.Level(a.Catalog, match.Rung(i+1))), striker)
		} else {
			striker = kit.Stack(striker, canvas.NewRectangle(look.Fade(a.Theme.Card, 0.82)))
		}
		shelf = append(shelf, kit.Fixed(42, 42, striker))
	}
	return a.Card(kit.Column(kit.Gap,
		kit.Row(kit.Gap, kit.Fill(a.Heading(a.T("progress.strikers"))), a.Caption(a.Number(earned)+" / "+a.Number(match.Rungs)).Lines(1)),
		kit.Grid(44, kit.Tight, shelf...), a.Caption(a.T("progress.strikers-about")),
	))
}

func (p *person) titles() fyne.CanvasObject {
	a := p.app
	return section(a, a.T("progress.titles"), &p.titlesShown, p.honours.titles, func(e *club.Event) fyne.CanvasObject {
		return a.Item(picture.Show(picture.Cup, 38), words.EventTitle(a.Catalog, e), a.Day(e.Started.Local()), func() { a.Go(route.Club{Event: e.ID}) })
	})
}
