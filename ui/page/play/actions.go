package play

import (
	"fyne.io/fyne/v2"

	"carrom/ai"
	"carrom/match"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/part/playhead"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
)

// watchAgain shows the last stroke with its aim, and then goes back to where the page was.
func (p *Page) watchAgain() {
	const aimTime, lookTime = 0.7, 0.6 // seconds
	g, view := p.head.LastStroke(), p.stage.View
	if g == nil {
		return
	}
	before, present := g.Prev().Position(), view.Layout()
	p.result.Close()
	p.cheer.Clear()
	p.clearTurn()
	p.head.Replay()
	p.refresh()
	p.pace()
	view.SetLayout(before.Layout)
	view.SetStriker(p.strikerOf(before.Turn))
	view.Stand(before.Edge(), gesture.PoseOf(g.Last().Move.Stroke))
	film, _ := g.Film()
	view.Time.Wait(aimTime*view.Time.Speed, func() {
		p.stage.Show(stage.Scene{Film: film, Settled: &present, Linger: lookTime, Done: func() {
			p.head.Replayed()
			if p.head.Phase() == playhead.Resulting {
				p.showResult()
			}
			p.sync()
		}})
	})
}

// helped reports whether a game is out of the ratings already.
func helped(g *match.Game) bool { return g.Hinted() || g.TookBack() }

// askForHelp holds the game as the menu does, so that no bot or clock runs on, and warns of what the help costs.
func (p *Page) askForHelp(title, detail, action string, icon fyne.Resource, help func()) {
	a := p.app
	p.hold(func(s *shell.Sheet) []fyne.CanvasObject {
		var cost fyne.CanvasObject
		if !helped(p.state.Game) {
			cost = a.Note(a.T("help.unrated"))
		}
		return []fyne.CanvasObject{
			a.Title(title), a.Body(detail), cost,
			kit.Grid(110*a.TextScale, kit.Gap, a.Button(a.T("common.cancel"), nil, kit.Plain, s.Close), a.Button(action, icon, kit.Primary, s.Then(help))),
		}
	})
}

func (p *Page) askToTakeBack() {
	if n := p.narrator(); n.mayTakeBack() {
		p.askForHelp(n.T("slip.title"), n.Entry(p.state.Local.Slip), n.T("slip.button"), kit.TakeBackIcon(), p.takeBack)
	}
}

func (p *Page) takeBack() {
	p.result.Close()
	p.cheer.Clear()
	p.clearTurn()
	p.table.Watch(nil) // so that the page does not show each step back by itself
	p.state.Local.TakeBack()
	p.table.Watch(p.changed)
	g := p.table.State().Game
	p.head.Skip(g)
	p.series.Note(g)
	p.stage.View.Glide(g.Position().Layout, p.resume)
	p.sync()
}

func (p *Page) askHint() {
	switch a := p.app; {
	case !p.narrator().mayHint():
	case p.hint.advice != nil:
		p.stage.Pad.Suggest(p.hint.advice.Stroke)
	case p.hint.asked:
	case helped(p.state.Game):
		p.giveHint()
	default:
		p.askForHelp(a.T("help.hint-title"), a.T("help.hint-detail"), a.T("help.hint-button"), kit.HintIcon(), p.giveHint)
	}
}

func (p *Page) giveHint() {
	position := p.head.Shown().Position()
	p.hint.asked = true
	p.touched(p.byKeys)
	p.refresh()
	p.stage.Hint(position, func(advice ai.Advice, err error) {
		p.hint.asked = err == nil
		if err == nil {
			p.hint.advice = &advice
			p.stage.Advise(position, advice.Stroke, advice.Flukes)
			p.state.Local.MarkHint()
		}
		p.refresh()
	})
}

// turnBoard lets someone who watches look from the next seat.
func (p *Page) turnBoard() {
	players := p.head.Shown().Position().Rules.Players
	for seat := range players {
		if match.EdgeOf(players, seat) == p.stage.View.Bottom() {
			p.stage.View.SetBottom(match.EdgeOf(players, (seat+1)%players))
			break
		}
	}
	p.refresh()
}
