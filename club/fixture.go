package club

import (
	"cmp"
	"errors"
	"slices"

	"carrom/match"
)

// Venue is where a game is played.
type Venue string

// The venues.
const (
	OnDevice Venue = "device"
	AtTable  Venue = "table"
	OnWood   Venue = "wood"
)

// Sitting is a game of a fixture, and where it is or was played.
type Sitting struct {
	Fixture string `json:"fixture"` // its key
	Sides   [2]int `json:"sides"`   // entrants, in the order of the game's sides
	Venue   Venue  `json:"venue,omitempty"`
	Game    string `json:"game,omitempty"` // the record's id, if there is one
}

// Result is how a game ended. The winner may have the lower score, if the other resigned.
type Result struct {
	Sitting
	Winner   int    `json:"winner"` // an entrant
	Scores   [2]int `json:"scores"`
	Walkover bool   `json:"walkover,omitempty"`
}

// Fixture is one game of an event.
type Fixture struct {
	Key     string
	Tie     *Tie // nil outside a knockout
	Group   int
	Number  int // from 1: a table's round, or the game of a tie or of a run. 0 for a late entrant's
	Sides   [2]int
	Breaker int // the side that breaks the first board

	Playing *Sitting
	Result  *Result // with its sides in the fixture's order
	// Forfeited is true of a result that follows from a withdrawal, and so cannot be corrected.
	Forfeited bool
}

// Open reports whether the game has no result yet.
func (f *Fixture) Open() bool { return f.Result == nil }

// Has reports whether an entrant plays in the game.
func (f *Fixture) Has(entrant int) bool { return f.Sides[0] == entrant || f.Sides[1] == entrant }

// Sitting returns a sitting of the fixture, with no record yet.
func (f *Fixture) Sitting(at Venue) Sitting {
	return Sitting{Fixture: f.Key, Sides: f.Sides, Venue: at}
}

// Walkover returns the result if one entrant is given the game unplayed.
func (f *Fixture) Walkover(winner int) Result {
	return Result{Sitting: f.Sitting(""), Winner: winner, Walkover: true}
}

// ResultOf returns the result of a sitting whose record is g, if that has one winner.
func (s Sitting) ResultOf(g *match.Game) (Result, bool) {
	p := g.Position()
	if winners := p.WinningSides(); len(winners) == 1 && p.Rules.Sides() == 2 {
		return Result{Sitting: s, Winner: s.Sides[winners[0]], Scores: [2]int{p.Scores[0], p.Scores[1]}}, true
	}
	return Result{}, false
}

// Header returns that of a new game for a fixture. Partners sit opposite each other.
func (e *Event) Header(f *Fixture, at Venue, player func(Member) match.Player) match.Header {
	r := e.Rules
	r.FirstBreak = f.Breaker
	players := make([]match.Player, r.Players)
	for seat := range players {
		players[seat] = player(e.Entrants[f.Sides[seat%2]][seat/2])
	}
	if at == OnWood {
		r.Surface = ""
	}
	h := match.NewHeader(r, players)
	h.Wood = at == OnWood
	return h
}

// Fixture returns the fixture with a key, or nil.
func (e *Event) Fixture(key string) *Fixture { return e.byKey[key] }

func (e *Event) add(f *Fixture) {
	e.Fixtures, e.byKey[f.Key] = append(e.Fixtures, f), f
}

// awaiting returns the open fixture that a sitting is of.
func (e *Event) awaiting(s Sitting) (*Fixture, error) {
	f := e.byKey[s.Fixture]
	if f == nil || !f.Open() || s.Sides != f.Sides && s.Sides != [2]int{f.Sides[1], f.Sides[0]} {
		return nil, ErrNotOpen
	}
	return f, nil
}

func (e *Event) record(r Result) error {
	f, err := e.awaiting(r.Sitting)
	switch {
	case err != nil:
		return err
	case !f.Has(r.Winner):
		return errors.New("the winner did not play in that game")
	case min(r.Scores[0], r.Scores[1]) < 0 || max(r.Scores[0], r.Scores[1]) > MaxScore:
		return ErrScore
	}
	if r.Sides != f.Sides {
		r.Sides, r.Scores = f.Sides, [2]int{r.Scores[1], r.Scores[0]}
	}
	f.Result, f.Playing = &r, nil
	if e.Format == WinnerStays {
		e.Queue = slices.Concat([]int{r.Winner}, e.Queue, []int{f.Sides[0] + f.Sides[1] - r.Winner})
	}
	return nil
}

// Begin notes that a game is under way.
func (e *Event) Begin(s Sitting) error {
	f, err := e.awaiting(s)
	switch {
	case err != nil:
		return err
	case f.Playing != nil:
		return ErrNotOpen
	case e.Busy(f):
		return ErrBusy
	}
	f.Playing = &s
	return nil
}

// CallOff puts a game that is under way back among those that wait.
func (e *Event) CallOff(key string) {
	if f := e.byKey[key]; f != nil {
		f.Playing = nil
	}
}

// Finish takes the result of a sitting from its finished record, if it is still under way. A drawn game waits to be played again.
func (e *Event) Finish(s Sitting, g *match.Game) {
	if !slices.Contains(e.sittings(), s) {
		return
	}
	if r, won := s.ResultOf(g); !won || e.Record(r) != nil {
		e.CallOff(s.Fixture)
	}
}

// UnderWay returns the games that have begun and have no result.
func (e *Event) UnderWay() []*Fixture {
	return e.filter(func(f *Fixture) bool { return f.Playing != nil })
}

// Of returns an entrant's games.
func (e *Event) Of(entrant int) []*Fixture {
	return e.filter(func(f *Fixture) bool { return f.Has(entrant) })
}

// Played returns the games whose results were entered, in that order.
func (e *Event) Played() []*Fixture {
	var played []*Fixture
	for _, s := range e.steps {
		if s.Result != nil {
			played = append(played, e.byKey[s.Result.Fixture])
		}
	}
	return played
}

func (e *Event) filter(keep func(*Fixture) bool) []*Fixture {
	var kept []*Fixture
	for _, f := range e.Fixtures {
		if keep(f) {
			kept = append(kept, f)
		}
	}
	return kept
}

// Busy reports whether either side of a fixture is in another game.
func (e *Event) Busy(f *Fixture) bool {
	return slices.ContainsFunc(e.UnderWay(), func(other *Fixture) bool {
		return other != f && (other.Has(f.Sides[0]) || other.Has(f.Sides[1]))
	})
}

// Next returns games that can all begin now, with nobody in two of them or in one under way.
// Those who have played least come first.
func (e *Event) Next() []*Fixture {
	called, played := make([]bool, len(e.Entrants)), make([]int, len(e.Entrants))
	for _, f := range e.Fixtures {
		for _, entrant := range f.Sides {
			if called[entrant] = called[entrant] || f.Playing != nil; !f.Open() {
				played[entrant]++
			}
		}
	}
	games := func(f *Fixture) int { return played[f.Sides[0]] + played[f.Sides[1]] }
	waiting := e.filter(func(f *Fixture) bool { return f.Open() && !called[f.Sides[0]] && !called[f.Sides[1]] })
	slices.SortStableFunc(waiting, func(a, b *Fixture) int { return cmp.Compare(games(a), games(b)) })
	var next []*Fixture
	for _, f := range waiting {
		if !called[f.Sides[0]] && !called[f.Sides[1]] {
			next, called[f.Sides[0]], called[f.Sides[1]] = append(next, f), true, true
		}
	}
	return next
}
