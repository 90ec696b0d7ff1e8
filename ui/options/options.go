// Package options is the controls that change the settings. It knows what each
// setting is called and when it applies, but not which page shows it.
package options

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/board"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

func choice[T comparable](a *shell.App, setting *T, values []T, text func(T) string) fyne.CanvasObject {
	options := make([]kit.Option[T], len(values))
	for i, value := range values {
		options[i] = kit.Option[T]{Value: value, Text: text(value)}
	}
	return kit.Choice(a.Kit, *setting, shell.Set(a, setting), options...)
}

// keyed returns a function that names a value by its message.
func keyed[T comparable](a *shell.App, keys map[T]string) func(T) string {
	return func(value T) string { return a.T(keys[value]) }
}

// Mode chooses who plays.
func Mode(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.mode"), choice(a, &a.Settings.Mode,
		[]shell.Mode{shell.AgainstBots, shell.WithFriends, shell.OnOneDevice},
		keyed(a, map[shell.Mode]string{shell.AgainstBots: "mode.bot", shell.WithFriends: "mode.friend", shell.OnOneDevice: "mode.device"})))
}

// Players chooses how many play.
func Players(a *shell.App) fyne.CanvasObject {
	var note fyne.CanvasObject
	if r := a.Settings.GameRules(); r.Players == 4 && r.Scoring == rules.ByColour {
		note = a.Caption(a.T("setting.pairs-note"))
	}
	return a.Field(a.T("setting.players"), choice(a, &a.Settings.Rules.Players, []int{2, 3, 4}, a.Number), note)
}

// Level chooses the strength of the bots.
func Level(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.level"), choice(a, &a.Settings.Level, match.Levels(), func(l match.Level) string { return words.Level(a.Catalog, l) }))
}

// Length chooses how long a game is.
func Length(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.length"), choice(a, &a.Settings.Rules.Length, []rules.Length{rules.Match, rules.OneBoard},
		func(l rules.Length) string { return words.Length(a.Catalog, l) }))
}

// Scoring chooses the way of scoring, or says why there is no choice.
func Scoring(a *shell.App) fyne.CanvasObject {
	if a.Settings.Rules.Players == 3 {
		return a.Field(a.T("setting.scoring"), a.Body(a.T("scoring.three")))
	}
	return a.Field(a.T("setting.scoring"), choice(a, &a.Settings.Rules.Scoring, []rules.Scoring{rules.ByColour, rules.ByPoints},
		keyed(a, map[rules.Scoring]string{rules.ByColour: "scoring.colour", rules.ByPoints: "scoring.points"})))
}

// Queen chooses when the queen may be pocketed.
func Queen(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.queen"), choice(a, &a.Settings.Rules.Queen, []rules.QueenRule{rules.AfterCoin, rules.AnyTime},
		keyed(a, map[rules.QueenRule]string{rules.AfterCoin: "queen.after-coin", rules.AnyTime: "queen.any-time"})))
}

// MoreRules switches the two rarer rules, where they apply.
func MoreRules(a *shell.App) fyne.CanvasObject {
	r := &a.Settings.Rules
	var needsWin fyne.CanvasObject
	if a.Settings.GameRules().Scoring == rules.ByColour {
		needsWin = a.Toggle(a.T("setting.queen-needs-win"), r.QueenNeedsWin, shell.Set(a, &r.QueenNeedsWin))
	}
	return a.Field(a.T("setting.more"), kit.Column(0, a.Toggle(a.T("setting.foul-ends-turn"), r.FoulEndsTurn, shell.Set(a, &r.FoulEndsTurn)), needsWin))
}

// AimLine chooses how much of a stroke is drawn.
func AimLine(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.aim"), choice(a, &a.Settings.AimLine, []board.AimLine{board.ToContact, board.WithPath, board.NoLine},
		keyed(a, map[board.AimLine]string{board.ToContact: "aim.contact", board.WithPath: "aim.path", board.NoLine: "aim.off"})))
}

// Speed chooses how fast strokes are shown.
func Speed(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.speed"), choice(a, &a.Settings.Speed, shell.Speeds(), func(x float64) string { return a.Decimal(x, 1) + "×" }))
}

// Shade chooses the light or the dark theme.
func Shade(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.theme"), choice(a, &a.Settings.Shade, []shell.Shade{shell.LikeSystem, shell.Light, shell.Dark},
		keyed(a, map[shell.Shade]string{shell.LikeSystem: "theme.system", shell.Light: "theme.light", shell.Dark: "theme.dark"})))
}

// TextSize chooses how large text is.
func TextSize(a *shell.App) fyne.CanvasObject {
	return a.Field(a.T("setting.text"), choice(a, &a.Settings.TextScale, shell.TextScales(), func(x float32) string { return a.Percent(float64(x)) }))
}

// Sound switches the sounds.
func Sound(a *shell.App) fyne.CanvasObject {
	return a.Toggle(a.T("setting.sound"), !a.Settings.Muted, func(on bool) { shell.Set(a, &a.Settings.Muted)(!on) })
}

// Language switches between the languages, each under its own name.
func Language(a *shell.App) fyne.CanvasObject {
	var options []kit.Option[string]
	for _, c := range a.Languages.All() {
		options = append(options, kit.Option[string]{Value: c.Code, Text: c.Name()})
	}
	return kit.Choice(a.Kit, a.Code, shell.Set(a, &a.Settings.Language), options...)
}
