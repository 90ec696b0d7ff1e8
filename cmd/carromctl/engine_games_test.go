package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

func newGame(t *testing.T, chosen string) engineReply {
	t.Helper()
	return askEngine(t, `{"op":"new","rules":`+chosen+`}`)
}

func TestEngineServesARequestWithStrayFieldsAndNamesThem(t *testing.T) {
	full := askAbout(t, "judge", newGame(t, `{"variant":"laws","firstBreak":1,"forwardOnly":true,"surface":"home"}`).Position, `"pocketed":[1],"strikerPocketed":true`)
	stray := strings.NewReplacer(`"turn"`, `"trun":1,"turn"`, `"players"`, `"foul":true,"players"`, `"id":2,`, `"id":2,"z":0,`).Replace(string(full.Position))
	for _, c := range []struct {
		reply engineReply
		want  []string
	}{
		{full, nil},
		{askAbout(t, "judge", full.Position, `"touched":null`), nil},
		{askAbout(t, "judge", newGame(t, `{"handicap":[1,2]}`).Position, `"striker_pocketed":true`), []string{"striker_pocketed"}},
		{askAbout(t, "timeout", json.RawMessage(stray), `"seed":1`), []string{"seed", "position.pieces[2].z", "position.rules.foul", "position.trun"}},
		{askAbout(t, "strike", full.Position, `"stroke":{"place":0,"angle":0,"power":0.1,"spin":1}`), []string{"stroke.spin"}},
		{askEngine(t, `{"op":"new","players":4}`), []string{"players"}},
	} {
		var named []string
		for _, warning := range c.reply.Warnings {
			named = append(named, strings.Fields(warning)[0])
		}
		if !slices.Equal(named, c.want) || c.reply.Position == nil {
			t.Errorf("got %q, want %q", c.reply.Warnings, c.want)
		}
	}
}

func TestAVariantBringsItsDefaultsToTheEngineAndTheFlags(t *testing.T) {
	noClock := rules.Laws.Defaults(2)
	noClock.Clock = 0
	for _, c := range []struct {
		json, flags string
		want        rules.Rules
	}{
		{`{"variant":"household","surface":"classic","handicap":[0,0]}`, "--variant household --surface classic", rules.Default()},
		{`{"variant":"laws"}`, "--variant laws", rules.Laws.Defaults(2)},
		{`{"variant":"laws","clock":0}`, "--variant laws --clock 0", noClock},
		{`{"variant":"money","players":3}`, "--variant money --players 3", rules.Money.Defaults(3)},
		{`{"variant":"quick"}`, "--variant quick", rules.Quick.Defaults(2)},
		{
			`{"variant":"twenty-nine","firstBreak":1,"forwardOnly":true,"handicap":[0,3],"clock":9,"surface":"club"}`,
			"--variant twenty-nine --first-break 1 --forward-only --handicap 0,3 --clock 9 --surface club",
			rules.Rules{Variant: rules.TwentyNine, FirstBreak: 1, ForwardOnly: true, Handicap: [2]int{0, 3}, Clock: 9, Surface: sim.Club}.WithDefaults(),
		},
	} {
		if p := newGame(t, c.json).position(t); p != match.NewPosition(c.want) {
			t.Errorf("%s gives %+v", c.json, p.Rules)
		}
		flags := flag.NewFlagSet("", flag.ContinueOnError)
		chosen := rulesFlags(flags)
		if err := flags.Parse(strings.Fields(c.flags)); err != nil {
			t.Fatal(err)
		}
		if got, err := chosen(2); err != nil || got != c.want {
			t.Errorf("%s gives %+v, %v", c.flags, got, err)
		}
	}
}

func TestEngineTimesOutAndPlacesUnderTheLaws(t *testing.T) {
	holding := askAbout(t, "judge", newGame(t, `{"variant":"laws"}`).Position, `"pocketed":[1,2,3,10,11,12]`).Position
	late := askAbout(t, "timeout", holding, `"seed":1`)
	if p := late.position(t); strings.Join(late.Reasons, " ") != "due-paid turn-passed timeout" || p.Layout.At[3] != (sim.Point{Y: -32_000}) {
		t.Fatalf("%v, with the due at %v", late.Reasons, p.Layout.At[3])
	}
	placed := askAbout(t, "place", late.Position, `"pieces":[{"id":3,"x":0,"y":31.8}]`)
	if at := placed.position(t).Layout.At[3]; at != (sim.Point{Y: 31_800}) {
		t.Errorf("the due lies at %v", at)
	}
	played := askAbout(t, "judge", placed.Position, `"pocketed":[0]`)
	if played.Law != "95, 97" {
		t.Errorf("the law is %q", played.Law)
	}
	request := func(op string, position json.RawMessage, more string) string {
		return fmt.Sprintf(`{"op":%q,"position":%s,%s}`, op, position, more)
	}
	household := newGame(t, `{"forwardOnly":true}`).Position
	for text, want := range map[string]string{
		request("place", late.Position, `"pieces":[{"id":3,"x":0,"y":100}]`):            "from 31.8 to 69.1",
		request("place", late.Position, `"pieces":[{"id":3,"x":0,"y":50}]`):             "would overlap",
		request("place", late.Position, `"pieces":[{"id":4,"x":0,"y":32}]`):             "just returned",
		request("place", late.Position, `"pieces":[{"id":1,"x":0,"y":32}]`):             "not on the board",
		request("place", late.Position, `"pieces":[{"id":3,"x":1e99,"y":0}]`):           "off the surface",
		request("place", late.Position, `"pieces":[{"id":3,"x":0}]`):                    "pieces[0].y is missing",
		request("place", played.Position, `"pieces":[]`):                                "no coin is to be placed",
		request("timeout", household, `"seed":1`):                                       "no clock",
		request("strike", household, `"stroke":{"place":0,"angle":270,"power":1}`):      "forwardOnly",
		request("strike", late.Position, `"stroke":{"place":-200,"angle":0,"power":1}`): "end circle",
		`{"op":"physics","surface":"ice"}`:                                              `surface "ice"`,
		`{"op":"new","rules":{"variant":"snooker"}}`:                                    "variant must be one of household, laws, ",
		`{"op":"new","rules":{"variant":1}}`:                                            "rules.variant: expected a string",
		`{"op":"new","rules":{"handicap":[1]}}`:                                         "handicap must have",
		`{"op":"new","rules":{"variant":"laws","queenNeedsWin":false}}`:                 "queenNeedsWin must be true",
	} {
		if got := askEngine(t, text).Error; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEngineGivesEachBoardsQualities(t *testing.T) {
	const want = `{"topSpeed":4000,"deceleration":800,"discRestitution":0.85,"frameRestitution":0.7,"discFriction":0.1,"frameFriction":0.15}` + "\n"
	if out, err := invoke(t, `{"op":"physics","surface":"home"}`, "engine"); err != nil || out != want {
		t.Error(out, err)
	}
	seconds := func(surface string) float64 {
		return askAbout(t, "strike", newGame(t, `{"surface":"`+surface+`"}`).Position, `"stroke":{"place":200,"angle":0,"power":0.1}`).Seconds
	}
	if home, club := seconds("home"), seconds("club"); home < 0.499 || home > 0.501 || club < 0.95 || club > 0.96 {
		t.Errorf("400 mm/s lasts %v s at home and %v s at the club", home, club)
	}
}

func TestReplayListsEveryKindOfEntry(t *testing.T) {
	for name, wants := range map[string][]string{
		"laws": {"variant laws", "runs out of time", "places the coins", "is taken back", "(law ", "rung-3 bot"},
		"wood": {"on wood true", "board is taken back", "Board 4 ends. Scores: 10-32"},
	} {
		out, err := invoke(t, "", "replay", "../../match/testdata/v2-"+name+match.Extension)
		for _, want := range wants {
			if err != nil || !strings.Contains(out, want) {
				t.Errorf("%s lacks %q: %v", name, want, err)
			}
		}
	}
}
