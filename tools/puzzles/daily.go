package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"carrom/coach/daily"
	"carrom/coach/puzzle"
)

// dailyPuzzles returns a puzzle for each day of the cycle, from a Sunday. The
// easiest seventh of them go to the Sundays, and so on to the Saturdays.
func dailyPuzzles(seed uint64) ([]puzzle.Puzzle, error) {
	const week, weeks = 7, daily.Cycle / 7
	made, err := byEase(daily.Cycle, func(i int) (puzzle.Puzzle, error) { return dailyPuzzle(i, seed) })
	if err != nil {
		return nil, err
	}
	days, dice := make([]puzzle.Puzzle, daily.Cycle), rand.New(rand.NewPCG(seed, 0))
	for weekday, band := range slices.Collect(slices.Chunk(made, weeks)) {
		report(daily.Date(weekday).Weekday().String(), band)
		for i, w := range dice.Perm(weeks) {
			days[w*week+weekday] = band[i]
		}
	}
	return days, nil
}

// dailyPuzzle takes the lessons, and then their steps, in turn.
func dailyPuzzle(i int, seed uint64) (puzzle.Puzzle, error) {
	lessons := puzzle.Lessons()
	return generate(fmt.Sprintf("daily-%d", i+1), lessons[i%len(lessons)], i/len(lessons)%perLesson, seed)
}
