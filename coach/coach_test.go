package coach

import (
	"math/rand/v2"
	"testing"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

var hand = ai.Hand{AimError: 1, PowerError: 0.05}

// must unwraps what cannot fail in these tests.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// lone has a white coin at a point as the player at an edge sees it, and a black one out of the way.
func lone(edge sim.Edge, at sim.Vec) *match.Position {
	var l sim.Layout
	l.Put(sim.FirstWhite, edge.ToBoard(at).Point())
	l.Put(sim.FirstBlack, edge.ToBoard(sim.Vec{X: -330, Y: -120}).Point())
	return new(Compose(l, edge, rules.Whites))
}

// potting works out, by geometry alone, the stroke that sends a coin to the far right pocket.
func potting(coin sim.Vec, place, power float64) sim.Stroke {
	contact := coin.Sub(sim.Pockets()[2].Sub(coin).Unit().Scale(sim.StrikerRadius + sim.CoinRadius))
	return must(sim.NewStroke(place, sim.South.AngleOf(contact.Sub(sim.Vec{X: place, Y: -sim.BaseLine})), power))
}

// played returns one board between two players, who both play as the medium bot does.
func played(tb testing.TB, seed uint64, players ...match.Player) *match.Game {
	return playedBy(tb, rules.Rules{Players: len(players), Length: rules.OneBoard}.WithDefaults(), seed, players...)
}

func playedBy(tb testing.TB, r rules.Rules, seed uint64, players ...match.Player) *match.Game {
	g := must(match.New(match.NewHeader(r, players)))
	for !g.Over() {
		if _, coins := g.Position().Placer(); coins != 0 {
			g = must(g.Place(ai.Place(g.Position())))
		} else {
			g = must(g.Play(must(ai.Think(tb.Context(), g.Position(), match.Medium, 1000*seed+uint64(g.Len()))).Played))
		}
	}
	return g
}

func TestAnyPiecesMakeAPositionForAnyEdgeAndColour(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var l sim.Layout
		for id := range (sim.Set(dice.Uint32()&dice.Uint32())&sim.AllPieces | 1<<dice.IntN(sim.Pieces)).All() {
			l = Place(l, id, sim.Vec{X: 900*dice.Float64() - 450, Y: 900*dice.Float64() - 450})
		}
		edge, coins := sim.Edge(dice.IntN(4)), []sim.Set{rules.Whites, rules.Blacks, rules.Coins}[dice.IntN(3)]
		p := Compose(l, edge, coins)
		if left := l.On; left&rules.Whites == 0 || left&rules.Blacks == 0 {
			coins = rules.Coins
		}
		if err := p.Check(); err != nil || p.Edge() != edge || p.CoinsOf(p.Shooter()) != coins {
			t.Fatalf("%b at edge %d gave edge %d, coins %b and %v", l.On, edge, p.Edge(), p.CoinsOf(p.Shooter()), err)
		}
	}
}

func TestPocketingTheLastCoinBeforeTheQueenIsNoSuccess(t *testing.T) {
	coin := sim.Vec{X: 250, Y: 250}
	p, s := lone(sim.South, coin), potting(coin, 0, 0.3)
	if m := p.Foresee(s); !Succeeds(p, &m) {
		t.Fatal("with the queen covered, the stroke should succeed")
	}
	p = new(Compose(Place(p.Layout, sim.Queen, sim.Vec{X: -300}), sim.South, rules.Whites))
	if m := p.Foresee(s); !m.Scored() || Succeeds(p, &m) {
		t.Error("the coin should fall, and lose the board")
	}
}
