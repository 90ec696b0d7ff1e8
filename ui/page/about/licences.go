package about

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
	"carrom/ui/page/about/credits"
	"carrom/ui/shell"
)

// Measuring text is slow on a phone, so only this much is laid out at a time.
const (
	partsPerLeaf = 16
	bytesPerLeaf = 2400
)

// book is a page that shows one of several leaves.
type book[T any] struct {
	app    *shell.App
	title  func() string
	show   func(T) fyne.CanvasObject
	leaves [][]T
	at     int
}

func (b *book[T]) Build() fyne.CanvasObject {
	a := b.app
	var shown []fyne.CanvasObject
	for _, item := range b.leaves[b.at] {
		shown = append(shown, b.show(item))
	}
	document := a.Document(a.Bar(b.title()), kit.Column(kit.Gap, shown...))
	if len(b.leaves) == 1 {
		return document
	}
	return kit.Column(0, kit.Fill(document), kit.Limit(320, kit.Inset(kit.Margin, kit.Tight, kit.Row(kit.Gap,
		a.IconButton(a.T("about.previous"), theme.NavigateBackIcon(), kit.Plain, b.turnTo(b.at-1)),
		kit.Fill(a.Body(a.T("about.leaf", "N", a.Number(b.at+1), "Of", a.Number(len(b.leaves)))).Centred().Lines(1)),
		a.IconButton(a.T("about.next"), theme.NavigateNextIcon(), kit.Plain, b.turnTo(b.at+1)),
	))))
}

// turnTo returns nil, which disables a button, if there is no such leaf.
func (b *book[T]) turnTo(leaf int) func() {
	if leaf < 0 || leaf >= len(b.leaves) {
		return nil
	}
	return func() {
		b.at = leaf
		b.app.Rebuild()
		kit.Walk(b.app.Layers.Front(), func(o fyne.CanvasObject) {
			if s, ok := o.(*kit.Scroll); ok {
				s.SetOffset(0)
			}
		})
	}
}

func showLicences(a *shell.App) {
	parts, err := credits.Load()
	if err != nil {
		a.Troubles.Complain(a.T("about.licences"), err)
		return
	}
	a.Pages.Push(&book[credits.Part]{
		app: a, title: func() string { return a.T("about.licences") }, leaves: slices.Collect(slices.Chunk(parts, partsPerLeaf)),
		show: func(p credits.Part) fyne.CanvasObject {
			name, detail := shortName(p.Name), breakable(p.Name)
			if detail == name {
				detail = ""
			}
			return a.Item(nil, name, detail, func() { showPart(a, p) })
		},
	})
}

func showPart(a *shell.App, p credits.Part) {
	a.Pages.Push(&book[paragraph]{
		app: a, title: func() string { return a.T("about.licence") }, leaves: leaves(paragraphs(p)),
		show: func(p paragraph) fyne.CanvasObject {
			if p.heading {
				return a.Body(p.text).Bold()
			}
			return a.Text(p.text, 13)
		},
	})
}

var majorVersion = regexp.MustCompile(`/v\d+$`)

// shortName is the last telling element of a module's path.
func shortName(module string) string { return path.Base(majorVersion.ReplaceAllString(module, "")) }

// breakable lets a long path wrap at its slashes.
func breakable(name string) string { return strings.ReplaceAll(name, "/", " / ") }

type paragraph struct {
	text    string
	heading bool
}

var (
	rule      = regexp.MustCompile(`[-=*_#~]{8,}`)
	blankLine = regexp.MustCompile(`\n\s*\n`)
)

// paragraphs undoes the line breaks of a part's notices, which suit no phone.
func paragraphs(p credits.Part) []paragraph {
	all := []paragraph{{strings.TrimSpace(breakable(p.Name) + "\n" + p.Version), true}}
	for _, n := range p.Notices {
		if len(p.Notices) > 1 {
			all = append(all, paragraph{breakable(n.File), true})
		}
		for _, block := range blankLine.Split(rule.ReplaceAllString(n.Text, "\n\n"), -1) {
			if words := strings.Fields(block); len(words) > 0 {
				all = append(all, paragraph{text: strings.Join(words, " ")})
			}
		}
	}
	return all
}

func leaves(all []paragraph) [][]paragraph {
	result, size := [][]paragraph{nil}, 0
	for _, p := range all {
		if size+len(p.text) > bytesPerLeaf && size > bytesPerLeaf/2 {
			result, size = append(result, nil), 0
		}
		last := &result[len(result)-1]
		*last, size = append(*last, p), size+len(p.text)
	}
	return result
}
