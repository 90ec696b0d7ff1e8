// Package ui is the app: its window, and what arrives from outside. The pages, the board
// and the widgets are in the packages below it. Only these import Fyne.
package ui

import (
	"errors"
	"os"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
	"github.com/jeandeaual/go-locale"

	"carrom/player"
	"carrom/translations"
	"carrom/ui/loop"
	"carrom/ui/native"
	"carrom/ui/page/about"
	"carrom/ui/page/climb"
	"carrom/ui/page/club"
	"carrom/ui/page/firstlesson"
	"carrom/ui/page/friends"
	"carrom/ui/page/history"
	"carrom/ui/page/home"
	"carrom/ui/page/learn"
	"carrom/ui/page/message"
	"carrom/ui/page/play"
	"carrom/ui/page/practice"
	"carrom/ui/page/profile"
	"carrom/ui/page/puzzles"
	"carrom/ui/page/review"
	"carrom/ui/page/scorer"
	"carrom/ui/part/window"
	"carrom/ui/shell"
	"carrom/ui/sound"
)

// Run shows the app in a window until it is closed. The arguments are for Receive,
// and go to a window that is open already, if there is one.
func Run(app fyne.App, args []string) error {
	debug.SetGCPercent(800) // nearly all that is made while starting is kept
	gate := new(loop.Gate)
	thrift := newThrifty(gate)
	dir := app.Storage().RootURI().Path()
	c := shell.Config{
		Fyne: app, Loop: thrift, Sound: sound.New(), Locale: systemLocales(),
		Haptic: native.Haptic, HoldMulticast: native.HoldMulticast,
	}
	if window.HandOver(dir, args) {
		return nil
	}
	var err, storeErr error
	if c.Window, err = window.New(app); err != nil {
		return inWords(err, c.Locale)
	}
	c.HomeFolder, _ = os.UserHomeDir() // with none, files are chosen from the data folder
	if c.Library, storeErr = player.Open(dir); storeErr != nil {
		// A game that cannot be kept is still worth playing.
		if dir, err = os.MkdirTemp("", "carrom"); err == nil {
			c.Library, err = player.Open(dir)
		}
		if err != nil {
			return errors.Join(storeErr, err)
		}
	}
	window.Restore(c.Window, c.Library) // first, so that the board is painted at its right size
	a, err := Open(c)
	if err != nil {
		return err
	}
	if storeErr != nil {
		a.Troubles.Complain(a.T("trouble.no-folder"), storeErr)
	}

	life := app.Lifecycle()
	life.SetOnExitedForeground(func() { a.Attended(false) })
	life.SetOnEnteredForeground(func() {
		a.Attended(true)
		native.Poll()
	})
	life.SetOnStarted(func() {
		gate.Open()
		// The heap is small, so once home is drawn, collecting it twice as often costs little.
		thrift.After(time.Second, func() { debug.SetGCPercent(50) })
		thrift.Rest()
		about.OfferRegistration(a)
		receiveAll(a, args)
		args = nil // Android starts the activity more than once
	})
	defer watchOutside(a)()
	shutDown := sync.OnceFunc(func() {
		a.Shutdown()
		window.Remember(c.Window, c.Library)
	})
	c.Window.SetOnClosed(shutDown)
	if err := window.Show(c.Window); err != nil {
		return inWords(err, a.Code)
	}
	app.Run()
	shutDown() // a signal, or Quit on a Mac, closes no window
	return nil
}

// systemLocales returns the player's languages, the best liked first.
func systemLocales() string {
	if list, err := locale.GetLocales(); err == nil && len(list) > 0 {
		return strings.Join(list, ",")
	}
	return lang.SystemLocale().String()
}

// inWords says why there is no window, in the player's language.
func inWords(cause error, locales string) error {
	languages, err := translations.Load()
	if err != nil {
		return errors.Join(cause, err)
	}
	if errors.Is(cause, window.ErrNoDisplay) {
		return errors.New(languages.For(locales).T("window.no-display"))
	}
	return errors.New(languages.For(locales).T("window.no-opengl"))
}

// Open puts the home page in a window.
func Open(c shell.Config) (*shell.App, error) {
	c.Openers = []shell.Opener{
		about.Open, climb.Open, club.Open, firstlesson.Open, friends.Open, history.Open, learn.Open, message.Open,
		play.Open, practice.Open, profile.Open, puzzles.Open, review.Open, scorer.Open,
	}
	a, err := shell.New(c)
	if err == nil {
		a.Pages.Push(home.New(a))
	}
	return a, err
}
