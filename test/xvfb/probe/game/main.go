//go:build linux

// Game times the frames of the game page. Its argument is a board, on which two
// bots' strokes play; "aim" or "path", for a pull with either aim line; "cheer", for
// the grandest celebration over and over; or "rest".
package main

import (
	"fmt"
	"log"
	"math"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"carrom/player"
	"carrom/player/settings"
	"carrom/sim"
	"carrom/test/xvfb/probe"
	"carrom/ui/board"
	"carrom/ui/kit"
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

// settled is when the opponent's greeting has gone.
const settled = 5 * time.Second

// aim swings the aim to and fro across the rack, and changes the power all the while.
func aim(a *shell.App, meter *probe.Meter) {
	var pad *board.Pad
	kit.Walk(a.Layers.Front(), func(o fyne.CanvasObject) {
		if found, ok := o.(*board.Pad); ok {
			pad = found
		}
	})
	began := time.Now()
	finger := func(t float64) *desktop.MouseEvent {
		at := pad.View.PositionOf(sim.Vec{Y: 100}).AddXY(float32(45*math.Sin(t)), float32(min(t, 1)*(130+20*math.Sin(0.7*t))))
		return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at, AbsolutePosition: at.Add(pad.Position())}, Button: desktop.MouseButtonPrimary}
	}
	pad.MouseDown(finger(0))
	grip, ok := a.Window.Canvas().Overlays().Top().(fyne.Draggable)
	if !ok {
		log.Fatal("the board took no pull")
	}
	meter.Count(time.Hour)
	a.Loop.Frames(func() { grip.Dragged(&fyne.DragEvent{PointEvent: finger(time.Since(began).Seconds()).PointEvent}) })
}

// spy counts frames, since Fyne asks every object whether it is visible as it draws each.
type spy struct {
	canvas.Rectangle
	asked int
}

func (s *spy) Visible() bool {
	s.asked++
	return false
}

// countFrames prints how often the page is drawn in five seconds of waiting for a stroke, and exits.
func countFrames(a *shell.App) {
	s := &spy{}
	a.Window.SetContent(container.NewStack(a.Window.Content(), s))
	a.Loop.After(settled, func() {
		if s.asked == 0 {
			log.Fatal("the first frames were not seen")
		}
		s.asked = 0
		a.Loop.After(5*time.Second, func() {
			fmt.Println("frames", 0, float64(s.asked)/5)
			os.Exit(0)
		})
	})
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
	switch os.Args[1] {
	case "cheer":
		start(a)
		celebrate(a, &l.Meter)
	case "aim", "path":
		if os.Args[1] == "path" {
			a.Settings.AimLine = settings.WithPath
		}
		start(a)
		a.Loop.After(settled, func() { aim(a, &l.Meter) })
	case "rest":
		start(a)
		countFrames(a)
		window.ShowAndRun()
	default:
		a.Settings.Mode, a.Settings.Bots, a.Settings.Rules.Surface = settings.OnOneDevice, [4]bool{true, true}, sim.Surface(os.Args[1])
		start(a)
	}
	a.Loop.Frames(l.Tick)
	window.ShowAndRun()
}
