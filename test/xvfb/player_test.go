//go:build linux

package xvfb

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"carrom/match"
	library "carrom/player"
	"carrom/player/people"
	"carrom/player/settings"
	"carrom/sim"
	"carrom/ui/kit/look"
)

// programs is the folder of the programs that have been built so far.
var programs string

func TestMain(m *testing.M) {
	var err error
	if programs, err = os.MkdirTemp("", "carrom-test"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(programs) }()
	m.Run()
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func program(tb testing.TB, pkg, tags string) string {
	tb.Helper()
	path := filepath.Join(programs, filepath.Base(pkg)+tags)
	if _, err := os.Stat(path); err != nil {
		_, err = Build(programs, pkg, tags)
		must(tb, err)
	}
	return path
}

func newScreen(tb testing.TB) *Screen {
	tb.Helper()
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "" {
			tb.Skip(tool + " is missing; make test installs it")
		}
	}
	s, err := Start(tb.TempDir(), 1280, 1000)
	must(tb, err)
	tb.Cleanup(s.Close)
	return s
}

// player is someone at the real app.
type player struct {
	*Window
	t       testing.TB
	home    string
	board   Board
	strokes int // that the record is known to have
}

var (
	light   = look.New(false, 1)
	phone   = image.Rect(100, 50, 604, 946) // 360 by 640 at the touch driver's scale of 1.4
	desktop = image.Rect(100, 60, 1140, 740)
)

// likeWood is the look that is hardest to tell from the board. Left to itself, the app would draw one by lot.
var likeWood = people.Look{Face: 2, Colour: 10}

// sit starts the app for a new user, with these settings.
func sit(t testing.TB, tags string, bounds image.Rectangle, change func(*settings.Settings)) *player {
	p := &player{t: t, home: t.TempDir(), Window: &Window{Screen: newScreen(t), Bounds: bounds}}
	chosen := settings.Default()
	chosen.Shade, chosen.Speed, chosen.Muted, chosen.Taught = settings.Light, 3, true, true
	change(&chosen)
	var games []*match.Game
	if chosen.Mode == settings.OnOneDevice { // a game to continue, in which no toss has chosen who breaks
		players, _ := chosen.Lineup(people.New())
		g, err := match.New(match.NewHeader(chosen.GameRules(), players))
		must(t, err)
		g, err = g.MarkHint()
		must(t, err)
		games = append(games, g)
	}
	must(t, Furnish(p.home, chosen, games...))
	l, err := library.Open(DataDir(p.home))
	must(t, err)
	must(t, l.ChangePeople(func(r *people.Roster) error { return r.Dress(r.Me().ID, likeWood) }))
	p.launch(tags)
	return p
}

func fourPeople(s *settings.Settings) { s.Mode, s.Rules.Players = settings.OnOneDevice, 4 }

func (p *player) launch(tags string) {
	w, err := p.Launch(p.home, p.Bounds, program(p.t, "carrom", tags))
	must(p.t, err)
	p.Window = w
	p.t.Cleanup(func() {
		if w.Kill(); p.t.Failed() || strings.Contains(w.Log.String(), "call thread") {
			p.t.Errorf("the app said:\n%s", &w.Log)
		}
	})
}

func (p *player) do(commands string) {
	p.t.Helper()
	_, err := p.Do(commands)
	must(p.t, err)
}

func (p *player) tap(fill color.NRGBA) {
	p.t.Helper()
	must(p.t, p.Tap(fill))
}

func (p *player) game() *match.Game {
	paths, _ := filepath.Glob(filepath.Join(DataDir(p.home), "*", "*"+match.Extension))
	if len(paths) != 1 {
		return nil
	}
	data, _ := os.ReadFile(paths[0])
	g, _ := match.Read(strings.NewReader(string(data)))
	return g
}

// turn waits for the striker, and returns a function that finds points as its player sees them.
func (p *player) turn() func(x, y float64) image.Point {
	p.t.Helper()
	edge := sim.South
	if g := p.game(); g != nil {
		edge = g.Position().Edge()
	}
	var err error
	p.board, err = p.Turn(edge)
	must(p.t, err)
	return func(x, y float64) image.Point { return p.board.At(edge, x, y) }
}

// expect waits for the next stroke to be saved, and checks that it is this one.
// Had anything shot by accident before it, that would be the next.
func (p *player) expect(place, angle, lowPower, highPower float64) {
	p.t.Helper()
	if s := p.expectAnywhere(angle, lowPower, highPower); math.Abs(s.Millimetres()-place) > 6 {
		p.t.Fatalf("stroke %d is at %v mm, want %v", p.strokes, s.Millimetres(), place)
	}
}

func (p *player) expectAnywhere(angle, lowPower, highPower float64) sim.Stroke {
	p.t.Helper()
	p.strokes++
	must(p.t, Await(fmt.Sprint("stroke ", p.strokes), func() bool { return p.game() != nil && p.game().Strokes() >= p.strokes }))
	s := p.game().Standing()[p.strokes-1].Last().Move.Stroke
	if math.Abs(s.Degrees()-angle) > 2.5 || s.Fraction() < lowPower || s.Fraction() > highPower {
		p.t.Fatalf("stroke %d is at %v° and power %v; want %v° and %v to %v", p.strokes, s.Degrees(), s.Fraction(), angle, lowPower, highPower)
	}
	return s
}

// goRound plays a stroke from each side, each too soft to reach a coin but the
// break, which only nudges the rack. First come a tap and some long pulls that
// must not shoot, among them one cut short by each of the given commands.
func (p *player) goRound(interruptions ...string) {
	at := p.turn()
	p.do(Click(at(100, 100)))
	// To the touch driver, another button is a touch that begins before the last
	// has ended, as after a swipe that the system took.
	for _, interruption := range append([]string{Move(at(0, 150)), "click 3 sleep 0.12"}, interruptions...) {
		p.do(Hold(at(0, 150), at(200, -100)) + interruption + Lift)
	}
	p.do(Hold(at(0, 150), at(0, 20)) + Lift)
	p.expect(0, 0, 0.1, 0.3)
	for side, y := range []float64{-320, -391, -300} { // the strip, the rail, the strip
		at = p.turn()
		place := float64(side)*150 - 150
		// The pull follows the slide at once.
		free, _ := p.game().Position().NearestPlace(int32(1000 * place)) // the break may have left a coin there
		p.do(Hold(at(20, y), at(place, y)) + Lift + Hold(at(0, 100), at(54, 46)) + Lift)
		p.expect(float64(free)/1000, 45, 0.04, 0.16)
	}
	if turn := p.game().Position().Turn; turn != 0 {
		p.t.Fatalf("the turn went round to seat %d", turn)
	}
}

// marigold is the colour of Continue.
var marigold = look.Cloth(false).Gold
