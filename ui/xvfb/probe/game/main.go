//go:build linux

// Game times the frames of the game page while two bots' strokes play.
package main

import (
	"log"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"carrom/sim"
	"carrom/store"
	"carrom/ui/loop"
	"carrom/ui/play"
	"carrom/ui/shell"
	"carrom/ui/xvfb/probe"
)

// listener stands in for the speaker, which hears of each stroke as it starts.
type listener struct{ probe.Meter }

func (l *listener) Play(f *sim.Film, speed, _ float64) {
	l.Count(time.Duration(f.Seconds / speed * float64(time.Second)))
}

func (*listener) Warm()         {}
func (*listener) Stop()         {}
func (*listener) Chime(bool)    {}
func (*listener) SetMuted(bool) {}

type blank struct{}

func (blank) Build() fyne.CanvasObject { return container.NewWithoutLayout() }

func main() {
	app, window := probe.Window()
	st, err := store.Open(app.Storage().RootURI().Path())
	if err != nil {
		log.Fatal(err)
	}
	l := &listener{}
	a, err := shell.New(shell.Config{Fyne: app, Window: window, Loop: loop.Fyne{}, Store: st, Sound: l, Haptic: func() {}})
	if err != nil {
		log.Fatal(err)
	}
	a.Settings.Mode, a.Settings.Bots = shell.OnOneDevice, [4]bool{true, true}
	a.Push(blank{})
	play.Start(a)
	a.Loop.Frames(l.Tick)
	window.ShowAndRun()
}
