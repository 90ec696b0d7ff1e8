package puzzles

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"carrom/coach"
	"carrom/coach/puzzle"
	"carrom/ui/uitest"
)

func solve(r *uitest.Rig) {
	for _, s := range r.Pages.Top().(*attempt).puzzle.Solution {
		r.Shoot(s)
	}
	rest(r)
	r.Expect("Solved!")
}

func TestAPuzzleIsFailedSolvedAndRemembered(t *testing.T) {
	r := uitest.New(t)
	r.Pages.Push(newLessons(r.App, nil))
	r.Clock.Finish()
	r.Expect("0 of 72 solved")
	r.CheckFit()
	r.Tap("Soft stroke · 1 of 8")
	r.Expect("1 of 8 · Easy")
	p := r.Pages.Top().(*attempt).puzzle
	r.Shoot(coach.Vary(p.Solution[0], 0, 2))
	rest(r)
	if r.Expect("so hard that the striker", "power, not"); r.Pad().View.Layout() != p.Layout || !r.Asking() {
		t.Error("the puzzle is not set up again")
	}
	r.CheckFit()
	solve(r)
	r.Type(fyne.KeyReturn)
	r.Expect("2 of 8")
	r.Pages.Home()
	r.Pages.Push(newLessons(r.App, nil))
	r.Clock.Finish()
	if r.Expect("1 of 72 solved"); r.Pages.Top().(*lessons).progress[p.ID] != puzzle.Unaided {
		t.Error("the star was not kept")
	}
}

func TestShowMePlaysEachLessonAndLeavesItToThePlayer(t *testing.T) {
	r := uitest.New(t)
	r.Pages.Push(newLessons(r.App, nil))
	r.Clock.Finish()
	l := r.Pages.Top().(*lessons)
	for _, lesson := range puzzle.Lessons() {
		index := l.of(lesson)[7]
		l.open(index)
		p, heard := l.puzzles[index], len(r.Speaker.Films)
		r.CheckFit()
		r.Tap("Show me")
		rest(r)
		if r.Expect("Now you"); len(r.Speaker.Films)-heard != len(p.Solution) || l.progress[p.ID] != puzzle.Unsolved || r.Pad().View.Layout() != p.Layout {
			t.Errorf("%s: %d strokes were shown, for the mark %d", p.ID, len(r.Speaker.Films)-heard, l.progress[p.ID])
		}
		if solve(r); l.progress[p.ID] != puzzle.Helped {
			t.Errorf("%s has the mark %d", p.ID, l.progress[p.ID])
		}
		r.Tap("Back")
	}
}

func TestAnUncoveredQueenStartsThePuzzleAgain(t *testing.T) {
	r := uitest.New(t)
	r.Pages.Push(newLessons(r.App, nil))
	r.Clock.Finish()
	r.Tap("Queen and cover · 1 of 8")
	p := r.Pages.Top().(*attempt).puzzle
	r.Shoot(p.Solution[0])
	rest(r)
	r.Expect("Now cover her")
	r.Shoot(coach.Vary(p.Solution[1], 90, 0.01))
	rest(r)
	if r.Expect("The queen was not covered."); r.Pad().View.Layout() != p.Layout {
		t.Error("the puzzle is not set up again")
	}
	r.CheckFit()
}

func TestProgressFromANewerReleaseIsLeftAlone(t *testing.T) {
	const newer = `{"version":9,"data":[1]}`
	r := uitest.New(t)
	path := filepath.Join(r.Dir, "puzzles.json")
	if err := os.WriteFile(path, []byte(newer), 0o600); err != nil {
		t.Fatal(err)
	}
	r.Pages.Push(newLessons(r.App, nil))
	r.Clock.Finish()
	r.Expect("could not be read", "newer version")
	r.Tap("OK")
	r.Tap("Next puzzle")
	r.Shoot(r.Pages.Top().(*attempt).puzzle.Solution[0])
	rest(r)
	if r.Expect("could not be saved"); string(must(os.ReadFile(path))) != newer {
		t.Error("the file was changed")
	}
}

func TestOneLessonHasAPageOfItsOwn(t *testing.T) {
	r := uitest.New(t)
	r.Pages.Push(newLessons(r.App, []puzzle.Lesson{puzzle.Rebound}))
	r.Clock.Finish()
	r.Expect("0 of 8 solved")
	if r.Tap("Next puzzle"); r.Pages.Top().(*attempt).puzzle.Lesson != puzzle.Rebound {
		t.Error("it opened another lesson")
	}
	for range 8 {
		r.Tap("Next")
	}
	r.Expect("0 of 8 solved")
}
