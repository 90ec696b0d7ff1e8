package play

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/sim"
	"carrom/store"
	"carrom/ui/gesture"
	"carrom/ui/shell"
)

// Table keeps a game, and takes the moves that are made on this device. The
// page shows whatever the record says, however far behind it has fallen.
type Table interface {
	Game() *match.Game
	// Plays reports whether this device may act for a seat now, as a person or as a bot.
	Plays(seat int) bool
	Shoot(sim.Stroke) error
	Resign(seat int) error
	// Rematch starts the next game, or asks the others for one.
	Rematch() error
	// Notice returns what the players must know about the table itself, or nil.
	Notice() fyne.CanvasObject
	Close()
}

// Company is a table whose other players are on other devices.
type Company interface {
	Table
	// Seat returns the seat of this device's player.
	Seat() int
	// Status returns a word or two on how a seat is connected, if that is worth saying.
	Status(seat int) string
	// Posed shows the others how the shooter here is placing and aiming.
	Posed(gesture.Pose)
	// Pose returns how a shooter elsewhere is placing and aiming.
	Pose() (gesture.Pose, bool)
	// Button returns a button for the top of the page.
	Button() fyne.CanvasObject
	// Leave asks the player what leaving should mean, and does it.
	Leave()
}

// local is a game on this device alone, saved after every entry.
type local struct {
	app     *shell.App
	game    *match.Game
	id      string // in the store
	slot    *store.Slot
	unsaved error
}

// Start begins a game in the present settings.
func Start(a *shell.App) {
	t := &local{app: a}
	if err := t.begin(match.NewHeader(a.Settings.GameRules(), a.Settings.Players())); err != nil {
		a.Complain(a.T("trouble.start"), err)
		return
	}
	a.Push(New(a, t))
}

// Continue goes on with a stored game.
func Continue(a *shell.App, id string) {
	// Claiming comes first, so that no other window can play on after the reading.
	slot, err := a.Store.Claim(id)
	if err != nil {
		a.Complain(a.T("trouble.continue"), err)
		return
	}
	g, err := a.Store.Read(id)
	if err != nil {
		slot.Close()
		a.Complain(a.T("trouble.continue"), err)
		return
	}
	a.Push(New(a, &local{app: a, game: g, id: id, slot: slot}))
}

func (t *local) begin(h match.Header) error {
	g, err := match.New(h)
	if err == nil {
		t.Close()
		*t = local{app: t.app, game: g, id: h.ID}
	}
	return err
}

func (t *local) Game() *match.Game { return t.game }

func (*local) Plays(int) bool { return true }

func (t *local) Shoot(s sim.Stroke) error { return t.adopt(t.game.Play(s)) }

func (t *local) Resign(seat int) error {
	if t.game.Header().Rules.Sides() > 2 {
		return t.adopt(t.game.Replace(seat, match.Player{Level: t.app.Settings.Level}))
	}
	return t.adopt(t.game.Resign(seat))
}

func (t *local) markHint() error {
	if t.game.Last().Kind == match.Hint {
		return nil
	}
	return t.adopt(t.game.MarkHint())
}

func (t *local) Rematch() error {
	h := t.game.Header()
	if h.Online { // it was finished here after the others had gone
		h.Players = t.game.Players()
	}
	return t.begin(match.NewHeader(h.Rules, h.Players))
}

func (t *local) adopt(g *match.Game, err error) error {
	if err == nil {
		t.game = g
		t.save()
	}
	return err
}

// save never stops the game: the next save makes up for one that failed.
func (t *local) save() {
	if t.slot == nil {
		if t.slot, t.unsaved = t.app.Store.Claim(t.id); t.unsaved != nil {
			return
		}
	}
	t.unsaved = t.slot.Save(t.game)
}

func (t *local) Notice() fyne.CanvasObject {
	if t.unsaved == nil {
		return nil
	}
	a := t.app
	return a.Caption(a.T("trouble.game-save", "Cause", a.Explain(t.unsaved))).In(a.Alert)
}

func (t *local) Close() {
	if t.unsaved != nil {
		t.save()
	}
	if t.slot != nil {
		t.slot.Close()
	}
}
