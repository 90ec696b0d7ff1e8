package play

import (
	"fmt"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/match"
	"carrom/player/climb"
	"carrom/ui/kit"
	"carrom/ui/loop"
	"carrom/ui/shell"
)

const ascentWidth, ascentHeight = 300.0, 92.0

// ascent is the mountain with the climber on it, who goes up once however often the sheet is built.
type ascent struct {
	time     *loop.Timeline
	from, to int
	at       float64 // rungs
	move     func()
}

// campAt returns where the trail is at a rung, or between two. Rung 0 is its foot.
func campAt(rung float64) (x, y float64) {
	k := rung / match.Rungs
	return 20 + 226*k, 84 - 20*k - 34*k*k*k + 2.5*math.Cos(math.Pi*rung)*(1-k)
}

func (s *ascent) show(a *shell.App, face fyne.Resource, from, to, played int) fyne.CanvasObject {
	const side, wait, seconds = 26, 0.5, 1.4
	land := canvas.NewImageFromResource(mountain(to, played))
	rim := &canvas.Circle{FillColor: a.OnAccent}
	climber := kit.Stack(rim, kit.Inset(1.5, 1.5, canvas.NewImageFromResource(face)))
	var height fyne.CanvasObject = kit.Stack()
	if to > 0 {
		height = a.OnCloth().Text(a.T("climb.metres", "N", a.Number(climb.Height(to))), 16/a.TextScale).Bold().Lines(1)
	}
	s.move = func() {
		x, y := campAt(s.at)
		scale, hop := land.Size().Width/ascentWidth, 7*math.Abs(math.Sin(3*math.Pi*s.at))
		kit.Place(climber, float32(x)*scale-side/2, float32(y-hop)*scale-side-1, side, side)
	}
	if s.time == nil || from != s.from || to != s.to {
		s.stop()
		s.time, s.from, s.to, s.at = loop.NewTimeline(a.Loop), from, to, float64(to)
		if from != to && !a.Settings.LessMotion {
			s.time.Run(wait+seconds, func(t float64) {
				s.at = float64(from) + float64(to-from)*loop.Ease((t-wait)/seconds)
				s.move()
			}, nil)
		}
	}
	return kit.Box(kit.Plan{
		Height: func(width float32) float32 { return width * ascentHeight / ascentWidth },
		Arrange: func(size fyne.Size) {
			land.Resize(size)
			kit.Place(height, kit.Gap+2, kit.Tight, size.Width/2, 24)
			s.move()
		},
	}, land, height, climber)
}

func (s *ascent) stop() {
	if s.time != nil {
		s.time.Stop()
		s.at = float64(s.to)
	}
}

// mountain draws the trail, with a golden camp for each peak up to the highest beaten and a ring round the one just played.
func mountain(highest, played int) fyne.Resource {
	var trail, camps strings.Builder
	for rung := range match.Rungs + 1 {
		x, y := campAt(float64(rung))
		fmt.Fprintf(&trail, "%.1f,%.1f ", x, y)
		fill := "#FFFFFF"
		if rung <= highest {
			fill = "#FFB820"
		}
		if rung == played {
			fmt.Fprintf(&camps, `<circle cx="%.1f" cy="%.1f" r="5.6" fill="#D8323F"/>`, x, y)
		}
		if rung > 0 {
			fmt.Fprintf(&camps, `<circle cx="%.1f" cy="%.1f" r="3" fill="%s" stroke="#26314F" stroke-width="1"/>`, x, y, fill)
		}
	}
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g">`, ascentWidth, ascentHeight) +
		`<rect width="300" height="92" rx="10" ry="10" fill="#2A5CA8"/><circle cx="140" cy="46" r="25" fill="#4A7CC2"/><circle cx="140" cy="46" r="15" fill="#FFD98A"/>` +
		`<path d="M0 66L30 48L52 58L84 36L112 58L132 49L160 62L186 36L230 70L282 38L300 52V80H0Z" fill="#86A9DA"/>` +
		`<path d="M84 36L95 45L88 44L83 48L74 43Z M186 36L197 45L189 44L184 48L178 44Z M282 38L292 46L283 45L273 44Z" fill="#E9F1FC"/>` +
		`<path d="M90 92L134 62L172 56L205 43L246 24L268 48L300 70V82Q300 92 290 92Z" fill="#66739A"/>` +
		`<path d="M168 57L205 43L246 24L268 48L282 58L262 56L250 66L234 56L214 66L198 58L184 65Z" fill="#F6F9FF"/>` +
		`<path d="M246 24L268 48L300 70V82Q300 92 290 92H258L250 66L254 50Z" fill="#1E2C55" fill-opacity="0.3"/>` +
		`<path d="M0 78Q40 70 76 70Q110 62 134 66Q170 82 226 92H10Q0 92 0 82Z" fill="#3F9A5A"/>` +
		`<path d="M246 24V8" fill="none" stroke="#FFFFFF" stroke-width="1"/><path d="M246.5 7L256 13H250L256 19H246.5Z" fill="#E5303F"/>` +
		`<polyline points="` + strings.TrimSpace(trail.String()) + `" fill="none" stroke="#26314F" stroke-width="1.3"/>` + camps.String() + `</svg>`
	// Fyne keeps a drawing by its name.
	return fyne.NewStaticResource(fmt.Sprintf("ascent-%d-%d.svg", highest, played), []byte(svg))
}
