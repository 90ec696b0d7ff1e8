package options

import (
	"fyne.io/fyne/v2"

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
