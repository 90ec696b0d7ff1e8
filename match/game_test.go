package match

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"carrom/rules"
	"carrom/sim"
)

func start(t testing.TB, r rules.Rules) *Game {
	t.Helper()
	r = r.WithDefaults()
	g, err := New(NewHeader(r, make([]Player, r.Players)))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestWildGamesEndKeepEveryPieceAndReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, r := range []rules.Rules{{Players: 2}, {Players: 4, Queen: rules.AnyTime, FoulEndsTurn: true}, {Players: 3}} {
		r.Length = rules.OneBoard
		g := start(t, r)
		for !g.Over() {
			p := g.Position()
			place, _ := p.Layout.NearestPlace(p.Edge(), random.Int32N(438_200)-219_100)
			var err error
			if g, err = g.Play(sim.Stroke{Place: place, Angle: random.Int32N(300e6) - 150e6, Power: 1e6 - random.Int32N(3e5)}); err != nil {
				t.Fatal(err)
			}
			if err := g.Position().Check(); err != nil {
				t.Fatalf("%v\n%s", err, g.Line())
			}
		}
		back, err := Read(bytes.NewReader(g.Bytes()))
		if err != nil || *back.Position() != *g.Position() || back.Last() != g.Last() || back.Verify() != nil {
			t.Errorf("%+v does not read back: %v", r, err)
		}
	}
}

func TestAGameNeverChanges(t *testing.T) {
	g := start(t, rules.Rules{})
	before := g.Bytes()
	g.Position().Turn, g.Players()[0].Name, g.Header().Players[0].Name = 1, "x", "x"
	next, err := g.Play(sim.Stroke{Power: 1e6})
	if err != nil || next.Prev() != g || next.Strokes() != 1 {
		t.Fatal(err)
	}
	if !bytes.Equal(before, g.Bytes()) || *g.Position() != NewPosition(rules.Default()) || g.Players()[0].Name+g.Header().Players[0].Name != "" {
		t.Error("the game changed")
	}
}

func TestWhatMayNotBeDoneIsRefused(t *testing.T) {
	two, three, over := start(t, rules.Rules{}), start(t, rules.Rules{Players: 3}), sample(t, "pairs")
	full := two
	for full.Len() < MaxEntries {
		full, _ = full.MarkHint()
	}
	refused := func(_ *Game, err error) error { return err }
	for want, err := range map[string]error{
		"power 0":               refused(two.Play(sim.Stroke{})),
		"no seat 2":             refused(two.Resign(2)),
		"a bot takes the seat":  refused(three.Resign(0)),
		"level must be":         refused(two.Replace(0, Player{Level: "person"})),
		"one line of plain":     refused(two.Replace(0, Player{Name: "a\nb"})),
		"game is over":          refused(over.Play(sim.Stroke{Power: 1})),
		"is over":               refused(over.MarkHint()),
		"at most 10000 entries": refused(full.MarkHint()),
		"id must be":            refused(New(Header{ID: "../../x1"})),
		"1 players are named":   refused(New(NewHeader(rules.Default(), []Player{{}}))),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFalseOutcomeOpensButDoesNotVerify(t *testing.T) {
	g := start(t, rules.Rules{})
	p, stroke := g.Position(), sim.Stroke{Power: 1e6}
	forged, err := g.add(Entry{Kind: Stroke, Move: p.Settle(stroke, dropping(p, false, 1, 2, 3))})
	if err != nil {
		t.Fatal(err)
	}
	if got, err := g.Extend(forged.Line()); err != nil || got.Position().Held[0].Len() != 3 || got.Verify() == nil {
		t.Errorf("error %v, and the forged stroke was not kept as written, or verified", err)
	}
}

func TestAPieceReturnedToTheWrongSpotDoesNotVerify(t *testing.T) {
	g := start(t, rules.Rules{})
	for angle := int32(-20e6); angle < 20e6; angle += 1e4 {
		honest, err := g.Play(sim.Stroke{Place: 60_000, Angle: angle, Power: 1e6})
		if err != nil {
			t.Fatal(err)
		}
		e := honest.Last()
		for id := range e.Move.Ruling.Returned.All() {
			e.Move.Settled.At[id].X++
			forged, err := g.add(e)
			if err := errors.Join(err, honest.Verify()); err != nil || forged.Verify() == nil {
				t.Errorf("error %v, or the forged stroke verified", err)
			}
			return
		}
	}
	t.Fatal("no break returned a piece")
}

func TestAnyTextMakesANameThatSurvivesTheRecord(t *testing.T) {
	for text, want := range map[string]string{
		"  a\t\r\nb ":                  "a b",
		"a\x00\x1b\u202eb\xff":         "ab",
		"र्\u200dया seat1=x: 5% hash=": "र्\u200dया seat1=x: 5% hash=",
		strings.Repeat("😀", 99):        strings.Repeat("😀", MaxNameBytes/4),
	} {
		p := Player{Name: CleanName(text)}
		g, err := New(NewHeader(rules.Rules{Players: 4}.WithDefaults(), []Player{p, p, p, p}))
		if err == nil {
			g, err = Open(g.Line())
		}
		if err != nil || g.Players()[3].Name != want {
			t.Errorf("%q became %q: %v", text, p.Name, err)
		}
	}
}

func TestARematchIsANewGameInWhichTheNextSeatBreaks(t *testing.T) {
	h := NewHeader(rules.Household.Defaults(3), []Player{{Name: "Asha"}, {Name: "Bimal"}, {Name: "Gita"}})
	h.Wood = true
	for _, breaker := range []int{1, 2, 0} {
		next := sure(New(h)).Rematch()
		if next.ID == h.ID || !next.Wood || next.Players[2] != h.Players[2] || sure(New(next)).Position().Turn != breaker {
			t.Fatalf("after %+v comes %+v", h, next)
		}
		h = next
	}
}
