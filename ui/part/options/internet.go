package options

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

// Internet is the switch for playing beyond the local network. It says what
// that means before it goes on.
func Internet(a *shell.App) fyne.CanvasObject {
	set := shell.Set(a, &a.Settings.Internet)
	toggle := a.Toggle(a.T("internet.switch"), a.Settings.Internet, func(on bool) {
		if !on {
			set(false)
			return
		}
		a.Sheets.Confirm(a.T("internet.ask"), InternetWarning(a), a.T("internet.agree"), func() { set(true) })
	})
	note := a.T("internet.off")
	if a.Settings.Internet {
		note = a.T("internet.on")
	}
	peers := a.IconButton(a.T("peers.title"), theme.SettingsIcon(), kit.Quiet, func() { a.Go(route.Peers{}) })
	return kit.Column(0, kit.Row(0, kit.Fill(toggle), peers), a.Caption(note))
}

// InternetWarning says who learns what at a table on the internet.
func InternetWarning(a *shell.App) string {
	if len(a.Settings.Bootstrap)+len(a.Settings.Relays) > 0 {
		return a.T("internet.warning-own")
	}
	return a.T("internet.warning")
}
