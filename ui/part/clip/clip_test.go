package clip

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"

	"carrom/ai"
	"carrom/coach"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// opening returns the first strokes of a game between two Expert bots.
func opening(tb testing.TB, strokes int) []*match.Game {
	tb.Helper()
	g, err := match.New(match.NewHeader(rules.Default(), make([]match.Player, 2)))
	for err == nil && g.Strokes() < strokes {
		var d ai.Decision
		if d, err = ai.Think(tb.Context(), g.Position(), match.Expert, uint64(g.Len())); err == nil {
			g, err = g.Play(d.Played)
		}
	}
	if err != nil {
		tb.Fatal(err)
	}
	return coach.Strokes(g)
}

func ignore(int, int) {}

func TestAClipRunsInRealTimeFromTheRackToTheRecordedBoard(t *testing.T) {
	strokes := opening(t, 2)
	data, err := Encode(t.Context(), strokes, sim.North, ignore)
	if err != nil {
		t.Fatal(err)
	}
	clip, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || clip.Config.Width != Side || clip.LoopCount != 0 || len(data) > 1<<20 {
		t.Fatalf("%d bytes: %v", len(data), err)
	}
	shown := image.NewRGBA(image.Rect(0, 0, Side, Side))
	checkCoins := func(l sim.Layout) {
		t.Helper()
		for id := range (l.On &^ 1).All() {
			at := l.At[id].Vec() // seen from the north, east is on the left
			green := shown.RGBAAt(int(Side/2-at.X*scale), int(Side/2+at.Y*scale)).G
			if id < sim.FirstBlack && green < 212 || id >= sim.FirstBlack && green > 110 {
				t.Errorf("coin %d is not at %v, which has a green of %d", id, at, green)
			}
		}
	}
	var seconds, want float64
	for i, frame := range clip.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		seconds += float64(clip.Delay[i]) / 100
		if i == 0 {
			checkCoins(sim.Rack(sim.South))
		}
	}
	checkCoins(strokes[1].Last().Move.Settled)
	for _, g := range strokes {
		film, _ := g.Film()
		want += film.Seconds
	}
	if pauses := seconds - want; pauses < 4 || pauses > 5.5 {
		t.Errorf("%.1f s of play last %.1f s", want, seconds)
	}
}

func TestAClipStopsWhenCancelledAndHasALimit(t *testing.T) {
	strokes := opening(t, 1)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Encode(ctx, strokes, sim.South, ignore); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	for _, n := range []int{0, MaxStrokes + 1} {
		if _, err := Encode(t.Context(), slices.Repeat(strokes, n), sim.South, ignore); err == nil {
			t.Errorf("%d strokes made a clip", n)
		}
	}
}

func BenchmarkClip(b *testing.B) {
	strokes := opening(b, 10)
	for name, part := range map[string][]*match.Game{"break": strokes[:1], "stroke": strokes[5:6], "ten-strokes": strokes} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				data, err := Encode(b.Context(), part, sim.South, ignore)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(data))/1000, "kB")
			}
		})
	}
}
