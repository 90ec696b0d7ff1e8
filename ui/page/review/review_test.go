package review

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"carrom/coach"
	"carrom/rules"
	"carrom/translations"
	"carrom/ui/kit"
	"carrom/ui/page/practice"
	"carrom/ui/part/chart"
	"carrom/ui/part/coaching"
	"carrom/ui/uitest"
)

func TestReviewShowsThreeMomentsAndLeadsOnFromThem(t *testing.T) {
	r, g := uitest.New(t, practice.Open), game(t, rules.OneBoard, 1000)
	r.Pages.Push(newReview(r.App, g, 0))
	page := r.Pages.Top().(*review)
	rest(r)
	r.Expect("Who was ahead", "Medium bot", "Pocketed ", "Fouls ", "The moments that cost most")
	if n := strings.Count(strings.Join(r.Texts(), "\n"), "You · Stroke"); n != 3 || r.Find("Stop") != nil {
		t.Fatalf("%d moments are the player's: %q", n, r.Texts())
	}
	r.CheckFit()
	r.Expect(r.T("review.best"))
	if r.Tap("Better"); !r.Clock.Animating() {
		t.Error("the better stroke does not play")
	}

	for i := range page.moments {
		var said string
		kit.Walk(page.moment(i), func(o fyne.CanvasObject) {
			if l, ok := o.(*kit.Label); ok {
				said += l.AccessibilityLabel() + "\n"
			}
		})
		_, said, _ = strings.Cut(said, "\n") // the pin
		if figures := regexp.MustCompile(`[0-9.]*[0-9]`).FindAllString(said, -1); len(figures) != 3 {
			t.Errorf("a card says %q", said)
		}
	}
	first := page.moments[0]
	r.Tap("Try it")
	pose, _ := r.Pad().View.Pose()
	if r.Pad().View.Layout() != first.Game.Prev().Position().Layout || pose.Stroke() != first.Better.Stroke || r.Clock.Animating() {
		t.Error("practice is not set up for the better stroke")
	}
	r.Tap("Back")
	r.Tap("See in replay")
	r.Expect(fmt.Sprintf("Stroke %d of", first.Game.Strokes()))
	if r.Tap("Review"); r.Pages.Top() != page {
		t.Error("the replay did not go back to its review")
	}
	uitest.All[*chart.Chart](r)[0].Tapped(&fyne.PointEvent{Position: fyne.NewPos(0, 10)})
	r.Expect("Stroke 1 of")
}

// slowLoop keeps background work waiting, as a busy phone might.
type slowLoop struct {
	*uitest.Clock
	waiting []func() func()
}

func (l *slowLoop) Go(work func() func()) { l.waiting = append(l.waiting, work) }

// release does the work that has waited so far.
func (l *slowLoop) release() {
	waiting := l.waiting
	l.waiting = nil
	for _, work := range waiting {
		l.Clock.Go(work)
	}
	l.Finish()
}

// begin opens a review, and returns with its search about to start.
func begin(t *testing.T) (*uitest.Rig, *review, *slowLoop) {
	r := uitest.New(t)
	slow := &slowLoop{Clock: r.Clock}
	r.Loop = slow
	r.Pages.Push(newReview(r.App, game(t, rules.Match, 30), 0))
	slow.release()
	r.Expect("Looking for better strokes", "Who was ahead")
	return r, r.Pages.Top().(*review), slow
}

func TestReviewCanBeStoppedAndStartedAgain(t *testing.T) {
	r, page, slow := begin(t)
	r.CheckFit()
	r.Tap("Stop")
	slow.release()
	r.Expect("Stopped early", "Who was ahead")
	r.CheckFit()
	r.Tap("Start again")
	if slow.release(); len(page.moments) == 0 || page.progress.Value() != 1 || r.Shows("Stopped early") {
		t.Errorf("%d moments at a progress of %v", len(page.moments), page.progress.Value())
	}
}

func TestLeavingAReviewStopsIt(t *testing.T) {
	r, page, slow := begin(t)
	r.Tap("Back")
	if slow.release(); page.progress.Value() > 0 || page.moments != nil {
		t.Error("the search went on")
	}
}

func TestEveryFaultAndVerdictHasItsOwnWords(t *testing.T) {
	for _, c := range must(translations.Load()).All() {
		seen := map[string]bool{}
		note := func(text string) {
			if seen[text] || strings.Contains(text, "<no value>") || strings.Contains(text, "miss.") || strings.Contains(text, "review.") {
				t.Errorf("%s: %q is incomplete, or said twice", c.Code, text)
			}
			seen[text] = true
		}
		for aim := coach.OnLine; aim <= coach.Right; aim++ {
			for pace := coach.GoodPace; pace <= coach.RanOn; pace++ {
				note(coaching.Fault(c, coach.Miss{Aim: aim, Degrees: 1.5, Pace: pace}))
			}
		}
		for v := coach.Missed; v <= coach.GaveCoin; v++ {
			note(coaching.Paragraph(verdict(c, &coach.Moment{Verdict: v})))
		}
		if want := map[string]string{"en": "The stroke was too thin.", "ne": "अलि पातलो काट्नुहोस्।"}[c.Code]; want != "" && !seen[want] {
			t.Errorf("nothing says %q", want)
		}
	}
}
