package board

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
)

// Words is what a board says to the shooter. With no Percent it says nothing.
type Words struct {
	Percent      func(fraction float64) string
	FartherIn    string // to someone whose pull has run out of screen
	ForwardOnly  string // to someone who aims where the game does not allow
	StrikerFalls string // to someone whose aim line shows that
}

// SetWords gives the board its language.
func (v *View) SetWords(w Words) { v.words, v.gauge.percents = w, nil }

// gauge is the power as a number beside the striker, and any word of warning.
type gauge struct {
	all            *fyne.Container
	power, warning *tag
	count          *tag
	counted        string // the seconds that are left, if any are shown
	urgent         bool
	percents       map[float64]string // those that have been put in words
	start          *canvas.Circle
	facing         bool // the words are turned to face the shooter
}

// tag is a few words on a dark ground, which may face any side.
type tag struct {
	*canvas.Image
	tagLook
	taken map[tagLook]*canvas.Image // since the power changes with nearly every move
}

type tagLook struct {
	text     string
	quarters int
	ground   color.NRGBA
	scale    float32 // of the screen
}

func (g *gauge) build() {
	g.power, g.warning, g.count = &tag{Image: newSprite()}, &tag{Image: newSprite()}, &tag{Image: newSprite()}
	g.start = &canvas.Circle{StrokeColor: Green, FillColor: look.Fade(Green, 0.25), StrokeWidth: 2.5}
	g.all = container.NewWithoutLayout(g.start, g.power.Image, g.warning.Image, g.count.Image)
	g.all.Hide()
}

// Says returns the words that are on the board now.
func (v *View) Says() []string {
	var texts []string
	for _, t := range []*tag{v.gauge.power, v.gauge.warning, v.gauge.count} {
		if v.gauge.all.Visible() && t.Visible() {
			texts = append(texts, t.text)
		}
	}
	return texts
}

// SetCountdown shows the shooter's seconds beside the striker, or none if the text is empty.
func (v *View) SetCountdown(text string, urgent bool) {
	if g := &v.gauge; text != g.counted || urgent != g.urgent {
		g.counted, g.urgent = text, urgent
		v.drawAim()
	}
}

func (v *View) drawGauge() {
	a, g := &v.aim, &v.gauge
	hide(g.start, g.power.Image, g.warning.Image, g.count.Image)
	// The figures lie along the base line, on the side that neither the aim nor the board's edge is on.
	side := -math.Copysign(1, a.pose.Place)
	if a.pose.Aiming && math.Abs(a.pose.Place) < sim.MaxPlace/2 && math.Abs(a.pose.Angle) > 20 {
		side = math.Copysign(1, a.pose.Angle)
	}
	beside := func(ahead float32) sim.Vec {
		return sim.Vec{X: a.pose.Place + side*(sim.StrikerRadius+float64(46/v.scale)), Y: -sim.BaseLine + float64(ahead/v.scale)}
	}
	if g.counted != "" {
		ground := Green
		if g.urgent {
			ground = Red
		}
		v.drawTag(g.count, g.counted, ground, beside(-21))
		g.all.Show()
	}
	if !a.mine || !a.pose.Aiming || v.words.Percent == nil {
		return
	}
	v.drawTag(g.power, v.percent(a.pose.Stroke().Fraction()), Brown, beside(6))
	switch warningAt := (sim.Vec{Y: -0.62 * sim.BaseLine}); {
	case a.barred:
		v.drawTag(g.warning, v.words.ForwardOnly, Brown, warningAt)
	case a.forecast.strikerFalls && v.words.StrikerFalls != "":
		v.drawTag(g.warning, v.words.StrikerFalls, Red, warningAt)
	case a.fartherIn != nil:
		v.drawTag(g.warning, v.words.FartherIn, Brown, warningAt)
		centre(g.start, v.PositionOf(*a.fartherIn), gesture.Slack)
		v.show(g.start)
	}
	g.all.Show()
}

func (v *View) percent(fraction float64) string {
	g, whole := &v.gauge, math.Round(100*fraction)
	if g.percents == nil {
		g.percents = map[float64]string{}
	}
	if g.percents[whole] == "" {
		g.percents[whole] = v.words.Percent(whole / 100)
	}
	return g.percents[whole]
}

// drawTag centres a tag on a point as the shooter sees it.
func (v *View) drawTag(t *tag, text string, colour color.NRGBA, at sim.Vec) {
	quarters := 0
	if v.gauge.facing {
		quarters = int(v.aim.edge-v.bottom) & 3
	}
	if want := (tagLook{text, quarters, colour, v.canvas.Scale()}); want != t.tagLook {
		if t.taken == nil || want.quarters != t.quarters {
			t.taken = map[tagLook]*canvas.Image{}
		}
		if t.taken[want] == nil {
			t.taken[want] = want.photograph(v.canvas)
		}
		t.tagLook, t.Image.Image = want, t.taken[want].Image
		t.Resize(t.taken[want].Size())
		v.canvas.Refresh(t.Image)
	}
	t.Move(v.PositionOf(v.aim.edge.ToBoard(at)).SubtractXY(t.Size().Width/2, t.Size().Height/2))
	t.Show() // and no refresh, which would upload the picture again
}

func (l tagLook) photograph(screen fyne.Canvas) *canvas.Image {
	const textSize, height = 14, 24
	label := &canvas.Text{Text: l.text, Color: Cream, TextSize: textSize, FontSource: look.Font(true), Alignment: fyne.TextAlignCenter}
	size := fyne.NewSize(label.MinSize().Width+14, height)
	ground, picture := &canvas.Rectangle{FillColor: look.Fade(l.ground, 0.88), CornerRadius: height / 2}, &canvas.Image{}
	kit.Place(ground, 0, 0, size.Width, size.Height)
	kit.Place(label, 0, 1, size.Width, size.Height)
	kit.Photograph(picture, container.NewWithoutLayout(ground, label), size, screen, l.quarters)
	return picture
}
