//go:build linux

package xvfb

import (
	"bytes"
	"image"
	"math"
	"testing"

	"carrom/player/settings"
	"carrom/sim"
)

func slowTap(p image.Point) string { return Move(p) + "mousedown 1 sleep 0.8 mouseup 1 sleep 0.12 " }

// pullDown pulls 60 units towards the bottom of the phone, which gives 23%.
func pullDown(from image.Point) string { return Hold(from, from.Add(image.Pt(0, 84))) + Lift }

func TestFourOnAPhoneMakeNoStrokeByAccident(t *testing.T) {
	p := sit(t, "mobile", phone, fourPeople)
	must(t, p.Press(marigold, slowTap))
	p.goRound() // this driver takes no keys on a desktop

	at := p.turn()
	for _, waiting := range []sim.Edge{sim.East, sim.North, sim.West} {
		p.do(Hold(p.board.At(waiting, -150, -325), p.board.At(waiting, 150, -325)) + Lift)
	}
	p.do(Hold(at(0, -sim.BaseLine), at(-180, -sim.BaseLine+25)) + Lift) // along the base line, and not quite straight
	p.do(Hold(at(-180, -sim.BaseLine), at(-180, -sim.BaseLine-90)) + Lift)
	p.expect(-180, 0, 0.05, 0.2)
}

func TestAPullOnAPhoneHasOnePowerWhereverItStarts(t *testing.T) {
	p := sit(t, "mobile", phone, func(s *settings.Settings) {
		s.Mode, s.Bots, s.TipsSeen = settings.OnOneDevice, [4]bool{1: true}, 9
	})
	p.tap(marigold)
	var first float64
	for i, start := range []func() image.Point{
		func() image.Point { return p.board.At(sim.South, 0, 150) },
		func() image.Point { return image.Pt(phone.Min.X+phone.Dx()/2, phone.Max.Y-92) }, // off the board, and ending at the screen's edge
	} {
		must(t, Await("our turn", func() bool { return p.game().Position().Turn == 0 }))
		p.turn()
		p.strokes = p.game().Strokes()
		p.do(pullDown(start()))
		power := p.expectAnywhere(0, 0.2, 0.27).Fraction()
		if i == 0 {
			first = power
		} else if math.Abs(power-first) > 0.01 {
			t.Errorf("the same pull gave %v and %v", first, power)
		}
	}
}

// patch returns the pixels between two points of the board, as the south sees them.
func (p *player) patch(x0, y0, x1, y1 float64) []byte {
	p.t.Helper()
	img, err := p.Capture(image.Rectangle{p.board.At(sim.South, x0, y0), p.board.At(sim.South, x1, y1)}.Canon())
	must(p.t, err)
	return img.Pix
}

func TestAimingOnASidewaysPhoneShowsThePowerAndHidesNoPlay(t *testing.T) {
	p := sit(t, "mobile", image.Rect(100, 50, 1136, 554), fourPeople)
	p.tap(marigold)
	at := p.turn()
	far := func() []byte { return p.patch(-sim.HalfSurface, 120, sim.HalfSurface, sim.HalfSurface) }
	besideStriker := func() []byte { return p.patch(-150, -sim.BaseLine, -90, -sim.BaseLine+25) }
	farBefore, besideBefore := far(), besideStriker()
	p.do(Hold(at(0, -100), at(0, -330)))
	must(t, Await("the power as a number", func() bool { return !bytes.Equal(besideStriker(), besideBefore) }))
	if !bytes.Equal(far(), farBefore) {
		t.Error("something covers the far side of the board")
	}
	p.do(Lift)
	p.expect(0, 0, 0.3, 0.8)
}

func TestInPracticeAPullFromTheQueenLeavesHerAlone(t *testing.T) {
	p := sit(t, "mobile", phone, func(*settings.Settings) {}).onAndroid()
	p.touch("Learn", "Practice")
	at := p.turn()
	rack, striker := func() []byte { return p.patch(-90, -90, 90, 90) }, func() []byte { return p.patch(-40, -sim.BaseLine-30, 40, -sim.BaseLine+30) }
	rackBefore, strikerBefore := rack(), striker()
	p.do(Hold(at(0, 0), at(130, 0)))
	must(t, Await("the aim", func() bool { return !bytes.Equal(striker(), strikerBefore) }))
	p.do(Lift)
	must(t, Await("the rack as it was", func() bool { return bytes.Equal(rack(), rackBefore) }))
}
