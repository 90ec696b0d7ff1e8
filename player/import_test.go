package player

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"carrom/match"
	"carrom/player/backup"
	"carrom/player/people"
	"carrom/player/settings"
	"carrom/store"
)

func TestAnOlderCopyOfALeagueErasesNoResult(t *testing.T) {
	l := empty(t)
	first, second := must(l.Import(file("brought/two-results.zip"))), must(l.Import(file("brought/no-result.zip")))
	if e := must(l.Events())[0]; len(e.Played()) != 2 || first.Results != 2 || second.Results != 0 {
		t.Errorf("%d results are left, after %+v and %+v", len(e.Played()), first, second)
	}
	expectRecord(t, l, "dipa", 1, 1)
}

func TestNetworkSettingsNeverTravel(t *testing.T) {
	l := empty(t)
	must(l.Import(file("brought/internet-on.zip")))
	if s := must(l.Settings()); s.Internet || s.Mode != settings.WithFriends {
		t.Errorf("got %+v", s)
	}
	for name, data := range unzip(export(must(Open(folderOf(t, "release-1.1.0"))))) {
		if bytes.Contains(data, []byte("relay")) || bytes.Contains(data, []byte("internet")) {
			t.Errorf("%s has %s", name, data)
		}
	}
}

func TestABackupsUnnamedGamesDoNotGoToTheOwnerHere(t *testing.T) {
	l := empty(t)
	play(l, must(newGame(1, match.Player{}, easy).Resign(0)), people.Seating{me(l)})
	owner, theirs := me(l), empty(t)
	play(theirs, must(newGame(2, match.Player{}, easy).Resign(1)), people.Seating{me(theirs)})
	old := zipOf(map[string][]byte{"carrom-backup.json": []byte(`{"format":"carrom-backup","version":1}`), "games/x.carrom": file("brought/friends-win.carrom")})
	for _, data := range [][]byte{export(theirs), old, old} {
		must(l.Import(data))
	}
	if expectRecord(t, l, owner, 0, 1); me(l) != owner || len(l.People().Namesakes()) != 2 {
		t.Errorf("the roster has %+v", l.People().All())
	}
}

func TestABackupReadsAlikeHoweverItWasPackedAgain(t *testing.T) {
	clean, want := unzip(file("release-1.1.0.zip")), empty(t)
	must(want.Import(file("release-1.1.0.zip")))
	repacked := func(change func(name string, data []byte) (string, []byte)) []byte {
		files := map[string][]byte{"__MACOSX/._people.json": {0}, "games/._x.carrom": {0}}
		for name, data := range clean {
			name, data = change(name, data)
			files[name] = data
		}
		return zipOf(files)
	}
	for name, data := range map[string][]byte{
		"in a folder": repacked(func(name string, data []byte) (string, []byte) {
			return "मेरो क्यारम/" + name, data
		}),
		"with backslashes": repacked(func(name string, data []byte) (string, []byte) {
			return `old\` + strings.ReplaceAll(name, "/", `\`), data
		}),
		"by Notepad": repacked(func(name string, data []byte) (string, []byte) {
			return strings.Replace(name, ".carrom", " (1).carrom", 1), append([]byte("\ufeff"), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))...)
		}),
		"in another zip": zipOf(map[string][]byte{"carrom.zip": file("release-1.1.0.zip")}),
	} {
		l := empty(t)
		if report, err := l.Import(data); err != nil || report.LeftOut != nil || contents(l) != contents(want) {
			t.Errorf("%s: %+v, %v", name, report, err)
		}
	}
	if report := must(empty(t).Import(file("brought/backslashes.zip"))); report.Added != 1 {
		t.Errorf("%+v", report)
	}
}

func TestBothOfTwoBackupsInOneZipComeIn(t *testing.T) {
	folders := map[string][]byte{}
	for folder, sample := range map[string]string{"a/": "release-1.1.0.zip", "b/": "brought/two-results.zip"} {
		for name, data := range unzip(file(sample)) {
			folders[folder+name] = data
		}
	}
	for _, files := range []map[string][]byte{folders, {"a.zip": file("release-1.1.0.zip"), "b.ZIP": file("brought/two-results.zip")}} {
		if report := must(empty(t).Import(zipOf(files))); report.Backups != 2 || report.Events != 2 || report.Added != 11 {
			t.Errorf("%+v", report)
		}
	}
}

func TestWhatCannotBeReadIsNamedAndTheRestComesIn(t *testing.T) {
	const newer = `{"version":99,"data":{}}`
	dir := folderOf(t, "release-1.1.0")
	check(os.WriteFile(filepath.Join(dir, "event-aaaaaaaa.json"), []byte(newer), 0o600))
	files := unzip(export(must(Open(dir))))
	files["games/cutshort.carrom"], files["daily.json"] = []byte("carrom 1\n0 game id="), []byte("{")
	l := empty(t)
	report := must(l.Import(zipOf(files)))
	causes := map[string]error{}
	for _, left := range report.LeftOut {
		causes[left.Name] = left.Cause
	}
	if len(causes) != 3 || !errors.Is(causes["event-aaaaaaaa.json"], store.ErrNewer) ||
		!errors.Is(causes["cutshort.carrom"], backup.ErrDamaged) || !errors.Is(causes["daily.json"], backup.ErrDamaged) {
		t.Errorf("left out: %v", causes)
	}
	if got := careersOf(l); got != careers || report.Events != 1 {
		t.Errorf("%+v\n%s", report, got)
	}
}

func TestABadFileIsRefusedWithItsCauseAndChangesNothing(t *testing.T) {
	whole := file("release-1.1.0.zip")
	with := func(name, text string) []byte {
		files := maps.Clone(unzip(whole))
		files[name] = []byte(text)
		return zipOf(files)
	}
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"text":             {[]byte("hello"), backup.ErrForeign},
		"another zip":      {zipOf(map[string][]byte{"photo.jpg": {1}}), backup.ErrForeign},
		"cut short":        {whole[:len(whole)/2], backup.ErrDamaged},
		"a way up":         {with("../event-aaaaaaaa.json", "{}"), backup.ErrUnsafe},
		"a way up, too":    {with(`games\..\..\x.carrom`, ""), backup.ErrUnsafe},
		"a drive":          {with(`c:\x.json`, ""), backup.ErrUnsafe},
		"a newer manifest": {with("carrom-backup.json", `{"format":"carrom-backup","version":99}`), store.ErrNewer},
		"a newer roster":   {with("people.json", `{"version":99,"data":{}}`), store.ErrNewer},
		"too large":        {slices.Concat(whole, make([]byte, backup.MaxSize)), backup.ErrTooLarge},
	} {
		l := empty(t)
		if report, err := l.Import(c.data); !errors.Is(err, c.want) || report.Backups != 0 || contents(l) != "" {
			t.Errorf("%s: %v, and the library has\n%s", name, err, contents(l))
		}
	}
}

func TestTwoDevicesThatGaveAGameToDifferentPeopleKeepBothAndAsk(t *testing.T) {
	old := func(owner string) []byte {
		return zipOf(map[string][]byte{
			"carrom-backup.json": []byte(`{"format":"carrom-backup","version":1}`), "games/x.carrom": file("brought/friends-win.carrom"),
			"people.json": []byte(`{"version":1,"data":{"owner":"` + owner + `","people":[{"id":"` + owner + `","name":"` + owner + `"}]}}`),
		})
	}
	l := empty(t)
	must(l.Import(old("sita")))
	report := must(l.Import(old("ram")))
	r := must(l.Game(must(l.Games())[0].ID))
	if expectRecord(t, l, "sita", 1, 1); report.Disagreements != 1 || !r.Disputed {
		t.Errorf("%+v, %+v", report, r.Credit)
	}
	must(l.Own(r, people.Seating{"ram"}))
	must(l.Import(old("sita")))
	expectRecord(t, l, "ram", 1, 1)
	expectRecord(t, l, "sita", 0, 0)
}
