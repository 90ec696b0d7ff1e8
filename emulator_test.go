package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"carrom/ui"
	"carrom/ui/page/play"
	"carrom/ui/uitest"
)

// The emulator runs only at a release, so this notices sooner when the pages leave its script behind.
func TestTheEmulatorsScriptStillLeadsToAnInvitationAndAGame(t *testing.T) {
	script, err := os.ReadFile("scripts/try-android.sh")
	if err != nil {
		t.Fatal(err)
	}
	value := func(name string) []byte {
		return regexp.MustCompile(`(?m)^` + name + `='?(.*?)'?$`).FindSubmatch(script)[1]
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "settings.json"), value("settings"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := uitest.Open(t, dir, ui.Open)
	ui.Receive(r.App, string(value("link")))
	r.Expect("You are invited")
	r.Type(mobile.KeyBack, fyne.KeyReturn)
	r.Until("the striker", r.Asking)
	if _, playing := r.Pages.Top().(*play.Page); !playing {
		t.Errorf("Enter led to %q", r.Texts())
	}
}
