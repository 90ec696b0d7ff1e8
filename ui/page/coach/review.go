package coach

import (
	"context"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/coach"
	"carrom/match"
	"carrom/ui/board"
	"carrom/ui/kit"
	"carrom/ui/loop/task"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// review is the coach's report on a game.
type review struct {
	app    *shell.App
	game   *match.Game
	reader reader
	under  *replay // the page that opened this one, if it is the game's replay
	inView bool

	job      task.Latest
	summary  *coach.Summary
	stopped  bool
	progress *meter
	err      error
	moments  []coach.Moment
	pairs    []pair // the boards of each moment

	best      coach.Highlight
	bestBoard *diagram
}

// newReview starts work at once.
func newReview(a *shell.App, g *match.Game, you int) *review {
	r := &review{app: a, game: g, reader: reader{a, you}, progress: newMeter(a, a.Accent, 0)}
	r.job.Start(a.Loop, func(ctx context.Context) func() {
		summary := coach.Summarise(g)
		best, _ := coach.Best(ctx, g, coach.HumanHand()) // it fails only when the page has gone
		return func() {
			if r.summary, r.best = &summary, best; best.Game != nil {
				r.bestBoard = newDiagram(a.Boards, best.Game.Prev().Position(), best.Game.Last().Move.Stroke)
				r.bestBoard.View.SetMarks(inked(gist(r.bestBoard.film), board.Green))
			}
			r.search()
		}
	})
	return r
}

func (r *review) search() {
	a := r.app
	r.stopped, r.moments, r.pairs = false, nil, nil
	r.progress.set(0)
	r.job.Start(a.Loop, func(ctx context.Context) func() {
		moments, err := coach.Review(ctx, r.game, coach.HumanHand(), func(done, total int) {
			a.Loop.Post(func() { r.progress.set(float64(done) / float64(total)) })
		})
		stopped := ctx.Err() != nil
		return func() {
			r.stopped, r.moments, r.err = stopped, moments, err
			for i := range moments {
				r.pairs = append(r.pairs, newPair(a.Boards, &moments[i]))
			}
			r.rebuild()
		}
	})
	r.rebuild()
}

func (r *review) rebuild() {
	if r.inView {
		r.app.Rebuild()
	}
}

// InView implements shell.Shown.
func (r *review) InView(inView bool) {
	r.inView = inView
	r.restBoards()
}

func (r *review) restBoards() {
	for _, p := range r.pairs {
		p.rest()
	}
	if r.bestBoard != nil {
		r.bestBoard.rest()
	}
}

// Close implements shell.Closer.
func (r *review) Close() { r.job.Stop() }

// watch opens the replay just before a stroke.
func (r *review) watch(index int) {
	if r.under != nil {
		r.under.show(index)
		r.app.Pages.Pop()
		return
	}
	page := newReplay(r.app, r.game, r.reader.seat)
	page.overReview = true
	page.show(index)
	r.app.Pages.Push(page)
}

// Build implements shell.Page.
func (r *review) Build() fyne.CanvasObject {
	a, p := r.app, r.game.Position()
	bar := a.Bar(a.T("review.title"), a.IconButton(a.T("replay.title"), theme.MediaPlayIcon(), kit.Quiet, func() { r.watch(0) }))
	result := kit.Column(0, a.Heading(r.reader.ending(r.game)), a.Caption(words.Dotted(
		words.Scores(a.Catalog, p.Scores[:p.Rules.Sides()]), a.N("history.strokes", r.game.Strokes()), a.Date(r.game.Header().Started.Local()),
	)))
	switch {
	case r.game.Strokes() == 0:
		return a.Document(bar, result, a.Note(a.T("review.empty")))
	case r.summary == nil:
		return a.Document(bar, result)
	}
	parts := []fyne.CanvasObject{result, r.highlight(), r.status(), leadChart(a, r.reader.castOf(r.game.History()[0]), newChart(a, r.summary, r.moments, r.watch)), r.rates()}
	if len(r.moments) > 0 {
		parts = append(parts, a.Heading(a.T("review.moments")))
	}
	for i := range r.moments {
		parts = append(parts, r.moment(i))
	}
	return a.Document(bar, parts...)
}

// status tells of the search, unless it has ended and found something.
func (r *review) status() fyne.CanvasObject {
	a := r.app
	line := func(text string, more, button fyne.CanvasObject) fyne.CanvasObject {
		return a.Card(kit.Row(kit.Margin, kit.Fill(kit.Column(kit.Tight+2, a.Text(text, 14), more)), button))
	}
	switch {
	case r.job.Busy():
		r.progress = newMeter(a, a.Accent, r.progress.value)
		return line(a.T("review.working"), r.progress.Container, a.Button(a.T("review.stop"), nil, kit.Plain, r.job.Hurry))
	case r.err != nil:
		return a.Note(a.Troubles.Explain(r.err))
	case r.stopped:
		return line(a.T("review.stopped"), nil, a.Button(a.T("review.again"), nil, kit.Plain, r.search))
	case len(r.moments) == 0:
		return a.Note(a.T("review.flawless"))
	}
	return nil
}

func (r *review) rates() fyne.CanvasObject {
	a, settings := r.app, r.game.Header().Rules
	var rows []fyne.CanvasObject
	for _, t := range r.summary.Tallies {
		rate := func(key string, count int, ink color.Color) fyne.CanvasObject {
			share := float64(count) / float64(max(1, t.Strokes))
			return kit.Column(2, a.Text(a.T(key, "Rate", a.Percent(share), "N", a.Number(count)), 13).Lines(1), newMeter(a, ink, share).Container)
		}
		cast := r.reader.castOf(r.game.History()[0])
		if cast.Players = t.Players; t.Players[t.Seat].IsBot() {
			cast.Me = words.Nobody
		}
		name := cast.Name(t.Seat)
		rows = append(rows, kit.Column(2,
			kit.Row(kit.Tight+2, swatch(settings.Side(t.Seat)), kit.Fill(a.Body(name).Bold()), a.Caption(a.N("history.strokes", t.Strokes)).Lines(1)),
			kit.Grid(110, kit.Margin, rate("review.pocketed", t.Scored, a.Good), rate("review.fouls", t.Fouls, a.Alert)),
		))
	}
	return a.Card(rows...)
}
