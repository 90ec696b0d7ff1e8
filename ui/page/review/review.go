// Package review is the pages that look back at a game: its replay, and the coach's
// report. They show and ask; carrom/coach judges.
package review

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/coach"
	"carrom/match"
	"carrom/player/people"
	"carrom/store"
	"carrom/ui/board"
	"carrom/ui/kit"
	"carrom/ui/loop/task"
	"carrom/ui/part/roster"
	"carrom/ui/part/versus"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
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
	seating  people.Seating
	stopped  bool
	progress *kit.Meter
	err      error
	moments  []coach.Moment
	pairs    []pair // the boards of each moment

	best      coach.Highlight
	bestBoard *diagram
}

// newReview starts work at once.
func newReview(a *shell.App, g *match.Game, you int) *review {
	r := &review{app: a, game: g, reader: reader{a, you}, progress: a.Meter(a.Accent, 0)}
	r.job.Start(a.Loop, func(ctx context.Context) func() {
		summary := coach.Summarise(g)
		var seating people.Seating
		if stored, err := a.Library.Game(g.Header().ID); err == nil { // one that is not stored has strangers' faces
			seating = stored.People
		}
		best, _ := coach.Best(ctx, g, coach.HumanHand()) // it fails only when the page has gone
		return func() {
			r.summary, r.seating, r.best = &summary, seating, best
			if best.Game != nil {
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
	r.progress.Set(0)
	r.job.Start(a.Loop, func(ctx context.Context) func() {
		moments, err := coach.Review(ctx, r.game, coach.HumanHand(), func(done, total int) {
			a.Loop.Post(func() { r.progress.Set(float64(done) / float64(total)) })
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
	a := r.app
	bar := a.Bar(a.T("review.title"), a.IconButton(a.T("replay.title"), theme.MediaPlayIcon(), kit.Quiet, func() { r.watch(0) }))
	switch {
	case r.game.Strokes() == 0:
		return a.Wide(bar, r.result(), a.Note(a.T("review.empty")))
	case r.summary == nil:
		return a.Wide(bar, r.result())
	}
	lead := newLead(a, r.reader.castOf(r.game.History()[0]), r.summary, r.moments, r.watch)
	card := 310 * a.TextScale
	parts := []fyne.CanvasObject{r.result(), kit.Grid(card, kit.Margin, r.highlight(), lead.card, r.rates()), r.status()}
	if len(r.moments) > 0 {
		var moments []fyne.CanvasObject
		for i := range r.moments {
			moments = append(moments, r.moment(i))
		}
		parts = append(parts, a.Heading(a.T("review.moments")), kit.Cells(max(card, a.Window.Canvas().Size().Width/4), kit.Margin, moments...))
	}
	return a.Wide(bar, parts...)
}

func (r *review) sides() versus.Sides {
	s := store.Summarise("", r.game)
	return versus.Of(r.reader.castOf(r.game), s.Scores, s.Winners)
}

func (r *review) result() fyne.CanvasObject {
	const side = 64
	a, sides := r.app, r.sides()
	faces := fyne.CanvasObject(kit.Fixed(1.25*side, side, kit.Stack()))
	if r.summary != nil {
		faces = sides.Faces(roster.Faces(r.game.Players(), roster.Seated(a, r.seating)), side)
	}
	return kit.Row(kit.Margin, faces, kit.Fill(kit.Column(-2, a.Heading(r.reader.ending(r.game)), a.Title(sides.Scores()))))
}

// status tells of the search, unless it has ended and found something.
func (r *review) status() fyne.CanvasObject {
	a := r.app
	line := func(text string, more, button fyne.CanvasObject) fyne.CanvasObject {
		return a.Card(kit.Row(kit.Margin, kit.Fill(kit.Column(kit.Tight+2, a.Text(text, 14), more)), button))
	}
	switch {
	case r.job.Busy():
		r.progress = a.Meter(a.Accent, r.progress.Value())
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

// rates has a card for each player, the winner's first.
func (r *review) rates() fyne.CanvasObject {
	a, sideOf, sides := r.app, r.game.Header().Rules.Side, r.sides()
	tallies := slices.Clone(r.summary.Tallies)
	slices.SortStableFunc(tallies, func(x, y coach.Tally) int { return sides.Place(sideOf(x.Seat)) - sides.Place(sideOf(y.Seat)) })
	var cards []fyne.CanvasObject
	for _, t := range tallies {
		cast := r.reader.castOf(r.game.History()[0])
		cast.Players = t.Players
		if t.Players[t.Seat].IsBot() {
			cast.Me = words.Nobody
		}
		share := float64(t.Scored) / float64(max(1, t.Strokes))
		cards = append(cards, kit.Fill(a.Card(kit.Column(kit.Tight,
			kit.Row(kit.Tight+2, swatch(sideOf(t.Seat)), kit.Fill(a.Body(cast.Name(t.Seat)).Bold()), a.Caption(a.T("review.fouls", "N", a.Number(t.Fouls))).Lines(1)),
			a.Meter(a.Good, share).Container, a.Text(a.T("review.pocketed", "Rate", a.Percent(share)), 13),
		))))
	}
	return kit.Column(kit.Gap, cards...)
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	switch r := r.(type) {
	case route.Replay:
		page := newReplay(a, r.Game, r.You)
		page.showEntry(r.Entry)
		a.Pages.Push(page)
	case route.Review:
		a.Pages.Push(newReview(a, r.Game, r.You))
	default:
		return false
	}
	return true
}
