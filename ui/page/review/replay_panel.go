package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/boardpage"
	"carrom/ui/part/coaching"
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
	r.strokeSlider = newSlider(a, a.T("replay.course"), a.Accent, notches, r.pickStroke)
	r.timeSlider = newSlider(a, a.T("replay.scrub"), a.Gold, nil, r.pickTime)
	r.lead = nil
	r.moveSliders()
	return r.LayOut(r.refresh)
}

func (r *replay) refresh() {
	if !r.Built() {
		return
	}
	a := r.app
	var colour fyne.CanvasObject
	if p := r.before().Position(); !r.atEnd() {
		colour = stage.Colour(a.Kit, p.CoinsOf(p.Shooter()), 22)
	}
	story := kit.Middle(kit.Row(kit.Gap-2, colour, kit.Fill(a.Text(r.story(), 14).Centred())))
	var ahead fyne.CanvasObject
	if r.summary != nil {
		if r.lead == nil {
			r.lead = newLead(a, r.reader.castOf(r.game.History()[0]), r.summary, nil, r.show)
		}
		r.lead.point(r.index)
		ahead = r.lead.card
	}
	// The story has two lines to itself, so that what follows it seldom moves.
	story = kit.Stack(kit.Fixed(0, 40*a.TextScale, kit.Stack()), story)
	r.SetPanels(r.heading(), boardpage.Foot{Top: kit.Column(kit.Tight, r.steps(), story, r.tools()), Bottom: ahead, Keys: a.T("replay.keys")})
}

func (r *replay) heading() fyne.CanvasObject {
	a, p := r.app, r.before().Position()
	where := words.Dotted(a.T("play.board", "N", a.Number(p.Board)), words.Running(a.Catalog, &p.State))
	review := a.IconButton(a.T("review.title"), kit.ChartIcon(), kit.Quiet, r.review)
	if r.atEnd() {
		return r.Bar(a.T("replay.end"), nil, where, review)
	}
	return r.Bar(a.T("replay.stroke", "N", a.Number(r.index+1), "Total", a.Number(len(r.strokes))), nil, where, review)
}

// steps goes from stroke to stroke.
func (r *replay) steps() fyne.CanvasObject {
	a, some := r.app, len(r.strokes) > 0
	name, icon := a.T("replay.play"), theme.MediaPlayIcon()
	if r.motion != paused {
		name, icon = a.T("play.pause"), theme.MediaPauseIcon()
	}
	return kit.Row(kit.Tight,
		a.IconButton(a.T("replay.previous"), theme.MediaSkipPreviousIcon(), kit.Plain, kit.When(some, r.previous)),
		a.IconButton(name, icon, kit.Primary, kit.When(some, r.toggle)),
		a.IconButton(a.T("replay.next"), theme.MediaSkipNextIcon(), kit.Plain, kit.When(!r.atEnd(), r.next)),
		kit.Fill(r.strokeSlider),
	)
}

// tools look into one stroke.
func (r *replay) tools() fyne.CanvasObject {
	a, pathStyle := r.app, kit.Plain
	if r.paths {
		pathStyle = kit.Selected
	}
	speed := a.Text(a.Decimal(r.View.Time.Speed, 2)+"×", 13).Bold().Centred().Lines(1)
	return kit.Column(kit.Tight,
		boardpage.Tools(
			boardpage.Tool(a, a.T("replay.paths"), kit.PathIcon(), pathStyle, r.togglePaths),
			boardpage.Tool(a, a.T("replay.from-here"), kit.AimIcon(), kit.Plain, r.practise),
			boardpage.Tool(a, a.T("clip.button"), theme.MediaVideoIcon(), kit.Plain, kit.When(len(r.strokes) > 0, r.offerClip)),
		),
		kit.Row(kit.Tight, kit.Fixed(look.Touch, look.Touch, a.Tappable(a.T("setting.speed"), kit.Plain, speed, r.nextSpeed).Tipped()), kit.Fill(r.timeSlider)),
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
		return coaching.Paragraph(append(told, r.reader.ending(r.game))...)
	}
	told = append(told, r.reader.ruled(r.strokes[r.index]))
	if !r.exact {
		told = append(told, a.T("replay.sketch"))
	}
	return coaching.Paragraph(told...)
}
