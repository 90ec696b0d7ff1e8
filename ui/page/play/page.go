// Package play is the page on which a game is played. It shows a record entry
// by entry and asks each seat for its stroke; it judges nothing itself.
package play

import (
	"time"

	"fyne.io/fyne/v2"

	"carrom/ai"
	"carrom/ui/board/gesture"
	"carrom/ui/native"
	"carrom/ui/part/cheer"
	"carrom/ui/part/playhead"
	"carrom/ui/part/roster"
	"carrom/ui/part/stage"
	"carrom/ui/part/table"
	"carrom/ui/shell"
)

// Page is a game in play.
type Page struct {
	app   *shell.App
	table table.Table
	state table.State // as of the last sync
	head  playhead.Head

	stage        *stage.Stage
	cheer        *cheer.Layer
	surround     *surround
	menu, result *shell.Sheet
	inView       bool

	placing placing
	hint    hint
	series  playhead.Series
	gains   gains
	ascent  ascent
	remark  remark
	byKeys  bool // the striker was last worked by keys
	reading bool // the clock waits for the player to take in how things stand
	ticked  int  // the second that was last heard

	stopClock, stopRemark, stopReading func()
}

// hint is the coach's advice for the stroke in hand.
type hint struct {
	asked  bool
	advice *ai.Advice
}

// newPage returns the page for a table, which it closes when it is closed itself.
func newPage(a *shell.App, t table.Table) *Page {
	p := &Page{
		app: a, table: t, state: t.State(), stage: stage.New(a.Boards), cheer: cheer.New(a), byKeys: a.Keys.Used(),
		stopClock: func() {}, stopRemark: func() {}, stopReading: func() {},
	}
	seen := p.state.Game
	if from := p.state.From; from > 0 && from <= seen.Len() {
		seen = seen.History()[from-1]
	}
	p.head = playhead.At(seen)
	t.Bots().Watch = func(pose gesture.Pose) {
		if p.head.Phase() == playhead.Idle && p.head.CaughtUp(p.state.Game) {
			p.stage.View.Stand(p.head.Shown().Position().Edge(), pose)
		}
	}
	p.stage.Pad.OnPose, p.stage.Pad.Grab, p.stage.Pad.OnKeys = t.Pose, p.placing.grab, p.touched
	p.placing.view = p.stage.View
	p.setUp()
	t.Watch(p.changed)
	a.Boards.WarmSound()
	return p
}

// Build implements shell.Page.
func (p *Page) Build() fyne.CanvasObject {
	p.app.Boards.Dress(p.stage.View)
	p.state.Notice, p.state.Said = p.table.State().Notice, p.table.State().Said // in the language as it is now
	p.surround = newSurround(p.app, p.stage, p.cheer, controls{
		pause: p.openMenu, hint: p.askHint, takeBack: p.askToTakeBack, replay: p.watchAgain, placed: p.finishPlacing, turnBoard: p.turnBoard,
		talk: func() { p.state.Talk() }, watchers: func() { p.state.ShowWatchers() }, notice: func() { p.state.Notice.Open() },
	})
	p.refresh()
	return p.surround.Container
}

// refresh brings all that stands round the board up to date.
func (p *Page) refresh() {
	if p.app.Pages.Top() == p && p.surround != nil {
		p.surround.show(p.narrator().display())
	}
}

func (p *Page) company() company {
	c := companyOf(p.app.Catalog, p.head.Shown(), &p.state)
	c.bottom, c.facing = p.stage.View.Bottom(), p.app.Handheld() && len(c.people) > 1
	c.faces = roster.Faces(c.Players, p.state.Seated)
	return c
}

func (p *Page) narrator() narrator {
	return narrator{company: p.company(), head: &p.head, table: &p.state, hint: p.hint, remark: p.remark, tip: p.tip(), byKeys: p.byKeys, reading: p.reading}
}

// touched is told of each touch of the board and each key that works it.
func (p *Page) touched(byKeys bool) {
	p.cheer.Clear() // nothing may hide the board from someone who is aiming
	if local := p.state.Local; local != nil {
		local.Attend()
	}
	changed := byKeys != p.byKeys
	p.byKeys = byKeys
	if p.reading {
		p.stopWaiting()
	} else if changed {
		p.refresh()
	}
}

// tip returns the lesson for one of a player's first few strokes.
func (p *Page) tip() string {
	tips := []string{"tip.place-pull", "tip.cancel", "tip.fine", "tip.keys"}
	switch {
	case p.byKeys:
		tips = []string{"tip.keys-place", "tip.keys-cancel", "tip.keys-fine", "tip.keys-more"}
	case p.app.Handheld():
		tips = tips[:3]
	}
	if seen := p.app.Settings.TipsSeen; p.head.Phase() == playhead.Asking && seen < len(tips) {
		return p.app.T(tips[seen])
	}
	return ""
}

// inFront reports whether no sheet or other page covers the game.
func (p *Page) inFront() bool {
	return p.surround != nil && p.app.Layers.Front() == p.surround.Container
}

// InView implements shell.Shown.
func (p *Page) InView(inView bool) {
	p.inView = inView
	native.KeepAwake(inView)
	p.stage.Pad.Cancel()
	p.cheer.Clear()
	if inView {
		p.loadGains(1)
		if p.head.Phase() == playhead.Resulting {
			p.showResult()
		}
	}
	p.sync()
}

// Attended implements shell.Sleeper. A window that loses the focus in
// mid-pull is sent a release that the player never made.
func (p *Page) Attended(attended bool) {
	if attended {
		return
	}
	p.stage.Pad.Cancel()
	if p.state.Local == nil {
		return
	}
	if retry := p.state.Notice.Open; retry != nil {
		retry()
	}
	if p.inView && (fyne.CurrentDevice().IsMobile() || p.state.Game.Position().Rules.Clock > 0) {
		p.openMenu()
	}
}

// Back implements shell.Backer. During a pull it only cancels the stroke.
func (p *Page) Back() bool {
	if !p.stage.Pad.Back() {
		p.openMenu()
	}
	return true
}

// Key implements shell.Keyer.
func (p *Page) Key(k shell.Key) bool {
	if p.placing.key(k) {
		p.touched(true)
		return true
	}
	return p.stage.Pad.Key(k.KeyEvent, k.Shift, k.Repeat) ||
		k.Press(map[fyne.KeyName]func(){fyne.KeyZ: p.askToTakeBack, fyne.KeyH: p.askHint, fyne.KeyP: p.openMenu, fyne.KeyR: p.watchAgain})
}

// Close implements shell.Closer.
func (p *Page) Close() {
	p.table.Watch(nil)
	p.table.Bots().Watch = nil
	p.clearTurn()
	p.head.Close()
	p.stopClock()
	p.stopRemark()
	p.ascent.stop()
	p.stopReading()
	p.cheer.Clear()
	p.app.Boards.Hush()
	p.table.Close()
}

// say puts a few words by a bot's face for a while.
func (p *Page) say(r remark) {
	const remarkTime = 3500 * time.Millisecond
	if r.key == "" {
		return
	}
	p.stopRemark()
	p.remark = r
	p.stopRemark = p.app.Loop.After(remarkTime, func() {
		p.remark = remark{}
		p.refresh()
	})
}
