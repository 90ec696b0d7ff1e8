package ai

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"carrom/match"
	"carrom/sim"
)

// wave is a batch of strokes that enter the search together.
type wave struct {
	fresh  int // proposed from the layout
	varied int // small changes to the best so far
}

// on shrinks a wave on a crowded board, where a stroke costs more to predict
// and a good one is easier to find.
func (w wave) on(p *match.Position) wave {
	const roomy = 10
	crowd := max(p.Layout.On.Len(), roomy)
	return wave{w.fresh * roomy / crowd, w.varied * roomy / crowd}
}

// candidate is a stroke in the running.
type candidate struct {
	stroke sim.Stroke
	tried  int     // hand errors faced so far
	total  float64 // of the worth of what came of them
	loses  bool    // played truly, it loses the board
}

// tournament is one decision: strokes enter in waves, and the worse drop out round by round.
type tournament struct {
	*style
	proposer proposer
	judge    judge
	seed     uint64
	slips    []slip
	searched atomic.Int64
}

const (
	finalists = 6
	// glance is how many strokes are looked at even when the deadline has passed.
	glance = 24
)

// choose returns the stroke that a style intends, and how many it simulated.
func choose(ctx context.Context, p *match.Position, st *style, seed uint64) (sim.Stroke, int, error) {
	if err := checkPlayable(p); err != nil {
		return sim.Stroke{}, 0, err
	}
	if s, ok := bookBreak(p, st, seed); ok && !cancelled(ctx) {
		return s, 0, nil
	}
	if st.book != "" && !p.Broken {
		hurried := *st
		hurried.effort, st = st.offBook, &hurried
	}
	return searchFor(ctx, p, st, seed)
}

// searchFor is choose without the book, for a position that is playable.
func searchFor(ctx context.Context, p *match.Position, st *style, seed uint64) (sim.Stroke, int, error) {
	t := tournament{style: st, proposer: newProposer(p, st), judge: newJudge(p, st), seed: seed, slips: evenSlips(st.samples + 1)}
	var best []candidate
	for i, w := range st.waves {
		field := t.enter(ctx, i, w.on(p), best)
		field = t.narrow(ctx, field)
		if ctx.Err() == nil || best == nil {
			best = rank(append(best, field...))
			best = best[:min(len(best), finalists)]
		}
		if ctx.Err() != nil {
			break
		}
	}
	best = t.try(ctx, best, st.samples)
	if cancelled(ctx) {
		return sim.Stroke{}, 0, ctx.Err()
	}
	if len(best) == 0 || best[0].loses {
		return t.proposer.tap(), int(t.searched.Load()), nil
	}
	for i := 0; st.slight && i < len(best); i++ {
		if m := p.Foresee(best[i].stroke); m.Scored() && !best[i].loses {
			return best[i].stroke, int(t.searched.Load()), nil
		}
	}
	return best[0].stroke, int(t.searched.Load()), nil
}

// enter proposes a wave's strokes and plays each one truly.
func (t *tournament) enter(ctx context.Context, number int, w wave, best []candidate) []candidate {
	field := make([]candidate, w.fresh+w.varied)
	enterOne := func(i int) {
		d := newDice(t.seed, forProposing+purpose(number), i)
		if i < w.fresh {
			field[i].stroke = t.proposer.propose(&d)
		} else {
			field[i].stroke = t.proposer.vary(best[i%len(best)].stroke, &d)
		}
		field[i].stroke = allowed(t.judge.position, field[i].stroke)
		t.face(&field[i], 0)
	}
	inParallel(func() bool { return ctx.Err() != nil }, len(field), enterOne)
	if number == 0 && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		for i := range min(glance, len(field)) {
			if field[i].tried == 0 {
				enterOne(i)
			}
		}
	}
	return rank(slices.DeleteFunc(field, func(c candidate) bool { return c.tried == 0 }))
}

// narrow drops the worse strokes and tries the rest under more hand errors,
// round after round. What survives forgives error.
func (t *tournament) narrow(ctx context.Context, field []candidate) []candidate {
	keep := len(field) / 3
	for samples := 2; samples <= t.samples/2 && ctx.Err() == nil; samples *= 2 {
		field = t.try(ctx, field[:min(len(field), max(keep, finalists))], samples)
		keep = keep * 2 / 5
	}
	return field
}

// try ranks the field once each has faced so many hand errors. A round that is
// cut short counts for nothing.
func (t *tournament) try(ctx context.Context, field []candidate, samples int) []candidate {
	tried := slices.Clone(field)
	inParallel(func() bool { return ctx.Err() != nil }, len(tried), func(i int) { t.face(&tried[i], samples) })
	if ctx.Err() != nil {
		return field
	}
	return rank(tried)
}

func (t *tournament) face(c *candidate, samples int) {
	// Summing in a copy keeps the cores from writing to one cache line.
	now := *c
	for ; now.tried <= samples; now.tried++ {
		worth, loses := t.judge.weigh(t.hand.play(t.judge.position, now.stroke, t.slips[now.tried]))
		now.total += worth
		now.loses = now.loses || loses && now.tried == 0
	}
	t.searched.Add(int64(now.tried - c.tried))
	*c = now
}

func rank(field []candidate) []candidate {
	slices.SortFunc(field, func(a, b candidate) int {
		switch {
		case a.loses == b.loses:
			return cmp.Compare(b.total*float64(a.tried), a.total*float64(b.tried))
		case a.loses:
			return 1
		}
		return -1
	})
	return field
}

func cancelled(ctx context.Context) bool { return errors.Is(ctx.Err(), context.Canceled) }

// inParallel does jobs 0 to n-1 on every core, until it is told to stop.
func inParallel(stop func() bool, n int, job func(i int)) {
	var next atomic.Int64
	work := func() {
		for i := next.Add(1) - 1; i < int64(n) && !stop(); i = next.Add(1) - 1 {
			job(int(i))
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), n) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}
