package daily

import (
	"carrom/coach/puzzle"
)

// grace is how many days late a puzzle still counts for the streak. One is
// enough for a flight across the date line, or a clock that ran a day fast.
const grace = 1

// Result is how a date's puzzle has gone.
type Result struct {
	Mark   puzzle.Mark `json:"mark"`
	Tries  int         `json:"tries"`           // up to the one that first solved it
	Shown  bool        `json:"shown,omitempty"` // the solution was seen before that
	OnTime bool        `json:"onTime,omitempty"`
}

// Solved reports whether the puzzle has been solved, with help or without.
func (r Result) Solved() bool { return r.Mark != puzzle.Unsolved }

// joined returns what two devices know of one date, whichever is asked first.
func (r Result) joined(other Result) Result {
	if other.Mark > r.Mark {
		r, other = other, r
	}
	switch {
	case !r.Solved():
		r.Tries, r.Shown = max(r.Tries, other.Tries), r.Shown || other.Shown
	case r.Mark == other.Mark:
		r.Tries = min(r.Tries, other.Tries)
	}
	r.OnTime = r.OnTime || other.OnTime
	return r
}

// Calendar holds results by the puzzle's date. Streaks are worked out from it
// and never stored, so a wrong clock can hide one only for as long as it is wrong.
type Calendar map[Date]Result

// Show notes that a puzzle's solution was seen.
func (c Calendar) Show(d Date) {
	if r := c[d]; !r.Solved() {
		r.Shown = true
		c[d] = r
	}
}

// Try notes a try, made today, at a date's puzzle. The first success stands.
func (c Calendar) Try(d, today Date, solved bool) {
	r := c[d]
	if r.Solved() {
		return
	}
	r.Tries++
	if solved {
		r.Mark, r.OnTime = puzzle.Unaided, today-d <= grace
		if r.Shown {
			r.Mark = puzzle.Helped
		}
	}
	c[d] = r
}

// Streak returns the days in a row that were solved on time, of the latest run
// that can still go on. It may end tomorrow, for someone who has flown west.
func (c Calendar) Streak(today Date) int {
	last := today
	for last > today-1-grace && !c[last].OnTime {
		last--
	}
	return max(c.RunTo(last), c.RunTo(today+1))
}

// RunTo returns the streak as it stood at the end of a date.
func (c Calendar) RunTo(last Date) int {
	first := last
	for c[first].OnTime {
		first--
	}
	return int(last - first)
}

// Longest returns the longest streak.
func (c Calendar) Longest() int {
	longest := 0
	for d := range c {
		if !c[d+1].OnTime {
			longest = max(longest, c.RunTo(d))
		}
	}
	return longest
}

// Mendable reports whether yesterday's puzzle is all that keeps a streak from going on.
func (c Calendar) Mendable(today Date) bool { return !c[today-1].Solved() && c[today-2].OnTime }

// Merge adds another calendar, keeping the better of each date. Merging twice adds nothing.
func (c Calendar) Merge(other Calendar) {
	for d, r := range other {
		c[d] = c[d].joined(r)
	}
}
