// Carrom is the game in a window. Its arguments may be records to open or an
// invitation to follow.
package main

import (
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"carrom/ui"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "np.carrom.app", Name: "Carrom", Migrations: map[string]bool{"fyneDo": true}})
	if err := ui.Run(app.NewWithID("np.carrom.app"), os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "carrom:", err)
		os.Exit(1)
	}
}
