package progress

import (
	"slices"

	"carrom/match"
	"carrom/player/people"
	"carrom/store"
)

// Game is a stored game, and who it counts for. Its players have the names that they go by today.
type Game struct {
	*store.Summary
	people.Credit
	// Repeat is true if another continuation of the same game counts in its place.
	Repeat bool
}

// TypedPrefix begins the id of a result that was typed into an event, and so has no record to open.
const TypedPrefix = "typed:"

// Counts reports whether the game goes into ratings and the climb.
func (g *Game) Counts() bool { return g.Over && g.Plain() && !g.Repeat }

// You returns the seat in which a person is spoken to as "you", or people.Nobody.
// People who share a board all read it, so there each is called by name.
func (g *Game) You(person string) int {
	if !g.Online && len(slices.DeleteFunc(slices.Clone(g.Players), match.Player.IsBot)) > 1 {
		return people.Nobody
	}
	return g.People.Seat(person)
}

// CanGoOn reports whether the game can be continued at this device, which never
// plays for a person who is not at it.
func (g *Game) CanGoOn() bool {
	if g.Over || g.Outside {
		return false
	}
	if !g.Online {
		return true
	}
	var persons []int
	for seat, p := range g.Seated() {
		if !p.IsBot() {
			persons = append(persons, seat)
		}
	}
	return len(persons) == 1 && g.Here[persons[0]]
}
