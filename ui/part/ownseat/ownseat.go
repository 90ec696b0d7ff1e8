// Package ownseat remembers which seat this device had in each game with
// friends. A record is the same on every device, and two players may share a name.
package ownseat

import (
	"slices"

	"carrom/match"
	"carrom/player/people"
	"carrom/store"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// Remember notes a game's seat, or words.Nobody for a game that was only watched.
// If that fails, the name will have to tell. Those who were played join the roster.
func Remember(a *shell.App, g *match.Game, seat int) {
	if seat != words.Nobody {
		roster.Meet(a, people.NamesOf(g.Header().Players)...)
	}
	a.Disk.Do(func() func() {
		if own, err := people.LoadOwnSeats(a.Store); err == nil {
			own[g.Header().ID] = seat
			_ = own.Save(a.Store)
		}
		return nil
	})
}

// Guess returns the owner's seat as far as the record tells it, or words.Nobody.
func Guess(a *shell.App, g *match.Game) int { return Of(a, nil, outline(g)) }

// Of returns the owner's seat in a stored game, remembered or else guessed, or words.Nobody.
func Of(a *shell.App, own people.OwnSeats, g *store.Summary) int {
	if seat, known := own.In(g); known {
		return seat
	}
	owner := match.Player{Name: match.CleanName(a.Settings.Names[0])}
	if seat := slices.Index(g.Players, owner); g.Online && seat >= 0 && !slices.Contains(g.Players[seat+1:], owner) {
		return seat
	}
	return words.CastOf(a.Catalog, g.Rules, g.Players).Me
}

// outline is as much of a summary as the header gives.
func outline(g *match.Game) *store.Summary {
	h := g.Header()
	return &store.Summary{ID: h.ID, Rules: h.Rules, Players: h.Players, Online: h.Online}
}

// Recall calls known with the seat of a game with friends, if that was remembered.
func Recall(a *shell.App, g *match.Game, known func(seat int)) {
	if !g.Header().Online {
		return
	}
	a.Disk.Do(func() func() {
		own, _ := people.LoadOwnSeats(a.Store) // without them, Guess stands
		if seat, ok := own.In(outline(g)); ok {
			return func() { known(seat) }
		}
		return nil
	})
}
