package shell

import (
	"encoding/json"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/lang"

	"carrom/match"
)

// translateFyne gives Fyne's file dialog and text menu the app's language.
// Fyne always speaks that of the system, so ours is filed under that name.
func (a *App) translateFyne() {
	words := map[string]string{}
	for theirs, key := range map[string]string{
		"Cancel": "common.cancel", "OK": "common.ok", "Error": "dialog.error", "Yes": "dialog.yes", "No": "dialog.no",
		"Open": "dialog.open", "Save": "dialog.save", "File": "dialog.file", "Folder": "dialog.folder",
		"Enter filename": "dialog.file-name", "New Folder": "dialog.new-folder", "Create Folder": "dialog.create-folder",
		"Favourites": "dialog.favourites", "Show Hidden Files": "dialog.hidden", "file.name": "dialog.name", "file.parent": "dialog.parent",
		"Copy": "dialog.copy", "Cut": "dialog.cut", "Paste": "dialog.paste", "Select all": "dialog.select-all",
		"Undo": "dialog.undo", "Redo": "dialog.redo",
	} {
		words[theirs] = a.T(key)
	}
	data, err := json.Marshal(words)
	if err == nil {
		err = lang.AddTranslationsForLocale(data, lang.SystemLocale())
	}
	if err != nil {
		fyne.LogError("Fyne's dialogs keep the system's language", err)
	}
}

// SaveFile asks the player where to keep data, suggesting a name. It calls
// saved, if given, once the data is written.
func (a *App) SaveFile(name string, data []byte, saved func()) {
	d := dialog.NewFileSave(func(w fyne.URIWriteCloser, err error) {
		if err == nil && w != nil {
			_, err = w.Write(data)
			if err = errors.Join(err, w.Close()); err == nil && saved != nil {
				saved()
			}
		}
		if err != nil {
			a.Complain(a.T("trouble.file-save"), err)
		}
	}, a.Window)
	d.SetFileName(name)
	d.SetTitleText(a.T("dialog.save-title"))
	a.showDialog(d)
}

// Export asks the player where to keep a game's record.
func (a *App) Export(g *match.Game) {
	a.SaveFile("carrom-"+g.Header().Started.Local().Format("2006-01-02-1504")+match.Extension, g.Bytes(), func() { a.Tell(a.T("history.exported"), a.T("history.exported-detail")) })
}

// OfferExport says why a game could not be stored, and offers to write it elsewhere.
func (a *App) OfferExport(g *match.Game, err error) {
	a.Confirm(a.T("trouble.game-lost"), a.Explain(err), a.T("history.export"), func() { a.Export(g) })
}

// ChooseFile asks the player for a file. read must close it. There is no
// filter, since mail and chat apps rename what they carry.
func (a *App) ChooseFile(read func(fyne.URIReadCloser)) {
	d := dialog.NewFileOpen(func(r fyne.URIReadCloser, err error) {
		if err != nil {
			a.Complain(a.T("trouble.file-open"), err)
		} else if r != nil {
			read(r)
		}
	}, a.Window)
	d.SetTitleText(a.T("dialog.open-title"))
	a.showDialog(d)
}

func (a *App) showDialog(d *dialog.FileDialog) {
	d.Show()
	size := a.root.Size()
	d.Resize(fyne.NewSize(min(size.Width, 820), min(size.Height, 600)))
}
