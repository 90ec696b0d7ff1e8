package ai

import (
	"runtime"
	"testing"
	"time"

	"carrom/match"
)

// BenchmarkTwoCores needs two idle cores.
func BenchmarkTwoCores(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	positions := realPositions(b, 10, 7)
	var spent [3]time.Duration
	for b.Loop() {
		for i := range positions {
			for cores := 1; cores <= 2; cores++ {
				runtime.GOMAXPROCS(cores)
				start := time.Now()
				think(b, &positions[i], match.Expert, 1)
				spent[cores] += time.Since(start)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(spent[1].Seconds()/spent[2].Seconds(), "times-as-fast")
}
