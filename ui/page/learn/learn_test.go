package learn

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/rules"
	"carrom/ui/uitest"
)

func TestEachExampleIsRuledAsItsTextSays(t *testing.T) {
	examples := 0
	for _, ch := range chapters() {
		for _, b := range ch.blocks {
			e, ok := b.(example)
			if !ok {
				continue
			}
			examples++
			p := e.start
			for i, step := range e.steps {
				if err := p.Check(); err != nil || p.Turn != 0 {
					t.Fatalf("%s, stroke %d: seat %d is to play: %v", e.text, i+1, p.Turn, err)
				}
				move, _, err := p.Strike(step.aim(&p))
				if err != nil || move.Ruling.Reasons != step.says {
					t.Errorf("%s, stroke %d: ruled %v, but the text says %v (%v)", e.text, i+1, move.Ruling.Reasons.Names(), step.says.Names(), err)
				}
				if r := move.Ruling; r.Reasons.Has(rules.BoardOver) && (r.Result.Points(0) != e.scores || r.Result.Points(1) != 0) {
					t.Errorf("%s scores %+v, but the text says %d", e.text, r.Result, e.scores)
				}
				p = move.Next()
			}
		}
	}
	if examples < 15 {
		t.Errorf("only %d examples were checked", examples)
	}
}

func TestTablesAreWellFormedInEveryLanguage(t *testing.T) {
	r := uitest.New(t)
	for _, language := range r.Languages.All() {
		for _, ch := range chapters() {
			for _, b := range ch.blocks {
				table, _ := b.(terms)
				if d, ok := b.(diagram); ok {
					table = d.legend
					if lines := strings.Count(language.T(string(table)), "\n") + 1; lines != len(d.spots) {
						t.Errorf("%s: %s has %d lines for %d spots", language.Code, table, lines, len(d.spots))
					}
				}
				for line := range strings.SplitSeq(language.T(string(table)), "\n") {
					if table != "" && !strings.Contains(line, ": ") {
						t.Errorf("%s: a line of %s has no term: %q", language.Code, table, line)
					}
				}
			}
		}
	}
}

func TestEveryChapterFitsAPhoneAndEnterTurnsThePage(t *testing.T) {
	r := uitest.New(t)
	r.Pages.Push(New(r.App))
	r.CheckFit()
	r.Tap("What carrom is")
	for _, ch := range chapters() {
		r.Expect(r.T(ch.title))
		r.CheckFit()
		r.Type(fyne.KeyReturn)
	}
	r.Type(fyne.KeyEscape)
	r.Expect("How to play")
}

func TestAnExampleLoopsOnlyWhileItIsInSight(t *testing.T) {
	r := uitest.New(t)
	r.Pages.Push(New(r.App))
	r.Tap("The queen")
	r.Window.Resize(fyne.NewSize(360, 300))
	if r.Run(time.Second); r.Clock.Animating() {
		t.Error("an example runs below the window")
	}
	for !r.Clock.Animating() {
		r.Type(fyne.KeyDown)
		r.Run(time.Second)
	}
	for range 2 {
		r.Until("the queen falling", func() bool { return r.Shows("The queen is down") })
		r.Until("the cover", func() bool { return r.Shows("You pocketed a coin; the queen is covered.") })
	}
	r.Pages.Back()
	if r.Run(time.Second); r.Clock.Animating() {
		t.Error("an example runs on a closed page")
	}
}
