package club

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"carrom/match"
	"carrom/rules"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func person(i int) Entrant {
	return Entrant{{Person: fmt.Sprint("p", i), Player: match.Player{Name: fmt.Sprint("P", i)}}}
}

func drawn(tb testing.TB, format Format, n int) *Event {
	tb.Helper()
	t := Terms{ID: "abcdefgh", Format: format, Rules: rules.Default()}
	for i := range n {
		t.Seeds = append(t.Seeds, person(i))
	}
	e, err := New(t)
	must(tb, err)
	return e
}

// meeting returns the latest game between two entrants.
func meeting(e *Event, a, b int) *Fixture {
	games := e.filter(func(f *Fixture) bool { return f.Has(a) && f.Has(b) })
	if len(games) == 0 {
		return nil
	}
	return games[len(games)-1]
}

func won(f *Fixture, winner, loserScore int) Result {
	r := Result{Sitting: f.Sitting(OnWood), Winner: winner, Scores: [2]int{loserScore, loserScore}}
	r.Scores[slices.Index(f.Sides[:], winner)] = 25
	return r
}

func byLot(lot *rand.Rand) func(*Fixture) Result {
	return func(f *Fixture) Result { return won(f, f.Sides[lot.IntN(2)], lot.IntN(25)) }
}

func bySeed(f *Fixture) Result { return won(f, min(f.Sides[0], f.Sides[1]), 10) }

// playOut plays to the end, with games begun and ended in any order, and checks that
// nobody is ever called to two at once. It calls meanwhile, unless nil, before each round of calls.
func playOut(t *testing.T, e *Event, lot *rand.Rand, result func(*Fixture) Result, meanwhile func()) {
	t.Helper()
	for !e.Over() {
		if e.Format == WinnerStays && len(e.Played()) >= 2*len(e.Seeds) {
			must(t, e.End())
			return
		}
		if meanwhile != nil {
			meanwhile()
		}
		if e.CanPair() {
			must(t, e.Pair())
		}
		next, called := e.Next(), map[int]bool{}
		for _, f := range append(e.UnderWay(), next...) {
			for _, entrant := range f.Sides {
				if called[entrant] || e.Withdrawn[entrant] {
					t.Fatalf("%d is called twice, or after withdrawing", entrant)
				}
				called[entrant] = true
			}
		}
		if len(called) == 0 && !e.Over() {
			t.Fatal("nobody can play, and there is no champion")
		}
		for _, f := range next {
			if lot.IntN(4) > 0 {
				must(t, e.Begin(f.Sitting(OnWood)))
			}
		}
		for _, f := range e.UnderWay() {
			if lot.IntN(4) > 0 {
				must(t, e.Record(result(f)))
			}
		}
	}
}

func everySize(t *testing.T, formats []Format, check func(t *testing.T, e *Event, lot *rand.Rand)) {
	for _, format := range formats {
		for n := MinEntrants; n <= MaxEntrants; n++ {
			if format == League && n > 24 && n < MaxEntrants-1 { // each costs the fourth power of its size, and is like the rest
				continue
			}
			t.Run(fmt.Sprint(format, "-", n), func(t *testing.T) { check(t, drawn(t, format, n), rand.New(rand.NewPCG(17, uint64(n)))) })
		}
	}
}

func TestInALeagueEveryoneMeetsOnceAndBreaksInHalfTheirGames(t *testing.T) {
	everySize(t, []Format{League}, func(t *testing.T, e *Event, lot *rand.Rand) {
		if first := len(e.Next()); first != len(e.Entrants)/2 {
			t.Errorf("only %d games can begin", first)
		}
		playOut(t, e, lot, byLot(lot), func() {
			if len(e.Entrants) < len(e.Seeds)+len(e.Seeds)%3 && e.TakesLateEntry() && lot.IntN(2) == 0 {
				must(t, e.Enter(person(len(e.Entrants))))
			}
		})
		n := len(e.Entrants)
		for entrant := range n {
			met, breaks := map[int]bool{}, 0
			for _, f := range e.Of(entrant) {
				met[f.Sides[0]+f.Sides[1]-entrant] = true
				if f.Sides[f.Breaker] == entrant {
					breaks++
				}
			}
			if len(met) != n-1 || met[entrant] || breaks != n/2 && breaks != (n-1)/2 {
				t.Fatalf("of %d, entrant %d met %d and broke %d times", n, entrant, len(met), breaks)
			}
		}
		if len(e.Played()) != n*(n-1)/2 || e.Table(0)[1].Won > e.Table(0)[0].Won || e.Champion() != e.Table(0)[0].Entrant {
			t.Errorf("%d games gave the table %v", len(e.Played()), e.Table(0))
		}
	})
}

func TestAKnockoutKeepsTheTopSeedsApartAndGivesThemTheByes(t *testing.T) {
	everySize(t, []Format{Knockout, BestOfThree}, func(t *testing.T, e *Event, lot *rand.Rand) {
		n := len(e.Entrants)
		byes := 1<<bits.Len(uint(n-1)) - n
		for _, tie := range e.Rounds[0] {
			if top := tie.Sides[0]; top < 0 || (tie.Sides[1] == Bye) != (top < byes) {
				t.Errorf("with %d byes, there is the tie %v", byes, tie.Sides)
			}
		}
		playOut(t, e, lot, bySeed, nil)
		for _, ties := range e.Rounds {
			for _, tie := range ties {
				if tie.Winner >= len(ties) {
					t.Errorf("seed %d is among the last %d, so two better ones have met", tie.Winner, len(ties))
				}
			}
		}
	})
}

func TestOnlyTheChampionOfAKnockoutLosesNoTie(t *testing.T) {
	everySize(t, []Format{Knockout, BestOfThree}, func(t *testing.T, e *Event, lot *rand.Rand) {
		playOut(t, e, lot, byLot(lot), nil)
		lost := make([]int, len(e.Entrants))
		for _, tie := range slices.Concat(e.Rounds...) {
			if len(tie.Games) == 0 {
				continue
			}
			loser := 1 - slices.Index(tie.Sides[:], tie.Winner)
			lost[tie.Sides[loser]]++
			needed := map[Format]int{Knockout: 1, BestOfThree: 2}[e.Format]
			if tie.Wins[1-loser] != needed || tie.Wins[loser] >= needed || needed == 2 && tie.Games[0].Breaker == tie.Games[1].Breaker {
				t.Errorf("a tie ended %v, or one side broke twice running", tie.Wins)
			}
		}
		lost[e.Champion()]++
		if slices.Min(lost) != 1 || slices.Max(lost) != 1 {
			t.Errorf("with the champion's counted as one, the ties lost are %v", lost)
		}
	})
}

func TestTwoOfEachGroupGoThroughToOppositeHalves(t *testing.T) {
	everySize(t, []Format{Groups}, func(t *testing.T, e *Event, lot *rand.Rand) {
		playOut(t, e, lot, byLot(lot), nil)
		var bracket []int
		for _, tie := range e.Rounds[0] {
			bracket = append(bracket, tie.Sides[:]...)
		}
		for group, members := range e.Groups {
			table := e.Table(group)
			first, second := slices.Index(bracket, table[0].Entrant), slices.Index(bracket, table[1].Entrant)
			if min(first, second) < 0 || (first < len(e.Groups)) == (second < len(e.Groups)) {
				t.Errorf("group %d is at %d and %d of %v", group, first, second, bracket)
			}
			if extra := len(members) - len(e.Entrants)/len(e.Groups); members[0] != group || extra < 0 || extra > 1 || table[0].Played != len(members)-1 {
				t.Errorf("group %d is %v, with the table %v", group, members, table)
			}
		}
	})
}

func TestTheWinnerStaysOnAndTheLoserJoinsTheQueue(t *testing.T) {
	e := drawn(t, WinnerStays, 4)
	play := func(sides [2]int, winner int) {
		t.Helper()
		if next := e.Next(); len(next) != 1 || next[0].Sides != sides {
			t.Fatalf("next is %+v, not %v", next, sides)
		}
		must(t, e.Record(won(e.Next()[0], winner, 0)))
	}
	play([2]int{0, 1}, 1)
	play([2]int{1, 2}, 1)
	must(t, e.Withdraw(3))
	must(t, e.Enter(person(4)))
	play([2]int{1, 0}, 0)
	play([2]int{0, 2}, 2)
	play([2]int{2, 4}, 4)
	must(t, e.End())
	if top := e.Table(0)[0]; e.Champion() != 1 || top.Run != 2 || len(e.Next()) > 0 {
		t.Errorf("the champion is %d, with %+v", e.Champion(), top)
	}
	must(t, e.Amend(Reopening()))
	play([2]int{4, 1}, 4)
}

func TestWhoeverWithdrawsThereIsOneChampionWhoStayed(t *testing.T) {
	everySize(t, Formats(), func(t *testing.T, e *Event, lot *rand.Rand) {
		playOut(t, e, lot, byLot(lot), func() {
			for range lot.IntN(len(e.Entrants)/2 + 1) {
				if entrant := lot.IntN(len(e.Entrants)); !e.Withdrawn[entrant] && !e.Over() {
					must(t, e.Withdraw(entrant))
				}
			}
		})
		if champion := e.Champion(); champion < 0 || e.Withdrawn[champion] {
			t.Errorf("the champion is %d", champion)
		}
		var read Event
		data, err := json.Marshal(e)
		must(t, errors.Join(err, json.Unmarshal(data, &read)))
		if !reflect.DeepEqual(outline(&read), outline(e)) {
			t.Error("the event reads back as another")
		}
	})
}

// outline is all that players see of an event.
func outline(e *Event) []string {
	lines := []string{fmt.Sprint(e.Champion(), e.Queue, e.Withdrawn, e.Entrants, e.Name, e.Byes, len(e.Disagreements()), len(e.Strays()))}
	for _, f := range e.Fixtures {
		lines = append(lines, fmt.Sprint(f.Key, f.Sides, f.Breaker, f.Result, f.Playing, f.Board()))
	}
	for group := range e.Groups {
		lines = append(lines, fmt.Sprint(e.Table(group)))
	}
	slices.Sort(lines)
	return lines
}

// Each game's true result depends only on who plays it. One event is told a wrong one and
// corrected at the end, and another is told the truth throughout.
func TestACorrectionGivesWhatEnteringItRightlyWouldHave(t *testing.T) {
	undoneInAll := 0
	everySize(t, []Format{Knockout, League, Groups, BestOfThree, WinnerStays}, func(t *testing.T, e *Event, lot *rand.Rand) {
		truth := func(f *Fixture) Result {
			low, high := min(f.Sides[0], f.Sides[1]), max(f.Sides[0], f.Sides[1])
			fate := rand.New(rand.NewPCG(uint64(low*MaxEntrants+high), uint64(f.Number)))
			return won(f, []int{low, high}[fate.IntN(2)], fate.IntN(25))
		}
		var right Result
		left := lot.IntN(len(e.Entrants) - 1)
		playOut(t, e, lot, func(f *Fixture) Result {
			left--
			if left != -1 {
				return truth(f)
			}
			right = truth(f)
			return won(f, f.Sides[0]+f.Sides[1]-right.Winner, 3)
		}, nil)
		amended, undone, err := e.Amended(Correction(right))
		must(t, err)
		undoneInAll += len(undone)
		for _, f := range e.Played() {
			now := amended.Fixture(f.Key)
			if stands := now != nil && !now.Open(); stands == slices.Contains(undone, f) {
				t.Errorf("the warning is wrong about %s", f.Key)
			}
		}
		if e.Format == WinnerStays && amended.Over() {
			must(t, amended.Amend(Reopening()))
		}
		rightly := drawn(t, e.Format, len(e.Entrants))
		playOut(t, amended, lot, truth, nil)
		playOut(t, rightly, lot, truth, nil)
		if got, want := outline(amended), outline(rightly); !slices.Equal(got, want) {
			t.Errorf("corrected:\n%q\nrightly:\n%q", got, want)
		}
	})
	if undoneInAll == 0 {
		t.Error("no correction undid anything")
	}
}

func TestACorrectionUndoesOnlyWhatHungOnIt(t *testing.T) {
	e := drawn(t, Knockout, 8)
	for range 6 {
		must(t, e.Record(bySeed(e.Next()[0])))
	}
	must(t, e.Begin(e.Next()[0].Sitting(OnDevice)))
	first := e.Played()[0]
	for winner, want := range map[int][]string{0: nil, 7: {"r2t1g1", "r3t1g1"}} {
		_, undone, err := e.Amended(Correction(won(first, winner, 24)))
		must(t, err)
		var keys []string
		for _, f := range undone {
			keys = append(keys, f.stage)
		}
		if !slices.Equal(keys, want) {
			t.Errorf("a win for %d undoes %q", winner, keys)
		}
	}
}

func TestTiesGoByTheGamesBetweenThemAndThenByPoints(t *testing.T) {
	for name, c := range map[string]struct {
		games [][3]int // the winner, the loser and the loser's score
		want  []int
	}{
		"two tied, against the points": {[][3]int{{1, 0, 24}, {0, 2, 0}, {0, 3, 0}, {1, 2, 24}, {3, 1, 0}, {2, 3, 24}}, []int{1, 0, 2, 3}},
		"three in a ring":              {[][3]int{{0, 1, 20}, {1, 2, 15}, {2, 0, 0}, {0, 3, 9}, {1, 3, 9}, {2, 3, 9}}, []int{2, 1, 0, 3}},
	} {
		e := drawn(t, League, 4)
		for _, g := range c.games {
			must(t, e.Record(won(meeting(e, g[0], g[1]), g[0], g[2])))
		}
		var got []int
		for _, row := range e.Table(0) {
			got = append(got, row.Entrant)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestSomeoneWhoComesBackPlaysTheGamesTheyForfeited(t *testing.T) {
	e := drawn(t, League, 4)
	must(t, e.Record(bySeed(meeting(e, 0, 1))))
	must(t, e.Withdraw(0))
	if table := e.Table(0); table[3].Entrant != 0 || table[3].Won != 1 || table[0].Won != 1 || table[0].For != 0 {
		t.Errorf("the table is %v", table)
	}
	must(t, e.Amend(Return(0)))
	if !meeting(e, 0, 2).Open() || meeting(e, 0, 1).Open() {
		t.Errorf("the event is %q", outline(e))
	}
}

func TestTheDrawIsByRatingOrByLot(t *testing.T) {
	entrants, lot := drawn(t, League, 6).Entrants, rand.New(rand.NewPCG(1, 2))
	rating := func(m Member) float64 { return map[string]float64{"p4": 2, "p2": 1}[m.Person] }
	thirds, firsts := map[string]bool{}, map[string]bool{}
	for range 100 {
		seeds := Seed(entrants, rating, lot)
		if seeds[0][0].Person != "p4" || seeds[1][0].Person != "p2" {
			t.Fatalf("the seeds are %v", seeds)
		}
		thirds[seeds[2][0].Person], firsts[Seed(entrants, nil, lot)[0][0].Person] = true, true
	}
	if len(thirds) != 4 || len(firsts) != 6 {
		t.Errorf("%d were third by rating, and %d first by lot", len(thirds), len(firsts))
	}
}

func TestWhatCannotHappenIsRefusedAndChangesNothing(t *testing.T) {
	e := drawn(t, League, 3)
	must(t, e.Record(bySeed(meeting(e, 1, 2))))
	must(t, e.Begin(meeting(e, 0, 1).Sitting(OnWood)))
	before, open := outline(e), meeting(e, 0, 2)
	_, alone := New(Terms{Format: League, Rules: rules.Default(), Seeds: []Entrant{person(0)}})
	for i, c := range [][2]error{
		{e.Begin(open.Sitting(OnWood)), ErrBusy}, {e.Record(bySeed(meeting(e, 1, 2))), ErrNotOpen}, {e.Record(won(open, 0, -1)), ErrScore},
		{e.Enter(person(1)), ErrTwice}, {drawn(t, League, MaxEntrants).Enter(person(99)), ErrCount}, {alone, ErrCount},
		{e.Record(open.Walkover(1)), nil}, {e.Withdraw(3), nil}, {e.End(), nil}, {e.Amend(Erasure(open.Key)), nil}, {drawn(t, Knockout, 3).Enter(person(9)), nil},
	} {
		if c[0] == nil || c[1] != nil && !errors.Is(c[0], c[1]) {
			t.Errorf("case %d gave %v", i, c[0])
		}
	}
	if !slices.Equal(outline(e), before) {
		t.Errorf("the event is now %q", outline(e))
	}
}
