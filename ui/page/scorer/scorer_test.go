package scorer

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"carrom/rules"
	"carrom/store"
	"carrom/ui/sound"
	"carrom/ui/uitest"
)

func open(t *testing.T, game rules.Rules) *uitest.Rig {
	r := uitest.New(t)
	r.Settings.Rules = game
	r.Sit("Sita", "Ram", "Gita", "Hari")
	openNew(r.App)
	r.Clock.Finish()
	return r
}

func taps(r *uitest.Rig, names ...string) {
	for _, name := range names {
		r.Tap(name)
	}
}

func board(r *uitest.Rig, winner string, left int, queen string) {
	taps(r, winner, strconv.Itoa(left), queen)
}

func stored(t *testing.T, r *uitest.Rig, scores ...int) store.Summary {
	t.Helper()
	games, _, err := r.Store.List()
	if err != nil || len(games) != 1 || !games[0].Wood || !slices.Equal(games[0].Scores, scores) {
		t.Fatalf("want the scores %v, but the store has %+v (%v)", scores, games, err)
	}
	return games[0]
}

func TestAGameIsSummedWithTheQueensLimitAndKept(t *testing.T) {
	r := open(t, rules.Default())
	r.Expect("Board 1 of 8", "Sita breaks")
	r.CheckFit()
	r.Tap("Sita")
	r.CheckFit()
	r.Tap("9")
	r.CheckFit()
	r.Tap("Sita")
	r.Expect("Ram breaks", "Sita: 9 for the coins left + 3 for the queen = 12")
	board(r, "Sita", 7, "Sita")
	r.Expect("No points for the queen now")
	r.Tap("Stroke clock")
	r.CheckFit()
	board(r, "Sita", 2, "Sita")
	stored(t, r, 24, 0)
	board(r, "Sita", 1, "Ram")
	r.Expect("Game over")
	r.CheckFit()
	r.Tap("Scorecard")
	r.Expect("0 for the queen (over 21 points)")
	r.CheckFit()
	r.Pages.Back()
	if g := stored(t, r, 25, 3); !g.Won(0) {
		t.Errorf("the winners are %v", g.Winners)
	}

	r.Tap("Undo the last board")
	r.Expect("Board 4 of 8", "Ram breaks")
	stored(t, r, 24, 0)
	board(r, "Sita", 4, "Sita")
	r.Tap("Play again")
	r.Expect("Board 1 of 8", "Ram breaks")
	stored(t, r, 28, 0)
}

func TestEightLevelBoardsGoToATieBreak(t *testing.T) {
	r := open(t, rules.Default())
	for range 4 {
		board(r, "Sita", 1, "Sita")
		board(r, "Ram", 1, "Ram")
	}
	r.Expect("Tie-break", "one more board decides")
	board(r, "Ram", 2, "Ram")
	if g := stored(t, r, 16, 21); !g.Over {
		t.Error("the game goes on")
	}
}

func TestEachGameAsksWhatItNeeds(t *testing.T) {
	three := rules.Default()
	three.Players = 3
	for name, c := range map[string]struct {
		game   rules.Rules
		taps   []string
		scores []int
	}{
		"quick":  {rules.Quick.Defaults(2), []string{"Ram", "4"}, []int{0, 4}},
		"pairs":  {rules.TwentyNine.Defaults(4), []string{"Ram and Hari", "2", "Back", "3", "Ram and Hari"}, []int{0, 8}},
		"a foul": {rules.Laws.Defaults(2), []string{"Sita", "2", "Ram pocketed the striker on the last stroke", "Sita"}, []int{6, 0}},
		"points": {three, []string{"Gita", "10", "5", "Gita"}, []int{10, 5, 6}},
		"money":  {rules.Money.Defaults(4), []string{"Sita", "4", "0", "0", "9", "2", "0", "Ram"}, []int{80, 140, 40, 60}},
	} {
		t.Run(name, func(t *testing.T) {
			r := open(t, c.game)
			r.CheckFit()
			taps(r, c.taps...)
			stored(t, r, c.scores...)
		})
	}
}

func TestPlayersAndGameAreChosenBeforeTheFirstBoard(t *testing.T) {
	r := open(t, rules.Default())
	board(r, "Sita", 1, "Sita")
	taps(r, "Undo the last board", "Players and game", "Ram", "Gita", "Twenty-nine")
	r.CheckFit()
	r.Tap("OK")
	board(r, "Gita", 1, "Gita")
	if g := stored(t, r, 0, 6); g.Players[1].Name != "Gita" || r.Find("Players and game") != nil {
		t.Errorf("the players are %v, or can still be changed", g.Players)
	}
	r.Pages.Back()
	openNew(r.App)
	r.Clock.Finish()
	r.CheckFit()
	r.Tap("Go on from 0 – 6")
	r.Expect("Board 2 of 8", "Gita breaks")
}

func TestTheClockCountsFifteenSecondsFromEachTap(t *testing.T) {
	r := open(t, rules.Default())
	taps(r, "Stroke clock", "Tap for each stroke")
	r.Run(8 * time.Second)
	r.Expect("7")
	r.Tap("Tap for each stroke")
	r.Run(9 * time.Second)
	if len(r.Speaker.Cheers) > 0 {
		t.Errorf("with six seconds left it sounded %v", r.Speaker.Cheers)
	}
	r.Run(time.Minute)
	if want := append(slices.Repeat([]sound.Cheer{sound.Tick}, 5), sound.Knock); !slices.Equal(r.Speaker.Cheers, want) {
		t.Errorf("it sounded %v", r.Speaker.Cheers)
	}
	r.Tap("Tap for each stroke")
	r.Pages.Back()
	r.Run(time.Minute)
	if len(r.Speaker.Cheers) > 6 {
		t.Error("the clock runs on after its page has gone")
	}
}

func TestABoardThatIsNotSavedSaysSoAndCanBeSavedLater(t *testing.T) {
	r := open(t, rules.Default())
	temp := filepath.Join(r.Dir, "tmp")
	if err := os.Rename(temp, temp+"-away"); err != nil {
		t.Fatal(err)
	}
	board(r, "Sita", 2, "Sita")
	r.Expect("The last board is not saved")
	r.CheckFit()
	r.Pages.Back()
	r.Tap("Cancel")
	if err := os.Rename(temp+"-away", temp); err != nil {
		t.Fatal(err)
	}
	r.Tap("Try again")
	if r.Shows("not saved") {
		t.Error("the warning stays")
	}
	stored(t, r, 5, 0)
}

func TestAGameEndsByTimeADrawOrConcedingAndEveryPointIsExplained(t *testing.T) {
	r := open(t, rules.Default().Lasting(4))
	board(r, "Sita", 8, "Ram")
	r.Expect("Board 2 of 4", "Sita: 8 for the coins left", "Ram: 3 for the queen")
	taps(r, "Time, draw or penalty")
	r.CheckFit()
	taps(r, "A point to Ram")
	r.Expect("The umpire’s point goes to Ram")
	for _, c := range []struct {
		taps    []string
		winners []int
	}{{[]string{"Time is called"}, []int{0}}, {[]string{"Agree a draw"}, []int{0, 1}}, {[]string{"Sita gives up", "Go ahead"}, []int{1}}} {
		taps(r, append([]string{"Time, draw or penalty"}, c.taps...)...)
		r.CheckFit()
		if g := stored(t, r, 8, 4); !g.Over || !slices.Equal(g.Winners, c.winners) {
			t.Errorf("after %q the winners are %v", c.taps, g.Winners)
		}
		if len(c.taps) == 1 {
			taps(r, "Undo the last board")
		}
	}
	taps(r, "Scorecard")
	r.Expect("The umpire’s point goes to Ram")
}
