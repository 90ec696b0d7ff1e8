//go:build android || ios

package files

import (
	"errors"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"carrom/ui/shell"
)

// The picker answers on Java's UI thread, which may neither wait nor touch a page.

// Save asks where to keep data, suggesting a name, and calls saved once it is written.
func Save(a *shell.App, name string, data []byte, saved func()) {
	d := dialog.NewFileSave(func(w fyne.URIWriteCloser, err error) {
		if err == nil && w == nil {
			return
		}
		go func() {
			if err == nil {
				_, err = w.Write(data)
				err = errors.Join(err, w.Close())
			}
			a.Loop.Post(func() {
				if err != nil {
					a.Complain(a.T("trouble.file-save"), err)
					return
				}
				saved()
			})
		}()
	}, a.Window)
	d.SetFileName(name)
	d.Show()
}

// There is no filter, since mail and chat apps rename what they carry.
func choose(a *shell.App, _ Kind, read func(io.ReadCloser)) {
	dialog.ShowFileOpen(func(r fyne.URIReadCloser, err error) {
		go a.Loop.Post(func() {
			if err != nil {
				a.Complain(a.T("trouble.file-open"), err)
			} else if r != nil {
				read(r)
			}
		})
	}, a.Window)
}
