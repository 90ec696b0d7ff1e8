package ui

import (
	"runtime"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/player/settings"
	"carrom/ui/shell"
	"carrom/ui/uitest"
)

func TestTheSmallestWindowHoldsAPlayableBoard(t *testing.T) {
	const playable = 230 // units, at which a coin is 9 across
	for _, from := range []fyne.Size{{Width: 1000, Height: 400}, {Width: 400, Height: 1000}} {
		for _, players := range []int{2, 4} {
			r := uitest.Open(t, t.TempDir(), Open)
			r.Settings.Rules.Players = players
			r.Settings.Taught = true
			r.Rebuild()
			r.Tap("Play")
			r.Window.Resize(from)
			least := r.Window.Content().MinSize()
			r.Window.Resize(least)
			if side := r.Pad().Size().Width; side < playable {
				t.Errorf("with %d players, a window of %v has a board of %v", players, least, side)
			}
		}
	}
}

// BenchmarkThemeSwitches compares the live heap after 400 switches with that after the first two.
// Fyne keeps every widget for a minute after it was last drawn, so the heap is also read once that has passed.
func BenchmarkThemeSwitches(b *testing.B) {
	for b.Loop() {
		r := uitest.Open(b, b.TempDir(), Open)
		after := func(switches int) float64 {
			for i := range switches {
				shell.Set(r.App, &r.Settings.Shade)([]settings.Shade{settings.Dark, settings.Light}[i%2])
				r.Window.Canvas().Capture()
				r.Clock.Finish()
			}
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return float64(stats.HeapAlloc) / 1e6
		}
		first, peak := after(2), after(400)
		time.Sleep(75 * time.Second)
		last := after(2)
		b.ReportMetric(peak, "peak-MB")
		b.ReportMetric(first, "first-MB")
		b.ReportMetric(last, "MB")
		b.ReportMetric(last/first, "x-first")
	}
}
