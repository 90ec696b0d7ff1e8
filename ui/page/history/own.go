package history

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/player"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// ownButton leads to saying who played a game. It stands out if the game is waiting for that.
func ownButton(a *shell.App, s *shell.Sheet, r *player.Record) fyne.CanvasObject {
	onlyBots := !slices.ContainsFunc(r.Players, func(p match.Player) bool { return !p.IsBot() })
	if r.ID == "" || onlyBots && (r.Over || !r.Outside) {
		return nil
	}
	button := a.Button(a.T("history.own"), theme.AccountIcon(), kit.Plain, func() { askWhose(a, s, r) })
	switch {
	case r.Disputed:
		return kit.Column(kit.Tight, a.Note(a.T("history.own-disputed")), button)
	case r.People == people.Seating{}:
		return kit.Column(kit.Tight, a.Note(a.T("history.own-nobody")), button)
	}
	return button
}

func askWhose(a *shell.App, under *shell.Sheet, r *player.Record) {
	seating := r.People
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		// The record's own names, which are what the player has to go by.
		cast := words.Cast{Catalog: a.Catalog, Rules: r.Rules, Players: r.Full.Header().Players, Me: words.Nobody}
		parts := []fyne.CanvasObject{a.Title(a.T("history.own")), a.Body(a.T("history.own-detail"))}
		faces := roster.Faces(cast.Players, roster.Seated(a, seating))
		for seat, p := range cast.Players {
			if p.IsBot() {
				continue
			}
			detail := a.T("history.own-stranger")
			if who := a.People().ByID(seating[seat]); who.ID != "" {
				detail = a.T("history.own-counts", "Name", roster.Name(a, who))
			}
			ask := roster.Ask{Title: a.T("history.own-ask", "Name", cast.Name(seat)), Taken: slices.Concat(seating[:seat], seating[seat+1:]), Nobody: a.T("history.own-stranger")}
			parts = append(parts, a.Item(emblem.Picture(faces[seat], 36), cast.Name(seat), detail, func() {
				roster.Pick(a, ask, func(who people.Person) {
					seating[seat] = who.ID
					s.Rebuild()
				})
			}))
		}
		save := under.Then(func() {
			said := seating
			shell.Load(a, "history.not-kept", func() (*player.Record, error) { return a.Library.Own(r, said) }, func(r *player.Record) {
				a.Pages.Reload()
				show(a, r)
			})
		})
		return append(parts, kit.Grid(110, kit.Gap, a.Button(a.T("common.cancel"), nil, kit.Plain, s.Close), a.Button(a.T("dialog.save"), nil, kit.Primary, save)))
	})
}
