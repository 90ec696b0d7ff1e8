package rules

import (
	"cmp"

	"carrom/sim"
)

// Defaults returns the game as it is usually played by so many, with its clock. Every other default comes from here.
func (v Variant) Defaults(players int) Rules {
	r := v.terms().fixed
	r.Variant, r.Players = v, cmp.Or(players, 2)
	if players == 3 {
		r.Scoring = cmp.Or(r.Scoring, ByPoints)
	}
	r.Scoring, r.Length, r.Queen = cmp.Or(r.Scoring, ByColour), cmp.Or(r.Length, Match), cmp.Or(r.Queen, AfterCoin)
	return r
}

// Default returns the household game for two.
func Default() Rules { return Household.Defaults(2) }

// WithDefaults fills in the fields that are not set, but for the clock: there 0 is a choice.
func (r Rules) WithDefaults() Rules {
	usual := r.Variant.Defaults(r.Players)
	r.Players, r.QueenNeedsWin = usual.Players, r.QueenNeedsWin || usual.QueenNeedsWin
	r.Scoring, r.Length, r.Queen = cmp.Or(r.Scoring, usual.Scoring), cmp.Or(r.Length, usual.Length), cmp.Or(r.Queen, usual.Queen)
	if r.Boards == GameBoards {
		r.Boards = 0
	}
	if r.Surface == sim.Classic {
		r.Surface = ""
	}
	return r
}

// Request is rules as a flag or a program asks for them. The fields that it
// has again are those whose zero value, if given, is no wish for the default.
type Request struct {
	Rules
	Players       *int  `json:"players"`
	Clock         *int  `json:"clock"`
	QueenNeedsWin *bool `json:"queenNeedsWin"`
}

// Resolve fills in what was not asked for. It refuses, and does not mend, what cannot be played.
func (q Request) Resolve() (Rules, error) {
	r := q.Rules
	r.Players = given(q.Players, 2)
	usual := r.Variant.Defaults(r.Players)
	r = r.WithDefaults()
	r.Players, r.Clock, r.QueenNeedsWin = given(q.Players, 2), given(q.Clock, usual.Clock), given(q.QueenNeedsWin, usual.QueenNeedsWin)
	return r, r.Check()
}

func given[T int | bool](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}
