package coach

import (
	"testing"

	"carrom/sim"
	"carrom/ui/board"
)

func TestPathsGrowWithTheStrokeAndTheGistIsShorter(t *testing.T) {
	_, film := sim.Play(new(sim.Rack(sim.South)), sim.South, must(sim.NewStroke(30, 6, 1)))
	length := func(marks []board.Mark) (millimetres float64) {
		for _, m := range marks {
			for i := 1; i < len(m.Path); i++ {
				millimetres += m.Path[i].Sub(m.Path[i-1]).Len()
			}
		}
		return millimetres
	}
	whole := length(board.Trails(film))
	early, late, end := length(trailsUntil(film, 0.01)), length(trailsUntil(film, 0.5)), length(trailsUntil(film, film.Seconds))
	if early < 39 || early > 40 || late <= early || late >= end || end != whole {
		t.Errorf("the paths grow through %v, %v and %v mm, of %v", early, late, end, whole)
	}
	if short := length(gist(film)); short < 150 || short > whole/2 {
		t.Errorf("the gist is %v mm of %v", short, whole)
	}
}
