//go:build linux

// Game times the frames of the game page. Its argument is a board, on which two
// bots' strokes play, or "cheer", for the grandest celebration over and over.
package main

import (
	"log"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"carrom/player"
	"carrom/player/settings"
	"carrom/sim"
	"carrom/test/xvfb/probe"
	"carrom/ui/loop"
	"carrom/ui/page/play"
	"carrom/ui/part/cheer"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/sound"
)

// listener stands in for the speaker, which hears of each stroke as it starts.
type listener struct{ probe.Meter }

func (l *listener) Play(f *sim.Film, speed, _ float64) {
	l.Count(time.Duration(f.Seconds / speed * float64(time.Second)))
}

func (*listener) Cheer(sound.Cheer) {}
func (*listener) Warm()             {}
func (*listener) Stop()             {}
func (*listener) Chime(bool)        {}
func (*listener) SetMuted(bool)     {}

type blank struct{}

func (blank) Build() fyne.CanvasObject { return container.NewWithoutLayout() }

func celebrate(a *shell.App, meter *probe.Meter) {
	const length = time.Duration(cheer.Seconds * float64(time.Second))
	layer := cheer.New(a)
	a.Window.SetContent(container.NewStack(a.Window.Content(), layer.Container))
	var throw func()
	throw = func() {
		layer.Throw(a.T("cheer.covered"), cheer.Grand, 0)
		meter.Count(length)
		a.Loop.After(length, throw)
	}
	a.Loop.After(length, throw)
}

func start(a *shell.App) {
	a.Settings.Taught = true
	players, seating := a.Settings.Lineup(a.People())
	a.Go(route.NewGame{Rules: a.Settings.GameRules(), Players: players, People: seating})
}

func main() {
	app, window := probe.Window()
	library, err := player.Open(app.Storage().RootURI().Path())
	if err != nil {
		log.Fatal(err)
	}
	l := &listener{}
	a, err := shell.New(shell.Config{Fyne: app, Window: window, Loop: loop.Fyne{}, Library: library, Openers: []shell.Opener{play.Open}, Sound: l, Haptic: func() {}})
	if err != nil {
		log.Fatal(err)
	}
	a.Pages.Push(blank{})
	if os.Args[1] == "cheer" {
		start(a)
		celebrate(a, &l.Meter)
	} else {
		a.Settings.Mode, a.Settings.Bots, a.Settings.Rules.Surface = settings.OnOneDevice, [4]bool{true, true}, sim.Surface(os.Args[1])
		start(a)
	}
	a.Loop.Frames(l.Tick)
	window.ShowAndRun()
}
