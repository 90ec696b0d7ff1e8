// Package firstlesson teaches the hand in a minute, by doing: place, pull,
// cancel and fine aim. It knows no rules, and not what game comes next.
package firstlesson

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/loop"
	"carrom/ui/part/cheer"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/sound"
)

type step int

const (
	placeIt step = iota
	pullIt
	cancelIt
	aimFinely
	finished
)

const (
	target   = 130.0 // millimetres along the base line
	maxTries = 3     // after which the lesson goes on, pocketed or not
)

// messages are each step's title, and how it is done by hand and by keys.
var messages = [...]struct{ title, byHand, byKeys string }{
	placeIt:   {"first.place", "first.place-how", "first.place-keys"},
	pullIt:    {"first.pull", "first.pull-how", "first.pull-keys"},
	cancelIt:  {"first.cancel", "first.cancel-how", "first.cancel-keys"},
	aimFinely: {"first.fine", "first.fine-how", "first.fine-keys"},
	finished:  {"first.done", "first.done-how", "first.done-how"},
}

type lesson struct {
	*stage.Stage
	app        *shell.App
	cheer      *cheer.Layer
	head, foot kit.Slot
	then       func()

	step   step
	tries  int
	aimed  bool // since the striker was handed over
	byKeys bool
	remark string
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	lesson, ok := r.(route.FirstLesson)
	if ok {
		a.Pages.Push(New(a, func() {
			if lesson.Then != nil {
				lesson.Then()
			}
		}))
	}
	return ok
}

// New returns the lesson. When it is finished or skipped, it closes and calls then.
func New(a *shell.App, then func()) shell.Page {
	l := &lesson{Stage: stage.New(a.Boards), app: a, cheer: cheer.New(a), head: a.Slot(), foot: a.Slot(), then: then, byKeys: a.Keys.Used()}
	l.Pad.OnKeys = func(keys bool) {
		l.View.Time.Stop() // the finger that shows how
		l.View.SetMarks(l.goal())
		if keys != l.byKeys {
			l.byKeys = keys
			l.refresh()
		}
	}
	a.Boards.WarmSound()
	l.begin(placeIt)
	return l
}

// layout has a coin close to the far right pocket and in line with the target, or else one that needs a slight cut.
func (l *lesson) layout() (layout sim.Layout) {
	pocket, from := sim.Vec{X: sim.PocketOffset, Y: sim.PocketOffset}, sim.Vec{X: target, Y: -sim.BaseLine}
	switch l.step {
	case placeIt, pullIt:
		layout.Put(sim.FirstWhite, pocket.Add(from.Sub(pocket).Unit().Scale(62)).Point())
	case cancelIt, aimFinely:
		layout.Put(sim.FirstWhite, sim.Vec{X: -275, Y: 262}.Point())
	}
	return layout
}

func (l *lesson) goal() []board.Mark {
	if l.step != placeIt {
		return nil
	}
	return []board.Mark{{Colour: board.Green, At: sim.Vec{X: target, Y: -sim.BaseLine}, Radius: sim.StrikerRadius + 8}}
}

func (l *lesson) begin(s step) {
	if s != l.step {
		l.step, l.tries, l.remark = s, 0, ""
	}
	l.Pad.OnPose = nil
	l.Halt()
	l.View.SetLayout(l.layout())
	if l.aimed = false; s != finished {
		l.Pad.Ask(sim.South, l.shoot)
		l.Pad.OnPose = l.posed
		l.demonstrate()
	}
	l.refresh()
}

// demonstrate shows a finger doing the step, over and over until the player touches the board.
func (l *lesson) demonstrate() {
	const seconds = 2.6
	pose, _ := l.View.Pose()
	from := sim.Vec{Y: 60}
	to := from.Sub(l.layout().At[sim.FirstWhite].Vec().Sub(pose.Stroke().Start(sim.South)).Unit().Scale(190))
	if l.step == placeIt {
		from, to = pose.Stroke().Start(sim.South), sim.Vec{X: target, Y: -sim.BaseLine}
	}
	l.View.Time.Run(seconds, func(t float64) {
		k := loop.Ease((t - 0.4) / 0.9)
		if l.step == cancelIt {
			k -= loop.Ease((t - 1.5) / 0.8)
		}
		at := from.Add(to.Sub(from).Scale(k))
		l.View.SetMarks(append(l.goal(),
			board.Mark{Colour: look.Fade(board.Brown, 0.35), Path: []sim.Vec{from, at}},
			board.Mark{Colour: look.Fade(board.Blue, 0.35), At: at, Radius: 17, Band: 34},
			board.Mark{Colour: board.Cream, At: at, Radius: 34},
		))
	}, l.demonstrate)
}

func (l *lesson) posed(pose gesture.Pose) {
	switch {
	case l.step == placeIt && !l.Pad.Pressed() && math.Abs(pose.Place-target) < 18 && (l.byKeys || !pose.Aiming):
		l.pass()
	case l.step == cancelIt && l.aimed && !pose.Aiming && !l.Pad.Pressed():
		l.pass()
	}
	l.aimed = l.aimed || pose.Aiming
}

// pass praises a step, and goes on once the pad has finished with the touch that did it.
func (l *lesson) pass() {
	l.Pad.OnPose = nil
	l.app.Sound.Cheer(sound.Covered)
	l.cheer.Throw(l.app.T("first.good"), cheer.Small, 0)
	l.app.Loop.Post(func() {
		if l.app.Pages.Top() == l {
			l.Pad.Withdraw()
			l.View.Time.Wait(0.9, func() { l.begin(l.step + 1) })
		}
	})
}

func (l *lesson) shoot(s sim.Stroke) {
	layout := l.layout()
	outcome, film := sim.Play(&layout, sim.South, s)
	l.View.SetMarks(nil)
	l.Show(stage.Scene{Film: film, Done: func() {
		l.tries++
		shooting := l.step == pullIt || l.step == aimFinely
		switch {
		case shooting && outcome.Pocketed != 0:
			l.pass()
			return
		case l.tries >= maxTries:
			l.begin(l.step + 1)
			return
		case shooting && outcome.Touched:
			l.remark = "first.close"
		case shooting:
			l.remark = "first.wide"
		default:
			l.remark = "first.shot"
		}
		l.begin(l.step)
	}})
}

func (l *lesson) end() {
	a := l.app
	if a.Settings.Taught = true; l.step == finished {
		a.Settings.TipsSeen = max(a.Settings.TipsSeen, 3) // which would say it all again
	}
	a.SaveSettings()
	a.Pages.Pop()
	l.then()
}

func (l *lesson) Build() fyne.CanvasObject {
	l.app.Boards.Dress(l.View)
	l.View.SetAimLine(board.WithPath)
	l.View.Time.Speed = 1
	l.fill()
	return kit.Stack(kit.Stage(l.head.Container, l.Pad, l.foot.Container, 150*l.app.TextScale), l.cheer.Container)
}

func (l *lesson) refresh() {
	if l.app.Pages.Top() == l {
		l.app.Layers.Change(l.fill)
	}
}

func (l *lesson) fill() {
	a, m := l.app, messages[l.step]
	var (
		dots       []fyne.CanvasObject
		skip, more fyne.CanvasObject
	)
	for s := range finished {
		dot := canvas.NewCircle(a.Line)
		if s <= l.step {
			dot.FillColor = a.Gold
		}
		dots = append(dots, kit.Fixed(10, 10, dot))
	}
	how := m.byHand
	if l.byKeys {
		how = m.byKeys
	}
	if l.step == finished {
		more = a.Button(a.T("start.play"), theme.MediaPlayIcon(), kit.Primary, l.end)
	} else if skip = a.Button(a.T("first.skip"), nil, kit.Plain, l.end); l.remark != "" {
		more = a.Note(a.T(l.remark))
	}
	l.head.Set(kit.Row(kit.Tight,
		a.IconButton(a.T("common.back"), theme.NavigateBackIcon(), kit.Quiet, a.Pages.Pop),
		kit.Fill(kit.Column(0, a.Body(a.T("first.title")).Bold().Lines(1), kit.Row(kit.Tight, dots...))), skip,
	))
	l.foot.Set(kit.Squeeze(kit.Tight, a.Title(a.T(m.title)).Centred().Lines(1), a.Body(a.T(how)).Centred(), more))
}

// Attended implements shell.Sleeper.
func (l *lesson) Attended(attended bool) {
	if !attended {
		l.Pad.Cancel()
	}
}

// Back implements shell.Backer: during a pull it only cancels the stroke.
func (l *lesson) Back() bool { return l.Pad.Cancel() }

// Key implements shell.Keyer.
func (l *lesson) Key(k shell.Key) bool { return l.Pad.Key(k.KeyEvent, k.Shift, k.Repeat) }

// Close implements shell.Closer.
func (l *lesson) Close() {
	l.Pad.OnPose = nil
	l.Halt()
	l.cheer.Clear()
}
