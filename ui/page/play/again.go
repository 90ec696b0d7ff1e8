package play

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
)

// lastStroke returns the game just after the last stroke that the player has seen, or nil.
func (p *Page) lastStroke() *match.Game {
	if g := p.shown.LastRuled(); g != nil && g.Last().Kind == match.Stroke {
		return g
	}
	return nil
}

func (p *Page) mayWatchAgain() bool {
	return (p.phase <= asking || p.phase == showingResult) && p.lastStroke() != nil
}

// watchAgain shows the last stroke with its aim, and then goes back to where the page was.
func (p *Page) watchAgain() {
	const aimTime, lookTime = 0.7, 0.6 // seconds
	g, view, from := p.lastStroke(), p.stage.View, p.phase
	before, present := g.Prev().Position(), view.Layout()
	p.result.Close()
	p.cheer.Clear()
	p.endTurn()
	p.phase = watchingAgain
	p.refresh()
	p.pace()
	view.SetLayout(before.Layout)
	view.Stand(before.Edge(), gesture.PoseOf(g.Last().Move.Stroke))
	film, _ := g.Film()
	view.Time.Wait(aimTime*view.Time.Speed, func() {
		p.stage.Show(stage.Scene{Film: film, Settled: &present, Linger: lookTime, Done: func() {
			if p.phase = idle; from == showingResult {
				p.phase = showingResult
				p.showResult()
			}
			p.Sync()
		}})
	})
}

func (p *Page) mayTakeBack() bool {
	return p.local != nil && p.phase != watchingAgain && p.local.slipped() != nil
}

// askToTakeBack holds the game as the menu does, so that a bot does not play on meanwhile.
func (p *Page) askToTakeBack() {
	a, slip := p.app, p.local.slipped()
	p.hold(func(s *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{
			a.Title(a.T("slip.title")), a.Body(p.cast().Entry(slip)), a.Caption(a.T("slip.marked")),
			kit.Grid(110, kit.Gap, a.Button(a.T("common.cancel"), nil, kit.Plain, s.Close), a.Button(a.T("slip.button"), nil, kit.Primary, s.Then(p.takeBack))),
		}
	})
}

func (p *Page) takeBack() {
	p.result.Close()
	p.cheer.Clear()
	p.endTurn()
	p.phase = playingFilm // so that the page does not show each step back by itself
	p.local.takeBack()
	p.shown = p.table.Game()
	p.said = p.shown
	p.glideTo(p.shown.Position().Layout)
	p.Sync()
}
