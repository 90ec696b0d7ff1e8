package files

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"

	"carrom/ui/kit"
	"carrom/ui/uitest"
)

// put makes files under the rig's home folder, each holding its own name.
func put(t *testing.T, r *uitest.Rig, names ...string) {
	t.Helper()
	for _, name := range names {
		path := filepath.Join(r.HomeFolder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(name), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func holds(t *testing.T, r *uitest.Rig, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(filepath.Join(r.HomeFolder, name)); err != nil || string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
	}
}

func chooseOne(r *uitest.Rig) *string {
	var chosen string
	Choose(r.App, func(f io.ReadCloser) {
		data, _ := io.ReadAll(f)
		chosen, _ = string(data), f.Close()
	})
	r.Clock.Finish()
	return &chosen
}

func save(r *uitest.Rig, name string) *bool {
	var saved bool
	Save(r.App, "game.carrom", []byte("new"), func() { saved = true })
	r.Clock.Finish()
	uitest.All[*kit.Entry](r)[0].SetText(name)
	return &saved
}

func TestRecordsComeFirstButAnyFileCanBeChosen(t *testing.T) {
	r := uitest.New(t)
	put(t, r, "Downloads/a.txt", "Downloads/Z.CARROM", "Downloads/b.carrom", "Downloads/.hidden", "Downloads/खेल/x.bin")
	chosen := chooseOne(r)
	texts := r.Texts()
	if got, want := texts[len(texts)-4:], []string{"b.carrom", "Z.CARROM", "खेल", "a.txt"}; !slices.Equal(got, want) || r.Shows(".hidden") {
		t.Errorf("got %q, want %q at the end", texts, want)
	}
	r.CheckFit()
	r.Tap("खेल")
	r.Expect("Home folder / Downloads / खेल")
	if r.Tap("x.bin"); *chosen != "Downloads/खेल/x.bin" || r.Shows("Open a game") {
		t.Errorf("chose %q, and the page says %q", *chosen, r.Texts())
	}
	chooseOne(r)
	r.Expect("x.bin")
}

func TestAFileIsChosenByKeysAloneAndEscapeLeaves(t *testing.T) {
	r := uitest.New(t)
	put(t, r, "games/a.carrom")
	chosen := chooseOne(r)
	r.Type(fyne.KeyTab, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeySpace, fyne.KeyDown, fyne.KeySpace)
	if *chosen != "games/a.carrom" {
		t.Errorf("chose %q among %q", *chosen, r.Texts())
	}
	saved := save(r, "b")
	r.Window.Canvas().Focus(uitest.All[*kit.Entry](r)[0])
	if r.Type(fyne.KeyEscape); *saved || r.Shows("Save as") {
		t.Errorf("saved: %v; the page says %q", *saved, r.Texts())
	}
}

func TestAFullFolderIsShownInBatches(t *testing.T) {
	r := uitest.New(t)
	for i := range batch + 2 {
		put(t, r, fmt.Sprintf("%03d", i))
	}
	chooseOne(r)
	last := fmt.Sprintf("%03d", batch+1)
	if r.Find(last) != nil {
		t.Error("everything is shown at once")
	}
	if r.Tap("Show more (2 left)"); r.Find(last) == nil {
		t.Errorf("%s is not among %q", last, r.Texts())
	}
}

func TestSavingAddsTheExtensionAndReplacesOnlyWithConsent(t *testing.T) {
	r := uitest.New(t)
	put(t, r, "Documents/old.carrom", "Documents/notes.txt")
	saved := save(r, " old ")
	if r.Shows("notes.txt") {
		t.Error("a file of another kind is offered for replacing")
	}
	r.CheckFit()
	r.Type(fyne.KeyReturn)
	r.Expect("“old.carrom” is already here")
	r.CheckFit()
	r.Tap("Cancel")
	holds(t, r, "Documents/old.carrom", "Documents/old.carrom")
	r.Tap("Save")
	if r.Tap("Replace"); !*saved {
		t.Errorf("the page says %q", r.Texts())
	}
	holds(t, r, "Documents/old.carrom", "new")
}

func TestAFailedSaveNamesTheCauseAndCanBeTriedElsewhere(t *testing.T) {
	r := uitest.New(t)
	put(t, r, "Documents/taken.carrom/x")
	saved := save(r, "")
	try := func(name, cause string) {
		t.Helper()
		uitest.All[*kit.Entry](r)[0].SetText(name)
		r.Tap("Save")
		r.Expect("could not be saved", cause)
		r.Tap("OK")
	}
	for _, name := range []string{"", " ", "../up", "a/b", `c:\d`, ".."} {
		try(name, "needs a name")
	}
	try("taken", "A folder already")
	if err := os.RemoveAll(filepath.Join(r.HomeFolder, "Documents")); err != nil {
		t.Fatal(err)
	}
	try("मेरो खेल", "not there")
	r.Tap("Home folder")
	if r.Tap("Save"); !*saved {
		t.Errorf("the page says %q", r.Texts())
	}
	holds(t, r, "मेरो खेल.carrom", "new")
}

func TestDocumentsAreWhereTheDesktopSays(t *testing.T) {
	r := uitest.New(t)
	put(t, r, "कागजात/old.txt", "Documents/old.txt")
	t.Cleanup(xdg.Reload)
	t.Setenv("HOME", r.HomeFolder)
	t.Setenv("XDG_CONFIG_HOME", filepath.Join(r.HomeFolder, ".config"))
	put(t, r, ".config/user-dirs.dirs")
	dirs := "XDG_DOCUMENTS_DIR=\"$HOME/कागजात\"\nXDG_DESKTOP_DIR=\"$HOME/\"\n"
	if err := os.WriteFile(filepath.Join(r.HomeFolder, ".config/user-dirs.dirs"), []byte(dirs), 0o600); err != nil {
		t.Fatal(err)
	}
	xdg.Reload()
	save(r, "game")
	if r.Shows("Desktop") {
		t.Error("a place that the desktop has turned off is offered")
	}
	r.Tap("Save")
	holds(t, r, "कागजात/game.carrom", "new")
}

func TestAnyKindOfFileIsLoaded(t *testing.T) {
	r := uitest.New(t)
	put(t, r, "Downloads/a.carrom", "Downloads/z.zip")
	var got string
	Load(r.App, Kind{"dialog.open-title", ".zip"}, io.ReadAll, func(data []byte, err error) { got = fmt.Sprint(string(data), err) })
	r.Clock.Finish()
	if texts := r.Texts(); texts[len(texts)-2] != "z.zip" {
		t.Errorf("the kind that is wanted is not first in %q", texts)
	}
	if r.Tap("z.zip"); got != "Downloads/z.zip<nil>" {
		t.Errorf("got %q", got)
	}
}

func TestWithNoShareSheetTextIsCopiedAndAFileIsSaved(t *testing.T) {
	r := uitest.New(t)
	var told int
	ShareText(r.App, "२५–३", func() { told++ })
	if got := r.Fyne.Clipboard().Content(); got != "२५–३" {
		t.Errorf("the clipboard holds %q", got)
	}
	Share(r.App, "table.csv", []byte("a,b"), func() { told++ })
	r.Clock.Finish()
	if r.Tap("Save"); told != 2 {
		t.Errorf("the caller was told %d times", told)
	}
	holds(t, r, "table.csv", "a,b")
}
