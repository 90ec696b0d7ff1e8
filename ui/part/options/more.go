package options

import (
	"fyne.io/fyne/v2"

	"carrom/player/settings"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/kit"
	"carrom/ui/part/window"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// drawer is a line that opens a sheet of the settings that few need.
func drawer(a *shell.App, titleKey, detail string, parts func() []fyne.CanvasObject) fyne.CanvasObject {
	return a.Item(nil, a.T(titleKey), detail, func() {
		a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
			return append(append([]fyne.CanvasObject{a.Title(a.T(titleKey))}, parts()...), a.Button(a.T("common.ok"), nil, kit.Primary, s.Close))
		})
	})
}

// HouseRules leads to the board, the clock and the rarer rules.
func HouseRules(a *shell.App) fyne.CanvasObject {
	r := &a.Settings.Rules
	return drawer(a, "setting.house", a.T("setting.house-detail"), func() []fyne.CanvasObject {
		surface := kit.Choice(a.Kit, r.Surface.Named(), func(s sim.Surface) {
			if s == sim.Classic {
				s = ""
			}
			shell.Set(a, &r.Surface)(s)
		}, optionsOf(sim.Surfaces(), func(s sim.Surface) string { return words.Surface(a.Catalog, s) })...)
		clock := choice(a, &r.Clock, []int{0, 10, 15, 30, 60}, func(seconds int) string {
			if seconds == 0 {
				return a.T("setting.none")
			}
			return a.Number(seconds)
		})
		return []fyne.CanvasObject{
			a.Field(a.T("setting.surface"), surface, a.Caption(words.SurfaceAbout(a.Catalog, r.Surface.Named()))),
			a.Field(a.T("setting.clock"), clock), handicap(a), MoreRules(a),
		}
	})
}

// handicap gives either side a head start.
func handicap(a *shell.App) fyne.CanvasObject {
	r := a.Settings.GameRules()
	if !r.Applies(rules.SetHandicap) {
		return nil
	}
	var coins []int
	for n := range rules.MaxHandicap + 1 {
		coins = append(coins, n)
	}
	players, _ := a.Settings.Lineup(a.People())
	cast := words.CastOf(a.Catalog, r, players)
	var rows []fyne.CanvasObject
	for side := range r.Handicap {
		name := cast.SideName(side)
		if a.Settings.Mode == settings.WithFriends && side == 1 {
			name = a.T("setting.other-side")
		}
		rows = append(rows, a.Text(name, 14), choice(a, &a.Settings.Rules.Handicap[side], coins, a.Number))
	}
	return a.Field(a.T("setting.handicap"), rows...)
}

// LookAndSound leads to the theme, the size of text, sound and motion.
func LookAndSound(a *shell.App) fyne.CanvasObject {
	return drawer(a, "setting.look", a.T("setting.look-detail"), func() []fyne.CanvasObject {
		return []fyne.CanvasObject{Language(a), Shade(a), TextSize(a), kit.Column(0, Sound(a), Motion(a)), FullScreen(a)}
	})
}

// FullScreen fills a computer's screen with the window, or gives it back. On a phone it is nil.
func FullScreen(a *shell.App) fyne.CanvasObject {
	if !window.OnComputer() {
		return nil
	}
	text, icon := window.FullScreenLabel(a)
	return a.Button(text, icon, kit.Plain, func() {
		window.ToggleFullScreen(a)
		a.Rebuild()
	})
}
