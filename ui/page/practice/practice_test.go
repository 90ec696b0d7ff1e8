package practice

import (
	"testing"

	"fyne.io/fyne/v2"

	"carrom/coach"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/uitest"
)

// openPractice starts with one white coin, straight in line with the far right pocket.
func openPractice(t *testing.T) (*uitest.Rig, *coach.Practice) {
	r := uitest.New(t)
	position := coach.Compose(coach.Place(sim.Layout{}, sim.FirstWhite, sim.Vec{X: 174, Y: 47.8}), sim.South, rules.Coins)
	r.Pages.Push(newPractice(r.App, &position))
	rest(r)
	return r, r.Pages.Top().(*practice).free
}

func TestPracticeExplainsAMissThenUndoesRepeatsAndHints(t *testing.T) {
	r, free := openPractice(t)
	start := free.Layout
	r.CheckFit()
	r.Shoot(must(sim.NewStroke(0, -28.1, 0.3)))
	rest(r)
	r.Expect("Nothing fell.", "too far left", "Aim further right.")
	r.CheckFit()
	missed := free.Layout
	r.Tap("Repeat")
	if rest(r); free.Layout != missed || len(r.Speaker.Films) != 2 {
		t.Error("the stroke was not made again from the same board")
	}
	if r.Tap("Undo"); r.Pad().View.Layout() != start || free.CanUndo() {
		t.Error("the board is not as it began")
	}
	r.Tap("Hint")
	r.Expect("Follow the green line")
	rest(r)
	rest(r)
	r.Type(fyne.KeySpace)
	rest(r)
	r.Expect("You pocketed a white coin.")
	r.Tap("Hint")
	r.Shoot(must(sim.NewStroke(0, 0, 0.2)))
	rest(r)
	r.Expect("The striker touched nothing.")
}

func TestPiecesAreDraggedTakenOffAndPutBack(t *testing.T) {
	r, free := openPractice(t)
	to := sim.Vec{X: -100, Y: 200}
	r.Tap("Arrange")
	if r.Swipe(free.Layout.At[1].Vec(), to); free.Layout.At[1].Vec().Sub(to).Len() > 0.1 || len(r.Speaker.Films) > 0 {
		t.Errorf("the coin is at %v", free.Layout.At[1].Vec())
	}
	if r.Tap("Back"); !r.Asking() || r.Pad().View.Layout().At[1].Vec().Sub(to).Len() > 0.1 {
		t.Fatal("Back from Arrange lost the layout")
	}
	r.Tap("Arrange")
	r.CheckFit()
	for _, off := range []sim.Vec{sim.Pockets()[3], {X: 400}} {
		if r.Swipe(free.Layout.At[1].Vec().Add(sim.Vec{X: 30}), off.Add(sim.Vec{X: 30})); free.Layout.On != 0 {
			t.Errorf("a coin dropped at %v stays on", off)
		}
		r.Tap("Add white")
	}
	r.Tap("Add queen")
	r.Tap("Add queen")
	r.Tap("Add black")
	if r.Swipe(free.Layout.At[10].Vec(), free.Layout.At[1].Vec()); free.Layout.On != 1|1<<1|1<<10 || free.Layout.Check() != nil {
		t.Errorf("the pieces are %b: %v", free.Layout.On, free.Layout.Check())
	}
	r.Tap("Colour")
	r.Expect("Playing for white")
	r.Tap("Rack")
	r.Tap("Done")
	r.Tap("Side")
	if r.Swipe(sim.Vec{X: 150}, sim.Vec{X: 330}); len(r.Speaker.Films) != 1 || r.Speaker.Films[0].Tracks[sim.Striker][0].From.X != sim.BaseLine || free.Layout == sim.Rack(sim.South) {
		t.Error("a pull did not break from the east")
	}
}

func TestAPullFromTheQueenShootsAsItDoesInAGame(t *testing.T) {
	r := uitest.New(t)
	r.Pages.Push(newPractice(r.App, nil))
	rest(r)
	if r.Swipe(sim.Vec{}, sim.Vec{Y: -200}); len(r.Speaker.Films) != 1 || r.Speaker.Films[0].Tracks[sim.Queen][0].From != (sim.Vec{}) {
		t.Errorf("there were %d strokes", len(r.Speaker.Films))
	}
}

func TestPiecesAreArrangedByKeys(t *testing.T) {
	r, free := openPractice(t)
	start := free.Layout
	r.Type(fyne.KeyM, fyne.KeyRight, fyne.KeyRight, fyne.KeyDown)
	if moved := free.Layout.At[1].Vec().Sub(start.At[1].Vec()).Point(); moved != (sim.Point{X: 16_000, Y: -8000}) {
		t.Errorf("the coin moved by %v", moved)
	}
	if r.Type(fyne.KeyZ); free.Layout != start {
		t.Error("a run of keys is not undone as one")
	}
	r.Type(fyne.Key3, fyne.Key2, fyne.KeyUp)
	if at := free.Layout.At[10].Vec(); at.Y < 2*sim.CoinRadius || free.Layout.Check() != nil {
		t.Errorf("the black coin did not hop over the queen, but is at %v", at)
	}
	if r.Type(fyne.KeySpace, fyne.KeyDelete, fyne.KeyEscape); free.Layout.On != 1<<1|1<<10 || !r.Asking() {
		t.Errorf("the pieces are %b", free.Layout.On)
	}
}

func TestAFullBaseLineTakesTheStrikerAway(t *testing.T) {
	r := uitest.New(t)
	var l sim.Layout
	for id := range 9 {
		l.Put(id, sim.Vec{X: float64(id-4) * 55, Y: -sim.BaseLine}.Point())
	}
	r.Pages.Push(newPractice(r.App, new(coach.Compose(l, sim.South, rules.Coins))))
	if r.Expect("no room"); r.Asking() {
		t.Error("the striker stands on a coin")
	}
	if r.Tap("Side"); !r.Asking() {
		t.Error("the next side has room")
	}
}
