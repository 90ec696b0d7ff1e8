package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"carrom/match"
	"carrom/rules"
)

func TestArenaReportsWhatItsRecordsShow(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	out, err := invoke(t, "", "arena", "--games", "3", "--players", "4", "--length", "board", "--out", dir, "easy", "medium")
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(dir, "*.carrom"))
	if len(files) != 3 {
		t.Fatalf("records: %v", files)
	}
	var wins, strokes, scored int
	for i, name := range files {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		g, err := match.Read(strings.NewReader(string(data)))
		if err != nil || !g.Over() {
			t.Fatalf("%s is not a whole game: %v", name, err)
		}
		side, players := (i+1)%2, g.Players()
		if players[side].Level != match.Medium || players[side+2].Level != match.Medium || players[1-side].Level != match.Easy {
			t.Errorf("game %d is seated %v", i+1, players)
		}
		if g.Position().Winners[side] {
			wins++
		}
		for _, at := range g.History()[1:] {
			if e := at.Last(); e.Seat%2 == side {
				strokes++
				if e.Move.Scored() {
					scored++
				}
			}
		}
	}
	want := fmt.Sprintf(`(?m)^medium +%d of 3 +\d+%% to \d+%% +%d +%.1f%% `, wins, strokes, 100*float64(scored)/float64(strokes))
	if !regexp.MustCompile(want).MatchString(out) {
		t.Errorf("want %s in\n%s", want, out)
	}
}

func TestArenaPlaysEveryGameAndPlacesUnderTheLaws(t *testing.T) {
	for _, variant := range rules.Variants() {
		dir := t.TempDir()
		_, err := invoke(t, "", "arena", "--games", "1", "--variant", variant.String(), "--length", "board", "--surface", "home", "--forward-only", "--out", dir, "rung-3", "rung-2")
		files, _ := filepath.Glob(filepath.Join(dir, "*.carrom"))
		if err != nil || len(files) != 1 {
			t.Fatalf("%s: %v", variant, err)
		}
		data, err := os.ReadFile(files[0])
		if err != nil {
			t.Fatal(err)
		}
		g, err := match.Read(strings.NewReader(string(data)))
		if err != nil || !g.Over() || g.Header().Rules.Variant != variant {
			t.Fatalf("%s is not a whole game: %v", variant, err)
		}
		if placed := slices.ContainsFunc(g.History(), func(at *match.Game) bool { return at.Last().Kind == match.Place }); placed != (variant == rules.Laws) {
			t.Errorf("%s: placed is %v", variant, placed)
		}
	}
}

func TestArenaRatesOneBotAgainstAnother(t *testing.T) {
	for want, wins := range map[string][2]int{"+191 (+69 to +313)": {30, 10}, "+0 (-106 to +106)": {22, 22}, "unbounded (+407 to unbounded)": {40, 0}} {
		a := arena{games: 40, bots: []contender{{level: match.Hard, wins: wins[0]}, {level: match.Easy, wins: wins[1]}}}
		if got := a.lead(); got != "rating of hard against easy: "+want {
			t.Errorf("%v: %s", wins, got)
		}
	}
}

func TestArenaRepeatsItselfForASeed(t *testing.T) {
	play := func(seed string) string {
		out, err := invoke(t, "", "arena", "--games", "2", "--seed", seed, "--length", "board", "easy", "easy", "medium")
		if err != nil {
			t.Fatal(err)
		}
		return regexp.MustCompile(`[\d.]+ ms`).ReplaceAllString(out, "")
	}
	if first := play("4"); play("4") != first || play("5") == first {
		t.Errorf("seed 4 gave\n%s", first)
	}
}

func TestArenaNamesWhatIsWrong(t *testing.T) {
	for args, want := range map[string]string{
		"easy":                            "two, three or four levels",
		"easy champion":                   `not "champion"`,
		"--games 0 easy easy":             "--games",
		"--players 3 easy easy":           "2 levels cannot fill 3 seats",
		"--scoring colour easy easy easy": "three players score by points",
		"--out arena_test.go easy easy":   "folder for records",
	} {
		if _, err := invoke(t, "", strings.Fields("arena "+args)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("arena %s: %v", args, err)
		}
	}
}

func TestArenaStopsWhenInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := run(ctx, console{nil, io.Discard, io.Discard}, []string{"arena", "expert", "expert"})
	if err == nil || err.Error() != "stopped after 0 of 10 games" {
		t.Error(err)
	}
}

func TestWilsonInterval(t *testing.T) {
	for _, c := range []struct {
		wins, games int
		low, high   float64
	}{{50, 100, 0.4038, 0.5962}, {10, 10, 0.7225, 1}, {0, 20, 0, 0.1611}} {
		if low, high := wilsonInterval(float64(c.wins), c.games); math.Abs(low-c.low) > 1e-4 || math.Abs(high-c.high) > 1e-4 {
			t.Errorf("%+v: got %v to %v", c, low, high)
		}
	}
}
