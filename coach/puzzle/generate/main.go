// Generate makes the puzzle file. The same seed gives the same puzzles.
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
	flag.Parse()
	if err := write(*out, *seed); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func write(path string, seed uint64) error {
	var all []puzzle.Puzzle
	for _, lesson := range puzzle.Lessons() {
		made := make([]puzzle.Puzzle, perLesson)
		var work errgroup.Group
		work.SetLimit(runtime.GOMAXPROCS(0))
		for slot := range made {
			work.Go(func() (err error) {
				made[slot], err = generate(lesson, slot, seed)
				return err
			})
		}
		if err := work.Wait(); err != nil {
			return err
		}
		slices.SortStableFunc(made, func(a, b puzzle.Puzzle) int { return cmp.Compare(b.Chance, a.Chance) })
		fmt.Printf("%-12s from %.0f%% to %.0f%%\n", lesson, 100*made[0].Chance, 100*made[perLesson-1].Chance)
		all = append(all, made...)
	}
	data, err := puzzle.Encode(all)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

// generate fills one slot of a lesson with the first layout that makes a good
// puzzle. The slot gives the id and the dice, so no puzzle depends on another.
func generate(lesson puzzle.Lesson, slot int, seed uint64) (puzzle.Puzzle, error) {
	p := puzzle.Puzzle{ID: fmt.Sprintf("%s-%d", lesson, slot+1), Lesson: lesson}
	name := fnv.New64a()
	_, _ = name.Write([]byte(p.ID))
	dice := rand.New(rand.NewPCG(seed, name.Sum64()))
	for range maxDraws {
		p.Layout = draw(lesson, slot, dice)
		if p.Solution = solve(&p); p.Solution != nil && forgives(&p) {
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
