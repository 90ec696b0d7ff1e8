//go:build linux

package main

import (
	"fmt"

	"fyne.io/fyne/v2"

	"carrom/player"
	"carrom/ui/kit"
	"carrom/ui/loop"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/sound"
)

// form is a page with the app's two ways to type, which lists all that they hand on.
type form struct {
	app *shell.App
	got []string
}

func (f *form) take(text string) {
	f.got = append(f.got, text)
	f.app.Rebuild()
}

func (f *form) Build() fyne.CanvasObject {
	a := f.app
	box := a.Entry("", "List", nil)
	box.LineBreak, box.OnSubmitted = ", ", f.take
	return kit.Column(kit.Gap, box, a.Button("Ask", nil, kit.Plain, func() { roster.AskName(a, "Who?", "", f.take) }), a.Body(fmt.Sprint("Got ", f.got)))
}

func runForm(app fyne.App) error {
	library, err := player.Open(app.Storage().RootURI().Path())
	if err != nil {
		return err
	}
	gate := new(loop.Gate)
	a, err := shell.New(shell.Config{Fyne: app, Window: app.NewWindow(""), Loop: gate, Library: library, Sound: sound.New(), Locale: "en"})
	if err != nil {
		return err
	}
	a.Pages.Push(&form{app: a})
	app.Lifecycle().SetOnStarted(gate.Open)
	a.Window.Show()
	app.Run()
	return nil
}
