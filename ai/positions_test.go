package ai

import (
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

// allSettings returns every set of rules that a game can be played by.
func allSettings() []rules.Rules {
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

// realPositions returns positions so many strokes apart from boards between Medium bots.
func realPositions(tb testing.TB, count, apart int) []match.Position {
	tb.Helper()
	var positions []match.Position
	settings := allSettings()
	for game, strokes := 0, 0; len(positions) < count; game++ {
		p := match.NewPosition(settings[game*7%len(settings)])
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
	r.Players = max(r.Players, 2)
	p := match.Position{State: rules.New(r.WithDefaults())}
	for id, at := range pieces {
		p.Layout.Put(id, at.Point())
	}
	p.Broken, p.Left = true, rules.Set(p.Layout.On)
	p.Held[0].Add(rules.Whites &^ p.Left)
	p.Held[1].Add(rules.Blacks &^ p.Left)
	if !p.Layout.On.Has(sim.Queen) {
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
