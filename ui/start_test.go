package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/settings"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/uitest"
)

var nudge = sim.Stroke{Power: 130_000}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func selected(r *uitest.Rig) []string {
	var names []string
	for _, b := range uitest.All[*kit.Button](r) {
		if b.Style() == kit.Selected {
			names = append(names, b.Name())
		}
	}
	return names
}

func TestTheStartPageShowsEveryDefaultAndPlayIsOneTap(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	want := []string{"A bot", "Household", "2", "Medium", "25 points or 8 boards", "Own colour", "After a first coin", "To first contact", "1×"}
	if got := selected(r); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	r.Tap("Play")
	r.Tap("Skip") // the first lesson, which is offered once
	r.Expect("Your turn", "Medium bot")
	r.Pages.Home()
	r.Tap("Play")
	r.Expect("Your turn", "Medium bot")
}

func TestSettingsThatDoNotApplyAreHiddenOrExplained(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	offered := func() string {
		var all []string
		for _, name := range []string{"3", "One board", "Points", "At any time"} {
			if r.Find(name) != nil {
				all = append(all, name)
			}
		}
		r.Tap("Board and house rules")
		for _, text := range []string{"Head start", "A foul ends", "only if you win"} {
			if r.Shows(text) {
				all = append(all, text)
			}
		}
		r.CheckFit()
		r.Tap("OK")
		return strings.Join(all, ", ")
	}
	for _, c := range []struct {
		tap, want string
		clock     int
	}{
		{"Federation", "One board", 15}, {"Quick", "A foul ends", 0}, {"Money", "3, At any time, A foul ends", 0},
		{"Household", "3, One board, Points, At any time, Head start, A foul ends, only if you win", 0},
		{"3", "3, One board, At any time, A foul ends", 0},
	} {
		if r.Tap(c.tap); offered() != c.want || r.Settings.GameRules().Clock != c.clock {
			t.Errorf("%s offers %q and a clock of %d", c.tap, offered(), r.Settings.GameRules().Clock)
		}
	}
	r.Expect("Three players always score by points.")
	r.Tap("4")
	r.Expect("Partners sit opposite")
	if r.Tap("On this computer"); r.Shows("Difficulty") {
		t.Error("four people are offered a difficulty")
	}
	r.CheckFit()
	r.Tap("Bot")
	r.Expect("Difficulty")
	r.Tap("A friend online")
	r.CheckFit()
}

func TestSettingsAreRememberedAndTheLanguageChangesAtOnce(t *testing.T) {
	dir := t.TempDir()
	r := uitest.Open(t, dir, Open)
	for _, name := range []string{"4", "Expert", "One board", "Points", "At any time", "None", "3×",
		"Board and house rules", "A foul ends the turn", "Club", "OK", "Look and sound", "Dark", "130%", "Sound", "OK", "नेपाली"} {
		r.Tap(name)
	}
	r.Tap("नाम लेख्नुहोस्")
	uitest.All[*kit.Entry](r)[0].SetText(" Sita\n<b>")
	r.Type(fyne.KeyReturn)
	r.Expect("खेल्नुहोस्", "३ सिपालु बट")
	if !r.Speaker.Muted || !r.Dark || r.Window.Title() != "क्यारम" {
		t.Errorf("muted %v, dark %v, title %q", r.Speaker.Muted, r.Dark, r.Window.Title())
	}
	again := uitest.Open(t, dir, Open)
	s := again.Settings
	wantRules := rules.Rules{Players: 4, Scoring: rules.ByPoints, Length: rules.OneBoard, Queen: rules.AnyTime, FoulEndsTurn: true, Surface: sim.Club}
	if s.Rules != wantRules || s.Level != match.Expert || s.AimLine != settings.NoLine || s.Speed != 3 || s.TextScale != 1.3 || again.People().Me().Name != "Sita <b>" || again.Code != "ne" {
		t.Errorf("got %+v", s)
	}
}

func TestTheAppFollowsTheSystemLanguage(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), func(c shell.Config) (*shell.App, error) {
		c.Locale = "ne-NP"
		return Open(c)
	})
	r.Expect("खेल्नुहोस्")
}

func TestSettingsOfVersion1OpenWhole(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/version1")))
	r := uitest.Open(t, dir, Open)
	s := r.Settings
	var names [4]string
	for seat := range names {
		names[seat] = s.Sitter(r.People(), seat).Name
	}
	wantRules := rules.Rules{Players: 4, Scoring: rules.ByPoints, Length: rules.OneBoard, Queen: rules.AnyTime, FoulEndsTurn: true, QueenNeedsWin: true}
	if s.Language != "ne" || s.Shade != settings.Dark || s.TextScale != 1.15 || !s.Muted || s.Mode != settings.OnOneDevice || s.Rules != wantRules ||
		s.Level != match.Hard || s.AimLine != settings.WithPath || s.Speed != 1.5 || names != [4]string{"सीता", "", "Ram"} || r.People().Me().Name != "सीता" ||
		s.Bots != [4]bool{1: true} || s.TipsSeen != 2 || !s.Internet || !slices.Equal(s.Bootstrap, []string{"a"}) || !slices.Equal(s.Relays, []string{"b"}) {
		t.Errorf("got %+v", s)
	}
}

func TestDamagedSettingsAreReportedOnceAndGiveWayToTheirLastGoodCopy(t *testing.T) {
	for _, language := range []string{"ne", "en"} { // in English there is no copy yet
		dir := t.TempDir()
		if language == "ne" {
			uitest.Open(t, dir, Open).Tap("नेपाली")
		}
		must(t, os.WriteFile(filepath.Join(dir, "settings.json"), []byte(`{"version":3,"data":{"language":"ne","theme":"da`), 0o600))
		r := uitest.Open(t, dir, Open)
		r.Expect(r.T("trouble.damage"), filepath.Join(dir, "damaged"))
		if r.Code != language || r.Shows(r.T("trouble.restored")) != (language == "ne") {
			t.Errorf("the app is in %s, and says %q", r.Code, r.Texts())
		}
		if again := uitest.Open(t, dir, Open); again.Code != language || again.Shows(again.T("trouble.damage")) {
			t.Errorf("the next start is in %s, and says %q", again.Code, again.Texts())
		}
	}
}

func TestTheKeyboardReachesEveryControlAndKeepsItsPlace(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	focused := func() fyne.CanvasObject { return r.Window.Canvas().Focused().(fyne.CanvasObject) }
	for _, b := range uitest.All[*kit.Button](r) {
		r.Type(fyne.KeyTab)
		if y := r.Fyne.Driver().AbsolutePositionForObject(b).Y; focused() != b || y < 0 || y+b.Size().Height > uitest.Phone().Height {
			t.Fatalf("%q is at %v; focused: %v", b.Name(), y, focused() == b)
		}
	}
	for focused() != r.Find("Hard") {
		r.Type(fyne.KeyTab)
	}
	r.Type(fyne.KeySpace, fyne.KeyRight, fyne.KeyReturn)
	if r.Settings.Level != match.Expert {
		t.Errorf("the level is %s", r.Settings.Level)
	}
	for _, step := range []struct {
		key  fyne.KeyName
		want string
	}{{fyne.KeyRight, "Expert"}, {fyne.KeyUp, "4"}, {fyne.KeyLeft, "3"}, {fyne.KeyLeft, "2"}, {fyne.KeyDown, "Easy"}, {fyne.KeyDown, "Add a name"}} {
		if r.Type(step.key); focused() != r.Find(step.want) {
			t.Errorf("%s did not lead to %q", step.key, step.want)
		}
	}
}

// twoStrokes leaves a game between two people after its second stroke, and returns its file.
func twoStrokes(t *testing.T, r *uitest.Rig) string {
	r.Settings.Taught = true
	r.Tap("On this computer")
	r.Tap("Play")
	r.Shoot(nudge)
	r.Shoot(nudge)
	r.Tap("Pause")
	r.Tap("Leave")
	paths, err := filepath.Glob(filepath.Join(r.Dir, "games", "*"+match.Extension))
	if must(t, err); len(paths) != 1 {
		t.Fatalf("the games are %q", paths)
	}
	return paths[0]
}

func TestContinueGoesOnFromTheSameStroke(t *testing.T) {
	dir := t.TempDir()
	first := uitest.Open(t, dir, Open)
	if first.Find("Continue") != nil {
		t.Error("there is a game to continue at first")
	}
	twoStrokes(t, first)
	first.Expect("2 strokes")

	second := uitest.Open(t, dir, Open)
	second.CheckFit()
	second.Tap("Continue")
	second.Expect("Player 1’s turn", "Player 1’s turn")
	first.Tap("Continue")
	first.Expect("That game is open in another window.")
}

func TestADamagedGameIsSetAsideAndItsSoundPartOffered(t *testing.T) {
	dir := t.TempDir()
	path := twoStrokes(t, uitest.Open(t, dir, Open))
	data, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, data[:len(data)-30], 0o600))

	r := uitest.Open(t, dir, Open)
	r.Expect("Line 4: The record is cut short.", "It is kept, unchanged", "is safe")
	r.Tap("OK")
	r.Expect("1 stroke")
	r.Tap("Continue")
	r.Expect("Player 2’s turn")
}

func TestARecordFromOutsideOpensOrSaysWhyNot(t *testing.T) {
	data, err := os.ReadFile(twoStrokes(t, uitest.Open(t, t.TempDir(), Open)))
	must(t, err)
	r := uitest.Open(t, t.TempDir(), Open)
	path := filepath.Join(t.TempDir(), "मेरो खेल 100%.carrom")
	for _, c := range []struct {
		data []byte
		want string
	}{
		{[]byte("hello"), "Line 1: This is not a carrom record."},
		{bytes.Replace(data, []byte("carrom 1"), []byte("carrom 3"), 1), "Please update."},
		{bytes.Replace(data, []byte("power=13"), []byte("power=14"), 1), "Line 3: The record has been altered."},
		{data[:len(data)-30], "Line 4: The record is cut short.\nThe first stroke is sound."},
		{bytes.Repeat([]byte{'\n'}, match.MaxSize+1), "a record may have 16 MB"},
		{[]byte("\ufeff" + strings.ReplaceAll(string(data), "\n", "\r\n\r\n")), "Unfinished: it stops in board 1."},
	} {
		must(t, os.WriteFile(path, c.data, 0o600))
		Receive(r.App, path)
		r.Clock.Finish()
		r.Run(time.Second)
		r.Expect(c.want)
		r.CheckFit()
		r.Pages.Back()
	}
	Receive(r.App, "file://"+strings.NewReplacer("%", "%25", " ", "%20").Replace(path))
	r.Clock.Finish()
	r.Run(time.Second)
	r.Expect("counts for nobody")
	r.Tap("Who played?")
	r.Tap("Save")
	r.Tap("Continue")
	r.Expect("Player 1’s turn")

	for _, absent := range []string{path + "x", "http://127.0.0.1:9/game.carrom"} {
		Receive(r.App, absent)
		r.Clock.Finish()
		r.Expect("The file is not there.")
		r.Pages.Back()
	}
}

func TestEveryPageOpensFromTheStartPageAndEscapeComesBack(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	start := r.Pages.Top()
	for _, key := range []string{"climb.title", "daily.title", "first.title", "learn.title", "practice.title", "puzzles.title", "history.title", "people.title", "club.title", "scorer.title", "about.title"} {
		if r.Tap(r.T(key)); r.Pages.Top() == start {
			t.Errorf("%s did not open", key)
		}
		r.CheckFit()
		if r.Type(fyne.KeyEscape); r.Pages.Top() != start {
			t.Errorf("Escape did not leave %s", key)
		}
	}
}
