package play

import (
	"os"
	"path/filepath"
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/shell/route"
	"carrom/ui/uitest"
)

// breakDisk makes every save fail, and returns what mends that.
func (r rig) breakDisk() (mend func()) {
	games := filepath.Join(r.Dir, "games")
	check := func(errs ...error) {
		for _, err := range errs {
			if err != nil {
				r.t.Fatal(err)
			}
		}
	}
	check(os.Rename(games, games+"-away"), os.WriteFile(games, nil, 0o600))
	return func() { check(os.Remove(games), os.Rename(games+"-away", games)) }
}

func TestAGameThatCannotBeSavedGoesOnAndCatchesUp(t *testing.T) {
	r := begin(t, sharing(2))
	mend := r.breakDisk()
	r.Shoot(nudge)
	r.Until("the next turn", r.Asking)
	r.Expect("The game is not saved.")
	mend()
	if r.Shoot(nudge); r.Shows("not saved") || r.stored().Strokes() != 2 {
		t.Errorf("%d strokes are stored, and the page says %q", r.stored().Strokes(), r.Texts())
	}
}

func TestTheMenuTellsTheTruthAboutSavingAndLetsThePlayerStay(t *testing.T) {
	r := begin(t, sharing(2))
	mend := r.breakDisk()
	r.Shoot(nudge)
	r.Tap("Pause")
	if r.Expect("The game is not saved."); r.Shows("Every stroke is saved") {
		t.Error("the menu says that the game is saved")
	}
	r.Tap("Leave")
	if r.Tap("Stay in the game"); r.Pages.Top() != r.page {
		t.Fatal("the page was left")
	}
	r.Tap("Try again")
	r.Expect("The game is not saved.")

	mend()
	r.Tap("Try again")
	r.Expect("Every stroke is saved")
	if r.Tap("Leave"); r.Pages.Top() == r.page || r.stored().Strokes() != 1 {
		t.Errorf("%d strokes are stored, and the page says %q", r.stored().Strokes(), r.Texts())
	}
}

func TestAPlayerWhoIsWarnedMayLeaveUnsaved(t *testing.T) {
	r := begin(t, sharing(2))
	r.breakDisk()
	r.Shoot(nudge)
	r.Tap("Pause")
	r.Tap("Leave")
	if r.Tap("Leave without saving"); r.Pages.Top() == r.page || len(r.Texts()) > 0 {
		t.Errorf("the page says %q", r.Texts())
	}
}

func TestAFixtureIsKeptAndHasNoRematch(t *testing.T) {
	r := uitest.New(t, Open)
	below, h := r.Pages.Top(), match.NewHeader(rules.Default(), twoPeople)
	r.Go(route.Fixture{Header: h})
	r.Shoot(nudge)
	r.Tap("Pause")
	r.Tap("Leave")

	r.Go(route.Continue{ID: h.ID, Fixture: true})
	r.Clock.Finish()
	r.Tap("Pause")
	r.Tap("Resign")
	r.Tap("Ram")
	if g, err := r.Store.Read(h.ID); err != nil || !g.Position().Winners[0] || g.Strokes() != 1 || r.Find("Rematch") != nil {
		t.Fatalf("the game is not kept as won (%v), or the page says %q", err, r.Texts())
	}
	if r.Tap("Done"); r.Pages.Top() != below {
		t.Error("Done did not go back")
	}
}
