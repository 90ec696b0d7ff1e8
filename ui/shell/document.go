package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
)

// Bar makes the top of a page: Back, a title, and any buttons.
func (a *App) Bar(title string, buttons ...fyne.CanvasObject) *fyne.Container {
	back := a.IconButton(a.T("common.back"), theme.NavigateBackIcon(), kit.Quiet, a.Pages.Back)
	return kit.Row(kit.Tight, append([]fyne.CanvasObject{back, kit.Fill(a.Title(title).Lines(1))}, buttons...)...)
}

// DocumentWidth is the widest that a column of text grows.
const DocumentWidth = 620

// Document makes a page that scrolls under its bar, in a column fit for reading.
func (a *App) Document(bar fyne.CanvasObject, parts ...fyne.CanvasObject) fyne.CanvasObject {
	return document(DocumentWidth, bar, parts)
}

// wideWidth is the widest that a page of cards grows.
const wideWidth = 1560

// Wide is Document for a page of cards, which uses the width of a computer's window. See kit.Cells and kit.Columns.
func (a *App) Wide(bar fyne.CanvasObject, parts ...fyne.CanvasObject) fyne.CanvasObject {
	return document(wideWidth, bar, parts)
}

func document(width float32, bar fyne.CanvasObject, parts []fyne.CanvasObject) fyne.CanvasObject {
	body := kit.Limit(width, kit.Inset(kit.Margin, kit.Gap, kit.Column(kit.Margin, parts...)))
	return kit.Column(0, kit.Limit(width, kit.Inset(kit.Tight, kit.Tight, bar)), kit.Fill(kit.NewScroll(body)))
}

// GuardForm is the Back of a page that is a long form: once something has been filled in, it asks before leaving.
func (a *App) GuardForm(filled bool) bool {
	if filled {
		a.Sheets.Confirm(a.T("form.discard-title"), a.T("form.discard-detail"), a.T("form.discard"), a.Pages.Pop)
	}
	return filled
}
