package people

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"carrom/match"
	"carrom/store"
)

func day(n int) time.Time { return time.Date(2026, 12, n, 12, 0, 0, 0, time.UTC) }

func seeded(names ...string) *Roster {
	r := &Roster{}
	r.Seed(names, day(1))
	return r
}

func id(t *testing.T, r *Roster, name string) string {
	t.Helper()
	p, ok := r.ByName(name)
	if !ok {
		t.Fatalf("%s is not in %+v", name, r.People)
	}
	return p.ID
}

func expectNames(t *testing.T, r *Roster, want ...string) {
	t.Helper()
	var got []string
	for _, p := range r.All() {
		got = append(got, p.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheSettingsNamesComeFirstAndFriendsLast(t *testing.T) {
	r := seeded("Sita", "", "sita", "Ram")
	r.Welcome(true, "Maya", "RAM", "\u200d")
	_, err := r.Add("हरि")
	check(t, err)
	r.Seed([]string{"Ram", "Sita"}, day(2))
	if expectNames(t, r, "Sita", "Ram", "हरि", "Maya"); r.Owner != id(t, r, "Sita") {
		t.Error("the first name is not the owner's")
	}
}

func TestAnOwnerWhoGivesANameKeepsTheGamesPlayedWithout(t *testing.T) {
	r := seeded("")
	owner, bot := r.Owner, match.Player{Level: match.Easy}
	r.Seed([]string{"Sita", "Ram"}, day(2))
	ram := id(t, r, "Ram")
	for i, c := range []struct {
		players []match.Player
		online  bool
		want    []string
	}{
		{[]match.Player{bot, {}}, false, []string{"", owner}},
		{[]match.Player{{}, {Name: "Ram"}}, false, []string{owner, ram}},
		{[]match.Player{{Name: "Ram"}, {}}, false, []string{ram, ""}},
		{[]match.Player{{Name: "Ram"}, {}}, true, []string{ram, owner}},
		{[]match.Player{{}, {Name: "Sita"}}, true, []string{"", owner}},
		{[]match.Player{{}, {}}, false, []string{"", ""}},
	} {
		if got := r.Names().Seats(c.players, day(1), c.online); !slices.Equal(got, c.want) {
			t.Errorf("case %d: got %q, want %q", i, got, c.want)
		}
	}
}

func TestARenamedPersonKeepsOldGamesWhenSomeoneElseTakesTheName(t *testing.T) {
	r := seeded("Sita", "Ram")
	first := id(t, r, "Sita")
	if err := r.Rename(first, "ram", day(5)); !errors.Is(err, ErrTaken) {
		t.Errorf("taking a name gave %v", err)
	}
	check(t, r.Rename(first, "Gita", day(5)))
	if r.Names().At("Sita", day(9)) != first {
		t.Error("a friend who still plays under the old name is lost")
	}
	second, err := r.Add("Sita")
	check(t, err)
	if n := r.Names(); n.At("Sita", day(4)) != first || n.At("Sita", day(6)) != second.ID || n.At("Gita", day(6)) != first {
		t.Errorf("%+v", r.People)
	}
}

func TestMergingAndRemovingLoseNoGame(t *testing.T) {
	r := seeded("Sita", "सीता", "Ram")
	latin, nepali, ram := id(t, r, "Sita"), id(t, r, "सीता"), id(t, r, "Ram")
	check(t, r.Merge(latin, nepali, day(3)))
	check(t, r.Remove(ram))
	r.Seed([]string{"Sita", "Ram"}, day(4))
	expectNames(t, r, "सीता")
	if p, _ := r.ByID(latin); p.ID != nepali || r.Owner != nepali || r.Names().At("Sita", day(2)) != nepali || r.Names().At("Ram", day(2)) != ram {
		t.Errorf("%+v", r.People)
	}
	if back, err := r.Add("ram"); err != nil || back.ID != ram || back.Removed {
		t.Errorf("adding again gave %+v, %v", back, err)
	}
}

func copyOf(r *Roster) *Roster {
	c := &Roster{}
	c.Join(r)
	return c
}

func TestJoiningRostersMakesOneOfEachPersonAndTwiceAddsNothing(t *testing.T) {
	old := seeded("Sita", "Ram", "Hari")
	twin := copyOf(old)
	check(t, old.Merge(id(t, old, "Ram"), id(t, old, "Hari"), day(2)))
	check(t, twin.Merge(id(t, twin, "Hari"), id(t, twin, "Ram"), day(2)))
	check(t, twin.Rename(id(t, twin, "Sita"), "Gita", day(2)))
	for _, c := range []struct {
		here *Roster
		want []string
	}{
		{seeded(""), []string{"Sita", "Hari"}},
		{seeded("Maya", "hari"), []string{"Maya", "hari", "Sita"}},
		{twin, []string{"Gita", "Ram"}},
	} {
		c.here.Join(old)
		once := copyOf(c.here)
		if c.here.Join(old); !reflect.DeepEqual(c.here, once) {
			t.Errorf("once  %+v\ntwice %+v", once, c.here)
		}
		expectNames(t, c.here, c.want...)
		for _, p := range old.People {
			if who, ok := c.here.ByID(p.ID); !ok || who.ID != c.here.Names().At(p.Name, day(1)) {
				t.Errorf("%s is lost in %+v", p.Name, c.here.People)
			}
		}
	}
}

// Players keep files like this. Never change it.
func TestAVersion1RosterOpens(t *testing.T) {
	const file = `{"version":1,"data":{"owner":"a","people":[
		{"id":"a","name":"सीता","face":2,"colour":5,"former":[{"name":"Sita","until":"2026-12-05T12:00:00Z"}],"revision":2},
		{"id":"b","name":"Seeta","face":0,"colour":1,"former":[{"name":"Seeta","until":"2026-12-05T12:00:00Z"}],"into":"a","revision":1},
		{"id":"c","name":"Ram","face":0,"colour":2,"removed":true,"revision":1},
		{"id":"d","name":"Maya","face":1,"colour":3,"friend":true,"revision":0}]}}`
	dir := t.TempDir()
	s, err := store.Open(dir)
	check(t, errors.Join(err, os.WriteFile(filepath.Join(dir, "people.json"), []byte(file), 0o600)))
	r, err := Load(s)
	check(t, errors.Join(err, r.Save(s)))
	back, err := Load(s)
	if expectNames(t, r, "सीता", "Maya"); err != nil || !reflect.DeepEqual(back, r) || id(t, r, "Seeta") != "a" || r.People[0].Colour != 5 {
		t.Errorf("%+v, %v", back, err)
	}
}

func TestAFriendWithYourNameOrNoneIsNotYou(t *testing.T) {
	r := seeded("Sita", "Ram")
	sita, ram := id(t, r, "Sita"), id(t, r, "Ram")
	for _, c := range []struct {
		names [2]string
		own   int
		want  []string
	}{
		{[2]string{"Sita", "sita"}, 1, []string{"", sita}},
		{[2]string{"", ""}, 1, []string{"", sita}},
		{[2]string{"Ram", ""}, 0, []string{ram, ""}},
		{[2]string{"Sita", "Ram"}, 0, []string{sita, ram}},
		{[2]string{"Ram", "Sita"}, Watched, []string{ram, ""}},
		{[2]string{"Ram", "Sita"}, 7, []string{ram, sita}},
	} {
		r.Own = OwnSeats{"game": c.own}
		g := store.Summary{ID: "game-2", Online: true, Started: day(2), Players: []match.Player{{Name: c.names[0]}, {Name: c.names[1]}}}
		if got := r.Names().In(&g); !slices.Equal(got, c.want) {
			t.Errorf("%q from seat %d: got %q, want %q", c.names, c.own, got, c.want)
		}
	}
}

func TestAnotherDevicesSeatsOnlyFillGaps(t *testing.T) {
	own := OwnSeats{"played": 0, "watched": Watched}
	if own.Join(OwnSeats{"played": 1, "watched": 2, "new": 3}); !reflect.DeepEqual(own, OwnSeats{"played": 0, "watched": 2, "new": 3}) {
		t.Error(own)
	}
}
