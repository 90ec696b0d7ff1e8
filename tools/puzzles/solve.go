package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"carrom/coach"
	"carrom/coach/puzzle"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// solve returns the most forgiving strokes that teach a puzzle's lesson, or nil
// if there are none or another way is plainly easier. It sweeps the whole base
// line by itself, so that tuning the bots cannot change a puzzle.
func solve(p *puzzle.Puzzle) []sim.Stroke {
	const easierBy = 1.15
	var solution []sim.Stroke
	for position := p.Position(); ; {
		s := solver{lesson: p.Lesson, position: &position}
		best, rival := s.best()
		if best.chance == 0 || s.byTechnique() && rival > easierBy*best.chance {
			return nil
		}
		solution = append(solution, best.stroke)
		move, _, err := position.Strike(best.stroke)
		if err != nil {
			return nil
		}
		if p.Lesson.Judge(&position, &move) != puzzle.Going {
			return solution
		}
		position = move.Next()
	}
}

// solver looks for one stroke of a solution.
type solver struct {
	lesson   puzzle.Lesson
	position *match.Position
}

type candidate struct {
	stroke sim.Stroke
	chance float64
}

// byTechnique reports whether the lesson is about a way to shoot, and not about where pieces lie or their order.
func (s solver) byTechnique() bool {
	return s.lesson != puzzle.BehindLine && s.lesson != puzzle.QueenAndCover && s.lesson != puzzle.Finish
}

// works reports whether a stroke gets on with the puzzle. In a longer one it
// must take the queen first, and leave the pieces for later strokes where they lie.
func (s solver) works(stroke sim.Stroke) bool {
	p := s.position
	m := p.Foresee(stroke)
	switch status := s.lesson.Judge(p, &m); {
	case status != puzzle.Going:
		return status == puzzle.Solved
	case m.Settled.On.Has(sim.Queen):
		return false
	}
	for id := range (m.Settled.On & rules.Whites).All() {
		if m.Settled.At[id] != p.Layout.At[id] {
			return false
		}
	}
	return true
}

// rate tries a stroke under the same errors as every other.
func (s solver) rate(stroke sim.Stroke) candidate {
	const samples = 150
	c, dice := candidate{stroke: stroke}, rand.New(rand.NewPCG(0, 1))
	for range samples {
		if s.works(coach.Slip(stroke, coach.HumanHand(), dice)) {
			c.chance += 1.0 / samples
		}
	}
	return c
}

// best returns the surest stroke of the lesson's kind, and the chance of the surest of another.
func (s solver) best() (best candidate, rival float64) {
	const finalists = 120
	field := s.sweep()
	for _, stroke := range field[:min(len(field), finalists)] {
		switch c := s.rate(stroke); {
		case c.chance <= min(best.chance, rival):
		case !s.lesson.Teaches(s.position, stroke):
			rival = max(rival, c.chance)
		case c.chance > best.chance:
			best = c
		}
	}
	return best, rival
}

// sweep returns the middle of every run of directions that work, the widest first.
func (s solver) sweep() []sim.Stroke {
	const places, step = 14, 0.3 // degrees
	type run struct {
		middle sim.Stroke
		width  int
	}
	var runs []run
	for i := range places + 1 {
		place := math.Round(218 * (2*float64(i)/places - 1))
		for _, power := range []float64{0.14, 0.2, 0.25, 0.3, 0.42, 0.65} {
			ahead, err := sim.NewStroke(place, 0, power)
			if err != nil || s.position.CheckStroke(ahead) != nil {
				continue
			}
			for turn, width := 0, 0; turn <= 360/step; turn++ {
				if s.works(coach.Vary(ahead, float64(turn)*step-180, 1)) {
					width++
				} else if width > 0 {
					runs = append(runs, run{coach.Vary(ahead, (float64(turn)-float64(width+1)/2)*step-180, 1), width})
					width = 0
				}
			}
		}
	}
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(b.width, a.width) })
	strokes := make([]sim.Stroke, len(runs))
	for i, r := range runs {
		strokes[i] = r.middle
	}
	return strokes
}
