package ai

import (
	"math/rand/v2"
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

func think(tb testing.TB, p *match.Position, level match.Level, seed uint64) Decision {
	tb.Helper()
	d, err := Think(tb.Context(), p, level, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return d
}

// strike plays a stroke with Box2D.
func strike(tb testing.TB, p *match.Position, s sim.Stroke) match.Move {
	tb.Helper()
	m, _, err := p.Strike(s)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// householdSettings returns every way to play the first release's game.
func householdSettings() []rules.Rules {
	var all []rules.Rules
	for i := range 16 {
		for players := 2; players <= rules.MaxPlayers; players++ {
			for _, scoring := range []rules.Scoring{rules.ByColour, rules.ByPoints} {
				r := rules.Rules{
					Players: players, Scoring: scoring,
					Length:       []rules.Length{rules.OneBoard, rules.Match}[i&1],
					Queen:        []rules.QueenRule{rules.AfterCoin, rules.AnyTime}[i>>1&1],
					FoulEndsTurn: i&4 != 0, QueenNeedsWin: i&8 != 0,
				}
				if r.Check() == nil {
					all = append(all, r)
				}
			}
		}
	}
	return all
}

// anySettings draws a game, with any of its settings, house rules and boards.
func anySettings(r *rand.Rand) rules.Rules {
	household := householdSettings()
	drawn := household[r.IntN(len(household))]
	drawn.Variant, drawn.Surface = rules.Variants()[r.IntN(len(rules.Variants()))], sim.Surfaces()[r.IntN(len(sim.Surfaces()))]
	drawn.FirstBreak, drawn.ForwardOnly = r.IntN(drawn.Players), r.IntN(3) == 0
	if r.IntN(2) == 0 {
		drawn.Handicap = [2]int{r.IntN(rules.MaxHandicap + 1), r.IntN(rules.MaxHandicap + 1)}
	}
	return drawn.Fit()
}

// onEveryBoard runs a test once for each surface.
func onEveryBoard(t *testing.T, test func(*testing.T, sim.Surface)) {
	t.Helper()
	for _, on := range sim.Surfaces() {
		t.Run(string(on), func(t *testing.T) { test(t, on) })
	}
}

// realPositions returns positions so many strokes apart from boards between Medium bots.
func realPositions(tb testing.TB, count, apart int) []match.Position {
	tb.Helper()
	return realPositionsOn(tb, sim.Classic, count, apart)
}

func realPositionsOn(tb testing.TB, on sim.Surface, count, apart int) []match.Position {
	tb.Helper()
	var positions []match.Position
	settings := householdSettings()
	for game, strokes := 0, 0; len(positions) < count; game++ {
		r := settings[game*7%len(settings)]
		r.Surface = on
		p := match.NewPosition(r)
		for ; !p.Over() && p.Board == 1 && len(positions) < count; strokes++ {
			if strokes%apart == apart-1 {
				positions = append(positions, p)
			}
			m := strike(tb, &p, think(tb, &p, match.Medium, uint64(strokes)).Played)
			p = m.Next()
		}
	}
	return positions
}

func advise(tb testing.TB, p *match.Position, hand Hand, seed uint64) Advice {
	tb.Helper()
	a, err := Advise(tb.Context(), p, hand, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return a
}

// spots says where pieces lie, by id.
type spots map[int]sim.Vec

// position returns a broken board with seat 0 to play white. Coins that are not
// on it are held by the side of their colour. A queen that is not on it is
// covered by side 1.
func position(t *testing.T, r rules.Rules, pieces spots) *match.Position {
	t.Helper()
	p := match.Position{State: rules.New(r.WithDefaults())}
	for id, at := range pieces {
		p.Layout.Put(id, at.Point())
	}
	p.Broken, p.Left = true, p.Layout.On
	p.Held[0].Add(rules.Whites & r.Pieces() &^ p.Left)
	p.Held[1].Add(rules.Blacks & r.Pieces() &^ p.Left)
	if r.HasQueen() && !p.Layout.On.Has(sim.Queen) {
		p.Queen = rules.Queen{State: rules.Covered, Side: 1}
	}
	if err := p.Check(); err != nil {
		t.Fatal(err)
	}
	return &p
}

// skipIfShort leaves out of the race detector's run what only repeats the same search.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("not short")
	}
}
