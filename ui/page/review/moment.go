package review

import (
	"image/color"

	"fyne.io/fyne/v2"

	"carrom/coach"
	"carrom/match"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// diagram is a small board that shows one stroke, and plays it when it is tapped.
type diagram struct {
	*stage.Stage
	position *match.Position
	stroke   sim.Stroke
	film     *sim.Film
}

// pair is the stroke played and a better one.
type pair struct{ played, better *diagram }

func newPair(b *shell.Boards, m *coach.Moment) pair {
	position := m.Game.Prev().Position()
	p := pair{newDiagram(b, position, m.Game.Last().Move.Stroke), newDiagram(b, position, m.Better.Stroke)}
	p.played.View.SetMarks(inked(gist(p.played.film), look.Fade(board.Red, 0.85)))
	p.better.View.SetMarks(board.Advice(p.better.film, m.Better.Flukes))
	return p
}

func (p pair) rest() {
	p.played.rest()
	p.better.rest()
}

func newDiagram(b *shell.Boards, position *match.Position, s sim.Stroke) *diagram {
	d := &diagram{Stage: stage.New(b), position: position, stroke: s, film: stage.Film(position, s)}
	d.View.SetBottom(position.Edge())
	d.View.Time.Speed = 1
	d.rest()
	return d
}

func (d *diagram) rest() {
	d.Set(d.position)
	d.View.Stand(d.position.Edge(), gesture.Pose{Place: d.stroke.Millimetres()})
}

func (d *diagram) play() {
	const lookTime = 0.9 // seconds
	d.Show(stage.Scene{Film: d.film, Linger: lookTime, Done: d.rest})
}

func (r *review) moment(i int) fyne.CanvasObject {
	a, m, boards := r.app, &r.moments[i], r.pairs[i]
	position, cast := m.Game.Prev().Position(), r.reader.castOf(m.Game)
	heading, reason := verdict(a.Catalog, m)
	where := words.Dotted(cast.Name(position.Turn), a.T("review.stroke", "N", a.Number(numberOf(m.Game))))
	thumbnail := func(d *diagram, name string, ink color.Color, chance float64) fyne.CanvasObject {
		return a.Tappable(name, kit.Quiet, kit.Column(2, kit.Square(400, d.View), kit.Column(-3,
			a.Text(name, 14).Bold().In(ink).Centred().Lines(1),
			a.Caption(a.T("review.chance", "Chance", words.Chance(a.Catalog, chance))).Centred().Lines(1),
		)), func() {
			r.restBoards()
			d.play()
		})
	}
	try := func() { a.Go(route.Practice{From: position, Bottom: position.Edge(), Advice: &m.Better}) }
	return kit.Panel(a.Theme.Card, a.Line, kit.Inset(kit.Gap, kit.Gap+2, kit.Column(kit.Gap,
		kit.Inset(kit.Tight, 0, kit.Row(kit.Gap, pin(a, i+1), kit.Fill(kit.Column(-2, a.Heading(heading), a.Caption(where))), stage.Colour(a.Kit, position.CoinsOf(position.Shooter()), 26))),
		kit.Grid(100, kit.Tight+2,
			thumbnail(boards.played, a.T("review.played"), a.Alert, m.Chance), thumbnail(boards.better, a.T("review.better"), a.Good, m.Better.Chance),
		),
		kit.Fill(kit.Inset(kit.Tight, 0, a.Body(reason))),
		kit.Inset(kit.Tight, 0, kit.Grid(120, kit.Gap,
			a.Button(a.T("review.try"), kit.AimIcon(), kit.Primary, try),
			a.Button(a.T("review.watch"), nil, kit.Plain, func() { r.watch(numberOf(m.Game) - 1) }),
		)),
	)))
}

// numberOf returns which stroke of its game a game's latest is, from 1, not counting any taken back before it.
func numberOf(g *match.Game) int { return len(coach.Strokes(g)) }

// highlight shows the player's best stroke.
func (r *review) highlight() fyne.CanvasObject {
	if r.best.Game == nil {
		return nil
	}
	a, g := r.app, r.best.Game
	where := a.T("review.stroke", "N", a.Number(numberOf(g)))
	title := a.T("review.best")
	if cast := r.reader.castOf(g); cast.Me != g.Last().Seat {
		title, where = a.T("review.best-of-game"), words.Dotted(cast.Name(g.Last().Seat), where)
	}
	return kit.Panel(a.Glow, a.Gold, kit.Inset(kit.Gap, kit.Gap, kit.Grid(140, kit.Gap,
		a.Tappable(title, kit.Quiet, kit.Square(300, r.bestBoard.View), r.bestBoard.play),
		kit.Column(kit.Tight, a.Heading(title), a.Caption(where), a.Text(r.reader.castOf(g).Entry(g), 14),
			a.Caption(a.T("review.best-chance", "Chance", words.Chance(a.Catalog, r.best.Chance))),
			a.Button(a.T("review.watch-best"), nil, kit.Plain, func() { r.watch(numberOf(g) - 1) }),
		),
	)))
}
