package club

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/club"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/page/club/hall"
	"carrom/ui/part/roster"
	"carrom/ui/shell/route"
	"carrom/ui/sound"
	"carrom/ui/uitest"
)

const members = "सीता, राम, गीता, हरि, पेम्बा, माया, विकास, लक्ष्मी, आशा, विमल, चन्द्र राई, दीपक, किरण, सरिता, निमा शेर्पा, सुरज, अनिता, कृष्णबहादुर गुरुङ, रमेश, पूजा, सन्तोष, मीना, उमेश"

func (r rig) more(key string, times int) {
	r.t.Helper()
	for range times {
		r.Tap(r.T("scorer.more", "What", r.T(key)))
	}
}

func (r rig) paste(text string) {
	r.Fyne.Clipboard().SetContent(text)
	uitest.All[*kit.Entry](r.Rig)[0].TypedShortcut(&fyne.ShortcutPaste{Clipboard: r.Fyne.Clipboard()})
}

// fetch returns a page, or why there is none. With a form, it posts that.
func fetch(address string, form url.Values) string {
	send := func() (*http.Response, error) { return http.Get(address) }
	if form != nil {
		send = func() (*http.Response, error) { return http.PostForm(address, form) }
	}
	reply, err := send()
	if err != nil {
		return err.Error()
	}
	defer func() { _ = reply.Body.Close() }()
	body, _ := io.ReadAll(reply.Body)
	return string(body)
}

func TestTwentyThreePlayAnEveningOnThreeBoardsInNepali(t *testing.T) {
	r := open(t, "ne")
	r.press("club.new")
	r.typeNames(members)
	r.more("club.boards", 2)
	r.more("club.time", 6)
	r.Expect("५५ खेल", "२ घण्टा ४० मिनेट", r.T("format.swiss-about"))
	r.look("setup")
	r.press("format.league")
	r.Expect("२५३ खेल", "३ घण्टामा सकिँदैन")
	r.press("club.suggest")
	r.pressStart(r.T("club.make-draw"))
	r.Expect("बोर्ड ३", "बाई पाउनुभयो")

	r.press("club.share")
	r.look("share")
	r.press("club.notice-board", "club.turn-on")
	r.look("notice")
	address := r.page().notice.server.Address()
	r.press("common.back")
	r.press("club.share", "club.print", "hall.cards", "dialog.save", "common.ok")
	cards := r.written("-cards.html")
	codes := regexp.MustCompile(`<b>([०-९]{8})</b>`).FindAllStringSubmatch(string(cards), -1)
	if len(codes) != 11 {
		t.Fatalf("there are %d cards", len(codes))
	}

	// One game is on a card, and one is stopped on the scorekeeper when time is called.
	first := r.page().calls
	r.pressStart("घडी चलाउनुहोस्")
	r.openGame(first[0].Fixture)
	r.look("game")
	r.press("club.on-paper")
	r.openGame(first[1].Fixture)
	r.press("club.on-wood", "scorer.umpire")
	r.look("umpire")
	r.Tap(r.T("scorer.point", "Name", r.Library.People().ByID(r.stored().Entrants[first[1].Sides[0]][0].Person).Name))
	r.Clock.Step(5 * time.Minute)
	if page := fetch(address+"pairings", nil); !strings.Contains(page, "१ – ०") || !slices.Contains(r.Speaker.Cheers, sound.Knock) {
		t.Errorf("behind the scorekeeper, the sounds were %v and the notice board is %s", r.Speaker.Cheers, page)
	}
	r.press("common.back")
	r.Expect("५:००", "अन्तिम पाँच मिनेट")
	fetch(address+"report", url.Values{"code": {codes[0][1]}, "0": {"३"}, "1": {"9"}})
	r.Clock.Finish()
	r.look("round")
	if len(r.stored().Played()) > 0 {
		t.Fatal("a report counts before it is accepted")
	}
	r.press("club.accept")
	r.openGame(first[1].Fixture)
	r.press("start.continue", "scorer.umpire", "scorer.time")
	r.look("time-called")
	r.Clock.Step(refreshEvery)
	if len(r.stored().Played()) != 1 {
		t.Fatal("the result was taken while it could still be undone")
	}
	r.press("scorer.done")
	if played := r.stored().Played(); len(played) != 2 || played[0].Result.Scores != [2]int{3, 9} || played[1].Result.Winner != first[1].Sides[0] {
		t.Fatalf("the results are %+v", played)
	}

	for n := 0; !r.page().event.Over(); n++ {
		if r.page().event.CanPair() {
			r.pressStart("चरण " + r.Number(len(r.page().event.Byes)+1) + " / ५")
		}
		r.openGame(r.page().calls[0].Fixture)
		r.press("club.enter-result")
		r.Type(fyne.KeyName(fmt.Sprint(n%7)), fyne.KeyMinus, fyne.KeyName(fmt.Sprint(n%5)))
		if n == 1 {
			r.look("result")
		}
		r.Tap(r.page().display().Verdict(new(r.page().calls[0].Sitting("").Scored([2]int{n % 7, n % 5}))))
	}
	e := r.stored()
	champion := r.name(e.Champion())
	r.look("over")
	if page := fetch(address, nil); len(e.Played()) != 55 || !strings.Contains(page, "विजेता: "+champion) {
		t.Errorf("after %d games the notice board is %s", len(e.Played()), page)
	}
	r.press("club.share", "club.as-text", "hall.standings", "common.ok")
	if text := r.Fyne.Clipboard().Content(); !strings.Contains(text, "\n१ · "+champion+" · ") {
		t.Errorf("the message is %s", text)
	}
	r.Clock.Step(refreshEvery)
	r.Clock.Step(lastLook)
	if strings.Contains(fetch(address, nil), champion) {
		t.Error("the notice board outlives the event")
	}
	r.press("common.back", "club.ranking")
	r.Expect(champion, "१ उपाधि")
	r.look("ranking")
	if titles, err := r.Library.Titles(e.Entrants[e.Champion()][0].Person); err != nil || len(titles) != 1 {
		t.Errorf("the champion has %d titles: %v", len(titles), err)
	}
	r.press("common.back", "club.new", "club.same-as-last")
	r.Expect("५५ खेल", "२३ खेलाडी")
}

func TestAReportedResultWaitsThroughClosingThePage(t *testing.T) {
	r := open(t, "en")
	r.press("club.new")
	r.typeNames("Sita, Ram")
	r.pressStart(r.T("club.make-draw"))
	id, game := r.page().id, r.page().calls[0].Key
	r.page().takeReport(hall.Report{Fixture: game, Scores: [2]int{25, 7}})
	r.Pages.Home()
	r.Clock.Finish()
	var got bytes.Buffer
	stored, _ := os.ReadFile(filepath.Join(r.Library.Dir(), "reports.json"))
	if version1 := `{"version":1,"data":{"` + id + `":[{"game":"` + game + `","scores":[25,7]}]}}`; json.Compact(&got, stored) != nil || got.String() != version1 {
		t.Errorf("it is stored as %s", stored)
	}
	r.Go(route.Club{Event: id})
	r.Clock.Finish()
	r.press("club.accept")
	left, err := reportsDocument.Read(r.Library)
	if played := r.stored().Played(); len(played) != 1 || played[0].Result.Scores != [2]int{25, 7} || err != nil || len(left) > 0 {
		t.Errorf("the results are %+v, and %v are left: %v", played, left, err)
	}
}

func TestAPastedListIsOfferedWithoutItsHeadingAndANameInTheBoxIsNotDropped(t *testing.T) {
	for file, want := range map[string]int{"names-column.txt": 4, "names-numbered.txt": 5} {
		r := open(t, "en")
		text, err := os.ReadFile("../../../club/testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		r.press("club.new")
		r.paste(string(text))
		r.press("club.add")
		r.Expect("looks like a heading")
		r.look("pasted")
		r.Tap(fmt.Sprintf("Add %d players", want))
		r.paste("Maya, maya")
		r.pressStart("Make the draw")
		r.Expect("is in already")
		r.Tap("maya")
		r.Tap("Add 2 players")
		if e := r.stored(); len(e.Entrants) != want+2 {
			t.Errorf("%s gives %v", file, e.Entrants)
		}
	}
}

func longList() string {
	var list strings.Builder
	for n := range 23 {
		fmt.Fprintf(&list, "Member %c\n", 'A'+n)
	}
	return list.String()
}

func TestALongPastedListIsAddedWithoutScrolling(t *testing.T) {
	r := open(t, "en")
	r.press("club.new")
	r.paste(longList())
	r.press("club.add")
	r.look("pasted-long")
	if !r.InView("Add 23 players") {
		t.Error("the button is below the screen")
	}
}

func TestAQuestionAtTheEndOfALongListCannotBePassedUnseen(t *testing.T) {
	for last, add := range map[string]string{"Asha": "Add 24 players", "Member A": "Add 23 players"} {
		r := open(t, "en")
		r.Named("Asha")
		r.press("club.new")
		r.paste(longList() + last)
		r.press("club.add")
		if r.InView(add) {
			t.Errorf("the list can be added before %s is seen", last)
		}
		if r.Type(fyne.KeyReturn); r.Find(add) == nil {
			t.Fatalf("Enter added the list before %s was seen", last)
		}
		r.Tap(add)
		r.Expect("Member W")
	}
}

func TestChangingOnePartnerLeavesTheOtherPairs(t *testing.T) {
	r := open(t, "en")
	r.press("club.new", "club.pairs")
	r.typeNames("A, B, C, D, E, F, G, H")
	r.Tap("B")
	r.typeNames("X")
	r.Tap("Move F")
	r.Tap("Move G")
	r.look("pairs")
	r.pressStart("Make the draw")
	r.Expect("A and X", "C and D", "E and G", "F and H")
}

func TestTheDrawIsEditedUntilTheFirstGameAndThenTakesASubstitute(t *testing.T) {
	r := open(t, "en")
	r.draw(club.Groups, "A, B, C, D, E, F")
	top, second, last := r.name(0), r.name(1), r.name(5)
	r.press("club.menu", "club.edit")
	r.Tap("Move " + top)
	r.Tap("Move " + second)
	r.Tap(last)
	r.typeNames("Late")
	uitest.All[*kit.Entry](r.Rig)[1].SetText("Tihar Cup")
	r.look("edit")
	r.press("club.save")
	if e := r.stored(); e.Name != "Tihar Cup" || r.name(0) != second || r.name(e.Groups[1][0]) != top || r.name(5) != "Late" {
		t.Fatalf("the event is %+v", e.Terms)
	}
	f := r.next()
	r.enter(f, [2]int{31, 8})
	r.Tap(r.name(f.Sides[0]))
	r.press("club.substitute", "club.a-person")
	r.Tap(last)
	r.press("club.menu", "club.edit")
	r.Expect("The first game has begun")
	r.press("club.save")
	if e := r.stored(); r.name(f.Sides[0]) != last || e.Typed()[0].Scores != [2]int{25, 8} || e.Typed()[0].Sides[0][0].Name == last {
		t.Errorf("the games are %+v", e.Typed())
	}
}

func TestTheWinnerFollowsFromTheScoreUnlessOneSideGaveUp(t *testing.T) {
	r := open(t, "en")
	r.draw(club.Knockout, "Sita, Ram")
	f := r.next()
	first, second := r.name(f.Sides[0]), r.name(f.Sides[1])
	r.openGame(f)
	r.press("club.on-wood")
	r.scoreBoard(first, 8)
	r.scoreBoard(second, 8)
	r.press("common.back")
	r.openGame(f)
	r.press("club.enter-result")
	r.Expect("11", "This game needs a winner")
	r.Tap("8")
	if r.Find(first+" won") != nil || r.Find(second+" won") == nil {
		t.Fatalf("at 8–11 the sheet says %q", r.Texts())
	}
	r.press("club.conceded")
	r.won(f.Sides[0])
	if result := r.stored().Played()[0].Result; result.Winner != f.Sides[0] || result.Scores != [2]int{8, 11} {
		t.Errorf("the result is %+v", result)
	}
}

func TestTheOrganiserIsAskedWhereTwoDevicesDisagree(t *testing.T) {
	r := open(t, "en")
	r.draw(club.League, "Sita, Ram, Gita")
	f, elsewhere := r.next(), r.stored()
	r.enter(f, [2]int{25, 3})
	if err := elsewhere.Record(f.Sitting(club.OnPaper).Scored([2]int{4, 25})); err != nil || r.Library.AddEvent(elsewhere) != nil {
		t.Fatal(err)
	}
	r.press("common.back")
	r.Expect("Two devices disagree")
	Open(r.App, route.Club{Event: elsewhere.ID})
	r.Clock.Finish()
	r.press("club.disagree")
	r.Expect("25 – 3", "4 – 25", "stands for now")
	r.look("disagree")
	r.Tap(r.name(f.Sides[0]) + " won · 25 – 3")
	r.press("club.go-ahead")
	if e := r.stored(); r.Shows("disagree") || len(e.Disagreements()) > 0 || e.Played()[0].Result.Winner != f.Sides[0] {
		t.Errorf("the result is %+v", e.Played()[0].Result)
	}
}

func TestMergingTwoEntrantsLeavesNoGameAgainstOneself(t *testing.T) {
	r := open(t, "en")
	r.draw(club.League, "Sita, Seeta, Ram")
	roster.Change(r.App, func(all *people.Roster) error { return all.Merge(all.Alike("Seeta")[0].ID, all.Alike("Sita")[0].ID) }, r.page().Reload)
	r.Clock.Finish()
	r.enter(r.next(), [2]int{25, 0})
	r.Expect("Champion")
	if r.Shows("Sita 1") || len(r.stored().Fixtures) != 1 {
		t.Errorf("the page says %q", r.Texts())
	}
}

func TestAGameWhoseRecordIsGoneBeginsAgain(t *testing.T) {
	r := open(t, "en")
	r.draw(club.Knockout, "Sita, Ram")
	f := r.next()
	r.openGame(f)
	r.press("club.on-wood", "common.back")
	if err := r.Library.Delete(r.stored().UnderWay()[0].Playing.Game); err != nil {
		t.Fatal(err)
	}
	r.openGame(f)
	r.press("start.continue", "scorer.umpire")
	if r.Find(r.T("scorer.time")) != nil || r.Find(r.T("scorer.draw")) != nil {
		t.Error("a final can end level")
	}
	r.Tap("Ram gives up")
	r.press("club.go-ahead", "scorer.done")
	if r.name(r.stored().Champion()) != "Sita" {
		t.Errorf("the page says %q", r.Texts())
	}
}
