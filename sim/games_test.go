package sim_test

import (
	"bytes"
	"encoding/gob"
	"errors"
	"flag"
	"os"
	"runtime"
	"testing"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

var (
	strokeCount = flag.Int("strokes", 400, "how many strokes from real games to test on each board")
	writeFile   = flag.String("write-strokes", "", "write the strokes and their outcomes here")
	readFile    = flag.String("read-strokes", "", "check the strokes that another processor wrote here")
)

// shot is a stroke from a real game, with what Box2D made of it.
type shot struct {
	Before  match.Position
	Stroke  sim.Stroke
	Outcome sim.Outcome
	Seconds float64
}

// realShots plays seeded boards between bots, with all the seatings, until it
// has so many strokes. Every other board opens with a dead-straight break.
func realShots(tb testing.TB, on sim.Surface, count int) []shot {
	tb.Helper()
	levels := []match.Level{match.Hard, match.Easy, match.Medium, match.Hard, match.Medium, match.Hard, match.Expert}
	var shots []shot
	for board := 0; len(shots) < count; board++ {
		p := match.NewPosition(rules.Rules{Players: 2 + board%3, Length: rules.OneBoard, Surface: on}.WithDefaults())
		for !p.Over() && len(shots) < count {
			s := sim.Stroke{Power: 1_000_000 - int32(board/2%50)*10_000}
			if p.Broken || board%2 == 1 {
				d, err := ai.Think(tb.Context(), &p, levels[(board+p.Turn)%len(levels)], uint64(len(shots)))
				if err != nil {
					tb.Fatal(err)
				}
				s = d.Played
			}
			m, film, err := p.Strike(s)
			if err != nil {
				tb.Fatal(err)
			}
			shots = append(shots, shot{p, s, m.Outcome, film.Seconds})
			p = m.Next()
		}
	}
	return shots
}

func TestThePredictorAgreesWithBox2DInRealGames(t *testing.T) {
	var all []shot
	for _, on := range sim.Surfaces() {
		t.Run(string(on), func(t *testing.T) {
			shots := realShots(t, on, *strokeCount)
			checkPredictor(t, shots)
			all = append(all, shots...)
		})
	}
	if *writeFile != "" {
		writeShots(t, all)
	}
}

func checkPredictor(t *testing.T, shots []shot) {
	t.Helper()
	otherDiscs, otherRest, longest := 0, 0, 0.0
	for _, s := range shots {
		got := s.Before.Surface().Predict(&s.Before.Layout, s.Before.Edge(), s.Stroke)
		if got.Pocketed != s.Outcome.Pocketed || got.StrikerPocketed != s.Outcome.StrikerPocketed {
			otherDiscs++
		}
		if got != s.Outcome {
			otherRest++
		}
		longest = max(longest, s.Seconds)
	}
	t.Logf("of %d strokes, %d pocket other discs and %d differ at all; the longest took %.1f s", len(shots), otherDiscs, otherRest, longest)
	if otherRest*1000 > len(shots) {
		t.Error("more than one stroke in a thousand differs")
	}
}

func writeShots(t *testing.T, shots []shot) {
	t.Helper()
	rows := make([]row, len(shots))
	for i, s := range shots {
		rows[i] = row{s.Before.Surface(), s.Before.Layout, s.Before.Edge(), s.Stroke, s.Outcome, s.Outcome.Rest.FreeSpot(), s.Seconds}
	}
	f, err := os.Create(*writeFile)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(gob.NewEncoder(f).Encode(rows), f.Close()); err != nil {
		t.Fatal(err)
	}
}

// row is a stroke as one processor hands it to another.
type row struct {
	Surface  sim.Surface
	Layout   sim.Layout
	Edge     sim.Edge
	Stroke   sim.Stroke
	Outcome  sim.Outcome
	FreeSpot sim.Point
	Seconds  float64
}

func TestAnotherProcessorGivesTheSameBits(t *testing.T) {
	if *readFile == "" {
		t.Skip("make test-arm64 runs this")
	}
	data, err := os.ReadFile(*readFile)
	if err != nil {
		t.Fatal(err)
	}
	var rows []row
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&rows); err != nil || len(rows) == 0 {
		t.Fatalf("read %d strokes: %v", len(rows), err)
	}
	straight := 0
	for i, r := range rows {
		got, film := r.Surface.Play(&r.Layout, r.Edge, r.Stroke)
		if got != r.Outcome || film.Seconds != r.Seconds || got.Rest.FreeSpot() != r.FreeSpot {
			t.Errorf("stroke %d differs on %s:\nwant %+v\ngot  %+v in %v s", i, runtime.GOARCH, r, got, film.Seconds)
		}
		if r.Stroke.Place == 0 && r.Stroke.Angle == 0 {
			straight++
		}
	}
	t.Logf("%d strokes checked on %s, %d of them dead-straight breaks", len(rows), runtime.GOARCH, straight)
}
