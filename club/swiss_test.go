package club

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
)

func amendTerms(tb testing.TB, e *Event, change func(*Terms)) {
	tb.Helper()
	t := e.Terms
	change(&t)
	must(tb, e.Amend(Redraw(t)))
}

func playRound(tb testing.TB, e *Event, lot *rand.Rand) {
	tb.Helper()
	for _, f := range e.Next() {
		must(tb, e.Record(f.Sitting(OnPaper).Scored([2]int{lot.IntN(9), lot.IntN(9)})))
	}
}

func TestAtEverySizeNobodyMeetsTwiceOrRestsTwiceAndBreaksAreShared(t *testing.T) {
	for n := MinEntrants; n <= Swiss.MaxEntrants(); n++ {
		e, lot := drawn(t, Swiss, n), rand.New(rand.NewPCG(26, uint64(n)))
		for e.CanPair() {
			must(t, e.Pair())
			if len(e.Next()) != n/2 {
				t.Fatalf("of %d, %d games are called", n, len(e.Next()))
			}
			playRound(t, e, lot)
		}
		met := map[[2]int]bool{}
		for _, f := range e.Fixtures {
			met[[2]int{min(f.Sides[0], f.Sides[1]), max(f.Sides[0], f.Sides[1])}] = true
		}
		byes := slices.Compact(slices.Sorted(slices.Values(e.Byes)))
		if !e.Over() || len(met) != len(e.Fixtures) || n%2 == 1 && len(byes) != len(e.Byes) {
			t.Errorf("of %d, %d games had %d pairs, with the byes %v", n, len(e.Fixtures), len(met), e.Byes)
		}
		if uneven := max(slices.Max(e.breaks), -slices.Min(e.breaks)); uneven > 3 {
			t.Errorf("of %d, someone is %d first breaks from even", n, uneven)
		}
	}
}

// faultsOf counts a round's repeats, and then the squares of its gaps in points.
func faultsOf(e *Event, pairs [][2]int) (faults [2]int) {
	points, least := map[int]int{}, 1000
	for _, row := range e.Table(0) {
		if !e.Withdrawn[row.Entrant] {
			points[row.Entrant], least = row.Points(), min(least, row.Points())
		}
	}
	points[Bye] = least
	for _, p := range pairs {
		faults[0] += len(e.filter(func(f *Fixture) bool { return f.Has(p[0]) && f.Has(p[1]) }))
		faults[0] += len(slices.DeleteFunc(slices.Clone(e.Byes), func(entrant int) bool { return p != [2]int{entrant, Bye} }))
		faults[1] += (points[p[0]] - points[p[1]]) * (points[p[0]] - points[p[1]])
	}
	return faults
}

func everyPairing(left []int, sofar [][2]int, try func([][2]int)) {
	if len(left) == 0 {
		try(sofar)
	}
	for i := 1; i < len(left); i++ {
		everyPairing(slices.Concat(left[1:i], left[i+1:]), append(sofar, [2]int{left[0], left[i]}), try)
	}
}

func TestNoPairingOfASmallFieldHasFewerRepeatsOrIsCloser(t *testing.T) {
	repeats := 0
	for seed := range uint64(120) {
		lot := rand.New(rand.NewPCG(27, seed))
		e := drawn(t, Swiss, 3+lot.IntN(6))
		amendTerms(t, e, func(terms *Terms) { terms.RoundCount = 8 })
		for e.CanPair() {
			present := slices.DeleteFunc(e.everyone(), func(entrant int) bool { return e.Withdrawn[entrant] })
			pairs, bye := pairSwiss(e)
			if bye != Undecided {
				pairs, present = append(pairs, [2]int{bye, Bye}), append(present, Bye)
			}
			got := faultsOf(e, pairs)
			repeats += got[0]
			everyPairing(present, nil, func(other [][2]int) {
				if faults := faultsOf(e, other); cmp.Or(faults[0]-got[0], faults[1]-got[1]) < 0 {
					t.Fatalf("seed %d: %v has %v, and %v only %v", seed, pairs, got, other, faults)
				}
			})
			must(t, e.Pair())
			playRound(t, e, lot)
			if roll := lot.IntN(8); roll == 0 && len(e.Entrants) < 10 {
				_ = e.Enter(person(len(e.Entrants)))
			} else if roll == 1 {
				_ = e.Withdraw(lot.IntN(len(e.Entrants)))
			}
		}
	}
	if repeats == 0 {
		t.Error("no field was ever too small")
	}
}

func TestASwissTableGoesByPointsBuchholzAndScoreAndEndsInItsFinal(t *testing.T) {
	e := drawn(t, Swiss, 4)
	amendTerms(t, e, func(terms *Terms) { terms.Final, terms.Capped = true, true })
	play := func(a, b, forA, forB int) {
		t.Helper()
		must(t, e.Record(Sitting{Fixture: meeting(e, a, b).Key, Sides: [2]int{a, b}}.Scored([2]int{forA, forB})))
	}
	must(t, e.Pair())
	play(0, 2, 31, 0)
	play(1, 3, 25, 24)
	must(t, e.Pair())
	play(0, 1, 10, 12)
	play(2, 3, 9, 9)
	var got []string
	for _, r := range e.Table(0) {
		got = append(got, fmt.Sprint(r.Entrant, r.Points(), r.Buchholz, r.Difference()))
	}
	// 3 is above 2 for having met the leader.
	if want := []string{"1 4 3 3", "0 2 5 23", "3 1 5 -1", "2 1 3 -25"}; !slices.Equal(got, want) || e.Over() {
		t.Errorf("the table is %q", got)
	}
	if err := e.Record(e.Next()[0].Sitting(OnPaper).Scored([2]int{5, 5})); !errors.Is(err, ErrLevel) {
		t.Errorf("a level final gave %v", err)
	}
	play(0, 1, 25, 3)
	if !e.Over() || !slices.Equal(e.Ranking(), []int{0, 1, 3, 2}) {
		t.Errorf("the ranking is %v", e.Ranking())
	}
}

func TestACorrectionLeavesLaterSwissRoundsAsTheyWerePlayed(t *testing.T) {
	e, lot := drawn(t, Swiss, 9), rand.New(rand.NewPCG(1, 1))
	playOut(t, e, lot, bySeed, nil)
	first := e.Played()[0]
	amended, undone, err := e.Amended(Correction(won(first, max(first.Sides[0], first.Sides[1]), 0)))
	if err != nil || len(undone) > 0 || len(amended.Played()) != 16 {
		t.Errorf("%d games are undone: %v", len(undone), err)
	}
}

func TestGamesAreCalledToFreeBoardsAndKeepThem(t *testing.T) {
	for _, format := range []Format{Swiss, League} {
		e := drawn(t, format, 10)
		amendTerms(t, e, func(terms *Terms) { terms.Boards = 3 })
		_ = e.Pair()
		calls := e.Calls()
		for _, i := range []int{1, 2, 0} {
			must(t, e.Begin(calls[i].Sitting(OnPaper)))
			if board := e.Fixture(calls[i].Key).Board(); board != i+1 || calls[i].Board != board {
				t.Fatalf("%s: game %d is on board %d", format, i+1, board)
			}
		}
		must(t, e.Record(bySeed(calls[1].Fixture)))
		if now := e.Calls(); now[0].Board != 2 || now[1].Board != 0 {
			t.Errorf("%s: the calls are %+v", format, now)
		}
	}
}

func TestARoundCanGoToTwoWinsAndThirdPlaceBePlayedFor(t *testing.T) {
	everySize(t, []Format{Knockout}, func(t *testing.T, e *Event, lot *rand.Rand) {
		amendTerms(t, e, func(terms *Terms) { terms.BestOf3, terms.ThirdPlace = []int{0}, true })
		playOut(t, e, lot, bySeed, nil)
		n := len(e.Entrants)
		games := n + min(1, n/4)
		if len(e.Played()) != games || e.Estimate().Games != games+1 || !slices.IsSorted(e.Ranking()[:min(n, 4)]) {
			t.Errorf("%d games, of %d planned, rank %v", len(e.Played()), e.Estimate().Games, e.Ranking())
		}
	})
}

func TestAPlanCountsTheGamesThatArePlayed(t *testing.T) {
	everySize(t, []Format{Knockout, Groups, Swiss}, func(t *testing.T, e *Event, lot *rand.Rand) {
		playOut(t, e, lot, byLot(lot), nil)
		if planned := e.Estimate().Games; planned != len(e.Played()) {
			t.Errorf("%d were planned, and %d played", planned, len(e.Played()))
		}
	})
}

func TestTheSuggestionFitsTheEveningOrSaysThatNothingDoes(t *testing.T) {
	for _, c := range []struct {
		people, boards, minutes int
		want                    string
	}{
		{23, 3, 180, "swiss 5 1 {55 2h40m0s} true"},
		{23, 11, 240, "swiss 5 8 {55 3h55m0s} true"},
		{6, 3, 180, "league 0 4 {15 2h10m0s} true"},
		{23, 2, 120, "knockout 0 1 {22 1h36m0s} true"},
		{23, 1, 60, "knockout 0 1 {22 2h56m0s} false"},
		{200, 4, 60, "swiss 3 1 {300 10h0m0s} false"},
	} {
		terms := drawn(t, Swiss, c.people).Terms
		terms.Boards = c.boards
		s, fits := Suggest(terms, time.Duration(c.minutes)*time.Minute)
		if got := fmt.Sprintf("%s %d %d %v %t", s.Format, s.RoundCount, s.Rules.MostBoards(), s.Estimate(), fits); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestTheDrawCanBeEditedUntilTheFirstGame(t *testing.T) {
	e := drawn(t, Swiss, 4)
	must(t, errors.Join(e.Pair(), e.Enter(person(7))))
	amendTerms(t, e, func(terms *Terms) { terms.Format, terms.Seeds = League, []Entrant{person(3), person(1), person(9)} })
	if len(e.Fixtures) != 3 || e.Entrants[0][0].Person != "p3" || len(e.Entrants) != 3 {
		t.Fatalf("the event is %q", outline(e))
	}
	must(t, playOne(e))
	amendTerms(t, e, func(terms *Terms) { terms.Name = "Tihar Cup" })
	terms := e.Terms
	terms.Seeds = terms.Seeds[:2]
	if err := e.Amend(Redraw(terms)); !errors.Is(err, ErrBegun) || e.Name != "Tihar Cup" || len(e.Played()) != 1 {
		t.Errorf("%v: %q", err, outline(e))
	}
}

func TestAListIsReadAsPeopleHaveIt(t *testing.T) {
	file := func(name string) string {
		data, err := os.ReadFile("testdata/" + name)
		must(t, err)
		return string(data)
	}
	for text, want := range map[string]string{
		file("names-column.txt"):                          "(Name)|Asha|Bimal|Chandra Rai|Dipak|",
		file("names-numbered.txt"):                        "(Dashain carrom:)|सीता|राम|Gita|Hari|Kiran|",
		"Sita, Ram ,, sita":                               "Sita|Ram|sita again|",
		"\ufeffS.N.\tनाम\n1\tRai, Asha\tx\n2\tBimal\n":    "(नाम)|Rai, Asha|Bimal|",
		"Friday night\n1.Asha\n2.Bimal":                   "(Friday night)|Asha|Bimal|",
		"[29/12/26, 7:05 pm] Asha: 1. Asha\n2. Ram 2\n3.": "Asha|Ram 2|",
		"Name,Desk\r\nAsha,4\r\n\"Bimal\",7":              "(Name)|(Desk)|Asha|Bimal|",
	} {
		got := ""
		for _, l := range ReadList(text) {
			switch {
			case l.Heading:
				got += "(" + l.Name + ")|"
			case l.Repeat:
				got += l.Name + " again|"
			default:
				got += l.Name + "|"
			}
		}
		if got != want {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

// BenchmarkPairing256 reports the dearest round of an event as a number of Expert's decisions.
func BenchmarkPairing256(b *testing.B) {
	var dearest, thinking time.Duration
	decisions := 0
	for b.Loop() {
		e, lot := drawn(b, Swiss, 256), rand.New(rand.NewPCG(1, 2))
		for e.CanPair() {
			start := time.Now()
			must(b, e.Pair())
			dearest = max(dearest, time.Since(start))
			playRound(b, e, lot)
		}
		for p := match.NewPosition(rules.Default().Lasting(1)); !p.Over(); decisions++ {
			start := time.Now()
			d, err := ai.Think(b.Context(), &p, match.Expert, lot.Uint64())
			thinking += time.Since(start)
			move, _, refused := p.Strike(d.Played)
			must(b, errors.Join(err, refused))
			p = move.Next()
		}
	}
	b.ReportMetric(float64(dearest)*float64(decisions)/float64(thinking), "decisions/round")
	b.ReportMetric(dearest.Seconds()*1000, "ms/round")
}
