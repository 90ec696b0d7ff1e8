package files

import (
	"errors"
	"io"

	"carrom/player/backup"
	"carrom/ui/native"
	"carrom/ui/shell"
)

// OpenContent reads a file that another app on a phone holds. Call it off the main thread.
func OpenContent(uri string) (io.ReadCloser, error) {
	return native.ReadFile(uri, backup.MaxSize+1) // the largest that the app reads, and enough more to be refused
}

func chooseOnPhone(a *shell.App, read func(io.ReadCloser)) {
	a.Layers.Settle() // the picker is slow to cover the button
	a.Loop.Go(func() func() {
		var r io.ReadCloser
		uri, err := native.ChooseFile()
		if err == nil {
			r, err = OpenContent(uri)
		}
		return outcome(a, "trouble.file-open", err, func() { read(r) })
	})
}

func saveOnPhone(a *shell.App, name string, data []byte, saved func()) {
	a.Layers.Settle()
	a.Loop.Go(func() func() { return outcome(a, "trouble.file-save", native.SaveFile(name, data), saved) })
}

// outcome returns what follows a request to the phone, on the main thread. failed is the key of a title.
func outcome(a *shell.App, failed string, err error, done func()) func() {
	return func() {
		switch {
		case err == nil:
			done()
		case !errors.Is(err, native.ErrCancelled):
			a.Troubles.Complain(a.T(failed), err)
		}
	}
}
