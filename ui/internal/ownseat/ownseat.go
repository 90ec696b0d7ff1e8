// Package ownseat remembers which seat this device had in each game with
// friends. A record is the same on every device, and two players may share a name.
package ownseat

import (
	"slices"

	"carrom/match"
	"carrom/store"
	"carrom/ui/shell"
	"carrom/ui/words"
)

const (
	name    = "seats"
	version = 1
)

// Remember notes a game's seat, or words.Nobody for a game that was only watched.
// If that fails, the name will have to tell.
func Remember(a *shell.App, g *match.Game, seat int) {
	a.Disk.Do(func() func() {
		seats := map[string]int{}
		if store.Load(a.Store, name, version, &seats) == nil && seats != nil {
			seats[g.Header().ID] = seat
			_ = store.Save(a.Store, name, version, seats)
		}
		return nil
	})
}

// Guess returns the owner's seat as far as the record tells it, or words.Nobody.
func Guess(a *shell.App, g *match.Game) int {
	h := g.Header()
	owner := match.Player{Name: match.CleanName(a.Settings.Names[0])}
	if seat := slices.Index(h.Players, owner); h.Online && seat >= 0 && !slices.Contains(h.Players[seat+1:], owner) {
		return seat
	}
	return words.CastOf(a.Catalog, h.Rules, h.Players).Me
}

// Recall calls known with the seat of a game with friends, if that was remembered.
func Recall(a *shell.App, g *match.Game, known func(seat int)) {
	h := g.Header()
	if !h.Online {
		return
	}
	a.Disk.Do(func() func() {
		var seats map[string]int
		_ = store.Load(a.Store, name, version, &seats) // without them, Guess stands
		if seat, ok := seats[h.ID]; ok && seat >= words.Nobody && seat < h.Rules.Players {
			return func() { known(seat) }
		}
		return nil
	})
}
