package sim

import (
	"math/rand/v2"
	"testing"
)

func TestATraceEndsWhereTheStrokeDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var coins, strikers int
	for i := range 600 {
		on, e := Surfaces()[i%len(Surfaces())], Edge(i%4)
		var l Layout
		for id := range 6 {
			l.Put(id, Vec{X: float64(id)*110 - 300 + 60*random.Float64(), Y: 400*random.Float64() - 200}.Point())
		}
		s, _ := NewStroke(400*random.Float64()-200, 140*random.Float64()-70, 0.1+0.6*random.Float64())
		if l.CheckStroke(e, s) != nil {
			continue
		}
		trace := on.Trace(&l, e, s)
		played, _ := on.Play(&l, e, s)
		if trace.Striker.Fell != played.StrikerPocketed || trace.Piece >= 0 != played.Touched {
			t.Fatalf("stroke %d: traced %+v, played %+v", i, trace, played)
		}
		if trace.Striker.Fell {
			strikers++
		}
		if trace.Piece < 0 {
			continue
		}
		end, want := trace.Struck.Corners[len(trace.Struck.Corners)-1], played.Rest.At[trace.Piece].Vec()
		if trace.Struck.Fell {
			coins, want = coins+1, trace.Struck.Pocket()
		}
		gap := trace.Striker.Corners[trace.Contact].Sub(l.At[trace.Piece].Vec()).Len()
		if trace.Struck.Fell != played.Pocketed.Has(trace.Piece) || end.Sub(want).Len() > PocketRadius+1 || gap > CoinRadius+StrikerRadius+0.01 {
			t.Fatalf("stroke %d: traced %+v, played %+v", i, trace, played)
		}
	}
	if coins == 0 || strikers == 0 {
		t.Errorf("%d coins and %d strikers fell", coins, strikers)
	}
}
