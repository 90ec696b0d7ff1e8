package shell_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/uitest"
)

// form is a long page that notes the keys it takes.
type form struct {
	*shell.App
	filled bool
	undone int
}

func (f *form) Build() fyne.CanvasObject {
	ask := f.Button("Ask", nil, kit.Plain, func() { f.Sheets.Tell("Title", "Text") })
	return f.Document(f.Bar("Form"), ask, kit.Fixed(0, 3000, kit.Stack()))
}

func (f *form) Back() bool { return f.GuardForm(f.filled) }

func (f *form) Key(k shell.Key) bool {
	return k.Ctrl && k.Press(map[fyne.KeyName]func(){fyne.KeyZ: func() { f.undone++ }})
}

func openForm(t *testing.T, openers ...shell.Opener) (*uitest.Rig, *form) {
	r := uitest.New(t, openers...)
	f := &form{App: r.App}
	r.Pages.Push(f)
	return r, f
}

func TestTheKeysThatHandsExpect(t *testing.T) {
	helped, closed := 0, false
	r, f := openForm(t, func(_ *shell.App, to route.Route) bool {
		helped++
		return to == route.Learn{}
	})
	scroll := uitest.All[*kit.Scroll](r)[0]
	r.Type(fyne.KeyEnd)
	end := scroll.Offset()
	r.Type(fyne.KeyHome, fyne.KeyF1)
	r.Keys.TypedShortcut(&fyne.ShortcutUndo{})
	r.Tap("Ask")
	r.Type(fyne.KeyF1)
	r.Keys.TypedShortcut(&fyne.ShortcutUndo{})
	r.Window.SetOnClosed(func() { closed = true })
	r.Keys.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyQ, Modifier: fyne.KeyModifierShortcutDefault})
	if end < 2400 || scroll.Offset() != 0 || helped != 1 || f.undone != 1 || !closed {
		t.Errorf("End went to %v and Home to %v; helped %d, undone %d, closed %v", end, scroll.Offset(), helped, f.undone, closed)
	}
}

func TestASheetTakesDigits(t *testing.T) {
	r, _ := openForm(t)
	typed := 0
	r.Sheets.Tell("Title", "Text").OnKey = func(k shell.Key) bool {
		digit, ok := k.Digit()
		if ok {
			typed = 10*typed + digit
		}
		return ok
	}
	r.Type(fyne.Key2, fyne.KeyA, fyne.Key5, fyne.KeyReturn)
	if typed != 25 || r.Shows("Title") {
		t.Errorf("it took %d, and says %q", typed, r.Texts())
	}
}

func TestEscapeAsksBeforeItDiscardsAForm(t *testing.T) {
	r, f := openForm(t)
	f.filled = true
	r.Type(fyne.KeyEscape, fyne.KeyReturn, fyne.KeyEscape)
	r.Expect("Form")
	r.Type(fyne.KeyEscape)
	r.Tap("Leave")
	if r.Pages.Top() == f {
		t.Error("the form stayed")
	}
}

func TestAnIconShowsItsNameToAPointerThatRests(t *testing.T) {
	r, _ := openForm(t)
	tipped := func() (found bool) {
		kit.Walk(r.Window.Content(), func(o fyne.CanvasObject) {
			l, ok := o.(*kit.Label)
			found = found || ok && l.AccessibilityLabel() == "Back"
		})
		return found
	}
	r.Find("Back").MouseIn(nil)
	early := tipped()
	r.Run(time.Second)
	rested := tipped()
	r.Find("Back").MouseOut()
	if early || !rested || tipped() {
		t.Errorf("at once %v, after a second %v, after leaving %v", early, rested, tipped())
	}
}

func TestTheFocusGoesBackAfterASheet(t *testing.T) {
	r, _ := openForm(t)
	r.Type(fyne.KeyTab, fyne.KeyTab, fyne.KeySpace)
	r.Expect("Title")
	r.Rebuild()
	r.Type(fyne.KeyEscape)
	if r.Window.Canvas().Focused() != r.Find("Ask") {
		t.Errorf("the focus is on %v", r.Window.Canvas().Focused())
	}
}
