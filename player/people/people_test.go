package people

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"testing"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func add(t *testing.T, r *Roster, name string) string {
	t.Helper()
	p, err := r.Add(name)
	check(t, err)
	return p.ID
}

// copyOf returns a roster as it reads back from its file.
func copyOf(t *testing.T, r *Roster) *Roster {
	t.Helper()
	data, err := json.Marshal(r)
	copied := new(Roster)
	check(t, err, json.Unmarshal(data, copied))
	return copied
}

func TestNamesThatLookAlikeAreOfferedAsOne(t *testing.T) {
	data, err := os.ReadFile("../testdata/brought/look-alike-names.json")
	var pairs [][2]string
	check(t, err, json.Unmarshal(data, &pairs))
	for _, pair := range append(pairs, [2]string{"आशा", "अाशा"}, [2]string{"ओम", "अाेम"}, [2]string{"गौरी", "गाैरी"}, [2]string{"José", "JOSE\u0301"}, [2]string{"Ram", " Ｒａｍ"}) {
		r, there := New(), New()
		add(t, r, pair[0])
		add(t, there, pair[1])
		if r.Join(there); len(r.Namesakes()) != 1 || len(r.Alike(pair[1])) != 2 {
			t.Errorf("%+q are %+v", pair, r.All())
		}
	}
	if Key("राम") == Key("रमा") || Key("सीता") == Key("सिता") {
		t.Error("names that look different are taken as alike")
	}
}

func TestNamesakesWhoAreTwoAreNotOfferedAgainOnAnyDevice(t *testing.T) {
	here, there, third := New(), New(), New()
	first, second := add(t, here, "Ram"), add(t, here, "ram")
	if offers := here.Namesakes(); offers != nil {
		t.Errorf("someone who was added as new is offered: %+v", offers)
	}
	other := add(t, there, "Ram")
	here.Join(there)
	for _, id := range []string{first, second} {
		if len(here.Namesakes()) == 0 {
			t.Fatalf("%s is not offered", id)
		}
		check(t, here.KeepApart(other, id))
	}
	// The answer goes with a person into a merge, and to another device.
	renamed := add(t, third, "RAM")
	here.Join(third)
	check(t, here.Merge(other, renamed))
	there.Join(copyOf(t, here))
	for _, r := range []*Roster{here, there} {
		if offers := r.Namesakes(); offers != nil || len(r.Alike("Ram")) != 3 {
			t.Errorf("of %+v, these are offered: %+v", r.All(), offers)
		}
	}
	if err := here.KeepApart(first, "nobody"); !errors.Is(err, ErrUnknown) {
		t.Errorf("an unknown id gives %v", err)
	}
}

func TestNamesakesWhoAreTwoReadAsVersion2StoresThem(t *testing.T) {
	const sample = `{"me":"a","people":{"a":{"name":"Ram"},"b":{"name":"Ram"},"c":{"name":"Ram"}},"apart":[["a","b"],["a","c"]]}`
	var r Roster
	check(t, json.Unmarshal([]byte(sample), &r))
	if offers := r.Namesakes(); len(offers) != 1 || offers[0][0].ID != "b" || offers[0][1].ID != "c" {
		t.Errorf("these are offered: %+v", offers)
	}
}

func TestAMergeOrARenameIsNotUndoneByANewFaceElsewhere(t *testing.T) {
	here := New()
	sita, seeta, ram := add(t, here, "Sita"), add(t, here, "Seeta"), add(t, here, "Ram")
	there := copyOf(t, here)
	check(t, here.Merge(seeta, sita), here.Rename(ram, "राम"))
	for face := range 5 {
		check(t, there.Dress(seeta, Look{face, 1}), there.Dress(ram, Look{face, 2}))
	}
	here.Join(there)
	there.Join(here)
	for _, r := range []*Roster{here, there} {
		if p := r.ByID(ram); r.ByID(seeta).ID != sita || p.Name != "राम" || p.Face != 4 {
			t.Errorf("the roster has %+v", r.All())
		}
	}
}

func TestMergesInOppositeWaysGiveOnePerson(t *testing.T) {
	here := New()
	a, b := add(t, here, "A"), add(t, here, "B")
	there := copyOf(t, here)
	check(t, here.Merge(a, b), there.Merge(b, a))
	here.Join(there)
	there.Join(here)
	if here.ByID(a) != here.ByID(b) || here.ByID(a) != there.ByID(a) || len(here.Known()) != 1 {
		t.Errorf("they are %+v and %+v", here.Known(), there.Known())
	}
}

func TestNoTwoOfAClubShareALookEvenFromTwoDevices(t *testing.T) {
	here, there := New(), New()
	for n := range Faces * Colours / 2 {
		add(t, here, fmt.Sprint("Here ", n))
		add(t, there, fmt.Sprint("There ", n))
	}
	here.Join(there)
	looks := map[Look]bool{}
	for _, p := range here.Known() {
		looks[p.Look] = true
	}
	if len(looks) != Faces*Colours {
		t.Errorf("%d people have %d looks", len(here.Known()), len(looks))
	}
}

func TestAtOneBoardTheFirstKeepsTheirLookAndTheRestDiffer(t *testing.T) {
	same := Look{0, 0}
	looks := Looks([]Person{{}, {ID: "a", Look: same}, {ID: "b", Look: same}, {}})
	if looks[1] != same || len(map[Look]bool{looks[0]: true, looks[1]: true, looks[2]: true, looks[3]: true}) != 4 {
		t.Errorf("got %v", looks)
	}
}

func TestAFriendBringsTheirNameUnlessTheyWereGivenOneHere(t *testing.T) {
	r, v := New(), Visitor{Device: "key", Person: "id"}
	r.Meet(v)
	v.Name, v.Face = "Maya", -1
	r.Meet(v)
	if p := r.ByID(v.ID()); p.Name != "Maya" || p.Face != Faces-1 || len(r.Known()) != 1 {
		t.Errorf("the roster has %+v", r.Known())
	}
	check(t, r.Rename(v.ID(), "Maya didi"))
	v.Name = "M"
	if r.Meet(v); r.ByID(v.ID()).Name != "Maya didi" {
		t.Errorf("the roster has %+v", r.Known())
	}
}

func TestNobodyElseTakesTheRemovedOwnersPlace(t *testing.T) {
	r := New()
	owner, ram := r.Me().ID, add(t, r, "Ram")
	check(t, r.Rename(owner, "Sita"), r.Remove(owner))
	if me := copyOf(t, r).Me(); me.ID == owner || me.ID == ram || me != r.Me() {
		t.Errorf("%+v is at the device", me)
	}
}
