package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"carrom/ui"
	"carrom/ui/page/play"
	"carrom/ui/uitest"
)

// The emulator runs only at a release, so this notices sooner when the pages leave its script behind.
func TestTheEmulatorsScriptStillLeadsToATableAnInvitationAndAGame(t *testing.T) {
	script, err := os.ReadFile("scripts/try-android.sh")
	if err != nil {
		t.Fatal(err)
	}
	value := func(name string) string {
		return string(regexp.MustCompile(`(?m)^` + name + `='?(.*?)'?$`).FindSubmatch(script)[1])
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "settings.json"), []byte(value("settings")), 0o600); err != nil {
		t.Fatal(err)
	}
	r := uitest.Open(t, dir, ui.Open)
	home := r.Pages.Top()
	press := func(keys string) {
		for key := range strings.FieldsSeq(keys) {
			r.Type(map[string]fyne.KeyName{"TAB": fyne.KeyTab, "SPACE": fyne.KeySpace, "ENTER": fyne.KeyReturn, "BACK": mobile.KeyBack}[key])
			r.Run(time.Second)
		}
	}
	press(value("host"))
	r.Expect(r.T("lobby.yours"))
	press(value("leave"))
	if r.Pages.Top() != home {
		t.Fatalf("leaving the table led to %q", r.Texts())
	}
	ui.Receive(r.App, value("link"))
	r.Expect(r.T("join.invited"))
	press("BACK ENTER")
	r.Until("the striker", r.Asking)
	if _, playing := r.Pages.Top().(*play.Page); !playing {
		t.Errorf("Enter led to %q", r.Texts())
	}
}
