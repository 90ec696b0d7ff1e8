package kit_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"carrom/ui/kit"
	"carrom/ui/uitest"
)

type page struct{ fyne.CanvasObject }

func (p page) Build() fyne.CanvasObject { return p.CanvasObject }

func TestTypingNeverSplitsASyllable(t *testing.T) {
	r := uitest.New(t)
	box := r.Entry("", "", nil)
	r.Pages.Push(page{kit.Column(0, box)})
	var typed []string
	for x := float32(0); x < 80; x++ {
		box.SetText("क्षेत्री")
		at := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 15)}, Button: desktop.MouseButtonPrimary}
		box.MouseDown(at)
		box.MouseUp(at)
		box.TypedKey(&fyne.KeyEvent{Name: fyne.KeyF1})
		if box.SelectedText() == "" { // clicks so quick may be taken for a double one
			box.TypedRune(' ')
			typed = append(typed, box.Text)
		}
	}
	if got, want := slices.Compact(typed), []string{" क्षेत्री", "क्षे त्री", "क्षेत्री "}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestArrowsAndDeleteGoBySyllablesAndBackspaceBySigns(t *testing.T) {
	for want, keys := range map[string][]fyne.KeyName{
		"क्षे":    {fyne.KeyHome, fyne.KeyRight, fyne.KeyDelete},
		"त्री":    {fyne.KeyEnd, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyDelete},
		"क्षेत्र": {fyne.KeyEnd, fyne.KeyBackspace},
	} {
		r := uitest.New(t)
		box := r.Entry("क्षेत्री", "", nil)
		r.Pages.Push(page{kit.Column(0, box)})
		r.Window.Canvas().Focus(box)
		if r.Type(keys...); box.Text != want {
			t.Errorf("%v gave %q, want %q", keys, box.Text, want)
		}
	}
}

func TestAScreenReaderHearsWhatIsOn(t *testing.T) {
	r := uitest.New(t)
	button := func() *kit.Button { return r.Button("Hard", nil, kit.Plain, func() {}) }
	for want, b := range map[string]*kit.Button{
		"Hard": button().Chosen(false), "Hard, chosen": button().Chosen(true),
		"Sound, on": r.Toggle("Sound", true, func(bool) {}), "Sound, off": r.Toggle("Sound", false, func(bool) {}),
	} {
		if got := b.AccessibilityLabel(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
