// Generate makes the puzzle files. The same seed gives the same puzzles.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"carrom/coach"
	"carrom/coach/puzzle"
	"carrom/match"
	"carrom/sim"
)

const (
	perLesson = 8
	maxDraws  = 100
	samples   = 4000 // for the stated chance: a standard error under 0.008
)

func main() {
	seed := flag.Uint64("seed", 1, "the seed of the layouts")
	out := flag.String("out", "coach/puzzle/puzzles.json", "the file to write")
	daily := flag.Bool("daily", false, "make the daily puzzles, and not the lessons")
	flag.Parse()
	set := lessonPuzzles
	if *daily {
		set = dailyPuzzles
	}
	if err := write(*out, set, *seed); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func write(path string, set func(seed uint64) ([]puzzle.Puzzle, error), seed uint64) error {
	all, err := set(seed)
	if err != nil {
		return err
	}
	data, err := puzzle.Encode(all)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func lessonPuzzles(seed uint64) ([]puzzle.Puzzle, error) {
	var all []puzzle.Puzzle
	for _, lesson := range puzzle.Lessons() {
		made, err := byEase(perLesson, func(step int) (puzzle.Puzzle, error) {
			return generate(fmt.Sprintf("%s-%d", lesson, step+1), lesson, step, seed)
		})
		if err != nil {
			return nil, err
		}
		report(string(lesson), made)
		all = append(all, made...)
	}
	return all, nil
}

// byEase makes so many puzzles on every core, and returns them the easiest first.
func byEase(count int, one func(i int) (puzzle.Puzzle, error)) ([]puzzle.Puzzle, error) {
	made := make([]puzzle.Puzzle, count)
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	for i := range made {
		work.Go(func() (err error) {
			made[i], err = one(i)
			return err
		})
	}
	err := work.Wait()
	slices.SortStableFunc(made, func(a, b puzzle.Puzzle) int { return cmp.Compare(b.Chance, a.Chance) })
	return made, err
}

func report(name string, made []puzzle.Puzzle) {
	fmt.Printf("%-12s from %.0f%% to %.0f%%\n", name, 100*made[0].Chance, 100*made[len(made)-1].Chance)
}

// generate takes the first layout that makes a good puzzle for one step of a
// lesson. The id gives the dice, so no puzzle depends on another.
func generate(id string, lesson puzzle.Lesson, step int, seed uint64) (puzzle.Puzzle, error) {
	p := puzzle.Puzzle{ID: id, Lesson: lesson}
	name := fnv.New64a()
	_, _ = name.Write([]byte(p.ID))
	dice := rand.New(rand.NewPCG(seed, name.Sum64()))
	for range maxDraws {
		p.Layout = draw(lesson, step, dice)
		p.Solution = solve(&p)
		if p.Solution != nil && forgives(&p) {
			p.Chance = p.Measure(samples, seed)
			return p, nil
		}
	}
	return p, fmt.Errorf("none of %d layouts made a puzzle for %s", maxDraws, p.ID)
}

// forgives reports whether Box2D agrees with the solution, played truly and with small errors.
func forgives(p *puzzle.Puzzle) bool {
	for _, degrees := range []float64{0, -0.2, 0.2} {
		for _, factor := range []float64{1, 0.97, 1.03} {
			if !p.Solves(func(from *match.Position, s sim.Stroke) match.Move {
				move, _, _ := from.Strike(coach.Vary(s, degrees, factor)) // Solves has checked the stroke
				return move
			}) {
				return false
			}
		}
	}
	return true
}
