//go:build !android && !ios

package files

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/shell"
)

// Choose asks for a file, which read must close. Records come first, but any
// file may be chosen, since mail and chat apps rename what they carry.
func Choose(a *shell.App, read func(io.ReadCloser)) {
	b := newBrowser(a, "dialog.open-title", match.Extension, "Downloads")
	b.pick = func(name string) {
		f, err := os.Open(filepath.Join(b.folder, name))
		if err != nil {
			a.Complain(a.T("trouble.file-open"), err)
			return
		}
		b.finish()
		read(f)
	}
	a.Push(b)
}

// Save asks where to keep data, suggesting a name, and calls saved once it is written.
func Save(a *shell.App, name string, data []byte, saved func()) {
	s := &saver{browser: newBrowser(a, "dialog.save-title", filepath.Ext(name), "Documents"), name: name, data: data, saved: saved}
	s.onlyWanted, s.foot = true, s.nameRow
	s.pick = func(name string) {
		s.name = name
		a.Rebuild()
	}
	a.Push(s.browser)
}

type saver struct {
	*browser
	name  string
	data  []byte
	saved func()
}

func (s *saver) nameRow() fyne.CanvasObject {
	a := s.app
	box := a.Entry(s.name, a.T("dialog.file-name"), func(text string) { s.name = text })
	box.OnSubmitted = func(string) { s.check() }
	return kit.Row(kit.Gap, kit.Fill(box), kit.Fixed(120*a.TextScale, 48, a.Button(a.T("dialog.save"), nil, kit.Primary, s.check)))
}

// check writes the file, after asking if that would replace another.
func (s *saver) check() {
	a, name := s.app, strings.TrimSpace(s.name)
	if !filepath.IsLocal(name) || strings.ContainsAny(name, `/\:*?"<>|`) {
		a.Tell(a.T("trouble.file-save"), a.T("dialog.bad-name"))
		return
	}
	if !strings.EqualFold(filepath.Ext(name), s.wanted) {
		name += s.wanted
	}
	path := filepath.Join(s.folder, name)
	switch info, err := os.Lstat(path); {
	case s.folder == drives:
		a.Tell(a.T("trouble.file-save"), a.T("trouble.forbidden"))
	case err != nil:
		s.write(path)
	case info.IsDir():
		a.Tell(a.T("trouble.file-save"), a.T("dialog.is-folder"))
	default:
		a.Confirm(a.T("dialog.replace-title"), a.T("dialog.replace-detail", "Name", name), a.T("dialog.replace"), func() { s.write(path) })
	}
}

// write stays on the page if it fails, so that another place can be tried.
func (s *saver) write(path string) {
	if err := store.WriteFile(path, s.data); err != nil {
		s.app.Complain(s.app.T("trouble.file-save"), err)
		return
	}
	s.finish()
	s.saved()
}
