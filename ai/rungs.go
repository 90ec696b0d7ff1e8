package ai

import "carrom/match"

// rung is an opponent of the climb: a level's way of thinking, with a hand and
// a liking of its own.
type rung struct {
	thinks match.Level
	hand   Hand
	knack  knack
	flair  float64
	habits func(*style) // what else differs from the level; may be nil
}

// The hands are set so that each rung beats the one below about seven times in ten.
var rungs = [match.Rungs - 1]rung{
	{match.Easy, Hand{7, 0.2}, fullHits, 1, func(st *style) { st.thinnest, st.hardest = 0.85, 0.34 }},
	{match.Easy, Hand{4.6, 0.13}, softStrokes, 3, func(st *style) { st.hardest = 0.28 }},
	{match.Easy, Hand{3.8, 0.12}, hardStrokes, 2, func(st *style) { st.hardest = 0.8 }},
	{match.Medium, Hand{2.7, 0.09}, longRuns, 8, nil},
	{match.Medium, Hand{1.65, 0.08}, thinCuts, 5, func(st *style) { st.hardest = 0.6 }},
	{match.Medium, Hand{1.22, 0.06}, fromTheCorners, 4, func(st *style) { st.hardest, st.backwards = 0.6, true }},
	{match.Hard, Hand{1.55, 0.06}, noKnack, 0, func(st *style) { st.weights.block = 3 }},
	{match.Hard, Hand{0.5, 0.04}, offTheFrame, 6, func(st *style) { st.kinds = []kind{direct, bank, rebound, rebound} }},
	{match.Hard, Hand{0.7, 0.04}, coinOnCoin, 4, func(st *style) { st.kinds = []kind{direct, bank, rebound, combination, combination} }},
	{match.Hard, Hand{0.35, 0.03}, leavingAllElse, 2, func(st *style) { st.weights.turn = 6 }},
	{match.Expert, Hand{0.45, 0.03}, twoAtOnce, 12, func(st *style) { st.effort = effort{waves: []wave{{fresh: 900}, {varied: 200}}, samples: 64} }},
}

// rungStyle returns the climb's nth opponent, from 1. The last is Expert itself.
func rungStyle(n int) *style {
	if n > len(rungs) {
		return styleOf(match.Expert)
	}
	r := &rungs[n-1]
	st := styleOf(r.thinks)
	st.hand, st.weights.knack, st.weights.flair = r.hand, r.knack, r.flair
	if r.habits != nil {
		r.habits(st)
	}
	return st
}
