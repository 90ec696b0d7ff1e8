package match

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"carrom/rules"
	"carrom/sim"
)

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func begun(r rules.Rules, change func(*Header)) *Game {
	r = r.WithDefaults()
	h := Header{ID: "v2sample", Started: time.Date(2026, 12, 1, 9, 0, 0, 0, time.UTC), Rules: r, Players: make([]Player, r.Players)}
	if change != nil {
		change(&h)
	}
	return sure(New(h))
}

// fall records a stroke in which some pieces fall and nothing else moves.
func fall(g *Game, pieces sim.Set, striker bool) *Game {
	p := g.Position()
	o := sim.Outcome{Rest: p.Layout, Pocketed: (pieces & p.Left), StrikerPocketed: striker, Touched: true}
	for id := range o.Pocketed.All() {
		o.Rest.Remove(id)
	}
	return sure(g.add(Entry{Kind: Stroke, Seat: p.Turn, Move: p.Settle(sim.Stroke{Power: 1}, &o)}))
}

func TestEveryNewGameIsWrittenInTheNewestVersion(t *testing.T) {
	plain := fall(begun(rules.Rules{Surface: sim.Classic, FoulEndsTurn: true}, nil), 0, false)
	for name, g := range map[string]*Game{
		"the default": plain,
		"boards":      begun(rules.Rules{Boards: 3}, nil),
		"a variant":   begun(rules.Rules{Variant: rules.Money}, nil),
		"firstBreak":  begun(rules.Rules{FirstBreak: 1}, nil),
		"forwardOnly": begun(rules.Rules{ForwardOnly: true}, nil),
		"a handicap":  begun(rules.Rules{Handicap: [2]int{0, 3}}, nil),
		"a clock":     begun(rules.Rules{Clock: 20}, nil),
		"a surface":   begun(rules.Rules{Surface: sim.Home}, nil),
		"wood":        begun(rules.Rules{}, func(h *Header) { h.Wood = true }),
		"a rung":      begun(rules.Rules{}, func(h *Header) { h.Players[1].Level = Rung(12) }),
		"a long name": begun(rules.Rules{}, func(h *Header) {
			h.Players[0].Name = "क्षेत्री क्षेत्री क्षेत्री"
		}),
		"a take-back":  sure(plain.TakeBack()),
		"a later rung": sure(plain.Replace(1, Player{Level: Rung(1)})),
	} {
		back, err := Read(bytes.NewReader(g.Bytes()))
		if err != nil || !bytes.HasPrefix(g.Bytes(), []byte("carrom 3\n")) || back.Hash() != g.Hash() || *back.Position() != *g.Position() {
			t.Errorf("%s: %v\n%s", name, err, g.Bytes())
		}
		expectFault(t, strings.Replace(string(g.Bytes()), "carrom 3", "carrom 2", 1), Altered, 1, g.Len())
	}
}

// wander adds entries of every kind at random, with real strokes.
func wander(g *Game, random *rand.Rand, entries int) *Game {
	for g.Len() < entries && !g.Over() {
		p := g.Position()
		_, coins := p.Placer()
		switch roll := random.IntN(12); {
		case coins != 0:
			for id := range coins.All() {
				p.Layout.Put(id, NearestSpot(&p.Layout, id, sim.Point{X: random.Int32N(200_000) - 100_000, Y: 50_000}))
			}
			g = sure(g.Place(p.Layout))
		case roll == 0 && g.CanTakeBack():
			g = sure(g.TakeBack())
		case roll < 3 && p.Rules.Clock > 0:
			g = sure(g.Timeout())
		default:
			place, _ := p.NearestPlace(random.Int32N(440_000) - 220_000)
			g = sure(g.Play(sim.Stroke{Place: place, Angle: random.Int32N(120e6) - 60e6, Power: 900_000}))
		}
	}
	return g
}

func TestEveryGameSurvivesItsRecordAndItsJSON(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for i := range 15 {
		r := rules.Rules{
			Variant: rules.Variants()[i%5], Players: 2 + i%2*2, Surface: sim.Surfaces()[i%3],
			FirstBreak: i % 2, ForwardOnly: i%4 == 0, Handicap: [2]int{i % 3, 4}, Clock: 15 * (i % 4),
		}.Fit()
		g := wander(begun(r, nil), random, 30)
		for _, at := range sure(Read(bytes.NewReader(g.Bytes()))).History() {
			var p Position
			if err := json.Unmarshal(sure(json.Marshal(at.Position())), &p); err != nil || p != *at.Position() || at.Verify() != nil {
				t.Fatalf("%+v: %v, %v\n%s", r, err, at.Verify(), at.Line())
			}
		}
	}
}

// Players keep files like these. Never change them, nor what is expected of them.
func TestVersion2FilesOpenWhole(t *testing.T) {
	for name, want := range map[string]struct {
		entries, standing int
		scores            [4]int
	}{"laws": {45, 32, [4]int{0, 0, 0}}, "quick": {6, 6, [4]int{0, 0, 0}}, "wood": {6, 4, [4]int{10, 32, 0}}, "money": {1, 1, [4]int{130, 90, 100}}} {
		data := sure(os.ReadFile("testdata/v2-" + name + Extension))
		g := sure(Read(bytes.NewReader(data)))
		if g.Len() != want.entries || len(g.Standing()) != want.standing || g.Position().Scores != want.scores || !bytes.Equal(g.Bytes(), data) {
			t.Errorf("%s: %d entries, %d standing, scores %v", name, g.Len(), len(g.Standing()), g.Position().Scores)
		}
	}
}

func TestATakeBackRestoresThePositionAndMarksTheGame(t *testing.T) {
	first := fall(begun(rules.Rules{Length: rules.OneBoard}, nil), 1<<1, false)
	lost := fall(sure(first.MarkHint()), rules.Whites, false)
	back := sure(lost.TakeBack())
	if !lost.Over() || *back.Position() != *first.Position() || !back.TookBack() || lost.TookBack() || back.LastRuled() != first || len(back.Boards()) != 0 {
		t.Errorf("after one take-back: %+v", back.Position())
	}
	back = sure(back.TakeBack())
	if *back.Position() != *first.Prev().Position() || len(back.Standing()) != 0 || back.CanTakeBack() {
		t.Errorf("after two: %+v", back.Position())
	}
	if sure(first.Resign(0)).CanTakeBack() || fall(begun(rules.Rules{}, func(h *Header) { h.Online = true }), 0, false).CanTakeBack() {
		t.Error("a resignation or a stroke online can be taken back")
	}
}

func TestAGameOnWoodIsToldByItsBoards(t *testing.T) {
	g := begun(rules.Rules{}, func(h *Header) { h.Wood = true })
	for board := range rules.GameBoards {
		g = sure(g.Score(rules.Tally{Winner: board % 2, Left: 1, Queen: board % 2}))
	}
	if p := g.Position(); g.Over() || p.Board != 9 || p.Breaker != 0 || p.Scores != [4]int{16, 16} {
		t.Errorf("a tie after eight boards gives %+v", p.State)
	}
	won := sure(g.Score(rules.Tally{Winner: 1, Left: 1, Queen: 1}))
	if undone := sure(won.TakeBack()); !won.Over() || *undone.Position() != *g.Position() || undone.TookBack() || len(undone.Boards()) != 8 {
		t.Errorf("undoing the ninth gives %+v", undone.Position().State)
	}
	_, stroke := g.Play(sim.Stroke{Power: 1})
	if _, tally := begun(rules.Rules{}, nil).Score(rules.Tally{}); stroke == nil || tally == nil {
		t.Error("strokes and tallies can be mixed")
	}
}

func TestLaw26ASlamIsABoardClearedInAFirstTurn(t *testing.T) {
	clear := func(g *Game) *Game {
		mine := g.Position().CoinsOf(g.Position().Shooter())
		return fall(fall(g, mine&(1<<1|1<<10), false), mine|rules.TheQueen, false)
	}
	miss := func(g *Game) *Game { return fall(g, 0, false) }
	g := begun(rules.Rules{}, nil)
	for i, c := range []struct {
		g    *Game
		want rules.Slam
	}{
		{clear(g), rules.WhiteSlam}, {clear(miss(g)), rules.BlackSlam}, {clear(miss(miss(g))), rules.NoSlam},
		{clear(clear(miss(miss(g)))), rules.WhiteSlam}, {fall(g, rules.Whites, false), rules.NoSlam}, {clear(g).Prev(), rules.NoSlam},
		{clear(begun(rules.Quick.Defaults(2), nil)), rules.WhiteSlam}, {clear(begun(rules.Money.Defaults(2), nil)), rules.NoSlam},
	} {
		if c.g.Slam() != c.want {
			t.Errorf("case %d is %q", i, c.g.Slam())
		}
	}
}

func TestTheQuickRackIsTheSameForBothSides(t *testing.T) {
	p := NewPosition(rules.Quick.Defaults(2))
	colours := map[sim.Point]bool{}
	for id := range p.Layout.On.All() {
		colours[p.Layout.At[id]] = id < sim.FirstBlack
	}
	for at, white := range colours {
		mirrored, ok := colours[sim.Point{X: -at.X, Y: at.Y}]
		if opposite, there := colours[sim.Point{X: -at.X, Y: -at.Y}]; !ok || !there || mirrored != white || opposite == white {
			t.Errorf("the coin at %v has no match", at)
		}
	}
	if err := p.Check(); err != nil || len(colours) != 12 {
		t.Error(len(colours), err)
	}
}

func TestLaw130AndForwardOnlyLimitAStroke(t *testing.T) {
	p := NewPosition(rules.Rules{Variant: rules.Laws, ForwardOnly: true}.WithDefaults())
	for s, legal := range map[sim.Stroke]bool{
		{Place: 182_550}: true, {Place: -182_551}: false, {Place: 214_349}: false, {Place: -214_350}: true, {Place: 219_100}: true,
		{Angle: 89_999_999}: true, {Angle: 90e6}: false, {Angle: -90e6}: false, {Angle: 180e6}: false,
	} {
		s.Power = 1
		if (p.CheckStroke(s) == nil) != legal || p.Allows(s) != legal {
			t.Errorf("%+v: %v", s, p.CheckStroke(s))
		}
	}
}

func TestTheNearestPlaceUnderTheLawsIsLegalAndNoneIsNearer(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 200 {
		p := Position{State: rules.New(rules.Laws.Defaults(4))}
		p.Turn = random.IntN(4)
		for id := range random.IntN(14) {
			p.Layout.Put(id, p.Edge().ToBoard(sim.Vec{X: random.Float64()*500 - 250, Y: random.Float64()*60 - 30 - sim.BaseLine}).Point())
		}
		want := random.Int32N(440_000) - 220_000
		got, found := p.NearestPlace(want)
		if found && p.CheckStroke(sim.Stroke{Place: got, Power: 1}) != nil {
			t.Fatalf("%d is not legal in %+v", got, p.Layout)
		}
		for place := int32(-endOfLine); place <= endOfLine; place += 700 {
			if (!found || abs(place-want) < abs(got-want)) && p.CheckStroke(sim.Stroke{Place: place, Power: 1}) == nil {
				t.Fatalf("%d is nearer to %d than %d", place, want, got)
			}
		}
	}
}

func TestLaws84To89ACoinIsPlacedInTheRing(t *testing.T) {
	// Six coins leave the inner ring, and a foul sends two back.
	g := fall(fall(begun(rules.Laws.Defaults(2), nil), 1<<1|1<<2|1<<10|1<<11|1<<12, false), 1<<3, true)
	p := g.Position()
	if seat, coins := p.Placer(); seat != 1 || coins != 1<<2|1<<3 || !CanPlace(&p.Layout, 2, p.Layout.At[2]) || !CanPlace(&p.Layout, 3, p.Layout.At[3]) {
		t.Fatalf("seat %d places %b, from %v", seat, coins, p.Layout.At[2:4])
	}
	moved := func(id int, at sim.Point) sim.Layout {
		l := p.Layout
		l.Put(id, at)
		return l
	}
	for want, l := range map[string]sim.Layout{
		"not 31.799": moved(2, sim.Point{Y: 31_799}), "not 69.101": moved(2, sim.Point{Y: 69_101}), "overlap": moved(2, p.Layout.At[3]),
		"just returned": moved(sim.Queen, sim.Point{X: 1}), "add a piece": moved(1, sim.Point{X: 200_000}),
	} {
		if _, err := g.Place(l); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	to := moved(2, NearestSpot(&p.Layout, 2, sim.Point{Y: 300_000}))
	placed := sure(g.Place(to))
	if _, err := placed.Place(to); err == nil || placed.Position().Layout != to || to == p.Layout {
		t.Errorf("placing twice gave %v", err)
	}
}

func TestUnderTheLawsAFullRingSendsACoinFartherOut(t *testing.T) {
	l := sim.Rack(sim.South)
	l.Remove(sim.Queen)
	l.Remove(18)
	l.Put(sim.Queen, sim.Rack(sim.South).At[18])
	laws := rules.Laws.Defaults(2)
	l.Put(18, refereesSpot(&laws, &l, 18))
	if l.Check() != nil || l.At[18].Vec().Len() < RingOuter || l.At[18].Vec().Len() > 90 {
		t.Errorf("it lies at %v", l.At[18])
	}
}

func TestForeseeingAllocatesNothingInAnyGame(t *testing.T) {
	for _, v := range rules.Variants() {
		p := fall(begun(v.Defaults(2), nil), 1<<1, false).Position()
		foul := sim.Outcome{Rest: p.Layout, StrikerPocketed: true}
		if n := testing.AllocsPerRun(3, func() { p.Foresee(sim.Stroke{Power: 500_000}); p.Settle(sim.Stroke{}, &foul) }); n != 0 {
			t.Errorf("%s: %v allocations", v, n)
		}
	}
}

func TestAnOldGameGoesOnWithItsHeaderAndHashes(t *testing.T) {
	for _, name := range []string{"v1-no-room", "v2-laws"} {
		data := sure(os.ReadFile("testdata/" + name + Extension))
		old := sure(Read(bytes.NewReader(data)))
		if old.Over() {
			old = old.Prev()
		}
		text := sure(old.MarkHint()).Bytes()
		back, err := Read(bytes.NewReader(text))
		if err != nil || !bytes.HasPrefix(text, []byte("carrom 3\n")) || back.Prev().Hash() != old.Hash() || !bytes.Contains(data, []byte(old.Hash())) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAGameOnWoodEndsAsItReallyDoes(t *testing.T) {
	start := begun(rules.Rules{Boards: 3}, func(h *Header) { h.Wood = true })
	board := func(g *Game, winner, left int) *Game {
		return sure(g.Score(rules.Tally{Winner: winner, Left: left, Queen: winner}))
	}
	ahead, level := board(board(start, 0, 8), 1, 5), board(board(start, 0, 5), 1, 5)
	near := board(board(start, 0, 9), 0, 9)
	for name, c := range map[string]struct {
		g    *Game
		want string
	}{
		"time called":          {sure(ahead.CallTime()), "[11 8] [0]"},
		"time called level":    {sure(level.CallTime()), "[8 8] [0 1]"},
		"a draw agreed":        {sure(ahead.AgreeDraw()), "[11 8] [0 1]"},
		"conceded":             {sure(ahead.Resign(0)), "[11 8] [1]"},
		"a point":              {sure(level.Award(1)), "[8 9] []"},
		"a point that wins":    {sure(near.Award(0)), "[25 0] [0]"},
		"time taken back":      {sure(sure(ahead.CallTime()).TakeBack()), "[11 8] []"},
		"the last of 3 boards": {board(ahead, 1, 1), "[11 12] [1]"},
	} {
		p := sure(Read(bytes.NewReader(c.g.Bytes()))).Position()
		if got := fmt.Sprint(p.Scores[:2], p.WinningSides()); got != c.want || p.Check() != nil {
			t.Errorf("%s: %s (%v)", name, got, p.Check())
		}
	}
	if _, err := begun(rules.Rules{}, nil).CallTime(); err == nil {
		t.Error("time was called on the screen")
	}
	if _, err := start.Award(7); err == nil {
		t.Error("a seat that is not there got a point")
	}
}

func TestTheVersion3FileOpensWhole(t *testing.T) {
	data := sure(os.ReadFile("testdata/v3-wood" + Extension))
	g := sure(Read(bytes.NewReader(data)))
	if p := g.Position(); g.Len() != 5 || p.Rules.Boards != 4 || fmt.Sprint(p.Scores[:2], p.WinningSides()) != "[8 1] [0]" || !bytes.Equal(g.Bytes(), data) {
		t.Errorf("%d entries, and %+v", g.Len(), p.State)
	}
}
