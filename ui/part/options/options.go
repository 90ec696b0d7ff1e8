// Package options is the controls that change the settings. It knows what each
// setting is called and when it applies, but not which page shows it.
package options

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/settings"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

func choice[T comparable](a *shell.App, setting *T, values []T, text func(T) string) fyne.CanvasObject {
	return kit.Choice(a.Kit, *setting, shell.Set(a, setting), optionsOf(values, text)...)
}

func optionsOf[T comparable](values []T, text func(T) string) []kit.Option[T] {
	options := make([]kit.Option[T], len(values))
	for i, value := range values {
		options[i] = kit.Option[T]{Value: value, Text: text(value)}
	}
	return options
}

// keyed returns a function that names a value by its message.
func keyed[T comparable](a *shell.App, keys map[T]string) func(T) string {
	return func(value T) string { return a.T(keys[value]) }
}

// Mode chooses who plays.
func Mode(a *shell.App) fyne.CanvasObject {
	here := "mode.computer"
	if a.Handheld() {
		here = "mode.phone"
	}
	return a.Field(a.T("setting.mode"), choice(a, &a.Settings.Mode, []settings.Mode{settings.AgainstBots, settings.WithFriends, settings.OnOneDevice},
		keyed(a, map[settings.Mode]string{settings.AgainstBots: "mode.bot", settings.WithFriends: "mode.friend", settings.OnOneDevice: here})))
}

// Game chooses the game, and says what it is.
func Game(a *shell.App) fyne.CanvasObject {
	r := &a.Settings.Rules
	pick := func(v rules.Variant) {
		if !v.Seats(r.Players) {
			r.Players = 2
		}
		// A game brings its own clock, unless the player has chosen another.
		if r.Clock == r.Variant.Defaults(2).Clock {
			r.Clock = v.Defaults(2).Clock
		}
		shell.Set(a, &r.Variant)(v)
	}
	current := a.Settings.GameRules().Variant
	row := kit.Tabs(a.Kit, current, pick, optionsOf(rules.Variants(), func(v rules.Variant) string { return words.Game(a.Catalog, v) })...)
	return a.Field(a.T("setting.game"), row, a.Caption(words.GameAbout(a.Catalog, current)))
}

// Players chooses how many play, of those that the game can seat.
func Players(a *shell.App) fyne.CanvasObject {
	var note fyne.CanvasObject
	if r := a.Settings.GameRules(); r.Pairs() {
		note = a.Caption(a.T("setting.pairs-note"))
	} else if r.Players == 3 && a.Settings.Rules.Variant.Defaults(2).Applies(rules.SetScoring) {
		note = a.Caption(a.T("scoring.three"))
	}
	counts := slices.DeleteFunc([]int{2, 3, 4}, func(n int) bool { return !a.Settings.Rules.Variant.Seats(n) })
	return a.Field(a.T("setting.players"), choice(a, &a.Settings.Rules.Players, counts, a.Number), note)
}

// Level chooses the strength of the bots.
func Level(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.level"), choice(a, &a.Settings.Level, match.Levels(), func(l match.Level) string { return words.Level(a.Catalog, l) }))
}

// Length chooses how long a game is. Like the other rules, it is nil in a game that leaves no choice.
func Length(a *shell.App) fyne.CanvasObject {
	r := a.Settings.GameRules()
	if !r.Applies(rules.SetLength) {
		return nil
	}
	return a.Field(a.T("setting.length"), choice(a, &a.Settings.Rules.Length, []rules.Length{rules.Match, rules.OneBoard},
		func(l rules.Length) string { return words.LengthOf(a.Catalog, r.Variant, l) }))
}

// Scoring chooses the way of scoring.
func Scoring(a *shell.App) fyne.CanvasObject {
	if !a.Settings.GameRules().Applies(rules.SetScoring) {
		return nil
	}
	return a.Field(a.T("setting.scoring"), choice(a, &a.Settings.Rules.Scoring, []rules.Scoring{rules.ByColour, rules.ByPoints},
		keyed(a, map[rules.Scoring]string{rules.ByColour: "scoring.colour", rules.ByPoints: "scoring.points"})))
}

// Queen chooses when the queen may be pocketed.
func Queen(a *shell.App) fyne.CanvasObject {
	if !a.Settings.GameRules().Applies(rules.SetQueen) {
		return nil
	}
	return a.Field(a.T("setting.queen"), choice(a, &a.Settings.Rules.Queen, []rules.QueenRule{rules.AfterCoin, rules.AnyTime},
		keyed(a, map[rules.QueenRule]string{rules.AfterCoin: "queen.after-coin", rules.AnyTime: "queen.any-time"})))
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

// AimLine chooses how much of a stroke is drawn.
func AimLine(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.aim"), choice(a, &a.Settings.AimLine, []settings.AimLine{settings.ToContact, settings.WithPath, settings.NoLine},
		keyed(a, map[settings.AimLine]string{settings.ToContact: "aim.contact", settings.WithPath: "aim.path", settings.NoLine: "aim.off"})))
}

// Speed chooses how fast strokes are shown.
func Speed(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.speed"), choice(a, &a.Settings.Speed, settings.Speeds(), func(x float64) string { return a.Decimal(x, 1) + "×" }))
}

// Shade chooses the light or the dark theme.
func Shade(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.theme"), choice(a, &a.Settings.Shade, []settings.Shade{settings.LikeSystem, settings.Light, settings.Dark},
		keyed(a, map[settings.Shade]string{settings.LikeSystem: "theme.system", settings.Light: "theme.light", settings.Dark: "theme.dark"})))
}

// TextSize chooses how large text is.
func TextSize(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.text"), choice(a, &a.Settings.TextScale, settings.TextScales(), func(x float32) string { return a.Percent(float64(x)) }))
}

// Sound switches the sounds.
func Sound(a *shell.App) fyne.CanvasObject {
	return a.Toggle(a.T("setting.sound"), !a.Settings.Muted, func(on bool) { shell.Set(a, &a.Settings.Muted)(!on) })
}

// Motion switches off the petals, and whatever else moves only for show.
func Motion(a *shell.App) fyne.CanvasObject {
	return a.Toggle(a.T("setting.less-motion"), a.Settings.LessMotion, shell.Set(a, &a.Settings.LessMotion))
}

// Language switches between the languages, each under its own name.
func Language(a *shell.App) fyne.CanvasObject {
	var options []kit.Option[string]
	for _, c := range a.Languages.All() {
		options = append(options, kit.Option[string]{Value: c.Code, Text: c.Name()})
	}
	return kit.Choice(a.Kit, a.Code, shell.Set(a, &a.Settings.Language), options...)
}

// OtherLanguage switches to the next language, which it names in that language.
func OtherLanguage(a *shell.App) fyne.CanvasObject {
	all := a.Languages.All()
	next := all[(slices.Index(all, a.Catalog)+1)%len(all)]
	return a.Tappable(next.Name(), kit.Plain, kit.Inset(kit.Margin, 0, a.Body(next.Name()).Centred().Lines(1)), func() { shell.Set(a, &a.Settings.Language)(next.Code) })
}
