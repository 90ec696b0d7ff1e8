package roster_test

import (
	"strings"
	"testing"

	"carrom/ui/kit"
	"carrom/ui/native"
	"carrom/ui/native/nativetest"
	"carrom/ui/part/roster"
	"carrom/ui/uitest"
)

func askOnPhone(t *testing.T, answers ...string) (r *uitest.Rig, phone *nativetest.Phone, name *string) {
	phone = nativetest.New().Answer("ask", answers...)
	t.Cleanup(native.Connect(phone.Bridge))
	r, name = uitest.New(t), new("none")
	roster.AskName(r.App, "Who?", "Asha", func(given string) { *name = given })
	r.Clock.Finish()
	return r, phone, name
}

func TestThePhonesDialogAsksAgainUntilANameWillDoAndKeepsItsJoiner(t *testing.T) {
	long := strings.Repeat("a", 99)
	r, phone, name := askOnPhone(t, "= ", "="+long, "= आचार्\u200dय\n")
	asked := phone.Last("ask")
	if *name != "आचार्\u200dय" || asked[0] != "Who?" || asked[1] != r.T("people.too-long", "N", "40") || asked[2] != long {
		t.Errorf("the name is %+q, after asking %q", *name, asked)
	}
}

func TestCancellingThePhonesDialogGivesNoName(t *testing.T) {
	if r, _, name := askOnPhone(t, ""); *name != "none" || len(r.Texts()) > 0 {
		t.Errorf("the name is %q, and the app says %q", *name, r.Texts())
	}
}

func TestIfThePhonesDialogFailsTheAppsOwnBoxAsks(t *testing.T) {
	r, _, name := askOnPhone(t, nativetest.Throws)
	if r.Window.Canvas().Focused() != uitest.All[*kit.Entry](r)[0] {
		t.Error("the box has no cursor")
	}
	r.Tap("OK")
	if *name != "Asha" {
		t.Errorf("the name is %q", *name)
	}
}
