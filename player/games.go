package player

import (
	"cmp"
	"slices"
	"time"

	"carrom/match"
	"carrom/player/people"
	"carrom/player/progress"
	"carrom/store"
)

// Record is a stored game in full.
type Record struct {
	progress.Game
	Full *match.Game
}

// credits says who each game counts for.
type credits struct {
	roster *people.Roster
	seats  people.Seats
}

// readCredits also takes back into the roster anyone in these games whom it has lost.
func (l *Library) readCredits(games ...store.Summary) (c credits, err error) {
	if c.seats, err = seatsDocument.load(l); err != nil {
		return c, err
	}
	c.roster, err = l.changePeople(func(r *people.Roster) error {
		lost := map[string]string{}
		for i := range games {
			g := &games[i]
			c.seats.Strangers(g.HeaderID(), r, func(seat int, id string) {
				if seat < len(g.Players) {
					lost[id] = cmp.Or(lost[id], g.Players[seat].Name)
				}
			})
		}
		r.Recover(lost)
		return nil
	})
	return c, err
}

// of gives a summary's players the names that they go by today.
func (c *credits) of(s *store.Summary) progress.Game {
	g := progress.Game{Summary: s, Credit: c.seats.Of(s.HeaderID(), s.Hash, c.roster)}
	for seat, id := range g.People {
		if seat >= len(s.Players) || s.Players[seat].IsBot() {
			g.People[seat] = ""
			continue
		}
		name := cmp.Or(c.roster.ByID(id).Name, s.Players[seat].Name)
		if s.StandIn() && !s.Left(seat) {
			s.Finishers[seat].Name = name
		}
		s.Players[seat].Name = name
	}
	return g
}

func (c *credits) record(id string, g *match.Game) *Record {
	return &Record{c.of(new(store.Summarise(id, g))), g}
}

// Games returns every game, the one begun last first.
func (l *Library) Games() (games []progress.Game, err error) {
	// Listing can take seconds, and needs no lock: a game's seats are tied before it is stored.
	summaries, damage, err := l.store.List()
	l.note(damage...)
	if err != nil {
		return nil, err
	}
	err = l.hold(func() error {
		c, err := l.readCredits(summaries...)
		for i := 0; i < len(summaries) && err == nil; i++ {
			games = append(games, c.of(&summaries[i]))
		}
		return err
	})
	markRepeats(games)
	return games, err
}

// markRepeats lets a game count once, however many ways it was played on. Every device
// chooses alike: of the continuations that could count, the longest.
func markRepeats(games []progress.Game) {
	type start struct {
		id string
		at int64
	}
	counted := make(map[start]*progress.Game, len(games))
	for i := range games {
		g := &games[i]
		if !g.Counts() || g.Outside {
			continue
		}
		key := start{g.HeaderID(), g.Started.Unix()}
		switch other := counted[key]; {
		case other == nil:
			counted[key] = g
		case cmp.Or(g.Entries-other.Entries, cmp.Compare(g.Hash, other.Hash)) > 0:
			counted[key], other.Repeat = g, true
		default:
			g.Repeat = true
		}
	}
}

// Standings returns everyone's career, from the stored games, which it returns too, and the results typed into events.
func (l *Library) Standings(now time.Time) (*progress.Standings, []progress.Game, error) {
	games, err := l.Games()
	if err != nil {
		return nil, nil, err
	}
	events, err := l.Events()
	all := games
	if typed := typedGames(events, l.People()); len(typed) > 0 {
		all = slices.Concat(games, typed)
		slices.SortStableFunc(all, func(a, b progress.Game) int { return b.Started.Compare(a.Started) })
	}
	return progress.Of(all, now), games, err
}

// Game returns a stored game. For an unknown id the error matches fs.ErrNotExist.
func (l *Library) Game(id string) (*Record, error) {
	g, err := l.store.Read(id)
	if err != nil {
		return nil, err
	}
	return l.credited(id, g)
}

// Full returns a stored game's record alone, or as much of it as is sound.
func (l *Library) Full(id string) (*match.Game, error) { return l.store.Read(id) }

func (l *Library) credited(id string, g *match.Game) (r *Record, err error) {
	err = l.hold(func() error {
		c, err := l.readCredits(store.Summarise(id, g))
		if err == nil {
			r = c.record(id, g)
		}
		return err
	})
	return r, err
}

// Latest returns the game to continue, on the screen or else on wood, or nil. It is the one played
// last, but a game in which no person has yet played never takes the place of one in which they have.
func (l *Library) Latest(wood bool) (r *Record, err error) {
	err = l.hold(func() error {
		c, err := l.readCredits()
		if err != nil {
			return err
		}
		for _, needed := range []func(*match.Game) bool{touched, func(*match.Game) bool { return true }} {
			id, g, damage, err := l.store.Latest(func(g *match.Game) bool {
				return g.Header().Wood == wood && needed(g) && c.record(g.Header().ID, g).CanGoOn()
			})
			l.note(damage...)
			if g != nil {
				r = c.record(id, g)
			}
			if g != nil || err != nil {
				return err
			}
		}
		return nil
	})
	return r, err
}

func touched(g *match.Game) bool {
	return slices.ContainsFunc(g.Standing(), func(at *match.Game) bool {
		return at.Last().Kind != match.Timeout && !at.Players()[at.Last().Seat].IsBot()
	})
}

// Keep stores a game that was played here or at a table, and returns its id. See Seat.
func (l *Library) Keep(g *match.Game) (id string, err error) {
	err = l.hold(func() error {
		id, err = l.keep(g, func(s *people.Seats) { delete(s.Outside, g.Hash()) })
		return err
	})
	return id, err
}

// keep changes the seats first, so that no kill can leave a game counting for the wrong person.
func (l *Library) keep(g *match.Game, change func(*people.Seats)) (id string, err error) {
	seats, err := seatsDocument.change(l, func(s *people.Seats) error {
		change(s)
		return nil
	})
	if err != nil {
		return "", err
	}
	importer, err := l.importer(&seats)
	if err == nil {
		id, _, err = importer.Import(g)
	}
	return id, err
}

func (l *Library) importer(seats *people.Seats) (*store.Importer, error) {
	return l.store.Importer(func(g *match.Game) bool { return seats.Outside[g.Hash()] })
}

// Receive stores a record from a file. Unless it is here already, it counts for nobody until Own is called.
func (l *Library) Receive(g *match.Game) (*Record, error) {
	var id string
	err := l.hold(func() error {
		held, err := l.store.Holds(g)
		if err == nil {
			id, err = l.keep(g, func(s *people.Seats) {
				if !held {
					s.MarkOutside(g.Hash())
				}
			})
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return l.Game(id)
}

// Own takes a player's word for who sat where in a stored game, and returns it as it then stands.
func (l *Library) Own(r *Record, seating people.Seating) (*Record, error) {
	var id string
	err := l.hold(func() error {
		_, err := l.enrol(seating[:]...)
		if err == nil {
			id, err = l.keep(r.Full, func(s *people.Seats) { s.Say(r.HeaderID(), r.Hash, seating) })
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return l.Game(id)
}

// Delete removes a game, or returns store.ErrInUse if it is being played.
func (l *Library) Delete(id string) error { return l.store.Delete(id) }
