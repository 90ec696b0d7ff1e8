package message

import (
	"cmp"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player"
	"carrom/post"
	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/part/bots"
	"carrom/ui/part/roster"
	"carrom/ui/part/table"
	"carrom/ui/shell"
)

// game is the table of a game by message. It is also an empty page under the
// game's, so that a message which comes from outside can find it.
type game struct {
	app     *shell.App
	letter  *player.Letter
	from    int  // see table.State
	saving  bool // a move is on its way to the disk, and is not shown until it is there
	bots    *bots.Driver
	changed func()
	inView  func() bool // the game page is, though a sheet may be over it
}

// show brings a game into view, in the place of any other by message. If the friend's
// turn is the last thing in it, that is played through first.
func show(a *shell.App, x *player.Letter) *game {
	g, open := shell.Find[*game](a)
	if open && g.letter.HeaderID() == x.HeaderID() && g.inView() {
		a.Sheets.CloseAll()
		g.adopt(x)
		return g
	}
	if open {
		g.Leave()
	}
	g = &game{app: a, letter: x, changed: func() {}}
	g.bots = bots.Alone(a.Loop, g)
	if start := post.TurnStart(x.Full, 1-x.Seat); start != x.Full {
		g.from = start.Len() + 1
	}
	a.Pages.Push(g)
	a.Go(table.Show{Table: seat{g}, Opened: func(page shell.Page, _ func() bool) {
		g.inView = func() bool { return a.Pages.Top() == page }
	}})
	return g
}

func (*game) Build() fyne.CanvasObject { return kit.Stack() }

// seat is the game as the game page has it, whose closing is not that of the page under it.
type seat struct{ *game }

func (seat) Close() {}

func (g *game) adopt(x *player.Letter) {
	g.letter = x
	g.changed()
}

func (g *game) State() table.State {
	x := g.letter
	s := table.State{
		Game: x.Full, Seated: roster.Seated(g.app, x.People), Online: true, Seat: x.Seat, From: g.from, Patient: true,
		Notice: g.notice(), Talk: g.offerWays,
	}
	s.CanShoot, s.CanPlace = g.May()
	return s
}

func (g *game) Game() *match.Game { return g.letter.Full }

func (g *game) May() (shoot, place bool) {
	_, coins := g.Game().Position().Placer()
	yours := g.letter.Yours() && !g.saving
	return yours && coins == 0, yours && coins != 0
}

func (g *game) Watch(changed func()) {
	g.changed = changed
	if changed == nil {
		g.changed = func() {}
	}
}

func (g *game) Bots() *bots.Driver { return g.bots }
func (*game) Ready()               {}
func (*game) Pose(gesture.Pose)    {}

func (g *game) Shoot(s sim.Stroke) { g.move(g.Game().Play(s)) }
func (g *game) Place(l sim.Layout) { g.move(g.Game().Place(l)) }

// Resign waits for the player's own turn, since a resignation could otherwise cross the friend's strokes.
func (g *game) Resign(seat int) {
	if a := g.app; !g.letter.Yours() {
		a.Sheets.Tell(a.T("menu.resign"), a.T("letter.resign-later"))
		return
	}
	g.move(g.Game().Resign(seat))
}

func (g *game) move(next *match.Game, refused error) {
	a, x := g.app, g.letter
	if g.saving {
		return
	}
	g.saving = true
	moved := x
	a.Do(func() error {
		if refused != nil {
			return refused
		}
		stored, err := a.Library.Move(x, next)
		if err != nil { // the disk has the last word on where the game stands
			stored, _ = a.Library.Letter(x.ID)
		}
		moved = cmp.Or(stored, x)
		return err
	}, func(err error) {
		g.saving = false
		g.adopt(moved)
		if err != nil {
			a.Sheets.Tell(a.T("letter.not-saved"), explain(a, err))
		}
	})
}

func (g *game) Rematch() {
	x, err := g.letter.Rematch()
	if err != nil {
		g.app.Troubles.Complain(g.app.T("trouble.start"), err)
		return
	}
	show(g.app, x)
}

func (g *game) Leave() {
	g.app.Pages.PopTo(g)
	g.app.Pages.Pop()
}
