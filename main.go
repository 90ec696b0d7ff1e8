// Carrom is the game in a window. Its arguments may be records to open or an
// invitation to follow.
package main

import (
	_ "embed"
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"carrom/ui"
	"carrom/ui/native"
)

// These are embedded so that go run and go install know what fyne package does.
var (
	//go:embed FyneApp.toml
	description string
	//go:embed Icon.png
	icon []byte
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "carrom:", err)
		native.Alert(err.Error())
		os.Exit(1)
	}
}

const usage = `Usage: carrom [RECORD.carrom | carrom://join/LINK]...

Opens the game, with any records added to its history and any invitation offered.
carromctl is the same game without a window.`

// answer returns what to print instead of opening the window, if an argument asks for that.
func answer(m fyne.AppMetadata, args []string) (string, bool) {
	for _, argument := range args {
		switch argument {
		case "-h", "-help", "--help":
			return usage, true
		case "-version", "--version":
			return m.Name + " " + m.Version, true
		}
	}
	return "", false
}

func run() error {
	m, err := metadata()
	if err != nil {
		return err
	}
	if text, ok := answer(m, os.Args[1:]); ok {
		_, err := fmt.Println(text)
		return err
	}
	app.SetMetadata(m)
	// X11 desktops find a window's icon by this, or else by its title, which changes with the language.
	if err := os.Setenv("RESOURCE_NAME", m.ID); err != nil {
		return err
	}
	return ui.Run(app.NewWithID(m.ID), os.Args[1:])
}

func metadata() (fyne.AppMetadata, error) {
	var file struct {
		Details    struct{ ID, Name, Version string }
		Migrations map[string]bool
	}
	if _, err := toml.Decode(description, &file); err != nil {
		return fyne.AppMetadata{}, fmt.Errorf("FyneApp.toml: %w", err)
	}
	return fyne.AppMetadata{
		ID: file.Details.ID, Name: file.Details.Name, Version: file.Details.Version,
		Icon: fyne.NewStaticResource("Icon.png", icon), Migrations: file.Migrations,
	}, nil
}
