package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"carrom/match"
	"carrom/rules"
)

// engineReply has the protocol's fields, written out apart from the engine's own types.
type engineReply struct {
	Error                               string
	Position                            json.RawMessage
	BoardOver, StrikerPocketed, Touched bool
	Reasons, Warnings                   []string
	Law                                 string
	Pocketed                            []int
	Seconds                             float64
	Rest                                []struct{ ID, X, Y float64 }
	Striker                             *struct{ X, Y float64 }
	Intended, Played                    json.RawMessage
	Searched                            int
}

func askEngine(t *testing.T, request string) (r engineReply) {
	t.Helper()
	out, err := invoke(t, request, "engine")
	if err != nil || strings.Count(out, "\n") != 1 || json.Unmarshal([]byte(out), &r) != nil {
		t.Fatalf("%s\ngave %v\n%s", request, err, out)
	}
	return r
}

func askAbout(t *testing.T, op string, position json.RawMessage, more string) engineReply {
	t.Helper()
	r := askEngine(t, fmt.Sprintf(`{"op":%q,"position":%s,%s}`, op, position, more))
	if r.Error != "" {
		t.Fatal(r.Error)
	}
	return r
}

func (r engineReply) position(t *testing.T) (p match.Position) {
	t.Helper()
	if err := json.Unmarshal(r.Position, &p); err != nil {
		t.Fatal(err, r.Error)
	}
	return p
}

func TestEngineTakesEveryFormOfLineAndGoesOnAfterAnError(t *testing.T) {
	const ask = `{"op":"physics"}`
	const answer = `{"topSpeed":4000,"deceleration":600,"discRestitution":0.88,"frameRestitution":0.75,"discFriction":0,"frameFriction":0}` + "\n"
	const tooLong = `{"error":"the line is over the limit of 1 MiB"}` + "\n"
	longest := ask + strings.Repeat(" ", 1<<20-len(ask))
	out, err := invoke(t, "\ufeff"+ask+"\r\n\n \r\n"+longest+"\r\n"+longest+" \n"+longest+longest+longest+"\n"+ask, "engine")
	if want := answer + answer + tooLong + tooLong + answer; err != nil || out != want {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestEngineAnswersAtOnceAndCanBeInterruptedWhileItWaits(t *testing.T) {
	in, requests := io.Pipe()
	replies, out := io.Pipe()
	defer func() { _ = requests.Close() }()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	done := make(chan error)
	go func() { done <- run(ctx, console{in, out, io.Discard}, []string{"engine"}) }()
	_, _ = io.WriteString(requests, `{"op":"physics"}`+"\n")
	if line, err := bufio.NewReader(replies).ReadString('\n'); err != nil || !strings.Contains(line, "topSpeed") {
		t.Fatal(line, err)
	}
	interrupt()
	if <-done == nil {
		t.Error("an interrupted engine reported success")
	}
}

func TestEngineStartsAGameWithDefaults(t *testing.T) {
	start := string(askEngine(t, `{"op":"new"}`).Position)
	const head = `{"rules":{"players":2,"scoring":"colour","length":"match","queen":"after-coin","foulEndsTurn":false,"queenNeedsWin":false},` +
		`"board":1,"breaker":0,"turn":0,"broken":false,"misses":0,"pieces":[{"id":0,"x":0,"y":0},{"id":1,"x":0,"y":-32},`
	const tail = `"held":[[],[]],"opened":[false,false],"dues":[0,0],"scores":[0,0],"queen":{"state":"board"},"winners":[]}`
	if !strings.HasPrefix(start, head) || !strings.HasSuffix(start, tail) {
		t.Error(start)
	}
	if r := askEngine(t, `{"op":"new","rules":{"players":3,"length":"board"}}`).position(t).Rules; r.Scoring != rules.ByPoints || r.Length != rules.OneBoard {
		t.Errorf("%+v", r)
	}
}

func TestEngineJudges(t *testing.T) {
	start := askEngine(t, `{"op":"new"}`).Position
	for more, want := range map[string]string{
		`"touched":false`:                       "missed-break shoot-again",
		`"pocketed":[]`:                         "turn-passed",
		`"pocketed":[1],"touched":false`:        "own-coin shoot-again",
		`"pocketed":[1],"strikerPocketed":true`: "own-coin foul coins-returned due-owed shoot-again",
	} {
		if r := askAbout(t, "judge", start, more); strings.Join(r.Reasons, " ") != want || r.BoardOver {
			t.Errorf("%s: %v", more, r.Reasons)
		}
	}
	r := askAbout(t, "judge", start, `"pocketed":[9,8,7,6,5,4,3,2,1,0]`)
	if p := r.position(t); !r.BoardOver || p.Board != 2 || p.Turn != 1 || p.Scores[0] != 12 || p.Layout.At[1].Y != 32_000 {
		t.Errorf("%s", r.Position)
	}
}

func TestEngineStrikes(t *testing.T) {
	start := askEngine(t, `{"op":"new"}`).Position
	// From 200 mm/s, the striker slides a third of a second and 33.3 mm to the left.
	r := askAbout(t, "strike", start, `"stroke":{"place":100,"angle":-270,"power":0.05}`)
	if r.Touched || r.Pocketed == nil || len(r.Rest) != 19 || math.Abs(r.Seconds-1./3) > .01 ||
		math.Hypot(r.Striker.X-(100-100./3), r.Striker.Y+252.6) > .1 {
		t.Errorf("%+v", r)
	}
	r = askAbout(t, "strike", start, `"stroke":{"place":219.1,"angle":-126.5,"power":0.2}`)
	if !r.StrikerPocketed || r.Striker != nil || !slices.Contains(r.Reasons, "foul") {
		t.Errorf("%+v", r)
	}
}

func TestEngineThinksTheSameTwiceAndPlaysAGameToItsEnd(t *testing.T) {
	now := askEngine(t, `{"op":"new","rules":{"length":"board"}}`)
	const level = `"level":"medium","seed":18446744073709551615`
	if a, b := askAbout(t, "think", now.Position, level), askAbout(t, "think", now.Position, level); !slices.Equal(a.Played, b.Played) ||
		slices.Equal(a.Played, a.Intended) || a.Searched == 0 {
		t.Errorf("%+v\n%+v", a, b)
	}
	for strokes := 0; !now.BoardOver; strokes++ {
		if strokes > 1000 {
			t.Fatal("the game does not end")
		}
		thought := askAbout(t, "think", now.Position, fmt.Sprintf(`"level":"medium","seed":%d`, -strokes))
		now = askAbout(t, "strike", now.Position, `"stroke":`+string(thought.Played))
	}
	for _, op := range []string{"judge", "strike", "think"} {
		if r := askEngine(t, fmt.Sprintf(`{"op":%q,"position":%s}`, op, now.Position)); r.Error != "the game is over" {
			t.Errorf("%s: %q", op, r.Error)
		}
	}
}

func TestEngineNamesTheCauseOfEachBadRequest(t *testing.T) {
	start := askEngine(t, `{"op":"new"}`).Position
	fill := strings.NewReplacer(
		"START", `"position":`+string(start),
		"LATER", `"position":`+string(askAbout(t, "judge", start, `"pocketed":[3]`).Position),
		"BLOCKED", `"position":`+strings.Replace(string(start), `"y":-32}`, `"y":-250}`, 1))
	for request, want := range map[string]string{
		`{"op":"new"`:                            "the line is not valid JSON",
		`{"op":"new"} {}`:                        "the line is not valid JSON",
		"{\x00}\x00":                             "UTF-16",
		`[]`:                                     "a request: expected an object, not a list",
		`null`:                                   "op is missing",
		`{"op":7}`:                               "op: expected a string, not a number",
		`{"op":"dance"}`:                         `there is no op "dance": the ops are physics, new`,
		`{"op":"new","rules":true}`:              "rules: expected an object, not true or false",
		`{"op":"new","rules":{"players":"2"}}`:   "rules.players: expected a whole number, not a string",
		`{"op":"new","rules":{"players":2.5}}`:   "rules.players: expected a whole number, not 2.5",
		`{"op":"new","rules":{"players":0}}`:     "players must be 2, 3 or 4, not 0",
		`{"op":"new","rules":{"scoring":"col"}}`: `scoring must be "colour" or "points"`,
		`{"op":"new","rules":{"players":3,"scoring":"colour"}}`:                "three players score by points",
		`{"op":"new","rules":{"player":4}}`:                                    `rules: there is no field "player"`,
		`{"op":"judge"}`:                                                       "position is missing",
		`{"op":"judge","position":1}`:                                          "position: expected an object, not a number",
		`{"op":"judge","position":{"pieces":[{"x":"0"}]}}`:                     "position.pieces.x: expected a number, not a string",
		`{"op":"judge","position":{"pieces":[]}}`:                              "position: piece 1 is missing",
		`{"op":"judge",START,"pocketed":1}`:                                    "pocketed: expected a list, not a number",
		`{"op":"judge",START,"pocketed":[null]}`:                               "not null",
		`{"op":"judge",START,"pocketed":[19]}`:                                 "there is no piece 19",
		`{"op":"judge",START,"pocketed":[-1]}`:                                 "there is no piece -1",
		`{"op":"judge",START,"pocketed":[2,2]}`:                                "piece 2 is named twice",
		`{"op":"judge",LATER,"pocketed":[3]}`:                                  "piece 3 is not on the board",
		`{"op":"judge",START,"touched":1}`:                                     "touched: expected true or false, not a number",
		`{"op":"strike",START}`:                                                "stroke is missing",
		`{"op":"strike",START,"stroke":[]}`:                                    "stroke: expected an object, not a list",
		`{"op":"strike",START,"stroke":{"place":0,"power":1}}`:                 "stroke.angle is missing",
		`{"op":"strike",START,"stroke":{"place":0,"angle":1e999,"power":1}}`:   "stroke.angle is out of range",
		`{"op":"strike",START,"stroke":{"place":219.11,"angle":0,"power":1}}`:  "place 219.11",
		`{"op":"strike",START,"stroke":{"place":0,"angle":0,"power":1.00001}}`: "power 1.00001",
		`{"op":"strike",START,"stroke":{"place":0,"angle":0,"power":0}}`:       "power 0",
		`{"op":"strike",BLOCKED,"stroke":{"place":0,"angle":0,"power":1}}`:     "would overlap piece 1",
		`{"op":"think",START}`:                                                 "level is missing",
		`{"op":"think",START,"level":"god"}`:                                   "level must be easy, medium, hard or expert",
		`{"op":"think",START,"level":"easy","seed":1.5}`:                       "seed must be a whole number",
	} {
		if r := askEngine(t, fill.Replace(request)); !strings.Contains(r.Error, want) || r.Position != nil {
			t.Errorf("%s\n got %q\nwant %q", request, r.Error, want)
		}
	}
}
