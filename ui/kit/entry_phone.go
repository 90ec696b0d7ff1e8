package kit

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/lang"

	"carrom/ui/native"
)

// A phone's keyboard sends each line break of a paste as Enter, so an Enter counts only
// once nothing has followed it. One stall of the main thread cannot pass for several spells.
const (
	quietSpell  = 40 * time.Millisecond
	quietSpells = 3
)

func (e *Entry) submitOnceQuiet(spells int) {
	var timer *time.Timer
	timer = time.AfterFunc(quietSpell, func() {
		fyne.Do(func() {
			switch {
			case e.enter != timer:
			case spells > 1:
				e.submitOnceQuiet(spells - 1)
			default:
				e.enter = nil
				e.submit()
			}
		})
	})
	e.enter = timer
}

func (e *Entry) submit() {
	if e.OnSubmitted != nil {
		e.OnSubmitted(e.Text)
	}
}

func (e *Entry) oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }), e.LineBreak)
}

// pasted is a clipboard that holds one text.
type pasted string

func (p pasted) Content() string { return string(p) }
func (pasted) SetContent(string) {}

// usesDialog is true wherever it can be, since Fyne's own box drops the joiners of Nepali on Android.
func (e *Entry) usesDialog() bool { return !e.MultiLine && native.CanAskText() }

// TouchDown implements mobile.Touchable.
func (e *Entry) TouchDown(t *mobile.TouchEvent) {
	e.pressed = e.usesDialog()
	if !e.pressed {
		e.Entry.TouchDown(t)
		e.snap()
	}
}

// TouchCancel implements mobile.Touchable.
func (e *Entry) TouchCancel(*mobile.TouchEvent) { e.pressed = false }

// TouchUp implements mobile.Touchable. A tap would come half a second later, in case it is a double one.
func (e *Entry) TouchUp(*mobile.TouchEvent) {
	if !e.pressed {
		return
	}
	e.pressed = false
	question := native.Question{Title: e.PlaceHolder, Text: e.Text, OK: lang.L("OK"), Cancel: lang.L("Cancel")}
	go func() {
		if text, err := native.AskText(question); err == nil {
			fyne.Do(func() {
				e.SetText(e.oneLine(text))
				e.submit()
			})
		}
	}()
}

// TappedSecondary implements fyne.SecondaryTappable. The dialog has a menu of its own.
func (e *Entry) TappedSecondary(p *fyne.PointEvent) {
	if !e.usesDialog() {
		e.Entry.TappedSecondary(p)
	}
}
