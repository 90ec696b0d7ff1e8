package home

import (
	"fyne.io/fyne/v2"

	"carrom/ui/kit"
	"carrom/ui/part/options"
	"carrom/ui/part/picture"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

// gear is the settings of the app as a whole.
type gear struct{ app *shell.App }

// Build implements shell.Page.
func (p gear) Build() fyne.CanvasObject {
	a := p.app
	return a.Document(a.Bar(a.T("learn.settings")),
		kit.Column(kit.Gap, options.Language(a), options.Shade(a), options.TextSize(a)),
		kit.Column(0, options.Sound(a), options.Motion(a)), options.FullScreen(a),
		kit.Column(kit.Gap,
			a.Item(picture.Show(picture.Chest, 40), a.T("start.backup"), a.T("start.backup-detail"), func() { a.Go(route.Backup{}) }),
			a.Item(picture.Show(picture.Board, 40), a.T("about.title"), a.T("app.tagline"), func() { a.Go(route.About{}) }),
		),
	)
}
