// Package rules is the referee: a state and what fell give the next state and
// the reasons. It knows no geometry: not where a piece lies, nor how it moved.
//
// Everything here is a plain value, and judging allocates nothing, so a search
// can afford the real referee.
package rules

import (
	"errors"
	"fmt"
)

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
	Match    Length = "match" // to 25 points or eight boards
	OneBoard Length = "board"
)

// QueenRule says when the queen may be pocketed.
type QueenRule string

// The rules for the queen.
const (
	AfterCoin QueenRule = "after-coin"
	AnyTime   QueenRule = "any-time"
)

// Numbers from the Laws.
const (
	MaxPlayers  = 4
	BreakTries  = 3
	QueenPoints = 3
	QueenLimit  = 21 // a side with more than this gets nothing for the queen
	GamePoints  = 25
	GameBoards  = 8
)

// Rules are the settings that change how a game is judged.
type Rules struct {
	Players       int       `json:"players"`
	Scoring       Scoring   `json:"scoring"`
	Length        Length    `json:"length"`
	Queen         QueenRule `json:"queen"`
	FoulEndsTurn  bool      `json:"foulEndsTurn"`
	QueenNeedsWin bool      `json:"queenNeedsWin"`
}

// Default returns the household game for two.
func Default() Rules { return Rules{}.WithDefaults() }

// WithDefaults fills in the fields that are not set.
func (r Rules) WithDefaults() Rules {
	if r.Players == 0 {
		r.Players = 2
	}
	if r.Scoring == "" {
		r.Scoring = ByColour
		if r.Players == 3 {
			r.Scoring = ByPoints
		}
	}
	if r.Length == "" {
		r.Length = Match
	}
	if r.Queen == "" {
		r.Queen = AfterCoin
	}
	return r
}

// Check returns an error if no game can be played by these rules.
func (r Rules) Check() error {
	switch {
	case r.Players < 2 || r.Players > MaxPlayers:
		return fmt.Errorf("players must be 2, 3 or 4, not %d", r.Players)
	case r.Scoring != ByColour && r.Scoring != ByPoints:
		return fmt.Errorf("scoring must be %q or %q, not %q", ByColour, ByPoints, r.Scoring)
	case r.Players == 3 && r.Scoring == ByColour:
		return errors.New("three players score by points, not by colour")
	case r.Length != Match && r.Length != OneBoard:
		return fmt.Errorf("length must be %q or %q, not %q", Match, OneBoard, r.Length)
	case r.Queen != AfterCoin && r.Queen != AnyTime:
		return fmt.Errorf("queen must be %q or %q, not %q", AfterCoin, AnyTime, r.Queen)
	}
	return nil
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
