package options

import (
	"fyne.io/fyne/v2"

	"carrom/player/settings"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// HouseRules leads to a sheet of the board, the clock and the rarer rules.
func HouseRules(a *shell.App) fyne.CanvasObject {
	return a.Item(nil, a.T("setting.house"), a.T("setting.house-detail"), func() {
		a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
			return []fyne.CanvasObject{a.Title(a.T("setting.house")), Surface(a), Clock(a), Handicap(a), MoreRules(a), a.Button(a.T("common.ok"), nil, kit.Primary, s.Close)}
		})
	})
}

// Surface chooses the board, and says how it plays.
func Surface(a *shell.App) fyne.CanvasObject {
	r := &a.Settings.Rules
	boards := kit.Choice(a.Kit, r.Surface.Named(), func(s sim.Surface) {
		if s == sim.Classic {
			s = ""
		}
		shell.Set(a, &r.Surface)(s)
	}, optionsOf(true, sim.Surfaces(), func(s sim.Surface) string { return words.Surface(a.Catalog, s) })...)
	return a.Field(a.T("setting.surface"), boards, a.Caption(words.SurfaceAbout(a.Catalog, r.Surface.Named())))
}

// Clock chooses the seconds for a stroke. By message it is nil.
func Clock(a *shell.App) fyne.CanvasObject {
	if a.Settings.Mode == settings.ByMessage {
		return nil
	}
	clock := &a.Settings.Rules.Clock
	return a.Field(a.T("setting.clock"), kit.Segments(a.Kit, *clock, shell.Set(a, clock), optionsOf(true, []int{0, 10, 15, 30, 60}, func(seconds int) string {
		if seconds == 0 {
			return a.T("setting.none")
		}
		return a.Number(seconds)
	})...))
}

// Handicap gives either side a head start. It is nil in a game that has none.
func Handicap(a *shell.App) fyne.CanvasObject {
	s, r := &a.Settings, a.Settings.GameRules()
	if !r.Applies(rules.SetHandicap) {
		return nil
	}
	var coins []int
	for n := range rules.MaxHandicap + 1 {
		coins = append(coins, n)
	}
	players, _ := s.Lineup(a.People())
	cast := words.CastOf(a.Catalog, r, players)
	var rows []fyne.CanvasObject
	for side := range r.Handicap {
		name, given := cast.SideName(side), &s.Rules.Handicap[side]
		if s.Mode.Distant() && side == 1 {
			name = a.T("setting.other-side")
		}
		rows = append(rows, a.Text(name, 14), kit.Segments(a.Kit, *given, shell.Set(a, given), optionsOf(true, coins, a.Number)...))
	}
	return a.Field(a.T("setting.handicap"), rows...)
}

// MoreRules switches the rarer rules, where they apply.
func MoreRules(a *shell.App) fyne.CanvasObject {
	r, game := &a.Settings.Rules, a.Settings.GameRules()
	var switches []fyne.CanvasObject
	add := func(applies bool, key string, rule *bool) {
		if applies {
			switches = append(switches, a.Toggle(a.T(key), *rule, shell.Set(a, rule)))
		}
	}
	add(true, "summary.forward-only", &r.ForwardOnly)
	add(game.Applies(rules.SetFoulEndsTurn), "setting.foul-ends-turn", &r.FoulEndsTurn)
	add(game.Applies(rules.SetQueenNeedsWin), "setting.queen-needs-win", &r.QueenNeedsWin)
	return a.Field(a.T("setting.more"), kit.Column(0, switches...))
}
