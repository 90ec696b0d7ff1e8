package ai

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

var humanHand = Hand{AimError: 1, PowerError: 0.05}

func TestEveryGameWithoutAHandicapBreaksFromTheBook(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for seed := range uint64(300) {
		rule := anySettings(r)
		rule.Handicap = [2]int{}
		p := match.NewPosition(rule)
		for _, st := range []*style{styleOf(match.Expert), teacherFor(humanHand)} {
			s, ok := bookBreak(&p, st, seed)
			if m := p.Foresee(s); !ok || p.CheckStroke(s) != nil || !m.Scored() {
				t.Fatalf("%s in %+v: %+v, found %v", st.book, rule, s, ok)
			}
		}
	}
}

func TestTheBookIsForItsOwnRackAlone(t *testing.T) {
	passed, moved, handicap := match.NewPosition(rules.Default()), match.NewPosition(rules.Default()), rules.Default()
	passed.Turn, handicap.Handicap = 1, [2]int{1, 0}
	moved.Layout.At[sim.Queen].X++
	for name, p := range map[string]match.Position{"a break that passed": passed, "a piece moved": moved, "a handicap": match.NewPosition(handicap)} {
		if _, ok := bookBreak(&p, styleOf(match.Expert), 1); ok {
			t.Errorf("%s is in the book", name)
		}
	}
}

func TestABreakOutsideTheBookIsQuickAndPockets(t *testing.T) {
	for _, on := range sim.Surfaces() {
		p := match.NewPosition(rules.Rules{Handicap: [2]int{0, 2}, Surface: on}.WithDefaults())
		d := think(t, &p, match.Expert, 1)
		a, err := Teach(t.Context(), &p, humanHand, 1)
		if err != nil || !p.Foresee(d.Intended).Ruling.Reasons.Has(rules.ShootAgain) || !new(p.Foresee(a.Stroke)).Scored() || max(d.Searched, a.Searched) > 1400 {
			t.Errorf("%s: Expert plays %+v, and the hint is %+v: %v", on, d, a, err)
		}
	}
}

func TestACancelledBreakIsNotLookedUp(t *testing.T) {
	p := match.NewPosition(rules.Default())
	if _, err := Think(lit(t, 0, context.Canceled), &p, match.Expert, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("it returned %v", err)
	}
}

// Every break of every page is searched for again. The whole trial also chooses among the searches again.
func TestTheBookIsWhatTheSearchGivesToday(t *testing.T) {
	skipIfShort(t)
	if runtime.GOARCH != "amd64" {
		t.Skip("the book was made on amd64, and other processors may round the search differently")
	}
	if *full {
		if file, err := MakeBook(t.Context(), humanHand); err != nil || !bytes.Equal(file, bookFile) {
			t.Fatalf("run make book (%v)", err)
		}
	}
	checked := map[opening]bool{}
	for _, r := range everyGame() {
		for _, st := range []*style{styleOf(match.Expert), teacherFor(humanHand)} {
			p := match.NewPosition(r)
			want := openingOf(&p, st)
			i := slices.IndexFunc(book(), func(page bookPage) bool { return page.opening == want })
			if i < 0 {
				t.Fatalf("there is no page for %+v: run make book", want)
			}
			if checked[want] {
				continue
			}
			checked[want] = true
			for n, kept := range book()[i].Breaks {
				if s, _, err := searchFor(t.Context(), &p, st, book()[i].Seeds[n]); err != nil || s != kept {
					t.Fatalf("for %+v the search gives %+v, and the book %+v: run make book (%v)", want, s, kept, err)
				}
			}
		}
	}
	if len(checked) != len(book()) {
		t.Errorf("%d of %d pages belong to a game: run make book", len(checked), len(book()))
	}
}

// Each break is played with several errors of the hand, since a search for one costs as much as a board.
func TestTrialTheBookWinsAsManyBoardsFromTheBreak(t *testing.T) {
	if !*full {
		t.Skip("it needs hundreds of boards; make trials runs it")
	}
	const breaks, tries = 60, 10
	start, r := match.NewPosition(oneBoard), rand.New(rand.NewPCG(9, 10))
	won := func(st *style) (boards int) {
		for seed := range uint64(breaks) {
			s, _, err := choose(t.Context(), &start, st, seed)
			if err != nil {
				t.Fatal(err)
			}
			for range tries {
				m := strike(t, &start, shake(r, s, st.hand))
				p := m.Next()
				for !p.Over() && p.Turn == 0 {
					m = strike(t, &p, think(t, &p, match.Expert, r.Uint64()).Played)
					p = m.Next()
				}
				boards += count(p.Winners[0])
			}
		}
		return boards
	}
	searching := styleOf(match.Expert)
	searching.book = ""
	with, without := won(styleOf(match.Expert)), won(searching)
	t.Logf("of %d boards, it wins %d in one turn from the book and %d from a full search", breaks*tries, with, without)
	if with < without {
		t.Error("want no fewer")
	}
}
