package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"carrom/ui/uitest"
)

func TestAPastedListKeepsItsLinesApart(t *testing.T) {
	r := uitest.New(t)
	box := r.Entry("", "", nil)
	box.LineBreak = ", "
	r.Fyne.Clipboard().SetContent("Asha Rai\r\n\r\nBimal\n")
	box.TypedShortcut(&fyne.ShortcutPaste{Clipboard: r.Fyne.Clipboard()})
	if box.Text != "Asha Rai, Bimal" {
		t.Errorf("got %q", box.Text)
	}
}
