package files

import (
	"testing"

	"carrom/ui/native"
	"carrom/ui/native/nativetest"
	"carrom/ui/uitest"
)

const dropbox = "content://com.dropbox.product.android.dbapp.document_provider.documents/document/7"

func onPhone(t *testing.T) (*uitest.Rig, *nativetest.Phone) {
	phone := nativetest.New().Answer("choose", dropbox).Answer("create", dropbox)
	t.Cleanup(native.Connect(phone.Bridge))
	return uitest.New(t), phone
}

func TestABackupGoesToDropboxAndComesBack(t *testing.T) {
	r, phone := onPhone(t)
	var saved bool
	Save(r.App, "carrom.zip", []byte("everything"), func() { saved = true })
	r.Clock.Finish()
	if got := *chooseOne(r); !saved || got != "everything" || string(phone.File(dropbox)) != got || phone.Last("create")[0] != "carrom.zip" {
		t.Errorf("saved is %v, and %q came back", saved, got)
	}
}

func TestAPickerThatIsClosedSaysNothingAndOneThatThrowsSaysWhatFailed(t *testing.T) {
	saveOne := func(r *uitest.Rig) { Save(r.App, "a.zip", []byte("a"), func() { t.Error("it is called saved") }) }
	openOne := func(r *uitest.Rig) {
		if got := *chooseOne(r); got != "" {
			t.Errorf("%q was read", got)
		}
	}
	for _, c := range []struct {
		verb, answer string
		do           func(*uitest.Rig)
		want         string
	}{
		{"choose", "", openOne, ""},
		{"choose", nativetest.Throws, openOne, "trouble.file-open"},
		{"read", nativetest.Throws, openOne, "trouble.file-open"},
		{"create", "", saveOne, ""},
		{"create", nativetest.Throws, saveOne, "trouble.file-save"},
		{"write", nativetest.Throws, saveOne, "trouble.file-save"},
		{"share-file", nativetest.Throws, func(r *uitest.Rig) { Share(r.App, "a.gif", nil, nil) }, "dialog.share-failed"},
	} {
		t.Setenv("TMPDIR", t.TempDir())
		r, phone := onPhone(t)
		phone.Provide(dropbox, []byte("record"))
		phone.Answer(c.verb, c.answer)
		c.do(r)
		r.Clock.Finish()
		if c.want != "" {
			r.Expect(r.T(c.want), "a stand-in threw")
		} else if len(r.Texts()) > 0 {
			t.Errorf("closing %s gave %q", c.verb, r.Texts())
		}
	}
}

func TestAMessageThatCannotBeSharedIsCopied(t *testing.T) {
	r, phone := onPhone(t)
	phone.Answer("share-text", "", nativetest.Throws)
	share := func() string {
		ShareText(r.App, "Come and play", nil)
		r.Clock.Finish()
		return r.Fyne.Clipboard().Content()
	}
	if copied := share(); copied != "" || phone.Last("share-text")[0] != "Come and play" {
		t.Fatalf("the sheet got %q, and the clipboard %q", phone.Last("share-text"), copied)
	}
	if copied := share(); copied != "Come and play" {
		t.Errorf("the clipboard has %q", copied)
	}
	r.Expect("Could not share that", "copied instead")
	r.CheckFit()
}
