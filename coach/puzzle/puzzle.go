// Package puzzle is the lessons and their puzzles, what counts as solving one,
// and the player's progress. It knows nothing of the screen or of any language.
package puzzle

import (
	"math/rand/v2"

	"carrom/coach"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// Puzzle is a board on which white, at the south edge, has something to do.
type Puzzle struct {
	ID       string // the same in every release, whatever the order
	Lesson   Lesson
	Layout   sim.Layout
	Solution []sim.Stroke
	Chance   float64 // the measure of difficulty: see Measure
}

// Position returns the position that the puzzle starts from.
func (p *Puzzle) Position() match.Position { return coach.Compose(p.Layout, sim.South, rules.Whites) }

// Level puts the puzzle's chance in a word.
func (p *Puzzle) Level() match.Level {
	switch {
	case p.Chance >= 0.8:
		return match.Easy
	case p.Chance >= 0.6:
		return match.Medium
	case p.Chance >= 0.45:
		return match.Hard
	}
	return match.Expert
}

// Status is how a try at a puzzle stands.
type Status int

// The statuses.
const (
	Failed Status = iota
	Going         // the stroke was good, and more is needed
	Solved
)

// Judge says how a try stands after a move from a position. Any strokes that
// reach the lesson's goal will do, whether or not they are of its kind.
func (l Lesson) Judge(from *match.Position, m *match.Move) Status {
	switch reasons := m.Ruling.Reasons; {
	case !coach.Succeeds(from, m), reasons.Has(rules.NoRoom):
		return Failed
	case l == QueenAndCover && !reasons.Has(rules.QueenCovered), l == Finish && !reasons.Has(rules.BoardOver):
		return Going
	}
	return Solved
}

// Solves reports whether the solution solves the puzzle when each of its strokes is made by play.
func (p *Puzzle) Solves(play func(*match.Position, sim.Stroke) match.Move) bool {
	position := p.Position()
	for _, s := range p.Solution {
		if position.CheckStroke(s) != nil {
			return false
		}
		move := play(&position, s)
		if status := p.Lesson.Judge(&position, &move); status != Going {
			return status == Solved
		}
		position = move.Next()
	}
	return false
}

// Measure returns how often the whole solution works for coach.HumanHand.
func (p *Puzzle) Measure(samples int, seed uint64) float64 {
	dice, solved := rand.New(rand.NewPCG(seed, 0)), 0
	for range samples {
		if p.Solves(func(from *match.Position, s sim.Stroke) match.Move {
			return from.Foresee(coach.Slip(s, coach.HumanHand(), dice))
		}) {
			solved++
		}
	}
	return float64(solved) / float64(samples)
}
