package rules

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"carrom/sim"
)

func everySetting() (all []Rules) {
	for _, r := range []Rules{{Players: 2}, {Players: 4}, {Players: 2, Scoring: ByPoints}, {Players: 3}, {Players: 4, Scoring: ByPoints}} {
		for i := range 16 {
			r.Length, r.Queen = []Length{Match, OneBoard}[i&1], []QueenRule{AfterCoin, AnyTime}[i>>1&1]
			r.FoulEndsTurn, r.QueenNeedsWin = i&4 != 0, i&8 != 0
			r.FirstBreak, r.Handicap = i%r.Players, [2]int{i % 5, i % 3}
			for _, r.Variant = range Variants() {
				if fitted := r.Fit(); !slices.Contains(all, fitted) {
					all = append(all, fitted)
				}
			}
		}
	}
	return all
}

func randomFall(random *rand.Rand, left sim.Set) Fall {
	fell := Fall{Striker: random.IntN(8) == 0, Touched: random.IntN(3) > 0}
	for range random.IntN(7) {
		fell.Pocketed |= left & (1 << random.IntN(19))
	}
	return fell
}

func TestInEverySettingPiecesAreConservedAndGamesEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var seen Reasons
	for _, setting := range everySetting() {
		for range 25 {
			for s, strokes := New(setting), 0; !s.Over(); strokes++ {
				fell := randomFall(random, s.Left)
				if !s.Broken && random.IntN(3) == 0 { // or three missed breaks would hardly ever come together
					fell = Fall{}
				}
				r := judge(t, s, fell)
				if random.IntN(20) == 0 {
					fell, r = Fall{}, Timeout(s)
				}
				if fault := faultIn(s, fell, r); fault != "" || strokes > 5000 {
					t.Fatalf("after %d strokes: %s\n%+v\n%+v\n%+v", strokes, fault, s, fell, r)
				}
				s, seen = r.Next, seen|r.Reasons
			}
		}
	}
	if unseen := (NoRoom - 1 | TimedOut) &^ seen; unseen != 0 {
		t.Errorf("no stroke was ruled %v", unseen.Names())
	}
}

func faultIn(s State, fell Fall, r Ruling) string {
	count := r.Next.Left.Len()
	for side := range MaxPlayers {
		count += r.Next.Held[side].Len()
		if r.Next.Scores[side] != s.Scores[side]+r.Result.Points(side) {
			return "the scores do not follow from the result"
		}
	}
	if r.Next.Queen.State == Waiting || r.Next.Queen.State == Covered {
		count++
	}
	sequel := r.Reasons & (ShootAgain | TurnPassed | BoardOver)
	switch {
	case count != s.Rules.Pieces().Len() || r.Next.Check() != nil:
		return "a piece is lost, or the state cannot occur"
	case r.Final.Left != s.Left&^fell.Pocketed|r.Returned || r.Final.Scores != s.Scores || sequel != BoardOver && r.Final != r.Next:
		return "the final state is not the board as the stroke left it"
	case r.Reasons.Has(DuePaid) != (r.Paid != [MaxPlayers]int{}):
		return "the dues paid belie the reasons"
	case r.Returned&(s.Left&^fell.Pocketed) != 0:
		return "a piece that is on the board was returned"
	case !r.Racked() && r.Next.Left != s.Left&^fell.Pocketed|r.Returned:
		return "a piece came or went unaccounted"
	case len(sequel.Names()) != 1:
		return "the reasons do not say what comes next"
	case sequel != BoardOver && (sequel == ShootAgain) != (r.Next.Turn == s.Turn):
		return "the turn belies the reasons"
	}
	return ""
}

func TestJudgingAllocatesNothing(t *testing.T) {
	for _, v := range Variants() {
		mid, last := state(playing(v, 2), holds(0, 3)), state(playing(v, 2), leaves(0, Whites, 1))
		if n := testing.AllocsPerRun(10, func() {
			Judge(mid, Fall{Pocketed: mid.Left & set(0, 1, 10), Striker: true})
			Judge(last, Fall{Pocketed: last.Left})
			Timeout(mid)
			last.LastCoinLoses()
		}); n != 0 {
			t.Errorf("%s: %v allocations", v, n)
		}
	}
}

func TestDefaultsAndSides(t *testing.T) {
	if want := (Rules{Players: 2, Scoring: ByColour, Length: Match, Queen: AfterCoin}); Default() != want {
		t.Errorf("the default is %+v", Default())
	}
	for r, want := range map[Rules][]int{
		{Players: 2}: {0, 1}, {Players: 3}: {0, 1, 2}, {Players: 4}: {0, 1, 0, 1}, {Players: 4, Scoring: ByPoints}: {0, 1, 2, 3},
	} {
		for seat, side := range want {
			if got := r.WithDefaults().Side(seat); got != side {
				t.Errorf("%+v: seat %d plays for side %d", r, seat, got)
			}
		}
	}
}

func TestAStateThatCannotOccurIsRefused(t *testing.T) {
	for want, s := range map[string]State{
		"players must be":               state(byPoints(5)),
		"three players score by points": state(func(s *State) { s.Rules.Players = 3 }),
		"scoring must be":               state(func(s *State) { s.Rules.Scoring = "color" }),
		"length must be":                state(func(s *State) { s.Rules.Length = "" }),
		"queen must be":                 state(func(s *State) { s.Rules.Queen = "never" }),
		"board must be":                 state(board(0)),
		"breaker must be":               state(breaker(-1)),
		"turn must be":                  state(turn(2)),
		"misses must be":                state(unbroken(3)),
		"dues must be":                  state(owes(1, -1)),
		"score must be":                 state(scores(-1)),
		"piece 4 is there twice":        state(byPoints(2), holds(0, 4), holds(1, 4)),
		"piece 4 is missing":            state(func(s *State) { s.Left &^= set(4) }),
		"piece 0 is missing":            state(queen(OnBoard, 0)),
		"piece 0 is there twice":        state(func(s *State) { s.Queen.State = Covered }),
		"not its colour":                state(holds(0, 10)),
		"both owes":                     state(holds(0, 1), owes(0, 1)),
		"queen's state":                 state(queen("lost", 0)),
		"queen's side":                  state(queen(Covered, 2)),
		"not that side's turn":          state(queen(Waiting, 1)),
		"already ended":                 state(leaves(0, Whites)),
	} {
		if err := s.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
