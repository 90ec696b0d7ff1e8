package files

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/native"
	"carrom/ui/shell"
)

// Share offers a file on the system's share sheet. Where there is none it is as Save,
// and only then is saved called.
func Share(a *shell.App, name string, data []byte, saved func()) {
	if !native.CanShare() {
		Save(a, name, data, saved)
		return
	}
	a.Layers.Settle() // the sheet is slow to cover the button
	a.Loop.Go(func() func() { return outcome(a, "dialog.share-failed", native.ShareFile(name, data), func() {}) })
}

// ShareText offers text on the system's share sheet. Where there is none it copies
// the text, and only then is copied called.
func ShareText(a *shell.App, text string, copied func()) {
	if !native.CanShare() {
		a.Fyne.Clipboard().SetContent(text)
		copied()
		return
	}
	a.Layers.Settle()
	a.Loop.Go(func() func() {
		if native.ShareText(text) == nil {
			return func() {}
		}
		return func() {
			a.Fyne.Clipboard().SetContent(text)
			a.Sheets.Tell(a.T("dialog.share-failed"), a.T("dialog.copied-instead"))
		}
	})
}

// ShareLabel returns the words and the icon for a button that shares: those of
// sharing where the system can, and else the ones given, of copying or saving.
func ShareLabel(a *shell.App, words string, icon fyne.Resource) (string, fyne.Resource) {
	if native.CanShare() {
		return a.T("dialog.share"), theme.MailSendIcon()
	}
	return words, icon
}
