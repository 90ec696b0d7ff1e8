package puzzles

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"carrom/coach"
	"carrom/coach/daily"
	"carrom/ui/uitest"
)

func openDaily(r *uitest.Rig) *dailyPage {
	r.Pages.Home()
	r.Pages.Push(newDaily(r.App))
	r.Clock.Finish()
	return r.Pages.Top().(*dailyPage)
}

func TestTheDailyPuzzleCountsTriesAndSharesALine(t *testing.T) {
	r := uitest.New(t)
	today := openDaily(r).today()
	r.CheckFit()
	r.Tap("Today's puzzle")
	p := r.Pages.Top().(*attempt).puzzle
	if p.ID != must(daily.Puzzle(today)).ID {
		t.Errorf("it opened %s", p.ID)
	}
	r.Shoot(coach.Vary(p.Solution[0], 0, 0.001))
	rest(r)
	r.CheckFit()

	// Leaving does not wipe a try.
	openDaily(r)
	r.Tap("Today's puzzle")
	solve(r)
	r.Expect("Solved in 2 tries")
	r.Tap("Back")
	r.Expect("new one tomorrow")
	r.CheckFit()
	r.Tap("Copy result")
	if got, want := r.Fyne.Clipboard().Content(), "Carrom puzzle, "+dayName(r.App, today)+" · Solved in 2 tries"; got != want {
		t.Errorf("copied %q, want %q", got, want)
	}
}

func TestASkippedDayIsMendedAndHelpIsRemembered(t *testing.T) {
	r := uitest.New(t)
	first := openDaily(r).today()
	r.Tap("Today's puzzle")
	solve(r)
	r.Clock.Step(48 * time.Hour)
	openDaily(r)
	r.CheckFit()
	r.Tap("Yesterday's puzzle")
	r.Tap("Show me")
	rest(r)
	openDaily(r)
	r.Tap("Yesterday's puzzle")
	solve(r)
	r.Expect("Solved with a little help · 2 days in a row")
	if len(r.Speaker.Cheers) != 2 {
		t.Errorf("two days of a streak were cheered with %v", r.Speaker.Cheers)
	}
	if p := openDaily(r); r.Find("Yesterday's puzzle") != nil || p.calendar.Streak(first+2) != 2 {
		t.Errorf("the calendar is %v", p.calendar)
	}
}

func TestTheCalendarOpensPastDaysAndNoLaterOnes(t *testing.T) {
	r := uitest.New(t)
	today := openDaily(r).today()
	if r.Find(dayName(r.App, today+1)) != nil {
		t.Error("tomorrow's puzzle can be opened")
	}
	first := today - daily.Date(r.Month(today.Time()).Day-1)
	r.Tap("Earlier month")
	r.CheckFit()
	if r.Tap(dayName(r.App, first-1)); r.Pages.Top().(*attempt).puzzle.ID != must(daily.Puzzle(first-1)).ID {
		t.Error("it opened another day's puzzle")
	}
}

func TestACalendarFromANewerReleaseIsLeftAlone(t *testing.T) {
	const newer = `{"version":9,"data":[1]}`
	r := uitest.New(t)
	path := filepath.Join(r.Dir, "daily.json")
	if err := os.WriteFile(path, []byte(newer), 0o600); err != nil {
		t.Fatal(err)
	}
	openDaily(r)
	r.Expect("could not be read", "newer version")
	r.Tap("OK")
	r.Tap("Today's puzzle")
	r.Shoot(coach.Vary(r.Pages.Top().(*attempt).puzzle.Solution[0], 0, 0.001))
	rest(r)
	if r.Expect("could not be saved"); string(must(os.ReadFile(path))) != newer {
		t.Error("the file was changed")
	}
}

func TestAMonthsPageIsWholeOnBothSidesOfTheTablesEnd(t *testing.T) {
	for _, c := range []struct {
		today, month string
		days         int
	}{{"2027-04-05", "चैत २०८३", 30}, {"2027-04-14", "वैशाख २०८४", 31}, {"2033-04-13", "चैत २०८९", 31}, {"2033-04-14", "अप्रिल २०३३", 30}} {
		r := uitest.New(t)
		r.Settings.Language = "ne"
		r.Clock.Step(must(time.Parse(time.DateOnly, c.today)).Sub(r.Clock.Now()))
		openDaily(r)
		texts := r.Texts()
		if !slices.Contains(texts, c.month) || !slices.Contains(texts, r.Number(c.days)) || slices.Contains(texts, r.Number(c.days+1)) || r.Find(r.Day(r.Clock.Now())) == nil {
			t.Errorf("on %s the page says %q", c.today, texts)
		}
	}
}

func TestTheDailyPageTurnsOverAtMidnight(t *testing.T) {
	r := uitest.New(t)
	r.Clock.Step(time.Date(2027, 1, 31, 23, 58, 30, 0, time.UTC).Sub(r.Clock.Now()))
	openDaily(r)
	r.Expect("January 2027")
	r.Run(91 * time.Second)
	r.Expect("February 2027")
}
