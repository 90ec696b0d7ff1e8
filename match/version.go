package match

import (
	"strconv"

	"carrom/rules"
)

// The versions of the record. A game is written in the oldest that fits it.
const (
	Version       = 1 // of a default game, which every release reads
	LatestVersion = 2 // the newest that this program reads
)

// headerWriters has the writer of each version. An entry is spelled the same in
// every version that has it.
var headerWriters = [LatestVersion + 1]func(*Header) string{1: formatHeader1, 2: formatHeader2}

func versionLine(version int) string { return magic + " " + strconv.Itoa(version) }

// seedOf returns what stands as the hash before a header. It goes by the header
// alone, so a later entry that raises a game's version changes no hash.
func seedOf(version int) string { return hashOf(versionLine(version)) }

// Version returns the oldest version of the record, and so of the table
// protocol, that holds the game so far. An entry can raise it.
func (g *Game) Version() int { return g.version }

// Version returns the oldest version that holds the header.
func (h Header) Version() int {
	version := RulesVersion(h.Rules)
	if h.Wood {
		version = 2
	}
	for _, p := range h.Players {
		version = max(version, p.Version())
	}
	return version
}

// RulesVersion returns the oldest version that holds a game by these rules.
func RulesVersion(r rules.Rules) int {
	r = r.WithDefaults()
	first := rules.Rules{
		Players: r.Players, Scoring: r.Scoring, Length: r.Length, Queen: r.Queen,
		FoulEndsTurn: r.FoulEndsTurn, QueenNeedsWin: r.QueenNeedsWin,
	}
	if r != first {
		return 2
	}
	return 1
}

// Version returns the oldest version that holds the player.
func (p Player) Version() int {
	if _, rung := p.Level.Rung(); rung || !fitsVersion1(p.Name) {
		return 2
	}
	return 1
}

func (e *Entry) version() int {
	switch e.Kind {
	case Stroke, Resign, Hint:
		return 1
	case Replace:
		return e.Player.Version()
	}
	return 2
}
