package sim_test

// `make bench-released` builds this file into the tests of sim, with the first
// release's sim beside it as package released.

import (
	"testing"

	"carrom/sim"
	released "carrom/sim/released"
)

type releasedShot struct {
	layout released.Layout
	edge   released.Edge
	stroke released.Stroke
}

func releasedLayout(l *sim.Layout) (old released.Layout) {
	for id := range l.On.All() {
		old.Put(id, released.Point(l.At[id]))
	}
	return old
}

func asReleased(s *shot) releasedShot {
	return releasedShot{releasedLayout(&s.Before.Layout), released.Edge(s.Before.Edge()), released.Stroke(s.Stroke)}
}

func TestTheClassicBoardIsTheReleasedOneToTheBit(t *testing.T) {
	shots := realShots(t, sim.Classic, *strokeCount)
	for i, s := range shots {
		old := asReleased(&s)
		want, film := released.Play(&old.layout, old.edge, old.stroke)
		if want.Rest != releasedLayout(&s.Outcome.Rest) || want.Striker != released.Point(s.Outcome.Striker) || film.Seconds != s.Seconds {
			t.Errorf("stroke %d differs: %+v", i, s)
		}
	}
	t.Logf("%d strokes", len(shots))
}

func BenchmarkPredictorAgainstReleased(b *testing.B) {
	middle, breaks := benchShots(b, sim.Classic)
	run := func(shots []shot) func(*testing.B) {
		return func(b *testing.B) {
			onCores(b, 1)
			old := make([]releasedShot, len(shots))
			for i := range shots {
				old[i] = asReleased(&shots[i])
			}
			var then, now float64
			for b.Loop() {
				then += each(old, 10, func(s *releasedShot) { released.Predict(&s.layout, s.edge, s.stroke) })
				now += each(shots, 10, func(s *shot) { sim.Predict(&s.Before.Layout, s.Before.Edge(), s.Stroke) })
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(now/then, "times-as-long")
		}
	}
	b.Run("mid-game", run(middle))
	b.Run("break", run(breaks))
}
