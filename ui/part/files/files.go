// Package files shares text and files, and asks where to save a file or which to
// open. It waits for no disk on the main thread. A phone has its own
// way of asking; a computer gets a page of ours, since Fyne's dialog has
// words that cannot be translated and keeps Escape to itself.
package files

import (
	"io"

	"carrom/match"
	"carrom/ui/native"
	"carrom/ui/shell"
)

// Kind is a sort of file that the player is asked for.
type Kind struct {
	Title     string // the key of the message over the list
	Extension string // with its dot
}

// Choose asks for a record, which read must close.
func Choose(a *shell.App, read func(io.ReadCloser)) {
	choose(a, Kind{"dialog.open-title", match.Extension}, read)
}

func choose(a *shell.App, kind Kind, read func(io.ReadCloser)) {
	if native.OnPhone() {
		chooseOnPhone(a, read)
		return
	}
	chooseOnComputer(a, kind, read)
}

// Save asks where to keep data, suggesting a name, and calls saved once it is written.
func Save(a *shell.App, name string, data []byte, saved func()) {
	if native.OnPhone() {
		saveOnPhone(a, name, data, saved)
		return
	}
	saveOnComputer(a, name, data, saved)
}

// Load asks for a file and reads it off the main thread. Then it calls then on the main thread.
func Load[T any](a *shell.App, kind Kind, read func(io.Reader) (T, error), then func(T, error)) {
	choose(a, kind, func(r io.ReadCloser) { Read(a, r, read, then) })
}

// Read is Load for a file that is open already, which it closes.
func Read[T any](a *shell.App, r io.ReadCloser, read func(io.Reader) (T, error), then func(T, error)) {
	a.Loop.Go(func() func() {
		value, err := read(r)
		_ = r.Close() // it was only read
		return func() { then(value, err) }
	})
}

// Export shares a game's record, or asks the player where to keep it.
func Export(a *shell.App, g *match.Game) {
	name := "carrom-" + g.Header().Started.Local().Format("2006-01-02-1504") + match.Extension
	Share(a, name, g.Bytes(), func() { a.Sheets.Tell(a.T("history.exported"), a.T("history.exported-detail")) })
}

// OfferExport says why a game could not be stored, and offers to write it elsewhere.
func OfferExport(a *shell.App, g *match.Game, err error) {
	a.Sheets.Confirm(a.T("trouble.game-lost"), a.Troubles.Explain(err), a.T("history.export"), func() { Export(a, g) })
}
