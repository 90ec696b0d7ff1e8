package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"carrom/match"
	"carrom/player/settings"
	"carrom/rules"
	"carrom/sim"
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
	if s.As(settings.AgainstBots).Setup != s.Setup || s.As(settings.WithFriends).Setup != s.Setup || s.As(settings.ByMessage).Speed != 1.5 {
		t.Errorf("the other ways to play have %+v", s.Ways)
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

// twoStrokes leaves a game between two people after its second stroke, and returns its file.
func twoStrokes(t *testing.T, r *uitest.Rig) string {
	r.Settings.Taught = true
	r.Tap("This computer")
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
	first.Expect("Player 1 v Player 2", "0 – 0")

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
		{bytes.Replace(data, []byte("carrom "), []byte("carrom 9"), 1), "Please update."},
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
