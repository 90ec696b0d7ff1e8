// Package learn is the pages on how to play.
package learn

import (
	"fyne.io/fyne/v2"

	"carrom/ui/shell"
)

type contents struct{ app *shell.App }

// New returns the page that lists the chapters.
func New(a *shell.App) shell.Page { return &contents{a} }

func (c *contents) Build() fyne.CanvasObject {
	return c.app.Document(c.app.Bar(c.app.T("learn.title")))
}
