package play

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/ai"
	"carrom/match"
	"carrom/player/settings"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/sound"
)

func TestEveryGameIsPlayedToItsEndOnEveryWood(t *testing.T) {
	for i, variant := range rules.Variants() {
		t.Run(variant.String(), func(t *testing.T) {
			surface := sim.Surfaces()[i%len(sim.Surfaces())]
			r := begin(t, func(s *settings.Settings) {
				s.Rules.Variant, s.Rules.Surface, s.Rules.Length, s.Level, s.Speed, s.TipsSeen = variant, surface, rules.OneBoard, match.Hard, 3, 9
			})
			r.CheckFit()
			for r.playToResult(); !r.page.head.Shown().Over(); r.playToResult() {
				r.Tap("Next board")
			}
			r.CheckFit()
			if g := r.stored(); !g.Over() || g.Header().Rules != r.Settings.GameRules() || r.Speaker.Films[0].Surface.Named() != surface.Named() {
				t.Errorf("the stored game is by %+v", g.Header().Rules)
			}
		})
	}
}

func toPlace(t *testing.T, players []match.Player, placer int) *match.Game {
	laws := rules.Laws.Defaults(2)
	return find(t, laws, players, match.Easy, func(g *match.Game) bool {
		seat, coins := g.Position().Placer()
		return coins != 0 && seat == placer
	})
}

func TestTheOtherSidePlacesAReturnedCoin(t *testing.T) {
	g := toPlace(t, twoPeople, 1)
	offered := g.Position().Layout
	for name, c := range map[string]struct {
		do    func(r rig, coin sim.Vec)
		moves bool
	}{
		"one tap":          {func(rig, sim.Vec) {}, false},
		"by keys":          {func(r rig, _ sim.Vec) { r.Type(fyne.KeyUp, fyne.KeyLeft) }, true},
		"dragged far away": {func(r rig, coin sim.Vec) { r.Swipe(coin, coin.Unit().Scale(-300)) }, true},
	} {
		r := sitAt(t, g)
		if r.Expect("Ram"); r.Asking() {
			t.Fatal("the striker is offered while a coin waits")
		}
		id := r.page.placing.coins[0]
		c.do(r, offered.At[id].Vec())
		r.CheckFit()
		r.Tap("Leave it there")
		r.Until("the striker", r.Asking)
		at := r.stored().Position().Layout.At[id]
		if far := at.Vec().Len(); at != offered.At[id] != c.moves || c.moves && (far < match.RingInner-0.01 || far > match.RingOuter+0.01) {
			t.Errorf("%s: the coin went from %v to %v", name, offered.At[id], at)
		}
	}
}

func TestABotPlacesWhereItHurts(t *testing.T) {
	g := toPlace(t, againstABot, 1)
	r := sitAt(t, g)
	r.Until("the placing", func() bool { return r.game().Len() > g.Len() })
	if next := r.game().History()[g.Len()+1]; next.Last().Kind != match.Place || next.Position().Layout != ai.Place(g.Position()) {
		t.Errorf("the next entry is %+v", next.Last())
	}
}

func TestTheClockRunsOnlyWhileThePlayerIsThere(t *testing.T) {
	r := begin(t, func(s *settings.Settings) { sharing(2)(s); s.Rules.Clock = 15 })
	r.Run(time.Minute)
	r.Expect("won the toss", "15 seconds a stroke")
	r.CheckFit()
	r.Swipe(sim.Vec{})
	r.Run(6 * time.Second)
	if said := r.page.stage.View.Says(); !slices.Equal(said, []string{"9"}) {
		t.Errorf("by the striker it says %q", said)
	}
	if ring := r.page.surround.places[0].ring; !ring.Visible() || r.page.surround.places[1].ring.Visible() || ring.EndAngle-ring.StartAngle > 230 || ring.EndAngle-ring.StartAngle < 205 {
		t.Errorf("with 9 seconds of 15 left, the ring spans %v° to %v°", ring.StartAngle, ring.EndAngle)
	}
	r.Attended(false)
	r.Expect("Paused")
	r.Run(time.Minute)
	r.Attended(true)
	r.Tap("Resume")
	if r.Run(8 * time.Second); r.game().Len() != 0 || !slices.Contains(r.Speaker.Cheers, sound.Tick) {
		t.Fatalf("after 14 seconds there are %d entries and the tunes %v", r.game().Len(), r.Speaker.Cheers)
	}
	if r.Run(2 * time.Second); r.stored().Last().Kind != match.Timeout || r.game().Position().Turn != 1 {
		t.Errorf("after 16 seconds the last entry is %+v", r.game().Last())
	}
}

func TestForwardOnlyRefusesABackStrokeInWords(t *testing.T) {
	r := begin(t, func(s *settings.Settings) { s.Rules.ForwardOnly = true })
	lift := r.Hold(sim.Vec{}, sim.Vec{Y: 150})
	if said := r.page.stage.View.Says(); !slices.Contains(said, "Forward strokes only") {
		t.Errorf("the board says %q", said)
	}
	if lift(); r.game().Len() != 0 || !r.Asking() {
		t.Error("it shot")
	}
}

func TestAGameLeftAlonePausesItself(t *testing.T) {
	for _, change := range []func(*settings.Settings){defaults, sharing(2)} {
		r := begin(t, func(s *settings.Settings) { change(s); s.Rules, s.Level = rules.Laws.Defaults(2), match.Easy })
		r.Shoot(nudge)
		r.Run(15 * time.Minute)
		timeouts := func() int {
			return len(slices.DeleteFunc(r.game().Standing(), func(g *match.Game) bool { return g.Last().Kind != match.Timeout }))
		}
		if r.Expect("Paused", "Nobody was playing"); timeouts() != 1 {
			t.Errorf("the time ran out %d times", timeouts())
		}
		r.Tap("Resume")
		if r.Run(14 * time.Second); timeouts() != 1 || !r.Asking() {
			t.Error("whoever comes back has less than the whole time")
		}
		if r.Run(2 * time.Second); timeouts() != 2 {
			t.Error("the clock does not go on")
		}
	}
}

func TestThePromptToPlaceFacesThePlacer(t *testing.T) {
	r := sitAt(t, toPlace(t, twoPeople, 1))
	r.Touch = true
	r.Rebuild()
	button, pad := r.Find("Leave it there"), r.Pad()
	at := r.Fyne.Driver().AbsolutePositionForObject(button).Subtract(r.Fyne.Driver().AbsolutePositionForObject(pad))
	if p := r.page.surround.shown.prompt; p.quarters != 2 || at.Y < 0 || at.Y > pad.Size().Height/8 {
		t.Errorf("the prompt is %+v, and its button at %v on the board", p, at)
	}
}
