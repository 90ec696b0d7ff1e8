package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"carrom/match"
)

// One white coin lies in the open, a long way from the pockets.
const lastWhite = `{"broken":true,"pieces":[{"id":1,"x":90,"y":110},{"id":10,"x":-200,"y":0}],` +
	`"held":[[2,3,4,5,6,7,8,9],[11,12,13,14,15,16,17,18]],"queen":{"state":"covered","side":0}}`

func askAdvice(t *testing.T, fields string) (stroke string, chance float64) {
	t.Helper()
	out, err := invoke(t, fmt.Sprintf(`{"op":"advise","position":%s%s}`, lastWhite, fields), "engine")
	var reply struct {
		Stroke json.RawMessage
		Chance *float64
	}
	if err != nil || json.Unmarshal([]byte(out), &reply) != nil || reply.Chance == nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return string(reply.Stroke), *reply.Chance
}

func TestEngineAdvisesAStrokeWhoseChanceFollowsTheHand(t *testing.T) {
	stroke, sure := askAdvice(t, `,"aimError":0,"powerError":0`)
	if r := askAbout(t, "strike", json.RawMessage(lastWhite), `"stroke":`+stroke); sure != 1 || !slices.Equal(r.Pocketed, []int{1}) || r.StrikerPocketed {
		t.Errorf("a true hand has a chance of %v, and pockets %v", sure, r.Pocketed)
	}
	usual, chance := askAdvice(t, "")
	if again, same := askAdvice(t, `,"aimError":1.0,"powerError":0.04,"seed":1`); again != usual || same != chance {
		t.Errorf("the defaults gave %s at %v, and the same spelled out %s at %v", usual, chance, again, same)
	}
	if _, shaky := askAdvice(t, `,"aimError":8`); !(0 < shaky && shaky < chance && chance < 1) {
		t.Errorf("the chance is %v at 1° and %v at 8°", chance, shaky)
	}
}

func TestEngineThinksAsEachRungOfTheClimb(t *testing.T) {
	for n := 0; n <= match.Rungs+1; n++ {
		r := askEngine(t, fmt.Sprintf(`{"op":"think","position":%s,"level":"rung-%d"}`, lastWhite, n))
		if exists := n >= 1 && n <= match.Rungs; (r.Error == "") != exists || (len(r.Played) > 0) != exists {
			t.Errorf("rung-%d plays %s, with the error %q", n, r.Played, r.Error)
		}
	}
}

func TestEngineRefusesAdviceForAHandThatCannotBe(t *testing.T) {
	for fields, want := range map[string]string{
		`"aimError":-1`: "aim error must be", `"powerError":2`: "power error must be",
		`"aimError":"1"`: "aimError: expected a number", `"seed":0.5`: "seed must be", `"position":null`: "position is missing",
	} {
		if r := askEngine(t, fmt.Sprintf(`{"op":"advise","position":%s,%s}`, lastWhite, fields)); !strings.Contains(r.Error, want) {
			t.Errorf("%s gave the error %q, want %q", fields, r.Error, want)
		}
	}
}
