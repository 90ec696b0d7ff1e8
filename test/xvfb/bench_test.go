//go:build linux

package xvfb

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"carrom/player/settings"
	"carrom/sim"
)

// BenchmarkFrame compares the main thread's work for a frame of a stroke, of one whose discs
// turn, of aiming and of a celebration with that for a bare scene. Run it once: -benchtime 1x.
func BenchmarkFrame(b *testing.B) {
	screen := newScreen(b)
	measure := func(name, scene string) (seconds, rate float64) {
		w, err := screen.Launch(b.TempDir(), desktop, program(b, "carrom/test/xvfb/probe/"+name, ""), scene)
		must(b, err)
		must(b, w.App.Wait())
		_, figures, _ := strings.Cut(w.Log.String(), "frames ")
		_, err = fmt.Sscan(figures, &seconds, &rate)
		must(b, err)
		return seconds, rate
	}
	for b.Loop() {
		bare, rate := measure("bare", "move")
		b.ReportMetric(1000*bare, "bare-ms/frame")
		b.ReportMetric(rate, "bare-frames/s")
		for _, scene := range []string{"classic", "club", "aim", "path", "cheer"} {
			game, rate := measure("game", scene)
			b.ReportMetric(rate, scene+"-frames/s")
			b.ReportMetric(game/bare, scene+"-x-bare")
		}
		_, rate = measure("game", "rest")
		b.ReportMetric(rate, "rest-frames/s")
	}
}

// BenchmarkRest compares the real app, waiting for a stroke after a few have
// been played, with a bare scene that stands still.
func BenchmarkRest(b *testing.B) {
	for b.Loop() {
		bare, err := newScreen(b).Launch(b.TempDir(), desktop, program(b, "carrom/test/xvfb/probe/bare", ""))
		must(b, err)
		bareCore, bareMemory, bareOwn := atRest(b, bare)

		p := sit(b, "", desktop, func(s *settings.Settings) { s.Muted = false })
		p.tap(light.Accent)
		for range 3 {
			board, err := p.Turn(sim.South)
			must(b, err)
			p.do(Hold(board.At(sim.South, 0, 150), board.At(sim.South, 0, -50)) + Lift)
		}
		_, err = p.Turn(sim.South)
		must(b, err)
		core, memory, own := atRest(b, p.Window)

		b.ReportMetric(bareCore, "bare-%core")
		b.ReportMetric(bareMemory, "bare-MB")
		b.ReportMetric(bareOwn, "bare-own-MB")
		b.ReportMetric(own, "own-MB")
		b.ReportMetric(core, "%core")
		b.ReportMetric(memory, "MB")
		b.ReportMetric(core/bareCore, "x-bare-core")
		b.ReportMetric(memory/bareMemory, "x-bare-memory")
	}
}

// atRest returns a program's share of a core in percent, its resident memory
// in megabytes and how much of that is not mapped files, and then ends it.
func atRest(b *testing.B, w *Window) (core, memory, own float64) {
	const settle, watch = 5 * time.Second, 15 * time.Second
	defer w.Kill()
	proc := fmt.Sprintf("/proc/%d/", w.App.Process.Pid)
	busy := func() (total time.Duration) {
		threads, _ := filepath.Glob(proc + "task/*/schedstat")
		for _, thread := range threads {
			var ran time.Duration
			text, _ := os.ReadFile(thread)
			_, _ = fmt.Sscan(string(text), &ran) // a thread may have ended
			total += ran
		}
		return total
	}
	time.Sleep(settle)
	before := busy()
	time.Sleep(watch)
	core = 100 * float64(busy()-before) / float64(watch)

	text, err := os.ReadFile(proc + "statm")
	must(b, err)
	var size, resident, files float64
	_, err = fmt.Sscan(string(text), &size, &resident, &files)
	must(b, err)
	page := float64(os.Getpagesize()) / 1e6
	return core, resident * page, (resident - files) * page
}
