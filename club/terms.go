package club

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"carrom/match"
	"carrom/rules"
)

// Limits of the terms.
const (
	MaxBoards  = 128
	MaxMinutes = 600
	MaxRounds  = 20
)

// Terms is what is settled at the draw. From Capped on, a zero value is the default.
type Terms struct {
	ID      string      `json:"id"`
	Name    string      `json:"name"` // may be empty
	Started time.Time   `json:"started"`
	Format  Format      `json:"format"`
	Rules   rules.Rules `json:"rules"`
	Seeds   []Entrant   `json:"entrants"` // the top seed first

	Capped     bool    `json:"capped,omitzero"`  // a score counts as at most the game's target
	Boards     int     `json:"boards,omitzero"`  // in the hall, if they are counted
	Minutes    int     `json:"minutes,omitzero"` // on a round's clock, if there is one
	Hours      float64 `json:"hours,omitzero"`   // that the evening was planned for
	RoundCount int     `json:"rounds,omitzero"`
	Final      bool    `json:"final,omitzero"`       // between the top two, after the rounds
	GroupCount int     `json:"groups,omitzero"`      // a power of two
	BestOf3    []int   `json:"bestOfThree,omitzero"` // rounds of the knockout, counted back from the final, which is 0
	ThirdPlace bool    `json:"thirdPlace,omitzero"`
}

var idPattern = regexp.MustCompile(`^[a-z0-9]{8,32}$`)

func (t *Terms) check() error {
	switch {
	case !idPattern.MatchString(t.ID):
		return fmt.Errorf("%q is not the id of an event", t.ID)
	case t.Name != match.CleanName(t.Name):
		return errors.New("the event's name must be one short line")
	case t.Format.find() == nil:
		return fmt.Errorf("there is no format %q", t.Format)
	case len(t.Seeds) < MinEntrants || len(t.Seeds) > t.Format.MaxEntrants():
		return ErrCount
	case t.Rules.Sides() != 2:
		return errors.New("an event's game must have two sides")
	case t.Boards < 0 || t.Boards > MaxBoards || t.Minutes < 0 || t.Minutes > MaxMinutes || t.RoundCount < 0 || t.RoundCount > MaxRounds:
		return fmt.Errorf("an event has at most %d boards, %d minutes on its clock and %d rounds", MaxBoards, MaxMinutes, MaxRounds)
	case t.GroupCount != 0 && !slices.Contains(GroupCounts(len(t.Seeds)), t.GroupCount):
		return fmt.Errorf("%d entrants cannot make %d groups", len(t.Seeds), t.GroupCount)
	}
	if err := t.Rules.Check(); err != nil {
		return err
	}
	for _, entrant := range t.Seeds {
		if err := entrant.check(t.Rules); err != nil {
			return err
		}
	}
	return slices.Concat(t.Seeds...).checkDistinct()
}

// sameJSON compares values as they are stored.
func sameJSON[T any](a, b T) bool {
	first, _ := json.Marshal(a) // this package's values always can be
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

// counted returns a score as the event counts it.
func (t *Terms) counted(scores [2]int) [2]int {
	if !t.Capped || t.Rules.Length != rules.Match {
		return scores
	}
	return [2]int{min(scores[0], t.Rules.Target()), min(scores[1], t.Rules.Target())}
}
