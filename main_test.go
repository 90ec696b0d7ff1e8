package main

import (
	"bytes"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestAPlainBuildKnowsItsIdVersionAndIcon(t *testing.T) {
	m, err := metadata()
	if err != nil {
		t.Fatal(err)
	}
	if m.ID != "np.carrom.app" {
		t.Errorf("the id is %q, and every player's games are under the old one", m.ID)
	}
	if !regexp.MustCompile(`^\d{1,3}\.\d{1,3}\.\d{1,3}$`).MatchString(m.Version) || !m.Migrations["fyneDo"] {
		t.Errorf("the version is %q and the migrations are %v", m.Version, m.Migrations)
	}
	// Windows takes no larger icon.
	if c, err := png.DecodeConfig(bytes.NewReader(m.Icon.Content())); err != nil || c.Width != 256 || c.Height != 256 {
		t.Errorf("the icon is %d by %d: %v", c.Width, c.Height, err)
	}
}

func TestHelpAndVersionAreAnsweredWithoutAWindow(t *testing.T) {
	m := fyne.AppMetadata{Name: "Carrom", Version: "3.2.1"}
	for argument, want := range map[string]string{"--help": "Usage: carrom", "--version": "Carrom 3.2.1", "help.carrom": ""} {
		if got, ok := answer(m, []string{argument}); !strings.HasPrefix(got, want) || ok != (want != "") {
			t.Errorf("%s gives %q, %v", argument, got, ok)
		}
	}
}
