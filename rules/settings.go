package rules

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
)

// Setting is a set of the fields of Rules that a game may leave no choice in.
// The first break, forward strokes, the clock and the surface go with every game.
type Setting uint8

// The settings.
const (
	SetScoring Setting = 1 << iota
	SetLength
	SetQueen
	SetFoulEndsTurn
	SetQueenNeedsWin
	SetHandicap
)

// Limits of the house rules.
const (
	MaxHandicap = 4 // coins
	MaxBoards   = 99
	MaxClock    = 600 // seconds
)

// Applies reports whether a setting is a real choice in this game, for these
// players and this way of scoring. A page hides those that are not.
func (r Rules) Applies(s Setting) bool {
	open := r.Variant.terms().open
	if r.Players == 3 {
		open &^= SetScoring
	}
	if r.Players == 3 || r.Scoring == ByPoints && open&SetScoring != 0 {
		open &^= SetQueenNeedsWin | SetHandicap
	}
	return open&s == s
}

// Fit turns a page's remembered choices into a game that can be played: what
// the game leaves no choice in takes the game's own value. A game that cannot
// seat the players gives way to the household's.
func (r Rules) Fit() Rules {
	if int(r.Variant) >= len(games) || !r.Variant.Seats(cmp.Or(r.Players, 2)) {
		r.Variant = Household
	}
	r = r.WithDefaults()
	usual, open := r.Variant.Defaults(r.Players), r.Variant.terms().open
	reset(&r.Scoring, usual.Scoring, r.Applies(SetScoring))
	reset(&r.Length, usual.Length, open&SetLength != 0)
	reset(&r.Queen, usual.Queen, open&SetQueen != 0)
	reset(&r.FoulEndsTurn, usual.FoulEndsTurn, open&SetFoulEndsTurn != 0)
	reset(&r.QueenNeedsWin, usual.QueenNeedsWin, open&SetQueenNeedsWin != 0)
	reset(&r.Handicap, usual.Handicap, r.Applies(SetHandicap) && r.checkHandicap() == nil)
	reset(&r.FirstBreak, 0, r.FirstBreak >= 0 && r.FirstBreak < r.Players)
	reset(&r.Clock, usual.Clock, r.Clock >= 0 && r.Clock <= MaxClock)
	reset(&r.Boards, 0, r.checkBoards() == nil)
	reset(&r.Surface, "", r.Surface.Check() == nil)
	return r
}

// Lasting returns the rules for a game of so many boards, if its length is a choice.
func (r Rules) Lasting(boards int) Rules {
	r.Length, r.Boards = Match, boards
	if boards == 1 {
		r.Length = OneBoard
	}
	return r.Fit()
}

func reset[T comparable](field *T, to T, keep bool) {
	if !keep {
		*field = to
	}
}

// Check returns an error if no game can be played by these rules.
func (r Rules) Check() error {
	switch {
	case int(r.Variant) >= len(games):
		return fmt.Errorf("there is no variant %d", uint8(r.Variant))
	case r.Players < 2 || r.Players > MaxPlayers:
		return fmt.Errorf("players must be 2, 3 or 4, not %d", r.Players)
	case !r.Variant.Seats(r.Players):
		return fmt.Errorf("players must be 2 or 4 in the variant %q, not %d", r.Variant, r.Players)
	case r.Scoring != ByColour && r.Scoring != ByPoints:
		return fmt.Errorf("scoring must be %q or %q, not %q", ByColour, ByPoints, r.Scoring)
	case r.Players == 3 && r.Scoring == ByColour:
		return errors.New("three players score by points, not by colour")
	case r.Length != Match && r.Length != OneBoard:
		return fmt.Errorf("length must be %q or %q, not %q", Match, OneBoard, r.Length)
	case r.Queen != AfterCoin && r.Queen != AnyTime:
		return fmt.Errorf("queen must be %q or %q, not %q", AfterCoin, AnyTime, r.Queen)
	case r.FirstBreak < 0 || r.FirstBreak >= r.Players:
		return fmt.Errorf("firstBreak must be a seat from 0 to %d, not %d", r.Players-1, r.FirstBreak)
	case r.Clock < 0 || r.Clock > MaxClock:
		return fmt.Errorf("clock must be from 0 to %d seconds, not %d", MaxClock, r.Clock)
	}
	return cmp.Or(r.checkFixed(), r.checkHandicap(), r.checkBoards(), r.Surface.Check())
}

// checkFixed names the first field that cannot go with the variant.
func (r Rules) checkFixed() error {
	t := r.Variant.terms()
	for _, field := range [...]struct {
		setting    Setting
		name       string
		got, fixed string
	}{
		{SetScoring, "scoring", string(r.Scoring), string(t.fixed.Scoring)},
		{SetLength, "length", string(r.Length), string(t.fixed.Length)},
		{SetQueen, "queen", string(r.Queen), string(t.fixed.Queen)},
		{SetFoulEndsTurn, "foulEndsTurn", strconv.FormatBool(r.FoulEndsTurn), strconv.FormatBool(t.fixed.FoulEndsTurn)},
		{SetQueenNeedsWin, "queenNeedsWin", strconv.FormatBool(r.QueenNeedsWin), strconv.FormatBool(t.fixed.QueenNeedsWin)},
	} {
		if t.open&field.setting == 0 && field.got != field.fixed {
			return fmt.Errorf("%s must be %s in the variant %q, not %s", field.name, field.fixed, r.Variant, field.got)
		}
	}
	return nil
}

func (r Rules) checkBoards() error {
	switch {
	case r.Boards == 0:
	case r.Length != Match:
		return fmt.Errorf("boards needs the length %q", Match)
	case r.Boards < 2 || r.Boards > MaxBoards:
		return fmt.Errorf("boards must be from 2 to %d, not %d", MaxBoards, r.Boards)
	}
	return nil
}

func (r Rules) checkHandicap() error {
	switch h := r.Handicap; {
	case h == [2]int{}:
	case min(h[0], h[1]) < 0 || max(h[0], h[1]) > MaxHandicap:
		return fmt.Errorf("handicap must be from 0 to %d coins for each side, not %d and %d", MaxHandicap, h[0], h[1])
	case r.Variant.terms().open&SetHandicap == 0:
		return fmt.Errorf("handicap cannot go with the variant %q", r.Variant)
	case r.Scoring != ByColour:
		return errors.New("handicap needs scoring by colour")
	}
	return nil
}

// MarshalJSON leaves out each of the newer fields that has its default, as the
// engine protocol has it. A clock of 0 is written where the game usually has one.
func (r Rules) MarshalJSON() ([]byte, error) {
	type fields Rules
	written := struct {
		fields
		Clock *int `json:"clock,omitempty"`
	}{fields: fields(r)}
	if r.Clock != 0 || r.Variant.terms().fixed.Clock != 0 {
		written.Clock = &r.Clock
	}
	return json.Marshal(written)
}
