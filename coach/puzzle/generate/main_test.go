package main

import (
	"runtime"
	"slices"
	"testing"

	"carrom/coach/puzzle"
)

func TestTheBuiltInPuzzlesAreWhatTheSeedGives(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("the file was made on amd64, and other processors may round the search differently")
	}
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
