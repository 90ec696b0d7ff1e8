// Package progress works out how each person is getting on from the summaries
// of their games. It stores nothing, and knows no screen.
package progress

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"carrom/match"
	"carrom/store"
)

// Who is a person of the roster, a bot, or a stranger, who has only a name and no career.
type Who struct {
	ID    string
	Level match.Level
	Name  string
}

// Moment is a place in a stored game. An Entry of 0 is the game as a whole.
type Moment struct {
	Game    string
	Entry   int
	Started time.Time
}

// Rated is a rating just after a game.
type Rated struct {
	Moment
	Rating
}

// Shooting is how many of a game's strokes pocketed.
type Shooting struct {
	Moment
	Strokes, Scored int
}

// Rival is the head-to-head score against one opponent.
type Rival struct {
	Who
	Won, Lost, Drawn int
	Wood             int      // how many of the games were on wood
	Games            []string // the oldest first
}

// Career is all that one person has done. Lists run from the oldest game.
type Career struct {
	Games       []string // every game, whether or not it counts
	Played, Won int      // of those that count: finished, with no hint, take-back, handicap or stand-in

	Screen, Wood []Rated
	Shooting     []Shooting
	Run          int // the most strokes in a row that pocketed
	RunAt        Moment
	Slams        []Moment

	rivals map[Who]*Rival
}

// Standings is everyone's career.
type Standings struct {
	careers map[Who]*Career
	now     time.Time
}

// Of works out the standings in one pass over games listed the latest first.
// A date after now is wrong, and says nothing of how long anyone has rested.
func Of(games []Game, now time.Time) *Standings {
	s := &Standings{careers: map[Who]*Career{}, now: now}
	for i := range slices.Backward(games) {
		g := &games[i]
		seats := make([]Who, len(g.Players))
		for seat, p := range g.Players {
			switch {
			case p.IsBot():
				seats[seat].Level = p.Level
			case g.People[seat] != "":
				seats[seat].ID = g.People[seat]
			default:
				seats[seat].Name = p.Name
			}
		}
		s.add(g, seats)
	}
	return s
}

func (w Who) hasCareer() bool { return w.ID != "" }

// Career returns the career of a person of the roster, which is empty if they have no game.
func (s *Standings) Career(id string) *Career { return cmp.Or(s.careers[Who{ID: id}], &Career{}) }

// Rating returns a person's rating after their latest game, on the screen or on wood.
func (s *Standings) Rating(id string, wood bool) Rating {
	if ratings := *s.Career(id).ratings(wood); len(ratings) > 0 {
		return ratings[len(ratings)-1].Rating
	}
	return Newcomer
}

// Strength returns the surer of a person's ratings on the screen and on wood.
func (s *Standings) Strength(id string) Rating {
	screen, wood := s.Rating(id, false), s.Rating(id, true)
	if c := s.Career(id); len(c.Wood) > 0 && (len(c.Screen) == 0 || wood.Deviation < screen.Deviation) {
		return wood
	}
	return screen
}

func (c *Career) ratings(wood bool) *[]Rated {
	if wood {
		return &c.Wood
	}
	return &c.Screen
}

// Rivals returns the head-to-head scores, the most played first.
func (c *Career) Rivals() []*Rival {
	return slices.SortedFunc(maps.Values(c.rivals), func(a, b *Rival) int {
		return cmp.Or(len(b.Games)-len(a.Games), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Level, b.Level), cmp.Compare(a.Name, b.Name))
	})
}

func (s *Standings) add(game *Game, seats []Who) {
	g, counts := game.Summary, game.Counts()
	for seat, who := range seats {
		switch {
		case !who.hasCareer():
		case slices.Index(seats, who) < seat:
			counts = false // two who have since been merged played each other
		default:
			if s.careers[who] == nil {
				s.careers[who] = &Career{rivals: map[Who]*Rival{}}
			}
			s.careers[who].Games = append(s.careers[who].Games, g.ID)
		}
	}
	if !counts {
		return
	}
	s.rate(g, seats)
	for seat, who := range seats {
		if who.hasCareer() {
			s.careers[who].meet(g, seats, seat)
			s.careers[who].shoot(g, &g.Forms[seat])
		}
	}
}

// score compares two sides: a winner beats the rest, and those go by their points.
func score(g *store.Summary, side, other int) float64 {
	switch won, lost := slices.Contains(g.Winners, side), slices.Contains(g.Winners, other); {
	case won && lost: // as when a draw is agreed, whatever the score
		return 0.5
	case won:
		return 1
	case lost:
		return 0
	}
	return float64(cmp.Compare(g.Scores[side], g.Scores[other])+1) / 2
}

func (c *Career) meet(g *store.Summary, seats []Who, seat int) {
	c.Played++
	if g.Won(seat) {
		c.Won++
	}
	side := g.Rules.Side(seat)
	for other, who := range seats {
		if g.Rules.Side(other) == side || who == (Who{}) {
			continue
		}
		r := c.rivals[who]
		if r == nil {
			r = &Rival{Who: who}
			c.rivals[who] = r
		} else if r.Games[len(r.Games)-1] == g.ID {
			continue // bots of one level are one rival
		}
		r.Games = append(r.Games, g.ID)
		if g.Wood {
			r.Wood++
		}
		switch score(g, side, g.Rules.Side(other)) {
		case 1:
			r.Won++
		case 0:
			r.Lost++
		default:
			r.Drawn++
		}
	}
}

func (c *Career) shoot(g *store.Summary, f *store.Form) {
	at := func(entry int) Moment { return Moment{g.ID, entry, g.Started} }
	if f.Strokes > 0 {
		c.Shooting = append(c.Shooting, Shooting{at(0), f.Strokes, f.Scored})
	}
	if f.Run > c.Run {
		c.Run, c.RunAt = f.Run, at(f.RunAt)
	}
	for _, entry := range f.Slams {
		c.Slams = append(c.Slams, at(entry))
	}
}

// Pocketing returns, for each game of Shooting, the share of strokes that
// pocketed in it and in the few before it, since one game says little.
func (c *Career) Pocketing() []float64 {
	const window = 5 // games
	rates := make([]float64, len(c.Shooting))
	strokes, scored := 0, 0
	for i, game := range c.Shooting {
		strokes, scored = strokes+game.Strokes, scored+game.Scored
		if i >= window {
			strokes, scored = strokes-c.Shooting[i-window].Strokes, scored-c.Shooting[i-window].Scored
		}
		rates[i] = float64(scored) / float64(strokes)
	}
	return rates
}
