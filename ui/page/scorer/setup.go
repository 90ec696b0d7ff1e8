package scorer

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/player/people"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/options"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
)

// setUp chooses the players and the game, before the first board.
func (p *page) setUp() {
	a := p.app
	seating := p.slot.People
	change := func(r rules.Rules) {
		r = r.Fit()
		p.begin(r, seating)
		p.show()
	}
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		cast := p.cast()
		r := cast.Rules
		var (
			sizes, breakers []kit.Option[int]
			seats           []fyne.CanvasObject
		)
		for n := 2; n <= rules.MaxPlayers; n++ {
			sizes = append(sizes, kit.Option[int]{Value: n, Text: a.Number(n)})
		}
		for seat := range cast.Players {
			breakers = append(breakers, kit.Option[int]{Value: seat, Text: cast.Name(seat)})
			partner := ""
			if r.Pairs() {
				partner = a.T("scorer.partner", "Name", cast.Name((seat+2)%r.Players))
			}
			seats = append(seats, a.Item(emblem.Picture(p.face(seat), 36), cast.Name(seat), partner, func() {
				ask := roster.Ask{Title: a.T("scorer.who"), Taken: slices.Concat(seating[:seat], seating[seat+1:]), Nobody: a.T("people.guest")}
				roster.Pick(a, ask, func(person people.Person) {
					seating[seat] = person.ID
					change(r)
				})
			}))
		}
		return []fyne.CanvasObject{
			a.Title(a.T("scorer.set-up")),
			a.Field(a.T("scorer.players"), kit.Choice(a.Kit, r.Players, func(n int) { r.Players = n; change(r) }, sizes...), kit.Column(kit.Tight, seats...)),
			a.Field(a.T("scorer.first-break"), kit.Choice(a.Kit, r.FirstBreak, func(seat int) { r.FirstBreak = seat; change(r) }, breakers...)),
			options.ChooseGame(a, r, false, change),
			a.Button(a.T("common.ok"), nil, kit.Primary, s.Close),
		}
	})
}
