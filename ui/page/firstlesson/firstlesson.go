// Package firstlesson teaches the hand in a minute, by doing: place, pull,
// cancel and fine aim. It knows no rules, and not what game comes next.
package firstlesson

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"carrom/player/settings"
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

// example pockets the last step's coin.
var example = sim.Stroke{Angle: 27_200_000, Power: 330_000}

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
		l.cheer.Clear()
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
	case cancelIt, aimFinely, finished:
		layout.Put(sim.FirstWhite, sim.Vec{X: -275, Y: 262}.Point())
	}
	return layout
}

// goal is a green ring where the striker should stand or, for a stroke, where it should meet the coin.
func (l *lesson) goal() []board.Mark {
	at, radius := sim.Vec{X: target, Y: -sim.BaseLine}, sim.StrikerRadius+8
	switch coin := l.layout().At[sim.FirstWhite].Vec(); l.step {
	case pullIt, aimFinely:
		pocket := sim.Vec{X: math.Copysign(sim.PocketOffset, coin.X), Y: sim.PocketOffset}
		at, radius = coin.Add(coin.Sub(pocket).Unit().Scale(sim.CoinRadius+sim.StrikerRadius)), sim.StrikerRadius
	case cancelIt, finished:
		return nil
	}
	return []board.Mark{
		{Colour: look.Fade(look.RGB(0x22B455), 0.4), At: at, Radius: radius / 2, Band: radius},
		{Colour: board.Green, At: at, Radius: radius},
	}
}

func (l *lesson) begin(s step) {
	if s != l.step {
		l.step, l.tries, l.remark = s, 0, ""
	}
	l.Pad.OnPose = nil
	l.Halt()
	l.View.SetLayout(l.layout())
	l.View.SetMarks(nil)
	l.aimed = false
	if s != finished {
		l.Pad.Ask(sim.South, gesture.Coins(l.layout(), sim.South), nil, l.shoot)
		l.Pad.OnPose = l.posed
		l.demonstrate()
	}
	l.showAimLine()
	l.refresh()
}

// showAimLine ends the lesson with a stroke held ready, so that the player sees the line that they choose.
func (l *lesson) showAimLine() {
	if l.step == finished {
		l.View.Demonstrate(sim.South, example)
	}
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
	a.Settings.Taught = true
	if l.step == finished {
		a.Settings.TipsSeen = max(a.Settings.TipsSeen, 3) // which would say it all again
	}
	a.SaveSettings()
	a.Pages.Pop()
	l.then()
}

func (l *lesson) Build() fyne.CanvasObject {
	l.app.Boards.Dress(l.View)
	if l.app.Settings.AimLine == settings.NoLine { // which leaves nothing to teach with
		l.View.SetAimLine(board.ToContact)
	}
	l.View.Time.Speed = 1
	l.fill()
	return kit.Stack(l.app.OnCloth().Stage(l.head.Container, l.Pad, l.foot.Container), l.cheer.Container)
}

func (l *lesson) refresh() {
	if l.app.Pages.Top() == l {
		l.app.Layers.Change(l.fill)
	}
}

func (l *lesson) fill() {
	a, k, m := l.app, l.app.OnCloth(), messages[l.step]
	var dots []fyne.CanvasObject
	for s := range finished {
		dot := canvas.NewCircle(k.Line)
		if s <= l.step {
			dot.FillColor = k.Gold
		}
		dots = append(dots, kit.Fixed(10, 10, dot))
	}
	how := m.byHand
	switch {
	case l.remark != "":
		how = l.remark
	case l.byKeys:
		how = m.byKeys
	}
	title, text := k.Title(a.T(m.title)).In(k.Gold).Centred().Lines(1), k.Body(a.T(how)).Centred()
	way := k.Button(a.T("first.skip"), nil, kit.Plain, l.end)
	foot := kit.Squeeze(2, title, text)
	if l.step == finished {
		path := k.Toggle(a.T("first.path"), a.Settings.AimLine == settings.WithPath, func(on bool) {
			line := settings.ToContact
			if on {
				line = settings.WithPath
			}
			shell.Set(a, &a.Settings.AimLine)(line)
		})
		way = k.Button(a.T("first.play"), theme.MediaPlayIcon(), kit.Primary, l.end)
		foot = kit.FirstToFit(kit.Squeeze(2, path, title, text), kit.Squeeze(0, path, text))
	}
	l.head.Set(kit.Row(kit.Tight,
		k.IconButton(a.T("common.back"), theme.NavigateBackIcon(), kit.Quiet, a.Pages.Pop), kit.Fixed(58, 10, kit.Picture(a.T("first.title"), kit.Row(kit.Gap-2, dots...))), kit.Fill(kit.Stack()), way,
	))
	l.foot.Set(foot)
}

// Attended implements shell.Sleeper.
func (l *lesson) Attended(attended bool) {
	if !attended {
		l.Pad.Cancel()
	}
}

// Back implements shell.Backer: during a pull it only cancels the stroke.
func (l *lesson) Back() bool { return l.Pad.Back() }

// Key implements shell.Keyer.
func (l *lesson) Key(k shell.Key) bool { return l.Pad.Key(k.KeyEvent, k.Shift, k.Repeat) }

// Close implements shell.Closer.
func (l *lesson) Close() {
	l.Pad.OnPose = nil
	l.Halt()
	l.cheer.Clear()
}
