package roster

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/uitest"
)

func answer(r *uitest.Rig, name string) {
	uitest.All[*kit.Entry](r)[0].SetText(name)
	r.Tap("OK")
}

func TestOneTapPicksAndAnotherSeatsPersonCannotBe(t *testing.T) {
	r := uitest.New(t)
	r.Sit("Sita", "लक्ष्मीप्रसाद विश्वकर्मा श्रेष्ठ", "Maya")
	var picked string
	Pick(r.App, Ask{Title: "South", Taken: []string{r.People().Me().ID}, Nobody: "A guest"}, func(p people.Person) { picked = p.Name })
	r.Clock.Finish()
	r.CheckFit()
	r.Find("Sita").Tapped(nil)
	if r.Tap("Maya"); picked != "Maya" || r.Shows("South") {
		t.Errorf("picked %q; the page says %q", picked, r.Texts())
	}
}

func TestSomeoneNewIsNeverTheOwnerAndABadNameIsExplained(t *testing.T) {
	r := uitest.New(t)
	var picked people.Person
	Pick(r.App, Ask{}, func(p people.Person) { picked = p })
	r.Tap("Someone new")
	answer(r, "\u200d")
	r.Expect("Type a name first")
	answer(r, strings.Repeat("a", 41))
	r.Expect("too long")
	r.CheckFit()
	answer(r, "क्षेत्री क्षेत्री क्षेत्री")
	if all := r.People(); picked.Name != "क्षेत्री क्षेत्री क्षेत्री" || all.Me().Name != "" || len(all.All()) != 2 {
		t.Errorf("picked %+v of %+v", picked, all.All())
	}
}

func TestTheOwnerWhoWasRemovedComesBackByName(t *testing.T) {
	r := uitest.New(t)
	r.Sit("गोपाल")
	owner := r.People().Me().ID
	Change(r.App, func(all *people.Roster) error { return all.Remove(owner) }, func() { AskNew(r.App, nil, func(people.Person) {}) })
	r.Clock.Finish()
	answer(r, "\u0917\u093e\u0947\u092a\u093e\u0932") // as an old keyboard spells it
	r.Expect("All their games come back")
	r.Tap("Yes, this गोपाल")
	if all := r.People(); all.Me().ID != owner || len(all.All()) != 1 {
		t.Errorf("the roster has %+v", all.All())
	}
}

func TestThereIsADrawingForEveryLook(t *testing.T) {
	if people.Faces != emblem.Faces || people.Colours != emblem.Colours {
		t.Error("two people could be given looks that are drawn alike")
	}
}

func TestARosterFromANewerVersionIsToldOfAndLeftAlone(t *testing.T) {
	const newer = `{"version":9,"data":{}}`
	r := uitest.New(t)
	path := filepath.Join(r.Dir, "people.json")
	if err := os.WriteFile(path, []byte(newer), 0o600); err != nil {
		t.Fatal(err)
	}
	Introduce(r.App, "Maya", nil, func(people.Person) {})
	r.Clock.Finish()
	if data, _ := os.ReadFile(path); string(data) != newer || !r.Shows("update") {
		t.Errorf("the file has %s, and the page says %q", data, r.Texts())
	}
}

func TestSomeoneNewAndNobodyAreInViewAboveALongRoster(t *testing.T) {
	r := uitest.New(t)
	for n := range 30 {
		r.Named(fmt.Sprint("Member ", n))
	}
	Pick(r.App, Ask{Title: "South", Nobody: "A guest"}, func(people.Person) {})
	r.Clock.Finish()
	for _, button := range []string{"Someone new", "Add my name", "A guest"} {
		if !r.InView(button) {
			t.Errorf("%q is below the screen", button)
		}
	}
}
