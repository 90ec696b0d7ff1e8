package profile

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"

	"carrom/player/progress"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/chart"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

// point is one game on a chart.
type point struct {
	progress.Moment
	value float64
}

// newChart returns a line through a person's games, with its scale, which ends on
// multiples of step, its dates and a caption. A tap opens the game under it.
func newChart(a *shell.App, name, caption string, points []point, write func(float64) string, step float64) fyne.CanvasObject {
	if len(points) == 1 {
		return a.Body(a.T("progress.one-game")).In(a.Muted)
	}
	last, low, high := points[len(points)-1], math.Inf(1), math.Inf(-1)
	for _, p := range points {
		low, high = min(low, p.value), max(high, p.value)
	}
	low, high = math.Floor(low/step)*step, math.Ceil(high/step)*step
	if high == low {
		low = max(0, low-step)
		high = low + step
	}
	height := func(i int) float64 { return (points[i].value - low) / (high - low) }
	line := chart.New(a.Kit, chart.Plot{
		Name: name, Points: len(points), Inset: 7, Levels: []float64{0, 0.5, 1}, RuleInk: a.Line, Line: height, LineInk: a.Alert,
		Bands: []chart.Band{{Low: func(int) float64 { return 0 }, High: height, Ink: look.Fade(a.Gold, 0.18)}},
		Picked: func(at float64) {
			if id := points[int(math.Round(at))].Game; !strings.HasPrefix(id, progress.TypedPrefix) {
				a.Go(route.Record{ID: id})
			}
		},
	})
	label := func(text string) fyne.CanvasObject { return a.Text(text, 11).In(a.Muted).Lines(1) }
	scale := kit.Fixed(34*a.TextScale, chart.Height, kit.Column(0, label(write(high)), kit.Fill(kit.Stack()), label(write(low))))
	dates := kit.Row(kit.Gap, kit.Fixed(34*a.TextScale-kit.Tight, 1, kit.Stack()), kit.Fill(label(a.Day(points[0].Started.Local()))), label(a.Day(last.Started.Local())))
	return kit.Column(2, kit.Row(kit.Tight, scale, kit.Fill(line)), dates, kit.Inset(0, kit.Tight, a.Caption(caption)))
}
