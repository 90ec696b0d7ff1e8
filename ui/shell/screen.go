package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/translations"
	"carrom/ui/kit"
)

// Screen is what it takes to show something: words, widgets, pages and sheets.
// It has no settings, no disk and no sound. Its Catalog changes with the language.
type Screen struct {
	*kit.Kit
	*translations.Catalog
	*Layers
	*Pages
	*Sheets
	*Troubles
}

// Bar makes the top of a page: Back, a title, and any buttons.
func (s *Screen) Bar(title string, buttons ...fyne.CanvasObject) *fyne.Container {
	back := s.IconButton(s.T("common.back"), theme.NavigateBackIcon(), kit.Quiet, s.Back)
	return kit.Row(kit.Tight, append([]fyne.CanvasObject{back, kit.Fill(s.Title(title).Lines(1))}, buttons...)...)
}

// DocumentWidth is the widest that a column of text grows.
const DocumentWidth = 620

// Document makes a page that scrolls under its bar, in a column fit for reading.
func (s *Screen) Document(bar fyne.CanvasObject, parts ...fyne.CanvasObject) fyne.CanvasObject {
	body := kit.Limit(DocumentWidth, kit.Inset(kit.Margin, kit.Gap, kit.Column(kit.Margin, parts...)))
	return kit.Column(0, kit.Limit(DocumentWidth, kit.Inset(kit.Tight, kit.Tight, bar)), kit.Fill(kit.NewScroll(body)))
}
