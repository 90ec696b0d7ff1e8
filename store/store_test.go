package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"carrom/match"
	"carrom/rules"
)

// must is for the steps that a test is not about.
func must[T any](value T, err error) T {
	check(err)
	return value
}

// bring imports a game that is not from outside, and returns its id in the store.
func bring(s *Store, g *match.Game) string {
	id, _, err := must(s.Importer(func(*match.Game) bool { return false })).Import(g)
	check(err)
	return id
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func open(t testing.TB) *Store { return must(Open(t.TempDir())) }

// history returns a game at each of its entries. "match" is a whole game, and "points" an online one.
func history(name string) []*match.Game {
	data := must(os.ReadFile("../match/testdata/v1-" + name + match.Extension))
	return must(match.Read(bytes.NewReader(data))).History()
}

func last(games []*match.Game) *match.Game { return games[len(games)-1] }

func fresh(id string, started time.Time) *match.Game {
	return must(match.New(match.Header{ID: id, Started: started, Rules: rules.Default(), Players: make([]match.Player, 2)}))
}

func play(s *Store, g *match.Game) string {
	slot := must(s.Claim(g.Header().ID))
	defer slot.Close()
	check(slot.Save(g))
	return g.Header().ID
}

func expectLatest(t *testing.T, s *Store, want *match.Game) {
	t.Helper()
	id, g, damage, err := s.Latest(onScreen)
	if err != nil || len(damage) > 0 || (g == nil) != (want == nil) || g != nil && (g.Hash() != want.Hash() || id != want.Header().ID) {
		t.Errorf("Latest gave %q, %v, %v", id, damage, err)
	}
}

// expectStored wants these games and no others.
func expectStored(t *testing.T, s *Store, games ...*match.Game) {
	t.Helper()
	summaries, damage, err := s.List()
	var got, want []string
	for _, summary := range summaries {
		got = append(got, must(s.Read(summary.ID)).Hash())
	}
	for _, g := range games {
		want = append(want, g.Hash())
	}
	if slices.Sort(got); err != nil || len(damage) > 0 || !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("stored %v, want %v; %v, %v", got, want, damage, err)
	}
}

func TestLatestIsTheLastPlayedThatCanBeContinued(t *testing.T) {
	s := open(t)
	expectLatest(t, s, nil)
	long, short := history("match"), fresh("shortgame", time.Now())
	play(s, long[5])
	play(s, short)
	play(s, history("points")[5])
	expectLatest(t, s, short)
	slot := must(s.Claim("v1match0"))
	check(slot.Save(long[6]))
	expectLatest(t, s, long[6])
	check(slot.Save(last(long)))
	expectLatest(t, s, short)
	slot.Close()
	slot.Close()
	if slot.Save(long[7]) == nil {
		t.Error("a closed slot saved")
	}
	bring(s, history("pairs")[3])
	expectLatest(t, s, short)
	if ids := must(s.ids(locksDir, lockExtension)); !slices.Equal(ids, []string{"shortgame", "v1pairs0"}) {
		t.Errorf("the games that Latest must look at are %v", ids)
	}
}

func TestAStaleCopyOfAGameDoesNotSpoilTheNewerOne(t *testing.T) {
	s, game := open(t), history("match")
	play(s, game[20])
	slot := must(s.Claim("v1match0"))
	defer slot.Close()
	check(slot.Save(game[10]))
	expectStored(t, s, game[20])
	other := must(game[10].MarkHint())
	check(slot.Save(other))
	expectStored(t, s, game[20], other)
	check(slot.Save(game[10])) // its own strokes it may take back
	expectStored(t, s, game[20], game[10])
}

func TestImportLosesNothingAndStoresNothingTwice(t *testing.T) {
	s, game := open(t), history("match")
	other := must(game[8].MarkHint())
	for _, step := range []struct {
		g      *match.Game
		id     string
		stored []*match.Game
	}{
		{game[10], "v1match0", game[10:11]},
		{game[10], "v1match0", game[10:11]},
		{game[4], "v1match0", game[10:11]},
		{game[20], "v1match0", game[20:21]},
		{other, "v1match0-2", []*match.Game{game[20], other}},
		{other, "v1match0-2", []*match.Game{game[20], other}},
	} {
		if id := bring(s, step.g); id != step.id {
			t.Errorf("imported as %s, want %s", id, step.id)
		}
		expectStored(t, s, step.stored...)
	}
	defer must(s.Claim("v1match0")).Close()
	bring(s, game[30])
	expectStored(t, s, game[20], other, game[30])
}

func TestDelete(t *testing.T) {
	s := open(t)
	id := play(s, history("match")[3])
	slot := must(s.Claim(id))
	if err := s.Delete(id); !errors.Is(err, ErrInUse) {
		t.Errorf("deleting a claimed game: %v", err)
	}
	slot.Close()
	check(s.Delete(id))
	check(s.Delete(id))
	expectStored(t, s)
	expectLatest(t, s, nil)
	if _, err := s.Read(id); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("reading a deleted game: %v", err)
	}
}

func TestANameIsNeverAPath(t *testing.T) {
	s := open(t)
	for _, name := range []string{"", "..", "../x", `a\b`, "a/b"} {
		_, claim := s.Claim(name)
		_, read := s.Read(name)
		if slices.Contains([]error{claim, read, s.Delete(name), Save(s, name, 1, 0), Load(s, name, 1, new(int))}, nil) {
			t.Errorf("%q was accepted", name)
		}
	}
}

func TestWriteFileReplacesAndLeavesNoDraft(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	check(WriteFile(path, []byte("the first")))
	check(WriteFile(path, []byte("second")))
	check(os.MkdirAll(filepath.Join(dir, "folder", "full"), 0o700))
	if WriteFile(filepath.Join(dir, "folder"), nil) == nil || string(must(os.ReadFile(path))) != "second" || len(must(os.ReadDir(dir))) != 2 {
		t.Errorf("the folder holds %v", must(os.ReadDir(dir)))
	}
}

func TestOnlyOldDraftsAreSweptAway(t *testing.T) {
	s := open(t)
	old, young := filepath.Join(s.dir, tempDir, "old"), filepath.Join(s.dir, tempDir, "young")
	check(errors.Join(os.WriteFile(old, nil, 0o600), os.WriteFile(young, nil, 0o600), os.Chtimes(old, time.Time{}, time.Now().Add(-2*time.Hour))))
	must(Open(s.dir))
	if left := must(os.ReadDir(filepath.Dir(old))); len(left) != 1 || left[0].Name() != "young" {
		t.Errorf("left %v", left)
	}
}
