package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"carrom/match"
)

const keptRecords = "../../match/testdata/v1-"

func TestReplayListsEveryEntryAndHowTheGameStands(t *testing.T) {
	for name, wants := range map[string][]string{
		"match":   {"खेलाडी १ (person)", "hard bot", "missed-break break-passed", "is shown a hint", "\nstroke 59 ", "Board 4 ends", "won by side 1. Scores: 0-29\n"},
		"points":  {"Seat 1 goes to: expert bot", "Scores: 17-0-4\n"},
		"pairs":   {"Seat 2 resigns", "won by side 1"},
		"no-room": {"fell 0,1,striker", "no-room", "another outcome for 3 of the strokes", "The game is unfinished"},
	} {
		out, err := invoke(t, "", "replay", keptRecords+name+match.Extension)
		for _, want := range wants {
			if err != nil || !strings.Contains(out, want) {
				t.Errorf("%s: error %v, want %q in\n%s", name, err, want, out)
			}
		}
	}
}

func TestReplayAsJSONPrintsOnlyThePosition(t *testing.T) {
	out, err := invoke(t, "", "replay", keptRecords+"points.carrom", "--json")
	var p match.Position
	if err != nil || json.Unmarshal([]byte(out), &p) != nil || p.Scores != [4]int{17, 0, 4} || !p.Over() {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestReplayFailsWithTheCauseAndListsTheSoundPart(t *testing.T) {
	data, err := os.ReadFile(keptRecords + "pairs.carrom")
	if err != nil {
		t.Fatal(err)
	}
	cut := string(data[:len(data)-5])
	if out, err := invoke(t, cut, "replay", "-"); err == nil || !strings.Contains(err.Error(), "line 15: the line is cut short") || !strings.Contains(out, "stroke 12 ") {
		t.Errorf("%v\n%s", err, out)
	}
	for _, args := range [][]string{{"--json", "-"}, {}, {"a", "b"}, {"missing.carrom"}, {"."}, {"replay.go"}} {
		if out, err := invoke(t, cut, append([]string{"replay"}, args...)...); err == nil || out != "" {
			t.Errorf("%v: %v\n%s", args, err, out)
		}
	}
}
