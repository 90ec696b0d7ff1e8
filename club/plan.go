package club

import (
	"cmp"
	"slices"
	"time"

	"carrom/rules"
)

// What a plan assumes. Neither is measured: eight boards in about 45 minutes is the pace that a club's clock expects.
const (
	timeForBoard = 6 * time.Minute // with a full rack
	changeover   = 2 * time.Minute
)

// stage is games that must all end before the next begin, of which only so many can be played at once.
type stage struct{ games, atOnce int }

// bracketStages counts a tie of three games at its longest.
func (t *Terms) bracketStages(entrants int) []stage {
	var stages []stage
	for toGo, ties := 0, 1; entrants > ties; toGo, ties = toGo+1, 2*ties {
		played := min(ties, entrants-ties)
		s := stage{played, played}
		if slices.Contains(t.BestOf3, toGo) {
			s.games *= 3
		}
		if toGo == 0 && t.ThirdPlace && entrants > 3 {
			s.games, s.atOnce = s.games+1, s.atOnce+1
		}
		stages = append(stages, s)
	}
	return stages
}

// BracketRounds returns how many rounds the event's knockout will have.
func (t *Terms) BracketRounds() int {
	if f := t.Format.find(); f.bracket != nil {
		return len(t.bracketStages(f.bracket(t)))
	}
	return 0
}

// Estimate is the size of an event. It is zero for one that goes on until it is stopped.
type Estimate struct {
	Games int
	Takes time.Duration
}

// Estimate returns how many games the terms mean, and how long those are likely to take on their boards.
func (t *Terms) Estimate() (all Estimate) {
	var stages []stage
	f := t.Format.find()
	if f.stages != nil && len(t.Seeds) >= MinEntrants {
		stages = f.stages(t)
	}
	if f.bracket != nil && len(t.Seeds) >= MinEntrants {
		stages = append(stages, t.bracketStages(f.bracket(t))...)
	}
	for _, s := range stages {
		atOnce := min(s.atOnce, cmp.Or(t.Boards, s.atOnce))
		all.Games += s.games
		all.Takes += time.Duration((s.games+atOnce-1)/atOnce) * (t.gameTime() + changeover)
	}
	return all
}

func (t *Terms) gameTime() time.Duration {
	if t.Minutes == 0 {
		return untimed(t.Rules)
	}
	return min(untimed(t.Rules), time.Duration(t.Minutes)*time.Minute)
}

func untimed(r rules.Rules) time.Duration {
	return time.Duration(r.MostBoards()*r.CoinsEach()) * timeForBoard / time.Duration(rules.Default().CoinsEach())
}

// UsualClock returns the minutes to allow a game: with some to spare, and no more than UsualMinutes.
func UsualClock(r rules.Rules) int {
	return min(UsualMinutes, (int(untimed(r).Minutes())/5+1)*5)
}

// Suggest returns the terms with the format, rounds and length of game that make most of
// an evening: everyone plays as often as can be, and then as long. If nothing fits, it returns the shortest.
func Suggest(t Terms, evening time.Duration) (suggested Terms, fits bool) {
	const mostInLeague, fewestRounds = 8, 3
	t.RoundCount, t.GroupCount = 0, 0
	var shapes []Terms
	shape := func(f Format, rounds int) {
		if len(t.Seeds) <= f.MaxEntrants() {
			shapes = append(shapes, t)
			shapes[len(shapes)-1].Format, shapes[len(shapes)-1].RoundCount = f, rounds
		}
	}
	if len(t.Seeds) <= mostInLeague {
		shape(League, 0)
	}
	for rounds := t.RoundsToPair(); rounds >= fewestRounds; rounds-- {
		shape(Swiss, rounds)
	}
	shape(Knockout, 0)
	suggested = t
	for _, suggested = range shapes {
		for _, boards := range []int{rules.GameBoards, 6, 4, 3, 2, 1} {
			suggested.Rules = suggested.Rules.Lasting(boards)
			suggested.Minutes = UsualClock(suggested.Rules)
			if suggested.Estimate().Takes <= evening {
				return suggested, true
			}
		}
	}
	return suggested, false
}
