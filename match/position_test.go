package match

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"carrom/rules"
	"carrom/sim"
)

func TestSeatsGoAnticlockwise(t *testing.T) {
	for _, edges := range [][]sim.Edge{{sim.South, sim.North}, {sim.South, sim.East, sim.West}, {sim.South, sim.East, sim.North, sim.West}} {
		for seat, want := range edges {
			if got := EdgeOf(len(edges), seat); got != want {
				t.Errorf("seat %d of %d is at edge %d, want %d", seat, len(edges), got, want)
			}
		}
	}
}

// dropping is the outcome in which some pieces fall and nothing else moves.
func dropping(p *Position, striker bool, ids ...int) *sim.Outcome {
	o := &sim.Outcome{Rest: p.Layout, Touched: true, StrikerPocketed: striker}
	for _, id := range ids {
		o.Pocketed |= 1 << id
		o.Rest.Remove(id)
	}
	return o
}

// blocking is the outcome in which so many coins come to rest along the north base line.
func blocking(p *Position, coins int) *sim.Outcome {
	o := dropping(p, false)
	for i := range coins {
		o.Rest.Put(1+i, sim.Vec{X: float64(70*i - 210), Y: sim.BaseLine}.Point())
	}
	return o
}

func TestTheQueenReturnsFirstThenCoinsById(t *testing.T) {
	p := NewPosition(rules.Default())
	for id := range sim.Pieces {
		p.Layout.Put(id, sim.Vec{X: float64(33*id - 300), Y: 150}.Point())
	}
	m := p.Settle(sim.Stroke{}, dropping(&p, true, 5, 2, 0))
	at := m.Settled.At
	// Coins 2 and 5 both rest against the queen, and the first has the choice of spots.
	if at[0] != (sim.Point{}) || at[2] != (sim.Point{Y: -32_000}) || math.Abs(at[5].Vec().Len()-32) > .01 {
		t.Errorf("the pieces returned to %v, %v and %v", at[0], at[2], at[5])
	}
	if next := m.Next(); next.Check() != nil {
		t.Error(next.Check())
	}
}

func TestWithNoRoomForTheStrikerTheBoardStartsAgain(t *testing.T) {
	p := NewPosition(rules.Default())
	p.Board, p.Breaker, p.Scores[0], p.Dues[0] = 2, 1, 7, 1
	if m := p.Settle(sim.Stroke{}, blocking(&p, 6)); m.Ruling.Reasons.Has(rules.NoRoom) {
		t.Error("six coins leave a gap, but the board started again")
	}
	m := p.Settle(sim.Stroke{}, blocking(&p, 7))
	want := NewPosition(rules.Default())
	want.Board, want.Breaker, want.Turn, want.Scores[0], want.Layout = 2, 1, 1, 7, sim.Rack(sim.North)
	if m.Next() != want || !slices.Equal(m.Ruling.Reasons.Names(), []string{"no-room"}) {
		t.Errorf("ruled %v, giving %+v", m.Ruling.Reasons.Names(), m.Next())
	}
	p.Turn = 1
	if m := p.Settle(sim.Stroke{}, blocking(&p, 7)); m.Ruling.Reasons.Has(rules.NoRoom) {
		t.Error("the board started again for a player who is not to shoot")
	}
}

func TestSettlingAllocatesNothing(t *testing.T) {
	p := NewPosition(rules.Default())
	foul, blocked := dropping(&p, true, 0, 1, 10), blocking(&p, 7)
	if n := testing.AllocsPerRun(10, func() { p.Settle(sim.Stroke{}, foul); p.Settle(sim.Stroke{}, blocked) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestEveryPositionOfAGameCanOccurAndSurvivesJSON(t *testing.T) {
	for _, name := range []string{"match", "points", "pairs", "no-room"} {
		for _, g := range sample(t, name).History() {
			data, err := json.Marshal(g.Position())
			var back Position
			if err := errors.Join(err, json.Unmarshal(data, &back)); err != nil || back != *g.Position() {
				t.Fatalf("%s, entry %d: %v\n%s", name, g.Len(), err, data)
			}
		}
	}
}

func TestAPositionThatCannotOccurIsRefused(t *testing.T) {
	data, err := json.Marshal(NewPosition(rules.Default()))
	if err != nil {
		t.Fatal(err)
	}
	const queen, coin = `{"id":0,"x":0,"y":0}`, `{"id":1,"x":0,"y":-32}`
	for _, c := range [][3]string{
		{coin, `{"id":1,"x":0,"y":-31.8}`, ""},
		{coin, `{"id":1,"x":0,"y":-31.79}`, ""},
		{coin, `{"id":1,"x":354.11,"y":0}`, ""},
		{coin, `{"id":1,"x":0,"y":-31.78}`, "pieces 0 and 1 overlap"},
		{coin, `{"id":1,"x":354.12,"y":0}`, "piece 1 is off the surface"},
		{coin, `{"id":1,"x":1e30,"y":0}`, "piece 1 is off the surface"},
		{coin, `{"id":1,"x":345,"y":345}`, "piece 1 is over a hole"},
		{coin, `{"id":2,"x":0,"y":-32}`, "piece 2 is there twice"},
		{coin, `{"id":19,"x":0,"y":-32}`, "there is no piece 19"},
		{coin + ",", "", "piece 1 is missing"},
		{queen, `{"id":0,"x":0}`, "pieces[0] needs an id, an x and a y"},
		{`"pieces"`, `"peices"`, "pieces is missing"},
		{`"held":[[],[]]`, `"held":[[1],[]]`, "piece 1 is there twice"},
		{`"held":[[],[]]`, `"held":[[0],[]]`, "not a coin"},
		{`"dues":[0,0]`, `"dues":[0,0,0]`, "one value for each of the 2 sides"},
		{`"winners":[]`, `"winners":[2]`, "a winner must be"},
		{`"players":2`, `"players":0`, "players must be"},
		{`{"state":"board"}`, `{"state":"covered"}`, "needs a side"},
	} {
		text := strings.Replace(string(data), c[0], c[1], 1)
		err := json.Unmarshal([]byte(text), new(Position))
		if text == string(data) || (err == nil) != (c[2] == "") || err != nil && !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s: got %v, want %q", c[1], err, c[2])
		}
	}
}
