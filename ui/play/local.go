package play

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/sim"
	"carrom/ui/files"
	"carrom/ui/shell"
)

// local is a game on this device alone, saved after every entry.
type local struct {
	app     *shell.App
	game    *match.Game
	keeper  *keeper
	unsaved error
	changed func()
}

// Start begins a game in the present settings.
func Start(a *shell.App) {
	g, err := match.New(match.NewHeader(a.Settings.GameRules(), a.Settings.Players()))
	if err != nil {
		a.Complain(a.T("trouble.start"), err)
		return
	}
	open(a, g, &keeper{store: a.Store, id: g.Header().ID})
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
	open(a, g, &keeper{store: a.Store, id: id, slot: slot})
}

func open(a *shell.App, g *match.Game, k *keeper) {
	t := &local{app: a, game: g, keeper: k}
	p := New(a, t)
	t.changed = p.Sync
	a.Push(p)
}

func (t *local) Game() *match.Game { return t.game }

func (*local) Plays(int) bool { return true }

func (t *local) Shoot(s sim.Stroke) { t.adopt(t.game.Play(s)) }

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

func (t *local) Rematch() {
	h := t.game.Header()
	if h.Online { // it was finished here after the others had gone
		h.Players = t.game.Players()
	}
	g, err := match.New(match.NewHeader(h.Rules, h.Players))
	if err != nil {
		t.app.Complain(t.app.T("trouble.start"), err)
		return
	}
	t.Close()
	t.game, t.keeper, t.unsaved = g, &keeper{store: t.app.Store, id: g.Header().ID}, nil
}

// adopt goes on with the game whether or not it can be saved.
func (t *local) adopt(g *match.Game, err error) {
	if err != nil {
		t.app.Complain(t.app.T("trouble.move"), err)
		return
	}
	t.game = g
	k := t.keeper
	k.latest.Store(g)
	t.app.Loop.Go(func() func() {
		err := k.flush()
		return func() {
			if k == t.keeper && (err != nil || t.unsaved != nil) {
				t.unsaved = err
				t.changed()
			}
		}
	})
}

func (t *local) Notice() fyne.CanvasObject {
	if t.unsaved == nil {
		return nil
	}
	a := t.app
	return a.Caption(a.T("trouble.game-save", "Cause", a.Explain(t.unsaved))).In(a.Alert).Centred()
}

// Close offers to write the game elsewhere if it still cannot be saved.
func (t *local) Close() {
	a, g := t.app, t.game
	if err := t.keeper.close(); err != nil {
		a.Loop.Post(func() { files.OfferExport(a, g, err) })
	}
}
