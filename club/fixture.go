package club

import (
	"cmp"
	"slices"
	"time"

	"carrom/match"
)

// Fixture is one game of an event.
type Fixture struct {
	Key     string // the same in every copy of the event
	Tie     *Tie   // nil outside a knockout
	Group   int
	Round   int // of a table, from 1. 0 for a late entrant's game
	Number  int // of a tie or a run of games, from 1
	Sides   [2]int
	Breaker int // the side that breaks the first board

	Playing *Sitting
	Began   time.Time // while it is being played
	Result  *Result   // with its sides in the fixture's order
	// Forfeited is true of a result that follows from a withdrawal, and so cannot be corrected.
	Forfeited bool

	planned, board int // see Board
	stage          string
	from           *step      // that gave the result
	lineup         [2]Entrant // who played it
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

// MayDraw reports whether a game may end level. If not, such a game is played again.
func (e *Event) MayDraw(f *Fixture) bool { return f.Tie == nil && !e.format.noDraws }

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

func (e *Event) idsOf(sides [2]int) [2]string { return [2]string{e.ids[sides[0]], e.ids[sides[1]]} }

// add puts a game in the event. A stage and two sides must name only one game.
func (e *Event) add(stage string, f *Fixture) {
	f.stage, f.Key = stage, keyOf(stage, e.idsOf(f.Sides))
	e.Fixtures, e.byKey[f.Key] = append(e.Fixtures, f), f
	if !e.format.owesNothing {
		e.forfeit(f)
	}
}

// drop takes games out of the event, as if they had never been in it.
func (e *Event) drop(picks func(*Fixture) bool) {
	for _, f := range e.filter(picks) {
		delete(e.byKey, f.Key)
		e.played = slices.DeleteFunc(e.played, func(key string) bool { return key == f.Key })
		if f.Tie != nil {
			f.Tie.Games = nil
		}
	}
	e.Fixtures = slices.DeleteFunc(e.Fixtures, picks)
}

func (e *Event) lastFixture() *Fixture {
	if len(e.Fixtures) == 0 {
		return nil
	}
	return e.Fixtures[len(e.Fixtures)-1]
}

// fairBreaker returns the side that has had less than its share of first breaks, or else the second.
func (e *Event) fairBreaker(sides [2]int) int {
	if e.breaks[sides[0]] < e.breaks[sides[1]] {
		return 0
	}
	return 1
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
	played := make([]*Fixture, len(e.played))
	for i, key := range e.played {
		played[i] = e.byKey[key]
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
			called[entrant] = called[entrant] || f.Playing != nil
			if !f.Open() {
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
