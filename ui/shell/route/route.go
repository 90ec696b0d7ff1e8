// Package route names the places that one page can ask for, so that no page imports another.
package route

import (
	"io"

	"carrom/ai"
	"carrom/coach/puzzle"
	"carrom/match"
	"carrom/player/people"
	"carrom/rules"
	"carrom/sim"
)

// Route is a place in the app. Exactly one page opens each.
type Route interface{ route() }

// To makes a struct a Route.
type To struct{}

func (To) route() {}

// Games on this device.
type (
	// NewGame begins one, after the first lesson for someone who has never played.
	NewGame struct {
		To
		Rules   rules.Rules
		Players []match.Player
		People  people.Seating
	}
	// Fixture begins one that an event has arranged. It has no rematch.
	Fixture struct {
		To
		Header match.Header
		People people.Seating
	}
	// Continue goes on with a stored one.
	Continue struct {
		To
		ID      string
		Fixture bool
	}
	// Scorer keeps the score of a real board: that of a stored game or, with no ID, a new one.
	Scorer struct {
		To
		ID          string
		NeedsWinner bool // so it cannot end level
	}
)

// Games with friends.
type (
	// Host opens a table in the present settings.
	Host struct{ To }
	// HostFixture opens a table for a game that an event has arranged, or goes back to it.
	// Over is called once that is finished and stored.
	HostFixture struct {
		To
		Header match.Header
		People people.Seating
		Over   func(*match.Game)
	}
	// Join looks for a table.
	Join struct{ To }
	// ByMessage goes on with a game by message or, with no ID, begins one. With no Rules that is one board.
	ByMessage struct {
		To
		ID    string
		Rules rules.Rules
	}
	// Shared takes a text from a chat, which may hold a turn or else an Invitation.
	Shared struct {
		To
		Text string
	}
	// Invitation takes a text that may hold one to a table, or a reply to one.
	Invitation struct {
		To
		Text string
	}
	// Peers sets the relays and bootstrap peers.
	Peers struct{ To }
)

// Past games. You is the seat that is spoken to, or people.Nobody.
type (
	// History lists every game or, with a title, those of some ids.
	History struct {
		To
		Title string
		Only  []string
	}
	// Record is a sheet on a stored game.
	Record struct {
		To
		ID string
	}
	// File reads a record from outside, and closes the reader.
	File struct {
		To
		Reader io.ReadCloser
	}
	// Replay shows a game from the stroke that is an entry of its record.
	Replay struct {
		To
		Game       *match.Game
		You, Entry int
	}
	// Review is the coach's report on a game.
	Review struct {
		To
		Game *match.Game
		You  int
	}
)

// Learning.
type (
	// Learn is how to play.
	Learn struct{ To }
	// FirstLesson teaches the hand, and then closes and calls Then, unless that is nil.
	FirstLesson struct {
		To
		Then func()
	}
	// Practice is a free board: the rack or, seen from Bottom and with any advice on it, a position.
	Practice struct {
		To
		From   *match.Position
		Bottom sim.Edge
		Advice *ai.Advice
	}
	// Puzzles lists some lessons, or all if none is named.
	Puzzles struct {
		To
		Lessons []puzzle.Lesson
	}
	// Daily is the daily puzzle.
	Daily struct{ To }
)

// The rest.
type (
	// Climb is the twelve opponents.
	Climb struct{ To }
	// People is the roster.
	People struct{ To }
	// Backup saves everything in a file, or brings one in. From, unless nil, is one to offer, and is closed.
	Backup struct {
		To
		From io.ReadCloser
	}
	// Person is one person's progress.
	Person struct {
		To
		ID string
	}
	// Club is the tournaments or, with an id, one of them.
	Club struct {
		To
		Event string
	}
	// About says what the app is.
	About struct{ To }
)
