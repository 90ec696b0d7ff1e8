package play

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/settings"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/part/playhead"
	"carrom/ui/shell/route"
	"carrom/ui/sound"
	"carrom/ui/uitest"
)

func TestASlipIsTakenBackWithWhatTheBotPlayedSince(t *testing.T) {
	r := begin(t, defaults)
	rack := r.game().Position().Layout
	if r.Type(fyne.KeyZ); r.page.menu.IsOpen() {
		t.Fatal("there is a stroke to take back before the first")
	}
	r.Shoot(nudge)
	r.Until("the bot's turn and ours", func() bool { return r.game().Strokes() > 1 && (r.Asking() || r.page.result.IsOpen()) })
	r.Tap("Take back")
	r.CheckFit()
	r.Tap("Take it back")
	r.Until("the striker", r.Asking)
	if p := r.stored().Position(); p.Layout != rack || r.page.stage.View.Layout() != rack || p.Turn != 0 || !r.stored().TookBack() {
		t.Errorf("seat %d is to play, and the page says %q", p.Turn, r.Texts())
	}
}

func TestWatchingAgainChangesNothing(t *testing.T) {
	r := begin(t, sharing(2))
	r.Shoot(nudge)
	r.Until("the next turn", r.Asking)
	before := r.game()
	r.Tap("Replay")
	if pose, _ := r.page.stage.View.Pose(); pose.Stroke() != nudge || r.page.stage.View.Layout() != before.Prev().Position().Layout {
		t.Errorf("it starts from %+v", pose)
	}
	r.Until("the striker", r.Asking)
	if r.game() != before || len(r.Speaker.Films) != 2 || r.page.stage.View.Layout() != before.Position().Layout {
		t.Errorf("after %d films there are %d entries", len(r.Speaker.Films), r.game().Len())
	}
}

func TestPeopleTossForTheFirstBreakAndABotNeverWinsIt(t *testing.T) {
	r := uitest.New(t)
	r.Toss = func(n int) int { return n - 1 }
	four := rulesWith(func(r *rules.Rules) { r.Players = 4 })
	start(r.App, route.NewGame{Rules: four, Players: append(slices.Clone(twoPeople), match.Player{Name: "Gita"}, match.Player{Level: match.Easy})})
	r.Expect("Gita won the toss.", "Gita’s turn")
	r.Pages.Home()
	if start(r.App, route.NewGame{Rules: rules.Default(), Players: againstABot}); r.Shows("toss") || !r.Shows("Your turn") {
		t.Errorf("alone, the page says %q", r.Texts())
	}
}

func TestABoardsResultLeadsToTheStrokeTheScorecardAndNewColours(t *testing.T) {
	g := find(t, rules.Default(), twoPeople, match.Hard, func(g *match.Game) bool { return len(g.Boards()) == 2 && !g.Over() })
	r := replayLast(t, g, defaults)
	r.Until("the result", r.showsResult)
	r.CheckFit()
	r.Tap("Replay")
	r.Expect("Once more")
	r.Until("the result again", r.showsResult)

	r.Tap("Scorecard")
	want := []string{"Scorecard", "Sita", "Ram"}
	for i, end := range g.Boards() {
		result := end.Last().Move.Ruling.Result
		want = append(want, "Board "+r.Number(i+1), r.Number(result.Points(0)), r.Number(result.Points(1)))
	}
	if want = append(want, "Total", r.Number(g.Position().Scores[0]), r.Number(g.Position().Scores[1]), "OK"); !slices.Equal(r.Texts(), want) {
		t.Errorf("got %q, want %q", r.Texts(), want)
	}
	r.CheckFit()
	r.Tap("OK")
	r.Tap("Next board")
	r.Until("the break", r.Asking)
	r.Expect("Colours swap: white is now for Sita.")
}

func TestThePointsGameShowsRunningPoints(t *testing.T) {
	points := rulesWith(func(r *rules.Rules) { r.Scoring = rules.ByPoints })
	g := find(t, points, twoPeople, match.Hard, func(g *match.Game) bool {
		p := g.Position()
		return p.Board == 1 && p.Queen.State == rules.Covered
	})
	p := g.Position()
	side := p.Queen.Side
	if got, want := sitAt(t, g).page.surround.places[side].sitter.figure, (p.Held[side].Set()&rules.Coins).Len()+3; got != want {
		t.Errorf("the place shows %d, want %d", got, want)
	}
}

func TestTheLastCoinIsWarnedOf(t *testing.T) {
	g := find(t, rules.Default(), twoPeople, match.Medium, func(g *match.Game) bool { return g.Position().LastCoinLoses() })
	r := sitAt(t, g)
	r.Expect("Your last coin now would lose the board.")
	r.CheckFit()
	if r = sitAt(t, g.History()[0]); r.Shows("last coin") {
		t.Error("the break is warned of")
	}
}

func TestYourOwnRulingStaysWhileTheBotMisses(t *testing.T) {
	g := find(t, rules.Default(), againstABot, match.Easy, func(g *match.Game) bool {
		return g.Len() > 1 && g.Last().Seat == 1 && playhead.Routine(g.Last()) && g.Prev().Last().Seat == 0 && gives(rules.Foul)(g.Prev())
	})
	r := sitAt(t, g)
	if r.Expect(r.page.company().Entry(g.Prev())); r.Shows("missed") {
		t.Errorf("the page says %q", r.Texts())
	}
}

func TestGoodMomentsAreCelebrated(t *testing.T) {
	one := rulesWith(func(r *rules.Rules) { r.Length = rules.OneBoard })
	goesOn := func(g *match.Game) bool { return !g.Over() }
	for banner, c := range map[string]struct {
		level  match.Level
		moment func(*match.Game) bool
		tune   sound.Cheer
	}{
		"Queen covered!": {match.Hard, func(g *match.Game) bool { return goesOn(g) && gives(rules.QueenCovered)(g) }, sound.Covered},
		"4 in a row!":    {match.Hard, func(g *match.Game) bool { return goesOn(g) && playhead.Run(g) == 4 && !gives(rules.QueenCovered)(g) }, sound.LongRun},
		"won the game":   {match.Medium, (*match.Game).Over, sound.Victory},
		"slam":           {match.Expert, func(g *match.Game) bool { return g.Slam() != rules.NoSlam }, sound.Slam},
	} {
		g := find(t, one, twoPeople, c.level, c.moment)
		for _, still := range []bool{false, true} {
			r := replayLast(t, g, func(s *settings.Settings) { s.LessMotion = still })
			if layer := r.page.cheer; !strings.Contains(layer.Text(), banner) || layer.Moving() == still || !slices.Equal(r.Speaker.Cheers, []sound.Cheer{c.tune}) {
				t.Errorf("%s, less motion %v: the banner says %q, petals %v, tunes %v", banner, still, layer.Text(), layer.Moving(), r.Speaker.Cheers)
			}
			if r.Run(3 * time.Second); r.page.cheer.Text() != "" || r.Clock.Animating() {
				t.Errorf("%s is not brief", banner)
			}
		}
	}
}

func TestALossIsNotCelebrated(t *testing.T) {
	r := begin(t, func(s *settings.Settings) { s.Level, s.Rules.Length, s.Speed = match.Expert, rules.OneBoard, 3 })
	r.Until("the result", func() bool {
		if r.page.cheer.Moving() {
			t.Fatalf("petals fly for %q", r.page.cheer.Text())
		}
		if r.Asking() {
			r.Shoot(sim.Stroke{Place: r.restingPlace(), Angle: 180_000_000, Power: 40_000})
		}
		return r.page.result.IsOpen()
	})
	if r.Expect("Expert bot: “Come back stronger.”"); len(r.Speaker.Cheers) > 0 || !slices.Equal(r.Speaker.Chimes, []bool{false}) {
		t.Errorf("it sounded %v and %v", r.Speaker.Cheers, r.Speaker.Chimes)
	}
}

func TestPlacesFaceThoseWhoShareAPhone(t *testing.T) {
	r := uitest.New(t)
	r.Touch = true
	sharing(4)(&r.Settings)
	r.Sit("Sita", "Sita")
	startIn(r)
	page := r.Pages.Top().(*Page)
	for _, size := range []fyne.Size{{Width: 360, Height: 740}, {Width: 740, Height: 360}} {
		r.Window.Resize(size)
		for seat, place := range page.surround.places {
			if s := place.sitter; s.quarters != seat || s.active != (seat == 0) || place.Size().IsZero() {
				t.Errorf("on %v, seat %d has %+v", size, seat, s)
			}
		}
	}
	if a, b := page.surround.places[0].sitter, page.surround.places[1].sitter; a.name == b.name || a.face.Name() == b.face.Name() {
		t.Errorf("the two of one name are %+v and %+v", a, b)
	}
}

func TestTipsNameKeysToThoseWhoUseThem(t *testing.T) {
	r := begin(t, defaults)
	r.Expect("Slide the striker")
	r.Type(fyne.KeyLeft)
	r.Expect("Arrows place the striker")
}
