package club

import (
	"errors"
	"fmt"
	"regexp"
)

// version1 is what a file of version 1 has beside its terms. It numbers the
// entrants, and keeps no trace of what was corrected.
type version1 struct {
	Revision int `json:"revision"`
	Steps    []struct {
		Result    *result1 `json:"result"`
		Withdrawn *int     `json:"withdrawn"`
		Entered   Entrant  `json:"entered"`
		Ended     bool     `json:"ended"`
	} `json:"steps"`
	Playing []result1 `json:"playing"`
}

type result1 struct {
	Fixture  string `json:"fixture"`
	Sides    [2]int `json:"sides"`
	Venue    Venue  `json:"venue"`
	Game     string `json:"game"`
	Winner   int    `json:"winner"`
	Scores   [2]int `json:"scores"`
	Walkover bool   `json:"walkover"`
}

var leagueKey1 = regexp.MustCompile(`^\d+v\d+$`)

// migrate gives each step an id that goes by what it says, so that every
// device gives it the same one, whichever copy of the file it has.
func (v *version1) migrate(t Terms) ([]*step, error) {
	field := replay(t, nil, nil) // only to name the entrants
	var steps []*step
	add := func(s *step) {
		s.ID = digest(fmt.Sprintln(s.Kind, s.Entrant, s.Stage, s.Sides, s.Venue, s.Game, s.Winner, s.Scores, s.Walkover))
		s.Order, s.Revision = len(steps)+1, v.Revision
		steps = append(steps, s)
	}
	for i, old := range v.Steps {
		var (
			s   *step
			err error
		)
		switch {
		case old.Result != nil:
			s, err = old.Result.migrate(kindResult, field)
		case old.Withdrawn != nil && field.has(*old.Withdrawn):
			s = &step{Kind: kindWithdrawal, Entrant: field.ids[*old.Withdrawn]}
		case old.Entered != nil:
			s, err = &step{Kind: kindEntry, Entrant: old.Entered.idAmong(field.numbers), Members: old.Entered}, old.Entered.check(t.Rules)
			field.admit(s.Entrant, s.Members)
		case old.Ended:
			s = &step{Kind: kindEnd}
		default:
			err = errNoEntrant
		}
		if err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
		add(s)
	}
	for _, old := range v.Playing {
		s, err := old.migrate(kindBegin, field)
		if err != nil {
			return nil, fmt.Errorf("game %q: %w", old.Fixture, err)
		}
		add(s)
	}
	// A result ends the game that an older copy has under way.
	for _, s := range steps {
		if s.Kind == kindResult && s.Game != "" {
			s.Replaces = []string{digest(fmt.Sprintln(kindBegin, "", s.Stage, s.Sides, s.Venue, s.Game, "", [2]int{}, false))}
		}
	}
	return steps, nil
}

func (r *result1) migrate(k kind, field *Event) (*step, error) {
	if !field.has(r.Sides[0]) || !field.has(r.Sides[1]) {
		return nil, errNoEntrant
	}
	s := &step{Kind: k, Stage: r.Fixture, Sides: field.idsOf(r.Sides), Venue: r.Venue, Game: r.Game}
	if leagueKey1.MatchString(r.Fixture) {
		s.Stage = leagueStage
	}
	if k == kindBegin {
		return s, nil
	}
	if !field.has(r.Winner) {
		return nil, errors.New("the winner did not play in that game")
	}
	s.Winner, s.Scores, s.Walkover = field.ids[r.Winner], r.Scores, r.Walkover
	return s, s.checkResult()
}
