// Package words puts a game into sentences: who is playing, what was ruled and
// how a score adds up. It decides nothing, and knows nothing of the toolkit.
package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"carrom/match"
	"carrom/rules"
	"carrom/translations"
)

// Nobody is the seat of a reader who is not one particular player.
const Nobody = -1

// Cast names the players of a game for one reader.
type Cast struct {
	*translations.Catalog
	Rules   rules.Rules
	Players []match.Player
	Me      int // the seat that is spoken to as "you", or Nobody
}

// CastOf returns the cast of a game, in which a lone person is "you".
func CastOf(c *translations.Catalog, r rules.Rules, players []match.Player) Cast {
	isPerson := func(p match.Player) bool { return !p.IsBot() }
	me := slices.IndexFunc(players, isPerson)
	if slices.ContainsFunc(players[me+1:], isPerson) {
		me = Nobody
	}
	return Cast{Catalog: c, Rules: r, Players: players, Me: me}
}

// CastAt returns the cast of a game with whoever has each seat now. A person
// whose seat a bot has taken is no longer "you" there.
func CastAt(c *translations.Catalog, r rules.Rules, began, now []match.Player) Cast {
	return CastOf(c, r, began).With(now)
}

// With returns the cast once the seats have these players, as in CastAt.
func (c Cast) With(now []match.Player) Cast {
	c.Players = now
	if c.Me != Nobody && now[c.Me].IsBot() {
		c.Me = Nobody
	}
	return c
}

// Name returns what a seat is called on a label. The reader's own name is marked
// as theirs, and two of one name are told apart by where they sit.
func (c Cast) Name(seat int) string {
	name := c.plainName(seat)
	if seat == c.Me {
		if match.CleanName(c.Players[seat].Name) == "" {
			return name
		}
		return c.T("who.marked", "Name", name, "Mark", c.T("who.you"))
	}
	for other := range c.Players {
		if other != seat && strings.EqualFold(c.plainName(other), name) {
			return c.T("who.marked", "Name", name, "Mark", c.edge(seat))
		}
	}
	return name
}

func (c Cast) plainName(seat int) string {
	p := c.Players[seat]
	_, rung := p.Level.Rung()
	switch name := match.CleanName(p.Name); {
	case rung:
		return Level(c.Catalog, p.Level)
	case p.IsBot() && c.botsOf(p.Level) == 1:
		return c.T("who.bot", "Kind", Level(c.Catalog, p.Level))
	case p.IsBot():
		return c.T("who.bot", "Kind", c.edge(seat))
	case name != "":
		return name
	case seat == c.Me:
		return capital(c.T("who.you"))
	}
	return c.T("who.player", "N", c.Number(seat+1))
}

func (c Cast) edge(seat int) string { return Edge(c.Catalog, match.EdgeOf(c.Rules.Players, seat)) }

func (c Cast) botsOf(level match.Level) int {
	n := 0
	for _, p := range c.Players {
		if p.Level == level {
			n++
		}
	}
	return n
}

// Subject returns what a seat is called inside a sentence.
func (c Cast) Subject(seat int) string {
	if seat == c.Me {
		return c.T("who.you")
	}
	return c.Name(seat)
}

// Seats returns the seats that play for a side.
func (c Cast) Seats(side int) []int {
	var seats []int
	for seat := side; seat < c.Rules.Players; seat += c.Rules.Sides() {
		seats = append(seats, seat)
	}
	return seats
}

// SideName returns what a side is called on a label.
func (c Cast) SideName(side int) string { return c.list([]int{side}, c.Name) }

// Sides names who plays whom.
func (c Cast) Sides() string {
	text := c.SideName(0)
	for side := 1; side < c.Rules.Sides(); side++ {
		text = c.T("who.versus", "A", text, "B", c.SideName(side))
	}
	return text
}

// SideSubject returns what some sides are called inside a sentence.
func (c Cast) SideSubject(sides ...int) string { return c.list(sides, c.Subject) }

func (c Cast) list(sides []int, name func(seat int) string) string {
	var names []string
	for _, side := range sides {
		for _, seat := range c.Seats(side) {
			names = append(names, name(seat))
		}
	}
	return c.List(names)
}

// Turn says whose turn it is, and whether they have just kept it.
func (c Cast) Turn(seat int, again bool) string {
	switch {
	case seat == c.Me && again:
		return c.T("turn.yours-again")
	case seat == c.Me:
		return c.T("turn.yours")
	case again:
		return c.T("turn.theirs-again", "Name", c.Name(seat))
	}
	return c.T("turn.theirs", "Name", c.Name(seat))
}

// Queen says where the queen is. It is empty in a game without her.
func (c Cast) Queen(q rules.Queen) string {
	switch q.State {
	case rules.Absent:
		return ""
	case rules.Waiting:
		return c.T("queen.waiting")
	case rules.Covered:
		return c.T("queen.covered")
	}
	return c.T("queen.on-board")
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
