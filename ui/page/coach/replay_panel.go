package coach

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/ui/kit"
	"carrom/ui/part/stage"
	"carrom/ui/words"
)

// Build implements shell.Page. The sliders outlive the panels, which change under a dragging finger.
func (r *replay) Build() fyne.CanvasObject {
	a := r.app
	var notches []float64
	for _, start := range r.boards() {
		notches = append(notches, float64(start)/float64(len(r.strokes)))
	}
	r.course = newSlider(a, a.T("replay.course"), a.Accent, notches, r.pickStroke)
	r.scrub = newSlider(a, a.T("replay.scrub"), a.Gold, nil, r.pickTime)
	r.chart = nil
	r.moveSliders()
	return r.build(206, r.refresh)
}

func (r *replay) refresh() {
	if !r.built {
		return
	}
	a := r.app
	var colour fyne.CanvasObject
	if p := r.before().Position(); !r.atEnd() {
		colour = stage.Colour(a.Kit, p.CoinsOf(p.Shooter()), 22)
	}
	story := kit.Middle(kit.Row(kit.Gap-2, colour, kit.Fill(a.Text(r.story(), 14).Centred())))
	foot := panel{controls: r.controls(), texts: []fyne.CanvasObject{story}, keys: a.T("replay.keys")}
	if r.summary != nil {
		if r.chart == nil {
			r.chart = newChart(a, r.summary, nil, r.show)
			r.chartCard = leadChart(a, r.reader.castOf(r.game.History()[0]), r.chart)
		}
		r.chart.point(r.index)
		foot.extra = r.chartCard
	}
	r.setPanels(r.heading(), foot)
}

func (r *replay) heading() fyne.CanvasObject {
	a, p := r.app, r.before().Position()
	where := words.Dotted(a.T("play.board", "N", a.Number(p.Board)), words.Running(a.Catalog, &p.State))
	review := a.IconButton(a.T("review.title"), kit.ChartIcon(), kit.Quiet, r.review)
	if r.atEnd() {
		return r.bar(a.T("replay.end"), nil, where, review)
	}
	return r.bar(a.T("replay.stroke", "N", a.Number(r.index+1), "Total", a.Number(len(r.strokes))), nil, where, review)
}

func (r *replay) controls() fyne.CanvasObject {
	a, some := r.app, len(r.strokes) > 0
	name, picture := a.T("replay.play"), theme.MediaPlayIcon()
	if r.motion != paused {
		name, picture = a.T("play.pause"), theme.MediaPauseIcon()
	}
	pathStyle := kit.Plain
	if r.paths {
		pathStyle = kit.Selected
	}
	speed := a.Text(a.Decimal(r.View.Time.Speed, 2)+"×", 13).Bold().Centred().Lines(1)
	return kit.Column(kit.Tight,
		kit.Row(kit.Tight,
			a.IconButton(name, picture, kit.Primary, when(some, r.toggle)), kit.Fill(r.scrub),
			kit.Fixed(44, 44, a.Tappable(a.T("setting.speed"), kit.Plain, speed, r.nextSpeed)),
		),
		kit.Row(kit.Tight,
			a.IconButton(a.T("replay.previous"), theme.MediaSkipPreviousIcon(), kit.Plain, when(some, r.previous)), kit.Fill(r.course),
			a.IconButton(a.T("replay.next"), theme.MediaSkipNextIcon(), kit.Plain, when(!r.atEnd(), r.next)),
		),
		tools(
			tool(a, a.T("replay.paths"), kit.PathIcon(), pathStyle, r.togglePaths),
			tool(a, a.T("replay.from-here"), kit.AimIcon(), kit.Plain, r.practise),
			tool(a, a.T("clip.button"), theme.MediaVideoIcon(), kit.Plain, when(some, r.offerClip)),
		),
	)
}

// story tells of the stroke shown, and of what happened since the one before.
func (r *replay) story() string {
	a := r.app
	var told []string
	for g := r.before(); g.Prev() != nil && g.Last().Kind != match.Stroke; g = g.Prev() {
		switch g.Last().Kind {
		case match.Replace, match.Timeout, match.TakeBack:
			told = append([]string{r.reader.castOf(g).Entry(g)}, told...)
		case match.Hint:
			told = append([]string{a.T("replay.hinted")}, told...)
		}
	}
	if r.atEnd() {
		return paragraph(append(told, r.reader.ending(r.game))...)
	}
	told = append(told, r.reader.ruled(r.strokes[r.index]))
	if !r.exact {
		told = append(told, a.T("replay.sketch"))
	}
	return paragraph(told...)
}
