//go:build linux

package xvfb

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"carrom/ui/shell"
)

// bars are those of a phone with a notch and gestures, at the touch driver's scale.
var bars = Insets{Top: 56, Bottom: 34, Keyboard: 380}

// handset is a player whose app hears what Android would send it.
type handset struct {
	*player
	socket string
}

// onAndroid starts the player's app again as probe/phone, between Android's bars.
func (p *player) onAndroid(args ...string) handset {
	dir, err := os.MkdirTemp("", "phone") // a test's own folder may be too long a path for a socket
	must(p.t, err)
	p.t.Cleanup(func() { _ = os.RemoveAll(dir) })
	h := handset{p, filepath.Join(dir, "orders")}
	if p.App != nil {
		p.Kill()
	}
	w, err := p.Launch(p.home, p.Bounds, program(p.t, "carrom/test/xvfb/probe/phone", "mobile"), append([]string{h.socket}, args...)...)
	must(p.t, err)
	p.Window = w
	p.t.Cleanup(func() {
		if w.Kill(); p.t.Failed() {
			p.t.Logf("the app said:\n%s", &w.Log)
		}
	})
	must(p.t, Await("the probe", func() bool {
		_, err := Order{Insets: &bars}.Send(h.socket)
		return err == nil
	}))
	return h
}

func (h handset) order(o Order) Sight {
	h.t.Helper()
	s, err := o.Send(h.socket)
	must(h.t, err)
	return s
}

// finger works one finger at a point of the screen, such as Board.At gives.
func (h handset) finger(n int, action Action, at image.Point) Sight {
	h.t.Helper()
	return h.order(Order{Touch: &Touch{action, n, at.Sub(h.Bounds.Min)}})
}

// see waits until something with this label is in front and has stopped moving, and returns it.
func (h handset) see(label string) Thing {
	h.t.Helper()
	var last Thing
	var sight Sight
	err := Await(label, func() bool {
		before := last
		sight = h.order(Order{})
		last, _ = sight.Find(label)
		return !last.Bounds.Empty() && last == before
	})
	if err != nil {
		h.t.Fatalf("%v, among %v", err, sight.Things)
	}
	return last
}

// touch taps each of these in turn. The finger lifts where it landed, whatever has moved meanwhile.
func (h handset) touch(labels ...string) {
	h.t.Helper()
	for _, label := range labels {
		h.see(label)
		time.Sleep(shell.Settling)
		b := h.see(label).Bounds
		at := h.Bounds.Min.Add(b.Min).Add(b.Size().Div(2))
		h.finger(0, Down, at)
		h.finger(0, Up, at)
	}
}

func TestOnAndroidEverythingLiesBetweenTheBars(t *testing.T) {
	h := sit(t, "mobile", phone, fourPeople).onAndroid()
	h.touch("Continue")
	h.turn()
	things := h.order(Order{}).Things
	for _, thing := range things {
		if b := thing.Bounds; !b.Empty() && (b.Min.Y < bars.Top-1 || b.Max.Y > phone.Dy()-bars.Bottom+1) {
			t.Errorf("%q lies at %v", thing.Label, b)
		}
	}
	if len(things) == 0 {
		t.Error("the game has no controls")
	}
	h.order(Order{Back: true})
	h.see("Resume")
}
