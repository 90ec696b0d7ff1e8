package words

import (
	"math/rand/v2"
	"strings"
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/translations"
)

const queen, white, white2, black = 1 << 0, 1 << 1, 1 << 2, 1 << 10

func languages(t *testing.T) *translations.Set {
	t.Helper()
	set, err := translations.Load()
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func judge(s rules.State, fell sim.Set, foul bool) match.Move {
	o := sim.Outcome{Pocketed: fell, StrikerPocketed: foul, Touched: s.Broken || fell != 0}
	return match.Move{Outcome: o, Ruling: rules.Judge(s, match.FallOf(&o))}
}

// holding returns a broken board on which each side holds so many of its last coins.
func holding(whites, blacks int, change func(*rules.State)) rules.State {
	s := rules.New(rules.Default())
	s.Broken = true
	for side, held := range []sim.Set{(1<<whites - 1) << (10 - whites), (1<<blacks - 1) << (19 - blacks)} {
		s.Held[side].Add(held)
		s.Left &^= held
	}
	if change != nil {
		change(&s)
	}
	return s
}

func queenDown(state rules.QueenState, side int) func(*rules.State) {
	return func(s *rules.State) { s.Queen, s.Left = rules.Queen{State: state, Side: side}, s.Left&^rules.TheQueen }
}

func TestARulingIsOnePlainSentence(t *testing.T) {
	cast := CastOf(languages(t).For("en"), rules.Default(), []match.Player{{}, {Level: match.Hard}})
	owing := func(s *rules.State) { s.Dues[0] = 1 }
	for want, c := range map[string]struct {
		state rules.State
		fell  sim.Set
		foul  bool
	}{
		"The break touched nothing: 2 tries are left.": {state: rules.New(rules.Default())},
		"You missed.":               {state: holding(0, 0, nil)},
		"You pocketed 2 coins.":     {state: holding(0, 0, nil), fell: white | white2},
		"Hard bot pocketed a coin.": {state: holding(0, 0, func(s *rules.State) { s.Turn = 1 }), fell: black},
		"A coin of the other colour fell and counts for Hard bot.":                               {state: holding(0, 0, nil), fell: black},
		"The queen came back: you did not cover her.":                                            {state: holding(1, 0, queenDown(rules.Waiting, 0))},
		"You pocketed a coin; the queen is covered.":                                             {state: holding(1, 0, queenDown(rules.Waiting, 0)), fell: white},
		"The queen came back: a coin must be won first.":                                         {state: holding(0, 0, nil), fell: queen},
		"The queen came back: a due must be paid first.":                                         {state: holding(0, 0, owing), fell: queen},
		"You pocketed a coin; a coin came back to pay a due.":                                    {state: holding(0, 0, owing), fell: white},
		"The striker fell at the break, which costs only the turn.":                              {state: rules.New(rules.Laws.Defaults(2)), foul: true},
		"You pocketed 2 coins worth 30.":                                                         {state: rules.New(rules.Money.Defaults(2)), fell: white | black},
		"Foul: you pocketed the striker, so a coin is owed.":                                     {state: holding(0, 0, nil), foul: true},
		"Foul: you pocketed the striker, so a coin came back as a due; the queen came back too.": {holding(1, 0, nil), queen, true},
		"Foul: you pocketed the striker, so the coin came back with one more as a due; that ends the turn.": {
			holding(1, 0, func(s *rules.State) { s.Rules.FoulEndsTurn = true }), white, true,
		},
	} {
		move := judge(c.state, c.fell, c.foul)
		if got := cast.Ruling(&c.state, &move); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestASumIsSpelledOut(t *testing.T) {
	cast := CastOf(languages(t).For("en"), rules.Default(), []match.Player{{}, {Level: match.Hard}})
	past21 := func(s *rules.State) { queenDown(rules.Covered, 0)(s); s.Scores[0] = 22 }
	for _, c := range []struct {
		state        rules.State
		mine, theirs string
	}{
		{holding(8, 5, queenDown(rules.Covered, 0)), "4 for the coins left + 3 for the queen = 7", "No points"},
		{holding(8, 8, queenDown(rules.Covered, 1)), "1 for the coin left", "3 for the queen"},
		{holding(8, 5, past21), "4 for the coins left + 0 for the queen (over 21 points) = 4", "No points"},
		{holding(8, 5, nil), "No points", "3 for the board"},
	} {
		move := judge(c.state, white, false)
		if mine, theirs := cast.Sum(&c.state, &move.Ruling.Result, 0), cast.Sum(&c.state, &move.Ruling.Result, 1); mine != c.mine || theirs != c.theirs {
			t.Errorf("got %q and %q, want %q and %q", mine, theirs, c.mine, c.theirs)
		}
	}
}

func TestEveryRulingOfRandomGamesHasWordsInEveryLanguage(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, language := range languages(t).All() {
		for game := range 90 {
			r := rules.Rules{Variant: rules.Variants()[game%5], Players: 2 + game%3, Length: rules.OneBoard, FoulEndsTurn: game%2 == 0}.Fit()
			cast := CastOf(language, r, []match.Player{{}, {Name: "Sita"}, {Level: match.Easy}, {}}[:r.Players])
			for s := rules.New(r); !s.Over(); {
				move := judge(s, s.Left&sim.Set(random.Uint32()&random.Uint32()&random.Uint32()), random.IntN(5) == 0)
				if random.IntN(10) == 0 {
					move = match.Move{Ruling: rules.Timeout(s)}
				}
				texts := []string{cast.Ruling(&s, &move), Rules(language, r), cast.Turn(s.Turn, game%2 == 0)}
				if r.HasQueen() {
					texts = append(texts, cast.Queen(s.Queen))
				}
				if result := &move.Ruling.Result; move.Ruling.Next.Over() {
					texts = append(texts, cast.BoardTitle(&s, result), cast.BoardReason(&s, result), cast.Sum(&s, result, 0), cast.Victory(move.Ruling.Next.WinningSides()))
				}
				for _, text := range texts {
					if text == "" || strings.ContainsAny(text, "<{") || strings.Contains(strings.ToLower(text), "ruling.") {
						t.Fatalf("%s: %q for %v", language.Code, text, move.Ruling.Reasons.Names())
					}
				}
				s = move.Ruling.Next
			}
		}
	}
}

func TestNoStrokeIsCalledCertain(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 0.506: "51%", 0.997: "99%", 1: "99%"} {
		if got := Chance(languages(t).For("en"), chance); got != want {
			t.Errorf("a chance of %v reads %q", chance, got)
		}
	}
}

func TestNobodySharesALabelAndYouAreMarked(t *testing.T) {
	sita, hill := match.Player{Name: "Sita"}, match.Player{Level: match.Rung(1)}
	for want, c := range map[string]struct {
		me      int
		players []match.Player
	}{
		"Sita (South) v sita (North)":                      {Nobody, []match.Player{sita, {Name: "sita"}}},
		"Sita (South) v Sita (you)":                        {1, []match.Player{sita, sita}},
		"Player 2 (South) v Player 2 (North)":              {Nobody, []match.Player{{Name: "Player 2"}, {}}},
		"You v You (North)":                                {0, []match.Player{{}, {Name: "You"}}},
		"Player 1 v Sita":                                  {Nobody, []match.Player{{Name: "\u200d"}, sita}},
		"Sita (you) v Swayambhu (East) v Swayambhu (West)": {0, []match.Player{sita, hill, hill}},
	} {
		cast := Cast{languages(t).For("en"), rules.Household.Defaults(len(c.players)), c.players, c.me}
		if got := cast.Sides(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNepaliSpeaksOfPeopleWithRespectAndOfBotsWithout(t *testing.T) {
	cast := CastOf(languages(t).For("ne"), rules.Default(), []match.Player{{}, {Level: match.Easy}})
	s := holding(0, 0, func(s *rules.State) { s.Turn = 1 })
	miss := judge(s, 0, false)
	for got, want := range map[string]string{
		cast.Victory([]int{0}): "तपाईंले जित्नुभयो!", cast.Victory([]int{1}): "सजिलो बटले जित्यो", cast.Ruling(&s, &miss): "सजिलो बटले बिरायो।",
		cast.Law(&rules.Ruling{Law: "72-75"}): "नियम ७२–७५",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyUnusualRulesAreNamed(t *testing.T) {
	for want, r := range map[string]rules.Rules{
		"25 points or 8 boards":              rules.Default(),
		"Federation · 25 points or 8 boards": rules.Laws.Defaults(2),
		"Money":                              rules.Money.Defaults(4),
		"Twenty-nine · 29 points or 8 boards · Forward strokes only · Head start 2 – 0 · 30 s a stroke · Club board": {
			Variant: rules.TwentyNine, ForwardOnly: true, Handicap: [2]int{2}, Clock: 30, Surface: sim.Club,
		},
	} {
		if got := Rules(languages(t).For("en"), r.WithDefaults()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
