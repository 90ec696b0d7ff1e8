package matching

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"
)

// leastByTrying tries every matching, and remembers the best for each set that is left.
func leastByTrying(costs [][]int64) int64 {
	best := make([]int64, 1<<len(costs))
	for set := uint(1); set < uint(len(best)); set++ {
		best[set] = math.MaxInt64 / 2
		a := bits.TrailingZeros(set)
		for b := a + 1; b < len(costs); b++ {
			if set&(1<<b) != 0 {
				best[set] = min(best[set], costs[a][b]+best[set&^(1<<a|1<<b)])
			}
		}
	}
	return best[len(best)-1]
}

func TestNoMatchingIsCheaper(t *testing.T) {
	for seed := range uint64(4000) {
		lot := rand.New(rand.NewPCG(3, seed))
		n, spread := 2*(1+lot.IntN(7)), []int64{2, 5, 30, 1 << 55}[lot.IntN(4)]
		costs, places := make([][]int64, n), make([][2]int64, n)
		for a := range costs {
			costs[a], places[a] = make([]int64, n), [2]int64{lot.Int64N(spread), lot.Int64N(spread)}
			for b := range a {
				costs[a][b] = lot.Int64N(spread)
				if seed%2 == 0 { // distances make blossoms within blossoms
					x, y := places[a][0]-places[b][0], places[a][1]-places[b][1]
					costs[a][b] = max(x, -x) + max(y, -y)
				}
				costs[b][a] = costs[a][b]
			}
		}
		partners := Cheapest(n, func(a, b int) int64 { return costs[a][b] })
		var twice int64
		for a, b := range partners {
			if b < 0 || b == a || partners[b] != a {
				t.Fatalf("seed %d: %v", seed, partners)
			}
			twice += costs[a][b]
		}
		if want := leastByTrying(costs); twice != 2*want {
			t.Fatalf("seed %d: it costs %d, and could cost %d", seed, twice/2, want)
		}
	}
}
