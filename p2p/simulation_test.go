package p2p

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"carrom/match"
	"carrom/rules"
)

var (
	seeds     = flag.Uint64("seeds", 300, "how many seeds the simulation runs")
	firstSeed = flag.Uint64("seed", 0, "the first of them")
)

const (
	stormTime = 24 * time.Second // in which mishaps come
	calmTime  = 3 * time.Minute  // in which the game must then finish
)

// scene is one line of a script.
type scene struct {
	at, lasts time.Duration
	who       int
	mishap
}

// cast sets up the world of a seed, and writes its script.
func cast(seed uint64) (*world, []scene) {
	dice := rand.New(rand.NewPCG(seed, 0))
	r := []rules.Rules{oneBoard(2), oneBoard(2), rules.Laws.Defaults(2), oneBoard(3), oneBoard(4), rules.Laws.Defaults(4)}[dice.IntN(6)]
	r.Clock = 3 * dice.IntN(2)
	table, guests := openTo(r, "Asha"), 1+dice.IntN(r.Players-1)
	if dice.IntN(6) == 0 {
		players := []match.Player{{Name: "Gita"}, {Name: "Hari"}, {Name: "Indra"}, {Name: "Jamuna"}}[:r.Players]
		seat := dice.IntN(r.Players+1) - 1
		table, guests = bookedFor(match.Header{ID: "bookedgame", Rules: r, Players: players}, seat), r.Players-min(1, seat+1)
	}
	for n := 1 + guests; n < r.Players && !table.Booked; n++ {
		table.Chairs[n].Owner.Level = match.Easy
	}
	w := newWorld(seed, table)
	w.lag, w.encoded = []int{0, 2, 6}[dice.IntN(3)], dice.IntN(16) == 0
	for n := range guests {
		w.add([]string{"Bimal", "Chameli", "Dipak", "Elina"}[n], Watching(dice.IntN(2))).byCode = dice.IntN(4) == 0
	}
	for n := range dice.IntN(3) {
		w.add([]string{"Kiran", "Laxmi"}[n], WatchOnly)
	}
	rematches := dice.IntN(3)
	for _, d := range w.devices {
		d.rematches = rematches
	}
	var kinds []mishap
	for _, m := range mishaps() {
		kinds = append(kinds, slices.Repeat([]mishap{m}, m.weight*dice.IntN(3))...) // each seed has its own weather
	}
	script := make([]scene, 2+dice.IntN(20))
	for n := range script {
		script[n] = scene{
			at: time.Duration(dice.Int64N(int64(stormTime/quantum))) * quantum, lasts: time.Duration(1+dice.IntN(160)) * quantum,
			who: max(0, dice.IntN(len(w.devices)+1)-1), mishap: kinds[dice.IntN(len(kinds))],
		}
	}
	slices.SortStableFunc(script, func(a, b scene) int { return int(a.at - b.at) })
	return w, script
}

// play runs a script, then stops the faults and sees the table to its end.
func (w *world) play(script []scene) *world {
	w.host().open()
	for at := time.Duration(0); at < stormTime && w.broken == ""; at += quantum {
		for ; len(script) > 0 && script[0].at == at; script = script[1:] {
			script[0].happen(w.devices[script[0].who], script[0].lasts)
		}
		w.pass(func(d *device) { d.behave(false) })
	}
	for _, d := range w.devices {
		d.fuse, d.offTill, d.cutTill, d.fullTill = 0, time.Time{}, time.Time{}, [2]time.Time{}
		d.idleTill, d.holdTill, d.lies = time.Time{}, time.Time{}, false
	}
	calm := func(d *device) { d.behave(true) }
	w.until("the host's game has not finished", calm, w.finished)
	w.seeOff()
	return w
}

func (w *world) until(failure string, visit func(*device), done func() bool) {
	for end := w.now.Add(calmTime); w.broken == "" && !done(); w.pass(visit) {
		if w.now.After(end) {
			w.fail(stuck, "%s:%s", failure, w.state())
		}
	}
}

func (w *world) finished() bool {
	host := w.host()
	if host.machine == nil {
		return host.gone || host.saved == nil
	}
	s := &host.out.snapshot
	if s.Phase == Ended { // it has left for now, and will be back
		return false
	}
	// A booked game can neither begin nor be settled without someone who has gone.
	return s.Settled && s.Game == host.machine.game || !s.Underway() && s.Booked && w.now.Sub(host.missing) > 10*time.Second
}

// seeOff has the host go the moment that its players have the end, as carromctl does.
// Everyone who then belongs at the table must still come to the same record.
func (w *world) seeOff() {
	first := w.host()
	end := first.out.snapshot
	var belong []*device
	if h, ok := unwrapped(first.machine).(*host); ok && end.Settled && !end.Abandoned && !hasLie(end.Game) {
		w.reach("a finished game")
		for _, d := range w.devices[1:] {
			v := h.visitor(d.id)
			// The host waits only so long, and not for someone who has said that they are out.
			if v != nil && v.admitted() && !h.isOut(v) && d.machine != nil && d.out.snapshot.Phase != Ended && (v.stream != nil || h.since(v.lost) < returnWait/2) {
				belong = append(belong, d)
			}
		}
	}
	first.gone = true
	first.do(action{verb: doLeave})
	w.until("the host has not gone", func(*device) {}, func() bool { return first.machine == nil })
	for _, d := range belong {
		if s := d.out.snapshot; s.Game == nil || s.Game.Hash() != end.Game.Hash() {
			w.fail(stuck, "%s has missed the end:%s", d.name, w.state())
		}
	}
	for _, d := range w.devices {
		d.do(action{verb: doLeave})
	}
	w.until("not everyone could leave", func(*device) {}, func() bool {
		return !slices.ContainsFunc(w.devices, func(d *device) bool { return d.machine != nil })
	})
}

func (w *world) state() string {
	var text strings.Builder
	for _, d := range w.devices {
		s := &d.out.snapshot
		fmt.Fprintf(&text, "\n    %s: running %v, seat %d, %s %s, %d lines, connected %v, recovering %v",
			d.name, d.machine != nil, s.Me, s.Phase, string(s.Ended), lines(s.Game), s.Connected, s.Recovering)
	}
	return text.String()
}

func runSeed(seed uint64, b bug) *world {
	w, script := cast(seed)
	w.bug = b
	return w.play(script)
}

// report returns a failure with as few lines of its script as still cause it.
func report(seed uint64, b bug, failed *world) string {
	_, script := cast(seed)
	for n := len(script) - 1; n >= 0; n-- {
		w, _ := cast(seed)
		w.bug = b
		if shorter := slices.Delete(slices.Clone(script), n, n+1); w.play(shorter).broken == failed.broken {
			script, failed = shorter, w
		}
	}
	var text strings.Builder
	r := failed.table.Rules
	fmt.Fprintf(&text, "-seed %d -seeds 1: %s\n  %s for %d, clock %d s, booked %v\n", seed, failed.broken, r.Variant, r.Players, r.Clock, failed.table.Booked)
	for _, s := range script {
		fmt.Fprintf(&text, "  %6v  %s %s (%v)\n", s.at, failed.devices[s.who].name, s.name, s.lasts)
	}
	return text.String() + "  " + failed.detail
}

func TestSimulation(t *testing.T) {
	var (
		workers sync.WaitGroup
		mu      sync.Mutex
		reached = map[string]int{}
	)
	count := uint64(runtime.GOMAXPROCS(0))
	for worker := range count {
		workers.Go(func() {
			for seed := *firstSeed + worker; seed < *firstSeed+*seeds; seed += count {
				w := runSeed(seed, bug{})
				if w.broken != "" {
					t.Error(report(seed, bug{}, w))
				}
				mu.Lock()
				for what := range w.reached {
					reached[what]++
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	for _, what := range slices.Sorted(maps.Keys(reached)) {
		t.Logf("%6d seeds came to: %s", reached[what], what)
	}
	for _, what := range []string{
		"a finished game", "a recovery", "a retake", "a booked seat", "a timeout line", "a place line", "a resign line", "a seat line",
		"give a seat while playing", "give a seat while over", "give back while playing",
	} {
		if reached[what] == 0 && *seeds >= 300 {
			t.Errorf("no seed came to: %s", what)
		}
	}
}

// A seed keeps its meaning only while the simulation draws its numbers as it does.
func TestSeedsThatOnceFailed(t *testing.T) {
	for _, seed := range []uint64{201, 1204, 3210, 4679, 4728, 9799, 12619, 19981, 28758, 80441} {
		if w := runSeed(seed, bug{}); w.broken != "" {
			t.Error(report(seed, bug{}, w))
		}
	}
}

func TestASeedAlwaysGivesTheSameRun(t *testing.T) {
	for seed := range uint64(10) {
		if a, b := runSeed(seed, bug{}), runSeed(seed, bug{}); a.now != b.now || a.dice.Uint64() != b.dice.Uint64() || a.state() != b.state() {
			t.Errorf("seed %d ended%s\nand then%s", seed, a.state(), b.state())
		}
	}
}

func BenchmarkSimulation(b *testing.B) {
	var seed uint64
	for ; b.Loop(); seed++ {
		runSeed(seed, bug{})
	}
	b.ReportMetric(float64(seed)/b.Elapsed().Seconds(), "seeds/s")
}
