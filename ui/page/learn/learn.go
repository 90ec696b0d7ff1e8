// Package learn is the pages on how to play. Its pictures are the real board,
// and its examples are played by the real physics and judged by the real referee.
package learn

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

type contents struct{ app *shell.App }

// New returns the page that lists the chapters.
func New(a *shell.App) shell.Page { return &contents{a} }

func (c *contents) Build() fyne.CanvasObject {
	a := c.app
	var items []fyne.CanvasObject
	for i, ch := range chapters() {
		number := kit.Fixed(28*a.TextScale, 26*a.TextScale, a.Heading(a.Number(i+1)).In(a.Alert).Centred().Lines(1))
		items = append(items, a.Item(number, a.T(ch.title), "", func() { a.Pages.Push(&reader{app: a, index: i}) }))
	}
	return a.Document(a.Bar(a.T("learn.title")), kit.Column(kit.Gap-2, items...))
}

// reader is the page of one chapter.
type reader struct {
	app      *shell.App
	index    int
	showings []*showing
	inView   bool
}

func (r *reader) Build() fyne.CanvasObject {
	a, all := r.app, chapters()
	r.run(false)
	r.showings = nil
	var parts []fyne.CanvasObject
	for _, b := range all[r.index].blocks {
		parts = append(parts, b.build(r))
	}
	if next := r.index + 1; next < len(all) {
		text := a.T("learn.next", "Title", a.T(all[next].title))
		parts = append(parts, a.Button(text, theme.NavigateNextIcon(), kit.Primary, func() { a.Pages.Replace(&reader{app: a, index: next}) }))
	}
	r.run(r.inView)
	return a.Document(a.Bar(a.T(all[r.index].title)), parts...)
}

func (r *reader) InView(inView bool) {
	r.inView = inView
	r.run(inView)
}

func (r *reader) run(on bool) {
	for _, s := range r.showings {
		if s.stop(); on {
			s.start()
		}
	}
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	_, ok := r.(route.Learn)
	if ok {
		a.Pages.Push(New(a))
	}
	return ok
}
