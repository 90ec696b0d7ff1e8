//go:build linux

package xvfb

import (
	"os"
	"testing"
)

func atForm(t *testing.T) handset {
	p := &player{t: t, home: t.TempDir(), Window: &Window{Screen: newScreen(t), Bounds: phone}}
	must(t, os.MkdirAll(DataDir(p.home), 0o700))
	return p.onAndroid("form")
}

func TestOnAndroidTheKeyboardLosesNothing(t *testing.T) {
	h := atForm(t)

	// The keyboard goes at the press on OK, and the release must still find it.
	h.touch("Ask")
	h.see("OK")
	if !h.order(Order{Type: "Asha"}).Keyboard {
		t.Fatal("the keyboard did not come up")
	}
	h.touch("OK")
	h.see("Got [Asha]")

	// A paste comes as keys, each line break as Enter. Done is an Enter that nothing follows.
	h.touch("List")
	h.order(Order{Type: "Bimal\r\n\r\nChandra Rai\nDev"})
	h.order(Order{Type: "\n"})
	h.see("Got [Asha Bimal, Chandra Rai, Dev]")

	// The driver drops a joiner, so where the system has a dialog both ways use that.
	const name = "आचार्\u200dय"
	h.order(Order{Dialog: name + "\nEla"})
	h.touch("List")
	h.see("Got [Asha Bimal, Chandra Rai, Dev " + name + ", Ela]")
	h.touch("Ask")
	h.see("Got [Asha Bimal, Chandra Rai, Dev " + name + ", Ela " + name + " Ela]")
	if h.order(Order{}).Keyboard {
		t.Error("Fyne's keyboard is up beside the dialog's")
	}
}
