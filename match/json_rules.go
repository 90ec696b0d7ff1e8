package match

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"carrom/rules"
)

// ParseRules reads rules as the engine protocol writes them. A missing field
// takes the variant's default, and so do they all if data is empty. An unknown
// one is an error, since the game would not be the one that was asked for.
func ParseRules(data []byte) (rules.Rules, error) { return readRules(data, true) }

func readRules(data []byte, strict bool) (rules.Rules, error) {
	// These are the fields whose zero value, if it is written, is not a wish for the default.
	var given struct {
		rules.Rules
		Players       *int  `json:"players"`
		Clock         *int  `json:"clock"`
		QueenNeedsWin *bool `json:"queenNeedsWin"`
		Handicap      []int `json:"handicap"`
	}
	if len(data) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(data))
		if strict {
			decoder.DisallowUnknownFields()
		}
		if err := decoder.Decode(&given); err != nil {
			if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
				mistyped.Field = strings.TrimPrefix(mistyped.Field, "Rules.")
			}
			return given.Rules, err
		}
	}
	r := given.Rules
	override(&r.Players, given.Players)
	r = r.WithDefaults()
	r.Clock = r.Variant.Defaults(r.Players).Clock
	override(&r.Players, given.Players)
	override(&r.Clock, given.Clock)
	override(&r.QueenNeedsWin, given.QueenNeedsWin)
	if given.Handicap != nil && len(given.Handicap) != len(r.Handicap) {
		return r, fmt.Errorf("handicap must have one value for each of the 2 sides, not %d", len(given.Handicap))
	}
	copy(r.Handicap[:], given.Handicap)
	return r, r.Check()
}

func override[T int | bool](field, given *T) {
	if given != nil {
		*field = *given
	}
}
