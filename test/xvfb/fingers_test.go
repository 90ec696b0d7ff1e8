//go:build linux

package xvfb

import (
	"bytes"
	"image"
	"testing"
	"time"

	"carrom/sim"
	"carrom/ui/shell"
)

// drag takes a finger that is down through some points.
func (h handset) drag(n int, points ...image.Point) {
	h.t.Helper()
	for _, at := range points {
		h.finger(n, Slide, at)
	}
}

func TestOnAndroidARestingThumbAndTheSystemsSwipesDoWhatThePlayerMeans(t *testing.T) {
	h := sit(t, "mobile", phone, fourPeople).onAndroid()
	h.touch("Continue")
	at := h.turn()
	thumb, edge, button := at(-400, -150), at(-408, 0), h.see("Pause").Bounds
	pause := func(n int) { // whose place is kept, since nothing can be seen under a gesture
		middle := h.Bounds.Min.Add(button.Min).Add(button.Size().Div(2))
		h.finger(n, Down, middle)
		h.finger(n, Up, middle)
	}

	// Android takes a swipe in from the edge, and then sends Back.
	h.finger(0, Down, at(-408, -320))
	h.drag(0, at(-370, -320), at(-330, -320))
	h.finger(0, Cancel, at(-330, -320))
	h.order(Order{Back: true})
	h.touch("Resume")

	// It takes a pull too, as when a call comes. The next touch is a tap on a button, and shoots nothing.
	h.turn()
	time.Sleep(shell.Settling)
	h.finger(0, Down, at(0, 150))
	h.drag(0, at(50, 50), at(100, -50))
	h.finger(0, Cancel, at(100, -50))
	pause(0)
	h.touch("Resume")

	// A thumb lies below the board, while another finger taps a button and then pulls.
	h.turn()
	time.Sleep(shell.Settling)
	rest := image.Pt(edge.X+8, at(0, -480).Y)
	h.finger(0, Down, rest)
	pause(1)
	h.finger(0, Up, rest)
	h.touch("Resume")
	h.turn()
	time.Sleep(shell.Settling)
	h.finger(0, Down, rest)
	h.finger(1, Down, at(0, 150))
	h.drag(1, at(0, 100), at(0, 60))
	h.drag(0, rest.Add(image.Pt(5, 5)))
	h.drag(1, at(0, 45))
	h.finger(1, Up, at(0, 45))
	h.expect(0, 0, 0.1, 0.3)
	h.finger(0, Up, rest)

	// East slides, and pulls without lifting. A thumb lands meanwhile, and the screen ends 70 units behind the striker.
	at = h.turn()
	h.finger(0, Down, at(0, -sim.BaseLine))
	h.drag(0, at(-50, -sim.BaseLine), at(-100, -sim.BaseLine), at(-100, -290), at(-100, -330))
	h.finger(1, Down, thumb)
	h.drag(0, at(-100, -395))
	h.finger(0, Up, at(-100, -395))
	h.expect(-100, 0, 0.99, 1)
}

func TestOnAndroidTheLoupeLiesBelowTheBarAndOnNoText(t *testing.T) {
	h := sit(t, "mobile", phone, fourPeople).onAndroid()
	h.touch("Continue")
	at := h.turn()
	pixels := func(r image.Rectangle) []byte {
		img, err := h.Capture(r)
		must(t, err)
		return img.Pix
	}
	between := image.Rectangle{at(-30, 520), at(30, 440)}.Canon()
	clear := []image.Rectangle{{h.Bounds.Min, h.Bounds.Min.Add(image.Pt(phone.Dx(), bars.Top))}, image.Rectangle{at(-360, 366), at(360, 300)}.Canon()}
	for _, thing := range h.order(Order{}).Things {
		if b := thing.Bounds.Add(h.Bounds.Min); !b.Empty() && b.Max.Y <= at(0, 370).Y && !b.Overlaps(between) {
			clear = append(clear, b.Inset(2))
		}
	}
	var before [][]byte
	for _, r := range append(clear, between) {
		before = append(before, pixels(r))
	}
	h.finger(0, Down, at(0, -100))
	h.drag(0, at(0, -200), at(0, -300))
	must(t, Await("the loupe", func() bool { return !bytes.Equal(pixels(between), before[len(clear)]) }))
	for i, r := range clear {
		if !bytes.Equal(pixels(r), before[i]) {
			t.Errorf("the loupe covers some of %v", r)
		}
	}
	if len(clear) < 6 {
		t.Errorf("only %d things lie above the board", len(clear)-2)
	}
}

func TestCtrlZTakesAStrokeBack(t *testing.T) {
	p := sit(t, "", desktop, fourPeople)
	p.tap(marigold)
	at := p.turn()
	p.do(Hold(at(0, 150), at(0, 20)) + Lift)
	p.expect(0, 0, 0.05, 0.3)
	p.turn()
	p.do("key ctrl+z sleep 0.6 key Return")
	must(t, Await("the take-back", func() bool { return p.game().TookBack() }))
}
