//go:build android || ios

package files

import (
	"errors"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"carrom/ui/shell"
)

// Save asks where to keep data, suggesting a name, and calls saved once it is written.
func Save(a *shell.App, name string, data []byte, saved func()) {
	d := dialog.NewFileSave(func(w fyne.URIWriteCloser, err error) {
		if err == nil && w != nil {
			_, err = w.Write(data)
			if err = errors.Join(err, w.Close()); err == nil {
				saved()
			}
		}
		if err != nil {
			a.Complain(a.T("trouble.file-save"), err)
		}
	}, a.Window)
	d.SetFileName(name)
	d.Show()
}

// Choose asks for a file, which read must close. There is no filter, since mail
// and chat apps rename what they carry.
func Choose(a *shell.App, read func(io.ReadCloser)) {
	dialog.ShowFileOpen(func(r fyne.URIReadCloser, err error) {
		if err != nil {
			a.Complain(a.T("trouble.file-open"), err)
		} else if r != nil {
			read(r)
		}
	}, a.Window)
}
