package ai

import (
	"context"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

var (
	full       = flag.Bool("full", false, "run the trials at the sizes that docs/measurements.md reports")
	firstSeed  = flag.Int("seed", 0, "the seed of the first game of a duel")
	rungBoards = flag.Int("boards", 400, "how many boards each rung plays against the one below")
)

// size chooses between a sample for every test run and the whole trial.
func size[N int | float64](sample, whole N) N {
	if *full {
		return whole
	}
	return sample
}

// stalled is how many strokes on one board count as a stall.
const stalled = 500

// playOut plays a game with Box2D, shows each move to watch, and returns the
// last position. Every game is also a trial of two promises: no board stalls,
// and no bot intends to lose one.
func playOut(t *testing.T, r rules.Rules, levels []match.Level, seed int, watch func(*match.Position, *match.Move)) match.Position {
	t.Helper()
	p := match.NewPosition(r)
	for n, onBoard := 0, 1; !p.Over(); n, onBoard = n+1, onBoard+1 {
		d := think(t, &p, levels[p.Turn], uint64(seed<<20+n))
		if onBoard > stalled || losesBoard(&p, d.Intended) {
			t.Fatalf("%v, seed %d: stroke %d of the board, %+v, stalls or loses it in %+v", levels, seed, onBoard, d, p)
		}
		m := strike(t, &p, d.Played)
		watch(&p, &m)
		if m.Ruling.Reasons.Has(rules.BoardOver) {
			onBoard = 0
		}
		p = m.Next()
		for _, coins := p.Placer(); coins != 0; _, coins = p.Placer() {
			placed, err := p.Place(Place(&p))
			if err != nil {
				t.Fatal(err)
			}
			p.Layout, p.State = placed.Layout, p.Placed()
		}
	}
	return p
}

func losesBoard(p *match.Position, s sim.Stroke) bool {
	m := p.Foresee(s)
	return p.LostBy(&m)
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func TestTrialSelfPlay(t *testing.T) {
	skipIfShort(t)
	onEveryBoard(t, selfPlay)
}

func selfPlay(t *testing.T, on sim.Surface) {
	for _, c := range []struct {
		level       match.Level
		boards      int
		low, high   float64
		leastFinish float64
	}{
		{match.Easy, size(8, 100), 15, 28, 0},
		{match.Medium, size(12, 100), 33, 48, 0},
		{match.Hard, size(10, 100), 55, 72, 0},
		{match.Expert, size(3, 200), 88, 100, 40},
	} {
		t.Run(string(c.level), func(t *testing.T) {
			var strokes, scored, plain, fouls, finished int
			for seed := range c.boards {
				passed := false
				end := playOut(t, rules.Rules{Length: rules.OneBoard, Surface: on}.WithDefaults(), []match.Level{c.level, c.level}, seed,
					func(p *match.Position, m *match.Move) {
						strokes++
						scored += count(m.Scored())
						plain += count(m.Scored() && isPlain(p, m.Stroke, m.Outcome.Pocketed))
						fouls += count(m.Outcome.StrikerPocketed)
						passed = passed || m.Ruling.Reasons.Has(rules.TurnPassed)
					})
				finished += count(!passed && end.Winners[0])
			}
			rate, finish := percent(scored, strokes), percent(finished, c.boards)
			t.Logf("%d boards of %.0f strokes: %.1f%% pocket (%.0f%% of them the piece first hit), %.1f%% foul; %.1f%% broken and finished in one turn",
				c.boards, float64(strokes)/float64(c.boards), rate, percent(plain, scored), percent(fouls, strokes), finish)
			if rate < c.low || rate > c.high || finish < c.leastFinish {
				t.Errorf("want %v to %v%% to pocket, and %v%% finished", c.low, c.high, c.leastFinish)
			}
		})
	}
}

// duel returns how many games one level wins against another, with the first break alternating.
func duel(t *testing.T, r rules.Rules, level, other match.Level, games int, watch func(*match.Position, *match.Move)) (wins int) {
	t.Helper()
	for game := range games {
		seats := []match.Level{other, other}
		seats[game%2] = level
		end := playOut(t, r, seats, *firstSeed+game, func(p *match.Position, m *match.Move) {
			if p.Turn == game%2 {
				watch(p, m)
			}
		})
		wins += count(end.Winners[game%2] && !end.Winners[1-game%2])
	}
	return wins
}

func TestTrialLadder(t *testing.T) {
	skipIfShort(t)
	levels := match.Levels()
	for _, variant := range rules.Variants() {
		r, least := variant.Defaults(2), 85.0
		if r.Length == rules.OneBoard {
			least = 70
		}
		for i, upper := range levels[1:] {
			t.Run(variant.String()+"/"+string(upper), func(t *testing.T) {
				games := size(1, 100)
				if r.Length == rules.OneBoard {
					games, least = size(4, 100), size(50, least)
				}
				wins := duel(t, r, upper, levels[i], games, func(*match.Position, *match.Move) {})
				t.Logf("beats %s in %d of %d games", levels[i], wins, games)
				if percent(wins, games) < least {
					t.Errorf("want %v%%", least)
				}
			})
		}
	}
}

// The seat never changes, but the real referee returns coins for fouls and an uncovered queen.
func TestTrialClearingAlone(t *testing.T) {
	skipIfShort(t)
	hand, boards := Hand{AimError: 2, PowerError: 0.02}, size(3, 100)
	strokes, squares := 0, 0
	for seed := range boards {
		r, n := rand.New(rand.NewPCG(uint64(seed), 1)), 0
		for p := match.NewPosition(rules.Rules{Players: 2, Scoring: rules.ByPoints, Length: rules.OneBoard}.WithDefaults()); !p.Over() && n < stalled; n++ {
			m := strike(t, &p, shake(r, advise(t, &p, hand, uint64(seed<<20+n)).Stroke, hand))
			p = m.Next()
			p.Turn = 0
		}
		strokes, squares = strokes+n, squares+n*n
	}
	mean := float64(strokes) / float64(boards)
	t.Logf("%.1f ± %.1f strokes over %d boards", mean, math.Sqrt((float64(squares)/float64(boards)-mean*mean)/float64(boards-1)), boards)
	if most := size(18.0, 15.0); mean > most {
		t.Errorf("want at most %v", most)
	}
}

// shake makes a hand's errors without any of the package's own sampling.
func shake(r *rand.Rand, s sim.Stroke, h Hand) sim.Stroke {
	power := min(1, max(1e-6, s.Fraction()*(1+r.NormFloat64()*h.PowerError)))
	played, _ := sim.NewStroke(s.Millimetres(), s.Degrees()+r.NormFloat64()*h.AimError, power)
	return played
}

func TestTrialNoGameStalls(t *testing.T) {
	skipIfShort(t)
	// The strong cost most and are least likely to stall, so they take few seats.
	levels := append(slices.Repeat([]match.Level{match.Easy, match.Medium}, 8), match.Hard, match.Hard, match.Expert)
	for n := 1; n < match.Rungs; n++ {
		levels = append(levels, match.Rung(n))
	}
	games, strokes, longest, boards := size(15, 1000), 0, 0, 0
	r := rand.New(rand.NewPCG(1, 2))
	for game := range games {
		// Equals are likeliest to stall, so every other game is between them.
		rule := anySettings(r)
		seats := make([]match.Level, rule.Players)
		for seat := range seats {
			seats[seat] = levels[r.IntN(len(levels))]
			if game%2 == 0 {
				seats[seat] = seats[0]
			}
		}
		onBoard := 0
		playOut(t, rule, seats, game, func(p *match.Position, m *match.Move) {
			strokes, onBoard = strokes+1, onBoard+1
			longest, boards = max(longest, onBoard), max(boards, p.Board)
			if m.Ruling.Reasons.Has(rules.BoardOver) {
				onBoard = 0
			}
		})
	}
	t.Logf("%d games, %d strokes: the longest board took %d strokes, the longest game %d boards", games, strokes, longest, boards)
}

// calibration compares stated chances with what happened, in each fifth of their range.
type calibration [5]struct {
	cases          int
	stated, actual float64
}

func (c *calibration) add(stated, actual float64) {
	bin := &c[min(4, int(stated*5))]
	bin.cases, bin.stated, bin.actual = bin.cases+1, bin.stated+stated, bin.actual+actual
}

func (c *calibration) check(t *testing.T, points float64) {
	t.Helper()
	for i, bin := range c {
		if bin.cases == 0 && !*full {
			continue
		}
		stated, actual := 100*bin.stated/float64(bin.cases), 100*bin.actual/float64(bin.cases)
		report := fmt.Sprintf("%d to %d%%: %d positions, stated %.1f%%, actual %.1f%%", 20*i, 20*i+20, bin.cases, stated, actual)
		t.Log(report)
		if !(math.Abs(stated-actual) <= points) {
			t.Errorf("want them within %v points", points)
		}
	}
}

type adviser func(context.Context, *match.Position, Hand, uint64) (Advice, error)

func TestTrialChancesAreHonest(t *testing.T) {
	skipIfShort(t)
	onEveryBoard(t, honestChances)
}

func honestChances(t *testing.T, on sim.Surface) {
	const tries = 100
	// Only a very poor hand brings the best stroke down to the lowest fifth.
	aims := []float64{0.5, 2, 4, 10, 40}
	r := rand.New(rand.NewPCG(3, 4))
	var c calibration
	for i, p := range realPositionsOn(t, on, size(15, 250), 7) {
		hand := Hand{AimError: aims[i%len(aims)], PowerError: 0.05}
		a, err := []adviser{Advise, Teach}[i%2](t.Context(), &p, hand, uint64(i))
		if err != nil {
			t.Fatal(err)
		}
		scored := 0
		if losesBoard(&p, a.Stroke) {
			t.Errorf("%+v loses the board in %+v", a, p)
		}
		for range tries {
			m := strike(t, &p, shake(r, a.Stroke, hand))
			scored += count(m.Scored())
		}
		c.add(a.Chance, float64(scored)/tries)
	}
	c.check(t, size(12.0, 3.0))
}

func TestTrialTeachingIsPlainerAndAsSure(t *testing.T) {
	skipIfShort(t)
	hand, positions := Hand{AimError: 1, PowerError: 0.05}, realPositions(t, size(15, 300), 7)
	measure := func(name string, ask adviser) (plain, power, chance float64) {
		share := 100 / float64(len(positions))
		for i, p := range positions {
			a, err := ask(t.Context(), &p, hand, uint64(i))
			if err != nil {
				t.Fatal(err)
			}
			m := strike(t, &p, a.Stroke)
			if losesBoard(&p, a.Stroke) || m.Ruling.Reasons.Has(rules.EarlyQueen) {
				t.Errorf("%s: %+v loses the board or takes the queen early in %+v", name, a, p)
			}
			plain += share * float64(count(isPlain(&p, a.Stroke, m.Outcome.Pocketed)))
			power, chance = power+share*a.Stroke.Fraction(), chance+share*a.Chance
		}
		t.Logf("%s: %.0f%% pocket the piece first hit; mean power %.0f%%, mean chance %.1f%%", name, plain, power, chance)
		return plain, power, chance
	}
	_, bestPower, bestChance := measure("Advise", Advise)
	if plain, power, chance := measure("Teach", Teach); plain < 85 || power > 0.8*bestPower || chance < bestChance-3 {
		t.Error("want 85% plain, a fifth softer, and no more than 3 points less sure")
	}
}

// The constants of Outlook were set by games with seeds below 2000, and other
// draws of the settings. These games share nothing with those.
func TestTrialOutlookHoldsInGamesItWasNotTunedOn(t *testing.T) {
	skipIfShort(t)
	const unseen = 2000
	var all calibration
	variants, r := rules.Variants(), rand.New(rand.NewPCG(11, 12))
	byGame := make([][]calibration, len(variants))
	for game := range size(40*len(variants), 1000) {
		var outlooks [][]float64
		rule := anySettings(r)
		for !*full && rule.Variant != variants[game%len(variants)] {
			rule = anySettings(r)
		}
		if !*full {
			rule.Length = rules.OneBoard
		}
		end := playOut(t, rule, slices.Repeat([]match.Level{match.Medium}, rule.Players), unseen+game, func(p *match.Position, _ *match.Move) {
			outlooks = append(outlooks, Outlook(p))
		})
		var one calibration
		result := Outlook(&end)
		for _, outlook := range outlooks {
			for side, chance := range outlook {
				all.add(chance, result[side])
				one.add(chance, result[side])
			}
		}
		byGame[rule.Variant] = append(byGame[rule.Variant], one)
	}
	all.check(t, size(10.0, 5.0))
	for _, variant := range variants {
		t.Run(variant.String(), func(t *testing.T) { checkGames(t, byGame[variant], 10) })
	}
}

// checkGames is calibration.check for a few games. The positions of one game all end
// alike, so a sample is also allowed the standard error that so many games would give if the chances were true.
func checkGames(t *testing.T, games []calibration, points float64) {
	t.Helper()
	for i := range games[0] {
		var cases, stated, actual, squares float64
		for _, g := range games {
			n := float64(g[i].cases)
			cases, stated, actual, squares = cases+n, stated+g[i].stated, actual+g[i].actual, squares+n*n
		}
		chance := stated / cases
		standardError := math.Sqrt(chance*(1-chance)*squares) / cases
		off, allowed := 100*(chance-actual/cases), points+size(100*standardError, 0)
		t.Logf("%d to %d%%: %.0f positions, off by %.1f points of the %.1f allowed", 20*i, 20*i+20, cases, off, allowed)
		if !(math.Abs(off) <= allowed) {
			t.Error("the chances are not honest")
		}
	}
}
