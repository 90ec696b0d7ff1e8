package shell_test

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/uitest"
)

// onePage is a page that is all one button.
type onePage struct{ button *kit.Button }

func (p *onePage) Build() fyne.CanvasObject { return p.button }

func TestWhatHasJustAppearedTakesNoTap(t *testing.T) {
	r, taps := uitest.New(t), 0
	button := func() *kit.Button { return r.Button("Tap", nil, kit.Plain, func() { taps++ }) }
	var sheet *shell.Sheet
	for _, c := range []struct {
		name   string
		appear func()
	}{
		{"a page", func() { r.Pages.Push(&onePage{button()}) }},
		{"a sheet", func() {
			sheet = r.Sheets.Open(func(*shell.Sheet) []fyne.CanvasObject { return []fyne.CanvasObject{button()} })
		}},
		{"a sheet's next question", func() { sheet.Turn() }},
		{"the page under a sheet", func() { sheet.Close() }},
	} {
		c.appear()
		r.Window.Resize(uitest.Phone())
		middle := fyne.NewPos(uitest.Phone().Width/2, uitest.Phone().Height/2)
		taps = 0
		r.Clock.Step(250 * time.Millisecond)
		test.TapCanvas(r.Window.Canvas(), middle)
		early := taps
		r.Clock.Step(shell.Settling)
		test.TapCanvas(r.Window.Canvas(), middle)
		if early != 0 || taps != 1 {
			t.Errorf("%s took %d second taps of a double tap, and %d in all", c.name, early, taps)
		}
	}
}

func TestADoubleTapDoesNotReachTheButtonThatTakesTheFirstOnesPlace(t *testing.T) {
	r, page := uitest.New(t), &onePage{}
	var tapped []string
	show := func(name string, then func()) {
		page.button = r.Button(name, nil, kit.Plain, func() {
			tapped = append(tapped, name)
			then()
		})
	}
	show("Let in", func() {
		show("Start", func() {})
		r.Rebuild()
	})
	r.Pages.Push(page)
	r.Window.Resize(uitest.Phone())
	for range 2 {
		r.Clock.Step(shell.Settling)
		for range 2 {
			test.TapCanvas(r.Window.Canvas(), fyne.NewPos(100, 100))
			r.Clock.Step(100 * time.Millisecond)
		}
	}
	if want := []string{"Let in", "Start", "Start"}; !slices.Equal(tapped, want) {
		t.Errorf("%q were tapped, want %q", tapped, want)
	}
}
