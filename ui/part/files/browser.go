package files

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
	"carrom/ui/shell"
)

// batch is how many more entries are shown at a time, to keep a full folder quick.
const batch = 40

// browser is the page on which a player walks through folders.
type browser struct {
	app        *shell.App
	title      string // a message's key
	wanted     string // an extension
	usual      string // the key of a place
	onlyWanted bool
	pick       func(name string)
	foot       func() fyne.CanvasObject // may be nil

	known   []place
	busy    bool
	folder  string
	loaded  bool
	entries []entry
	fault   error
	shown   int
	up      *kit.Button
}

func newBrowser(a *shell.App, title, wanted, usual string) *browser {
	return &browser{app: a, title: title, wanted: wanted, usual: usual, folder: a.HomeFolder}
}

// InView starts where the last browser finished, or else in the usual place.
func (b *browser) InView(inView bool) {
	if !inView {
		return
	}
	a := b.app
	last, home, data := a.LastFolder, a.HomeFolder, a.Library.Dir()
	b.useDisk(func() func() {
		found := findPlaces(home)
		starts := []string{last}
		if i := slices.IndexFunc(found, func(p place) bool { return p.key == b.usual }); i >= 0 {
			starts = append(starts, found[i].folder)
		}
		start := data
		if starts = slices.DeleteFunc(append(starts, home), func(folder string) bool { return !isFolder(folder) }); len(starts) > 0 {
			start = starts[0]
		}
		return func() {
			b.known = found
			if a.Pages.Top() == b {
				b.enter(start)
			}
		}
	})
}

// useDisk runs work off the main thread, unless earlier work is still waiting: a second tap must not save twice.
func (b *browser) useDisk(work func() (then func())) {
	if b.busy {
		return
	}
	b.busy = true
	b.app.Loop.Go(func() func() {
		then := work()
		return func() {
			b.busy = false
			then()
		}
	})
}

// enter reads a folder off the main thread, since it may be on a slow drive.
func (b *browser) enter(folder string) {
	a, c := b.app, b.app.Window.Canvas()
	byKeys := c.Focused() != nil
	c.Unfocus() // or the focus would land on some other entry, or on Save
	b.folder, b.loaded, b.entries, b.fault, b.shown = folder, false, nil, nil, batch
	a.Rebuild()
	a.Loop.Go(func() func() {
		entries, err := list(folder, b.wanted)
		entries = slices.DeleteFunc(entries, func(e entry) bool { return b.onlyWanted && e.kind == otherFile })
		return func() {
			if b.folder == folder && a.Pages.Top() == b {
				b.loaded, b.entries, b.fault = true, entries, err
				if a.Rebuild(); byKeys && c.Focused() == nil {
					c.Focus(b.up)
				}
			}
		}
	})
}

// finish leaves the page, and reports whether the player was still on it.
func (b *browser) finish() bool {
	b.app.LastFolder = b.folder
	there := b.app.Pages.Top() == b
	if there {
		b.app.Pages.Pop()
	}
	return there
}

func (b *browser) Build() fyne.CanvasObject {
	a := b.app
	page := a.Document(a.Bar(a.T(b.title)), b.places(), b.here(), b.listing())
	if b.foot == nil {
		return page
	}
	return kit.Column(0, kit.Fill(page), a.Rule(), kit.Limit(shell.DocumentWidth, kit.Inset(kit.Margin, kit.Gap, b.foot())))
}

func (b *browser) places() fyne.CanvasObject {
	a := b.app
	var buttons []fyne.CanvasObject
	for _, p := range b.known {
		style := kit.Plain
		if p.folder == b.folder {
			style = kit.Selected
		}
		buttons = append(buttons, a.Button(a.T(p.key), nil, style, func() { b.enter(p.folder) }))
	}
	return kit.Grid(120*a.TextScale, kit.Tight, buttons...)
}

func (b *browser) here() fyne.CanvasObject {
	a := b.app
	steps, rest := []string{a.T("dialog.drives")}, b.folder
	if within, err := filepath.Rel(a.HomeFolder, b.folder); err == nil && filepath.IsLocal(within) {
		steps[0], rest = a.T("dialog.home"), within
	}
	for step := range strings.SplitSeq(rest, string(filepath.Separator)) {
		if step != "" && step != "." {
			steps = append(steps, step)
		}
	}
	var up func()
	if parent, ok := above(b.folder); ok {
		up = func() { b.enter(parent) }
	}
	b.up = a.IconButton(a.T("dialog.parent"), theme.MoveUpIcon(), kit.Plain, up)
	return kit.Row(kit.Gap, b.up, kit.Fill(a.Body(strings.Join(steps, " / "))))
}

func (b *browser) listing() fyne.CanvasObject {
	a := b.app
	var rows []fyne.CanvasObject
	for _, e := range b.entries[:min(b.shown, len(b.entries))] {
		rows = append(rows, b.row(e))
	}
	switch more := len(b.entries) - b.shown; {
	case b.fault != nil:
		rows = append(rows, a.Body(a.Troubles.Explain(b.fault)).In(a.Alert).Centred())
	case more > 0:
		rows = append(rows, a.Button(a.T("dialog.more", "N", a.Number(more)), nil, kit.Plain, func() {
			b.shown += batch
			a.Rebuild()
		}))
	case b.loaded && len(rows) == 0:
		rows = append(rows, a.Body(a.T("dialog.empty")).In(a.Muted).Centred())
	}
	return kit.Column(2, rows...)
}

func (b *browser) row(e entry) fyne.CanvasObject {
	a := b.app
	icon, ink, tapped := theme.FileIcon(), theme.ColorNameDisabled, func() { b.pick(e.name) }
	switch e.kind {
	case wantedFile:
		ink = theme.ColorNameError
	case subfolder:
		icon, ink, tapped = theme.FolderIcon(), theme.ColorNameForeground, func() { b.enter(filepath.Join(b.folder, e.name)) }
	case otherFile:
	}
	content := kit.Row(kit.Gap+2, a.Glyph(icon, ink, 24), kit.Fill(a.Body(e.name).Lines(2)))
	return a.Tappable(e.name, kit.Quiet, kit.Inset(kit.Gap+2, 2, content), tapped)
}
