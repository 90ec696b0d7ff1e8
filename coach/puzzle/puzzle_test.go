package puzzle

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"carrom/coach"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

func all(t *testing.T) []Puzzle {
	t.Helper()
	puzzles, err := All()
	if err != nil {
		t.Fatal(err)
	}
	return puzzles
}

// Progress is stored by these ids, so none may ever go.
func TestEachLessonHasItsEightPuzzlesEasiestFirst(t *testing.T) {
	var want, got []string
	for _, lesson := range []string{"straight", "cut", "soft", "frame", "rebound", "behind", "combination", "queen", "finish"} {
		for n := range 8 {
			want = append(want, fmt.Sprint(lesson, "-", n+1))
		}
	}
	puzzles := all(t)
	for i, p := range puzzles {
		got = append(got, p.ID)
		if p.Lesson != Lessons()[i/8] || i%8 > 0 && p.Chance > puzzles[i-1].Chance {
			t.Errorf("%s is out of order", p.ID)
		}
		if again := p.Measure(1000, 77); math.Abs(again-p.Chance) > 0.06 {
			t.Errorf("%s states a chance of %v, and other samples give %v", p.ID, p.Chance, again)
		}
	}
	if slices.Sort(want); !slices.Equal(slices.Sorted(slices.Values(got)), want) {
		t.Errorf("the ids are %v", got)
	}
}

// The goals are spelled out here in the referee's own terms, apart from Judge.
func TestEverySolutionWorksUnderBox2DWithASmallErrorOfHand(t *testing.T) {
	for _, p := range all(t) {
		goal := rules.OwnCoin
		switch p.Lesson {
		case QueenAndCover:
			goal = rules.QueenCovered
		case Finish:
			goal = rules.BoardOver
		}
		for _, slip := range [][2]float64{{0, 1}, {0.2, 1.03}, {0.2, 0.97}, {-0.2, 1.03}, {-0.2, 0.97}} {
			position := p.Position()
			if err := position.Check(); err != nil {
				t.Fatalf("%s: %v", p.ID, err)
			}
			for i, s := range p.Solution {
				move, _, err := position.Strike(coach.Vary(s, slip[0], slip[1]))
				position = move.Next()
				reasons := move.Ruling.Reasons
				if err != nil || reasons.Has(rules.Foul|rules.TurnPassed) || position.Winners[1] || reasons.Has(goal) != (i == len(p.Solution)-1) {
					t.Errorf("%s, stroke %d with the error %v: %v %v", p.ID, i+1, slip, reasons.Names(), err)
					break
				}
			}
		}
	}
}

func TestEachSolutionIsOfItsOwnKindAndNoOther(t *testing.T) {
	// A soft stroke, or one along the frame or backwards, may be straight or cut as well.
	apart := []Lesson{Straight, Cut, Rebound, CoinOnCoin}
	for _, p := range all(t) {
		position := p.Position()
		if !p.Lesson.Teaches(&position, p.Solution[0]) {
			t.Errorf("%s does not teach its lesson", p.ID)
		}
		if long := p.Lesson == QueenAndCover || p.Lesson == Finish; long != (len(p.Solution) > 1) {
			t.Errorf("%s takes %d strokes", p.ID, len(p.Solution))
		}
		for _, other := range append(apart, AlongFrame, BehindLine) {
			if slices.Contains(apart, p.Lesson) && other != p.Lesson && other.Teaches(&position, p.Solution[0]) {
				t.Errorf("%s also passes for %s", p.ID, other)
			}
		}
	}
}

func TestAMissAFoulAndAnUncoveredQueenFail(t *testing.T) {
	for _, p := range all(t) {
		last := p.Solution[len(p.Solution)-1]
		if p.Solves(func(from *match.Position, s sim.Stroke) match.Move {
			if s == last && p.Lesson == Soft {
				s = coach.Vary(s, 0, 2)
			} else if s == last {
				s = coach.Vary(s, 0, 0.01)
			}
			return from.Foresee(s)
		}) {
			t.Errorf("%s is solved by a bad last stroke", p.ID)
		}
	}
}

func TestTheFileReadsBackTheSameAndRefusesNonsense(t *testing.T) {
	if data, err := Encode(all(t)); err != nil || !bytes.Equal(data, builtIn) {
		t.Errorf("the file is not as the generator writes it: %v", err)
	}
	for text, want := range map[string]string{
		`{"version":2}`: "version 2",
		`{"version":1,"puzzles":[{"id":"a","lesson":"b"}]}`:                                "no lesson",
		`{"version":1,"puzzles":[{"id":"a","lesson":"cut","pieces":[{"id":19}]}]}`:         "no piece 19",
		`{"version":1,"puzzles":[{"id":"a","lesson":"cut","pieces":[{"id":1},{"id":2}]}]}`: "overlap",
	} {
		if _, err := Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", text, err)
		}
	}
}
