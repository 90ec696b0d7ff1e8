package play

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player"
	"carrom/player/people"
	"carrom/sim"
	"carrom/ui/part/bots"
	"carrom/ui/part/files"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
)

// local is a game on this device alone, saved after every entry.
type local struct {
	app     *shell.App
	game    *match.Game
	bots    *bots.Driver
	watch   stopwatch
	tossed  bool
	fixture bool // an event arranged it, and reads its result from the record
	changed func()

	slot      *player.Slot // used only by work on the disk's queue, but for its ID and People
	unsaved   error
	abandoned bool // the player knows that it is not saved, and has left all the same
}

func newLocal(a *shell.App, g *match.Game, slot *player.Slot) *local {
	t := &local{app: a, game: g, slot: slot, changed: func() {}}
	t.bots = bots.Alone(a.Loop, t)
	t.watch = stopwatch{loop: a.Loop, expired: func() { t.adopt(t.game.Timeout()) }}
	return t
}

func (t *local) show() {
	p := New(t.app, t)
	t.changed = p.Sync
	t.app.Pages.Push(p)
}

func (t *local) Game() *match.Game  { return t.game }
func (t *local) Bots() *bots.Driver { return t.bots }
func (t *local) Tossed() bool       { return t.tossed }
func (t *local) Single() bool       { return t.fixture }

// Plays makes the shooter wait for the coins that the other side has yet to place.
func (t *local) Plays(int) bool { return !t.Places() }

func (t *local) Places() bool {
	_, coins := t.game.Position().Placer()
	return coins != 0 && !t.game.Over()
}

func (t *local) Place(l sim.Layout) { t.adopt(t.game.Place(l)) }

func (t *local) Shoot(s sim.Stroke) { t.adopt(t.game.Play(s)) }

func (t *local) Clock() (time.Duration, bool) { return t.watch.read() }

func (t *local) Ready() { t.watch.wind(time.Duration(t.game.Position().Rules.Clock) * time.Second) }

func (t *local) Resign(seat int) {
	if t.game.Header().Rules.Sides() > 2 {
		t.adopt(t.game.Replace(seat, match.Player{Level: t.app.Settings.Level}))
	} else {
		t.adopt(t.game.Resign(seat))
	}
}

func (t *local) markHint() {
	if t.game.Last().Kind != match.Hint {
		t.adopt(t.game.MarkHint())
	}
}

// slipped returns the game as the last stroke by a person left it, or nil if that cannot be taken back.
func (t *local) slipped() *match.Game {
	if !t.game.CanTakeBack() || t.game.Over() && t.fixture {
		return nil
	}
	for _, g := range slices.Backward(t.game.Standing()) {
		if !g.Players()[g.Last().Seat].IsBot() {
			return g
		}
	}
	return nil
}

// takeBack undoes that stroke, with whatever the bots have played since.
func (t *local) takeBack() {
	slip, g := t.slipped(), t.game
	var err error
	for undone := slip == nil; !undone && err == nil; g, err = g.TakeBack() {
		undone = g.LastRuled().Len() == slip.Len()
	}
	t.adopt(g, err)
}

// Rematch passes the first break on.
func (t *local) Rematch() {
	h := t.game.Header()
	if h.Online { // it was finished here after the others had gone
		h.Players = t.game.Players()
	}
	h.Rules.FirstBreak = (h.Rules.FirstBreak + 1) % h.Rules.Players
	t.replace(match.NewHeader(h.Rules, h.Players))
}

// replace puts another game on the table.
func (t *local) replace(h match.Header) {
	g, err := match.New(h)
	if err != nil {
		t.app.Troubles.Complain(t.app.T("trouble.start"), err)
		return
	}
	t.Close()
	t.game, t.slot, t.unsaved, t.tossed, t.abandoned = g, t.app.Library.Begin(h, t.slot.People), nil, false, false
}

// adopt goes on with the game whether or not it can be saved.
func (t *local) adopt(g *match.Game, err error) {
	if err != nil {
		t.app.Troubles.Complain(t.app.T("trouble.move"), err)
		return
	}
	if g.Last().Kind != match.Hint {
		t.watch.reset()
	}
	t.game = g
	t.save(func() {})
	t.changed()
}

// save calls then once it is known whether the game, as it is now, has reached the disk.
func (t *local) save(then func()) {
	g, slot := t.game, t.slot
	t.app.Do(func() error { return slot.Save(g) }, func(err error) {
		if slot != t.slot {
			return
		}
		if err != nil || t.unsaved != nil {
			t.unsaved = err
			t.changed()
		}
		then()
	})
}

func (t *local) Seated() []people.Person { return roster.Seated(t.app, t.slot.People) }

func (t *local) Notice() fyne.CanvasObject {
	if t.unsaved == nil {
		return nil
	}
	a := t.app
	return a.Caption(a.T("trouble.game-save", "Cause", a.Troubles.Explain(t.unsaved))).In(a.Alert).Centred()
}

// Close offers to write the game elsewhere if it still cannot be saved.
func (t *local) Close() {
	a, g, slot, abandoned := t.app, t.game, t.slot, t.abandoned
	t.bots.Stop()
	t.watch.reset()
	a.Do(func() error {
		defer slot.Close()
		return slot.Save(g)
	}, func(err error) {
		if err != nil && !abandoned {
			files.OfferExport(a, g, err)
		}
	})
}
