package ui

import (
	"flag"
	"math/rand/v2"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/uitest"
)

var monkeys = flag.Int("monkeys", 2, "how many seeds the random player tries")

// A player who does things at random must find no panic, no untranslated text,
// no way to damage a game, and no page without a way home.
func TestARandomPlayerBreaksNothing(t *testing.T) {
	keys := []fyne.KeyName{
		fyne.KeyEscape, fyne.KeyTab, fyne.KeySpace, fyne.KeyReturn, fyne.KeyLeft, fyne.KeyDown, fyne.KeyA, fyne.KeyW,
		fyne.KeyH, fyne.KeyZ, fyne.KeyR, fyne.KeyE, fyne.KeyM, fyne.KeyN, fyne.KeyP,
	}
	for seed := range *monkeys {
		random := rand.New(rand.NewPCG(uint64(seed), 5))
		r := uitest.Open(t, t.TempDir(), Open)
		start := r.Pages.Top()
		for range 400 {
			switch buttons, roll := uitest.All[*kit.Button](r), random.IntN(20); {
			case roll < 6 && r.Asking():
				pose, _ := r.Pad().View.Pose()
				r.Shoot(gesture.Pose{Place: pose.Place, Angle: 80*random.Float64() - 40, Power: random.Float64()}.Stroke())
			case roll < 12 && len(buttons) > 0:
				// The first few buttons of a page are those that lead somewhere.
				buttons[random.IntN(min(len(buttons), 19+100*random.IntN(2)))].Tapped(nil)
			case roll < 16:
				r.Type(keys[random.IntN(len(keys))])
			case roll == 16:
				r.Window.Resize(fyne.NewSize(300+400*random.Float32(), 280+400*random.Float32()))
			default:
				r.Run(time.Duration(random.IntN(4000)) * time.Millisecond)
			}
			r.Clock.Finish()
			if r.Find(r.T("dialog.parent")) != nil { // which leads out of the test's folders
				r.Pages.Pop()
			}
			if r.Shows("<no value>") || r.Shows(r.T("trouble.move")) {
				t.Fatalf("seed %d: the page says %q", seed, r.Texts())
			}
		}
		r.Pages.Home()
		r.Run(time.Second)
		if _, damage, err := r.Store.List(); err != nil || len(damage) > 0 || r.Pages.Top() != start || r.Clock.Animating() {
			t.Errorf("seed %d: damage %v, %v; at home: %v; animating: %v", seed, damage, err, r.Pages.Top() == start, r.Clock.Animating())
		}
	}
}
