package window

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"carrom/ui/uitest"
)

func TestTheSizeOutlastsFullScreenAndARestart(t *testing.T) {
	r := uitest.New(t)
	size := fyne.NewSize(700, 500)
	r.Window.Resize(size)
	ToggleFullScreen(r.App)
	r.Clock.Finish()
	r.Window.Resize(fyne.NewSize(1920, 1080))
	Remember(r.Window, r.Library)

	next := r.Fyne.NewWindow("")
	if Restore(next, r.Library); next.Canvas().Size() != size || !next.FullScreen() {
		t.Errorf("the size is %v, and full screen %v", next.Canvas().Size(), next.FullScreen())
	}
}

func TestAFileThatGivesNoUsableSizeGivesTheUsualOne(t *testing.T) {
	for text, width := range map[string]float32{
		`{"version":1,"data":{"width":400,"height":740,"fullScreen":false}}`: 400,
		`{"version":1,"data":{"width":1e9,"height":740}}`:                    1040,
		`{"version":1,"data":{"width":0,"height":0}}`:                        1040,
		`{"version":2,"data":{"width":400,"height":740}}`:                    1040,
		`{"vers`: 1040,
	} {
		r := uitest.New(t)
		if err := os.WriteFile(filepath.Join(r.Dir, "window.json"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := load(r.Library).Width; got != width {
			t.Errorf("%s gives a width of %v", text, got)
		}
	}
}

func TestTheOldestWindowTakesLinksAndFiles(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	if err := errors.Join(os.Mkdir(folderName, 0o700), os.WriteFile(socketName, nil, 0o600)); err != nil { // as a killed window leaves it
		t.Fatal(err)
	}
	args := []string{"carrom://join/abc", "मेरो खेल.carrom"}
	if HandOver(".", args) {
		t.Fatal("nobody is there, and yet they were taken")
	}
	open := func() (got chan []string, shut func()) {
		ctx, cancel := context.WithCancel(t.Context())
		got, done := make(chan []string, 1), make(chan error)
		go func() { done <- Attend(ctx, ".", func(args []string) { got <- args }) }()
		return got, func() { cancel(); <-done }
	}
	handTo := func(window chan []string) {
		t.Helper()
		for deadline := time.Now().Add(time.Minute); !HandOver(".", args); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("no window took them")
			}
		}
		if got := <-window; !slices.Equal(got, []string{args[0], filepath.Join(dir, args[1])}) {
			t.Errorf("got %q", got)
		}
	}
	first, shutFirst := open()
	handTo(first)
	second, shutSecond := open()
	defer shutSecond()
	handTo(first)
	if HandOver(".", nil) {
		t.Error("a plain start opens no window")
	}
	shutFirst()
	handTo(second)
}
