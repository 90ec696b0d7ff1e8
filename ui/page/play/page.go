// Package play is the page on which a game is played. It shows a record entry
// by entry and asks each seat for its stroke; it judges nothing itself.
package play

import (
	"time"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/sim"
	"carrom/ui/kit"
	"carrom/ui/native"
	"carrom/ui/part/bots"
	"carrom/ui/part/cheer"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// Page is a game in play.
type Page struct {
	app     *shell.App
	table   Table
	company Company // the table, if the others are elsewhere
	local   *local  // the table, if it is this device's own
	bots    *bots.Driver
	stage   *stage.Stage
	cheer   *cheer.Layer

	shown   *match.Game // how much of the record the player has seen
	said    *match.Game // the entry that the sentence on the page is about
	phase   phase
	hint    hint
	placing placing
	seat    int  // this device's, among friends
	byKeys  bool // the striker was last worked by keys

	inView       bool
	menu, result *shell.Sheet
	top, foot    kit.Slot
	places       []*place // by seat
	buttons      buttons
	roomy        bool // there is room for large places and earlier rulings
	ticked       time.Duration
	stopClock    func()
}

// New returns the page for a table, which it closes when it is closed itself.
func New(a *shell.App, t Table) *Page {
	p := &Page{app: a, table: t, stage: stage.New(a.Boards), cheer: cheer.New(a), top: a.Slot(), foot: a.Slot(), byKeys: a.Keys.Used(), stopClock: func() {}}
	p.company, _ = t.(Company)
	p.local, _ = t.(*local)
	if own, ok := t.(driven); ok {
		p.bots = own.Bots()
	} else {
		p.bots = bots.Alone(a.Loop, lent{t, p})
	}
	p.bots.Watch = p.showBot
	if p.company != nil {
		p.stage.Pad.OnPose, p.bots.Posed = p.company.Posed, p.company.Posed
	}
	p.stage.Pad.Grab = p.grabCoin
	p.stage.Pad.OnKeys = func(keys bool) {
		p.cheer.Clear() // nothing may hide the board from someone who is aiming
		if keys != p.byKeys {
			p.byKeys = keys
			p.refresh()
		}
	}
	p.jumpTo(t.Game())
	a.Boards.WarmSound()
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
	p.app.Boards.Dress(p.stage.View)
	p.buttons = p.newButtons()
	p.places = make([]*place, p.shown.Position().Rules.Players)
	for seat := range p.places {
		p.places[seat] = newPlace(p.app, p.app.Window.Canvas())
	}
	p.refresh()
	return p.layOut()
}

func (p *Page) cast() words.Cast {
	c := words.CastAt(p.app.Catalog, p.shown.Position().Rules, p.shown.Header().Players, p.shown.Players())
	if p.company != nil {
		c.Me = p.company.Seat()
	}
	return c
}

// people returns the seats of the people at this device.
func (p *Page) people() []int {
	if p.company == nil {
		return peopleAmong(p.table.Game().Players())
	}
	if seat := p.company.Seat(); seat != words.Nobody && !p.table.Game().Players()[seat].IsBot() {
		return []int{seat}
	}
	return nil
}

func (p *Page) watching() bool { return p.company != nil && p.company.Seat() == words.Nobody }

// InView implements shell.Shown.
func (p *Page) InView(inView bool) {
	p.inView = inView
	native.KeepAwake(inView)
	p.stage.Pad.Cancel()
	p.cheer.Clear()
	if inView && p.phase == showingResult {
		p.showResult()
	}
	p.Sync()
}

// pace stops time while nobody here is watching, though friends do not wait,
// and lets a bot play only when the player has seen all that went before.
func (p *Page) pace() {
	if p.phase == closed {
		return
	}
	held := p.company == nil && (!p.inView || p.menu.IsOpen())
	p.stage.Hold(held)
	p.bots.Hold(held || p.phase != idle || !p.caughtUp(), p.stage.View.Time.Speed)
	if p.local != nil {
		p.local.watch.hold(held || p.phase != asking)
	}
	p.drawClock()
}

// Attended implements shell.Sleeper. A window that loses the focus in
// mid-pull is sent a release that the player never made.
func (p *Page) Attended(attended bool) {
	if attended {
		return
	}
	p.stage.Pad.Cancel()
	if p.local != nil && p.local.unsaved != nil {
		p.local.save(func() {})
	}
	if p.inView && p.company == nil && (fyne.CurrentDevice().IsMobile() || p.shown.Position().Rules.Clock > 0) {
		p.openMenu()
	}
}

// Back implements shell.Backer. Android's edge swipe arrives as Back, so
// during a pull it only cancels the stroke.
func (p *Page) Back() bool {
	if !p.stage.Pad.Cancel() {
		p.openMenu()
	}
	return true
}

// Key implements shell.Keyer.
func (p *Page) Key(k shell.Key) bool {
	switch {
	case p.phase == placingCoins && p.placingKey(k):
	case p.stage.Pad.Key(k.KeyEvent, k.Shift, k.Repeat):
	case k.Name == fyne.KeyH && p.mayHint():
		p.askHint()
	case k.Name == fyne.KeyP:
		p.openMenu()
	case k.Name == fyne.KeyR && p.mayWatchAgain():
		p.watchAgain()
	case k.Name == fyne.KeyZ && p.mayTakeBack():
		p.askToTakeBack()
	default:
		return false
	}
	return true
}

// Close implements shell.Closer.
func (p *Page) Close() {
	p.endTurn()
	p.phase = closed
	p.stopClock()
	p.cheer.Clear()
	if _, own := p.table.(driven); !own {
		p.bots.Stop()
	}
	p.bots.Watch = nil
	p.app.Boards.Hush()
	p.table.Close()
}
