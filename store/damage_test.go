package store

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"carrom/match"
)

func expectFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %.60q, want %.60q: %v", path, got, want, err)
	}
}

func asDamage(err error) []*Damage {
	if d, ok := errors.AsType[*Damage](err); ok {
		return []*Damage{d}
	}
	return nil
}

func TestADamagedGameIsSetAsideOnceAndItsSoundPartKept(t *testing.T) {
	game := history("match")
	listed := func(s *Store) []*Damage { _, damage, _ := s.List(); return damage }
	for name, find := range map[string]func(s *Store) []*Damage{
		"List":   listed,
		"Latest": func(s *Store) []*Damage { _, _, damage, _ := s.Latest(onScreen); return damage },
		"Read":   func(s *Store) []*Damage { _, err := s.Read("v1match0"); return asDamage(err) },
		"Save":   func(s *Store) []*Damage { play(s, game[9]); return listed(s) },
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t)
			path := s.gamePath(play(s, game[10]))
			whole := string(game[10].Bytes())
			var paths []string
			for _, text := range []string{whole[:len(whole)-30], whole[:len(whole)-40]} {
				check(os.WriteFile(path, []byte(text), 0o600))
				damage := find(s)
				if len(damage) != 1 {
					t.Fatalf("reported %v", damage)
				}
				d := damage[0]
				if fault, ok := errors.AsType[*match.RecordError](d); !ok || fault.Line != 12 || d.ID != "v1match0" || d.Newer() {
					t.Errorf("reported %+v", d)
				}
				expectFile(t, d.Path, text)
				expectLatest(t, s, game[9])
				expectStored(t, s, game[9])
				paths = append(paths, d.Path)
			}
			check(s.Delete("v1match0"))
			expectFile(t, paths[0], whole[:len(whole)-30])
		})
	}
}

func TestAGameWithNoSoundPartIsSetAsideAndTheOneBeforeOffered(t *testing.T) {
	s, before := open(t), history("pairs")[2]
	// The file system's coarse clock may put the damage before a game saved just now.
	check(os.Chtimes(s.gamePath(play(s, before)), time.Time{}, time.Now().Add(-time.Minute)))
	check(os.WriteFile(s.gamePath(play(s, history("match")[2])), []byte("\x00\x00\x00"), 0o600))
	id, _, damage, err := s.Latest(onScreen)
	if err != nil || id != "v1pairs0" || len(damage) != 1 || damage[0].ID != "" {
		t.Fatal(id, damage, err)
	}
	expectFile(t, damage[0].Path, "\x00\x00\x00")
	expectStored(t, s, before)
}

func TestAGameFromANewerVersionStaysWhereItIs(t *testing.T) {
	s, g := open(t), history("match")[2]
	const text = "carrom 99\nsomething new\n"
	path := s.gamePath(play(s, g))
	check(os.WriteFile(path, []byte(text), 0o600))
	_, _, fromLatest, _ := s.Latest(onScreen)
	_, fromList, _ := s.List()
	_, read := s.Read("v1match0")
	deleted := s.Delete("v1match0")
	slot := must(s.Claim("v1match0"))
	saved := slot.Save(g)
	slot.Close()
	for i, damage := range [][]*Damage{fromLatest, fromList, asDamage(read), asDamage(deleted), asDamage(saved)} {
		if len(damage) != 1 || !damage[0].Newer() || damage[0].Path != path {
			t.Errorf("call %d reported %v", i, damage)
		}
	}
	if id := bring(s, g); id != "v1match0-2" {
		t.Errorf("imported as %s", id)
	}
	expectFile(t, path, text)
}

type settings struct {
	Speed int
	Names map[string]string
}

func TestADocumentIsReadOverItsDefaults(t *testing.T) {
	s, got := open(t), settings{Speed: 1}
	check(Load(s, "settings", 1, &got))
	check(Save(s, "settings", 1, struct{ Names map[string]string }{map[string]string{"south": "क"}}))
	expectFile(t, filepath.Join(s.dir, "settings.json"), "{\n\t\"version\": 1,\n\t\"data\": {\n\t\t\"Names\": {\n\t\t\t\"south\": \"क\"\n\t\t}\n\t}\n}\n")
	check(Load(s, "settings", 2, &got))
	if got.Speed != 1 || got.Names["south"] != "क" {
		t.Errorf("got %+v", got)
	}
}

func TestADamagedDocumentIsSetAsideAndChangesNothing(t *testing.T) {
	for _, text := range []string{"", `{"version":1,"da`, `{"Speed":2}`, `{"version":1,"data":{"Names":{"a":"b"},"Speed":"fast"}}`} {
		s, got := open(t), settings{1, map[string]string{}}
		path := filepath.Join(s.dir, "settings.json")
		check(os.WriteFile(path, []byte(text), 0o600))
		damage := asDamage(Load(s, "settings", 1, &got))
		check(os.WriteFile(path, []byte(text), 0o600))
		check(Save(s, "settings", 1, got))
		_, later, _ := s.List()
		if damage = append(damage, later...); len(damage) != 2 || !reflect.DeepEqual(got, settings{1, map[string]string{}}) {
			t.Fatalf("%s: reported %v, and read %+v", text, damage, got)
		}
		expectFile(t, damage[0].Path, text)
		expectFile(t, damage[1].Path, text)
	}
}

func TestADamagedDocumentGivesWayToItsLastGoodCopy(t *testing.T) {
	const onlyRead = `{"version":1,"data":{"Speed":3}}`
	for name, write := range map[string]func(*Store, string){
		"saved": func(s *Store, _ string) {
			check(Save(s, "settings", 1, settings{Speed: 2}))
			check(Save(s, "settings", 1, settings{Speed: 3}))
		},
		"only read": func(s *Store, path string) {
			check(os.WriteFile(path, []byte(onlyRead), 0o600))
			check(Load(s, "settings", 1, &settings{}))
		},
	} {
		s, got := open(t), settings{}
		path := filepath.Join(s.dir, "settings.json")
		write(s, path)
		whole := must(os.ReadFile(path))
		check(os.WriteFile(path, whole[:len(whole)-4], 0o600))
		check(Load(s, "settings", 1, &got))
		damage := s.Unsaid()
		if got.Speed != 3 || len(damage) != 1 || !damage[0].Restored || damage[0].Name() != "settings.json" {
			t.Fatalf("%s: read %+v, and reported %v", name, got, damage)
		}
		expectFile(t, path, string(whole))
		expectFile(t, damage[0].Path, string(whole[:len(whole)-4]))

		check(s.Remove("settings"))
		if version := must(s.Version("settings", 1)); version != 0 {
			t.Errorf("%s: a document that was removed came back", name)
		}
	}
}

func TestADocumentFromANewerVersionIsNeverOverwritten(t *testing.T) {
	s, got := open(t), settings{}
	check(Save(s, "settings", 2, "another shape"))
	if load, save := Load(s, "settings", 1, &got), Save(s, "settings", 1, got); !errors.Is(load, ErrNewer) || !errors.Is(save, ErrNewer) {
		t.Error(load, save)
	}
	var newer string
	if err := Load(s, "settings", 2, &newer); err != nil || newer != "another shape" {
		t.Error(newer, err)
	}
}
