package rules

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"carrom/sim"
)

// A change alters the state that a test starts from: the first board of the
// default game, broken, with seat 0 to shoot for white.
type change func(*State)

func state(changes ...change) State {
	s := New(Default())
	s.Broken = true
	for _, c := range changes {
		c(&s)
	}
	return s
}

func set(ids ...int) (s sim.Set) {
	for _, id := range ids {
		s |= 1 << id
	}
	return s
}

func holds(side int, ids ...int) change {
	return func(s *State) {
		for _, id := range ids {
			s.Held[side].Add(1 << id)
		}
		s.Left &^= set(ids...)
		s.Opened[side] = true
	}
}

// leaves has a side hold all of some coins but those that are held already or named.
func leaves(side int, of sim.Set, ids ...int) change {
	return func(s *State) {
		for rest := s.Left & of &^ set(ids...); rest != 0; rest &= rest - 1 {
			holds(side, bits.TrailingZeros32(uint32(rest)))(s)
		}
	}
}

func queen(state QueenState, side int) change {
	return func(s *State) { s.Queen, s.Left = Queen{state, side}, s.Left&^TheQueen }
}

func owes(side, n int) change     { return func(s *State) { s.Dues[side] = n } }
func turn(seat int) change        { return func(s *State) { s.Turn = seat } }
func unbroken(misses int) change  { return func(s *State) { s.Broken, s.Misses = false, misses } }
func scores(points ...int) change { return func(s *State) { copy(s.Scores[:], points) } }
func board(n int) change          { return func(s *State) { s.Board = n } }
func breaker(seat int) change     { return func(s *State) { s.Breaker = seat } }
func byPoints(players int) change {
	return func(s *State) { s.Rules.Players, s.Rules.Scoring = players, ByPoints }
}
func pairs(s *State)         { s.Rules.Players = 4 }
func opened(s *State)        { s.Opened[0] = true }
func anyTime(s *State)       { s.Rules.Queen = AnyTime }
func foulEndsTurn(s *State)  { s.Rules.FoulEndsTurn = true }
func queenNeedsWin(s *State) { s.Rules.QueenNeedsWin = true }
func oneBoard(s *State)      { s.Rules.Length = OneBoard }

func falls(ids ...int) Fall { return Fall{Pocketed: set(ids...), Touched: true} }
func fouls(ids ...int) Fall { return Fall{Pocketed: set(ids...), Touched: true, Striker: true} }

// judge also makes sure that a test starts and ends in states that can occur.
func judge(t *testing.T, s State, fell Fall) Ruling {
	t.Helper()
	if err := s.Check(); err != nil {
		t.Fatalf("before: %v", err)
	}
	r := Judge(s, fell)
	if err := r.Next.Check(); err != nil {
		t.Fatalf("after: %v", err)
	}
	return r
}

type row struct {
	name     string
	before   State
	fell     Fall
	after    State
	returned sim.Set
	reasons  string
}

func checkRows(t *testing.T, rows []row) {
	for _, c := range rows {
		t.Run(c.name, func(t *testing.T) {
			r := judge(t, c.before, c.fell)
			if r.Next != c.after {
				t.Errorf("next state\n got %+v\nwant %+v", r.Next, c.after)
			}
			if r.Returned != c.returned {
				t.Errorf("returned %b, want %b", r.Returned, c.returned)
			}
			if got := r.Reasons.Names(); !slices.Equal(got, strings.Fields(c.reasons)) {
				t.Errorf("reasons %v, want %s", got, c.reasons)
			}
		})
	}
}

func TestMissedBreak(t *testing.T) {
	checkRows(t, []row{
		{"is taken again", state(unbroken(0)), Fall{}, state(unbroken(1)), 0, "missed-break shoot-again"},
		{"and again", state(unbroken(1)), Fall{}, state(unbroken(2)), 0, "missed-break shoot-again"},
		{"passes on the third try and colours stay", state(unbroken(2)), Fall{}, state(unbroken(0), turn(1)), 0, "missed-break break-passed turn-passed"},
		{"gives the next player three tries", state(unbroken(1), turn(1)), Fall{}, state(unbroken(2), turn(1)), 0, "missed-break shoot-again"},
		{"with the striker down is a foul that passes at once", state(unbroken(1)), Fall{Striker: true}, state(unbroken(0), turn(1), owes(0, 1)), 0, "missed-break foul due-owed turn-passed"},
		{"is not one that touches", state(unbroken(2)), falls(), state(turn(1)), 0, "turn-passed"},
		{"is not one that pockets", state(unbroken(0)), Fall{Pocketed: set(1)}, state(holds(0, 1)), 0, "own-coin shoot-again"},
		{"is not a later stroke that touches nothing", state(), Fall{}, state(turn(1)), 0, "turn-passed"},
	})
}

func TestCoins(t *testing.T) {
	checkRows(t, []row{
		{"mine are mine", state(), falls(2, 5), state(holds(0, 2, 5)), 0, "own-coin shoot-again"},
		{"theirs are theirs and open their side", state(), falls(10), state(holds(1, 10), turn(1)), 0, "opponent-coin turn-passed"},
		{"one of each keeps the turn", state(), falls(9, 10), state(holds(0, 9), holds(1, 10)), 0, "own-coin opponent-coin shoot-again"},
		{"the breaker's side plays white", state(breaker(1)), falls(10), state(breaker(1), holds(0, 10)), 0, "own-coin shoot-again"},
		{"partners share theirs", state(pairs, turn(2)), falls(1), state(pairs, turn(2), holds(0, 1)), 0, "own-coin shoot-again"},
		{"a partner's break makes my side white", state(pairs, breaker(3), turn(1)), falls(1), state(pairs, breaker(3), turn(1), holds(1, 1)), 0, "own-coin shoot-again"},
		{"by points all are mine", state(byPoints(4), turn(2)), falls(1, 18), state(byPoints(4), turn(2), holds(2, 1, 18)), 0, "own-coin shoot-again"},
	})
}

func TestFoulsAndDues(t *testing.T) {
	checkRows(t, []row{
		{"with nothing held I owe", state(), fouls(), state(owes(0, 1), turn(1)), 0, "foul due-owed turn-passed"},
		{"dues add up", state(owes(0, 1)), fouls(), state(owes(0, 2), turn(1)), 0, "foul due-owed turn-passed"},
		{"the coin credited last pays", state(holds(0, 7, 3)), fouls(), state(holds(0, 7), turn(1)), set(3), "foul due-paid turn-passed"},
		{"my coins return and do not open my side", state(), fouls(1, 2), state(owes(0, 1)), set(1, 2), "own-coin foul coins-returned due-owed shoot-again"},
		{"they return as well as the due", state(holds(0, 4)), fouls(1), state(opened), set(1, 4), "own-coin foul coins-returned due-paid shoot-again"},
		{"their coins stay down", state(), fouls(10), state(holds(1, 10), owes(0, 1), turn(1)), 0, "opponent-coin foul due-owed turn-passed"},
		{"by points every coin returns", state(byPoints(2)), fouls(1, 10), state(byPoints(2), owes(0, 1)), set(1, 10), "own-coin foul coins-returned due-owed shoot-again"},
		{"a coin that pays at once opens my side and keeps the turn", state(owes(0, 2)), falls(1), state(opened, owes(0, 1)), set(1), "own-coin due-paid shoot-again"},
		{"several are paid together", state(owes(0, 2)), falls(1, 2, 3), state(holds(0, 1)), set(2, 3), "own-coin due-paid shoot-again"},
		{"the other side pays on my stroke", state(owes(0, 1), turn(1)), falls(1), state(opened), set(1), "opponent-coin due-paid turn-passed"},
		{"a foul on my last coin does not end the board", state(leaves(0, Whites, 9), queen(Covered, 0)), fouls(9), state(leaves(0, Whites, 8, 9), queen(Covered, 0)), set(8, 9), "own-coin foul coins-returned due-paid shoot-again"},
		{"a covered queen pays no due", state(opened, queen(Covered, 0)), fouls(), state(opened, queen(Covered, 0), owes(0, 1), turn(1)), 0, "foul due-owed turn-passed"},
	})
}

func TestQueen(t *testing.T) {
	waiting, covered := queen(Waiting, 0), queen(Covered, 0)
	checkRows(t, []row{
		{"waiting is covered by a coin", state(opened, waiting), falls(1), state(holds(0, 1), covered), 0, "own-coin queen-covered shoot-again"},
		{"waiting returns after a miss", state(opened, waiting), Fall{}, state(opened, turn(1)), TheQueen, "queen-uncovered turn-passed"},
		{"waiting is not covered by their coin", state(opened, waiting), falls(10), state(opened, holds(1, 10), turn(1)), TheQueen, "opponent-coin queen-uncovered turn-passed"},
		{"waiting returns on a foul", state(holds(0, 2), waiting), fouls(1), state(opened), set(0, 1, 2), "own-coin foul coins-returned due-paid queen-uncovered shoot-again"},
		{"waiting is not covered by a coin that pays a due", state(anyTime, owes(0, 1), waiting), falls(1), state(anyTime, opened), set(0, 1), "own-coin due-paid queen-uncovered shoot-again"},
		{"once opened waits alone", state(holds(0, 1)), falls(0), state(holds(0, 1), waiting), 0, "queen-waiting shoot-again"},
		{"once opened waits though the coin was paid away", state(opened), falls(0), state(opened, waiting), 0, "queen-waiting shoot-again"},
		{"once opened is covered in the same stroke", state(opened), falls(0, 1), state(holds(0, 1), covered), 0, "own-coin queen-covered shoot-again"},
		{"once opened returns on a foul", state(holds(0, 1)), fouls(0), state(opened, turn(1)), set(0, 1), "foul due-paid queen-fouled turn-passed"},
		{"once opened returns on a foul with a coin and I go on", state(opened), fouls(0, 1), state(opened, owes(0, 1)), set(0, 1), "own-coin foul coins-returned due-owed queen-fouled shoot-again"},
		{"at any time waits alone", state(anyTime), falls(0), state(anyTime, waiting), 0, "queen-waiting shoot-again"},
		{"at any time is covered by one coin", state(anyTime), falls(0, 1), state(anyTime, holds(0, 1), covered), 0, "own-coin queen-covered shoot-again"},
		{"at any time waits when the coin pays a due", state(anyTime, owes(0, 1)), falls(0, 1), state(anyTime, opened, waiting), set(1), "own-coin due-paid queen-waiting shoot-again"},
		{"at any time returns on a foul", state(anyTime), fouls(0), state(anyTime, owes(0, 1), turn(1)), TheQueen, "foul due-owed queen-fouled turn-passed"},
		{"before opening is covered by two coins", state(), falls(0, 1, 2), state(holds(0, 1, 2), covered), 0, "own-coin queen-covered shoot-again"},
		{"before opening waits with one", state(), falls(0, 1), state(holds(0, 1), waiting), 0, "own-coin queen-waiting shoot-again"},
		{"before opening is early alone", state(), falls(0), state(turn(1)), TheQueen, "early-queen turn-passed"},
		{"before opening is early on a foul with coins", state(), fouls(0, 1), state(owes(0, 1), turn(1)), set(0, 1), "own-coin foul coins-returned due-owed early-queen turn-passed"},
		{"while owing is early though my coin fell", state(opened, owes(0, 1)), falls(0, 1), state(opened, turn(1)), set(0, 1), "own-coin due-paid early-queen turn-passed"},
		{"while owing waits with one kept", state(opened, owes(0, 1)), falls(0, 1, 2), state(holds(0, 1), waiting), set(2), "own-coin due-paid queen-waiting shoot-again"},
		{"while owing is covered with two kept", state(opened, owes(0, 1)), falls(0, 1, 2, 3), state(holds(0, 1, 2), covered), set(3), "own-coin due-paid queen-covered shoot-again"},
		{"by points alone on the board returns on a foul", state(byPoints(2), leaves(1, Coins)), fouls(0), state(byPoints(2), leaves(1, Coins), owes(0, 1), turn(1)), TheQueen, "foul due-owed early-queen turn-passed"},
		{"by points keeps the board open after the last coin", state(byPoints(2), leaves(1, Coins, 1)), falls(1), state(byPoints(2), leaves(1, Coins, 1), holds(0, 1)), 0, "own-coin shoot-again"},
	})
}

func TestTurn(t *testing.T) {
	checkRows(t, []row{
		{"goes round three seats", state(byPoints(3), turn(2)), falls(), state(byPoints(3)), 0, "turn-passed"},
		{"goes to the next of four seats", state(pairs, turn(1)), falls(), state(pairs, turn(2)), 0, "turn-passed"},
		{"goes round four seats", state(pairs, turn(3)), falls(), state(pairs), 0, "turn-passed"},
		{"passes on a foul if so set", state(foulEndsTurn), fouls(1), state(foulEndsTurn, owes(0, 1), turn(1)), set(1), "own-coin foul coins-returned due-owed turn-passed"},
		{"is otherwise untouched by that setting", state(foulEndsTurn), falls(1), state(foulEndsTurn, holds(0, 1)), 0, "own-coin shoot-again"},
	})
}
