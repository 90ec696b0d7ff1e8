package scorer

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/people"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// setUp chooses the players and the game, before the first board.
func (p *page) setUp() {
	a := p.app
	var names [rules.MaxPlayers]string
	for seat, player := range p.game.Players() {
		names[seat] = player.Name
	}
	change := func(r rules.Rules) {
		r = r.Fit()
		p.begin(r, namedPlayers(names[:r.Players]))
		p.show()
	}
	a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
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
			seats = append(seats, a.Item(emblem.Picture(roster.FaceAmong(p.people, cast.Players, seat), 36), cast.Name(seat), partner, func() {
				ask := roster.Ask{Title: a.T("scorer.who"), Taken: slices.Concat(names[:seat], names[seat+1:]), Unnamed: true}
				roster.Pick(a, ask, func(person people.Person) {
					names[seat] = match.CleanName(person.Name)
					change(r)
					p.loadPeople()
				})
			}))
		}
		return []fyne.CanvasObject{
			a.Title(a.T("scorer.set-up")),
			a.Field(a.T("scorer.players"), kit.Choice(a.Kit, r.Players, func(n int) { r.Players = n; change(r) }, sizes...), kit.Column(kit.Tight, seats...)),
			a.Field(a.T("scorer.first-break"), kit.Choice(a.Kit, r.FirstBreak, func(seat int) { r.FirstBreak = seat; change(r) }, breakers...)),
			ChooseGame(a.Screen, r, false, change),
			a.Button(a.T("common.ok"), nil, kit.Primary, s.Close),
		}
	})
}

// ChooseGame makes the controls for those rules that change a score. With twoSides it offers no game for more.
func ChooseGame(s *shell.Screen, r rules.Rules, twoSides bool, set func(rules.Rules)) fyne.CanvasObject {
	var games []kit.Option[rules.Variant]
	for _, v := range rules.Variants() {
		if v.Seats(r.Players) && (!twoSides || v.Defaults(r.Players).Sides() == 2) {
			games = append(games, kit.Option[rules.Variant]{Value: v, Text: words.Game(s.Catalog, v)})
		}
	}
	parts := []fyne.CanvasObject{kit.Choice(s.Kit, r.Variant, func(v rules.Variant) {
		usual := v.Defaults(r.Players)
		usual.FirstBreak = r.FirstBreak
		set(usual)
	}, games...), s.Caption(words.GameAbout(s.Catalog, r.Variant))}
	if r.Applies(rules.SetLength) {
		var lengths []kit.Option[rules.Length]
		for _, l := range []rules.Length{rules.Default().Length, rules.OneBoard} {
			lengths = append(lengths, kit.Option[rules.Length]{Value: l, Text: words.LengthOf(s.Catalog, r.Variant, l)})
		}
		parts = append(parts, kit.Choice(s.Kit, r.Length, func(l rules.Length) { r.Length = l; set(r) }, lengths...))
	}
	if r.Applies(rules.SetScoring) && (!twoSides || r.Players == 2) {
		parts = append(parts, s.Toggle(s.T("scorer.by-points"), !r.HasColours(), func(on bool) {
			r.Scoring = map[bool]rules.Scoring{true: rules.ByPoints, false: rules.ByColour}[on]
			set(r.Fit())
		}))
	}
	if r.Applies(rules.SetQueenNeedsWin) {
		parts = append(parts, s.Toggle(s.T("setting.queen-needs-win"), r.QueenNeedsWin, func(on bool) { r.QueenNeedsWin = on; set(r) }))
	}
	return s.Field(s.T("scorer.game"), parts...)
}
