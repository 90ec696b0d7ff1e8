// Package files asks where to save a file or which to open. A phone has its
// own way of asking; a computer gets a page of ours, since Fyne's dialog has
// words that cannot be translated and keeps Escape to itself.
package files

import (
	"carrom/match"
	"carrom/ui/shell"
)

// Export asks the player where to keep a game's record.
func Export(a *shell.App, g *match.Game) {
	name := "carrom-" + g.Header().Started.Local().Format("2006-01-02-1504") + match.Extension
	Save(a, name, g.Bytes(), func() { a.Tell(a.T("history.exported"), a.T("history.exported-detail")) })
}

// OfferExport says why a game could not be stored, and offers to write it elsewhere.
func OfferExport(a *shell.App, g *match.Game, err error) {
	a.Confirm(a.T("trouble.game-lost"), a.Explain(err), a.T("history.export"), func() { Export(a, g) })
}
