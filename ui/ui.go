// Package ui is the app: its window and start page. The other pages, the board
// and the widgets are in the packages below it. Only these import Fyne.
package ui

import (
	"errors"
	"os"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"carrom/store"
	"carrom/translations"
	"carrom/ui/about"
	"carrom/ui/loop"
	"carrom/ui/native"
	"carrom/ui/shell"
	"carrom/ui/sound"
)

// Run shows the app in a window until it is closed. The arguments are for Receive.
func Run(app fyne.App, args []string) error {
	debug.SetGCPercent(400)                    // nearly all that is made while starting is kept
	go func() { _, _ = translations.Load() }() // while the toolkit starts; the shell reports any error
	c := shell.Config{
		Fyne: app, Window: app.NewWindow(""), Loop: loop.Fyne{}, Sound: sound.New(),
		Dir: app.Storage().RootURI().Path(), Locale: lang.SystemLocale().String(),
		Haptic: native.Haptic, HoldMulticast: native.HoldMulticast,
	}
	c.HomeFolder, _ = os.UserHomeDir()       // with none, files are chosen from the data folder
	c.Window.Resize(fyne.NewSize(1040, 680)) // first, so that the board is painted at its right size
	var homeless error
	if c.Store, homeless = store.Open(c.Dir); homeless != nil {
		// A game that cannot be kept is still worth playing.
		var err error
		if c.Dir, err = os.MkdirTemp("", "carrom"); err == nil {
			c.Store, err = store.Open(c.Dir)
		}
		if err != nil {
			return errors.Join(homeless, err)
		}
	}
	a, err := Open(c)
	if err != nil {
		return err
	}
	if homeless != nil {
		a.Complain(a.T("trouble.no-folder"), homeless)
	}

	life := app.Lifecycle()
	life.SetOnExitedForeground(func() { a.Attended(false) })
	life.SetOnEnteredForeground(func() {
		a.Attended(true)
		native.Poll()
	})
	life.SetOnStarted(func() {
		debug.SetGCPercent(50) // the heap is small, so collecting it twice as often costs little
		about.OfferRegistration(a)
		for _, argument := range args {
			Receive(a, argument)
		}
		args = nil // Android starts the activity more than once
	})
	native.Watch(func(argument string) { c.Loop.Post(func() { Receive(a, argument) }) })
	c.Window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		for _, uri := range dropped {
			Receive(a, uri.Path())
		}
	})
	c.Window.SetOnClosed(a.Shutdown)
	c.Window.ShowAndRun()
	return nil
}

// Open puts the start page in a window.
func Open(c shell.Config) (*shell.App, error) {
	a, err := shell.New(c)
	if err == nil {
		a.Push(newStart(a))
	}
	return a, err
}
