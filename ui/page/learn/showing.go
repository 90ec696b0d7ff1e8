package learn

import (
	"time"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/board"
	"carrom/ui/kit"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
	"carrom/ui/words"
)

const (
	readingTime = 2.2 // seconds
	lookEvery   = 300 * time.Millisecond
)

// showing plays an example over and over, while it is scrolled into sight.
type showing struct {
	app      *shell.App
	example  example
	stage    *stage.Stage
	view     *board.View
	ruling   *kit.Label
	stopLook func()
}

func newShowing(a *shell.App, e example) *showing {
	s := &showing{app: a, example: e, stage: stage.New(a.Boards), ruling: a.Text("", 14).Bold().Centred(), stopLook: func() {}}
	s.view = s.stage.View
	s.view.Time.Speed = 1
	s.view.SetAimLine(board.WithPath)
	s.view.SetLayout(e.start.Layout)
	return s
}

func (s *showing) start() {
	s.view.SetLayout(s.example.start.Layout)
	s.view.Time.SetPaused(true)
	s.play(s.example.start, 0)
	s.stopLook = s.app.Loop.After(lookEvery, s.look)
}

func (s *showing) stop() {
	s.stopLook()
	s.view.Time.Stop()
}

// look holds the example unless its middle is in the window. Fyne does not say
// when something scrolls out of sight.
func (s *showing) look() {
	a := s.app
	middle := a.Fyne.Driver().AbsolutePositionForObject(s.view).Y + s.view.Size().Height/2
	s.view.Time.SetPaused(middle < 0 || middle > a.Window.Canvas().Size().Height)
	s.stopLook = a.Loop.After(lookEvery, s.look)
}

func (s *showing) play(p match.Position, step int) {
	if step == len(s.example.steps) {
		s.ruling.SetText("")
		s.view.Glide(s.example.start.Layout, func() { s.play(s.example.start, 0) })
		return
	}
	stroke := s.example.steps[step].aim(&p)
	s.view.Perform(p.Edge(), stroke, nil, func() {
		move, film, err := p.Strike(stroke)
		if err != nil {
			s.ruling.SetText(s.app.Troubles.Explain(err))
			return
		}
		s.stage.Show(stage.Scene{
			Film: film, Silent: true, Stopped: func() { s.ruling.SetText(s.sentence(&p, &move)) },
			Settled: &move.Settled, Linger: readingTime, Done: func() { s.play(move.Next(), step+1) },
		})
	})
}

func (s *showing) sentence(p *match.Position, m *match.Move) string {
	cast := words.Cast{Catalog: s.app.Catalog, Rules: p.Rules, Players: []match.Player{{}, {Name: s.app.T("learn.opponent")}}}
	if result := &m.Ruling.Result; m.Ruling.Reasons.Has(rules.BoardOver) {
		return cast.BoardTitle(&p.State, result) + ": " + cast.Sum(&p.State, result, result.Winner)
	}
	return cast.Ruling(&p.State, m)
}
