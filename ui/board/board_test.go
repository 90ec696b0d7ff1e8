package board

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"carrom/sim"
	"carrom/ui/kit"
)

// atOnce is a loop with no frames, on which all that can wait is done at once.
type atOnce struct{}

func (atOnce) Now() time.Time        { return time.Time{} }
func (atOnce) Post(f func())         { f() }
func (atOnce) Go(work func() func()) { work()() }
func (atOnce) Frames(func()) func()  { return func() {} }

func (atOnce) After(_ time.Duration, f func()) func() {
	f()
	return func() {}
}

var phone = fyne.NewSize(360, 740)

// lay puts a board with one coin on it in the middle of a window, as large as it fits.
func lay(t *testing.T, window fyne.Size, surface sim.Surface) *Pad {
	w := test.NewTempApp(t).NewWindow("")
	w.SetPadded(false)
	pad := NewPad(New(atOnce{}, NewStudio(atOnce{}), w.Canvas()))
	pad.View.SetSurface(surface)
	w.SetContent(container.NewWithoutLayout(pad))
	w.Resize(window)
	side := min(window.Width, window.Height)
	kit.Place(pad, (window.Width-side)/2, (window.Height-side)/2, side, side)
	var l sim.Layout
	l.Put(sim.FirstWhite, sim.Point{})
	pad.View.SetLayout(l)
	pad.View.SetAimLine(WithPath)
	pad.View.SetWords(Words{Percent: func(f float64) string { return fmt.Sprintf("%.0f%%", 100*f) }, FartherIn: "farther in"})
	return pad
}

func aimAt(pad *Pad, edge sim.Edge, s sim.Stroke) {
	pad.Ask(edge, func(sim.Stroke) {})
	pad.Suggest(s)
}

func TestAPointOnTheScreenIsTheSamePointFromEverySide(t *testing.T) {
	v := lay(t, phone, sim.Classic).View
	for e := sim.South; e <= sim.West; e++ {
		v.SetBottom(e)
		striker := sim.Stroke{Place: 100_000}.Start(e)
		if at := v.PositionOf(striker); v.PointAt(at).Sub(striker).Len() > 0.01 || at.Y < 280 || at.X < 200 {
			t.Errorf("from edge %d the striker is at %v", e, at)
		}
	}
}

func TestTheLoupeIsOnTheScreenAndOffTheSurface(t *testing.T) {
	for _, window := range []fyne.Size{phone, {Width: 360, Height: 560}, {Width: 740, Height: 360}, {Width: 560, Height: 320}, {Width: 360, Height: 380}} {
		pad := lay(t, window, sim.Classic)
		v := pad.View
		for e := sim.South; e <= sim.West; e++ {
			aimAt(pad, e, sim.Stroke{Power: 500_000})
			if roomy := window.Height != 380; v.loupe.all.Visible() != roomy {
				t.Fatalf("on %v from edge %d, the loupe is shown: %v", window, e, !roomy)
			} else if !roomy {
				continue
			}
			box := func(corner fyne.Position, size fyne.Size) image.Rectangle {
				corner = corner.Add(pad.Position())
				return image.Rect(int(corner.X), int(corner.Y), int(corner.X+size.Width), int(corner.Y+size.Height))
			}
			glass := box(v.loupe.glass.Position(), v.loupe.glass.Size())
			surface := box(v.PositionOf(sim.Vec{X: -sim.HalfSurface, Y: sim.HalfSurface}), fyne.NewSquareSize(2*sim.HalfSurface*v.scale))
			if glass.Overlaps(surface) || !glass.In(image.Rect(0, 0, int(window.Width), int(window.Height))) {
				t.Errorf("on %v from edge %d, the loupe is at %v and the surface at %v", window, e, glass, surface)
			}
		}
	}
}

func TestTheAimLineShowsExactlyTheStrokesThatAreTooSoft(t *testing.T) {
	for _, surface := range sim.Surfaces() {
		pad := lay(t, phone, surface)
		v, soft := pad.View, 0
		for power := int32(40_000); power < 300_000; power += 10_000 {
			s := sim.Stroke{Power: power}
			aimAt(pad, sim.South, s)
			outcome, _ := surface.Play(&v.layout, sim.South, s)
			if v.aim.short.Visible() == outcome.Touched {
				t.Errorf("on %q at power %d, it touches: %v", surface, power, outcome.Touched)
			}
			if !outcome.Touched {
				soft++
			}
		}
		if soft == 0 {
			t.Errorf("on %q no stroke was too soft", surface)
		}
	}
}

func TestThePathOfACutIsThrownOnlyOnWoodThatGrips(t *testing.T) {
	path := func(surface sim.Surface) fyne.Position {
		pad := lay(t, phone, surface)
		aimAt(pad, sim.South, sim.Stroke{Angle: 4_000_000, Power: 900_000})
		return pad.View.aim.path.Position2
	}
	// The striker passes on the left, and drags the coin back towards straight ahead.
	if classic, home := path(sim.Classic), path(sim.Home); home.X > classic.X-3 {
		t.Errorf("the path ends at %v on the classic board and at %v on the home board", classic, home)
	}
}

func TestDiscsTurnOnlyOnWoodThatGrips(t *testing.T) {
	for _, surface := range sim.Surfaces() {
		v := lay(t, phone, surface).View
		_, film := surface.Play(&v.layout, sim.South, sim.Stroke{Angle: 4_000_000, Power: 600_000})
		var pictures []image.Image
		for at := 0.0; at < film.Seconds; at += 0.02 {
			v.Seek(film, at)
			pictures = append(pictures, v.discs[sim.FirstWhite].sprite.Image)
		}
		if turned := len(slices.Compact(pictures)) > 1; turned != surface.Qualities().Grips() {
			t.Errorf("on %q the coin turns: %v", surface, turned)
		}
	}
}

func TestAPullShowsItsPowerAndWhenItRunsOutOfScreen(t *testing.T) {
	pad := lay(t, phone, sim.Classic)
	pull := func(from, by float32) []string {
		pad.Ask(sim.South, func(sim.Stroke) {})
		at := fyne.NewPos(from, 150)
		pad.TouchDown(&mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: at, AbsolutePosition: at.Add(pad.Position())}})
		pad.grip.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(by, 0)})
		return pad.View.Says()
	}
	for _, c := range []struct {
		from, by float32
		want     []string
	}{{100, 77, []string{"35%"}}, {100, 200, []string{"100%"}}, {278, 77, []string{"35%", "farther in"}}, {100, 5, nil}} {
		if got := pull(c.from, c.by); !slices.Equal(got, c.want) {
			t.Errorf("%+v: the board says %q", c, got)
		}
	}
}
