package options

import (
	"fyne.io/fyne/v2"

	"carrom/player/settings"
	"carrom/ui/kit"
	"carrom/ui/part/window"
	"carrom/ui/shell"
)

// Language switches between the languages, each under its own name.
func Language(a *shell.App) fyne.CanvasObject {
	var options []kit.Option[string]
	for _, c := range a.Languages.All() {
		options = append(options, kit.Option[string]{Value: c.Code, Text: c.Name()})
	}
	return row(a, "setting.language", a.Code, shell.Set(a, &a.Settings.Language), options)
}

// Shade chooses the light or the dark theme.
func Shade(a *shell.App) fyne.CanvasObject {
	return setting(a, "setting.theme", &a.Settings.Shade, []settings.Shade{settings.LikeSystem, settings.Light, settings.Dark},
		keyed(a, map[settings.Shade]string{settings.LikeSystem: "theme.system", settings.Light: "theme.light", settings.Dark: "theme.dark"}))
}

// TextSize chooses how large text is.
func TextSize(a *shell.App) fyne.CanvasObject {
	return setting(a, "setting.text", &a.Settings.TextScale, settings.TextScales(), func(x float32) string { return a.Percent(float64(x)) })
}

// Sound switches the sounds.
func Sound(a *shell.App) fyne.CanvasObject {
	return a.Toggle(a.T("setting.sound"), !a.Settings.Muted, func(on bool) { shell.Set(a, &a.Settings.Muted)(!on) })
}

// Motion switches off the petals, and whatever else moves only for show.
func Motion(a *shell.App) fyne.CanvasObject {
	return a.Toggle(a.T("setting.less-motion"), a.Settings.LessMotion, shell.Set(a, &a.Settings.LessMotion))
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
