package coach

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

func TestATurnIsAllTheStrokesMadeInARow(t *testing.T) {
	strokes, longest := Strokes(played(t, 1, person, bot)), 0
	for i := 0; i < len(strokes); {
		end := i
		for end < len(strokes) && strokes[end].Last().Seat == strokes[i].Last().Seat {
			end++
		}
		for j := i; j < end; j++ {
			if !slices.Equal(Turn(strokes, j), strokes[i:end]) {
				t.Errorf("stroke %d is in a turn of %d strokes, not %d", j, len(Turn(strokes, j)), end-i)
			}
		}
		i, longest = end, max(longest, end-i)
	}
	if longest < 2 {
		t.Error("no turn had two strokes")
	}
}

func TestTheFilmOfAnOldRecordEndsAsTheRecordDoes(t *testing.T) {
	g := must(match.Read(bytes.NewReader(must(os.ReadFile("testdata/other-physics.carrom")))))
	move := g.Last().Move
	film, exact := Film(g)
	if exact {
		t.Fatal("the record agrees with today's physics")
	}
	for id := range sim.Pieces {
		start, _ := film.At(id, 0)
		end, on := film.At(id, film.Seconds)
		if start.Point() != sim.Rack(sim.South).At[id] || on == move.Outcome.Pocketed.Has(id) || on && end.Point() != move.Outcome.Rest.At[id] {
			t.Errorf("piece %d goes from %v to %v, on the board: %v", id, start, end, on)
		}
	}
	if p := match.NewPosition(rules.Default()); wentWrong(&p, &move) {
		t.Error("a review would explain a stroke that it cannot play")
	}
}
