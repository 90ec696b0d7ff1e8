package about

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"carrom/ui/kit"
	"carrom/ui/native"
	"carrom/ui/native/nativetest"
	"carrom/ui/page/about/credits"
	"carrom/ui/uitest"
)

type versioned struct{ fyne.App }

func (versioned) Metadata() fyne.AppMetadata { return fyne.AppMetadata{Version: "1.2.3"} }

// windows stands in for a registry, which refuses with err unless that is nil.
func windows(err error) registrar {
	var done bool
	return registrar{true, func() bool { return done }, func() error {
		done = err == nil
		return err
	}}
}

func TestAboutGivesTheVersionPrivacyAndWhoWroteTheNepali(t *testing.T) {
	r := uitest.New(t)
	r.Fyne = versioned{r.Fyne}
	r.Pages.Push(&page{app: r.App})
	r.Expect("Version 1.2.3", "no account, no advert and no server", "not yet been checked by a native speaker")
	if r.Find("Open them here") != nil {
		t.Error("registering is offered where it cannot be done")
	}
	r.Settings.Language = "ne"
	r.Rebuild()
	r.Expect("संस्करण १.२.३")
}

func TestAboutRegistersLinksAndSaysWhyItCouldNot(t *testing.T) {
	r := uitest.New(t)
	r.Pages.Push(&page{r.App, windows(fs.ErrPermission)})
	r.CheckFit()
	r.Tap("Open them here")
	r.Expect("Windows did not accept the change", r.Troubles.Explain(fs.ErrPermission))

	r.Pages.Push(&page{r.App, windows(nil)})
	r.Tap("Open them here")
	r.Expect("files open in this app")
}

func TestRegistrationIsOfferedOnceAndOnlyWhereItIsNeeded(t *testing.T) {
	r := uitest.New(t)
	done := windows(nil)
	done.register(r.App)
	for _, system := range []registrar{{}, done} {
		system.offer(r.App)
		if r.Clock.Finish(); len(r.Texts()) > 0 {
			t.Fatalf("asked needlessly: %q", r.Texts())
		}
	}
	system := windows(nil)
	system.offer(r.App)
	r.Clock.Finish()
	r.CheckFit()
	r.Tap("Not now")
	system.offer(r.App)
	if r.Clock.Finish(); len(r.Texts()) > 0 || system.done() {
		t.Errorf("after a refusal, the page says %q and registered is %v", r.Texts(), system.done())
	}

	r = uitest.New(t)
	system.offer(r.App)
	r.Clock.Finish()
	if r.Tap("Open them here"); !system.done() {
		t.Error("agreeing registered nothing")
	}
}

func load(t *testing.T) []credits.Part {
	parts, err := credits.Load()
	if err != nil {
		t.Fatal(err)
	}
	return parts
}

func TestEveryPartIsListedAndOpensItsLicence(t *testing.T) {
	r := uitest.New(t)
	r.Pages.Push(New(r.App))
	r.Tap("Licences")
	r.CheckFit()
	r.Tap("Noto Sans Devanagari")
	r.Expect("SIL OPEN FONT LICENSE", "Page 1 of")
	r.CheckFit()
	scroll := func() *kit.Scroll { return uitest.All[*kit.Scroll](r)[0] }
	scroll().SetOffset(200)
	if r.Tap("Next page"); scroll().Offset() != 0 {
		t.Error("the next page does not start at its top")
	}
	r.Pages.Back()

	var listed []string
	for range (len(load(t)) + partsPerLeaf - 1) / partsPerLeaf {
		listed = append(listed, r.Texts()...)
		r.Tap("Next page")
	}
	for _, p := range load(t) {
		if !slices.Contains(listed, breakable(p.Name)) {
			t.Errorf("%s is not listed", p.Name)
		}
	}
}

func TestNoWordOfALicenceIsLostBetweenLeaves(t *testing.T) {
	for _, p := range load(t) {
		var shown, written []string
		for _, para := range slices.Concat(leaves(paragraphs(p))...) {
			if !para.heading {
				shown = append(shown, strings.Fields(para.text)...)
			}
		}
		for _, n := range p.Notices {
			written = append(written, strings.Fields(rule.ReplaceAllString(n.Text, " "))...)
		}
		if len(written) == 0 || !slices.Equal(shown, written) {
			t.Errorf("%s shows %d words of %d", p.Name, len(shown), len(written))
		}
	}
}

func TestOnAPhonePrivacySaysWhatAndroidsBackupHolds(t *testing.T) {
	const said = "Android keeps a copy of your people, games, events and settings"
	r := uitest.New(t)
	r.Pages.Push(&page{app: r.App})
	if r.Shows(said) {
		t.Error("a computer speaks of Android")
	}
	defer native.Connect(nativetest.New().Bridge)()
	r.Rebuild()
	r.Expect(said, "are never copied")
	r.CheckFit()
}
