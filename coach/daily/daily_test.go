package daily

import (
	"maps"
	"testing"
	"time"

	"carrom/coach"
	"carrom/coach/puzzle"
	"carrom/match"
	"carrom/sim"
)

var friday = DateOf(time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC))

func puzzleOf(t *testing.T, d Date) puzzle.Puzzle {
	t.Helper()
	p, err := Puzzle(d)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestADateIsTheSameAtAnyHourInAnyZone(t *testing.T) {
	for _, minutes := range []int{-12 * 60, 0, 5*60 + 45, 14 * 60} {
		for _, hour := range []int{0, 23} {
			if got := DateOf(time.Date(2026, time.December, 25, hour, 59, 0, 0, time.FixedZone("", minutes*60))); got != friday {
				t.Errorf("at hour %d, %d minutes from UTC, it is %v", hour, minutes, got)
			}
		}
	}
	if friday.String() != "2026-12-25" || friday.Weekday() != time.Friday || Date(0).Weekday() != time.Sunday {
		t.Errorf("%v is a %v", friday, friday.Weekday())
	}
}

func TestNoPuzzleComesAgainWithinTwoYears(t *testing.T) {
	lessons, err := puzzle.All()
	if err != nil {
		t.Fatal(err)
	}
	seen := map[sim.Layout]string{}
	for _, p := range lessons {
		seen[p.Layout] = p.ID
	}
	// A clock that was reset may show a date before the first.
	for d := Date(-100); d < 365+366-100; d++ {
		p := puzzleOf(t, d)
		if id, again := seen[p.Layout]; again {
			t.Errorf("%v repeats %s", d, id)
		}
		seen[p.Layout] = p.ID
	}
}

func TestEveryWeekGrowsHarder(t *testing.T) {
	for d := friday; d < friday+Cycle; d++ {
		if today, before := puzzleOf(t, d), puzzleOf(t, d-1); d.Weekday() != time.Sunday && today.Chance > before.Chance {
			t.Errorf("%v has a chance of %v, after %v", d, today.Chance, before.Chance)
		}
	}
}

func TestBox2DSolvesEveryPuzzleEvenWithASmallError(t *testing.T) {
	for d := range Date(Cycle) {
		p := puzzleOf(t, d)
		for _, off := range []float64{0, float64(d%2*2 - 1)} {
			if !p.Solves(func(from *match.Position, s sim.Stroke) match.Move {
				move, _, _ := from.Strike(coach.Vary(s, 0.2*off, 1+0.03*off))
				return move
			}) {
				t.Errorf("%s is not solved with an error of %v", p.ID, off)
			}
		}
	}
}

// solve solves the puzzles of some days after friday, each on its own day.
func solve(days ...Date) Calendar {
	c := Calendar{}
	for _, d := range days {
		c.Try(friday+d, friday+d, true)
	}
	return c
}

func TestAStreakSurvivesAChangedClockOrZone(t *testing.T) {
	for name, c := range map[string]struct {
		solved   Calendar
		today    Date
		streak   int
		mendable bool
	}{
		"today is solved":                {solve(0, 1, 2), 2, 3, false},
		"today is still to do":           {solve(0, 1, 2), 3, 3, false},
		"flown east over the date line":  {solve(0, 1, 2), 4, 3, true},
		"flown west into yesterday":      {solve(0, 1, 2), 1, 3, false},
		"two days were let go":           {solve(0, 1, 2), 5, 0, false},
		"the clock was once two days on": {solve(0, 1, 2, 4), 3, 3, false},
		"the clock was once a year fast": {solve(0, 1, 366, 2), 2, 3, false},
		"the clock was once years slow":  {solve(0, 1, -9000, 2), 2, 3, false},
		"yesterday was skipped":          {solve(0, 1, 3), 3, 1, true},
	} {
		if streak, mendable := c.solved.Streak(friday+c.today), c.solved.Mendable(friday+c.today); streak != c.streak || mendable != c.mendable {
			t.Errorf("%s: a streak of %d, mendable %v", name, streak, mendable)
		}
	}
}

func TestOnlyYesterdaysPuzzleMendsAStreak(t *testing.T) {
	c := solve(0, 2, 3, 5)
	c.Try(friday+4, friday+5, true)
	c.Try(friday+1, friday+5, true)
	if c.Streak(friday+5) != 4 || c.Longest() != 4 || !c[friday+1].Solved() {
		t.Errorf("a streak of %d, and %d at most, in %v", c.Streak(friday+5), c.Longest(), c)
	}
}

func TestTheFirstSuccessStands(t *testing.T) {
	c := Calendar{}
	c.Try(friday, friday, false)
	c.Try(friday, friday, true)
	c.Show(friday)
	c.Try(friday, friday+9, true)
	c.Show(friday + 1)
	c.Try(friday+1, friday+1, true)
	if want := (Calendar{friday: {puzzle.Unaided, 2, false, true}, friday + 1: {puzzle.Helped, 1, true, true}}); !maps.Equal(c, want) {
		t.Errorf("got %v, want %v", c, want)
	}
}

func TestMergingKeepsTheBetterWhicheverComesFirst(t *testing.T) {
	one := Calendar{1: {puzzle.Helped, 1, true, true}, 2: {Tries: 4}, 3: {puzzle.Unaided, 5, false, false}, 4: {Tries: 9}}
	other := Calendar{1: {puzzle.Unaided, 3, false, false}, 2: {Tries: 1, Shown: true}, 3: {puzzle.Unaided, 2, false, true}}
	want := Calendar{1: {puzzle.Unaided, 3, false, true}, 2: {Tries: 4, Shown: true}, 3: other[3], 4: one[4]}
	for _, order := range [][]Calendar{{one, other}, {other, one, other, one}} {
		got := Calendar{}
		for _, c := range order {
			got.Merge(c)
		}
		if !maps.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
