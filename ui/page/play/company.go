package play

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/sim"
	"carrom/translations"
	"carrom/ui/part/playhead"
	"carrom/ui/part/table"
	"carrom/ui/words"
)

// company is who is at a game, and where they sit round this screen.
type company struct {
	words.Cast
	people []int           // the seats of the people at this device
	faces  []fyne.Resource // by seat
	bottom sim.Edge
	facing bool // people sit round the screen; those who share a computer all look from its front
}

func companyOf(catalog *translations.Catalog, g *match.Game, t *table.State) company {
	c := company{Cast: words.CastAt(catalog, g.Position().Rules, g.Header().Players, g.Players())}
	c.Players = slices.Clone(c.Players)
	for seat, person := range t.Seated {
		// People go by their names of today, but an event's game by those on its list.
		if seat < len(c.Players) && !c.Players[seat].IsBot() && (!t.Single || c.Players[seat].Name == "") {
			c.Players[seat].Name = cmp.Or(person.Name, c.Players[seat].Name)
		}
	}
	c.people = peopleAmong(t.Game.Players())
	if t.Online {
		c.Me = t.Seat
		c.people = slices.DeleteFunc(c.people, func(seat int) bool { return seat != t.Seat })
	}
	return c
}

func peopleAmong(players []match.Player) (seats []int) {
	for seat, player := range players {
		if !player.IsBot() {
			seats = append(seats, seat)
		}
	}
	return seats
}

// sideOf returns the edge of the screen at which a seat sits.
func (c company) sideOf(seat int) sim.Edge {
	return (match.EdgeOf(c.Rules.Players, seat) - c.bottom) & 3
}

// quartersFor returns how far to turn what is meant for a seat.
func (c company) quartersFor(seat int) int {
	if c.facing && slices.Contains(c.people, seat) {
		return int(c.sideOf(seat))
	}
	return 0
}

// edges returns the edges of the board at which the people here sit.
func (c company) edges() (edges [4]bool) {
	for _, seat := range c.people {
		edges[match.EdgeOf(c.Rules.Players, seat)] = true
	}
	return edges
}

// ours reports whether a side's fortune is this device's. Those who only watch cheer everyone.
func (c company) ours(side int) bool {
	return len(c.people) == 0 || slices.ContainsFunc(c.people, func(seat int) bool { return c.Rules.Side(seat) == side })
}

// lost reports whether everyone at this device has lost what has just ended.
func (c company) lost(g *match.Game) bool {
	sides := playhead.Winners(g)
	return len(sides) > 0 && !slices.ContainsFunc(sides, c.ours)
}
