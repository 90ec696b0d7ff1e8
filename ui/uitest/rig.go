// Package uitest drives pages in tests as a player would, with no window and
// no waiting. Only tests import it.
package uitest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"carrom/player"
	"carrom/player/settings"
	"carrom/sim"
	"carrom/store"
	"carrom/ui/board"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/shell"
	"carrom/ui/sound"
)

// frame is long, to make whole games quick.
const frame = 200 * time.Millisecond

// Phone is the smallest screen that the app is made for.
func Phone() fyne.Size { return fyne.NewSize(360, 640) }

// Speaker notes what would have been heard.
type Speaker struct {
	Films  []*sim.Film
	Chimes []bool
	Cheers []sound.Cheer
	Muted  bool
}

// Warm implements shell.Speaker.
func (*Speaker) Warm() {}

// Stop implements shell.Speaker.
func (*Speaker) Stop() {}

// Play implements shell.Speaker.
func (s *Speaker) Play(f *sim.Film, _, _ float64) { s.Films = append(s.Films, f) }

// Chime implements shell.Speaker.
func (s *Speaker) Chime(won bool) { s.Chimes = append(s.Chimes, won) }

// Cheer notes a tune.
func (s *Speaker) Cheer(c sound.Cheer) { s.Cheers = append(s.Cheers, c) }

// SetMuted implements shell.Speaker.
func (s *Speaker) SetMuted(muted bool) { s.Muted = muted }

// Rig is an app under test, at phone size and in English.
type Rig struct {
	*shell.App
	Dir     string
	Store   *store.Store // the same folder, as another program would see it
	Clock   *Clock
	Speaker *Speaker
	Ticks   int // haptic ticks so far
	tb      testing.TB
}

type blank struct{}

func (blank) Build() fyne.CanvasObject { return kit.Stack() }

// New returns an app with an empty data folder, a blank first page, and the pages that some openers lead to.
func New(tb testing.TB, openers ...shell.Opener) *Rig { return In(tb, tb.TempDir(), openers...) }

// In is New on a data folder.
func In(tb testing.TB, dir string, openers ...shell.Opener) *Rig {
	return Open(tb, dir, func(c shell.Config) (*shell.App, error) {
		c.Openers = openers
		a, err := shell.New(c)
		if err == nil {
			a.Pages.Push(blank{})
		}
		return a, err
	})
}

// Open returns the app that open makes on a data folder.
func Open(tb testing.TB, dir string, open func(shell.Config) (*shell.App, error)) *Rig {
	tb.Helper()
	library, err := player.Open(dir)
	if err != nil {
		tb.Fatal(err)
	}
	st, err := store.Open(dir)
	if err != nil {
		tb.Fatal(err)
	}
	app := test.NewApp()
	r := &Rig{Dir: dir, Store: st, Clock: &Clock{now: time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)}, Speaker: &Speaker{}, tb: tb}
	r.App, err = open(shell.Config{
		Fyne: app, Window: app.NewWindow(""), Loop: r.Clock, Library: library, HomeFolder: tb.TempDir(),
		Sound: r.Speaker, Locale: "en-GB", Haptic: func() { r.Ticks++ },
		Toss:     func(int) int { return 0 },
		Loopback: tb.TempDir(), // no test may reach a real network
	})
	if err != nil {
		tb.Fatal(err)
	}
	r.Window.Resize(Phone())
	r.Run(frame)
	tb.Cleanup(func() {
		r.Shutdown()
		r.Clock.work.Wait()
	})
	return r
}

// Run lets time pass.
func (r *Rig) Run(d time.Duration) {
	for ; d > 0; d -= frame {
		r.Clock.Step(min(d, frame))
	}
}

// Until lets time pass until a condition holds, and fails after ten minutes of it.
func (r *Rig) Until(what string, holds func() bool) {
	r.tb.Helper()
	for deadline := r.Clock.now.Add(10 * time.Minute); !holds(); r.Clock.Step(frame) {
		if r.Clock.now.After(deadline) {
			r.tb.Fatalf("never came: %s; the page says %q", what, r.Texts())
		}
	}
}

// All returns the visible objects of one type on the front sheet or page.
func All[T fyne.CanvasObject](r *Rig) []T {
	var found []T
	kit.Walk(r.Layers.Front(), func(o fyne.CanvasObject) {
		if match, ok := o.(T); ok {
			found = append(found, match)
		}
	})
	return found
}

// Texts returns every label in front, in reading order.
func (r *Rig) Texts() []string {
	var texts []string
	for _, l := range All[*kit.Label](r) {
		texts = append(texts, l.AccessibilityLabel())
	}
	return texts
}

// Shows reports whether some label in front contains a text.
func (r *Rig) Shows(text string) bool {
	return slices.ContainsFunc(r.Texts(), func(s string) bool { return strings.Contains(s, text) })
}

// Expect fails unless each text is shown.
func (r *Rig) Expect(texts ...string) {
	r.tb.Helper()
	for _, text := range texts {
		if !r.Shows(text) {
			r.tb.Fatalf("%q is not shown among %q", text, r.Texts())
		}
	}
}

// Find returns the first button in front with this name, or nil.
func (r *Rig) Find(name string) *kit.Button {
	for _, b := range All[*kit.Button](r) {
		if b.Name() == name {
			return b
		}
	}
	return nil
}

// InView reports whether the button with this name ends above the foot of the screen.
func (r *Rig) InView(name string) bool {
	b := r.Find(name)
	return r.Fyne.Driver().AbsolutePositionForObject(b).Y+b.Size().Height <= r.Window.Canvas().Size().Height
}

// Tap taps the button with this name, and lets its background work finish.
func (r *Rig) Tap(name string) {
	r.tb.Helper()
	b := r.Find(name)
	if b == nil {
		r.tb.Fatalf("no button is called %q among %q", name, r.Texts())
	}
	b.Tapped(nil)
	r.Clock.Finish()
}

// Type sends keys as the window would.
func (r *Rig) Type(keys ...fyne.KeyName) {
	c := r.Window.Canvas()
	for _, name := range keys {
		switch e := (&fyne.KeyEvent{Name: name}); {
		case name == fyne.KeyTab:
			c.FocusNext()
		case c.Focused() != nil:
			c.Focused().TypedKey(e)
		default:
			c.OnTypedKey()(e)
		}
		r.Clock.Finish()
	}
}

// Pad returns the board in front that takes strokes, or nil.
func (r *Rig) Pad() *board.Pad {
	if pads := All[*board.Pad](r); len(pads) > 0 {
		return pads[0]
	}
	return nil
}

// Asking reports whether a board in front waits for a stroke.
func (r *Rig) Asking() bool { return r.Pad() != nil && r.Pad().Asking() }

// Shoot waits for the striker, and makes exactly this stroke.
func (r *Rig) Shoot(s sim.Stroke) {
	r.tb.Helper()
	r.Until("the striker", r.Asking)
	r.Run(2 * frame)
	r.Pad().Suggest(s)
	r.Type(fyne.KeySpace)
}

// CheckFit fails if, in any language, at the largest or the usual text size,
// on a phone held either way, some text in front is cut or untranslated, or a
// button is too small to tap or lies off the screen.
func (r *Rig) CheckFit() {
	r.tb.Helper()
	before, size := r.Settings, r.Window.Canvas().Size()
	for _, scale := range []float32{slices.Max(settings.TextScales()), 1} {
		for _, language := range r.Languages.All() {
			r.Settings.Language, r.Settings.TextScale = language.Code, scale
			r.Rebuild()
			for _, screen := range []fyne.Size{Phone(), {Width: Phone().Height, Height: Phone().Width}} {
				r.Window.Resize(screen)
				for _, fault := range r.misfits(screen) {
					r.tb.Errorf("%s at text size %v on %v: %s", language.Code, scale, screen, fault)
				}
			}
		}
	}
	r.Settings = before
	r.Rebuild()
	r.Window.Resize(size)
}

func (r *Rig) misfits(screen fyne.Size) []string {
	var faults []string
	for _, l := range All[*kit.Label](r) {
		text := l.AccessibilityLabel()
		if l.Cut() {
			faults = append(faults, fmt.Sprintf("%q is cut", text))
		}
		if strings.Contains(text, "<no value>") || strings.Contains(text, "{{") {
			faults = append(faults, fmt.Sprintf("%q lacks a field", text))
		}
	}
	var scrolled []fyne.CanvasObject
	for _, s := range All[*kit.Scroll](r) {
		kit.Walk(s, func(o fyne.CanvasObject) { scrolled = append(scrolled, o) })
	}
	for _, b := range All[*kit.Button](r) {
		if size := b.Size(); min(size.Width, size.Height) < look.Touch-0.5 {
			faults = append(faults, fmt.Sprintf("the button %q is only %v", b.Name(), size))
		}
		end := r.Fyne.Driver().AbsolutePositionForObject(b).Add(b.Size())
		if end.X > screen.Width+0.5 || end.Y > screen.Height+0.5 && !slices.Contains(scrolled, fyne.CanvasObject(b)) {
			faults = append(faults, fmt.Sprintf("the button %q ends off the screen, at %v", b.Name(), end))
		}
	}
	return faults
}
