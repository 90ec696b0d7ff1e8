package ai

import "carrom/match"

// style is all that sets one player apart from another.
type style struct {
	hand Hand
	repertoire
	weights weights
	effort
	book string // its name in the opening book, if it has one
	// offBook keeps a player with a book quick at a break that is not in it, as with a handicap.
	offBook effort
}

// effort is how much a decision searches.
type effort struct {
	waves   []wave
	samples int // hand errors that the last strokes in the running have faced
	// slight is set where so few are faced that luck could favour a stroke that misses when played truly.
	slight bool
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
			effort:     effort{waves: []wave{{fresh: 16}}, samples: 2},
		}
	case match.Medium:
		return &style{
			hand:       Hand{AimError: 2.2, PowerError: 0.08},
			repertoire: repertoire{kinds: []kind{direct}, thinnest: 0.3, hardest: 0.5},
			weights:    weights{turn: 1, next: 0.5, queen: 1, plain: 1, soft: 0.4},
			effort:     effort{waves: []wave{{fresh: 70}}, samples: 16},
		}
	case match.Hard:
		return &style{
			hand:       Hand{AimError: 1.6, PowerError: 0.05},
			repertoire: repertoire{kinds: []kind{direct, direct, bank, rebound}, thinnest: 0.15, hardest: 0.75, backwards: true},
			weights:    weights{turn: 2, next: 1, lie: 0.5, queen: 1, plain: 0.3, soft: 0.3},
			effort:     effort{waves: []wave{{fresh: 300}, {varied: 60}}, samples: 32},
		}
	}
	return &style{
		hand:       Hand{AimError: 0.3, PowerError: 0.02},
		repertoire: everything(),
		weights:    weights{turn: 8, next: 2, lie: 1, queen: 1, soft: 0.1},
		effort:     effort{waves: []wave{{fresh: 500}, {fresh: 2500}, {varied: 400}, {varied: 300}}, samples: 128},
		book:       "expert",
		offBook:    effort{waves: []wave{{fresh: 700}}, samples: 64, slight: true},
	}
}

// coachFor returns the style that advises a hand.
func coachFor(hand Hand) *style {
	return &style{
		hand:       hand,
		repertoire: everything(),
		weights:    weights{turn: 1, next: 0.5, lie: 0.7, queen: 1, scoring: 1, plain: 0.5, soft: 0.3},
		effort:     effort{waves: []wave{{fresh: 500}, {fresh: 1300}, {varied: 300}, {varied: 200}}, samples: 128},
	}
}

// teacherFor returns the style that shows a hand what it can learn to repeat.
func teacherFor(hand Hand) *style {
	st := coachFor(hand)
	st.book, st.offBook = "teacher", effort{waves: []wave{{fresh: 250}}, samples: 16, slight: true}
	st.weights.scoring, st.weights.plain, st.weights.gentle = 3.5, 2.5, 1.5
	return st
}

func everything() repertoire {
	return repertoire{
		kinds:    []kind{direct, direct, bank, rebound, combination, scatter, scatter, anywhere},
		thinnest: 0.1, hardest: 1, backwards: true,
	}
}
