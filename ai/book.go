package ai

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// The break costs most to search, and the rack is always the same, so the best
// breaks are looked up.
//
//go:embed book.json
var bookFile []byte

const bookVersion = 1

// opening is all that decides which breaks are good.
type opening struct {
	Player  string      `json:"player"`
	Surface sim.Surface `json:"surface"`
	Rack    sim.Set     `json:"rack"`
	Coins   sim.Set     `json:"coins"` // that count for the breaker
	Worth   int         `json:"worth"` // of those
}

func openingOf(p *match.Position, st *style) opening {
	coins := p.CoinsOf(p.Shooter())
	return opening{st.book, p.Surface(), p.Left, coins, p.Rules.Worth(coins)}
}

type bookPage struct {
	opening
	Breaks []sim.Stroke `json:"breaks"`
}

var book = sync.OnceValue(func() []bookPage {
	var file struct{ Pages []bookPage }
	// A test reads every page. Without one, the break is searched for.
	_ = json.Unmarshal(bookFile, &file)
	return file.Pages
})

// bookBreak returns one of the book's breaks for a style, if the position is a
// rack that it knows. That may be in practice, where a board always counts as broken.
func bookBreak(p *match.Position, st *style, seed uint64) (sim.Stroke, bool) {
	if st.book == "" || p.Left != p.Rules.Pieces() {
		return sim.Stroke{}, false
	}
	// The rack faces the breaker. Anyone else, after a missed break, sees another.
	fresh := p.Rules
	fresh.FirstBreak = p.Turn
	want := openingOf(p, st)
	i := slices.IndexFunc(book(), func(page bookPage) bool { return page.opening == want })
	if i < 0 || p.Layout != match.NewPosition(fresh).Layout {
		return sim.Stroke{}, false
	}
	d, breaks := newDice(seed, forBook, 0), book()[i].Breaks
	s := breaks[d.below(len(breaks))]
	return s, p.Allows(s)
}

// MakeBook works out the opening book that is built in, for each of some
// games, and returns its file. Each page takes seconds.
func MakeBook(ctx context.Context, games []rules.Rules, teacher Hand) ([]byte, error) {
	var (
		done  []opening
		lines [][]byte
	)
	for _, r := range games {
		for _, st := range []*style{styleOf(match.Expert), teacherFor(teacher)} {
			p := match.NewPosition(r)
			page := bookPage{opening: openingOf(&p, st)}
			if slices.Contains(done, page.opening) {
				continue
			}
			var err error
			if page.Breaks, err = studyBreak(ctx, &p, st); err != nil {
				return nil, err
			}
			line, err := json.Marshal(page)
			if err != nil {
				return nil, err
			}
			done, lines = append(done, page.opening), append(lines, line)
		}
	}
	return fmt.Appendf(nil, "{\"version\":%d,\"pages\":[\n%s\n]}\n", bookVersion, bytes.Join(lines, []byte(",\n"))), nil
}

// studyBreak makes the whole search many times, and keeps the breaks that do
// best under fresh errors, of those that every game's rules allow.
func studyBreak(ctx context.Context, p *match.Position, st *style) ([]sim.Stroke, error) {
	const searches, kept, samples = 16, 4, 1000
	strictest := match.Position{State: rules.State{Rules: rules.Rules{Variant: rules.Laws, ForwardOnly: true}}}
	var field []candidate
	for seed := uint64(0); len(field) < searches; seed++ {
		s, _, err := searchFor(ctx, p, st, seed)
		if err != nil {
			return nil, err
		}
		if strictest.Allows(s) {
			field = append(field, candidate{stroke: s})
		}
	}
	t, d := tournament{style: st, judge: newJudge(p, st), slips: make([]slip, samples+1)}, newDice(0, forBook, 1)
	for i := range samples {
		t.slips[i+1] = d.slip()
	}
	breaks := make([]sim.Stroke, kept)
	for i, c := range t.try(ctx, field, samples)[:kept] {
		breaks[i] = c.stroke
	}
	return breaks, ctx.Err()
}
