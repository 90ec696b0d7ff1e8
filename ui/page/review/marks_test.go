package review

import (
	"slices"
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

func TestAdviceRingsWhatFallsUnlessItIsAFluke(t *testing.T) {
	var l sim.Layout
	coin := sim.Vec{X: 300, Y: 300}
	l.Put(sim.FirstWhite, coin.Point())
	ghost := coin.Sub(sim.Vec{X: 1, Y: 1}.Unit().Scale(sim.StrikerRadius + sim.CoinRadius))
	_, film := sim.Play(&l, sim.South, must(sim.NewStroke(0, sim.South.AngleOf(ghost.Sub(sim.Stroke{}.Start(sim.South))), 0.3)))
	for flukes, want := range map[sim.Set]bool{0: true, 1 << sim.FirstBlack: true, 1 << sim.FirstWhite: false} {
		if got := slices.ContainsFunc(board.Advice(film, flukes), func(m board.Mark) bool { return m.At == coin }); got != want {
			t.Errorf("with flukes %b, a ring on the coin: %t", flukes, got)
		}
	}
}

func TestAdviceJoinsTheStrikerToWhatFallsThroughEveryBlow(t *testing.T) {
	var l sim.Layout
	start := sim.Stroke{}.Start(sim.South)
	way := sim.Pockets()[2].Sub(start).Unit()
	for i, id := range []int{sim.FirstBlack, sim.FirstBlack + 1, sim.FirstWhite} {
		l.Put(id, start.Add(way.Scale(100+200*float64(i))).Point())
	}
	outcome, film := sim.Play(&l, sim.South, must(sim.NewStroke(0, sim.South.AngleOf(way), 0.25)))
	if !outcome.Pocketed.Has(sim.FirstWhite) {
		t.Fatal("the last coin of the row stayed up")
	}
	marks := board.Advice(film, sim.AllPieces&^(1<<sim.FirstWhite))
	for id := range l.On.All() {
		if !slices.ContainsFunc(marks, func(m board.Mark) bool { return len(m.Path) > 1 && m.Path[0] == l.At[id].Vec() }) {
			t.Errorf("no line leaves piece %d", id)
		}
	}
}
