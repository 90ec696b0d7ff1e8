package boardpage

import (
	"fyne.io/fyne/v2"

	"carrom/ui/kit"
	"carrom/ui/shell"
)

// Tool makes a small button with an icon over its text. With a nil function it is disabled.
func Tool(a *shell.App, text string, icon fyne.Resource, style kit.Style, tapped func()) *kit.Button {
	_, ink := a.InkOn(style, tapped != nil)
	return PictureTool(a, text, a.Glyph(icon, ink, 22), style, tapped)
}

// PictureTool is Tool with any picture.
func PictureTool(a *shell.App, text string, picture fyne.CanvasObject, style kit.Style, tapped func()) *kit.Button {
	ink, _ := a.InkOn(style, tapped != nil)
	label := a.Text(text, 12).In(ink).Centred().Lines(1)
	return a.Tappable(text, style, kit.Inset(2, kit.Tight, kit.Column(1, picture, label)), tapped)
}

// Tools sets tools in a row.
func Tools(buttons ...fyne.CanvasObject) *fyne.Container { return kit.Shared(68, buttons...) }
