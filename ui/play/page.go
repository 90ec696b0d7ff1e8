// Package play is the page on which a game is played. It shows a record entry
// by entry and asks each seat for its stroke; it judges nothing itself.
package play

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/internal/bots"
	"carrom/ui/internal/stage"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// Page is a game in play.
type Page struct {
	app     *shell.App
	table   Table
	company Company // the table, if the others are elsewhere
	view    *board.View
	pad     *board.Pad
	bots    *bots.Driver
	stage   *stage.Stage
	hint    hint

	shown *match.Game // how much of the record the player has seen
	phase phase
	said  *match.Game // the entry that the sentence on the page is about

	inView       bool
	menu, result *shell.Sheet
	head, foot   kit.Slot
	buttons      buttons
	roomy        bool // the panel is tall enough for trays and earlier rulings
}

// New returns the page for a table, which it closes when it is closed itself.
func New(a *shell.App, t Table) *Page {
	p := &Page{app: a, table: t, stage: stage.New(a.Boards), head: a.Slot(), foot: a.Slot()}
	p.company, _ = t.(Company)
	p.view, p.pad = p.stage.View, p.stage.Pad
	if driven, ok := t.(Driven); ok {
		p.bots = driven.Bots()
	} else {
		p.bots = bots.Alone(a.Loop, lent{t, p})
	}
	p.bots.Watch = p.showBot
	if p.company != nil {
		p.pad.OnPose, p.bots.Posed = p.company.Posed, p.company.Posed
	}
	p.jumpTo(t.Game())
	a.Sound.Warm()
	return p
}

// lent is a table whose bots the page has to drive.
type lent struct {
	Table
	page *Page
}

func (l lent) Shoot(s sim.Stroke) {
	l.Table.Shoot(s)
	l.page.Sync()
}

// Build implements shell.Page.
func (p *Page) Build() fyne.CanvasObject {
	p.view.SetAimLine(p.app.Settings.AimLine)
	p.view.Time.Speed = p.app.Settings.Speed
	p.buttons = p.newButtons()
	p.refresh()
	around := kit.Stage(p.head.Container, p.pad, p.foot.Container, 92*p.app.TextScale)
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		if roomy := size.Height >= 540*p.app.TextScale && size.Width >= size.Height+200; roomy != p.roomy {
			p.roomy = roomy
			p.refresh()
		}
		kit.Place(around, 0, 0, size.Width, size.Height)
	}}, around)
}

func (p *Page) cast() words.Cast {
	c := words.CastOf(p.app.Catalog, p.shown.Position().Rules, p.shown.Players())
	if p.company != nil {
		c.Me = p.company.Seat()
	}
	return c
}

// InView implements shell.Watcher.
func (p *Page) InView(inView bool) {
	p.inView = inView
	p.app.Fyne.Driver().SetDisableScreenBlanking(inView)
	p.pad.Cancel()
	p.holdTime()
	if inView && p.phase == showingResult {
		p.showResult()
	}
	p.Sync()
}

// holdTime stops the clock while nobody is watching. Friends do not wait.
func (p *Page) holdTime() {
	p.stage.Hold(p.company == nil && (!p.inView || p.menu.IsOpen()))
	p.paceBots()
}

// paceBots lets a bot play only when the player has seen all that went before.
func (p *Page) paceBots() {
	p.bots.Hold(p.view.Time.Paused() || p.phase != idle || p.shown.Len() != p.table.Game().Len(), p.view.Time.Speed)
}

// Attended implements shell.Sleeper. A window that loses the focus in
// mid-pull is sent a release that the player never made.
func (p *Page) Attended(attended bool) {
	if attended {
		return
	}
	p.pad.Cancel()
	if t, ok := p.table.(*local); ok {
		t.unsaved = t.keeper.flush() // a phone may end the app without another word
	}
	if p.inView && p.company == nil && fyne.CurrentDevice().IsMobile() {
		p.openMenu()
	}
}

// Back implements shell.Backer. Android's edge swipe arrives as Back, so
// during a pull it only cancels the stroke.
func (p *Page) Back() bool {
	if !p.pad.Cancel() {
		p.openMenu()
	}
	return true
}

// Key implements shell.Keyer.
func (p *Page) Key(k shell.Key) bool {
	switch {
	case p.pad.Key(k.KeyEvent, k.Shift, k.Repeat):
	case k.Name == fyne.KeyH && p.mayHint():
		p.askHint()
	case k.Name == fyne.KeyP:
		p.openMenu()
	default:
		return false
	}
	return true
}

// Close implements shell.Closer.
func (p *Page) Close() {
	p.endTurn()
	p.phase = closed
	if _, driven := p.table.(Driven); !driven {
		p.bots.Stop()
	}
	p.bots.Watch = nil
	p.app.Sound.Stop()
	p.table.Close()
}
