// Package scorer is the scorekeeper for a real board. It asks how each board ended and
// shows what the referee makes of that. It does no sum itself, and knows no event.
package scorer

import (
	"slices"

	"carrom/match"
	"carrom/player/people"
	"carrom/rules"
	"carrom/store"
	"carrom/ui/native"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/sound"
	"carrom/ui/words"
)

type page struct {
	app    *shell.App
	people *people.Roster // nil until it is read

	id      string // the game's in the store
	game    *match.Game
	fixed   bool           // the players and the rules were settled elsewhere
	earlier *store.Summary // an unfinished game to go back to
	unsaved error

	clock shotClock
}

// Open shows a scoreboard for a new game, by the rules and under the names of the settings.
func Open(a *shell.App) {
	r := a.Settings.GameRules()
	r.Handicap, r.Surface, r.FirstBreak = [2]int{}, "", 0
	p := &page{app: a}
	if p.begin(r, namedPlayers(a.Settings.Names[:r.Players])) {
		a.Push(p)
		p.findEarlier()
	}
}

// Resume goes on with a stored game on wood.
func Resume(a *shell.App, id string) {
	from := a.Top()
	a.Disk.Do(func() func() {
		g, err := a.Store.Read(id)
		return func() {
			if err != nil {
				a.Complain(a.T("trouble.continue"), err)
			} else if a.Top() == from {
				p := &page{app: a, id: id, game: g, fixed: true}
				p.clock.shown = g.Header().Rules.Clock > 0
				a.Push(p)
			}
		}
	})
}

func namedPlayers(names []string) []match.Player {
	players := make([]match.Player, len(names))
	for seat, name := range names {
		players[seat].Name = match.CleanName(name)
	}
	return players
}

// begin replaces the game with a new one, which is stored from its first board.
func (p *page) begin(r rules.Rules, players []match.Player) bool {
	a := p.app
	h := match.NewHeader(r, players)
	h.Wood = true
	g, err := match.New(h)
	if err != nil {
		a.Complain(a.T("scorer.refused"), err)
		return false
	}
	if old := p.game; old != nil && old.Len() > 0 && old.LastRuled() == nil {
		id := p.id
		a.Disk.Do(func() func() {
			_ = a.Store.Delete(id) // every board of it was taken back
			return nil
		})
	}
	p.clock.shown = p.clock.shown || r.Clock > 0
	p.id, p.game, p.unsaved = h.ID, g, nil
	return true
}

func (p *page) findEarlier() {
	a := p.app
	a.Disk.Do(func() func() {
		games, damage, _ := a.Store.Unfinished() // the history says why they cannot be listed
		return func() {
			if i := slices.IndexFunc(games, func(g store.Summary) bool { return g.Wood }); i >= 0 {
				p.earlier = &games[i]
				p.show()
			}
			a.ReportDamage(damage)
		}
	})
}

func (p *page) InView(inView bool) {
	native.KeepAwake(inView)
	if p.clock.halt(); inView {
		p.loadPeople()
	}
}

func (p *page) loadPeople() {
	roster.Load(p.app, func(r *people.Roster) {
		p.people = r
		p.show()
	})
}

func (p *page) show() {
	if p.app.Top() == p {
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
		a.Complain(a.T("scorer.refused"), err)
		return
	}
	p.game, p.earlier = g, nil
	p.clock.halt()
	if g.Over() {
		a.Cheer(sound.Victory)
	}
	p.show()
	p.save()
}

func (p *page) save() {
	a, id, g := p.app, p.id, p.game
	a.Disk.Do(func() func() {
		slot, err := a.Store.Claim(id)
		if err == nil {
			err = slot.Save(g)
			slot.Close()
		}
		return func() {
			if changed := (err == nil) != (p.unsaved == nil); p.id == id && changed {
				p.unsaved = err
				p.show()
			}
		}
	})
}

// Back implements shell.Backer.
func (p *page) Back() bool {
	if p.unsaved != nil {
		p.ifSaved(p.app.Pop)
	}
	return p.unsaved != nil
}

// ifSaved leaves the game, but asks first if that would lose a board.
func (p *page) ifSaved(leave func()) {
	if a := p.app; p.unsaved != nil {
		a.Confirm(a.T("scorer.unsaved"), a.Explain(p.unsaved), a.T("scorer.leave"), leave)
		return
	}
	leave()
}

func (p *page) again() {
	p.ifSaved(func() {
		r := p.game.Header().Rules
		r.FirstBreak = (r.FirstBreak + 1) % r.Players
		p.begin(r, p.game.Players())
		p.show()
	})
}
