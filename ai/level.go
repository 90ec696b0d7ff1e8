package ai

import "carrom/match"

// style is all that sets one player apart from another.
type style struct {
	hand Hand

	// What it thinks of trying.
	kinds    []kind  // drawn from evenly, so a kind may be listed twice
	thinnest float64 // cosine of the thinnest cut
	hardest  float64 // most power, after the break

	// How widely it searches.
	waves   []wave
	samples int // hand errors that the last strokes in the running have faced

	taste taste
}

func styleOf(level match.Level) *style {
	switch level {
	case match.Easy:
		return &style{
			hand:  Hand{AimError: 4.5, PowerError: 0.12},
			kinds: []kind{direct}, thinnest: 0.7, hardest: 0.5,
			waves: []wave{{fresh: 12}}, samples: 4,
			taste: taste{turn: 0.5, queen: 0.5},
		}
	case match.Medium:
		return &style{
			hand:  Hand{AimError: 2.6, PowerError: 0.08},
			kinds: []kind{direct}, thinnest: 0.3, hardest: 0.6,
			waves: []wave{{fresh: 60}}, samples: 16,
			taste: taste{turn: 1, queen: 1, next: 0.5},
		}
	case match.Hard:
		return &style{
			hand:  Hand{AimError: 1.4, PowerError: 0.05},
			kinds: []kind{direct, direct, bank, rebound}, thinnest: 0.15, hardest: 0.85,
			waves: []wave{{fresh: 300}, {varied: 60}}, samples: 32,
			taste: taste{turn: 2, queen: 1, next: 1, lie: 0.5},
		}
	}
	return &style{
		hand:  Hand{AimError: 0.3, PowerError: 0.02},
		kinds: []kind{direct, direct, bank, rebound, combination, scatter, scatter, anywhere}, thinnest: 0.1, hardest: 1,
		waves: []wave{{fresh: 500}, {fresh: 2500}, {varied: 400}, {varied: 300}}, samples: 128,
		taste: taste{turn: 8, queen: 1, next: 2, lie: 1},
	}
}

// coachFor returns the style that advises a hand.
func coachFor(hand Hand) *style {
	return &style{
		hand:  hand,
		kinds: []kind{direct, direct, direct, bank, rebound, combination, scatter, scatter, anywhere}, thinnest: 0.1, hardest: 1,
		waves: []wave{{fresh: 500}, {fresh: 1200}, {varied: 300}, {varied: 200}}, samples: 128,
		taste: taste{turn: 1, queen: 1, next: 0.5, lie: 1, scoring: 0.5},
	}
}
