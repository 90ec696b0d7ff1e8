package coach

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// Verdict is the coach's opinion of a costly stroke.
type Verdict int

// The verdicts.
const (
	Missed     Verdict = iota // a good choice, badly played
	LongShot                  // a poor choice: even played truly it seldom succeeds
	NothingOn                 // a poor choice: no stroke like it succeeds
	EarlyQueen                // the queen fell before she could be taken
	LostBoard                 // what fell lost the board
	GaveCoin                  // it pocketed for the other side, and nothing like it succeeds
)

// Moment is a stroke that cost its player dearly.
type Moment struct {
	Game   *match.Game // its latest entry is the stroke
	Chance float64     // that the stroke as played pockets, from fresh samples
	Better ai.Advice

	// Left is the side's chance of winning after the stroke, and Possible what
	// it could expect from trying the better one.
	Left, Possible float64

	Verdict     Verdict
	Miss        Miss    // for Missed and LongShot
	MeantChance float64 // that Miss.Meant pockets, from fresh samples
}

// Cost returns the chance of winning that the moment threw away.
func (m *Moment) Cost() float64 { return m.Possible - m.Left }

const (
	keptMoments    = 3
	outlookSamples = 64
	// A choice is good if it is this share as likely to pocket as the coach's own.
	goodShare = 0.7
)

// Review returns the three strokes that cost most, the costliest first, or as
// many as there are. They are those of the people, if any played. It calls
// progress after each search. Once ctx is done it returns the worst so far,
// having begun with the likeliest.
func Review(ctx context.Context, g *match.Game, hand ai.Hand, progress func(done, total int)) ([]Moment, error) {
	var moments []Moment
	suspects := suspectsOf(g)
	for i, m := range suspects {
		err := m.search(ctx, hand)
		if ctx.Err() != nil {
			break
		} else if err != nil {
			return nil, err
		}
		if m.Cost() > 0 {
			moments = append(moments, m)
		}
		progress(i+1, len(suspects))
	}
	slices.SortStableFunc(moments, byCost)
	moments = slices.Clone(moments[:min(len(moments), keptMoments)])
	for i := range moments {
		if err := moments[i].judge(context.WithoutCancel(ctx), hand); err != nil {
			return nil, err
		}
	}
	return moments, nil
}

func byCost(a, b Moment) int { return cmp.Compare(b.Cost(), a.Cost()) }

// suspectsOf returns the strokes that are worth a search, the sharpest fall in
// the outlook first. Taking at most half of a game's strokes keeps a review
// cheaper, stroke for stroke, than the Expert bot.
func suspectsOf(g *match.Game) []Moment {
	var suspects []Moment
	for _, at := range reviewed(g) {
		if p, move := at.Prev().Position(), at.Last().Move; wentWrong(p, &move) {
			side := p.Shooter()
			suspects = append(suspects, Moment{Game: at, Possible: ai.Outlook(p)[side], Left: ai.Outlook(at.Position())[side]})
		}
	}
	slices.SortStableFunc(suspects, byCost)
	return suspects[:min(len(suspects), max(keptMoments, g.Strokes()/2))]
}

// reviewed returns the strokes of the people or, if only bots played, all.
func reviewed(g *match.Game) []*match.Game {
	strokes := Strokes(g)
	byBot := func(at *match.Game) bool { return at.Players()[at.Last().Seat].IsBot() }
	if people := slices.DeleteFunc(slices.Clone(strokes), byBot); len(people) > 0 {
		return people
	}
	return strokes
}

func wentWrong(p *match.Position, m *match.Move) bool {
	// Nobody expects a break to pocket.
	if Succeeds(p, m) || !p.Broken && !m.Ruling.Reasons.Has(rules.Foul) {
		return false
	}
	return playsAsRecorded(p, m)
}

// playsAsRecorded is false for a stroke from other physics, which cannot be explained today.
func playsAsRecorded(p *match.Position, m *match.Move) bool {
	today := p.Surface().Predict(&p.Layout, p.Edge(), m.Stroke)
	return match.FallOf(&today) == match.FallOf(&m.Outcome)
}

func (m *Moment) seed() uint64 { return uint64(m.Game.Strokes()) }

func (m *Moment) search(ctx context.Context, hand ai.Hand) (err error) {
	p := m.Game.Prev().Position()
	if m.Better, err = ai.Teach(ctx, p, hand, m.seed()); err != nil {
		return err
	}
	dice := rand.New(rand.NewPCG(m.seed(), 0))
	m.Possible = 0
	for range outlookSamples {
		move := p.Foresee(Slip(m.Better.Stroke, hand, dice))
		next := move.Next()
		m.Possible += ai.Outlook(&next)[p.Shooter()] / outlookSamples
	}
	return nil
}

func (m *Moment) judge(ctx context.Context, hand ai.Hand) (err error) {
	p, move := m.Game.Prev().Position(), m.Game.Last().Move
	if m.Chance, err = ai.Chance(ctx, p, move.Stroke, hand, m.seed()); err != nil {
		return err
	}
	miss, found := Diagnose(p, move.Stroke)
	switch reasons := move.Ruling.Reasons; {
	case p.LostBy(&move) && (move.Scored() || !found):
		m.Verdict = LostBoard
	case reasons.Has(rules.EarlyQueen):
		m.Verdict = EarlyQueen
	case !found && reasons.Has(rules.OpponentCoin):
		m.Verdict = GaveCoin
	case !found:
		m.Verdict = NothingOn
	default:
		m.Miss = miss
		m.Miss.Meant = surestPace(p, miss.Meant, hand)
		m.MeantChance, err = ai.Chance(ctx, p, m.Miss.Meant, hand, m.seed())
		if m.MeantChance < goodShare*m.Better.Chance {
			m.Verdict = LongShot
		}
	}
	return err
}

// surestPace tunes the power of a stroke that may only just succeed, so that
// the idea is judged and not the edge of it.
func surestPace(p *match.Position, s sim.Stroke, hand ai.Hand) sim.Stroke {
	const samples = 100
	best, top := s, 0
	for _, factor := range []float64{1, 0.85, 1.2} {
		tried, dice, made := Vary(s, 0, factor), rand.New(rand.NewPCG(0, 0)), 0
		if !works(p, tried) {
			continue
		}
		for range samples {
			if works(p, Slip(tried, hand, dice)) {
				made++
			}
		}
		if made > top {
			best, top = tried, made
		}
	}
	return best
}
