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
	var given struct {
		rules.Request
		Handicap []int `json:"handicap"`
	}
	if len(data) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(data))
		if strict {
			decoder.DisallowUnknownFields()
		}
		if err := decoder.Decode(&given); err != nil {
			if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
				mistyped.Field = strings.NewReplacer("Request.", "", "Rules.", "").Replace(mistyped.Field)
			}
			return given.Rules, err
		}
	}
	if given.Handicap != nil && len(given.Handicap) != len(given.Rules.Handicap) {
		return given.Rules, fmt.Errorf("handicap must have one value for each of the 2 sides, not %d", len(given.Handicap))
	}
	copy(given.Rules.Handicap[:], given.Handicap)
	return given.Resolve()
}
