package club

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"carrom/ai"
	"carrom/club"
	"carrom/match"
	"carrom/ui/kit"
	"carrom/ui/page/friends"
	"carrom/ui/page/history"
	"carrom/ui/page/play"
	"carrom/ui/page/scorer"
	"carrom/ui/shell"
	"carrom/ui/uitest"
)

type rig struct {
	*uitest.Rig
	t *testing.T
}

func open(t *testing.T, language string) rig { return openIn(t, t.TempDir(), language) }

func openIn(t *testing.T, dir, language string) rig {
	r := uitest.Open(t, dir, func(c shell.Config) (*shell.App, error) {
		c.Openers = []shell.Opener{Open, play.Open, scorer.Open, friends.Open, history.Open}
		a, err := shell.New(c)
		if err == nil {
			a.Settings.Language = language
			a.Pages.Push(List(a))
		}
		return a, err
	})
	return rig{r, t}
}

// press taps the buttons that have these messages, in whatever language.
func (r rig) press(keys ...string) {
	r.t.Helper()
	for _, key := range keys {
		r.Tap(r.T(key))
	}
}

func (r rig) pressStart(start string) {
	r.t.Helper()
	for _, b := range uitest.All[*kit.Button](r.Rig) {
		if strings.HasPrefix(b.Name(), start) {
			r.Tap(b.Name())
			return
		}
	}
	r.t.Fatalf("no button begins %q among %q", start, r.Texts())
}

func (r rig) page() *page {
	r.t.Helper()
	p, ok := r.Pages.Top().(*page)
	if !ok {
		r.t.Fatalf("the event's page is not in view, but %q", r.Texts())
	}
	return p
}

// stored returns the only event, as a restart would find it.
func (r rig) stored() *club.Event {
	r.t.Helper()
	events, faults := club.NewShelf(r.Store, r.Dir).List()
	if len(events) != 1 || faults != nil {
		r.t.Fatalf("there are %d events, and the faults %v", len(events), faults)
	}
	return events[0]
}

func (r rig) typeNames(names string) {
	uitest.All[*kit.Entry](r.Rig)[0].SetText(names)
	r.press("club.add")
}

func numbered(n int) string {
	var names []string
	for i := range n {
		names = append(names, fmt.Sprint("Player ", i+1))
	}
	return strings.Join(names, ",")
}

// draw sets an event up, with any further taps before the draw.
func (r rig) draw(format club.Format, names string, keys ...string) {
	r.t.Helper()
	r.press("club.new", "format."+string(format))
	r.typeNames(names)
	r.press(keys...)
	r.pressStart(r.T("club.make-draw"))
	r.page()
}

func (r rig) name(entrant int) string { return r.page().display().Entrant(entrant) }

func (r rig) next() *club.Fixture { return r.page().event.Next()[0] }

func (r rig) openGame(f *club.Fixture) {
	r.t.Helper()
	r.Tap(r.page().display().Versus(f.Sides))
}

func (r rig) won(entrant int) { r.Tap(r.T("club.won-by", "Name", r.name(entrant))) }

// typeResult fills the sheet of a result in.
func (r rig) typeResult(f *club.Fixture, scores [2]int) {
	r.t.Helper()
	for side, score := range scores {
		r.Tap(r.name(f.Sides[side]))
		for _, digit := range r.Number(score) {
			r.Tap(string(digit))
		}
	}
	r.won(f.Sides[slices.Index(scores[:], max(scores[0], scores[1]))])
}

func (r rig) enter(f *club.Fixture, scores [2]int) {
	r.t.Helper()
	r.openGame(f)
	r.press("club.enter-result")
	r.typeResult(f, scores)
}

// scoreBoard tells the scorekeeper that someone won a board and the queen.
func (r rig) scoreBoard(winner string, left int) {
	r.t.Helper()
	for _, name := range []string{winner, r.Number(left), winner} {
		r.Tap(name)
	}
}

// playInApp makes every stroke of a game through its page, and leaves by the result.
func (r rig) playInApp(key string) {
	r.t.Helper()
	e := r.stored()
	f := e.Fixture(key)
	e.Rules.FirstBreak = f.Breaker
	position := new(match.NewPosition(e.Rules))
	for {
		r.Until("a turn or a result", func() bool { return r.Asking() || r.Find(r.T("result.done")) != nil })
		if !r.Asking() {
			r.press("result.done")
			return
		}
		if g, err := r.Store.Read(f.Playing.Game); err == nil {
			position = g.Position()
		}
		d, err := ai.Think(context.Background(), position, match.Medium, uint64(r.Clock.Now().Unix()))
		if err != nil {
			r.t.Fatal(err)
		}
		r.Shoot(d.Intended)
		r.Run(time.Second)
	}
}

var pictures = flag.String("pictures", "", "a folder for a picture of each page that a test looks at")

// look checks that what is in view fits.
func (r rig) look(name string) {
	r.t.Helper()
	r.CheckFit()
	if *pictures == "" {
		return
	}
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, r.Window.Canvas().Capture()), os.WriteFile(filepath.Join(*pictures, name+".png"), file.Bytes(), 0o644)); err != nil {
		r.t.Fatal(err)
	}
}
