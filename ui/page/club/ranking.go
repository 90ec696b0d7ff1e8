package club

import (
	"fyne.io/fyne/v2"

	"carrom/player"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// ranking is the page of all who have played in an event, the strongest first.
type ranking struct {
	app    *shell.App
	loaded bool
	rows   []player.Ranked
}

func (r *ranking) Reload() {
	a, now := r.app, r.app.Loop.Now()
	shell.Load(a, "club.unread", func() ([]player.Ranked, error) { return a.Library.Ranking(now) }, func(rows []player.Ranked) {
		r.loaded, r.rows = true, rows
		a.Rebuild()
	})
}

func (r *ranking) Build() fyne.CanvasObject {
	a := r.app
	var rows []fyne.CanvasObject
	for i, row := range r.rows {
		facts := []string{a.T("club.rating", "N", a.Number(int(row.Rating+0.5))), a.T("club.record", "Won", a.Number(row.Won), "Played", a.Number(row.Played))}
		if row.Titles > 0 {
			facts = append(facts, a.N("club.n-titles", row.Titles))
		}
		name := a.Number(i+1) + ". " + roster.Name(a, row.Person)
		rows = append(rows, a.Item(emblem.Picture(roster.FaceOf(row.Person), 36), name, words.Dotted(facts...), func() { a.Go(route.Person{ID: row.ID}) }))
	}
	if !r.loaded {
		return a.Document(a.Bar(a.T("club.ranking")))
	}
	return a.Document(a.Bar(a.T("club.ranking")), a.Caption(a.T("club.ranking-about")), kit.Column(kit.Gap-2, rows...))
}
