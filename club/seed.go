package club

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Seed returns entrants in the order of a draw: by the sum of their members' ratings,
// and by lot among equals. With no ratings it is all by lot.
func Seed(entrants []Entrant, rating func(Member) float64, lot *rand.Rand) []Entrant {
	seeds := slices.Clone(entrants)
	lot.Shuffle(len(seeds), func(i, j int) { seeds[i], seeds[j] = seeds[j], seeds[i] })
	if rating == nil {
		return seeds
	}
	strength := func(e Entrant) (sum float64) {
		for _, m := range e {
			sum += rating(m)
		}
		return sum
	}
	slices.SortStableFunc(seeds, func(a, b Entrant) int { return cmp.Compare(strength(b), strength(a)) })
	return seeds
}
