package play

import (
	"image"
	"image/draw"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"carrom/match"
	"carrom/player/people"
	"carrom/player/settings"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/uitest"
)

func TestTheBoardSpansAPhoneInEveryModeAndStaysWhereItIs(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 360, Height: 600}, {Width: 360, Height: 740}} {
		want := kit.SettingFor(size).Board
		for _, change := range []func(*settings.Settings){defaults, sharing(2), sharing(3), sharing(4)} {
			r := begin(t, func(s *settings.Settings) { change(s); s.TextScale = 1.3 })
			r.Touch = true
			r.Window.Resize(size)
			r.Rebuild()
			if pad := r.Pad(); pad.Size().Width != size.Width || pad.Position() != fyne.NewPos(want.X, want.Y) {
				t.Errorf("on %v with %d players the board is %v at %v", size, r.Settings.Rules.Players, pad.Size(), pad.Position())
			}
		}
	}
}

func TestTheLoupeHasRoomBetweenThePlacesOfTheSmallestPhone(t *testing.T) {
	for _, change := range []func(*settings.Settings){defaults, sharing(4)} {
		r := begin(t, func(s *settings.Settings) { change(s); s.TextScale, s.Language = 1.3, "ne" })
		r.Touch = true
		r.Window.Resize(fyne.NewSize(360, 600))
		r.Rebuild()
		between := func() []byte {
			picture := image.NewRGBA(image.Rect(150, 40, 210, 50))
			draw.Draw(picture, picture.Rect, r.Window.Canvas().Capture(), picture.Rect.Min, draw.Src)
			return picture.Pix
		}
		before := between()
		if r.Pad().Suggest(nudge); slices.Equal(between(), before) {
			t.Errorf("with %d players the loupe is not there", r.Settings.Rules.Players)
		}
	}
}

func TestTheLargeFigureIsTheCoinsDown(t *testing.T) {
	g := find(t, rules.Default(), twoPeople, match.Hard, func(g *match.Game) bool {
		return (g.Position().Held[0].Set() & rules.Coins).Len() == 3
	})
	if s := sitAt(t, g).page.surround.places[0].sitter; s.figure != 3 || s.detail != "0 pts" {
		t.Errorf("the place shows %+v", s)
	}
}

func TestABotReactsToAGoodStroke(t *testing.T) {
	g := find(t, rules.Default(), againstABot, match.Hard, func(g *match.Game) bool {
		return g.Last().Seat == 0 && gives(rules.QueenCovered)(g) && !gives(rules.BoardOver)(g)
	})
	r := replayLast(t, g, defaults)
	d := r.page.surround.shown
	if want := emblem.React(r.page.company().faces[1], emblem.Amazed).Name(); d.sitters[1].face.Name() != want || d.speech.Seat != 1 || !r.Shows(d.speech.Text) || d.speech.Text == "" {
		t.Errorf("the bot has the face %s and says %+v", d.sitters[1].face.Name(), d.speech)
	}
	if r.Run(5 * time.Second); r.Shows(d.speech.Text) {
		t.Error("its words stay")
	}
}

func TestASwipeForBackOverTheBoardOpensTheMenu(t *testing.T) {
	r := begin(t, defaults)
	r.Hold(sim.Vec{X: -405}, sim.Vec{X: -250})
	r.Type(mobile.KeyBack)
	if r.Expect("Paused"); r.game().Len() != 0 {
		t.Error("it shot")
	}
}

// beat has the owner make the winning stroke of a board against a peak.
func beat(t *testing.T, rung int) rig {
	one := rulesWith(func(r *rules.Rules) { r.Length = rules.OneBoard })
	g := find(t, one, []match.Player{{}, {Level: match.Rung(rung)}}, match.Hard, func(g *match.Game) bool {
		return g.Over() && g.Position().Winners[0] && g.Last().Seat == 0
	})
	r := uitest.New(t, Open)
	r.Settings.TipsSeen = 9
	newLocal(r.App, g.Prev(), r.Library.Begin(g.Header(), people.Seating{r.Named("Sita").ID})).show()
	r.Shoot(g.Last().Move.Stroke)
	won := rig{r, t, r.Pages.Top().(*Page)}
	won.Until("the result", won.showsResult)
	return won
}

func TestBeatingAPeakShowsTheRatingTheClimbAndANewStriker(t *testing.T) {
	r := beat(t, 2)
	standings, _, err := r.Library.Standings(r.Clock.Now())
	got := r.page.gains.seats[0]
	if want := standings.Rating(r.page.state.Seated[0].ID, false).Value; err != nil || got.change <= 0 || float64(got.rating) < want-1 || float64(got.rating) > want+1 {
		t.Fatalf("the gain is %+v, and the library has %v (%v)", got, want, err)
	}
	r.Expect(r.Number(got.rating), "+"+r.Number(got.change), "New striker: Sarangkot!", "1600 m", "You glided right past me.")
	before := r.page.ascent.at
	if r.Run(3 * time.Second); before >= 1 || r.page.ascent.at != 2 || r.Clock.Animating() || r.Shows("Series") {
		t.Errorf("the climber went from %v to %v, and the page says %q", before, r.page.ascent.at, r.Texts())
	}
	r.CheckFit()

	r.Tap("Rematch")
	if got := r.page.strikerOf(0); got != art.Design(2) {
		t.Errorf("the next game is played with striker %d", got)
	}
	r.Tap("Pause")
	r.Tap("Resign")
	r.Tap("Resign")
	r.Clock.Finish()
	texts := r.Texts()
	if r.Expect("Series", "1 – 1", "−"); r.Shows("New striker") || slices.Index(texts, "Sarangkot") > slices.IndexFunc(texts, func(s string) bool { return strings.Contains(strings.ToLower(s), "you)") || s == "You" }) {
		t.Errorf("after a loss the page says %q", texts)
	}
}
