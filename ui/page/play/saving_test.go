package play

import (
	"os"
	"path/filepath"
	"testing"

	"carrom/match"
	"carrom/rules"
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
	if r.Tap("Stay in the game"); r.Top() != r.page {
		t.Fatal("the page was left")
	}
	r.Tap("Try again")
	r.Expect("The game is not saved.")

	mend()
	r.Tap("Try again")
	r.Expect("Every stroke is saved")
	if r.Tap("Leave"); r.Top() == r.page || r.stored().Strokes() != 1 {
		t.Errorf("%d strokes are stored, and the page says %q", r.stored().Strokes(), r.Texts())
	}
}

func TestAPlayerWhoIsWarnedMayLeaveUnsaved(t *testing.T) {
	r := begin(t, sharing(2))
	r.breakDisk()
	r.Shoot(nudge)
	r.Tap("Pause")
	r.Tap("Leave")
	if r.Tap("Leave without saving"); r.Top() == r.page || len(r.Texts()) > 0 {
		t.Errorf("the page says %q", r.Texts())
	}
}

func TestAFixtureIsReportedOnceAndHasNoRematch(t *testing.T) {
	r := uitest.New(t)
	below, h := r.Top(), match.NewHeader(rules.Default(), twoPeople)
	var ended []*match.Game
	over := func(g *match.Game) { ended = append(ended, g) }
	Fixture(r.App, h, over)
	r.Shoot(nudge)
	r.Tap("Pause")
	r.Tap("Leave")

	ResumeFixture(r.App, h.ID, over)
	r.Clock.Finish()
	r.Tap("Pause")
	r.Tap("Resign")
	r.Tap("Ram")
	if len(ended) != 1 || !ended[0].Position().Winners[0] || ended[0].Strokes() != 1 || r.Find("Rematch") != nil {
		t.Fatalf("%d games were reported, and the page says %q", len(ended), r.Texts())
	}
	if r.Tap("Done"); r.Top() != below {
		t.Error("Done did not go back")
	}
}
