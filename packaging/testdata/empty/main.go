// Empty is the window that the app's start-up is measured against.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "np.carrom.empty", Name: "Empty", Migrations: map[string]bool{"fyneDo": true}})
	w := app.NewWithID("np.carrom.empty").NewWindow("Empty")
	w.Resize(fyne.NewSize(1040, 680))
	w.ShowAndRun()
}
