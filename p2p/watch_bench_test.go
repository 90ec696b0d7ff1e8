package p2p

import (
	"encoding/json"
	"io"
	"slices"
	"testing"
	"time"

	"carrom/p2p/internal/wire"
	"carrom/rules"
)

// stall seats a watcher that keeps its stream alive and never reads from it.
func (p party) stall(table *Table) {
	bare, key := p.barePeer()
	s := p.streamTo(table, bare)
	p.must(json.NewEncoder(s).Encode(p.hello(table, key, "Stalled")))
	p.await(table, "the stalled watcher came", func(s Snapshot) bool { return len(s.Watchers) == 1 })
	p.must(json.NewEncoder(s).Encode(wire.Message{Status: &wire.Status{Game: idOf(table.Snapshot().Game)}}))
	go func() {
		for pause(p.Context(), 500*time.Millisecond, nil) {
			_, _ = io.WriteString(s, "{}\n")
		}
	}()
}

// timedStroke returns the time from a Shoot until both players hold the stroke, saved.
func (p party) timedStroke(players []*Table) time.Duration {
	game := players[0].Snapshot().Game
	began := time.Now()
	p.must(players[game.Position().Turn].Shoot(game, anyStroke(game)))
	for _, table := range players {
		for table.Snapshot().Game.Len() == game.Len() {
			<-table.Changed()
		}
	}
	return time.Since(began)
}

// BenchmarkSixteenWatchers makes the same strokes at two tables in turn, a
// quarter of a second apart, and compares the players' time with and without watchers.
func BenchmarkSixteenWatchers(b *testing.B) {
	p := party{b, b.TempDir()}
	tables := [2][]*Table{p.playingBy(rules.Default()), p.playingBy(rules.Default())}
	host := tables[1][0]
	p.stall(host)
	var watchers []*Table
	for range 15 {
		watchers = append(watchers, p.join(p.willing("Hari"), host.Snapshot().Link))
	}
	p.agree(append(watchers, host)...)
	var ratios []float64
	var total [2]time.Duration
	for round := 0; b.Loop(); round++ {
		var took [2]time.Duration
		for _, n := range []int{round % 2, 1 - round%2} {
			time.Sleep(250 * time.Millisecond)
			took[n] = p.timedStroke(tables[n])
			total[n] += took[n]
		}
		ratios = append(ratios, float64(took[1])/float64(took[0]))
	}
	if p.agree(append(watchers, host)...); len(host.Snapshot().Watchers) != 16 {
		b.Fatalf("only %d watched to the end", len(host.Snapshot().Watchers))
	}
	slices.Sort(ratios)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total[0].Seconds()*1000/float64(len(ratios)), "ms-alone")
	b.ReportMetric(float64(total[1])/float64(total[0]), "ratio-of-means")
	b.ReportMetric(ratios[len(ratios)/2], "median-ratio")
}
