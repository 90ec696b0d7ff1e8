// Package practice is the page of a free board. It shows and asks; carrom/coach judges.
package practice

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/ai"
	"carrom/coach"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/part/boardpage"
	"carrom/ui/part/coaching"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// practice is a free board.
type practice struct {
	boardpage.Page
	app  *shell.App
	free *coach.Practice

	said, note string
	trails     bool // the marks are the last stroke's, and go once the next is aimed
	advice     ai.Advice
	advised    coach.Setup // what the advice is for

	arranging bool
	chosen    int  // the piece that keys move, or noPiece
	nudged    bool // the latest change was a key moving that piece
}

func newPractice(a *shell.App, from *match.Position) *practice {
	p := &practice{Page: boardpage.New(a), app: a, free: coach.NewPractice(from), chosen: noPiece}
	p.View.SetBottom(p.free.Edge)
	p.Pad.Grab = p.grab
	p.Pad.OnPose = func(pose gesture.Pose) {
		if p.trails && pose.Aiming {
			p.mark(nil)
		}
	}
	p.settle(a.T("practice.welcome"))
	return p
}

// Build implements shell.Page.
func (p *practice) Build() fyne.CanvasObject {
	p.app.Boards.Dress(p.View)
	return p.LayOut(p.refresh)
}

func (p *practice) mark(marks []board.Mark) {
	p.trails = false
	p.View.SetMarks(marks)
}

// settle shows the board as it is now, ready for whatever is next.
func (p *practice) settle(said string) {
	p.Halt()
	p.said, p.note, p.nudged = said, "", false
	p.View.SetSurface(p.free.Surface)
	p.View.SetLayout(p.free.Layout)
	p.mark(nil)
	switch {
	case p.arranging:
		p.choose(p.chosen)
	case !p.free.HasRoom():
		p.said = p.app.T("practice.no-room")
	default:
		p.Ask(p.free.Position(), p.shoot)
	}
	p.refresh()
}

func (p *practice) shoot(s sim.Stroke) {
	a, before := p.app, p.free.Position()
	p.Halt()
	outcome, film, err := p.free.Shoot(s)
	if err != nil {
		p.settle(a.T("practice.blocked"))
		return
	}
	p.said, p.note = "", ""
	p.mark(nil)
	p.refresh()
	p.Show(stage.Scene{Film: film, Settled: &p.free.Layout, Done: func() {
		p.settle(coaching.WhatFell(a.Catalog, &outcome))
		p.View.SetMarks(board.Trails(film))
		p.trails = true
		p.explain(before, s)
	}})
}

// explain says how a stroke missed, if it did and the coach can tell.
func (p *practice) explain(before *match.Position, s sim.Stroke) {
	if before.Check() != nil { // the board was empty
		return
	}
	p.Job.Start(p.app.Loop, func(context.Context) func() {
		miss, found := coach.Diagnose(before, s)
		return func() {
			if found {
				p.note = coaching.Paragraph(coaching.Fault(p.app.Catalog, miss), coaching.Remedy(p.app.Catalog, s, miss))
				p.refresh()
			}
		}
	})
}

func (p *practice) undo() {
	if !p.free.CanUndo() {
		return
	}
	p.Halt()
	s := p.free.Undo()
	p.settle("")
	switch {
	case s == nil || p.arranging:
	case p.advised == p.free.Setup:
		p.showAdvice()
	default:
		p.Pad.Suggest(*s)
		p.said = p.app.T("practice.undone")
		p.refresh()
	}
}

func (p *practice) repeat() {
	if !p.free.CanRepeat() {
		return
	}
	p.Halt()
	s, err := p.free.Repeat()
	if err != nil {
		p.settle(p.app.T("practice.blocked"))
		return
	}
	p.settle("")
	p.Pad.Withdraw()
	p.refresh()
	p.View.Perform(p.free.Edge, s, nil, func() { p.shoot(s) })
}

func (p *practice) change(edit func(*coach.Setup)) {
	p.Halt()
	s := p.free.Setup
	edit(&s)
	p.free.Set(s)
	p.settle("")
}

func (p *practice) nextEdge() { p.change(func(s *coach.Setup) { s.Edge = (s.Edge + 1) % 4 }) }

// nextSurface changes the board under the same pieces.
func (p *practice) nextSurface() {
	all := sim.Surfaces()
	next := all[(slices.Index(all, p.free.Surface.Named())+1)%len(all)]
	p.change(func(s *coach.Setup) { s.Surface = next })
	p.said = words.SurfaceAbout(p.app.Catalog, next)
	p.refresh()
}

func (p *practice) nextCoins() {
	p.change(func(s *coach.Setup) {
		s.Coins = map[sim.Set]sim.Set{rules.Coins: rules.Whites, rules.Whites: rules.Blacks, rules.Blacks: rules.Coins}[s.Coins]
	})
}

func (p *practice) mayHint() bool { return p.Pad.Asking() && p.free.Layout.On != 0 }

func (p *practice) hint() {
	if p.advised == p.free.Setup {
		p.showAdvice()
		return
	}
	a, setup, position := p.app, p.free.Setup, p.free.Position()
	p.note = a.T("hint.thinking")
	p.refresh()
	p.Hint(position, func(advice ai.Advice, err error) {
		if err != nil {
			p.settle(a.Troubles.Explain(err))
			return
		}
		p.advise(advice, setup)
	})
}

func (p *practice) advise(advice ai.Advice, about coach.Setup) {
	p.advice, p.advised = advice, about
	p.showAdvice()
}

func (p *practice) showAdvice() {
	p.Job.Stop()
	p.trails = false
	p.Advise(p.free.Position(), p.advice.Stroke, p.advice.Flukes)
	p.said, p.note = "", words.Advice(p.app.Catalog, p.advice)
	p.refresh()
}

func (p *practice) refresh() {
	if !p.Built() {
		return
	}
	a := p.app
	goal := a.T(map[sim.Set]string{rules.Coins: "practice.for-any", rules.Whites: "practice.for-white", rules.Blacks: "practice.for-black"}[p.free.Coins])
	hint := a.IconButton(a.T("hint.button"), kit.HintIcon(), kit.Quiet, kit.When(p.mayHint(), p.hint))
	undo := a.IconButton(a.T("practice.undo"), theme.ContentUndoIcon(), kit.Quiet, kit.When(p.free.CanUndo(), p.undo))
	if p.arranging {
		p.SetPanels(p.Bar(a.T("arrange.title"), stage.Colour(a.Kit, p.free.Coins, 16), goal, undo), p.arrangePanel())
		return
	}
	var note fyne.CanvasObject
	if p.note != "" {
		note = a.Note(p.note)
	}
	var said fyne.CanvasObject
	if p.said != "" {
		said = a.Text(p.said, 14).Centred()
	}
	side := kit.Fixed(22, 22, a.Seat(int(p.free.Edge-p.View.Bottom()), true))
	p.SetPanels(p.Bar(a.T("practice.title"), stage.Colour(a.Kit, p.free.Coins, 16), goal, hint), boardpage.Foot{Keys: a.T("practice.keys"), Top: kit.Column(kit.Tight, boardpage.Tools(
		boardpage.Tool(a, a.T("practice.undo"), theme.ContentUndoIcon(), kit.Plain, kit.When(p.free.CanUndo(), p.undo)),
		boardpage.Tool(a, a.T("practice.repeat"), theme.MediaReplayIcon(), kit.Plain, kit.When(p.free.CanRepeat(), p.repeat)),
		boardpage.Tool(a, a.T("practice.arrange"), kit.MoveIcon(), kit.Plain, p.toggleArranging),
	), said, note), Bottom: boardpage.Tools(
		boardpage.PictureTool(a, a.T("practice.side"), side, kit.Plain, p.nextEdge),
		boardpage.Tool(a, words.Surface(a.Catalog, p.free.Surface.Named()), theme.GridIcon(), kit.Plain, p.nextSurface),
	)})
}

// Back implements shell.Backer.
func (p *practice) Back() bool {
	if p.Pad.Back() {
		return true
	}
	if p.arranging {
		p.toggleArranging()
		return true
	}
	return false
}

// Key implements shell.Keyer.
func (p *practice) Key(k shell.Key) bool {
	if p.arranging && p.arrangeKey(k) || p.Pad.Key(k.KeyEvent, k.Shift, k.Repeat) {
		return true
	}
	return k.Press(map[fyne.KeyName]func(){
		fyne.KeyZ: p.undo, fyne.KeyR: kit.When(!p.arranging, p.repeat), fyne.KeyE: p.nextEdge, fyne.KeyB: p.nextSurface, fyne.KeyM: p.toggleArranging,
		fyne.KeyH: kit.When(p.mayHint(), p.hint),
	})
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	to, ok := r.(route.Practice)
	if !ok {
		return false
	}
	p := newPractice(a, to.From)
	if to.From != nil {
		p.View.SetBottom(to.Bottom)
	}
	if to.Advice != nil {
		p.advise(*to.Advice, p.free.Setup)
	}
	a.Pages.Push(p)
	return true
}
