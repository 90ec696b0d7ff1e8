package firstlesson

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/player/settings"
	"carrom/sim"
	"carrom/ui/uitest"
)

func open(t *testing.T) (r *uitest.Rig, l *lesson, begun *int) {
	r, begun = uitest.New(t), new(int)
	r.Pages.Push(New(r.App, func() { *begun++ }))
	r.Run(time.Second)
	return r, r.Pages.Top().(*lesson), begun
}

func next(r *uitest.Rig, title string) {
	r.Until(title, func() bool { return r.Shows(title) })
	r.Run(time.Second)
	r.CheckFit()
}

// aimAtPocket pulls so that the coin would go to the nearest pocket.
func aimAtPocket(r *uitest.Rig, l *lesson) {
	pose, _ := l.View.Pose()
	coin := l.layout().At[sim.FirstWhite].Vec()
	pocket := sim.Vec{X: sim.PocketOffset, Y: sim.PocketOffset}
	if coin.X < 0 {
		pocket.X = -pocket.X
	}
	contact := coin.Add(coin.Sub(pocket).Unit().Scale(sim.CoinRadius + sim.StrikerRadius))
	from := sim.Vec{Y: 100}
	r.Swipe(from, from.Sub(contact.Sub(pose.Stroke().Start(sim.South)).Unit().Scale(210)))
}

func TestTheLessonIsDoneByHandWithinAMinute(t *testing.T) {
	r, l, begun := open(t)
	start := r.Clock.Now()
	r.CheckFit()
	r.Swipe(sim.Vec{Y: -sim.BaseLine}, sim.Vec{X: 60, Y: -sim.BaseLine}, sim.Vec{X: target, Y: -sim.BaseLine})
	next(r, "Pull and let go")
	aimAtPocket(r, l)
	next(r, "Change your mind")
	r.Swipe(sim.Vec{}, sim.Vec{Y: -120}, sim.Vec{})
	next(r, "Aim finely")
	aimAtPocket(r, l)
	next(r, "You are ready")
	if took := r.Clock.Now().Sub(start); len(r.Speaker.Cheers) != 4 || len(r.Speaker.Films) != 2 || took > time.Minute {
		t.Errorf("%d steps were passed with %d strokes, in %v", len(r.Speaker.Cheers), len(r.Speaker.Films), took)
	}
	if r.Tap("Play"); *begun != 1 || r.Settings.Untaught() {
		t.Errorf("%d games began, and the lesson is due: %v", *begun, r.Settings.Untaught())
	}
}

func TestNobodyIsStuckOnAStep(t *testing.T) {
	r, l, _ := open(t)
	for l.step != finished {
		r.Shoot(sim.Stroke{Place: -200_000, Power: 50_000})
		r.Until("the striker", func() bool { return r.Asking() || l.step == finished })
		if r.CheckFit(); len(r.Speaker.Films) > 4*maxTries {
			t.Fatalf("it is still at step %d", l.step)
		}
	}
}

func TestTheLessonSpeaksOfKeysToThoseWhoUseThem(t *testing.T) {
	r, l, _ := open(t)
	for range 40 {
		if r.Type(fyne.KeyRight); l.Pad.OnPose == nil {
			break
		}
		r.Run(time.Second)
	}
	next(r, "A and D point the line")
}

func TestSkippingBeginsTheGameAndBackDoesNot(t *testing.T) {
	r, _, begun := open(t)
	if r.Tap("Back"); *begun != 0 || !r.Settings.Untaught() {
		t.Error("Back counted as the lesson")
	}
	r, _, begun = open(t)
	if r.Tap("Skip"); *begun != 1 || r.Settings.Untaught() {
		t.Error("Skip did not begin the game, or the lesson will come again")
	}
}

func TestTheLessonTeachesThePlayersOwnLineAndOffersThePath(t *testing.T) {
	r, l, _ := open(t)
	l.begin(aimFinely)
	if r.Shows("green line") || r.Settings.AimLine != settings.ToContact {
		t.Errorf("with the line %q it says %q", r.Settings.AimLine, r.Texts())
	}
	l.begin(finished)
	layout := l.layout()
	if outcome, _ := sim.Play(&layout, sim.South, example); outcome.Pocketed == 0 || outcome.StrikerPocketed {
		t.Errorf("the example gives %+v", outcome)
	}
	if r.Tap("Show where the coin will go"); r.Settings.AimLine != settings.WithPath {
		t.Errorf("the line is %q", r.Settings.AimLine)
	}
}
