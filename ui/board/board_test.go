package board

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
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
	pad.View.SetWords(Words{Percent: func(f float64) string { return fmt.Sprintf("%.0f%%", 100*f) }, FartherIn: "farther in", StrikerFalls: "it falls"})
	return pad
}

func aimAt(pad *Pad, edge sim.Edge, s sim.Stroke) {
	pad.Ask(edge, gesture.Coins(pad.View.layout, edge), nil, func(sim.Stroke) {})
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
			if v.aim.forecast.short == outcome.Touched {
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
		i := slices.IndexFunc(pad.View.aim.lines, func(l *canvas.Line) bool { return l.Position1 == pad.View.PositionOf(sim.Vec{}) })
		return pad.View.aim.lines[i].Position2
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
		pad.Ask(sim.South, gesture.Coins(pad.View.layout, sim.South), nil, func(sim.Stroke) {})
		press(pad, 0, from, 150)
		move(pad, 0, from+by, 150)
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

// press, move and lift send a finger's events where the touch driver would, at a place in the pad.
func press(pad *Pad, id int, x, y float32) {
	if f, ok := pad.grip.(*fingers); ok {
		f.TouchDown(touchAt(pad, f.Position(), id, x, y))
	} else {
		pad.TouchDown(touchAt(pad, pad.Position(), id, x, y))
	}
}

func move(pad *Pad, id int, x, y float32) {
	if f, ok := pad.grip.(*fingers); ok {
		f.TouchMoved(touchAt(pad, f.Position(), id, x, y))
	}
}

func lift(pad *Pad, id int, x, y float32) {
	if f, ok := pad.grip.(*fingers); ok {
		f.TouchUp(touchAt(pad, f.Position(), id, x, y))
	}
}

func touchAt(pad *Pad, within fyne.Position, id int, x, y float32) *mobile.TouchEvent {
	at := pad.Position().AddXY(x, y)
	return &mobile.TouchEvent{ID: id, PointEvent: fyne.PointEvent{Position: at.Subtract(within), AbsolutePosition: at}}
}

func TestOnlyTheFingerThatPullsShoots(t *testing.T) {
	pull := func(p *Pad, id int) { press(p, id, 180, 100); move(p, id, 180, 140); move(p, id, 180, 180) }
	for name, c := range map[string]struct {
		touches func(*Pad)
		strokes int
	}{
		"a thumb that rests first": {func(p *Pad) { press(p, 0, 5, 400); pull(p, 1); move(p, 0, 7, 402); lift(p, 1, 180, 180) }, 1},
		"a thumb that has crept": {func(p *Pad) {
			press(p, 0, 5, 200)
			move(p, 0, 25, 205)
			p.grip.(*fingers).down[0] = touch{p.Position().AddXY(5, 200), time.Time{}.Add(-2 * creepTime)}
			pull(p, 1)
			lift(p, 1, 180, 180)
		}, 1},
		"a thumb on the strip":          {func(p *Pad) { press(p, 0, 20, 330); pull(p, 1); lift(p, 1, 180, 180) }, 1},
		"a thumb that lands mid-pull":   {func(p *Pad) { pull(p, 0); press(p, 1, 5, 400); move(p, 1, 40, 420); lift(p, 0, 180, 180) }, 1},
		"an old thumb that lifts":       {func(p *Pad) { pull(p, 1); lift(p, 0, 5, 400); lift(p, 1, 180, 180) }, 1},
		"only the thumb lifts":          {func(p *Pad) { press(p, 0, 5, 400); pull(p, 1); lift(p, 0, 5, 400) }, 0},
		"a tap of another finger":       {func(p *Pad) { pull(p, 0); press(p, 1, 90, 90); lift(p, 1, 90, 90); lift(p, 0, 180, 180) }, 0},
		"a pull that the system took":   {func(p *Pad) { pull(p, 0); press(p, 0, 180, 250); lift(p, 0, 180, 250) }, 0},
		"a pull after one that it took": {func(p *Pad) { press(p, 0, 20, 330); move(p, 0, 90, 330); pull(p, 0); lift(p, 0, 180, 180) }, 1},
	} {
		pad, strokes := lay(t, phone, sim.Classic), 0
		pad.Ask(sim.South, gesture.Coins(pad.View.layout, sim.South), nil, func(s sim.Stroke) {
			if strokes++; s.Place != 0 || s.Angle != 0 {
				t.Errorf("%s: the stroke is %+v", name, s)
			}
		})
		if c.touches(pad); strokes != c.strokes {
			t.Errorf("%s: %d strokes", name, strokes)
		}
	}
}

func TestBackDropsAPullButASwipeFromTheEdgeIsThePages(t *testing.T) {
	pad := lay(t, phone, sim.Classic)
	pad.Ask(sim.South, gesture.Coins(pad.View.layout, sim.South), nil, func(sim.Stroke) { t.Error("it shot") })
	for from, isPull := range map[float32]bool{3: false, 357: false, 120: true} {
		for _, y := range []float32{100, 330} {
			press(pad, 0, from, y)
			move(pad, 0, 180, y)
			if pad.Back() != isPull || pad.Pressed() {
				t.Errorf("Back after a touch from %v, %v is the pad's: %v", from, y, !isPull)
			}
			if pose, _ := pad.View.Pose(); pose.Aiming || pose.Place != 0 {
				t.Errorf("a touch from %v, %v left %+v", from, y, pose)
			}
		}
	}
}

func TestThePathIsGreenAndThePocketLitOnlyForACoinThatFalls(t *testing.T) {
	pad := lay(t, phone, sim.Classic)
	v, pocket := pad.View, sim.Vec{X: sim.PocketOffset, Y: sim.PocketOffset}
	var l sim.Layout
	l.Put(sim.FirstWhite, sim.Vec{X: 250, Y: 215}.Point())
	v.SetLayout(l)
	var coins, strikers, rebounds int
	for angle := int32(-40_000_000); angle < -20_000_000; angle += 100_000 {
		s := sim.Stroke{Angle: angle, Power: 450_000}
		aimAt(pad, sim.South, s)
		played, _ := sim.Play(&l, sim.South, s)
		lines := v.aim.lines[:len(v.aim.ways.Objects)]
		green := slices.ContainsFunc(lines, func(l *canvas.Line) bool { return l.StrokeColor == color.Color(Green) })
		lit, warned := v.aim.pockets[0], slices.Contains(v.Says(), "it falls")
		if falls := played.Pocketed != 0; green != falls || lit.Visible() != falls || warned != played.StrikerPocketed || v.aim.pockets[1].Visible() != warned {
			t.Fatalf("at %v° the line is green: %v, and warns: %v; the stroke gives %+v", s.Degrees(), green, warned, played)
		}
		if lit.Visible() && v.boxOf(lit).distance(v.PositionOf(pocket)) == 0 {
			coins++
		}
		if warned {
			strikers++
		}
		if !played.Touched && !warned && lines[len(lines)-1].Position2 != lines[0].Position2 {
			if rebounds++; distance(lines[len(lines)-1].Position2, v.PositionOf(played.Striker.Vec())) > 0.5 {
				t.Errorf("at %v° the rebound ends away from the striker", s.Degrees())
			}
		}
	}
	if coins == 0 || strikers == 0 || rebounds == 0 {
		t.Errorf("saw %d coins, %d strikers and %d rebounds", coins, strikers, rebounds)
	}
}

func TestTheLoupeCoversNoTextAndShowsTheNeighbours(t *testing.T) {
	pad := lay(t, phone, sim.Classic)
	v := pad.View
	label := kit.New(look.New(false, 1), nil).Body("a name")
	v.canvas.Content().(*fyne.Container).Add(label)
	kit.Place(label, 0, 100, 250, 60)
	blacks := func() (n int) {
		aimAt(pad, sim.South, sim.Stroke{Power: 500_000})
		for i := 0; i < len(v.loupe.picture.Pix); i += 4 {
			if p := v.loupe.picture.Pix[i:]; p[0] < 60 && p[3] == 255 {
				n++
			}
		}
		return n
	}
	alone, l := blacks(), v.Layout()
	l.Put(sim.FirstBlack, sim.Vec{X: 32, Y: 4}.Point())
	v.SetLayout(l)
	if beside := blacks(); beside < alone+300 {
		t.Errorf("the loupe has %d black pixels with a black neighbour, and %d without", beside, alone)
	}
	if gap := v.boxOf(label).distance(v.loupe.middle); gap < v.loupe.reach {
		t.Errorf("the loupe reaches %v, and is %v from the text", v.loupe.reach, gap)
	}
}
