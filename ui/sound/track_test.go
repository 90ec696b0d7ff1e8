package sound

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"testing"

	"carrom/sim"
)

type stereo struct{ left, right []float64 }

func listen(t testing.TB, r io.Reader) stereo {
	t.Helper()
	data, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	var s stereo
	for frame := range slices.Chunk(data, frameSize) {
		s.left = append(s.left, float64(math.Float32frombits(binary.LittleEndian.Uint32(frame))))
		s.right = append(s.right, float64(math.Float32frombits(binary.LittleEndian.Uint32(frame[4:]))))
	}
	return s
}

// wholeFrames reads as a device does, in buffers of whole frames.
type wholeFrames struct {
	r    io.Reader
	size int
	rest []byte
}

func (w *wholeFrames) Read(buf []byte) (int, error) {
	var err error
	if len(w.rest) == 0 {
		w.rest = make([]byte, w.size*frameSize)
		var n int
		n, err = w.r.Read(w.rest)
		w.rest = w.rest[:n]
	}
	if len(w.rest) == 0 {
		return 0, err
	}
	n := copy(buf, w.rest)
	w.rest = w.rest[n:]
	return n, nil
}

func render(t testing.TB, f *sim.Film, speed, from float64) stereo {
	return listen(t, &wholeFrames{r: &track{notes: filmNotes(f, speed, from), ceiling: strokeCeiling}, size: 1000})
}

func filmOf(events ...sim.Event) *sim.Film { return &sim.Film{Events: events} }

func clack(time, speed float64) sim.Event {
	return sim.Event{Time: time, Kind: sim.HitDisc, Disc: 1, Other: 2, Speed: speed}
}

// onsets returns the frames at which sound follows a silence.
func onsets(samples []float64) []int {
	var found []int
	last := -1000
	for i, v := range samples {
		if v != 0 {
			if i-last > 100 {
				found = append(found, i)
			}
			last = i
		}
	}
	return found
}

func energy(samples []float64) (sum float64) {
	for _, v := range samples {
		sum += v * v
	}
	return sum
}

// brightness is the root mean square frequency, in hertz.
func brightness(samples []float64) float64 {
	var slope float64
	for i := 1; i < len(samples); i++ {
		step := samples[i] - samples[i-1]
		slope += step * step
	}
	return math.Sqrt(slope/energy(samples)) * sampleRate / (2 * math.Pi)
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

func TestEachImpactStartsOnItsOwnSample(t *testing.T) {
	film := filmOf(clack(.25, 1000), clack(1.0001, 1000), clack(2.5, 1000))
	for _, c := range []struct {
		speed, from float64
		want        []int
	}{
		{1, 0, []int{12_000, 48_005, 120_000}},
		{2, 0, []int{6000, 24_002, 60_000}},
		{1, .5, []int{24_005, 96_000}},
		{.5, 2, []int{48_000}},
		{1, 3, nil},
	} {
		if got := onsets(render(t, film, c.speed, c.from).left); !slices.Equal(got, c.want) {
			t.Errorf("at speed %v from %v: sounds start at %v, want %v", c.speed, c.from, got, c.want)
		}
	}
}

func TestAFasterImpactIsLouderAndBrighter(t *testing.T) {
	for _, e := range []sim.Event{clack(0, 0), {Kind: sim.HitDisc, Other: sim.Striker}, {Kind: sim.HitFrame}, {Kind: sim.Fell}} {
		var softer []float64
		for _, e.Speed = range []float64{50, 500, 1500, 4000} {
			now := render(t, filmOf(e), 1, 0).left
			if softer != nil && (energy(now) <= energy(softer) || brightness(now) <= brightness(softer)) {
				t.Errorf("%+v: energy %.3g after %.3g, brightness %.0f after %.0f",
					e, energy(now), energy(softer), brightness(now), brightness(softer))
			}
			softer = now
		}
	}
}

func TestHeavierThingsSoundDeeperAndAFallLastsLongest(t *testing.T) {
	hear := func(kind sim.EventKind, disc int) []float64 {
		return render(t, filmOf(sim.Event{Kind: kind, Disc: disc, Other: 2, Speed: 600}), 1, 0).left
	}
	coin, striker, frame, fall := hear(sim.HitDisc, 1), hear(sim.HitDisc, sim.Striker), hear(sim.HitFrame, 1), hear(sim.Fell, 1)
	if c, s := brightness(coin), brightness(striker); c <= s || s <= brightness(frame) || s <= brightness(fall) {
		t.Errorf("coin %.0f Hz, striker %.0f, frame %.0f, fall %.0f", c, s, brightness(frame), brightness(fall))
	}
	if len(fall) <= len(frame) || len(frame) <= len(coin) {
		t.Errorf("coin %d samples, frame %d, fall %d", len(coin), len(frame), len(fall))
	}
}

func TestLeaningIsSilentButTheGentlestFallIsHeard(t *testing.T) {
	if s := render(t, filmOf(clack(0, 1)), 1, 0); len(s.left) != 0 {
		t.Error("two coins leaning on each other made a sound")
	}
	if p := peak(render(t, filmOf(sim.Event{Kind: sim.Fell, Speed: 1}), 1, 0).left); p < .05 {
		t.Errorf("a gentle fall peaks at %v", p)
	}
}

func TestASoundComesFromItsSideOfTheBoard(t *testing.T) {
	film := filmOf(clack(0, 1000))
	film.Tracks[1] = []sim.Slide{{From: sim.Vec{X: 340}}}
	if s := render(t, film, 1, 0); energy(s.right) < 3*energy(s.left) || energy(s.left) == 0 {
		t.Errorf("in the east: left %v, right %v", energy(s.left), energy(s.right))
	}
}

func TestImpactsVaryButAStrokeAlwaysSoundsTheSame(t *testing.T) {
	film := filmOf(clack(0, 1000), clack(1, 1000))
	s := render(t, film, 1, 0).left
	if slices.Equal(s[:500], s[sampleRate:sampleRate+500]) {
		t.Error("two impacts are identical")
	}
	again := listen(t, &wholeFrames{r: &track{notes: filmNotes(film, 1, 0), ceiling: strokeCeiling}, size: 37})
	if !slices.Equal(s, again.left) {
		t.Error("the same film sounds different when read in other pieces")
	}
}

func breakFilm() *sim.Film {
	rack := sim.Rack(sim.South)
	_, film := sim.Play(&rack, sim.South, sim.Stroke{Power: 1_000_000})
	return film
}

func TestNothingClipsOrEndsInAClick(t *testing.T) {
	pileUp := filmOf(slices.Repeat([]sim.Event{clack(0, 4000)}, 500)...)
	for _, won := range []bool{true, false} {
		chime := listen(t, &wholeFrames{r: &track{notes: chimeNotes(won), ceiling: chimeCeiling}, size: 1000}).left
		for _, film := range []*sim.Film{breakFilm(), pileUp} {
			s := render(t, film, 3, 0).left
			if p := peak(s); !(p > .3 && peak(chime) > .05 && p+peak(chime) <= 1) {
				t.Errorf("a stroke peaks at %v and a chime at %v", p, peak(chime))
			}
			if end := max(peak(s[len(s)-20:]), peak(chime[len(chime)-20:])); end > .001 {
				t.Errorf("a sound is cut off at %v", end)
			}
		}
	}
}

func BenchmarkMixABreak(b *testing.B) {
	film, buf := breakFilm(), make([]byte, 1024*frameSize)
	var t track
	for b.Loop() {
		t = track{notes: filmNotes(film, 1, 0), ceiling: strokeCeiling}
		for err := error(nil); err == nil; {
			_, err = t.Read(buf)
		}
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/(float64(t.frame)/sampleRate), "%core")
}
