package ai

import (
	"fmt"
	"math"
	"testing"

	"carrom/match"
	"carrom/rules"
)

// manner adds up how a player's strokes look.
type manner struct {
	strokes, scored int
	shown           [twoAtOnce + 1]float64 // by the strokes that pocket
	spoiled         float64                // how much harder the other colour came to lie, in coins
}

func (w *manner) watch(p *match.Position, m *match.Move) {
	if !p.Broken {
		return
	}
	w.strokes++
	if m.Scored() {
		w.scored++
		for k := range w.shown {
			w.shown[k] += knack(k).shownBy(p, m)
		}
	}
	if rival := 1 - p.Turn; !m.Ruling.Reasons.Has(rules.BoardOver | rules.NoRoom) {
		sight := newEye(p.Rules, familyPar)
		_, before := sight.prospects(&p.State, &p.Layout, rival)
		_, after := sight.prospects(&m.Ruling.Next, &m.Settled, rival)
		w.spoiled += after - before
	}
}

// style returns how strongly the strokes show what sets a rung apart.
func (w *manner) style(of *style) float64 {
	if of.weights.block > 0 {
		return w.spoiled / float64(w.strokes)
	}
	return w.shown[of.weights.knack] / float64(w.scored)
}

var oneBoard = rules.Rules{Length: rules.OneBoard}.WithDefaults()

func TestTrialEachRungBeatsTheOneBelow(t *testing.T) {
	if !*full {
		t.Skip("it needs hundreds of boards; make trials runs it")
	}
	for n := 2; n <= match.Rungs; n++ {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			var w manner
			wins := duel(t, oneBoard, match.Rung(n), match.Rung(n-1), *rungBoards, w.watch)
			t.Logf("wins %d of %d boards, a lead of %.0f rating points; %.0f%% of its strokes pocket",
				wins, *rungBoards, 400*math.Log10(float64(wins)/float64(*rungBoards-wins)), percent(w.scored, w.strokes))
			if share := percent(wins, *rungBoards); share < 58 || share > 82 {
				t.Error("want 58 to 82%")
			}
		})
	}
}

// Each rung is set against the level that it thinks like, with the same hand, in the same positions.
func TestTrialEachRungShowsItsStyleAndMeansToPocket(t *testing.T) {
	skipIfShort(t)
	var positions []match.Position
	for seed := 0; len(positions) < size(60, 400); seed++ {
		playOut(t, oneBoard, []match.Level{match.Hard, match.Hard}, seed, func(p *match.Position, _ *match.Move) { positions = append(positions, *p) })
	}
	for n := 1; n < match.Rungs; n++ {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			own, twin := rungStyle(n), styleOf(rungs[n-1].thinks)
			twin.hand = own.hand
			var with, without manner
			for i := range positions {
				for st, w := range map[*style]*manner{own: &with, twin: &without} {
					s, _, err := choose(t.Context(), &positions[i], st, uint64(i))
					if err != nil {
						t.Fatal(err)
					}
					w.watch(&positions[i], new(positions[i].Foresee(s)))
				}
			}
			t.Logf("its style shows %.2f against %.2f; %.0f%% of its strokes would pocket if played truly, against %.0f%%",
				with.style(own), without.style(own), percent(with.scored, with.strokes), percent(without.scored, without.strokes))
			if with.style(own) <= without.style(own) || percent(without.scored-with.scored, with.strokes) > 10 {
				t.Error("want more of the style, and nearly as many strokes meant to pocket")
			}
		})
	}
}

func TestTheTopRungIsExpert(t *testing.T) {
	p := &realPositions(t, 1, 25)[0]
	if top, expert := think(t, p, match.Rung(match.Rungs), 1), think(t, p, match.Expert, 1); top != expert {
		t.Errorf("it plays %+v, and Expert %+v", top, expert)
	}
}
