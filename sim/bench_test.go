//go:build unix

package sim_test

import (
	"runtime"
	"syscall"
	"testing"
	"time"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// benchShots returns 100 mid-game strokes and up to 20 breaks from real games.
func benchShots(b *testing.B, on sim.Surface) (middle, breaks []shot) {
	b.Helper()
	for i, s := range realShots(b, on, 1000) {
		switch {
		case !s.Before.Broken && len(breaks) < 20:
			breaks = append(breaks, s)
		case s.Before.Broken && i >= 9*len(middle) && len(middle) < 100:
			middle = append(middle, s)
		}
	}
	return middle, breaks
}

// onCores limits the benchmark, its garbage collector too, to so many cores.
func onCores(b *testing.B, n int) {
	b.Helper()
	before := runtime.GOMAXPROCS(n)
	b.Cleanup(func() { runtime.GOMAXPROCS(before) })
}

// cpuTime is this process's own, so the ratios hold on a busy machine.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// each returns the mean CPU time of one call, in microseconds, over some passes through the shots.
func each[S any](shots []S, passes int, play func(s *S)) float64 {
	start := cpuTime()
	for range passes {
		for i := range shots {
			play(&shots[i])
		}
	}
	return (cpuTime() - start).Seconds() * 1e6 / float64(passes*len(shots))
}

func playBaseline(s *shot) { baseline(&s.Before.Layout, s.Before.Edge(), s.Stroke) }

// BenchmarkPredictorAgainstBaseline holds each board to one yardstick: the baseline has no grip on any.
func BenchmarkPredictorAgainstBaseline(b *testing.B) {
	run := func(on sim.Surface, shots []shot) func(*testing.B) {
		return func(b *testing.B) {
			onCores(b, 1)
			var base, play, predict float64
			for b.Loop() {
				base += each(shots, 1, playBaseline)
				play += each(shots, 1, func(s *shot) { on.Play(&s.Before.Layout, s.Before.Edge(), s.Stroke) })
				predict += each(shots, 100, func(s *shot) { on.Predict(&s.Before.Layout, s.Before.Edge(), s.Stroke) })
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(base/float64(b.N), "µs/baseline")
			b.ReportMetric(play/float64(b.N), "µs/play")
			b.ReportMetric(predict/float64(b.N), "µs/predict")
			b.ReportMetric(base/predict, "times-as-fast")
		}
	}
	for _, on := range sim.Surfaces() {
		b.Run(string(on), func(b *testing.B) {
			middle, breaks := benchShots(b, on)
			b.Run("mid-game", run(on, middle))
			b.Run("break", run(on, breaks))
		})
	}
}

// BenchmarkDecisionAgainstBaseline gives costs on one core, in mid-game
// baseline strokes. It lives here because only sim may import Box2D.
func BenchmarkDecisionAgainstBaseline(b *testing.B) {
	middle, _ := benchShots(b, sim.Classic)
	expert := func(s *shot) {
		if _, err := ai.Think(b.Context(), &s.Before, match.Expert, 1); err != nil {
			b.Error(err)
		}
	}
	hint := func(s *shot) {
		if _, err := ai.Teach(b.Context(), &s.Before, ai.Hand{AimError: 1, PowerError: 0.05}, 1); err != nil {
			b.Error(err)
		}
	}
	run := func(shots []shot) func(*testing.B) {
		return func(b *testing.B) {
			onCores(b, 1)
			var base, thinking, hinting float64
			for b.Loop() {
				base += each(middle, 1, playBaseline)
				thinking += each(shots, 1, expert)
				hinting += each(shots, 1, hint)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(thinking/1000/float64(b.N), "ms/expert")
			b.ReportMetric(thinking/base, "baselines/expert")
			b.ReportMetric(hinting/base, "baselines/hint")
		}
	}
	b.Run("mid-game", run(middle[:30]))
	opening := func(r rules.Rules) []shot { return []shot{{Before: match.NewPosition(r.WithDefaults())}} }
	for _, on := range sim.Surfaces() {
		b.Run("break/"+string(on), run(opening(rules.Rules{Surface: on})))
		b.Run("handicap-break/"+string(on), run(opening(rules.Rules{Surface: on, Handicap: [2]int{1, 0}})))
	}
}
