package rules

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestTwentyNineHasItsOwnNumbers(t *testing.T) {
	ending := func(more ...change) State {
		return state(append([]change{playing(TwentyNine, 2), leaves(0, Whites, 1), leaves(1, Blacks, 10, 11)}, more...)...)
	}
	covered := queen(Covered, 0)
	for _, c := range []struct {
		name   string
		before State
		fell   Fall
		want   [MaxPlayers]int
		over   bool
	}{
		{"the queen is 5", ending(covered), falls(1), [4]int{7}, false},
		{"also for the loser", ending(queen(Covered, 1)), falls(1), [4]int{2, 5}, false},
		{"a last coin before her gives 5", ending(), falls(1), [4]int{0, 5}, false},
		{"clearing both gives 5", ending(covered), falls(1, 10, 11), [4]int{5}, false},
		{"she counts from 23", ending(covered, scores(23)), falls(1), [4]int{30}, true},
		{"but not from 24", ending(covered, scores(24)), falls(1), [4]int{26}, false},
		{"28 is not enough", ending(covered, scores(26)), falls(1), [4]int{28}, false},
		{"29 wins", ending(covered, scores(27)), falls(1), [4]int{29}, true},
		{"so does the lead after eight boards", ending(covered, board(8)), falls(1), [4]int{7}, true},
	} {
		if r := judge(t, c.before, c.fell); r.Next.Scores != c.want || r.Next.Over() != c.over {
			t.Errorf("%s: scores %v, over %t", c.name, r.Next.Scores, r.Next.Over())
		}
	}
}

func TestMoneyPaysDuesWithTheCheapestCoinAndCountsTensAndTwenties(t *testing.T) {
	m := playing(Money, 4)
	checkRows(t, []row{
		{"a black pays before a later white", state(m, holds(0, 10, 11, 1)), fouls(), state(m, holds(0, 10, 1), turn(1)), set(11), "foul due-paid turn-passed"},
		{"with only whites the last pays", state(m, holds(0, 2, 1)), fouls(), state(m, holds(0, 2), turn(1)), set(1), "foul due-paid turn-passed"},
	})
	s := state(m, holds(0, 1, 10), holds(2, 2), leaves(1, Coins, 3), queen(Covered, 2))
	if got := [...]int{s.Running(0), s.Running(1), s.Running(2), s.Running(3)}; got != [...]int{30, 200, 70, 0} {
		t.Errorf("running points %v", got)
	}
	r := judge(t, s, falls(3))
	if r.Next.Scores != [...]int{50, 200, 70, 0} || !slices.Equal(winners(r.Next), []int{1}) || r.Next.Running(0) != 50 || r.Final.Running(0) != 50 {
		t.Errorf("scores %v", r.Next.Scores)
	}
}

func TestQuickIsOneBoardOfSixCoinsASide(t *testing.T) {
	if s := New(Quick.Defaults(2)); s.Left != set(1, 2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15) || s.Queen.State != Absent {
		t.Errorf("it starts as %+v", s)
	}
	s := state(playing(Quick, 2), leaves(0, Whites, 1, 2), leaves(1, Blacks, 10, 11, 12))
	for _, c := range []struct {
		fell Fall
		want [MaxPlayers]int
	}{
		{falls(1, 2), [4]int{3}}, {falls(10, 11, 12), [4]int{0, 2}}, {falls(1, 2, 10, 11, 12), [4]int{1}},
		{fouls(1, 2, 10, 11, 12), [4]int{0, 3}}, {fouls(1, 2), [4]int{}},
	} {
		if r := judge(t, s, c.fell); r.Next.Scores != c.want || r.Next.Winners != [4]bool{c.want[0] > 0, c.want[1] > 0} {
			t.Errorf("%+v: scores %v, winners %v", c.fell, r.Next.Scores, r.Next.Winners)
		}
	}
}

func TestAHandicapIsHeldBeforeEachBreakWhateverTheColour(t *testing.T) {
	s := New(Rules{Handicap: [2]int{2, 1}, FirstBreak: 1}.WithDefaults())
	if s.Turn != 1 || s.Held[0].Set() != set(17, 18) || s.Held[1].Set() != set(9) || !s.MayTakeQueen() || s.Check() != nil {
		t.Errorf("the first board is %+v", s)
	}
	r := judge(t, s, Fall{Pocketed: s.Left & Whites})
	if r.Next.Turn != 0 || r.Next.Held[0].Set() != set(8, 9) || r.Next.Held[1].Set() != set(18) || !r.ColoursSwap() {
		t.Errorf("the second board is %+v", r.Next)
	}
}

func TestATimeoutCostsADueTheQueenAndTheTurn(t *testing.T) {
	for _, c := range []row{
		{before: state(unbroken(2)), after: state(unbroken(0), owes(0, 1), turn(1)), reasons: "due-owed turn-passed timeout"},
		{before: state(holds(0, 1), queen(Waiting, 0)), after: state(opened, turn(1)), returned: set(0, 1), reasons: "due-paid queen-uncovered turn-passed timeout"},
		{before: lawful(holds(0, 1), loose(1, 10)), after: lawful(opened, turn(1), loose(0, 1)), returned: set(1), reasons: "due-paid turn-passed timeout"},
	} {
		if r := Timeout(c.before); r.Next != c.after || r.Returned != c.returned || strings.Join(r.Reasons.Names(), " ") != c.reasons {
			t.Errorf("%s: got %+v", c.reasons, r)
		}
	}
}

func TestARulingHasTheBoardAsItEnded(t *testing.T) {
	// The foul pays a due and sends the queen back, as their last coin ends the board.
	r := judge(t, state(holds(0, 1, 2), leaves(1, Blacks, 10), queen(Waiting, 0)), fouls(10))
	if want := state(holds(0, 1), leaves(1, Blacks, 10), holds(1, 10)); r.Final != want || r.Paid != [MaxPlayers]int{1} || !r.Lost(0) || r.Lost(1) {
		t.Errorf("got %+v", r)
	}
}

func TestOnlyALastCoinBeforeTheQueenLoses(t *testing.T) {
	one := leaves(0, Whites, 1)
	for i, c := range []struct {
		s    State
		want bool
	}{
		{state(one), true}, {lawful(one), true}, {state(one, queen(Waiting, 0)), false}, {state(one, queen(Covered, 1)), false},
		{state(leaves(0, Whites, 1, 2)), false}, {state(playing(Quick, 2), one), false}, {state(byPoints(2), leaves(0, Coins, 1)), false},
	} {
		if c.s.LastCoinLoses() != c.want {
			t.Errorf("case %d is not %t", i, c.want)
		}
	}
}

func TestAGameRefusesByNameWhatCannotGoWithIt(t *testing.T) {
	for _, c := range []struct {
		field string
		r     Rules
	}{
		{"players", Rules{Variant: Laws, Players: 3}}, {"players", Rules{Variant: Quick, Players: 3}}, {"players", Rules{Variant: TwentyNine, Players: 3}},
		{"scoring", Rules{Variant: Laws, Scoring: ByPoints}}, {"scoring", Rules{Variant: Money, Scoring: ByColour}},
		{"length", Rules{Variant: Money, Length: Match}}, {"length", Rules{Variant: Quick, Length: Match}},
		{"queen", Rules{Variant: Laws, Queen: AnyTime}}, {"queen", Rules{Variant: Quick, Queen: AnyTime}},
		{"foulEndsTurn", Rules{Variant: Laws, FoulEndsTurn: true}}, {"queenNeedsWin", Rules{Variant: Money, QueenNeedsWin: true}},
		{"handicap", Rules{Variant: Laws, Handicap: [2]int{1}}}, {"handicap", Rules{Scoring: ByPoints, Handicap: [2]int{1}}},
		{"handicap", Rules{Handicap: [2]int{0, 5}}}, {"handicap", Rules{Handicap: [2]int{-1}}},
		{"firstBreak", Rules{FirstBreak: 2}}, {"clock", Rules{Clock: -1}}, {"clock", Rules{Clock: MaxClock + 1}},
		{"surface", Rules{Surface: "ice"}}, {"there is no variant", Rules{Variant: 9}},
	} {
		if err := c.r.WithDefaults().Check(); err == nil || !strings.HasPrefix(err.Error(), c.field+" ") {
			t.Errorf("%+v: %v", c.r, err)
		}
		if err := c.r.Fit().Check(); err != nil {
			t.Errorf("%+v, once fitted: %v", c.r, err)
		}
	}
}

func TestRulesSurviveJSONAndADefaultGameHasNoNewField(t *testing.T) {
	for _, r := range everySetting() {
		back := r.Variant.Defaults(2)
		data, err := json.Marshal(r)
		if err != nil || json.Unmarshal(data, &back) != nil || back != r {
			t.Fatalf("%s reads as %+v", data, back)
		}
	}
	if data, _ := json.Marshal(Default()); !strings.HasSuffix(string(data), `"queenNeedsWin":false}`) {
		t.Errorf("the default is %s", data)
	}
}

func TestABoardOnWoodIsSummedAsOneOnTheScreen(t *testing.T) {
	for _, c := range []struct {
		before State
		tally  Tally
		want   [MaxPlayers]int
	}{
		{state(), Tally{Winner: 1, Left: 4, Queen: 1}, [4]int{0, 7}},
		{state(), Tally{Winner: 1, Left: 9, Queen: 0}, [4]int{3, 9}},
		{state(scores(22)), Tally{Left: 2}, [4]int{24}},
		{state(), Tally{Queen: Nobody}, [4]int{3}},
		{state(), Tally{Left: 2, Queen: Nobody}, [4]int{5}},
		{state(), Tally{Queen: 1}, [4]int{1, 3}},
		{lawful(), Tally{Left: 5, Queen: 1}, [4]int{5}},
		{lawful(), Tally{Left: 5, Foul: true}, [4]int{9}},
		{state(playing(TwentyNine, 4)), Tally{Winner: 1, Left: 1, Queen: 1}, [4]int{0, 6}},
		{state(playing(Quick, 2)), Tally{Winner: 1, Left: 6, Queen: Nobody}, [4]int{0, 6}},
		{state(byPoints(3)), Tally{Coins: [4]int{12, 0, 6}, Queen: 2}, [4]int{12, 0, 9}},
		{state(playing(Money, 2)), Tally{Coins: [4]int{10, 8}, Whites: [4]int{2, 7}}, [4]int{170, 150}},
	} {
		if r, err := Sum(c.before, c.tally); err != nil || r.Next.Scores != c.want || r.Next.Check() != nil {
			t.Errorf("%+v: scores %v, want %v (%v)", c.tally, r.Next.Scores, c.want, err)
		}
	}
}

func TestAnyTallyIsRefusedOrEndsTheBoardForItsWinner(t *testing.T) {
	random, summed := rand.New(rand.NewPCG(5, 6)), 0
	for _, setting := range everySetting() {
		for range 200 {
			tally := Tally{Queen: random.IntN(6) - 2, Winner: random.IntN(3), Left: random.IntN(12) - 1, Foul: random.IntN(4) == 0}
			if !setting.HasColours() {
				n, whites := random.IntN(21)-1, random.IntN(10)*random.IntN(2)
				tally = Tally{Queen: tally.Queen, Coins: [4]int{n, 18 - n}, Whites: [4]int{whites, (9 - whites) * random.IntN(2)}}
			}
			r, err := Sum(New(setting), tally)
			if err != nil {
				continue
			}
			summed++
			if !r.Reasons.Has(BoardOver) || r.Next.Check() != nil || setting.HasColours() && r.Result.Winner != tally.Winner {
				t.Fatalf("%+v\n%+v\n%+v", setting, tally, r.Result)
			}
		}
	}
	if summed < 1000 {
		t.Errorf("only %d tallies were summed", summed)
	}
}
