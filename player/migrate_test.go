package player

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"carrom/player/people"
)

// careers is what release 1.1.0 showed for its sample folder, but that a typed result counts, and
// that Ram has not lost the game in which a namesake was watched. Hari was removed, Seeta merged into Sita, and the first Ram renamed.
const careers = `Sita {5 2} won 6 of 9, rated 1650
राम {4 1} won 1 of 4, rated 1440
Ram {7 4} won 2 of 2, rated 1686
माया {5 5} won 0 of 1, rated 1350
`

func careersOf(l *Library) (text string) {
	standings, _, err := l.Standings(today)
	check(err)
	for _, p := range l.People().All() {
		c := standings.Career(p.ID)
		text += fmt.Sprintf("%s %v won %d of %d, rated %.0f\n", p.Name, p.Look, c.Won, c.Played, standings.Rating(p.ID, false).Value)
	}
	return text
}

func TestAFolderAndABackupOfRelease110OpenWhole(t *testing.T) {
	folder, restored := must(Open(folderOf(t, "release-1.1.0"))), empty(t)
	report := must(restored.Import(file("release-1.1.0.zip")))
	if report.Added != 11 || report.People != 4 || report.Events != 1 || report.Results != 1 || report.LeftOut != nil {
		t.Errorf("%+v", report)
	}
	for name, l := range map[string]*Library{"folder": folder, "backup": restored} {
		s, hari := must(l.Settings()), l.People().Alike("Hari")[0]
		if got := careersOf(l); got != careers {
			t.Errorf("the %s has\n%s", name, got)
		}
		if expectRecord(t, l, hari.ID, 0, 2); !hari.Removed || s.Speed != 2 || s.Sitter(l.People(), 1).Name != "राम" || must(l.Latest(false)).Strokes != 1 {
			t.Errorf("the %s has %+v and %+v", name, hari, s)
		}
		if marks := fmt.Sprint(must(Puzzles.Of(l, me(l))), must(Daily.Of(l, me(l)))); marks != "map[cut-1:2] map[2026-12-25:{2 1 false true}]" {
			t.Errorf("the %s has the marks %s", name, marks)
		}
		if s.Internet != (l == folder) || slices.Equal(s.Relays, []string{"relay"}) != (l == folder) {
			t.Errorf("the %s has %+v", name, s.Network)
		}
	}
	if report := must(folder.Import(file("release-1.1.0.zip"))); report.Added+report.People+report.Events+report.Disagreements != 0 || contents(folder) != contents(restored) {
		t.Errorf("its own old backup brought the folder %+v, and it has\n%s", report, contents(folder))
	}
}

func TestTheFormatsOfRelease120OpenWhole(t *testing.T) {
	folder, restored := must(Open(folderOf(t, "release-1.2.0"))), empty(t)
	must(restored.Import(file("release-1.2.0.zip")))
	if got := careersOf(folder); got != careers || contents(restored) != contents(folder) || !must(folder.Settings()).Internet || must(restored.Settings()).Speed != 2 {
		t.Errorf("the folder has\n%s", got)
	}
}

func TestNamesAreGuessedFromOnlyOnce(t *testing.T) {
	dir := folderOf(t, "release-1.1.0")
	l := must(Open(dir))
	add(l, "Gita") // whose namesake was watched winning
	g := must(newGame(1, must(l.Latest(false)).Players...).Resign(1))
	check(os.WriteFile(filepath.Join(dir, "games", g.Header().ID+".carrom"), g.Bytes(), 0o600))
	if got := careersOf(must(Open(dir))); !strings.Contains(got, "won 6 of 9") || !strings.Contains(got, "won 0 of 0") {
		t.Errorf("got\n%s", got)
	}
}

// firstRelease returns a folder that has no roster, as release 1.0.0 left it.
func firstRelease(t *testing.T) string {
	dir := folderOf(t, "release-1.1.0")
	check(errors.Join(os.Remove(filepath.Join(dir, "people.json")), os.Remove(filepath.Join(dir, "seats.json"))))
	return dir
}

func TestARosterOfRelease110ThatIsCutShortStillGivesEachNameItsGames(t *testing.T) {
	dir := folderOf(t, "release-1.1.0")
	check(os.Truncate(filepath.Join(dir, "people.json"), 1025))
	l := must(Open(dir))
	if expectRecord(t, l, l.People().Alike("Hari")[0].ID, 0, 2); l.People().Me().Name != "Sita" || career(l, me(l)).Won != 5 {
		t.Errorf("got\n%s", careersOf(l))
	}
}

// TestMain is also the process that is killed as soon as it has written one file of a migration.
func TestMain(m *testing.M) {
	path := os.Getenv("CARROM_DIE_AFTER")
	if path == "" {
		os.Exit(m.Run())
	}
	before, _ := os.ReadFile(path)
	go func() { _, _ = Open(filepath.Dir(path)) }()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
		if now, _ := os.ReadFile(path); !bytes.Equal(now, before) {
			_ = must(os.FindProcess(os.Getpid())).Kill()
		}
	}
}

func TestAKillInMidMigrationChangesNothing(t *testing.T) {
	for name, folder := range map[string]func(*testing.T) string{
		"1.0.0": firstRelease, "1.1.0": func(t *testing.T) string { return folderOf(t, "release-1.1.0") },
	} {
		describe := func(dir string) string {
			l := must(Open(dir))
			return fmt.Sprint(contents(l), l.People().Me(), must(l.Settings()))
		}
		want, halfDone := describe(folder(t)), 0
		for round := 0; round == 0 || halfDone == 0 && round < 20; round++ {
			for _, document := range []string{"people", "seats", "puzzles", "daily", "settings"} {
				dir := folder(t)
				cmd := exec.Command(os.Args[0])
				cmd.Env = append(os.Environ(), "CARROM_DIE_AFTER="+filepath.Join(dir, document+".json"))
				if cmd.Run() == nil {
					t.Fatalf("%s: %s was never written", name, document)
				}
				if bytes.Contains(must(os.ReadFile(filepath.Join(dir, "people.json"))), []byte(`"version": 1`)) {
					halfDone++
				}
				if got := describe(dir); got != want {
					t.Fatalf("%s, killed after %s:\n%s\nwant\n%s", name, document, got, want)
				}
			}
		}
		if halfDone == 0 {
			t.Errorf("%s: no kill came before the end", name)
		}
	}
}

func TestTheOwnerOfAFolderWithNoRosterKeepsTheGamesPlayedWithNoName(t *testing.T) {
	l := must(Open(firstRelease(t)))
	games := must(l.Games())
	if oldest := games[len(games)-1]; l.People().Me().Name != "Sita" || oldest.People != (people.Seating{me(l)}) {
		t.Errorf("the first game is for %v, and the roster has %+v", oldest.People, l.People().All())
	}
}
