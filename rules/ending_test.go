package rules

import (
	"slices"
	"testing"
)

func winners(s State) (sides []int) {
	for side, won := range s.Winners {
		if won {
			sides = append(sides, side)
		}
	}
	return sides
}

func nobody(*State) {}

func TestEachCellOfTheEndingsTable(t *testing.T) {
	// White shoots, with coins 1 and 2 left. Black has four left.
	mine, theirs := falls(1, 2), falls(10, 11, 12, 13)
	both := falls(1, 2, 10, 11, 12, 13)
	byMe, byThem := queen(Covered, 0), queen(Covered, 1)
	type points = [2]int
	for _, c := range []struct {
		name   string
		fell   Fall
		queen  change
		winner int
		// What I and they score: from 21 each, with me on 22, with them on 22, and if the queen needs a win.
		plain, meOver, themOver, needsWin points
	}{
		{"none of mine, not covered", mine, nobody, 1, points{0, 3}, points{0, 3}, points{0, 3}, points{0, 3}},
		{"none of mine, I covered", mine, byMe, 0, points{7, 0}, points{4, 0}, points{7, 0}, points{7, 0}},
		{"none of mine, they covered", mine, byThem, 0, points{4, 3}, points{4, 3}, points{4, 0}, points{4, 0}},
		{"none of theirs, not covered", theirs, nobody, 1, points{0, 5}, points{0, 5}, points{0, 2}, points{0, 5}},
		{"none of theirs, I covered", theirs, byMe, 1, points{3, 2}, points{0, 2}, points{3, 2}, points{0, 2}},
		{"none of theirs, they covered", theirs, byThem, 1, points{0, 5}, points{0, 5}, points{0, 2}, points{0, 5}},
		{"none of either, not covered", both, nobody, 1, points{0, 3}, points{0, 3}, points{0, 3}, points{0, 3}},
		{"none of either, I covered", both, byMe, 0, points{3, 0}, points{1, 0}, points{3, 0}, points{3, 0}},
		{"none of either, they covered", both, byThem, 0, points{1, 3}, points{1, 3}, points{1, 0}, points{1, 0}},
		{"my last coins cover her", mine, queen(Waiting, 0), 0, points{7, 0}, points{4, 0}, points{7, 0}, points{7, 0}},
		{"she falls with my last coins", falls(0, 1, 2), nobody, 0, points{7, 0}, points{4, 0}, points{7, 0}, points{7, 0}},
		{"she falls with their last coins", falls(0, 10, 11, 12, 13), nobody, 1, points{0, 5}, points{0, 5}, points{0, 2}, points{0, 5}},
		{"a due counts as left", fouls(10, 11, 12, 13), byThem, 1, points{0, 6}, points{0, 6}, points{0, 3}, points{0, 6}},
	} {
		t.Run(c.name, func(t *testing.T) {
			for i, v := range []struct {
				setting change
				want    points
			}{{scores(21, 21), c.plain}, {scores(22, 0), c.meOver}, {scores(0, 22), c.themOver}, {queenNeedsWin, c.needsWin}} {
				for _, seats := range []change{nobody, func(s *State) { pairs(s); s.Turn = 2 }} {
					s := state(leaves(0, Whites, 1, 2), leaves(1, Blacks, 10, 11, 12, 13), c.queen, v.setting, seats)
					r := judge(t, s, c.fell)
					got := points{r.Next.Scores[0] - s.Scores[0], r.Next.Scores[1] - s.Scores[1]}
					if got != v.want || got != (points{r.Result.Points(0), r.Result.Points(1)}) || !r.Reasons.Has(BoardOver) {
						t.Errorf("variant %d: scored %v as %+v, want %v", i, got, r.Result, v.want)
					}
					oneBoard(&s)
					if got := winners(judge(t, s, c.fell).Next); !slices.Equal(got, []int{c.winner}) {
						t.Errorf("variant %d: a game of one board goes to %v, want %d", i, got, c.winner)
					}
				}
			}
		})
	}
}

func TestTheNextBoardIsFreshAndTheNextSeatBreaksWithWhite(t *testing.T) {
	s := state(pairs, board(4), breaker(3), turn(1), leaves(1, Whites, 1), queen(Covered, 1), owes(0, 2))
	r := judge(t, s, falls(1))
	if want := state(pairs, board(5), unbroken(0), scores(0, 12)); r.Next != want || !r.Racked() {
		t.Errorf("got %+v\nwant %+v", r.Next, want)
	}
	if r.Next.CoinsOf(0) != Whites || r.Next.CoinsOf(1) != Blacks {
		t.Error("the breaker's side does not play white")
	}
}

func TestABoardByPoints(t *testing.T) {
	for _, c := range []struct {
		name   string
		before State
		fell   Fall
		want   [MaxPlayers]int
	}{
		{"scores coins and the queen", state(byPoints(3), holds(2, 2, 3), leaves(1, Coins, 1), queen(Covered, 2)), falls(1), [4]int{1, 15, 5}},
		{"pays for the queen whatever the total", state(byPoints(2), scores(23), leaves(1, Coins, 1), queen(Waiting, 0)), falls(1), [4]int{27, 17}},
		{"lets the last piece be an unopened side's queen", state(byPoints(4), turn(3), leaves(1, Coins), owes(3, 1)), falls(0), [4]int{0, 18, 0, 3}},
		{"lets her fall with the last coin", state(byPoints(2), leaves(1, Coins, 1)), falls(0, 1), [4]int{4, 17}},
	} {
		if r := judge(t, c.before, c.fell); r.Next.Scores != c.want || !r.Reasons.Has(BoardOver) {
			t.Errorf("%s: scores %v, want %v", c.name, r.Next.Scores, c.want)
		}
	}
}

func TestEndOfAGame(t *testing.T) {
	// Coin 1 ends each of these boards: 2 to 3 by colour, and 9 to 9 to 3 by points.
	colour := func(more ...change) State {
		return state(append(more, leaves(0, Whites, 1), leaves(1, Blacks, 10, 11), queen(Covered, 1))...)
	}
	points := func(more ...change) State {
		return state(append(more, byPoints(3), leaves(0, Whites, 1), leaves(1, Blacks), queen(Covered, 2))...)
	}
	for _, c := range []struct {
		name    string
		before  State
		winners []int
		shared  bool
	}{
		{"24 is not enough", colour(scores(22, 0)), nil, false},
		{"25 wins", colour(scores(23, 0)), []int{0}, false},
		{"seven boards are not enough", colour(board(7)), nil, false},
		{"after eight the highest wins", colour(board(8)), []int{1}, false},
		{"a shared lead after eight plays on", colour(board(8), scores(1, 0)), nil, true},
		{"a ninth board decides", colour(board(9), scores(9, 9)), []int{1}, false},
		{"of two past 25 the higher wins", points(scores(17, 18, 0)), []int{1}, false},
		{"a shared lead past 25 plays on", points(scores(18, 18, 0)), nil, true},
		{"a tie for second does not matter", points(scores(0, 0, 22)), []int{2}, false},
		{"one board by colour goes to its winner, though outscored", colour(oneBoard), []int{0}, false},
		{"one board by points can be shared", points(oneBoard), []int{0, 1}, false},
	} {
		r := judge(t, c.before, falls(1))
		if got := winners(r.Next); !slices.Equal(got, c.winners) || r.Reasons.Has(GameOver) != (got != nil) ||
			r.Reasons.Has(LeadShared) != c.shared || r.Racked() != (got == nil) {
			t.Errorf("%s: winners %v, reasons %v", c.name, got, r.Reasons.Names())
		}
	}
}

func TestTheOtherSideWinsWhenOneResigns(t *testing.T) {
	s := state(scores(20, 0))
	if got := winners(s.Resign(0)); !slices.Equal(got, []int{1}) || s.Over() {
		t.Errorf("winners %v", got)
	}
}
