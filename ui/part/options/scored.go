package options

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// ChooseGame makes the controls for those rules that change a score. With twoSides it offers no game for more.
func ChooseGame(s *shell.App, r rules.Rules, twoSides bool, set func(rules.Rules)) fyne.CanvasObject {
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
		boards := Stepper(s, s.T("scorer.boards"), s.Number(r.MostBoards()), r.MostBoards(), 1, rules.MaxBoards, func(n int) { set(r.Lasting(n)) })
		var lengths []kit.Option[rules.Length]
		for _, l := range []rules.Rules{r.Lasting(cmp.Or(r.Boards, rules.GameBoards)), r.Lasting(1)} {
			lengths = append(lengths, kit.Option[rules.Length]{Value: l.Length, Text: words.Boards(s.Catalog, l)})
		}
		parts = append(parts, kit.Choice(s.Kit, r.Length, func(l rules.Length) { r.Length = l; set(r.Fit()) }, lengths...), boards)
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

// Stepper makes a number that goes down and up by one, and is shown as some text.
func Stepper(a *shell.App, name, text string, n, least, most int, set func(int)) fyne.CanvasObject {
	button := func(key string, icon fyne.Resource, to int) fyne.CanvasObject {
		var tapped func()
		if to >= least && to <= most {
			tapped = func() { set(to) }
		}
		return a.IconButton(a.T(key, "What", name), icon, kit.Plain, tapped)
	}
	return kit.Row(kit.Tight, kit.Fill(a.Body(name)), button("scorer.fewer", theme.ContentRemoveIcon(), n-1),
		kit.Fixed(92*a.TextScale, 48*a.TextScale, kit.Middle(a.Body(text).Bold().Centred().Lines(2))), button("scorer.more", theme.ContentAddIcon(), n+1))
}
