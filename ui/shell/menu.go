package shell

import (
	"encoding/json"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
)

// translateFyne gives the menu of a text box the app's language. Fyne always
// speaks that of the system, so ours is filed under that name.
func (a *App) translateFyne() {
	data, err := json.Marshal(map[string]string{
		"Copy": a.T("dialog.copy"), "Cut": a.T("dialog.cut"), "Paste": a.T("dialog.paste"),
		"Select all": a.T("dialog.select-all"), "Undo": a.T("dialog.undo"), "Redo": a.T("dialog.redo"),
		"OK": a.T("common.ok"), "Cancel": a.T("common.cancel"),
	})
	if err == nil {
		err = lang.AddTranslationsForLocale(data, lang.SystemLocale())
	}
	if err != nil {
		fyne.LogError("Fyne's menus keep the system's language", err)
	}
}
