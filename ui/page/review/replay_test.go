package review

import (
	"bytes"
	"fmt"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/page/practice"
	"carrom/ui/part/clip"
	"carrom/ui/uitest"
	"carrom/ui/words"
)

func openReplay(t *testing.T, g *match.Game) (*uitest.Rig, *replay) {
	r := uitest.New(t, practice.Open)
	r.Pages.Push(newReplay(r.App, g, 0))
	rest(r)
	return r, r.Pages.Top().(*replay)
}

func TestReplayStepsScrubsAndHandsOverThePosition(t *testing.T) {
	g := game(t, rules.Match, 1000)
	r, page := openReplay(t, g)
	stroke := func(n int) string { return fmt.Sprintf("Stroke %d of %d", n, g.Strokes()) }
	for range 2 {
		r.Tap("Next stroke")
		rest(r)
	}
	if r.Expect(stroke(2)); page.View.Layout() != page.strokes[1].Position().Layout || len(r.Speaker.Films) != 2 {
		t.Errorf("two strokes gave %d sounds and another board", len(r.Speaker.Films))
	}
	r.Type(fyne.KeyLeft, fyne.KeyLeft)
	r.Expect(stroke(1))
	r.Type(fyne.KeyPageDown)
	r.Expect("Board 2")
	r.Type(fyne.KeyLeft)
	r.Expect("won board 1")
	r.CheckFit()
	r.Type(fyne.KeyEnd)
	r.Expect("won the game")

	slider := page.strokeSlider
	slider.TouchDown(&mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(knobRadius, 20)}})
	slider.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(slider.meter.Size().Width*30/float32(g.Strokes()), 0)})
	slider.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: fyne.NewPos(1, 1)}, Dragged: fyne.NewDelta(50, 0)})
	r.Expect(stroke(31))
	r.CheckFit()

	for fraction, want := range map[float32]*match.Game{0.5: page.strokes[29], 1: page.strokes[30]} {
		page.timeSlider.Tapped(&fyne.PointEvent{Position: fyne.NewPos(fraction*page.timeSlider.Size().Width, 20)})
		r.Tap("Play from here")
		if r.Pad().View.Layout() != want.Position().Layout || !r.Shows("Practice") {
			t.Errorf("%v of the way through a stroke, practice has another position", fraction)
		}
		r.Tap("Back")
	}
}

func TestReplaySlowsDownPausesAndPlaysToTheEnd(t *testing.T) {
	r, page := openReplay(t, game(t, rules.Match, 3))
	r.Type(fyne.KeyS, fyne.KeyS, fyne.KeySpace)
	r.Run(2 * time.Second)
	r.Tap("Pause")
	if r.Expect("0.25×"); page.at < 0.49 || page.at > 0.51 || r.Clock.Animating() {
		t.Errorf("two seconds at a quarter speed showed %v s", page.at)
	}
	r.Type(fyne.KeyS, fyne.KeyS, fyne.KeySpace)
	rest(r)
	r.Expect("This game is unfinished.")
	r.Tap("Play")
	if r.Tap("Back"); r.Clock.Animating() {
		t.Error("the closed page still runs")
	}
}

func TestReplayTellsOfHintsSeatsAndResignations(t *testing.T) {
	g := must(must(game(t, rules.Match, 1).MarkHint()).Replace(0, match.Player{Level: match.Hard}))
	r, _ := openReplay(t, must(g.Resign(1)))
	r.Type(fyne.KeyEnd)
	r.Expect("A hint was shown.", "took the seat", "resigned", "won the game")
	r.CheckFit()

	r, _ = openReplay(t, game(t, rules.Match, 0))
	r.Type(fyne.KeySpace, fyne.KeyRight, fyne.KeyLeft, fyne.KeyDown, fyne.KeyPageDown)
	r.Tap("Make a GIF")
	r.Tap("Review")
	r.Expect("Nobody has played a stroke yet.")
}

func TestAReplayHasTheReadersSideAtTheBottom(t *testing.T) {
	g := must(match.New(match.NewHeader(rules.Default(), []match.Player{{Name: "Asha"}, {Name: "Bimal"}})))
	for you, want := range map[int]sim.Edge{1: sim.North, 0: sim.South, words.Nobody: sim.South} {
		if got := newReplay(uitest.New(t).App, g, you).View.Bottom(); got != want {
			t.Errorf("for seat %d, edge %d is at the bottom", you, got)
		}
	}
}

func TestReplayShowsARecordFromOtherPhysicsAsItWasRecorded(t *testing.T) {
	g := must(match.Read(bytes.NewReader(must(os.ReadFile("../../../coach/testdata/other-physics.carrom")))))
	r, page := openReplay(t, g)
	r.Expect("only the result is exact")
	r.Tap("Next stroke")
	if rest(r); page.View.Layout() != g.Position().Layout || page.View.Layout() == sim.Rack(sim.South) {
		t.Error("the board is not the record's")
	}
	r.CheckFit()
}

func TestReplayMakesAGIFUnlessCancelled(t *testing.T) {
	r, _ := openReplay(t, game(t, rules.Match, 2))
	overlays := r.Window.Canvas().Overlays()
	r.Tap("Make a GIF")
	r.CheckFit()
	r.Find("This stroke").Tapped(nil)
	r.Expect("Making the GIF")
	if r.Tap("Cancel"); overlays.Top() != nil {
		t.Error("a cancelled GIF is offered for saving")
	}
	r.Tap("Make a GIF")
	r.Tap("This stroke")
	r.Tap("Save")
	r.Expect("The GIF is saved")
	saved, _ := filepath.Glob(filepath.Join(r.HomeFolder, "*.gif"))
	if len(saved) != 1 {
		t.Fatalf("the folder holds %q", saved)
	}
	if c, err := gif.DecodeConfig(bytes.NewReader(must(os.ReadFile(saved[0])))); err != nil || c.Height != clip.Side+clip.CaptionHeight {
		t.Errorf("the file is not a GIF with a caption: %v", err)
	}
}

func TestAGIFCarriesTheNamesAndTheScore(t *testing.T) {
	caption := func(name string, score int) []byte {
		g := must(must(match.New(match.NewHeader(rules.Default(), []match.Player{{Name: name}, {Name: "Ram"}}))).Play(sim.Stroke{Power: 130_000}))
		_, page := openReplay(t, g)
		s := g.Position().State
		s.Scores[1] = score
		var file bytes.Buffer
		if err := png.Encode(&file, page.caption(&s, g)); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	if plain := caption("Sita", 0); !bytes.Equal(plain, caption("Sita", 0)) || bytes.Equal(plain, caption("सीता", 0)) || bytes.Equal(plain, caption("Sita", 12)) {
		t.Error("the caption does not follow from the names and the score")
	}
}
