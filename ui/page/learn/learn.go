// Package learn is the pages on how to play. Its pictures are the real board,
// and its examples are played by the real physics and judged by the real referee.
package learn

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/picture"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

type contents struct{ app *shell.App }

// New returns the page that lists the chapters.
func New(a *shell.App) shell.Page { return &contents{a} }

// Build puts what there is to do before what there is to read.
func (c *contents) Build() fyne.CanvasObject {
	a := c.app
	do := func(d picture.Drawing, key string, colour uint32, to route.Route) fyne.CanvasObject {
		content := kit.Column(kit.Tight, picture.Show(d, 60), kit.Fill(kit.Middle(a.Body(a.T(key)).Bold().In(color.White).Centred().Lines(2))))
		return a.Tappable(a.T(key), kit.Plain, kit.Inset(kit.Tight, kit.Gap+2, content), func() { a.Go(to) }).Painted(look.RGB(colour))
	}
	var tiles []fyne.CanvasObject
	for i, ch := range chapters() {
		content := kit.Row(kit.Gap, picture.Show(ch.art, 48), kit.Fill(a.Text(a.T(ch.title), 14).Bold()))
		tiles = append(tiles, a.Tappable(a.T(ch.title), kit.Raised, kit.Inset(kit.Gap, kit.Gap, content), func() { a.Pages.Push(&reader{app: a, index: i}) }))
	}
	return a.Wide(a.Bar(a.T("start.learn")),
		kit.Grid(1, kit.Gap,
			do(picture.Pull, "first.title", 0x1E7A52, route.FirstLesson{}), do(picture.Star, "puzzles.title", 0x7449AE, route.Puzzles{}),
			do(picture.Stroke, "practice.title", 0x226CB3, route.Practice{}),
		),
		kit.Column(kit.Gap, a.Heading(a.T("learn.title")), kit.Cells(max(150*a.TextScale, a.Window.Canvas().Size().Width/6), kit.Gap-2, tiles...)),
	)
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
		s.stop()
		if on {
			s.start()
		}
	}
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	_, ok := r.(route.Learn)
	switch a.Pages.Top().(type) {
	case *contents, *reader: // F1 was pressed here
	default:
		if ok {
			a.Pages.Push(New(a))
		}
	}
	return ok
}
