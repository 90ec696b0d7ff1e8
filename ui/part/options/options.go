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
	"carrom/ui/kit/look"
	"carrom/ui/part/picture"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// row is one setting: its name, and beside it the values. It is there, and as high, whether
// or not it applies, so that nothing moves under a finger.
func row[T comparable](a *shell.App, key string, current T, set func(T), options []kit.Option[T]) fyne.CanvasObject {
	name := kit.Fixed(76, look.Touch, kit.Row(0, kit.Fill(a.Text(a.T(key), 13).Bold().In(a.Muted).Lines(2))))
	return kit.Row(kit.Tight, name, kit.Fill(kit.Segments(a.Kit, current, set, options...)))
}

// setting is a row that always applies.
func setting[T comparable](a *shell.App, key string, value *T, values []T, text func(T) string) fyne.CanvasObject {
	return row(a, key, *value, shell.Set(a, value), optionsOf(true, values, text))
}

func optionsOf[T comparable](applies bool, values []T, text func(T) string) []kit.Option[T] {
	options := make([]kit.Option[T], len(values))
	for i, value := range values {
		options[i] = kit.Option[T]{Value: value, Text: text(value), Disabled: !applies}
	}
	return options
}

// keyed returns a function that names a value by its message.
func keyed[T comparable](a *shell.App, keys map[T]string) func(T) string {
	return func(value T) string { return a.T(keys[value]) }
}

// Summary sums up some rules in a line. Any clock comes first, even where it is the game's own.
func Summary(a *shell.App, r rules.Rules) string {
	seconds := r.Clock
	if seconds == 0 {
		return words.Rules(a.Catalog, r)
	}
	r.Clock = r.Variant.Defaults(r.Players).Clock
	return words.Dotted(words.Clock(a.Catalog, seconds), words.Rules(a.Catalog, r))
}

// Game chooses the game, says what it is, and announces any clock.
func Game(a *shell.App) fyne.CanvasObject {
	r, game := &a.Settings.Rules, a.Settings.GameRules()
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
	var clock fyne.CanvasObject
	if game.Clock > 0 {
		announced := a.Text(a.T("setting.clock-runs", "N", a.Number(game.Clock)), 14).Bold()
		clock = kit.Panel(a.Glow, a.Gold, kit.Inset(kit.Gap, kit.Tight, kit.Row(kit.Gap, picture.Show(picture.Stopwatch, 30), kit.Fill(announced))))
	}
	games := kit.Choice(a.Kit, game.Variant, pick, optionsOf(true, rules.Variants(), func(v rules.Variant) string { return words.Game(a.Catalog, v) })...)
	return a.Field(a.T("setting.game"), games, a.Caption(words.GameAbout(a.Catalog, game.Variant)), clock)
}

// Players chooses how many play, of those that the game can seat.
func Players(a *shell.App) fyne.CanvasObject {
	s := &a.Settings
	counts := optionsOf(s.Mode != settings.ByMessage, []int{2, 3, 4}, a.Number)
	for i, count := range counts {
		counts[i].Disabled = count.Disabled || !s.Rules.Variant.Seats(count.Value)
	}
	return row(a, "setting.players", s.GameRules().Players, shell.Set(a, &s.Rules.Players), counts)
}

// Level chooses the strength of the bots, if there can be any.
func Level(a *shell.App) fyne.CanvasObject {
	s := &a.Settings
	players, _ := s.Lineup(a.People())
	applies := s.Mode != settings.ByMessage && slices.ContainsFunc(players, match.Player.IsBot)
	return row(a, "setting.level", s.Level, shell.Set(a, &s.Level), optionsOf(applies, match.Levels(), func(l match.Level) string { return words.Level(a.Catalog, l) }))
}

// Length chooses how long a game is. Like the other rules, it is disabled in a game that leaves no choice.
func Length(a *shell.App) fyne.CanvasObject {
	r := a.Settings.GameRules()
	return row(a, "setting.length", r.Length, shell.Set(a, &a.Settings.Rules.Length), optionsOf(r.Applies(rules.SetLength),
		[]rules.Length{rules.Match, rules.OneBoard}, func(l rules.Length) string { return words.LengthOf(a.Catalog, r.Variant, l) }))
}

// Scoring chooses the way of scoring.
func Scoring(a *shell.App) fyne.CanvasObject {
	r := a.Settings.GameRules()
	current := rules.ByPoints
	if r.HasColours() {
		current = rules.ByColour
	}
	return row(a, "setting.scoring", current, shell.Set(a, &a.Settings.Rules.Scoring), optionsOf(r.Applies(rules.SetScoring),
		[]rules.Scoring{rules.ByColour, rules.ByPoints}, keyed(a, map[rules.Scoring]string{rules.ByColour: "scoring.colour", rules.ByPoints: "scoring.points"})))
}

// Queen chooses when the queen may be pocketed.
func Queen(a *shell.App) fyne.CanvasObject {
	r := a.Settings.GameRules()
	if !r.HasQueen() {
		r.Queen = ""
	}
	return row(a, "setting.queen", r.Queen, shell.Set(a, &a.Settings.Rules.Queen), optionsOf(r.Applies(rules.SetQueen),
		[]rules.QueenRule{rules.AfterCoin, rules.AnyTime}, keyed(a, map[rules.QueenRule]string{rules.AfterCoin: "queen.after-coin", rules.AnyTime: "queen.any-time"})))
}

// AimLine chooses how much of a stroke is drawn.
func AimLine(a *shell.App) fyne.CanvasObject {
	return setting(a, "setting.aim", &a.Settings.AimLine, []settings.AimLine{settings.ToContact, settings.WithPath, settings.NoLine},
		keyed(a, map[settings.AimLine]string{settings.ToContact: "aim.contact", settings.WithPath: "aim.path", settings.NoLine: "aim.off"}))
}

// Speed chooses how fast strokes are shown.
func Speed(a *shell.App) fyne.CanvasObject {
	return setting(a, "setting.speed", &a.Settings.Speed, settings.Speeds(), func(x float64) string { return a.Decimal(x, 1) + "×" })
}
