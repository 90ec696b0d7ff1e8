package club

import (
	"errors"
	"slices"
	"time"

	"carrom/match"
)

// Venue is where a game is played.
type Venue string

// The venues.
const (
	OnDevice Venue = "device"
	AtTable  Venue = "table"
	OnWood   Venue = "wood"
	OnPaper  Venue = "" // on wood too, but the app is told only the result
)

// Sitting is a game of a fixture, and where it is or was played.
type Sitting struct {
	Fixture string // its key
	Sides   [2]int // entrants, in the order of the game's sides
	Venue   Venue
	Game    string // the record's id, if there is one
}

// Result is how a game ended. The winner may have the lower score, if the other resigned.
type Result struct {
	Sitting
	Winner   int // an entrant, or Drawn
	Scores   [2]int
	Walkover bool
}

// Scored returns the result of a game that went by its score.
func (s Sitting) Scored(scores [2]int) Result {
	r := Result{Sitting: s, Winner: Drawn, Scores: scores}
	if scores[0] != scores[1] {
		r.Winner = s.Sides[slices.Index(scores[:], slices.Max(scores[:]))]
	}
	return r
}

// ResultOf returns the result of a sitting whose record is g, if that is over.
func (s Sitting) ResultOf(g *match.Game) (Result, bool) {
	p := g.Position()
	if !p.Over() || p.Rules.Sides() != 2 {
		return Result{}, false
	}
	r := Result{Sitting: s, Winner: Drawn, Scores: [2]int{p.Scores[0], p.Scores[1]}}
	if winners := p.WinningSides(); len(winners) == 1 {
		r.Winner = s.Sides[winners[0]]
	}
	return r, true
}

func (e *Event) sittingOf(s *step) Sitting {
	sitting := Sitting{Fixture: s.key(), Sides: [2]int{Undecided, Undecided}, Venue: s.Venue, Game: s.Game}
	for side, id := range s.Sides {
		if entrant, known := e.numbers[id]; known {
			sitting.Sides[side] = entrant
		}
	}
	return sitting
}

// resultOf returns a step's result with its sides in some order.
func (e *Event) resultOf(s *step, sides [2]int) *Result {
	r := &Result{Sitting: e.sittingOf(s), Winner: Drawn, Scores: e.counted(s.Scores), Walkover: s.Walkover}
	if side := slices.Index(s.Sides[:], s.Winner); side >= 0 {
		r.Winner = r.Sides[side]
	}
	if r.Sides != sides {
		r.Sides, r.Scores = sides, [2]int{r.Scores[1], r.Scores[0]}
	}
	return r
}

// sittingStep refuses a sitting that is not of the fixture.
func (e *Event) sittingStep(k kind, f *Fixture, s Sitting) (*step, error) {
	if s.Sides != f.Sides && s.Sides != [2]int{f.Sides[1], f.Sides[0]} {
		return nil, ErrNotOpen
	}
	return &step{Kind: k, Stage: f.stage, Sides: e.idsOf(s.Sides), Venue: s.Venue, Game: s.Game}, nil
}

func (e *Event) resultStep(f *Fixture, r Result) (*step, error) {
	s, err := e.sittingStep(kindResult, f, r.Sitting)
	switch {
	case err != nil:
		return nil, err
	case f.Has(r.Winner):
		s.Winner = e.ids[r.Winner]
	case r.Winner != Drawn:
		return nil, errors.New("the winner did not play in that game")
	case !e.MayDraw(f):
		return nil, ErrLevel
	}
	s.Scores, s.Walkover = r.Scores, r.Walkover
	for side, entrant := range r.Sides {
		members := e.Entrants[entrant]
		if f.from != nil {
			members = f.lineup[slices.Index(f.Sides[:], entrant)]
		}
		if !slices.Equal(members, e.entered[entrant]) {
			s.Lineup[side] = members
		}
	}
	return s, s.checkResult()
}

// Record takes the result of a game that is waiting or under way.
func (e *Event) Record(r Result) error {
	f := e.byKey[r.Fixture]
	switch {
	case f == nil || !f.Open():
		return ErrNotOpen
	case len(e.played) >= MaxSteps:
		return ErrFull
	}
	s, err := e.resultStep(f, r)
	if err != nil {
		return err
	}
	if f.Playing != nil {
		s.Replaces = e.beginningsOf(*f.Playing)
	}
	e.commitGame(s)
	return nil
}

func (e *Event) takeResult(s *step) bool {
	key, sides := s.key(), e.sittingOf(s).Sides
	if slices.Contains(sides[:], Undecided) || sides[0] == sides[1] {
		return false
	}
	if _, same := e.onePerson(sides); same {
		return true
	}
	if e.byKey[key] == nil && e.format.makeRoom != nil && s.Winner != "" {
		e.format.makeRoom(e, s.Stage, sides)
	}
	f := e.byKey[key]
	if f == nil || !f.Open() || s.Winner == "" && !e.MayDraw(f) {
		return false
	}
	f.Result, f.Playing, f.from = e.resultOf(s, f.Sides), nil, s
	for side, entrant := range f.Sides {
		f.lineup[side] = e.entered[entrant]
		if members := s.Lineup[slices.Index(sides[:], entrant)]; members.check(e.Rules) == nil {
			f.lineup[side] = members
		}
	}
	if !s.Walkover {
		e.breaks[f.Sides[f.Breaker]]++
		e.breaks[f.Sides[1-f.Breaker]]--
	}
	e.played = append(e.played, key)
	return true
}

// Begin notes that a game is under way.
func (e *Event) Begin(sitting Sitting) error {
	f := e.byKey[sitting.Fixture]
	switch {
	case f == nil || !f.Open() || f.Playing != nil:
		return ErrNotOpen
	case e.Busy(f):
		return ErrBusy
	}
	s, err := e.sittingStep(kindBegin, f, sitting)
	if err != nil {
		return err
	}
	if sitting.Venue == OnWood || sitting.Venue == OnPaper {
		s.Board = e.boardFor(f)
	}
	e.commitGame(s)
	return nil
}

func (e *Event) beginningsOf(sitting Sitting) []string {
	return idsOf(slices.DeleteFunc(slices.Clone(e.begun), func(s *step) bool { return e.sittingOf(s) != sitting }))
}

// sittings returns every game that has begun and not ended, on this device or another.
func (e *Event) sittings() []Sitting {
	var all []Sitting
	for _, s := range e.begun {
		all = append(all, e.sittingOf(s))
	}
	return all
}

// CallOff puts a game that is under way back among those that wait.
func (e *Event) CallOff(key string) {
	if f := e.byKey[key]; f != nil && f.Playing != nil {
		e.commitGame(&step{Kind: kindStrike, Replaces: e.beginningsOf(*f.Playing)})
	}
}

// Finish takes the result of a sitting from its finished record, unless it was called off. A level game
// that needs a winner waits to be played again. If another device has given a result meanwhile, both are kept.
func (e *Event) Finish(sitting Sitting, g *match.Game) {
	f, begun := e.byKey[sitting.Fixture], e.beginningsOf(sitting)
	r, over := sitting.ResultOf(g)
	if f == nil || len(begun) == 0 || !over {
		return
	}
	s, err := e.resultStep(f, r)
	if err != nil {
		s = &step{Kind: kindStrike}
	}
	s.Replaces = begun
	if f.Open() {
		e.commitGame(s)
	} else {
		e.commit(s)
	}
}

// Typed is a game between people of which there is a result and no record.
type Typed struct {
	ID     string // the same on every device
	At     time.Time
	Sides  [2]Entrant
	Winner int // a side, or Drawn
	Scores [2]int
}

// Typed returns the results that were entered by hand, in order. They count as games on wood.
func (e *Event) Typed() []Typed {
	var all []Typed
	for _, f := range e.Played() {
		if r := f.Result; r.Game == "" && !r.Walkover && !f.lineup[0].HasBot() && !f.lineup[1].HasBot() {
			t := Typed{ID: digest(e.ID + f.Key), At: e.Finished(f), Sides: f.lineup, Winner: Drawn, Scores: r.Scores}
			if r.Winner != Drawn {
				t.Winner = slices.Index(f.Sides[:], r.Winner)
			}
			all = append(all, t)
		}
	}
	return all
}

// Finished returns when a game's result was entered. For one of version 1, the
// event's start and a second for each step keep the games in order.
func (e *Event) Finished(f *Fixture) time.Time {
	switch {
	case f.from == nil:
		return time.Time{}
	case f.from.At.IsZero():
		return e.Started.Add(time.Duration(f.from.Order) * time.Second)
	}
	return f.from.At
}
