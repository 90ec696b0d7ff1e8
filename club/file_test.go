package club

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"carrom/match"
	"carrom/store"
)

func shelfIn(t testing.TB, dir string) Shelf {
	st, err := store.Open(dir)
	must(t, err)
	return NewShelf(st, dir)
}

func playOne(e *Event) error { return e.Record(bySeed(e.Next()[0])) }

func sample(t *testing.T) string {
	data, err := os.ReadFile("testdata/event-abcdefgh.json")
	must(t, err)
	return string(data)
}

func put(t *testing.T, text string) Shelf {
	s := shelfIn(t, t.TempDir())
	must(t, os.WriteFile(filepath.Join(s.Dir, "event-abcdefgh.json"), []byte(text), 0o600))
	return s
}

func TestAnEventOfVersion1OpensHoweverAnEditorSavedIt(t *testing.T) {
	for _, text := range []string{sample(t), "\ufeff" + strings.ReplaceAll(sample(t), "\n", "\r\n")} {
		e, err := put(t, text).Load("abcdefgh")
		must(t, err)
		const want = "दशैं कप[{0 2 2 0 25 12 2 2 0} {3 1 1 0 0 0 1 0 0} {1 2 1 0 12 25 1 4 0} {2 3 0 0 0 0 0 8 0}]league p0 p3"
		if got := fmt.Sprint(e.Name, e.Table(0), e.UnderWay()[0].Key); got != want {
			t.Errorf("got %s", got)
		}
	}
}

func TestAFileThatCannotBeReadIsKeptAndItsFaultNamed(t *testing.T) {
	for cause, text := range map[string]string{
		"unexpected end":     sample(t)[:200],
		"newer version":      strings.Replace(sample(t), `"version": 1`, `"version": 3`, 1),
		"step 1: the winner": strings.Replace(sample(t), `"winner": 0`, `"winner": 70`, 1),
		"step 2: there is":   strings.Replace(sample(t), `"withdrawn": 2`, `"withdrawn": -1`, 1),
		"no format":          strings.Replace(sample(t), `"league"`, `"ladder"`, 1),
		`game "0v3"`:         strings.Replace(sample(t), `[0, 3]`, `[0, 9]`, 1),
	} {
		events, faults := put(t, text).List()
		damage, ok := errors.AsType[*store.Damage](errors.Join(faults...))
		if len(events) > 0 || !ok || !strings.Contains(damage.Error(), cause) {
			t.Fatalf("%s: %v", cause, faults)
		}
		if kept, err := os.ReadFile(damage.Path); string(kept) != text {
			t.Errorf("%s: the file is lost: %v", cause, err)
		}
	}
}

func TestTwoWindowsLoseNoneOfEachOthersResults(t *testing.T) {
	dir, e := t.TempDir(), drawn(t, League, 8)
	must(t, shelfIn(t, dir).Keep(e))
	var windows sync.WaitGroup
	for range 2 {
		s := shelfIn(t, dir)
		windows.Go(func() {
			for range 14 {
				if _, err := s.Change(e.ID, playOne); err != nil {
					t.Error(err)
				}
			}
		})
	}
	windows.Wait()
	must(t, shelfIn(t, dir).Keep(e)) // an older copy
	if now, err := shelfIn(t, dir).Load(e.ID); err != nil || !now.Over() {
		t.Errorf("the league is not over: %v", err)
	}
}

func TestAKillLosesNoResultThatWasTaken(t *testing.T) {
	const variable = "CARROM_EVENT_DIR"
	if dir := os.Getenv(variable); dir != "" {
		for s := shelfIn(t, dir); ; fmt.Println("saved") {
			_, err := s.Change("abcdefgh", playOne)
			must(t, err)
		}
	}
	s, taken := shelfIn(t, t.TempDir()), 0
	must(t, s.Keep(drawn(t, League, 40)))
	for life := range 8 {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), variable+"="+s.Dir)
		out, err := child.StdoutPipe()
		must(t, errors.Join(err, child.Start()))
		lines := bufio.NewScanner(out)
		for i := 0; i <= life && lines.Scan() && lines.Text() == "saved"; i++ {
			taken++
		}
		_ = child.Process.Kill()
		_ = child.Wait() // it ends by the signal
		e, err := s.Load("abcdefgh")
		must(t, err)
		if len(e.Played()) < max(taken, 1) {
			t.Fatalf("%d of %d results are left", len(e.Played()), taken)
		}
	}
}

func TestResultsAreGatheredFromTheRecords(t *testing.T) {
	s, e := shelfIn(t, t.TempDir()), drawn(t, Knockout, 6)
	must(t, e.Record(bySeed(e.Next()[0])))
	for i, f := range e.Next() {
		g, err := match.New(e.Header(f, OnDevice, func(m Member) match.Player { return m.Player }))
		must(t, err)
		if p := g.Position(); g.Players()[p.Turn].Name != fmt.Sprint("P", f.Sides[f.Breaker]) {
			t.Errorf("%v breaks", g.Players()[p.Turn])
		}
		if i == 0 {
			g, err = g.Resign(0)
			must(t, err)
		}
		sitting := f.Sitting(OnDevice)
		sitting.Game = g.Header().ID
		slot, err := s.Store.Claim(sitting.Game)
		must(t, err)
		must(t, errors.Join(slot.Save(g), e.Begin(sitting)))
		slot.Close()
	}
	must(t, s.Keep(e))
	e, err := s.Gather(e.ID)
	must(t, err)
	if played := e.Played(); len(played) != 2 || played[1].Result.Winner != played[1].Sides[1] || len(e.UnderWay()) != 1 {
		t.Fatalf("the event is %q", outline(e))
	}
	must(t, s.Store.Delete(e.UnderWay()[0].Playing.Game))
	if e, err = s.Gather(e.ID); err != nil || len(e.UnderWay()) != 1 {
		t.Errorf("a game that has no record is no longer under way: %v", err)
	}
}

func TestASecondWindowLeavesAloneTheGameJustBegunInTheFirst(t *testing.T) {
	dir, e := t.TempDir(), drawn(t, League, 4)
	first, second := shelfIn(t, dir), shelfIn(t, dir)
	must(t, first.Keep(e))
	sitting := e.Next()[0].Sitting(OnDevice)
	sitting.Game = "notsavedyet"
	_, err := first.Change(e.ID, func(e *Event) error { return e.Begin(sitting) })
	must(t, err)
	for _, window := range []Shelf{second, first} {
		if e, err = window.Gather(e.ID); err != nil || len(e.UnderWay()) != 1 {
			t.Fatalf("the game was called off: %v", err)
		}
	}
}

func TestALongEventGoesOnInMoreFilesAndTwoWindowsSeeAllOfIt(t *testing.T) {
	dir, e := t.TempDir(), drawn(t, WinnerStays, 5)
	for range 2*volumeSteps - 3 {
		must(t, playOne(e))
	}
	windows := []Shelf{shelfIn(t, dir), shelfIn(t, dir)}
	must(t, windows[0].Keep(e))
	for i := range 8 {
		now, err := windows[i%2].Change(e.ID, playOne)
		must(t, errors.Join(err, playOne(e)))
		if !slices.Equal(outline(now), outline(e)) {
			t.Fatalf("after %d more there are %d results", i+1, len(now.Played()))
		}
	}
	files, _ := filepath.Glob(filepath.Join(dir, "event-*.json"))
	events, faults := shelfIn(t, dir).List()
	if len(files) != 3 || len(faults) > 0 || len(events) != 1 || !slices.Equal(outline(events[0]), outline(e)) {
		t.Fatalf("%q hold %d events: %v", files, len(events), faults)
	}
	must(t, windows[0].Delete(e))
	if _, err := windows[1].Load(e.ID); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("after deleting it: %v", err)
	}
}

// BenchmarkEnteringAResult reports the cost at step 5,000 as a multiple of that at step 500.
func BenchmarkEnteringAResult(b *testing.B) {
	const batch = volumeSteps / 2 // on each side of the step, so that both meet every size of the last volume
	var (
		shelves [2]Shelf
		spent   [2]time.Duration
	)
	for b.Loop() {
		for i, steps := range []int{500, 5000} {
			e := drawn(b, WinnerStays, 23)
			for range steps - batch {
				must(b, playOne(e))
			}
			shelves[i] = shelfIn(b, b.TempDir())
			must(b, shelves[i].Keep(e))
			_, err := shelves[i].Load(e.ID)
			must(b, err)
		}
		for range 2 * batch {
			for i, s := range shelves {
				start := time.Now()
				_, err := s.Change("abcdefgh", playOne)
				spent[i] += time.Since(start)
				must(b, err)
			}
		}
	}
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "×step-500")
	b.ReportMetric(spent[1].Seconds()*1000/float64(2*batch*b.N), "ms/result")
}

func TestTheCSVKeepsDevanagariAndHoldsNoFormula(t *testing.T) {
	names := []string{"सीता, \"दिदी\"", "=1+1", "+977", "-x", "@SUM(A1)", " =A1", "a;=2*3", "Anne-Marie"}
	want := []string{names[0], "'=1+1", "'+977", "'-x", "'@SUM(A1)", "' =A1", "a;'=2*3", names[7]}
	e := drawn(t, Knockout, 8)
	for _, f := range e.Next() {
		must(t, e.Record(bySeed(f)))
	}
	data := e.CSV(Wording{
		Name: func(entrant int) string { return names[entrant] }, Stage: func(*Fixture) string { return "चरण" }, How: func(*Result) string { return "" },
	})
	text, marked := bytes.CutPrefix(data, []byte{0xEF, 0xBB, 0xBF})
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil || !marked || len(rows) != 15 || !slices.Equal(rows[8], []string{"2", want[1], "1", "1", "2", "0", "25", "10"}) || !bytes.HasSuffix(text, []byte("\r\n")) {
		t.Fatalf("%v: %q", err, data)
	}
	for i, f := range e.Played() {
		if a, b := want[f.Sides[0]], want[f.Sides[1]]; !slices.Equal(rows[i+1], []string{"चरण", a, "25", b, "10", a, "", e.Finished(f).Local().Format(time.DateOnly)}) {
			t.Errorf("got %q", rows[i+1])
		}
	}
}
