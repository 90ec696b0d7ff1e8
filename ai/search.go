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
func (w wave) on(l *sim.Layout) wave {
	const roomy = 10
	pieces := max(l.On.Len(), roomy)
	return wave{w.fresh * roomy / pieces, w.varied * roomy / pieces}
}

// candidate is a stroke in the running.
type candidate struct {
	stroke sim.Stroke
	tried  int     // hand errors faced so far
	total  float64 // of the worth of what came of them
	loses  bool    // played truly, it loses the board
}

type search struct {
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
	s := search{style: st, proposer: newProposer(p, st), judge: newJudge(p, st), seed: seed, slips: evenSlips(st.samples + 1)}
	var best []candidate
	for i, w := range st.waves {
		field := s.enter(ctx, i, w.on(&p.Layout), best)
		if field = s.narrow(ctx, field); ctx.Err() == nil || best == nil {
			best = rank(append(best, field...))
			best = best[:min(len(best), finalists)]
		}
		if ctx.Err() != nil {
			break
		}
	}
	best = s.try(ctx, best, st.samples)
	if cancelled(ctx) {
		return sim.Stroke{}, 0, ctx.Err()
	}
	if len(best) == 0 || best[0].loses {
		return s.proposer.tap(), int(s.searched.Load()), nil
	}
	return best[0].stroke, int(s.searched.Load()), nil
}

// enter proposes a wave's strokes and plays each one truly.
func (s *search) enter(ctx context.Context, number int, w wave, best []candidate) []candidate {
	field := make([]candidate, w.fresh+w.varied)
	one := func(i int) {
		d := newDice(s.seed, forProposing+purpose(number), i)
		if i < w.fresh {
			field[i].stroke = s.proposer.propose(&d)
		} else {
			field[i].stroke = s.proposer.vary(best[i%len(best)].stroke, &d)
		}
		s.face(&field[i], 0)
	}
	if inParallel(func() bool { return ctx.Err() != nil }, len(field), one); number == 0 && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		for i := range min(glance, len(field)) {
			if field[i].tried == 0 {
				one(i)
			}
		}
	}
	return rank(slices.DeleteFunc(field, func(c candidate) bool { return c.tried == 0 }))
}

// narrow drops the worse strokes and tries the rest under more hand errors,
// round after round. What survives forgives error.
func (s *search) narrow(ctx context.Context, field []candidate) []candidate {
	keep := len(field) / 3
	for samples := 2; samples <= s.samples/2 && ctx.Err() == nil; samples *= 2 {
		field = s.try(ctx, field[:min(len(field), max(keep, finalists))], samples)
		keep = keep * 2 / 5
	}
	return field
}

// try ranks the field once each has faced so many hand errors. A round that is
// cut short counts for nothing.
func (s *search) try(ctx context.Context, field []candidate, samples int) []candidate {
	tried := slices.Clone(field)
	inParallel(func() bool { return ctx.Err() != nil }, len(tried), func(i int) { s.face(&tried[i], samples) })
	if ctx.Err() != nil {
		return field
	}
	return rank(tried)
}

func (s *search) face(c *candidate, samples int) {
	// Summing in a copy keeps the cores from writing to one cache line.
	now := *c
	for ; now.tried <= samples; now.tried++ {
		worth, loses := s.judge.weigh(s.hand.play(now.stroke, s.slips[now.tried]))
		now.total += worth
		now.loses = now.loses || loses && now.tried == 0
	}
	s.searched.Add(int64(now.tried - c.tried))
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
