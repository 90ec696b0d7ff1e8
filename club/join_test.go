package club

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

func sampleIn(t *testing.T, dir string) *Event {
	t.Helper()
	copied := t.TempDir()
	must(t, os.CopyFS(copied, os.DirFS("testdata/"+dir)))
	events, faults := shelfIn(t, copied).List()
	must(t, errors.Join(faults...))
	return events[0]
}

func joined(t *testing.T, copies ...*Event) *Event {
	t.Helper()
	e := copies[0].Clone()
	for _, other := range copies[1:] {
		_, err := e.Join(other)
		must(t, err)
	}
	return e
}

func written(t *testing.T, e *Event) string {
	data, err := json.Marshal(e)
	must(t, err)
	return string(data)
}

func TestACopyWithNoResultsTakesNoneAway(t *testing.T) {
	two, none := sampleIn(t, "two-results"), sampleIn(t, "no-result")
	for _, c := range []struct {
		copies [2]*Event
		want   [2]Arrival
	}{
		{[2]*Event{two, none}, [2]Arrival{{New: true, Changed: true, Results: 2}, {}}},
		{[2]*Event{none, two}, [2]Arrival{{New: true, Changed: true}, {Changed: true, Results: 2}}},
	} {
		s := shelfIn(t, t.TempDir())
		for i, e := range c.copies {
			if came, err := s.Join(e); err != nil || came != c.want[i] {
				t.Errorf("copy %d brought %+v: %v", i, came, err)
			}
		}
		if e, err := shelfIn(t, s.Dir).Load(two.ID); err != nil || len(e.Played()) != 2 {
			t.Errorf("results are lost: %v", err)
		}
	}
}

func TestAnOlderCopyUndoesNoCorrectionOrErasure(t *testing.T) {
	e := sampleIn(t, "two-results")
	must(t, e.Amend(Correction(won(meeting(e, 0, 1), 0, 7))))
	must(t, e.Amend(Erasure(meeting(e, 2, 3).Key)))
	older := sampleIn(t, "two-results") // migrated apart, as on another device
	for _, both := range []*Event{joined(t, e, older), joined(t, older, e)} {
		if !slices.Equal(outline(both), outline(e)) || meeting(both, 0, 1).Result.Winner != 0 || !meeting(both, 2, 3).Open() {
			t.Errorf("the event is %q", outline(both))
		}
	}
}

func TestWhereDevicesDisagreeBothAreKeptUntilTheOrganiserChooses(t *testing.T) {
	here := drawn(t, Knockout, 4)
	there := here.Clone()
	for _, device := range []struct {
		e      *Event
		winner int
	}{{here, 0}, {there, 3}} {
		must(t, device.e.Record(bySeed(meeting(device.e, 1, 2))))
		must(t, device.e.Record(won(meeting(device.e, 0, 3), device.winner, 9)))
		must(t, device.e.Record(won(device.e.Next()[0], device.winner, 9)))
	}
	both := joined(t, here, there)
	questions := both.Disagreements()
	if len(questions) != 1 || len(questions[0].Versions) != 2 || len(both.Strays()) != 1 || both.Champion() != joined(t, there, here).Champion() {
		t.Fatalf("the event is %q", outline(both))
	}
	for i, v := range questions[0].Versions {
		e := both.Clone()
		must(t, e.Amend(Choice(v)))
		if i == 0 {
			must(t, e.Amend(Dismissal()))
		}
		e = joined(t, here, e, there)
		if e.Champion() != v.Result.Winner || len(e.Disagreements())+len(e.Strays()) > 0 {
			t.Errorf("after choosing %+v the event is %q", v.Result, outline(e))
		}
	}
}

func TestLateEntriesAndWithdrawalsElsewhereTakeNoResultAway(t *testing.T) {
	for _, format := range []Format{League, WinnerStays} {
		here := drawn(t, format, 3)
		there := here.Clone()
		must(t, errors.Join(here.Enter(person(7)), here.Withdraw(1), there.Enter(person(8))))
		for range 6 {
			must(t, playOne(there))
		}
		both := joined(t, here, there)
		if len(both.Entrants) != 5 || !slices.EqualFunc(both.Typed(), there.Typed(), func(a, b Typed) bool {
			return a.ID == b.ID && a.Sides[a.Winner][0] == b.Sides[b.Winner][0]
		}) {
			t.Errorf("%s: %q", format, outline(both))
		}
	}
}

// meddle does something that an organiser might, which may be refused.
func meddle(e *Event, lot *rand.Rand) {
	pick := func(games []*Fixture, do func(*Fixture) error) {
		if len(games) > 0 {
			_ = do(games[lot.IntN(len(games))])
		}
	}
	result := func(f *Fixture) Result { return won(f, f.Sides[lot.IntN(2)], lot.IntN(2)) }
	switch entrant := lot.IntN(len(e.Entrants)); lot.IntN(28) {
	case 0:
		pick(e.Played(), func(f *Fixture) error { return e.Amend(Correction(result(f))) })
	case 1:
		pick(e.Played(), func(f *Fixture) error { return e.Amend(Erasure(f.Key)) })
	case 2:
		_ = e.Withdraw(entrant)
	case 3:
		_ = e.Amend(Return(entrant))
	case 4:
		_ = e.Enter(person(10 + lot.IntN(3)))
	case 5:
		_ = e.Substitute(entrant, person(20+lot.IntN(9)))
	case 6:
		if e.End() != nil {
			_ = e.Amend(Reopening())
		}
	case 7:
		terms := e.Terms
		terms.Name, terms.ThirdPlace, terms.BestOf3 = fmt.Sprint("Cup ", lot.IntN(3)), lot.IntN(2) == 0, []int{lot.IntN(3)}
		if !e.Begun() {
			terms.Seeds = Seed(terms.Seeds, nil, lot)
		}
		_ = e.Amend(Redraw(terms))
	case 8:
		if all := e.Disagreements(); len(all) > 0 {
			_ = e.Amend(Choice(all[0].Versions[lot.IntN(2)]))
		}
	case 9:
		pick(e.UnderWay(), func(f *Fixture) error { e.CallOff(f.Key); return nil })
	case 10, 11:
		pick(e.Next(), func(f *Fixture) error { return e.Begin(f.Sitting(OnWood)) })
	case 13, 14:
		_ = e.Pair()
	case 15:
		if lot.IntN(3) == 0 {
			_ = e.Amend(Unpairing())
		}
	case 12:
		e.Unite(strings.NewReplacer("p2", "p1").Replace)
	default:
		pick(append(e.UnderWay(), e.Next()...), func(f *Fixture) error { return e.Record(result(f)) })
	}
}

func TestThreeDevicesEndAlikeWithNothingLostInAnyOrderOfJoining(t *testing.T) {
	var asked, strayed int
	for seed := range uint64(300) {
		lot := rand.New(rand.NewPCG(21, seed))
		a := drawn(t, formats[int(seed)%len(formats)].name, 3+lot.IntN(7))
		a.now = func() time.Time { return time.Unix(lot.Int64N(50), 0) } // clocks that agree on nothing
		b, c := a.Clone(), a.Clone()
		devices := []*Event{a, b, c}
		for range 60 {
			e := devices[lot.IntN(3)]
			if lot.IntN(8) == 0 {
				*e = *joined(t, e, devices[lot.IntN(3)])
				continue
			}
			meddle(e, lot)
			if !slices.Equal(outline(e), outline(e.with())) {
				t.Fatalf("seed %d: the event is\n%q\nand reads back as\n%q", seed, outline(e), outline(e.with()))
			}
		}
		all := joined(t, a, b, c)
		for _, other := range []*Event{joined(t, c, b, a), joined(t, b, joined(t, c, a)), joined(t, all, all, b, a, b)} {
			if written(t, other) != written(t, all) || !slices.Equal(outline(other), outline(all)) {
				t.Fatalf("seed %d:\n%q\n%q", seed, outline(all), outline(other))
			}
		}
		for _, e := range devices {
			checkNoneLost(t, e, all)
		}
		asked, strayed = asked+len(all.Disagreements()), strayed+len(all.Strays())
	}
	if asked == 0 || strayed == 0 {
		t.Errorf("there were %d disagreements and %d strays", asked, strayed)
	}
}

// checkNoneLost wants each of a device's results to stand, or to be put to the organiser, unless somebody replaced it.
func checkNoneLost(t *testing.T, device, all *Event) {
	t.Helper()
	for _, f := range device.Played() {
		_, doubles := all.onePerson(all.sittingOf(f.from).Sides)
		replaced := !slices.Contains(idsOf(live(all.steps)), f.from.ID)
		stands := all.Fixture(f.Key) != nil && all.Fixture(f.Key).from != nil && all.agree(all.Fixture(f.Key).from, f.from)
		strays := slices.ContainsFunc(all.Strays(), func(r *Result) bool { return r.Fixture == f.Key })
		asked := slices.ContainsFunc(all.Disagreements(), func(d Disagreement) bool {
			return slices.ContainsFunc(d.Versions, func(v Version) bool { return v.step.key() == f.Key && all.agree(v.step, f.from) })
		})
		if !doubles && !replaced && !stands && !strays && !asked {
			t.Fatalf("%s is lost from %q", f.Key, outline(all))
		}
	}
}

func TestTwoEntrantsWhoAreOnePersonNeverMeet(t *testing.T) {
	for seed := range uint64(400) {
		lot := rand.New(rand.NewPCG(5, seed))
		e := drawn(t, formats[int(seed)%len(formats)].name, 3+lot.IntN(6))
		a, b := lot.IntN(2), 2+lot.IntN(len(e.Entrants)-2)
		for range lot.IntN(8) {
			_ = e.Pair()
			if next := e.Next(); len(next) > 0 {
				must(t, e.Record(byLot(lot)(next[0])))
			}
		}
		e.Unite(strings.NewReplacer(fmt.Sprint("p", b), fmt.Sprint("p", a)).Replace)
		if e.Withdrawn[a] == e.Withdrawn[b] {
			t.Fatalf("seed %d: both stay or both leave", seed)
		}
		playOut(t, e, lot, byLot(lot), nil)
		if meeting(e, a, b) != nil || e.Withdrawn[e.Champion()] || len(e.Strays()) > 0 || len(e.Ranking()) != len(e.Entrants)-1 {
			t.Fatalf("seed %d, with %d and %d: %q", seed, a, b, outline(e))
		}
	}
}

func TestAShelfUnitesThoseWhomTheRosterHasMerged(t *testing.T) {
	s, e := shelfIn(t, t.TempDir()), drawn(t, League, 4)
	must(t, s.Keep(e))
	s.Person = strings.NewReplacer("p3", "p0").Replace
	e, err := s.Load(e.ID)
	if err != nil || len(e.Fixtures) != 3 || len(e.Table(0)) != 3 {
		t.Errorf("%v: %q", err, outline(e))
	}
}

func TestASubstituteIsCreditedOnlyWithTheirOwnGames(t *testing.T) {
	e := drawn(t, League, 3)
	must(t, e.Record(bySeed(meeting(e, 0, 1))))
	must(t, e.Substitute(0, person(9)))
	must(t, e.Record(bySeed(meeting(e, 0, 2))))
	must(t, e.Amend(Correction(won(meeting(e, 0, 1), 0, 3))))
	if games := e.Typed(); games[0].Sides[0][0].Person != "p0" || games[1].Sides[0][0].Person != "p9" || e.Table(0)[0].Won != 2 {
		t.Errorf("the games are %+v", games)
	}
	if err := e.Substitute(1, person(9)); !errors.Is(err, ErrTwice) {
		t.Errorf("entering them twice gave %v", err)
	}
}

func TestTheSampleOfVersion2Opens(t *testing.T) {
	e := sampleIn(t, "version2")
	got := fmt.Sprint(e.Name, e.Ranking(), e.Withdrawn, e.Entrants[3][0].Name, meeting(e, 2, 3).Result.Winner, len(e.UnderWay()), len(e.Disagreements()))
	if want := "तिहार कप[1 4 0 3 2] [false false true false false]P9-3 1 1"; got != want {
		t.Errorf("got %s", got)
	}
}
