package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/native"
	"carrom/ui/native/nativetest"
	"carrom/ui/uitest"
)

func onPhone(t *testing.T, phone *nativetest.Phone) *uitest.Rig {
	t.Cleanup(native.Connect(phone.Bridge))
	r := uitest.Open(t, t.TempDir(), Open)
	t.Cleanup(watchOutside(r.App))
	return r
}

// awaitText waits in real time, since the phone answers on goroutines of its own.
func awaitText(t *testing.T, r *uitest.Rig, text string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !r.Shows(text) && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		r.Clock.Finish()
	}
	r.Expect(text)
}

func resignedRecord(t *testing.T) []byte {
	g, err := match.New(match.NewHeader(rules.Default(), []match.Player{{Name: "Asha"}, {Name: "Bimal"}}))
	if err == nil {
		g, err = g.Resign(0)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g.Bytes()
}

func TestARecordFromViberOpensAndOneThatHasGoneSaysSo(t *testing.T) {
	const uri = "content://com.viber.voip.provider.internal_files/message/7"
	phone := nativetest.New()
	r := onPhone(t, phone)
	native.Poll()
	phone.Arrivals <- "uri " + uri
	awaitText(t, r, r.T("trouble.missing"))

	phone.Provide(uri, resignedRecord(t))
	phone.Arrivals <- "uri " + uri
	awaitText(t, r, "Bimal")
	if games, err := r.Library.Games(); len(games) != 1 {
		t.Errorf("the history has %d games: %v", len(games), err)
	}
}

func TestABackupFromAChatIsOfferedAndOnlyThenBroughtIn(t *testing.T) {
	const uri = "content://com.viber.voip.provider.internal_files/message/8"
	data, err := os.ReadFile("../player/testdata/release-1.1.0.zip")
	if err != nil {
		t.Fatal(err)
	}
	phone := nativetest.New()
	r := onPhone(t, phone)
	native.Poll()
	phone.Provide(uri, data)
	phone.Arrivals <- "uri " + uri
	awaitText(t, r, r.T("moving.offer"))
	if games, err := r.Library.Games(); len(games) != 0 || err != nil {
		t.Errorf("%d games came unasked: %v", len(games), err)
	}
	r.Tap("Bring a file in")
	awaitText(t, r, "New here: 11")
}

func TestADesktopsFileURIIsUnescaped(t *testing.T) {
	r := uitest.Open(t, t.TempDir(), Open)
	path := filepath.Join(t.TempDir(), "our game.carrom")
	if err := os.WriteFile(path, resignedRecord(t), 0o600); err != nil {
		t.Fatal(err)
	}
	Receive(r.App, "file:///"+strings.ReplaceAll(strings.TrimPrefix(filepath.ToSlash(path), "/"), " ", "%20"))
	awaitText(t, r, "Bimal")
}

func TestWhateverThePhoneRefusesIsToldAndTheAppGoesOn(t *testing.T) {
	arrives := func(failed native.Ability) func(*nativetest.Phone) {
		return func(phone *nativetest.Phone) {
			native.Poll()
			phone.Arrivals <- "failed " + string(failed)
		}
	}
	for _, c := range []struct {
		failed native.Ability
		do     func(*nativetest.Phone)
		want   string
	}{
		{native.Arrivals, arrives(native.Arrivals), "could not be taken"},
		{native.Noticing, arrives(native.Noticing), "notice that leads back"},
		{native.WiFi, arrives(native.WiFi), "turn mobile data off"},
		{native.Asking, func(*nativetest.Phone) { _, _ = native.AskText(native.Question{}) }, "box for typing"},
		{native.Awake, func(*nativetest.Phone) { native.KeepAwake(true) }, "may go dark"},
		{native.Bars, func(*nativetest.Phone) { native.SetDark(true) }, "hard to see"},
		{native.Clipboard, func(*nativetest.Phone) { native.Poll() }, "Copy and Paste"},
		{native.Multicast, func(*nativetest.Phone) { native.HoldMulticast()() }, "Tables nearby"},
		{native.Online, func(*nativetest.Phone) { native.StayOnline(native.Notice{Title: "A table"}) }, "may be cut off"},
		{native.Tick, func(*nativetest.Phone) { native.Haptic() }, "feel a tick"},
	} {
		t.Run(string(c.failed), func(t *testing.T) {
			phone := nativetest.New()
			r := onPhone(t, phone)
			phone.Answer(string(c.failed), nativetest.Throws)
			c.do(phone)
			awaitText(t, r, c.want)
			if c.failed == native.Arrivals { // the longest
				r.CheckFit()
			}
			r.Tap("OK")
			if r.Window.Canvas().Overlays().Top() != nil {
				t.Errorf("something is still in the way: %q", r.Texts())
			}
		})
	}
}
