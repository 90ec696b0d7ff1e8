package play

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"carrom/player/settings"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/kit"
	"carrom/ui/part/playhead"
	"carrom/ui/shell"
	"carrom/ui/uitest"
)

func TestWholeGamesGoThroughThePagesToTheResult(t *testing.T) {
	for name, change := range map[string]func(*settings.Settings){
		"a match against a bot": defaults,
		"three by points":       func(s *settings.Settings) { s.Rules.Players, s.Rules.Length = 3, rules.OneBoard },
		"two people against two bots": func(s *settings.Settings) {
			sharing(4)(s)
			s.Bots, s.Rules.Length = [4]bool{1: true, 3: true}, rules.OneBoard
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := begin(t, func(s *settings.Settings) { change(s); s.Speed = 3 }, "सीता श्रेष्ठ", "", "Ram Thapa")
			r.CheckFit()
			for r.playToResult(); !r.page.head.Shown().Over(); r.playToResult() {
				r.Expect("won board " + r.Number(r.page.head.Shown().Prev().Position().Board))
				ruling := r.page.head.Shown().Last().Move.Ruling
				r.Expect(r.page.company().Sum(&r.page.head.Shown().Prev().Position().State, &ruling.Result, ruling.Result.Winner))
				r.Tap("Next board")
			}
			g := r.game()
			before := g.Prev().Position()
			r.Expect(r.Number(g.Position().Scores[0]), "Rematch", "Home")
			r.CheckFit()
			if r.stored().Hash() != g.Hash() || len(r.Speaker.Films) != g.Strokes() || len(r.Speaker.Chimes)+len(r.Speaker.Cheers) < before.Board || r.Ticks < 9 {
				t.Errorf("%d strokes in %d boards gave %d films, %d chimes and %d ticks; %d are stored",
					g.Strokes(), before.Board, len(r.Speaker.Films), len(r.Speaker.Chimes), r.Ticks, r.stored().Strokes())
			}

			r.Tap("Rematch")
			next := r.game()
			if next.Len() != 0 || !slices.Equal(next.Players(), g.Players()) || next.Position().Turn != 1 || r.page.stage.View.Layout() != next.Position().Layout {
				t.Errorf("the rematch has %d entries, the players %v and seat %d to break", next.Len(), next.Players(), next.Position().Turn)
			}
			r.Until("the bot's break", func() bool { return r.game().Len() > 0 })
		})
	}
}

func TestThePanelsAreNeverAheadOfTheBoard(t *testing.T) {
	r := begin(t, func(s *settings.Settings) { sharing(2)(s); s.TipsSeen = 9 })
	r.Expect("Player 1’s turn", "Board 1 of 8", "0 pts")
	r.Shoot(nudge)
	if r.stored().Strokes() != 1 {
		t.Error("the stroke was not saved as it was made")
	}
	r.Expect("Player 1’s turn")
	r.Until("the next turn", r.Asking)
	if r.Expect("Player 2’s turn"); r.Shows("missed") {
		t.Error("a plain miss is told")
	}
	if r.Run(time.Second); r.Clock.Animating() {
		t.Error("the page asks for frames at rest")
	}
}

func TestABotThinksDuringTheLastStrokeAndIsSeenToAim(t *testing.T) {
	r := begin(t, defaults)
	r.Shoot(nudge)
	if r.page.head.Phase() != playhead.Filming || r.page.table.Bots().Action() == nil {
		t.Fatalf("in phase %d the bot has %v", r.page.head.Phase(), r.page.table.Bots().Action())
	}
	d := *r.page.table.Bots().Action()
	var placed, aimed, pulled bool
	for r.game().Strokes() == 1 {
		if pose, standing := r.page.stage.View.Pose(); standing {
			placed = placed || !pose.Aiming
			aimed = aimed || placed && pose.Aiming && pose.Power == 0
			pulled = aimed && pose.Stroke() == d.Intended
		}
		r.Clock.Step(20 * time.Millisecond)
	}
	if !pulled || r.game().Last().Move.Stroke != d.Played {
		t.Errorf("placed %v, aimed %v, pulled %v; played %+v for %+v", placed, aimed, pulled, r.game().Last().Move.Stroke, d)
	}
}

func TestSpeedChangesThePaceAndNotTheResult(t *testing.T) {
	run := func(speed float64) (time.Duration, sim.Layout) {
		r := begin(t, func(s *settings.Settings) { sharing(2)(s); s.Speed = speed })
		r.Shoot(sim.Stroke{Angle: 1_000_000, Power: 900_000})
		start := r.Clock.Now()
		for !r.Asking() {
			r.Clock.Step(10 * time.Millisecond)
		}
		return r.Clock.Now().Sub(start), r.page.stage.View.Layout()
	}
	slow, slowRest := run(1)
	fast, fastRest := run(3)
	if ratio := float64(slow) / float64(fast); ratio < 2.8 || ratio > 3.1 || slowRest != fastRest {
		t.Errorf("it took %v and %v; the same rest: %v", slow, fast, slowRest == fastRest)
	}
}

func TestPausingHoldsTheStrokeAndTheBot(t *testing.T) {
	r := begin(t, defaults)
	r.Shoot(nudge)
	r.Type(mobile.KeyBack)
	r.Expect("Paused")
	r.CheckFit()
	r.Tap("How to play")
	r.Run(time.Minute)
	if r.page.head.Phase() != playhead.Filming || r.game().Strokes() != 1 {
		t.Fatalf("the game went on to phase %d and stroke %d", r.page.head.Phase(), r.game().Strokes())
	}
	r.Pages.Back()
	r.Until("the bot's stroke", func() bool { return r.game().Strokes() == 2 })
}

func TestWhatInterruptsAPullCancelsIt(t *testing.T) {
	for name, interrupt := range map[string]func(rig){
		"Back":              func(r rig) { r.Type(mobile.KeyBack) },
		"losing the focus":  func(r rig) { r.Attended(false) },
		"turning the phone": func(r rig) { r.Window.Resize(fyne.NewSize(700, 380)) },
	} {
		r := begin(t, defaults)
		lift := r.Hold(sim.Vec{Y: 100}, sim.Vec{Y: -80})
		interrupt(r)
		if lift(); r.game().Len() != 0 || !r.Asking() {
			t.Errorf("after %s there are %d strokes; still asking: %v", name, r.game().Len(), r.Asking())
		}
		if r.Swipe(sim.Vec{Y: 100}, sim.Vec{Y: -80}); r.game().Len() != 1 {
			t.Errorf("after %s the next pull did not shoot", name)
		}
	}
}

func TestASecondTapOfSpaceDoesNotShoot(t *testing.T) {
	r := uitest.New(t)
	startIn(r)
	if r.Type(fyne.KeySpace); !r.Asking() {
		t.Error("Space shot as the turn began")
	}
	r.Run(time.Second)
	if r.Pages.Top().(*Page).Key(shell.Key{KeyEvent: &fyne.KeyEvent{Name: fyne.KeySpace}, Repeat: true}); !r.Asking() {
		t.Error("a held Space shot")
	}
}

func TestResigning(t *testing.T) {
	r := begin(t, defaults)
	r.Tap("Pause")
	r.Tap("Resign")
	r.Tap("Resign")
	r.Expect("Medium bot won the game", "You resigned.")
	if !r.stored().Over() {
		t.Error("the resignation was not saved")
	}

	r = begin(t, sharing(3))
	r.Tap("Pause")
	r.Tap("Resign")
	r.Tap("Player 1")
	r.Expect("Medium bot took the seat of Player 1.")
	r.Until("the bot's break", func() bool { return r.game().Strokes() > 0 })
}

func TestAHintSetsTheStrokeUpAndMarksTheGame(t *testing.T) {
	r := begin(t, defaults)
	r.Type(fyne.KeyH)
	r.Expect("will then not count for a rating")
	r.CheckFit()
	if r.Tap("Cancel"); r.game().Hinted() || r.page.hint.asked {
		t.Fatal("a hint was given with no consent")
	}
	r.Tap("Hint")
	r.Tap("Show me")
	advice := r.page.hint.advice
	if pose, _ := r.page.stage.View.Pose(); advice == nil || pose.Stroke() != advice.Stroke || !r.stored().Hinted() {
		t.Fatalf("the advice is %+v and the pose %+v", advice, pose)
	}
	r.Expect(r.Percent(advice.Stroke.Fraction()))
	r.CheckFit()
	if r.Shoot(advice.Stroke); r.game().Last().Move.Stroke != advice.Stroke || r.Shows("green line") {
		t.Error("the hint outlasted its stroke, or another was played")
	}
	if r = begin(t, sharing(2)); r.Find("Hint") != nil {
		t.Error("two people are offered hints")
	}
}

func TestAFirstGameShowsEachTipOnce(t *testing.T) {
	r := begin(t, sharing(2))
	for _, tip := range []string{"Slide the striker", "To cancel", "fine aim", "Keys work too"} {
		r.Until("the striker", r.Asking)
		r.Expect(tip)
		r.CheckFit()
		r.Shoot(sim.Stroke{Power: 50_000})
	}
	if r.Until("the striker", r.Asking); r.page.tip() != "" {
		t.Errorf("there is still help in %q", r.Texts())
	}
}

func TestTheLongestRulingFitsAPhone(t *testing.T) {
	r := begin(t, func(s *settings.Settings) {
		sharing(4)(s)
		s.Rules.FoulEndsTurn, s.TipsSeen = true, 9
	}, "Sita Shrestha", "Ram Thapa", "Gita Gurung", "Hari Prasad")
	p := r.game().Position()
	move := p.Settle(nudge, &sim.Outcome{Pocketed: 1 | 1<<1 | 1<<2 | 1<<10, StrikerPocketed: true, Touched: true})
	r.Window.Resize(fyne.NewSize(360, 600))
	for _, language := range r.Languages.All() {
		r.Settings.Language, r.Settings.TextScale = language.Code, 1.3
		r.Rebuild()
		d := r.page.narrator().display()
		d.sentence = r.page.company().Ruling(&p.State, &move)
		r.page.surround.show(d)
		r.Expect(d.sentence)
		for _, l := range uitest.All[*kit.Label](r.Rig) {
			if l.Cut() {
				t.Errorf("%s: %q is cut", language.Code, l.AccessibilityLabel())
			}
		}
	}
}
