package ui

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/club"
	"carrom/coach/daily"
	"carrom/match"
	"carrom/player"
	"carrom/player/settings"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/uitest"
)

func selected(r *uitest.Rig) []string {
	var names []string
	for _, b := range uitest.All[*kit.Button](r) {
		if b.Style() == kit.Selected {
			names = append(names, b.Name())
		}
	}
	return names
}

func tap(r *uitest.Rig, names ...string) {
	for _, name := range names {
		r.Tap(name)
	}
}

// places returns where each button in front is.
func places(r *uitest.Rig) map[string]kit.Area {
	all := map[string]kit.Area{}
	for _, b := range uitest.All[*kit.Button](r) {
		at := r.Fyne.Driver().AbsolutePositionForObject(b)
		all[b.Name()] = kit.Area{X: at.X, Y: at.Y, Width: b.Size().Width, Height: b.Size().Height}
	}
	return all
}

// inViewAtOnce fails if a button in front needs scrolling to, or lies on another.
func inViewAtOnce(t *testing.T, r *uitest.Rig, screen fyne.Size) {
	t.Helper()
	r.Window.Resize(screen)
	all := places(r)
	for name, a := range all {
		if a.Y < 0 || a.Y+a.Height > screen.Height {
			t.Errorf("on %v, %q is at %v", screen, name, a)
		}
		for other, b := range all {
			if other < name && a.X+1 < b.X+b.Width && b.X+1 < a.X+a.Width && a.Y+1 < b.Y+b.Height && b.Y+1 < a.Y+a.Height {
				t.Errorf("on %v, %q lies on %q", screen, name, other)
			}
		}
	}
}

func TestHomeIsOneScreenAndContinueMovesNothing(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	before := places(r)
	twoStrokes(t, r)
	after := places(r)
	delete(after, "Continue")
	if !maps.Equal(before, after) || len(places(r)) != 12 {
		t.Errorf("home had %v, and has %v", before, places(r))
	}
	for _, language := range []string{"en", "ne"} {
		for _, scale := range []float32{1, 1.3} {
			r.Settings.Language, r.Settings.TextScale = language, scale
			r.Rebuild()
			for _, screen := range []fyne.Size{{Width: 360, Height: 600}, {Width: 640, Height: 360}, {Width: 700, Height: 700}, {Width: 1040, Height: 680}} {
				inViewAtOnce(t, r, screen)
			}
		}
	}
}

func TestPlayIsOneTapAndContinueNamesTheOpponent(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	tap(r, "Play", "Skip") // the first lesson, which is offered once
	r.Expect("Your turn", "Medium bot")
	r.Shoot(nudge)
	r.Pages.Home()
	r.Clock.Finish()
	r.Expect("v Medium bot")
	r.Tap("Play")
	r.Expect("Your turn", "Medium bot")
}

func TestThePageBeforeAGameShowsEveryDefaultAndNothingOnItMoves(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	r.Tap("A bot")
	want := []string{"A bot", "2", "Medium", "25 points or 8 boards", "Own colour", "After a first coin", "To first contact", "1×"}
	if got := selected(r); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	inViewAtOnce(t, r, fyne.NewSize(360, 740))
	first := places(r)
	for _, name := range []string{"3", "A friend", "4", "This computer", "4", "Points", "A bot"} {
		r.Tap(name)
		for button, now := range places(r) {
			if was, ok := first[button]; ok && (was.Y != now.Y || was.X != now.X) {
				t.Errorf("after %q, %q has gone from %v to %v", name, button, was, now)
			}
		}
		r.CheckFit()
	}
}

func TestWhatDoesNotApplyCannotBeChosenAndAClockIsAnnounced(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	r.Tap("A bot")
	for _, c := range []struct {
		game, want string
		clock      int
	}{
		{"Federation", "One board", 15}, {"Quick", "A foul ends", 0}, {"Money", "A foul ends, 3, At any time", 0},
		{"Household", "Head start, A foul ends, only if you win, 3, One board, Points, At any time", 0},
	} {
		tap(r, "More", c.game)
		r.CheckFit()
		offered := slices.DeleteFunc([]string{"Head start", "A foul ends", "only if you win"}, func(text string) bool { return !r.Shows(text) })
		if r.Shows("A clock runs: 15 seconds") != (c.clock == 15) || r.Settings.GameRules().Clock != c.clock {
			t.Errorf("%s says %q", c.game, r.Texts())
		}
		r.Tap("Back")
		r.CheckFit()
		for _, name := range []string{"3", "One board", "Points", "At any time"} {
			before := r.Settings
			r.Tap(name)
			if r.Settings.Rules != before.Rules {
				offered = append(offered, name)
			}
			r.Settings = before
			r.Rebuild()
		}
		if got := strings.Join(offered, ", "); got != c.want {
			t.Errorf("%s offers %q", c.game, got)
		}
	}
}

func TestEachWayToPlayRemembersItsOwnAndPlayRepeatsTheLast(t *testing.T) {
	dir := t.TempDir()
	r := uitest.Open(t, dir, Open)
	r.Settings.Taught = true
	tap(r, "A bot", "Expert", "3×", "This computer", "4", "One board", "Player 3", "A bot", "Easy", "Play")
	r.Expect("Easy bot")
	tap(r, "Pause", "Leave", "A friend", "Change", "Points", "Back", "Back")
	r.Expect("4 players · One board")

	r = uitest.Open(t, dir, Open)
	r.Expect("4 players · One board")
	for way, want := range map[string][]string{
		"A bot":         {"2", "Expert", "25 points or 8 boards", "Own colour", "3×"},
		"This computer": {"4", "Easy", "One board", "Own colour", "1×"},
		"A friend":      {"2", "Medium", "25 points or 8 boards", "Points", "1×"},
	} {
		tap(r, "A bot", way)
		if got := selected(r); !slices.Equal(append(got[1:5:5], got[7]), want) {
			t.Errorf("%s has %q", way, got)
		}
		r.Tap("Back")
	}
}

func TestTheGearAndTheLanguageChangeTheAppAtOnce(t *testing.T) {
	dir := t.TempDir()
	r := uitest.Open(t, dir, Open)
	tap(r, "Settings", "Dark", "130%", "Sound", "Back", "नेपाली", "तपाईं", r.Languages.For("ne").T("people.name-me"))
	uitest.All[*kit.Entry](r)[0].SetText(" Sita\n<b>")
	r.Type(fyne.KeyReturn)
	r.Expect("खेल्नुहोस्", "Sita <b>")
	if !r.Speaker.Muted || !r.Dark || r.Window.Title() != "क्यारम" {
		t.Errorf("muted %v, dark %v, title %q", r.Speaker.Muted, r.Dark, r.Window.Title())
	}
	again := uitest.Open(t, dir, Open)
	if s := again.Settings; s.TextScale != 1.3 || !s.Muted || !again.Dark || again.People().Me().Name != "Sita <b>" || again.Code != "ne" {
		t.Errorf("got %+v", s)
	}
}

func TestHomeShowsTheProgressOfWhoeverIsPlayingAndTurnsOverAtMidnight(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	r.Sit("Sita", "Ram")
	g, err := match.New(match.NewHeader(rules.Default(), []match.Player{{Name: "Sita"}, {Level: match.Rung(1)}}))
	must(t, err)
	g, err = g.Resign(1)
	must(t, err)
	r.Keep(g)
	today, calendar := daily.DateOf(r.Clock.Now()), daily.Calendar{}
	calendar.Try(today-1, today, true)
	calendar.Try(today, today, true)
	must(t, player.Daily.Add(r.Library, r.People().Me().ID, calendar))
	r.Pages.Home()
	r.Clock.Finish()
	r.Expect(r.T("peak.2"), "2 days in a row")
	r.Clock.Step(12 * time.Hour)
	r.Expect("Make it 3 days")
	tap(r, "Sita", "Progress")
	r.Expect("1 / 12", "2", "Day streak")
	tap(r, "Back", "Sita", "Switch player", "Ram")
	r.Expect(r.T("peak.1"), "Light a lamp")
}

func TestTheKeyboardReachesEveryControlAndKeepsItsPlace(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	focused := func() fyne.CanvasObject { return r.Window.Canvas().Focused().(fyne.CanvasObject) }
	for _, next := range []string{"A bot", "Hard"} {
		for _, b := range uitest.All[*kit.Button](r) {
			r.Type(fyne.KeyTab)
			if y := r.Fyne.Driver().AbsolutePositionForObject(b).Y; focused() != b || y < 0 || y+b.Size().Height > uitest.Phone().Height {
				t.Fatalf("%q is at %v; focused: %v", b.Name(), y, focused() == b)
			}
		}
		for focused() != r.Find(next) {
			r.Type(fyne.KeyTab)
		}
		r.Type(fyne.KeySpace)
	}
	r.Type(fyne.KeyRight, fyne.KeyReturn)
	if r.Settings.Level != match.Expert {
		t.Errorf("the level is %s", r.Settings.Level)
	}
	for _, step := range []struct {
		key  fyne.KeyName
		want string
	}{{fyne.KeyRight, "Expert"}, {fyne.KeyUp, "4"}, {fyne.KeyLeft, "3"}, {fyne.KeyLeft, "2"}, {fyne.KeyDown, "Easy"}} {
		r.Type(step.key)
		if focused() != r.Find(step.want) {
			t.Errorf("%s did not lead to %q", step.key, step.want)
		}
	}
}

func TestEveryPageOpensFromHomeAndEscapeComesBack(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	for _, way := range []string{
		"climb.title", "daily.today", "mode.friend", "start.learn first.title", "start.learn practice.title", "start.learn puzzles.title", "start.learn learn.queen",
		"people.you progress.title", "people.you history.title", "people.you people.title", "start.club scorer.title",
		"learn.settings start.backup", "learn.settings about.title",
	} {
		r.Pages.Home()
		var under shell.Page
		for key := range strings.FieldsSeq(way) {
			under = r.Pages.Top()
			r.Tap(r.T(key))
			r.CheckFit()
		}
		opened := r.Pages.Top() != under
		r.Type(fyne.KeyEscape)
		if !opened || r.Pages.Top() != under {
			t.Errorf("%s: opened %v, and Escape led to %q", way, opened, r.Texts())
		}
	}
}

func TestAGameByMessageWaitsOnHomeAndInTheHistory(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	r.Settings.Taught = true
	r.Sit("Sita")
	tap(r, "A friend", "By message")
	r.Shoot(nudge)
	r.Until("Send", func() bool { return r.Find("Send") != nil })
	r.Pages.Home()
	r.Clock.Finish()
	r.CheckFit()
	if r.Find("Continue") != nil || r.Settings.Mode != settings.AgainstBots {
		t.Errorf("home says %q, and Play is for %q", r.Texts(), r.Settings.Mode)
	}
	tap(r, "Not sent yet")
	r.Until("Send", func() bool { return r.Find("Send") != nil })
	r.Pages.Home()
	tap(r, "A friend")
	r.Expect("Not sent yet", "Paste a message")
	r.CheckFit()
	tap(r, "Back", "Sita", "History")
	all := uitest.All[*kit.Button](r)
	r.Tap(all[len(all)-1].Name())
	if r.Find("Review") != nil || r.Find("Replay") != nil {
		t.Error("the coach looks at a game that is under way")
	}
	r.Tap("Continue")
	r.Until("Send", func() bool { return r.Find("Send") != nil })
}

func TestTournamentsWaitOnHomeAndLeaveATitle(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	r.Sit("Sita", "Ram")
	terms := club.Terms{Format: club.Knockout, Rules: rules.Default(), Started: r.Clock.Now()}
	for _, name := range []string{"Sita", "Ram"} {
		terms.Seeds = append(terms.Seeds, club.Entrant{{Person: r.Named(name).ID, Player: match.Player{Name: name}}})
	}
	var last *club.Event
	for _, terms.Name = range []string{"Dashain Cup", "Holi Cup", "Tihar Cup"} {
		e, err := club.New(terms)
		must(t, err)
		must(t, r.Library.AddEvent(e))
		last = e
	}
	r.Pages.Home()
	r.Clock.Finish()
	r.CheckFit()
	inViewAtOnce(t, r, fyne.NewSize(360, 600))
	r.Tap("2 more to go on with")
	r.CheckFit()
	r.Tap("Your tournament")
	r.Expect("Cup", "Ram")

	_, err := r.Library.ChangeEvent(last.ID, func(e *club.Event) error {
		sitting := e.Next()[0].Sitting("")
		var scores [2]int
		scores[slices.Index(sitting.Sides[:], 0)] = 25
		return e.Record(sitting.Scored(scores))
	})
	must(t, err)
	r.Pages.Home()
	r.Clock.Finish()
	r.Expect("Dashain Cup", "Holi Cup")
	tap(r, "Sita", "Progress", "Tihar Cup")
	r.Expect("Champion")
}

func TestTheClothBesideAWideSetupHasNoHole(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	r.Tap("A bot")
	r.Window.Resize(fyne.NewSize(1600, 900))
	r.Clock.Finish()
	picture := r.Window.Canvas().Capture()
	page := picture.At(1599, 450)
	for x := range 100 {
		if picture.At(x, 450) == page {
			t.Fatalf("the page shows through at %d", x)
		}
	}
}
