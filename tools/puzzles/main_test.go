package main

import (
	"runtime"
	"slices"
	"testing"

	"carrom/coach/daily"
	"carrom/coach/puzzle"
)

func skipOffAmd64(t *testing.T) {
	t.Helper()
	if runtime.GOARCH != "amd64" {
		t.Skip("the files were made on amd64, and other processors may round the search differently")
	}
}

func TestTheDailyPuzzlesAreWhatTheSeedGives(t *testing.T) {
	skipOffAmd64(t)
	made, err := dailyPuzzle(1, 1)
	for d := range daily.Date(daily.Cycle) {
		if p, _ := daily.Puzzle(d); p.ID == made.ID && p.Layout == made.Layout && slices.Equal(p.Solution, made.Solution) {
			return
		}
	}
	t.Errorf("%s is not in the file: run make daily (%v)", made.ID, err)
}

func TestTheBuiltInPuzzlesAreWhatTheSeedGives(t *testing.T) {
	skipOffAmd64(t)
	all, err := puzzle.All()
	if err != nil {
		t.Fatal(err)
	}
	for _, lesson := range []puzzle.Lesson{puzzle.Cut, puzzle.QueenAndCover} {
		made, err := generate(string(lesson)+"-1", lesson, 0, 1)
		if err != nil || !slices.ContainsFunc(all, func(p puzzle.Puzzle) bool {
			return p.ID == made.ID && p.Layout == made.Layout && slices.Equal(p.Solution, made.Solution)
		}) {
			t.Errorf("%s is not in the file: run make puzzles (%v)", made.ID, err)
		}
	}
}
