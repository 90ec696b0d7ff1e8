package club

import (
	"bytes"
	"encoding/csv"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/club"
	"carrom/match"
	"carrom/player/people"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/part/roster"
	"carrom/ui/sound"
	"carrom/ui/uitest"
	"carrom/ui/words"
)

const eight = "सीता, राम, गीता, हरि, पेम्बा, माया, विकास, लक्ष्मी"

func (r rig) oneBoard() {
	r.press("scorer.game")
	r.Tap(words.LengthOf(r.Catalog, rules.Household, rules.OneBoard))
	r.press("common.ok")
}

// saved goes through the page that saves a file, and returns what was written.
func (r rig) saved(key, extension string) []byte {
	r.t.Helper()
	r.press("club.share", key, "dialog.save", "common.ok")
	return r.written(extension)
}

// written returns the one file that was saved with some ending.
func (r rig) written(extension string) []byte {
	r.t.Helper()
	paths, _ := filepath.Glob(filepath.Join(r.HomeFolder, "*"+extension))
	if len(paths) != 1 {
		r.t.Fatalf("the files are %q", paths)
	}
	data, err := os.ReadFile(paths[0])
	if err != nil {
		r.t.Fatal(err)
	}
	return data
}

func TestEightPlayInNepaliOnAPhoneInTheAppAndOnWood(t *testing.T) {
	r := open(t, "ne")
	r.CheckFit()
	r.press("club.new")
	r.typeNames(eight)
	uitest.All[*kit.Entry](r.Rig)[1].SetText("तिहार कप")
	r.oneBoard()
	r.CheckFit()
	r.Tap("टाइसिट बनाउनुहोस् · ८ खेलाडी")
	r.Expect("तिहार कप", "अब पालो", "क्वार्टरफाइनल", "सेमिफाइनल")
	r.CheckFit()

	// Two real boards are in play while a third game goes on in the app.
	first := r.page().event.Next()
	for _, f := range first[:2] {
		r.openGame(f)
		r.press("club.on-wood", "common.back")
	}
	inApp := func(f *club.Fixture) {
		r.openGame(f)
		r.CheckFit()
		r.press("mode.computer")
		r.playInApp(f.Key)
	}
	onWood := func(f *club.Fixture, way string) {
		winner := r.name(f.Sides[1])
		r.openGame(f)
		r.press(way)
		r.scoreBoard(winner, 4)
		r.press("scorer.done")
	}
	inApp(first[2])
	r.Expect("अहिले खेल्दै", "साँच्चैको बोर्डमा", "एपमा")
	r.CheckFit()

	// Another process finds all that, without this one's having closed.
	r = openIn(t, r.Dir, "ne")
	r.Tap("तिहार कप")
	onWood(first[0], "start.continue")
	onWood(first[1], "start.continue")
	r.enter(first[3], [2]int{12, 0})
	inApp(r.next())
	onWood(r.next(), "club.on-wood")
	final := r.next()
	onWood(final, "club.on-wood")

	r.openGame(final)
	r.press("club.see-game")
	r.Expect(r.T("history.export"))
	r.Pages.Back()
	r.Expect("विजेता", r.name(final.Sides[1]), "३ खेलमा ३ जित")
	if p := r.page(); !p.petals.Moving() || r.Speaker.Cheers[len(r.Speaker.Cheers)-1] != sound.Victory || r.stored().Champion() != final.Sides[1] {
		t.Errorf("the champion is %d, and the sounds were %v", r.stored().Champion(), r.Speaker.Cheers)
	}
	r.CheckFit()
	games, _, _ := r.Store.List()
	var wood int
	for _, g := range games {
		if g.Wood && g.Over {
			wood++
		}
	}
	if len(games) != 6 || wood != 4 {
		t.Errorf("the history has %d games, %d of them on wood", len(games), wood)
	}

	rows, err := csv.NewReader(bytes.NewReader(r.saved("club.csv", ".csv"))).ReadAll()
	want := []string{"फाइनल", r.name(final.Sides[0]), "0", r.name(final.Sides[1]), "7", r.name(final.Sides[1]), "साँच्चैको बोर्डमा", r.stored().Finished(r.stored().Fixture(final.Key)).Local().Format(time.DateOnly)}
	if err != nil || len(rows) != 18 || rows[10][1] != r.name(final.Sides[1]) || rows[0][0] != "\ufeffचरण" || !slices.Equal(rows[7], want) {
		t.Errorf("the CSV is %q (%v), and should end with %q", rows, err, want)
	}
	picture, err := png.Decode(bytes.NewReader(r.saved("club.picture", ".png")))
	if err != nil {
		t.Fatal(err)
	}
	// The lines of the bracket are gold once their ties are won, and nothing else in its half is.
	var gold int
	for b, y := picture.Bounds(), picture.Bounds().Dy()/2; y < b.Dy(); y++ {
		for x := range b.Dx() {
			if red, green, blue, _ := picture.At(x, y).RGBA(); uint8(red>>8) == r.Gold.R && uint8(green>>8) == r.Gold.G && uint8(blue>>8) == r.Gold.B {
				gold++
			}
		}
	}
	if gold < 1000 {
		t.Errorf("the picture of %v has only %d pixels of the bracket", picture.Bounds(), gold)
	}
	r.Pages.Back()
	r.Clock.Finish()
	r.Expect("सकिएका", "को जित")
}

func TestEightOfTheRosterAreDrawnInThreeTaps(t *testing.T) {
	r := open(t, "en")
	r.press("club.new")
	r.typeNames(eight + ",, ," + strings.Repeat("x", 41))
	r.Expect("too long", "Make the draw · 8 players")
	r.Pages.Back()
	r.press("form.discard", "club.new", "club.everyone")
	r.Tap("Make the draw · 8 players")
	if e := r.stored(); len(e.Entrants) != 8 || e.Format != club.Knockout || e.Rules != rules.Default() {
		t.Errorf("the event is %+v", e.Terms)
	}
}

func TestAnOwnerWithNoNameEntersAsThemselves(t *testing.T) {
	r := open(t, "en")
	r.press("club.new", "people.you")
	uitest.All[*kit.Entry](r.Rig)[0].SetText("Sita")
	r.press("common.ok")
	r.typeNames("Ram")
	r.pressStart("Make the draw")
	if !r.stored().Has(r.People().Me().ID) {
		t.Errorf("the owner is not among %v", r.stored().Seeds)
	}
}

func TestTheDrawWaitsForAWholeField(t *testing.T) {
	r := open(t, "en")
	r.press("club.new")
	r.typeNames("Sita")
	r.Tap("Choose from 2 to 64 players or pairs")
	r.typeNames(numbered(64))
	r.Tap("Choose from 2 to 64 players or pairs")
	r.press("club.pairs")
	r.Expect("One player still needs a partner")
	r.press("club.add-bot")
	r.Tap("Easy bot")
	r.Tap("Make the draw · 33 pairs")
	r.Expect("Sita and Player 1", "Player 64 and Easy bot", "Bye")
}

func TestTheBetterRatedIsSeededHigherWhereverTheyPlayed(t *testing.T) {
	r := open(t, "en")
	r.draw(club.Knockout, "Sita, Ram")
	r.openGame(r.next())
	r.press("club.on-wood")
	for range 3 {
		r.scoreBoard("Ram", 9)
	}
	r.press("scorer.done", "club.menu", "club.delete", "history.delete")
	r.press("club.new")
	r.typeNames("Sita, Gita, Hari, Ram")
	r.Tap("Add 4 players")
	r.pressStart("Make the draw")
	if seeds := r.stored().Seeds; seeds[0][0].Name != "Ram" || seeds[3][0].Name != "Sita" {
		t.Errorf("the seeds are %v", seeds)
	}
}

func TestACorrectionSaysWhatItUndoesAndWaitsForConsent(t *testing.T) {
	r := open(t, "en")
	r.draw(club.Knockout, numbered(4))
	semi := r.next()
	for range 3 {
		r.enter(r.next(), [2]int{25, 10})
	}
	final, champion := r.page().display().Outcome(r.stored().Played()[2]), r.name(semi.Sides[0])
	correct := func(scores [2]int) {
		r.openGame(semi)
		r.CheckFit()
		r.press("club.correct")
		r.CheckFit()
		r.typeResult(semi, scores)
	}
	correct([2]int{26, 9})
	r.Expect("No other result is undone")
	r.press("club.go-ahead")
	correct([2]int{9, 26})
	r.Expect("This undoes 1 later game", final, champion+" will no longer be the champion")
	r.CheckFit()
	r.press("common.back")
	if !r.stored().Over() {
		t.Fatal("it was changed without consent")
	}
	correct([2]int{9, 26})
	r.press("club.go-ahead")
	if e := r.stored(); e.Over() || !e.Next()[0].Has(semi.Sides[1]) || e.Fixture(semi.Key).Result.Scores != [2]int{9, 25} {
		t.Errorf("next is %+v", e.Next())
	}
	r.openGame(semi)
	r.press("club.erase", "club.go-ahead")
	if played := r.stored().Played(); len(played) != 1 || played[0].Key == semi.Key {
		t.Errorf("%d games stand", len(played))
	}
}

func TestALeagueTakesAWalkoverALateEntryAndAWithdrawal(t *testing.T) {
	r := open(t, "en")
	r.draw(club.League, "Sita, Ram, Gita")
	f := r.next()
	r.openGame(f)
	r.press("club.walkover")
	r.won(f.Sides[1])
	r.press("club.menu")
	r.CheckFit()
	r.press("club.late-entry", "club.a-person", "people.new")
	uitest.All[*kit.Entry](r.Rig)[0].SetText("Hari")
	r.press("common.ok")
	if e := r.stored(); len(e.Fixtures) != 6 || e.Table(0)[0].Entrant != f.Sides[1] {
		t.Fatalf("there are %d games, and the table is %v", len(e.Fixtures), e.Table(0))
	}
	r.Tap("Hari")
	r.CheckFit()
	r.press("club.withdraw", "club.withdraw")
	r.Expect("Withdrawn")
	r.CheckFit()
	if row := r.stored().Table(0)[3]; row.Entrant != 3 || row.Played != 3 || row.Won != 0 {
		t.Errorf("the last row is %+v", row)
	}
	r.Tap("Hari")
	r.press("club.return", "club.go-ahead")
	if e := r.stored(); e.Withdrawn[3] || slices.ContainsFunc(e.Of(3), func(f *club.Fixture) bool { return !f.Open() }) {
		t.Error("Hari's games are still forfeited")
	}
}

func TestNobodyCanBeginASecondGameAndOneCanBeCalledOff(t *testing.T) {
	r := open(t, "en")
	r.draw(club.League, "Sita, Ram, Gita")
	f := r.next()
	r.openGame(f)
	r.press("club.on-wood", "common.back")
	r.Tap(r.name(f.Sides[0]))
	games := r.page().event.Of(f.Sides[0])
	r.openGame(games[slices.IndexFunc(games, func(other *club.Fixture) bool { return other.Key != f.Key })])
	r.Expect("in another game")
	if r.Find("On a real board") != nil {
		t.Error("the second game can begin")
	}
	r.press("common.back", "common.back")
	r.openGame(f)
	r.CheckFit()
	r.press("club.call-off", "club.call-off")
	if games, _, _ := r.Store.List(); len(r.stored().UnderWay())+len(games) > 0 {
		t.Errorf("it is still under way, or the history has %v", games)
	}
}

func TestTheWinnerStaysOnUntilTheEventIsEnded(t *testing.T) {
	r := open(t, "en")
	r.draw(club.WinnerStays, "Sita, Ram, Gita")
	f := r.next()
	r.enter(f, [2]int{3, 25})
	r.Expect("Waiting: " + r.name(f.Sides[0]))
	r.CheckFit()
	r.press("club.end")
	r.Expect(r.name(f.Sides[1]) + " will be the champion")
	r.press("club.go-ahead")
	r.Expect("Champion")
	r.press("club.menu", "club.reopen", "club.go-ahead")
	r.Expect("Game 2")
}

func TestBotsPlayEachOtherUnaskedAndNeverOnWood(t *testing.T) {
	r := open(t, "en")
	r.press("club.new", "format.league")
	r.typeNames("Sita")
	for range 2 {
		r.press("club.add-bot")
		r.Tap("Medium bot")
	}
	r.oneBoard()
	r.pressStart("Make the draw")
	// Sita gives way whenever she is called first.
	for r.Expect("Medium bot 1", "Medium bot 2"); !r.stored().Over(); {
		f := r.next()
		r.openGame(f)
		if r.Find("On a real board") != nil {
			t.Fatal("a bot is offered a real board")
		}
		r.press("club.walkover")
		r.won(f.Sides[slices.IndexFunc(f.Sides[:], func(entrant int) bool { return r.stored().Entrants[entrant].HasBot() })])
	}
	played := r.stored().Played()
	f := played[slices.IndexFunc(played, func(f *club.Fixture) bool { return !f.Result.Walkover })]
	g, err := r.Store.Read(f.Result.Game)
	if err != nil || !g.Over() || g.Strokes() < 5 || [2]int(g.Position().Scores[:2]) != f.Result.Scores {
		t.Errorf("the bots' result %+v is not that of its record (%v)", f.Result, err)
	}
}

func TestPairsWithLongNamesFitThroughABestOfThree(t *testing.T) {
	r := open(t, "en")
	r.press("club.new")
	r.typeNames("Krishna Bahadur Gurung, लक्ष्मीकुमारी श्रेष्ठ, Pemba Dorje Sherpa, Saraswati Bishwakarma, A, B, C, D, E, F")
	r.press("club.pairs")
	r.CheckFit()
	r.press("club.rounds-and-clock")
	r.Tap("Quarter-final: best of three")
	r.Tap("Semi-final: best of three")
	r.press("club.with-third")
	r.CheckFit()
	r.press("common.ok")
	r.pressStart("Make the draw")
	r.Expect("Third place")
	r.CheckFit()
	tie := r.next().Tie
	for _, scores := range [][2]int{{25, 3}, {8, 25}, {25, 24}} {
		games := r.page().event.Rounds[tie.Round][tie.Place].Games
		r.enter(games[len(games)-1], scores)
	}
	r.CheckFit()
	tie = r.stored().Rounds[tie.Round][tie.Place]
	r.page().showRound(tie.Round)
	r.Tap(r.page().display().Outcome(tie.Games[2]))
	r.Expect("Game 1", "Game 2", "Game 3", "24")
	r.CheckFit()
	if tie.Winner != tie.Sides[0] || tie.Wins != [2]int{2, 1} {
		t.Errorf("the tie is %+v", tie)
	}
}

func TestARenamedPersonKeepsTheirPlace(t *testing.T) {
	r := open(t, "en")
	r.draw(club.Knockout, "Sita, Ram")
	r.press("club.menu", "club.edit", "club.rounds-and-clock")
	r.Tap("Final: best of three")
	r.press("common.ok", "club.save")
	roster.Change(r.App, func(all *people.Roster) error {
		return all.Rename(all.Alike("Sita")[0].ID, "=Sita Rai")
	}, func() {})
	r.page().Reload()
	r.Clock.Finish()
	r.enter(r.next(), [2]int{25, 0})
	r.Expect("=Sita Rai", "Final · Game 2")
	if h := r.page().header(r.next(), club.OnWood); !slices.Contains(h.Players, match.Player{Name: "=Sita Rai"}) {
		t.Errorf("the next game is for %v", h.Players)
	}
	if text := string(r.saved("club.csv", ".csv")); !strings.Contains(text, ",'=Sita Rai,") || strings.Contains(text, ",=") {
		t.Errorf("the CSV is %q", text)
	}
}

func TestAResultThatCannotBeSavedIsNotShown(t *testing.T) {
	r := open(t, "en")
	r.draw(club.Knockout, "Sita, Ram")
	temp := filepath.Join(r.Dir, "tmp")
	if err := os.Rename(temp, temp+"-away"); err != nil {
		t.Fatal(err)
	}
	r.enter(r.next(), [2]int{25, 0})
	r.Expect("Nothing was changed")
	r.press("common.ok")
	if r.Shows("Champion") {
		t.Error("the page has a champion that the file lacks")
	}
}

func TestADamagedEventIsNamedAndTheOthersAreListed(t *testing.T) {
	r := open(t, "en")
	r.draw(club.League, "Sita, Ram")
	if err := os.WriteFile(filepath.Join(r.Dir, "event-abcdefgh.json"), []byte(`{"version": 1, "da`), 0o600); err != nil {
		t.Fatal(err)
	}
	r.press("common.back")
	r.Expect("event-abcdefgh")
	r.press("common.ok")
	r.Expect("2 players")
}

func TestSixtyFourFitAPhoneAndAreAllInSightOnATelevision(t *testing.T) {
	for _, format := range []club.Format{club.Knockout, club.League} {
		r := open(t, "en")
		r.draw(format, numbered(64))
		r.CheckFit()
		if format == club.Knockout {
			r.press("club.later", "club.later", "club.later", "club.later")
			r.Expect("Final")
		}
		r.Window.Resize(fyne.NewSize(1920, 1080))
		seen := map[string]bool{}
		for _, l := range uitest.All[*kit.Label](r.Rig) {
			if end := r.Fyne.Driver().AbsolutePositionForObject(l).Add(l.Size()); end.X <= 1920 && end.Y <= 1080 && !l.Cut() {
				seen[l.AccessibilityLabel()] = true
			}
		}
		for name := range strings.SplitSeq(numbered(64), ",") {
			if !seen[name] {
				t.Errorf("%s is out of sight in a %s", name, format)
			}
		}
	}
}

func TestATelevisionGetsLargerLetters(t *testing.T) {
	r := open(t, "ne")
	r.draw(club.Groups, eight)
	r.CheckFit()
	height := func() float32 {
		labels := uitest.All[*kit.Label](r.Rig)
		return labels[slices.IndexFunc(labels, func(l *kit.Label) bool { return l.AccessibilityLabel() == "सीता" })].Size().Height
	}
	onPhone := height()
	r.Window.Resize(fyne.NewSize(1920, 1080))
	if height() < 1.5*onPhone {
		t.Errorf("a name is %v high, and %v on a phone", height(), onPhone)
	}
}
