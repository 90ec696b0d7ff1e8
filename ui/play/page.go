// Package play is the page on which a game is played. It shows a record entry
// by entry and asks each seat for its stroke; it judges nothing itself.
package play

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/ui/board"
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
	bot     bot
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
	p := &Page{app: a, table: t, view: a.NewBoard(), bot: bot{loop: a.Loop}, head: a.Slot(), foot: a.Slot()}
	p.company, _ = t.(Company)
	p.pad = board.NewPad(p.view)
	if p.company != nil {
		p.pad.OnPose = p.company.Posed
	}
	p.jumpTo(t.Game())
	a.Sound.Warm()
	return p
}

// Build implements shell.Page.
func (p *Page) Build() fyne.CanvasObject {
	p.view.SetAimLine(p.app.Settings.AimLine)
	p.view.Time.Speed = p.app.Settings.Speed
	p.buttons = p.newButtons()
	p.refresh()
	stage := kit.Stage(p.head.Container, p.pad, p.foot.Container, 92*p.app.TextScale)
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		if roomy := size.Height >= 540*p.app.TextScale && size.Width >= size.Height+200; roomy != p.roomy {
			p.roomy = roomy
			p.refresh()
		}
		kit.Place(stage, 0, 0, size.Width, size.Height)
	}}, stage)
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
	hold := p.company == nil && (!p.inView || p.menu.IsOpen())
	if hold == p.view.Time.Paused() {
		return
	}
	p.view.Time.SetPaused(hold)
	if hold {
		p.app.Sound.Stop()
	} else if p.phase == playingFilm {
		film, _ := p.shown.Film()
		p.app.Sound.Play(film, p.view.Time.Speed, p.view.Time.At())
	}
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
	p.bot.stop()
	p.app.Sound.Stop()
	p.table.Close()
}
