package player

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"carrom/club"
	"carrom/match"
	"carrom/player/people"
	"carrom/player/progress"
	"carrom/store"
)

// Events returns the events that can be read, the latest first.
func (l *Library) Events() (events []*club.Event, err error) {
	err = l.hold(func() error {
		events, err = l.events()
		return err
	})
	return events, err
}

func (l *Library) events() (events []*club.Event, err error) {
	events, faults := l.shelf.List()
	for _, fault := range faults {
		if d, ok := errors.AsType[*store.Damage](fault); ok {
			l.note(d)
		} else {
			err = fault
		}
	}
	return events, err
}

// Event returns an event with the results of those of its games that have ended meanwhile.
func (l *Library) Event(id string) (e *club.Event, err error) {
	err = l.hold(func() error {
		e, err = l.shelf.Gather(id)
		return err
	})
	return e, err
}

// EventSoFar is Event with no result taken from a game, for while one may still be open and its last board undone.
func (l *Library) EventSoFar(id string) (e *club.Event, err error) {
	err = l.hold(func() error {
		e, err = l.shelf.Load(id)
		return err
	})
	return e, err
}

// AddEvent stores a new event.
func (l *Library) AddEvent(e *club.Event) error {
	return l.hold(func() error {
		if _, err := l.enrol(slices.Collect(maps.Keys(membersOf(e)))...); err != nil {
			return err
		}
		return l.shelf.Keep(e)
	})
}

// membersOf returns the name under which each person entered, by id.
func membersOf(e *club.Event) map[string]string {
	names := map[string]string{}
	for _, m := range slices.Concat(e.Entrants...) {
		if m.Person != "" {
			names[m.Person] = m.Name
		}
	}
	return names
}

// ChangeEvent changes a stored event, and returns it as it then stands. change must not call the library.
func (l *Library) ChangeEvent(id string, change func(*club.Event) error) (e *club.Event, err error) {
	err = l.hold(func() error {
		e, err = l.shelf.Change(id, change)
		return err
	})
	return e, err
}

// DeleteEvent removes an event. Its games stay.
func (l *Library) DeleteEvent(e *club.Event) error {
	return l.hold(func() error { return l.shelf.Delete(e) })
}

func (l *Library) mergeEvents(events []*club.Event, report *Report) (err error) {
	for _, e := range events {
		arrival, fault := l.shelf.Join(e)
		if d, ok := errors.AsType[*store.Damage](fault); ok && d.Newer() || errors.Is(fault, club.ErrOtherEvent) {
			report.LeftOut = append(report.LeftOut, LeftOut{club.Prefix + e.ID + ".json", fault})
			continue
		}
		if arrival.New || arrival.Changed {
			report.Events++
		}
		report.Results, report.Disagreements = report.Results+arrival.Results, report.Disagreements+arrival.Disagreements
		err = errors.Join(err, fault)
	}
	return err
}

// typedGames returns the results that were entered by hand in some events, as games on wood.
func typedGames(events []*club.Event, r *people.Roster) (games []progress.Game) {
	for _, e := range events {
		for _, t := range e.Typed() {
			seats := e.Rules.Players
			g := progress.Game{Summary: &store.Summary{
				ID: progress.TypedPrefix + t.ID, Started: t.At, Rules: e.Rules, Scores: t.Scores[:], Winners: []int{t.Winner},
				Over: true, Wood: true, Players: make([]match.Player, seats), Forms: make([]store.Form, seats),
			}}
			if t.Winner == club.Drawn {
				g.Winners = []int{0, 1}
			}
			for seat := range seats {
				m := t.Sides[seat%2][seat/2]
				g.Players[seat], g.People[seat] = m.Player, r.ByID(m.Person).ID
			}
			games = append(games, g)
		}
	}
	return games
}

// Titles returns the events that a person has won, the latest first.
func (l *Library) Titles(person string) ([]*club.Event, error) {
	events, err := l.Events()
	person = l.People().ByID(person).ID
	return slices.DeleteFunc(events, func(e *club.Event) bool { return !slices.Contains(champions(e, l.People()), person) }), err
}

func champions(e *club.Event, r *people.Roster) (ids []string) {
	if !e.Over() {
		return nil
	}
	for _, m := range e.Entrants[e.Champion()] {
		if !m.IsBot() {
			ids = append(ids, r.ByID(m.Person).ID)
		}
	}
	return ids
}

// Ranked is a person's line in the club's ranking.
type Ranked struct {
	people.Person
	Rating              float64 // that seeds them
	Played, Won, Titles int
}

// Ranking returns those who have entered an event and have a game that counts, the strongest first.
func (l *Library) Ranking(now time.Time) ([]Ranked, error) {
	standings, _, err := l.Standings(now)
	if err != nil {
		return nil, err
	}
	events, err := l.Events()
	entered, titles := map[string]bool{}, map[string]int{}
	for _, e := range events {
		for id := range membersOf(e) {
			entered[l.People().ByID(id).ID] = true
		}
		for _, id := range champions(e, l.People()) {
			titles[id]++
		}
	}
	var rows []Ranked
	for _, p := range l.People().All() {
		if career := standings.Career(p.ID); entered[p.ID] && career.Played > 0 {
			rows = append(rows, Ranked{p, standings.Strength(p.ID).Value, career.Played, career.Won, titles[p.ID]})
		}
	}
	slices.SortStableFunc(rows, func(a, b Ranked) int { return cmp.Compare(b.Rating, a.Rating) })
	return rows, err
}
