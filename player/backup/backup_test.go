package backup

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"carrom/coach/daily"
	"carrom/coach/puzzle"
	"carrom/match"
	"carrom/player/people"
	"carrom/store"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func folder(t *testing.T) Folder {
	dir := filepath.Join(t.TempDir(), "data")
	return Folder{dir, must(store.Open(dir))}
}

func sample(name string) *match.Game {
	return must(match.Read(bytes.NewReader(must(os.ReadFile("../../match/testdata/" + name + match.Extension)))))
}

// lived returns a folder with something of every kind in it.
func lived(t *testing.T) Folder {
	f, roster := folder(t), &people.Roster{}
	for _, name := range []string{"v1-match", "v1-pairs", "v2-laws", "v2-wood"} {
		must(f.Store.Import(sample(name)))
	}
	roster.Seed([]string{"सीता", "Ram"}, time.Now())
	check(roster.Save(f.Store))
	check(people.OwnSeats{"abcdefgh": 1}.Save(f.Store))
	check(puzzle.Progress{"cut-1": puzzle.Helped}.Record(f.Store, "soft-2", puzzle.Unaided))
	check(daily.Calendar{20_000: {Mark: puzzle.Unaided, Tries: 2, OnTime: true}}.Save(f.Store))
	check(os.WriteFile(filepath.Join(f.Dir, "event-abcdefgh.json"), must(os.ReadFile("../../club/testdata/event-abcdefgh.json")), 0o600))
	return f
}

func saved(t *testing.T, f Folder) []byte {
	data, damage, err := Write(f, Parts(), time.Now())
	if err != nil || len(damage) > 0 {
		t.Fatal(err, damage)
	}
	return data
}

// everything returns each file in and beside a data folder.
func everything(f Folder) map[string]string {
	files, around := map[string]string{}, os.DirFS(filepath.Dir(f.Dir))
	check(fs.WalkDir(around, ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			files[name] = string(must(fs.ReadFile(around, name)))
		}
		return err
	}))
	return files
}

func unpack(data []byte) map[string]string {
	entries := map[string]string{}
	for _, f := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		entries[f.Name] = string(must(io.ReadAll(must(f.Open()))))
	}
	return entries
}

func pack(entries map[string]string, more func(*zip.Writer)) []byte {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		must(io.WriteString(must(w.Create(name)), entries[name]))
	}
	if more != nil {
		more(w)
	}
	check(w.Close())
	return file.Bytes()
}

func TestEverythingMovesAndMergingTwiceAddsNothing(t *testing.T) {
	data, here := saved(t, lived(t)), folder(t)
	must(here.Store.Import(sample("v1-match").History()[9]))
	must(here.Store.Import(sample("v1-pairs")))
	must(here.Store.Import(sample("v1-points")))
	check(puzzle.Progress{}.Record(here.Store, "cut-1", puzzle.Unaided))
	if added := must(must(Read(data, here, Parts())).Merge(here)); added != 3 {
		t.Errorf("%d games were added", added)
	}
	once := everything(here)
	if added := must(must(Read(data, here, Parts())).Merge(here)); added != 0 || !maps.Equal(everything(here), once) {
		t.Errorf("the second merge added %d games, or changed a file", added)
	}
	before, after := unpack(data), unpack(saved(t, here))
	for name, text := range before {
		if got, there := after[name]; !there || got != text && !strings.HasPrefix(name, "event-") && !strings.HasPrefix(name, "games/v2") && name != "puzzles.json" {
			t.Errorf("%s became %.80q", name, got)
		}
	}
	marks := puzzle.Progress{}
	if check(marks.Load(here.Store)); len(before) != 10 || len(after) != 11 || marks["cut-1"] != puzzle.Unaided || marks["soft-2"] != puzzle.Unaided {
		t.Errorf("%d files became %d, with the marks %v", len(before), len(after), marks)
	}
}

func TestABackupThatWasUnpackedAndPackedAgainStillMerges(t *testing.T) {
	entries := map[string]string{"मेरो/": "", "__MACOSX/मेरो/._people.json": "junk", "मेरो/games/._x.carrom": "junk", "मेरो/.DS_Store": "junk"}
	for name, text := range unpack(saved(t, lived(t))) {
		entries["मेरो/"+name] = strings.ReplaceAll(text, "\n", "\r\n")
	}
	here := folder(t)
	if added := must(must(Read(pack(entries, nil), here, Parts())).Merge(here)); added != 4 || len(must(people.Load(here.Store)).All()) != 2 {
		t.Errorf("%d games were added", added)
	}
}

func TestABadFileIsRefusedWithItsCauseAndChangesNothing(t *testing.T) {
	good := saved(t, lived(t))
	with := func(name, text string) []byte {
		entries := unpack(good)
		entries[name] = text
		return pack(entries, nil)
	}
	claiming := func(name string, size uint64) []byte {
		return pack(unpack(good), func(w *zip.Writer) { must(w.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size})) })
	}
	flipped := bytes.Clone(good)
	flipped[len(good)/2] ^= 1
	record := string(sample("v1-match").Bytes())
	here := folder(t)
	before := everything(here)
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":             {nil, ErrForeign},
		"a record":          {[]byte(record), ErrForeign},
		"another zip":       {pack(map[string]string{"photo.jpg": "x"}, nil), ErrForeign},
		"another manifest":  {with(manifestName, `{"format":"chess","version":1}`), ErrForeign},
		"cut":               {good[:len(good)-40], ErrDamaged},
		"a flipped bit":     {flipped, ErrDamaged},
		"a cut game":        {with("games/z.carrom", record[:len(record)-9]), ErrDamaged},
		"a cut roster":      {with("people.json", `{"version":1,"da`), ErrDamaged},
		"a false event":     {with("event-abcdefgh.json", `{"version":1,"data":{"id":"abcdefgh"}}`), ErrDamaged},
		"a newer backup":    {with(manifestName, `{"format":"carrom-backup","version":2}`), store.ErrNewer},
		"a newer game":      {with("games/z.carrom", "carrom 3\n"), store.ErrNewer},
		"a newer calendar":  {with("daily.json", `{"version":99,"data":1}`), store.ErrNewer},
		"a way up":          {with("../event-aaaaaaaa.json", "{}"), ErrUnsafe},
		"a way up, deeper":  {with("games/../../x.carrom", record), ErrUnsafe},
		"a way up, Windows": {with(`event-..\..\x.json`, "{}"), ErrUnsafe},
		"a whole path":      {with(filepath.ToSlash(filepath.Dir(here.Dir))+"/x.json", "{}"), ErrUnsafe},
		"a huge file":       {make([]byte, MaxSize+1), ErrTooLarge},
		"a huge whole":      {claiming("x", MaxUnpacked), ErrTooLarge},
		"a huge game":       {claiming("games/z.carrom", match.MaxSize+1), ErrTooLarge},
	} {
		if b, err := Read(c.data, here, Parts()); b != nil || !errors.Is(err, c.want) || !maps.Equal(everything(here), before) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestWhatIsDamagedHereIsLeftOutAndReported(t *testing.T) {
	f := lived(t)
	for _, name := range []string{"event-zzzzzzzz.json", "games/broken.carrom"} {
		check(os.WriteFile(filepath.Join(f.Dir, name), []byte("{"), 0o600))
	}
	data, damage, err := Write(f, Parts(), time.Now())
	if err != nil || len(damage) != 2 || len(unpack(data)) != 10 {
		t.Errorf("%v, %v", damage, err)
	}
}
