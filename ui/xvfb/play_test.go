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
	"carrom/sim"
	"carrom/store"
	"carrom/ui/look"
	"carrom/ui/shell"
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

// sit starts the app for a new user, with these settings.
func sit(t testing.TB, tags string, bounds image.Rectangle, change func(*shell.Settings)) *player {
	p := &player{t: t, home: t.TempDir(), Window: &Window{Screen: newScreen(t), Bounds: bounds}}
	settings := shell.DefaultSettings()
	settings.Shade, settings.Speed, settings.Muted = shell.Light, 3, true
	change(&settings)
	st, err := store.Open(DataDir(p.home))
	must(t, err)
	must(t, settings.Save(st))
	p.launch(tags)
	return p
}

func fourPeople(s *shell.Settings) { s.Mode, s.Rules.Players = shell.OnOneDevice, 4 }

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
	p.strokes++
	must(p.t, Await(fmt.Sprint("stroke ", p.strokes), func() bool { return p.game() != nil && p.game().Strokes() >= p.strokes }))
	s := p.game().History()[p.strokes].Last().Move.Stroke
	if math.Abs(s.Millimetres()-place) > 6 || math.Abs(s.Degrees()-angle) > 2.5 || s.Fraction() < lowPower || s.Fraction() > highPower {
		p.t.Fatalf("stroke %d is at %v mm, %v° and power %v; want %v mm, %v° and %v to %v",
			p.strokes, s.Millimetres(), s.Degrees(), s.Fraction(), place, angle, lowPower, highPower)
	}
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
		// The pull follows the slide at once, while the touch driver is still flinging.
		p.do(Hold(at(20, y), at(place, y)) + Lift + Hold(at(0, 100), at(54, 46)) + Lift)
		p.expect(place, 45, 0.04, 0.16)
	}
	if turn := p.game().Position().Turn; turn != 0 {
		p.t.Fatalf("the turn went round to seat %d", turn)
	}
}

func TestOneClickBeginsAGameAgainstTheMediumBotAndOpensNoSocket(t *testing.T) {
	p := sit(t, "", desktop, func(*shell.Settings) {})
	p.tap(light.Accent)
	at := p.turn()
	p.do(Hold(at(0, 150), at(0, 20)) + Lift)
	p.expect(0, 0, 0.1, 0.3)
	must(t, Await("the bot's reply", func() bool { return p.game().Strokes() > 1 }))
	if players := p.game().Players(); len(players) != 2 || players[0].IsBot() || players[1].Level != match.Medium {
		t.Errorf("the players are %+v", players)
	}

	var sockets []byte
	for _, kind := range []string{"tcp", "tcp6", "udp", "udp6"} {
		table, _ := os.ReadFile(fmt.Sprintf("/proc/%d/net/%s", p.App.Process.Pid, kind))
		sockets = append(sockets, table...)
	}
	files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", p.App.Process.Pid))
	for _, file := range files {
		link, _ := os.Readlink(file)
		if inode, ok := strings.CutPrefix(link, "socket:["); ok && strings.Contains(string(sockets), " "+strings.TrimSuffix(inode, "]")+" ") {
			t.Errorf("the app has the network socket %s", link)
		}
	}
	if len(files) == 0 || len(sockets) == 0 {
		t.Error("the app's sockets could not be listed")
	}
}

func TestTheMouseAndKeysPlayFromEverySideAndAKillLosesNothing(t *testing.T) {
	p := sit(t, "", desktop, fourPeople)
	p.tap(light.Accent)
	p.goRound("key Escape sleep 0.12", Move(image.Pt(20, 400))+"mousedown 3 sleep 0.5 mouseup 3 sleep 0.12")

	p.turn()
	p.do("key --delay 150 Right Right Right Right a a a d shift+a s s s s s s s s s s s s s s s s w space")
	p.expect(20, 2.1, 0.1, 0.1)
	if got := p.game().Last().Move.Stroke; got != (sim.Stroke{Place: 20_000, Angle: 2_100_000, Power: 100_000}) {
		t.Errorf("the keys gave %+v", got)
	}

	p.Kill()
	// On a Nepali layout the letter keys have no names, so they are sent by their codes.
	must(t, p.Command("setxkbmap", "np").Run())
	p.launch("")
	p.tap(light.Ink)
	p.turn()
	p.do("key --delay 150 Up Up" + strings.Repeat(" 40", 4) + strings.Repeat(" 39", 16) + " 65")
	p.expect(10, -4, 0.08, 0.08)

	at := p.turn() // north, whose pull ends above the window
	p.do(Hold(at(0, -sim.BaseLine), image.Pt(at(0, 0).X, 10)) + Lift)
	p.expect(0, 0, 1, 1)
}

func TestTheTouchDriverPlaysAtPhoneSize(t *testing.T) {
	p := sit(t, "mobile", phone, fourPeople)
	p.tap(light.Accent)
	p.goRound() // this driver takes no keys on a desktop
	// From the striker to the very edge of the screen, lifting in mid-swipe.
	at := p.turn()
	edge := image.Pt(phone.Max.X-6, at(0, -sim.BaseLine).Y)
	p.do(Click(at(sim.MaxPlace, -320)) + Hold(at(sim.MaxPlace, -sim.BaseLine), edge) + Lift)
	p.expect(sim.MaxPlace, 90, 1, 1)
}
