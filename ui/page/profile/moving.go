package profile

import (
	"errors"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/player/backup"
	"carrom/ui/kit"
	"carrom/ui/part/files"
	"carrom/ui/shell"
)

func movingCard(a *shell.App, merged func()) fyne.CanvasObject {
	return a.Card(a.Heading(a.T("moving.title")), a.Body(a.T("moving.about")).In(a.Muted), kit.Grid(190*a.TextScale, kit.Gap-2,
		a.Button(a.T("moving.save"), theme.DocumentSaveIcon(), kit.Plain, func() { saveAll(a) }),
		a.Button(a.T("moving.bring"), theme.FolderOpenIcon(), kit.Plain, func() { bringIn(a, merged) }),
	))
}

func folderOf(a *shell.App) backup.Folder { return backup.Folder{Dir: a.Dir, Store: a.Store} }

// working keeps the player waiting, since the data folder is busy.
func working(a *shell.App, work func() (then func())) {
	s := a.Open(func(*shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{a.Body(a.T("moving.working")).Centred()}
	})
	s.OnBack = func() {}
	a.Disk.Do(func() func() { return s.Then(work()) })
}

func saveAll(a *shell.App) {
	now := a.Loop.Now()
	working(a, func() func() {
		data, damage, err := backup.Write(folderOf(a), append(backup.Parts(), settingsPart(new(*shell.Settings))), now)
		return func() {
			if err != nil {
				a.Tell(a.T("moving.not-saved"), explain(a, err))
			} else {
				name := "carrom-" + now.Local().Format("2006-01-02") + backup.Extension
				files.Save(a, name, data, func() { a.Tell(a.T("moving.saved"), a.T("moving.saved-detail")) })
			}
			a.ReportDamage(damage)
		}
	})
}

func bringIn(a *shell.App, merged func()) {
	files.Load(a, files.Kind{Title: "moving.bring", Extension: backup.Extension}, func(r io.Reader) ([]byte, error) {
		return io.ReadAll(io.LimitReader(r, backup.MaxSize+1))
	}, func(data []byte, err error) {
		if err != nil {
			a.Complain(a.T("moving.refused"), err)
			return
		}
		working(a, func() func() {
			var theirs *shell.Settings
			b, err := backup.Read(data, folderOf(a), append(backup.Parts(), settingsPart(&theirs)))
			if err != nil {
				return func() { a.Tell(a.T("moving.refused"), explain(a, err)+"\n"+a.T("moving.unchanged")) }
			}
			added, err := b.Merge(folderOf(a))
			return func() {
				if theirs != nil {
					adoptSettings(a, theirs)
				}
				if merged(); err != nil {
					a.Tell(a.T("moving.partly"), explain(a, err)+"\n"+a.T("moving.again"))
				} else {
					a.Tell(a.T("moving.done"), a.T("moving.done-detail", "Added", a.Number(added), "Total", a.Number(b.Games())))
				}
			}
		})
	})
}

func explain(a *shell.App, err error) string {
	cause := a.Explain(err)
	switch {
	case errors.Is(err, backup.ErrForeign):
		cause = a.T("moving.foreign")
	case errors.Is(err, backup.ErrDamaged):
		cause = a.T("moving.damaged")
	case errors.Is(err, backup.ErrUnsafe):
		cause = a.T("moving.unsafe")
	case errors.Is(err, backup.ErrTooLarge):
		cause = a.T("moving.too-large", "Size", a.Number(backup.MaxSize>>20), "Unpacked", a.Number(backup.MaxUnpacked>>20), "Files", a.Number(backup.MaxEntries))
	}
	if entry, ok := errors.AsType[*backup.EntryError](err); ok {
		cause += "\n" + a.T("moving.entry", "Name", match.CleanName(entry.Name))
	}
	return cause
}
