package rules

import (
	"strings"
	"testing"

	"carrom/sim"
)

// playing starts a test's state afresh in another game, so it comes first.
func playing(v Variant, players int) change {
	return func(s *State) {
		*s = New(v.Defaults(players))
		s.Broken = true
	}
}

func lawful(changes ...change) State { return state(append([]change{playing(Laws, 2)}, changes...)...) }

func loose(after int, ids ...int) change {
	return func(s *State) { s.Loose = Loose{set(ids...), after} }
}

// checkLaws takes the law that a ruling must cite from the start of its row's name.
func checkLaws(t *testing.T, rows []row) {
	checkRows(t, rows)
	for _, c := range rows {
		if law, _, _ := strings.Cut(c.name, ":"); Judge(c.before, c.fell).Law != Law(law) {
			t.Errorf("%s: cites %q", c.name, Judge(c.before, c.fell).Law)
		}
	}
}

func TestLawsOfTheBreakAndOfDues(t *testing.T) {
	checkLaws(t, []row{
		{"45: a missed break is taken again", lawful(unbroken(0)), Fall{}, lawful(unbroken(1)), 0, "missed-break shoot-again"},
		{"45: the third passes the turn", lawful(unbroken(2)), Fall{}, lawful(unbroken(0), turn(1)), 0, "missed-break break-passed turn-passed"},
		{"45: the striker there costs only the turn", lawful(unbroken(1)), Fall{Striker: true}, lawful(unbroken(0), turn(1)), 0, "missed-break foul turn-passed"},
		{": a coin keeps the turn", lawful(), falls(1), lawful(holds(0, 1)), 0, "own-coin shoot-again"},
		{": their coin is theirs", lawful(), falls(10), lawful(holds(1, 10), turn(1)), 0, "opponent-coin turn-passed"},
		{"72-75: a due is owed", lawful(), fouls(), lawful(owes(0, 1), turn(1)), 0, "foul due-owed turn-passed"},
		{"72-75: a due is paid", lawful(holds(0, 3)), fouls(), lawful(opened, turn(1), loose(0, 3)), set(3), "foul due-paid turn-passed"},
		{"72-75: my coin returns too", lawful(holds(0, 3)), fouls(1), lawful(opened, loose(0, 1, 3)), set(1, 3), "own-coin foul coins-returned due-paid shoot-again"},
		{": the next stroke ends the placing", lawful(loose(1, 3)), falls(), lawful(turn(1)), 0, "turn-passed"},
	})
}

func TestEachLineOfTheLawsForTheQueen(t *testing.T) {
	waiting, covered := queen(Waiting, 0), queen(Covered, 0)
	checkLaws(t, []row{
		{"101: waiting, a coin and the striker", lawful(holds(0, 2), waiting), fouls(1), lawful(opened, waiting, loose(0, 1, 2)), set(1, 2), "own-coin foul coins-returned due-paid queen-waiting shoot-again"},
		{"96: waiting, a coin", lawful(opened, waiting), falls(1), lawful(holds(0, 1), covered), 0, "own-coin queen-covered shoot-again"},
		{"96: waiting, a coin that pays a due", lawful(opened, owes(0, 1), waiting), falls(1), lawful(opened, covered, loose(0, 1)), set(1), "own-coin due-paid queen-covered shoot-again"},
		{"96, 100: waiting, nothing", lawful(opened, waiting), falls(), lawful(opened, turn(1)), TheQueen, "queen-uncovered turn-passed"},
		{"96, 100: waiting, the striker", lawful(holds(0, 2), waiting), fouls(), lawful(opened, turn(1), loose(0, 2)), set(0, 2), "foul due-paid queen-uncovered turn-passed"},
		{"95: falls while I owe, with any number of coins", lawful(owes(0, 1)), falls(0, 1, 2, 3), lawful(holds(0, 1, 2), turn(1), loose(0, 3)), set(0, 3), "own-coin due-paid early-queen turn-passed"},
		{"98, 99: falls with the striker, a coin held", lawful(holds(0, 2)), fouls(0), lawful(opened, loose(0, 2)), set(0, 2), "foul due-paid queen-fouled shoot-again"},
		{"98, 99: and with a coin", lawful(holds(0, 2)), fouls(0, 1), lawful(opened, loose(0, 1, 2)), set(0, 1, 2), "own-coin foul coins-returned due-paid queen-fouled shoot-again"},
		{"95: falls with the striker, none held", lawful(opened), fouls(0, 1), lawful(opened, owes(0, 1), turn(1), loose(0, 1)), set(0, 1), "own-coin foul coins-returned due-owed early-queen turn-passed"},
		{"97: falls with two", lawful(), falls(0, 1, 2), lawful(holds(0, 1, 2), covered), 0, "own-coin queen-covered shoot-again"},
		{"97: falls with one, a coin held", lawful(holds(0, 2)), falls(0, 1), lawful(holds(0, 2, 1), covered), 0, "own-coin queen-covered shoot-again"},
		{"95, 97: falls with one, none held", lawful(opened), falls(0, 1), lawful(holds(0, 1), waiting), 0, "own-coin queen-waiting shoot-again"},
		{"95, 97: falls alone, once opened", lawful(opened), falls(0), lawful(opened, waiting), 0, "queen-waiting shoot-again"},
		{"95: falls alone before that", lawful(), falls(0), lawful(turn(1)), TheQueen, "early-queen turn-passed"},
	})
}

func TestEachCellOfTheLawsForTheEndOfABoard(t *testing.T) {
	// White shoots, with two coins left to black's four. A cell has the law, the
	// winner, and the winner's points from 21 and from 22. With no winner, play goes on.
	type cell struct {
		law            Law
		winner, lo, hi int
	}
	mine, theirs, both := set(1, 2), set(10, 11, 12, 13), set(1, 2, 10, 11, 12, 13)
	byMe, byThem, waiting, goesOn := queen(Covered, 0), queen(Covered, 1), queen(Waiting, 0), cell{winner: Nobody}
	for _, c := range []struct {
		name     string
		fell     sim.Set
		queen    change
		up, down cell
	}{
		{"theirs gone, covered by me", theirs, byMe, cell{"53", 1, 2, 2}, cell{ourReading, 1, 3, 3}},
		{"theirs gone, on the board", theirs, nobody, cell{"103, 106", 1, 5, 2}, cell{"111", 1, 6, 3}},
		{"theirs gone, waiting", theirs, waiting, cell{"103, 106", 1, 5, 2}, cell{"111", 1, 6, 3}},
		{"theirs gone, covered by them", theirs, byThem, cell{"103, 106", 1, 5, 2}, cell{"111", 1, 6, 3}},
		{"theirs gone, as one of mine covers her", theirs | set(1), waiting, cell{"103, 106", 1, 4, 1}, cell{"111", 1, 5, 2}},
		{"mine gone, on the board", mine, nobody, cell{"107", 1, 3, 1}, cell{"108", 1, 4, 2}},
		{"mine gone, covered by them", mine, byThem, cell{"53", 0, 4, 4}, goesOn},
		{"mine gone, covered by me", mine, byMe, cell{"53", 0, 7, 4}, goesOn},
		{"mine gone, waiting", mine, waiting, cell{"53", 0, 7, 4}, goesOn},
		{"mine gone, falls now", mine | TheQueen, nobody, cell{"53", 0, 7, 4}, goesOn},
		{"both gone, on the board", both, nobody, cell{"105", 1, 3, 1}, cell{ourReading, 1, 4, 2}},
		{"both gone, waiting", both, waiting, cell{"102, 104", 0, 3, 1}, cell{"109", 1, 4, 2}},
		{"both gone, falls now", both | TheQueen, nobody, cell{"102, 104", 0, 3, 1}, cell{"109", 1, 4, 2}},
		{"both gone, covered by me", both, byMe, cell{ourReading, 0, 3, 1}, cell{"110", 1, 2, 2}},
		{"both gone, covered by them", both, byThem, cell{ourReading, 0, 1, 1}, cell{"112", 1, 4, 2}},
	} {
		for striker, want := range map[bool]cell{false: c.up, true: c.down} {
			for from, points := range map[int]int{21: want.lo, 22: want.hi} {
				s := lawful(leaves(0, Whites, 1, 2), leaves(1, Blacks, 10, 11, 12, 13), c.queen, scores(43-from, 43-from), oneBoard)
				s.Scores[max(0, want.winner)] = from
				r := judge(t, s, Fall{Pocketed: c.fell, Striker: striker})
				if want == goesOn {
					if r.Reasons.Has(BoardOver) || r.Returned&mine != mine {
						t.Errorf("%s, on a foul: ruled %v", c.name, r.Reasons.Names())
					}
					continue
				}
				if r.Result.Winner != want.winner || r.Result.Points(want.winner) != points || r.Result.Points(1-want.winner) != 0 ||
					r.Law != want.law || r.Returned != 0 || r.Reasons.Has(Foul) != striker {
					t.Errorf("%s, striker %t, from %d: %+v by law %q, want %+v", c.name, striker, from, r.Result, r.Law, want)
				}
			}
		}
	}
}

func TestLaw55NobodyScoresMoreThan12(t *testing.T) {
	if r := judge(t, lawful(leaves(1, Blacks, 10)), fouls(10)); r.Next.Scores != [MaxPlayers]int{0, 12} {
		t.Errorf("nine coins, the queen and a foul score %v", r.Next.Scores)
	}
}

func TestLaw78TheOtherSidePlacesACoin(t *testing.T) {
	// Seat 3 fouls, and pockets a white coin with which the other side pays an old due.
	s := judge(t, state(playing(Laws, 4), turn(3), holds(1, 10), owes(0, 1)), fouls(1)).Next
	for _, want := range []struct {
		seat  int
		coins sim.Set
	}{{0, set(10)}, {3, set(1)}, {0, 0}} {
		if seat, coins := s.Placer(); seat != want.seat || coins != want.coins {
			t.Errorf("seat %d places %b, want %+v", seat, coins, want)
		}
		s = s.Placed()
	}
}
