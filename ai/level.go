package ai

import "carrom/match"

// style is all that sets one player apart from another.
type style struct {
	hand Hand
	repertoire
	weights weights
	waves   []wave
	book    string // its name in the opening book, if it has one
	samples int    // hand errors that the last strokes in the running have faced
}

func styleOf(level match.Level) *style {
	if n, ok := level.Rung(); ok {
		return rungStyle(n)
	}
	switch level {
	case match.Easy:
		return &style{
			hand:       Hand{AimError: 4, PowerError: 0.12},
			repertoire: repertoire{kinds: []kind{direct}, thinnest: 0.7, hardest: 0.38},
			weights:    weights{turn: 0.5, queen: 0.5, plain: 1, soft: 0.2},
			waves:      []wave{{fresh: 16}}, samples: 2,
		}
	case match.Medium:
		return &style{
			hand:       Hand{AimError: 2.2, PowerError: 0.08},
			repertoire: repertoire{kinds: []kind{direct}, thinnest: 0.3, hardest: 0.5},
			weights:    weights{turn: 1, next: 0.5, queen: 1, plain: 1, soft: 0.4},
			waves:      []wave{{fresh: 70}}, samples: 16,
		}
	case match.Hard:
		return &style{
			hand:       Hand{AimError: 1.6, PowerError: 0.05},
			repertoire: repertoire{kinds: []kind{direct, direct, bank, rebound}, thinnest: 0.15, hardest: 0.75, backwards: true},
			weights:    weights{turn: 2, next: 1, lie: 0.5, queen: 1, plain: 0.3, soft: 0.3},
			waves:      []wave{{fresh: 300}, {varied: 60}}, samples: 32,
		}
	}
	return &style{
		hand:       Hand{AimError: 0.3, PowerError: 0.02},
		repertoire: everything(),
		weights:    weights{turn: 8, next: 2, lie: 1, queen: 1, soft: 0.1},
		waves:      []wave{{fresh: 500}, {fresh: 2500}, {varied: 400}, {varied: 300}}, samples: 128, book: "expert",
	}
}

// coachFor returns the style that advises a hand.
func coachFor(hand Hand) *style {
	return &style{
		hand:       hand,
		repertoire: everything(),
		weights:    weights{turn: 1, next: 0.5, lie: 0.7, queen: 1, scoring: 1, plain: 0.5, soft: 0.3},
		waves:      []wave{{fresh: 500}, {fresh: 1300}, {varied: 300}, {varied: 200}}, samples: 128,
	}
}

// teacherFor returns the style that shows a hand what it can learn to repeat.
func teacherFor(hand Hand) *style {
	st := coachFor(hand)
	st.book = "teacher"
	st.weights.scoring, st.weights.plain, st.weights.gentle = 3.5, 2.5, 1.5
	return st
}

func everything() repertoire {
	return repertoire{
		kinds:    []kind{direct, direct, bank, rebound, combination, scatter, scatter, anywhere},
		thinnest: 0.1, hardest: 1, backwards: true,
	}
}
