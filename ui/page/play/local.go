package play

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player"
	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/part/bots"
	"carrom/ui/part/files"
	"carrom/ui/part/roster"
	"carrom/ui/part/table"
	"carrom/ui/shell"
)

// local is the table of a game on this device alone, which is saved after every entry.
type local struct {
	app     *shell.App
	page    *Page
	game    *match.Game
	bots    *bots.Driver
	changed func()
	tossed  bool
	fixture bool // an event arranged it, and reads its result from the record

	clock     match.Clock
	stopAlarm func()
	attended  bool // someone has been at the board since the time last ran out
	deserted  bool

	slot      *player.Slot // used only by work on the disk's queue, but for its ID and People
	unsaved   error
	abandoned bool // the player knows that it is not saved, and has left all the same
}

func newLocal(a *shell.App, g *match.Game, slot *player.Slot) *local {
	t := &local{app: a, game: g, slot: slot, stopAlarm: func() {}}
	t.bots = bots.Alone(a.Loop, t)
	return t
}

func (t *local) show() {
	t.page = newPage(t.app, t)
	t.app.Pages.Push(t.page)
}

func (t *local) State() table.State {
	a := t.app
	s := table.State{
		Game: t.game, Seated: roster.Seated(a, t.slot.People), Clock: t.clock, Tossed: t.tossed, Single: t.fixture,
		Local: &table.Local{Slip: t.slip(), Deserted: t.deserted, Attend: t.attend, Hold: t.hold, TakeBack: t.takeBack, MarkHint: t.markHint, Challenge: t.challenge},
	}
	s.CanShoot, s.CanPlace = t.May()
	if t.unsaved != nil {
		s.Notice = table.Notice{Text: a.T("trouble.game-save", "Cause", a.Troubles.Explain(t.unsaved)), Urgent: true, Open: func() { t.save(func() {}) }}
	}
	return s
}

func (t *local) Game() *match.Game    { return t.game }
func (t *local) Bots() *bots.Driver   { return t.bots }
func (t *local) Watch(changed func()) { t.changed = changed }
func (*local) Pose(gesture.Pose)      {}
func (t *local) Place(l sim.Layout)   { t.adopt(t.game.Place(l)) }
func (t *local) Shoot(s sim.Stroke)   { t.adopt(t.game.Play(s)) }

// May makes the shooter wait for the coins that the other side has yet to place.
func (t *local) May() (shoot, place bool) {
	_, coins := t.game.Position().Placer()
	return coins == 0 && !t.game.Over(), coins != 0 && !t.game.Over()
}

func (t *local) tell() {
	if t.changed != nil {
		t.changed()
	}
}

func (t *local) Ready() {
	if !t.clock.Wound() {
		t.wind()
	}
}

func (t *local) wind() {
	t.setClock(t.clock.Wind(time.Duration(t.game.Position().Rules.Clock)*time.Second, t.app.Loop.Now()))
}

func (t *local) hold(held bool) { t.setClock(t.clock.Hold(held || t.deserted, t.app.Loop.Now())) }
func (t *local) attend()        { t.attended, t.deserted = true, false }

func (t *local) setClock(c match.Clock) {
	if c == t.clock {
		return
	}
	t.clock = c
	t.stopAlarm()
	if c.Running() {
		t.stopAlarm = t.app.Loop.After(c.Left(t.app.Loop.Now()), t.expire)
	}
}

// expire rules on a stroke that is late. If nobody has been at the board since
// the last such ruling, the players have gone, and the stroke's time begins again when they return.
func (t *local) expire() {
	if t.attended {
		t.attended = false
		t.adopt(t.game.Timeout())
		return
	}
	t.deserted = true
	t.hold(true)
	t.wind()
	t.tell()
}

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

func (t *local) slip() *match.Game {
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

func (t *local) takeBack() {
	slip, g := t.slip(), t.game
	var err error
	for undone := slip == nil; !undone && err == nil; g, err = g.TakeBack() {
		undone = g.LastRuled().Len() == slip.Len()
	}
	t.adopt(g, err)
}

func (t *local) Rematch() {
	h := t.game.Rematch()
	if h.Online { // it was finished here after the others had gone
		h.Online, h.Players = false, t.game.Players()
	}
	t.replace(h)
}

func (t *local) challenge(level match.Level) {
	players := slices.Clone(t.game.Players())
	players[slices.IndexFunc(players, match.Player.IsBot)].Level = level
	t.replace(match.NewHeader(t.game.Header().Rules, players))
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
	t.tell()
}

// adopt goes on with the game whether or not it can be saved.
func (t *local) adopt(g *match.Game, err error) {
	if err != nil {
		t.app.Troubles.Complain(t.app.T("trouble.move"), err)
		return
	}
	if g.Last().Kind != match.Hint {
		t.setClock(t.clock.Reset())
	}
	t.game = g
	t.save(func() {})
	t.tell()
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
			t.tell()
		}
		then()
	})
}

// Leave goes at once if the game is safe, and otherwise lets the player stay.
func (t *local) Leave() {
	t.save(func() {
		switch {
		case t.app.Pages.Top() != t.page:
		case t.unsaved == nil:
			t.goOut()
		default:
			t.warnUnsaved()
		}
	})
}

// goOut returns to whatever arranged a fixture, or else to the start.
func (t *local) goOut() {
	if t.fixture {
		t.app.Pages.Pop()
	} else {
		t.app.Pages.Home()
	}
}

func (t *local) warnUnsaved() {
	a, cause := t.app, t.unsaved
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{
			a.Title(a.T("trouble.game-lost")), a.Body(a.Troubles.Explain(cause)),
			a.Button(a.T("unsaved.retry"), nil, kit.Primary, s.Then(t.Leave)),
			a.Button(a.T("unsaved.stay"), nil, kit.Plain, s.Close),
			a.Button(a.T("history.export"), nil, kit.Plain, func() { files.Export(a, t.game) }),
			a.Button(a.T("unsaved.leave"), nil, kit.Quiet, func() {
				t.abandoned = true
				t.goOut()
			}),
		}
	})
}

// Close offers to write the game elsewhere if it still cannot be saved.
func (t *local) Close() {
	a, g, slot, abandoned := t.app, t.game, t.slot, t.abandoned
	t.bots.Stop()
	t.setClock(t.clock.Reset())
	a.Do(func() error {
		defer slot.Close()
		return slot.Save(g)
	}, func(err error) {
		if err != nil && !abandoned {
			files.OfferExport(a, g, err)
		}
	})
}
