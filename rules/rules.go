// Package rules is the referee: a state and what fell give the next state and
// the reasons. Of geometry it knows only each game's rack: not where a piece
// lies after that, nor how it moved.
//
// Everything here is a plain value, and judging allocates nothing, so a search
// can afford the real referee.
package rules

import "carrom/sim"

// Scoring is the way a board is played and scored.
type Scoring string

// The ways of scoring.
const (
	ByColour Scoring = "colour"
	ByPoints Scoring = "points"
)

// Length says when a game ends.
type Length string

// The lengths of a game.
const (
	Match    Length = "match" // to the game's target or its last board
	OneBoard Length = "board"
)

// QueenRule says when the queen may be pocketed.
type QueenRule string

// The rules for the queen.
const (
	AfterCoin QueenRule = "after-coin"
	AnyTime   QueenRule = "any-time"
)

// Numbers from the Laws. Other games have their own: ask Rules.
const (
	MaxPlayers  = 4
	BreakTries  = 3
	QueenPoints = 3
	QueenLimit  = 21 // a side with more than this gets nothing for the queen
	GamePoints  = 25
	GameBoards  = 8
)

// Rules are the settings that change how a game is played and judged. From
// Variant on, a zero value is the default.
type Rules struct {
	Players       int       `json:"players"`
	Scoring       Scoring   `json:"scoring"`
	Length        Length    `json:"length"`
	Queen         QueenRule `json:"queen"`
	FoulEndsTurn  bool      `json:"foulEndsTurn"`
	QueenNeedsWin bool      `json:"queenNeedsWin"`

	Variant     Variant     `json:"variant,omitzero"`
	FirstBreak  int         `json:"firstBreak,omitzero"`  // the seat that breaks the first board
	ForwardOnly bool        `json:"forwardOnly,omitzero"` // no stroke of 90° or more from straight ahead
	Handicap    [2]int      `json:"handicap,omitzero"`    // by side, the coins held before each break
	Clock       int         `json:"clock,omitzero"`       // seconds for a stroke; 0 for no limit
	Boards      int         `json:"boards,omitzero"`      // the most in a full game, if not GameBoards
	Surface     sim.Surface `json:"surface,omitzero"`     // only carried: no ruling depends on it
}

// Sides returns how many sides keep a score.
func (r Rules) Sides() int {
	if r.Scoring == ByColour {
		return 2
	}
	return r.Players
}

// Side returns the side that a seat plays for.
func (r Rules) Side(seat int) int { return seat % r.Sides() }
