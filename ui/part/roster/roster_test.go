package roster

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/uitest"
)

func answer(r *uitest.Rig, name string) {
	uitest.All[*kit.Entry](r)[0].SetText(name)
	r.Tap("OK")
}

func TestOneTapPicksAndAnotherSeatsPersonCannotBe(t *testing.T) {
	r := uitest.New(t)
	r.Settings.Names = [4]string{"Sita", "लक्ष्मीप्रसाद विश्वकर्मा श्रेष्ठ"}
	Meet(r.App, "Maya")
	var picked string
	Pick(r.App, Ask{Title: "South", Taken: []string{"sita"}, Unnamed: true}, func(p people.Person) { picked = p.Name })
	r.Clock.Finish()
	r.CheckFit()
	r.Find("Sita").Tapped(nil)
	if r.Tap("Maya"); picked != "Maya" || r.Shows("South") {
		t.Errorf("picked %q; the page says %q", picked, r.Texts())
	}
}

func TestAFirstNameIsAskedForAtOnceAndABadOneIsExplained(t *testing.T) {
	r := uitest.New(t)
	var picked people.Person
	Pick(r.App, Ask{Owner: true}, func(p people.Person) { picked = p })
	r.Clock.Finish()
	answer(r, "\u200d")
	r.Expect("Type a name first")
	answer(r, strings.Repeat("a", 41))
	r.Expect("too long")
	r.CheckFit()
	answer(r, "क्षेत्री क्षेत्री क्षेत्री")
	if stored, err := people.Load(r.Store); err != nil || picked.Name != "क्षेत्री क्षेत्री क्षेत्री" || stored.Owner != picked.ID || len(stored.All()) != 1 {
		t.Errorf("picked %+v of %+v, %v", picked, stored, err)
	}
}

func TestManyAreTickedAndAddedInOrder(t *testing.T) {
	r := uitest.New(t)
	r.Settings.Names = [4]string{"Sita", "Ram", "Hari"}
	var names []string
	PickMany(r.App, "Who", nil, func(all []people.Person) {
		for _, p := range all {
			names = append(names, p.Name)
		}
	})
	r.Clock.Finish()
	for _, name := range []string{"Hari", "Ram", "Sita", "Ram", "Someone new"} {
		r.Tap(name)
	}
	answer(r, "Maya")
	r.CheckFit()
	if r.Tap("OK"); strings.Join(names, " ") != "Hari Sita Maya" {
		t.Errorf("got %q", names)
	}
}

func TestARosterFromANewerVersionIsToldOfAndLeftAlone(t *testing.T) {
	const newer = `{"version":9,"data":{}}`
	r := uitest.New(t)
	path := filepath.Join(r.Dir, "people.json")
	if err := os.WriteFile(path, []byte(newer), 0o600); err != nil {
		t.Fatal(err)
	}
	Meet(r.App, "Maya")
	r.Clock.Finish()
	if data, _ := os.ReadFile(path); string(data) != newer || !r.Shows("update") {
		t.Errorf("the file has %s, and the page says %q", data, r.Texts())
	}
}
