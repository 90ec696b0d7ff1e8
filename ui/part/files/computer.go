package files

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/shell"
)

// Files of the kind come first, but any may be chosen, since mail and chat apps rename what they carry.
func chooseOnComputer(a *shell.App, kind Kind, read func(io.ReadCloser)) {
	b := newBrowser(a, kind.Title, kind.Extension, downloads)
	b.pick = func(name string) {
		path := filepath.Join(b.folder, name)
		b.useDisk(func() func() {
			f, err := os.Open(path)
			return func() {
				switch {
				case err != nil:
					a.Troubles.Complain(a.T("trouble.file-open"), err)
				case b.finish():
					read(f)
				default:
					_ = f.Close() // the player left meanwhile
				}
			}
		})
	}
	a.Pages.Push(b)
}

func saveOnComputer(a *shell.App, name string, data []byte, saved func()) {
	s := &saver{browser: newBrowser(a, "dialog.save-title", filepath.Ext(name), documents), name: name, data: data, saved: saved}
	s.onlyWanted, s.foot = true, s.nameRow
	s.pick = func(name string) {
		s.name = name
		a.Rebuild()
	}
	a.Pages.Push(s.browser)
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
		a.Sheets.Tell(a.T("trouble.file-save"), a.T("dialog.bad-name"))
		return
	}
	if !strings.EqualFold(filepath.Ext(name), s.wanted) {
		name += s.wanted
	}
	if s.folder == drives {
		a.Sheets.Tell(a.T("trouble.file-save"), a.T("trouble.forbidden"))
		return
	}
	path := filepath.Join(s.folder, name)
	s.useDisk(func() func() {
		info, err := os.Lstat(path)
		return func() {
			switch {
			case err != nil:
				s.write(path)
			case info.IsDir():
				a.Sheets.Tell(a.T("trouble.file-save"), a.T("dialog.is-folder"))
			default:
				a.Sheets.Confirm(a.T("dialog.replace-title"), a.T("dialog.replace-detail", "Name", name), a.T("dialog.replace"), func() { s.write(path) })
			}
		}
	})
}

// write stays on the page if it fails, so that another place can be tried.
func (s *saver) write(path string) {
	s.useDisk(func() func() {
		err := store.WriteFile(path, s.data)
		return func() {
			if err != nil {
				s.app.Troubles.Complain(s.app.T("trouble.file-save"), err)
				return
			}
			s.finish()
			s.saved()
		}
	})
}
