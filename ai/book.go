package ai

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"hash/crc32"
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

const bookVersion = 2

// opening is all that decides which breaks are good.
type opening struct {
	Player  string      `json:"player"`
	Surface sim.Surface `json:"surface"`
	Rack    sim.Set     `json:"rack"`
	Layout  uint32      `json:"layout"` // a checksum of where the rack's pieces lie
	Coins   sim.Set     `json:"coins"`  // that count for the breaker
	Worth   int         `json:"worth"`  // of those
}

func openingOf(p *match.Position, st *style) opening {
	coins := p.CoinsOf(p.Shooter())
	layout := crc32.ChecksumIEEE(fmt.Append(nil, p.Rules.Rack(sim.South).At))
	return opening{st.book, p.Surface(), p.Left, layout, coins, p.Rules.Worth(coins)}
}

type bookPage struct {
	opening
	Breaks []sim.Stroke `json:"breaks"`
	Seeds  []uint64     `json:"seeds"` // of the search that found each, so that a test can repeat it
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

// everyGame returns each game on each board, with each way of scoring that it has.
func everyGame() []rules.Rules {
	var all []rules.Rules
	for _, surface := range sim.Surfaces() {
		for _, variant := range rules.Variants() {
			for _, scoring := range []rules.Scoring{rules.ByColour, rules.ByPoints} {
				all = append(all, rules.Rules{Variant: variant, Scoring: scoring, Surface: surface}.Fit())
			}
		}
	}
	return all
}

// MakeBook works out the opening book that is built in, and returns its file. Each page takes seconds.
func MakeBook(ctx context.Context, teacher Hand) ([]byte, error) {
	var (
		done  []opening
		lines [][]byte
	)
	for _, r := range everyGame() {
		for _, st := range []*style{styleOf(match.Expert), teacherFor(teacher)} {
			p := match.NewPosition(r)
			page := bookPage{opening: openingOf(&p, st)}
			if slices.Contains(done, page.opening) {
				continue
			}
			var err error
			if page.Breaks, page.Seeds, err = studyBreak(ctx, &p, st); err != nil {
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
func studyBreak(ctx context.Context, p *match.Position, st *style) (breaks []sim.Stroke, seeds []uint64, err error) {
	const searches, kept, samples = 16, 4, 1000
	strictest := match.Position{State: rules.State{Rules: rules.Rules{Variant: rules.Laws, ForwardOnly: true}}}
	var field []candidate
	seedOf := map[sim.Stroke]uint64{}
	for seed := uint64(0); len(field) < searches; seed++ {
		s, _, err := searchFor(ctx, p, st, seed)
		if err != nil {
			return nil, nil, err
		}
		if strictest.Allows(s) {
			field, seedOf[s] = append(field, candidate{stroke: s}), seed
		}
	}
	t, d := tournament{style: st, judge: newJudge(p, st), slips: make([]slip, samples+1)}, newDice(0, forBook, 1)
	for i := range samples {
		t.slips[i+1] = d.slip()
	}
	for _, c := range t.try(ctx, field, samples)[:kept] {
		breaks, seeds = append(breaks, c.stroke), append(seeds, seedOf[c.stroke])
	}
	return breaks, seeds, ctx.Err()
}
