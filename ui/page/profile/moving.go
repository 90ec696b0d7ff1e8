package profile

import (
	"errors"
	"io"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/player"
	"carrom/player/backup"
	"carrom/ui/kit"
	"carrom/ui/part/files"
	"carrom/ui/shell"
)

func movingCard(a *shell.App) fyne.CanvasObject {
	return a.Card(a.Heading(a.T("moving.title")), a.Body(a.T("moving.about")).In(a.Muted), kit.Grid(190*a.TextScale, kit.Gap-2,
		a.Button(a.T("moving.save"), theme.DocumentSaveIcon(), kit.Plain, func() { saveAll(a) }),
		a.Button(a.T("moving.bring"), theme.FolderOpenIcon(), kit.Plain, func() { bringIn(a) }),
	))
}

// working keeps the player waiting, since the library is busy.
func working(a *shell.App, work func() error, then func(error)) {
	s := a.Sheets.Open(func(*shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{a.Body(a.T("moving.working")).Centred()}
	})
	s.OnBack = func() {}
	a.Do(work, func(err error) {
		s.Close()
		then(err)
	})
}

func saveAll(a *shell.App) {
	var data []byte
	now := a.Loop.Now()
	working(a, func() (err error) {
		data, err = a.Library.Export(now)
		return err
	}, func(err error) {
		if err != nil {
			a.Sheets.Tell(a.T("moving.not-saved"), explain(a, err))
			return
		}
		name := "carrom-" + now.Local().Format("2006-01-02") + backup.Extension
		files.Save(a, name, data, func() { a.Sheets.Tell(a.T("moving.saved"), a.T("moving.saved-detail")) })
	})
}

func bringIn(a *shell.App) {
	files.Load(a, files.Kind{Title: "moving.bring", Extension: backup.Extension}, backup.Read, func(data []byte, err error) { merge(a, data, err) })
}

// offer asks first, since the file came from outside and a merge cannot be undone.
func offer(a *shell.App, r io.ReadCloser) {
	files.Read(a, r, backup.Read, func(data []byte, err error) {
		a.Sheets.Confirm(a.T("moving.title"), a.T("moving.offer"), a.T("moving.bring"), func() { merge(a, data, err) })
	})
}

func merge(a *shell.App, data []byte, unread error) {
	if unread != nil {
		a.Troubles.Complain(a.T("moving.refused"), unread)
		return
	}
	var report player.Report
	me := a.People().Me().ID
	working(a, func() (err error) {
		report, err = a.Library.Import(data)
		return err
	}, func(err error) {
		a.ReloadSettings()
		a.Pages.Reload()
		switch {
		case err == nil:
			tell(a, report, me)
		case report.Backups == 0:
			a.Sheets.Tell(a.T("moving.refused"), explain(a, err)+"\n"+a.T("moving.unchanged"))
		default:
			a.Sheets.Tell(a.T("moving.partly"), explain(a, err)+"\n"+a.T("moving.again"))
		}
	})
}

// tell says what came in and what did not. before is who was at the device.
func tell(a *shell.App, r player.Report, before string) {
	const mostNamed = 5
	title, lines := a.T("moving.done"), []string{a.T("moving.done-detail", "Added", a.Number(r.Added), "Total", a.Number(r.Games))}
	for _, line := range []struct {
		key string
		n   int
	}{{"moving.people", r.People}, {"moving.events", r.Events}, {"moving.results", r.Results}, {"moving.disagree", r.Disagreements}} {
		if line.n > 0 {
			lines = append(lines, a.T(line.key, "N", a.Number(line.n)))
		}
	}
	if r.Added+r.People+r.Events+r.Disagreements == 0 {
		title = a.T("moving.nothing-new")
	}
	if me := a.People().Me(); me.ID != before && me.Name != "" {
		lines = append(lines, a.T("moving.playing-as", "Name", me.Name))
	}
	if r.People > 0 && len(a.People().Namesakes()) > 0 {
		lines = append(lines, a.T("moving.namesakes"))
	}
	for _, left := range r.LeftOut[:min(len(r.LeftOut), mostNamed)] {
		title, lines = a.T("moving.partly"), append(lines, a.T("moving.left-out", "Name", match.CleanName(left.Name), "Cause", explain(a, left.Cause)))
	}
	if more := len(r.LeftOut) - mostNamed; more > 0 {
		lines = append(lines, a.N("trouble.more-damage", more))
	}
	a.Sheets.Tell(title, strings.Join(lines, "\n"))
}

func explain(a *shell.App, err error) string {
	cause := a.Troubles.Explain(err)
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
