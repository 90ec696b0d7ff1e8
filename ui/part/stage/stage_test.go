package stage

import (
	"math"
	"slices"
	"testing"
	"time"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/uitest"
)

func breakFromTheRight() (*match.Position, *sim.Film) {
	p := match.NewPosition(rules.Default())
	return &p, Film(&p, sim.Stroke{Place: 200_000, Angle: 35_000_000, Power: 600_000})
}

func TestSoundComesFromWhereAStrokeIsSeen(t *testing.T) {
	_, film := breakFromTheRight()
	for bottom, want := range map[sim.Edge]float64{sim.South: 200, sim.North: -200, sim.East: -sim.BaseLine, sim.West: sim.BaseLine} {
		r := uitest.New(t)
		s := New(r.Boards)
		s.View.SetBottom(bottom)
		s.Show(Scene{Film: film})
		if heard, _ := r.Speaker.Films[0].At(sim.Striker, 0); math.Abs(heard.X-want) > 1e-6 {
			t.Errorf("from edge %d the striker is heard at %v mm, want %v", bottom, heard.X, want)
		}
	}
}

func TestASceneWaitsWhileHeldAndEndsInOrder(t *testing.T) {
	r := uitest.New(t)
	p, film := breakFromTheRight()
	var steps []string
	scene := Scene{Film: film, Settled: &p.Layout, Stopped: func() { steps = append(steps, "stopped") }, Done: func() { steps = append(steps, "done") }}
	s := New(r.Boards)
	s.Show(scene)
	s.Hold(true)
	if r.Run(time.Minute); len(steps) > 0 {
		t.Fatalf("held, it came to %q", steps)
	}
	s.Hold(false)
	if r.Run(time.Minute); !slices.Equal(steps, []string{"stopped", "done"}) || len(r.Speaker.Films) != 2 || s.View.Layout() != p.Layout {
		t.Errorf("it came to %q, and was sounded %d times", steps, len(r.Speaker.Films))
	}
	s.Show(scene)
	s.Halt()
	if r.Run(time.Minute); len(steps) != 2 {
		t.Errorf("halted, it came to %q", steps[2:])
	}
}
