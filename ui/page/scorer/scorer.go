// Package scorer is the scorekeeper for a real board. It asks how each board ended and
// shows what the referee makes of that. It does no sum itself, and knows no event.
package scorer

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player"
	"carrom/player/people"
	"carrom/rules"
	"carrom/ui/native"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/sound"
	"carrom/ui/words"
)

type page struct {
	app *shell.App

	slot    *player.Slot // used only by work on the disk's queue, but for its ID and People
	game    *match.Game
	fixed   bool           // the players and the rules were settled elsewhere
	earlier *player.Record // an unfinished game to go back to
	unsaved error

	needsWinner bool

	clock shotClock
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	scorer, ok := r.(route.Scorer)
	switch {
	case !ok:
	case scorer.ID == "":
		openNew(a)
	default:
		resume(a, scorer)
	}
	return ok
}

// openNew shows a scoreboard for a new game, by the rules and for the people of the settings.
func openNew(a *shell.App) {
	r := a.Settings.GameRules()
	r.Handicap, r.Surface, r.FirstBreak = [2]int{}, "", 0
	var seating people.Seating
	for seat := range r.Players {
		seating[seat] = a.Settings.Sitter(a.People(), seat).ID
	}
	p := &page{app: a}
	if p.begin(r, seating) {
		a.Pages.Push(p)
	}
}

// resume goes on with a stored game on wood.
func resume(a *shell.App, to route.Scorer) {
	a.Resume(to.ID, func(slot *player.Slot, g *match.Game) {
		p := &page{app: a, slot: slot, game: g, fixed: true, needsWinner: to.NeedsWinner}
		p.clock.shown = g.Header().Rules.Clock > 0
		a.Pages.Push(p)
	})
}

// begin replaces the game with a new one, which is stored from its first board.
func (p *page) begin(r rules.Rules, seating people.Seating) bool {
	a, players := p.app, make([]match.Player, r.Players)
	clear(seating[r.Players:])
	for seat := range players {
		players[seat].Name = a.People().ByID(seating[seat]).Name
	}
	h := match.NewHeader(r, players)
	h.Wood = true
	g, err := match.New(h)
	if err != nil {
		a.Troubles.Complain(a.T("scorer.refused"), err)
		return false
	}
	if old, slot := p.game, p.slot; old != nil {
		a.Release(slot)
		if old.Len() > 0 && old.LastRuled() == nil { // every board of it was taken back
			a.Do(func() error { return a.Library.Delete(slot.ID) }, nil)
		}
	}
	p.clock.shown = p.clock.shown || r.Clock > 0
	p.slot, p.game, p.unsaved = a.Library.Begin(h, seating), g, nil
	return true
}

// Reload looks for an unfinished game on wood, while this one has not begun.
func (p *page) Reload() {
	if p.fixed || p.game.Len() > 0 {
		return
	}
	shell.Load(p.app, "history.failed", func() (*player.Record, error) { return p.app.Library.Latest(true) }, func(r *player.Record) {
		p.earlier = r
		p.show()
	})
}

// Close implements shell.Closer.
func (p *page) Close() { p.app.Release(p.slot) }

func (p *page) InView(inView bool) {
	native.KeepAwake(inView)
	p.clock.halt()
}

func (p *page) show() {
	if p.app.Pages.Top() == p {
		p.app.Rebuild()
	}
}

func (p *page) cast() words.Cast {
	return words.Cast{Catalog: p.app.Catalog, Rules: p.game.Header().Rules, Players: p.game.Players(), Me: words.Nobody}
}

// advance takes the game after a board or an undo.
func (p *page) advance(g *match.Game, err error) {
	a := p.app
	if err != nil {
		a.Troubles.Complain(a.T("scorer.refused"), err)
		return
	}
	p.game, p.earlier = g, nil
	p.clock.halt()
	if g.Over() {
		a.Sound.Cheer(sound.Victory)
	}
	p.show()
	p.save()
}

func (p *page) save() {
	slot, g := p.slot, p.game
	p.app.Do(func() error { return slot.Save(g) }, func(err error) {
		if changed := (err == nil) != (p.unsaved == nil); p.slot == slot && changed {
			p.unsaved = err
			p.show()
		}
	})
}

func (p *page) face(seat int) fyne.Resource {
	return roster.Faces(p.game.Players(), roster.Seated(p.app, p.slot.People))[seat]
}

// Back implements shell.Backer.
func (p *page) Back() bool {
	if p.unsaved != nil {
		p.ifSaved(p.app.Pages.Pop)
	}
	return p.unsaved != nil
}

// ifSaved leaves the game, but asks first if that would lose a board.
func (p *page) ifSaved(leave func()) {
	if a := p.app; p.unsaved != nil {
		a.Sheets.Confirm(a.T("scorer.unsaved"), a.Troubles.Explain(p.unsaved), a.T("scorer.leave"), leave)
		return
	}
	leave()
}

func (p *page) again() {
	p.ifSaved(func() {
		p.begin(p.game.Rematch().Rules, p.slot.People)
		p.show()
	})
}
