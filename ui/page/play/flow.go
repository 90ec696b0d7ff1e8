package play

import (
	"time"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/part/cheer"
	"carrom/ui/part/playhead"
	"carrom/ui/part/stage"
	"carrom/ui/part/table"
	"carrom/ui/sound"
)

// sync shows whatever has changed at the table.
func (p *Page) sync() {
	if p.head.Phase() == playhead.Closed {
		return
	}
	before := p.state
	p.state = p.table.State()
	if p.state.Online && p.state.Seat != before.Seat {
		p.head = playhead.At(p.state.Game)
		p.setUp()
	}
	p.follow()
	if local := p.state.Local; local != nil && local.Deserted {
		p.openMenu()
	}
	p.refresh()
	p.result.Rebuild()
	p.menu.Rebuild()
	p.pace()
}

// changed is sync, unless only a distant shooter's aim has moved, as it does many times a second.
func (p *Page) changed() {
	if now := p.table.State(); now.OnlyAimDiffers(&p.state) {
		p.state = now
		p.showDistantAim()
	} else {
		p.sync()
	}
}

func (p *Page) follow() {
	for {
		switch p.head.Follow(p.state.Game, p.state.Patient) {
		case playhead.Jump:
			p.setUp()
			continue
		case playhead.Entry:
			p.present(p.head.Shown())
			continue
		case playhead.Rack:
			p.rack()
		case playhead.Result:
			p.loadGains(3)
			p.showResult()
		case playhead.Turn:
			p.beginTurn()
		case playhead.Wait:
		}
		return
	}
}

// setUp shows the game as the head has it, with no animation.
func (p *Page) setUp() {
	const tossTime = 4 * time.Second // friends do not wait longer
	g := p.head.Shown()
	position := g.Position()
	p.clearTurn()
	p.result.Close()
	if p.state.Online && p.state.Seat != table.Nobody {
		p.stage.View.SetBottom(match.EdgeOf(position.Rules.Players, p.state.Seat))
	}
	p.stage.Set(position)
	p.series.Note(g)
	p.stopReading()
	p.reading = position.Rules.Clock > 0 && (!p.state.Online || g.Len() == 0)
	if p.reading && p.state.Online {
		p.stopReading = p.app.Loop.After(tossTime, p.stopWaiting)
	}
	if g.Len() == 0 {
		p.say(greeting(g))
	}
}

func (p *Page) stopWaiting() {
	p.reading = false
	if p.head.Phase() == playhead.Asking {
		p.table.Ready()
	}
	p.sync()
}

// pace stops time while nobody here is watching, though friends do not wait,
// and lets a bot play only when the player has seen all that went before.
func (p *Page) pace() {
	phase, local := p.head.Phase(), p.state.Local
	if phase == playhead.Closed {
		return
	}
	held := local != nil && (!p.inView || p.menu.IsOpen())
	p.stage.Hold(held)
	p.table.Bots().Hold(held || phase != playhead.Idle || !p.head.CaughtUp(p.state.Game), p.stage.View.Time.Speed)
	if local != nil {
		local.Hold(held || phase != playhead.Asking)
	}
	p.drawClock()
}

// drawClock counts down by the striker and round the shooter's face, and goes on doing so while the time runs.
func (p *Page) drawClock() {
	const step, hurry = 200 * time.Millisecond, 4 // in the last seconds it turns red, and ticks
	p.stopClock()
	clock, now, position := p.table.State().Clock, p.app.Loop.Now(), p.head.Shown().Position()
	if !clock.Wound() || !p.inView || p.head.Phase() > playhead.Asking || !p.head.CaughtUp(p.state.Game) || position.Over() {
		p.stage.View.SetCountdown("", false)
		p.surround.setRing(table.Nobody, 0, false)
		return
	}
	seconds := clock.Seconds(now)
	p.stage.View.SetCountdown(p.app.Number(seconds), seconds <= hurry)
	p.surround.setRing(position.Turn, clock.Left(now).Seconds()/float64(position.Rules.Clock), seconds <= hurry)
	if !clock.Running() {
		return
	}
	if p.head.Phase() == playhead.Asking && seconds <= hurry && seconds != p.ticked {
		p.ticked = seconds
		p.app.Sound.Cheer(sound.Tick)
	}
	p.stopClock = p.app.Loop.After(step, p.drawClock)
}

func (p *Page) beginTurn() {
	g, idle := p.head.Shown(), p.head.Phase() == playhead.Idle
	position, players := g.Position(), g.Players()
	placer, coins := position.Placer()
	p.stage.View.SetStriker(p.strikerOf(position.Turn))
	switch {
	case coins != 0 && p.state.CanPlace && !players[placer].IsBot():
		if idle {
			p.head.Place()
			p.placing.begin(position.Layout, coins)
		}
	case coins != 0 || !p.state.CanShoot:
		p.rest()
		p.showDistantAim()
	case !idle:
	case !players[position.Turn].IsBot():
		p.ask(position)
	case !p.table.Bots().Acting():
		p.stage.View.Time.Stop()
		p.stage.View.Stand(position.Edge(), restingPose(position))
	}
}

func (p *Page) ask(position *match.Position) {
	p.head.Ask()
	n := p.narrator()
	p.stage.View.Time.Stop()
	p.stage.Pad.Share(n.edges(), n.facing)
	p.stage.Ask(position, p.shoot)
	// The foot of the page faces the bottom of the screen, so anyone else is told on the board.
	if text, quarters := n.forShooter(), n.quartersFor(position.Turn); text != "" && quarters != 0 {
		p.cheer.Tell(text, quarters)
	}
	if !p.reading {
		p.table.Ready()
	}
}

func restingPose(p *match.Position) gesture.Pose { return gesture.New(p, p.Edge(), 0).Pose() }

// showDistantAim shows how a shooter on another device is aiming.
func (p *Page) showDistantAim() {
	position := p.head.Shown().Position()
	if _, coins := position.Placer(); !p.state.Online || p.state.CanShoot || p.head.Phase() != playhead.Idle || position.Over() || coins != 0 {
		return
	}
	pose := p.state.Aim
	if !p.state.Aimed {
		pose = restingPose(position)
	}
	p.stage.View.Follow(position.Edge(), pose)
}

// clearTurn takes the striker, any hint and any coins to place from the player.
func (p *Page) clearTurn() {
	p.hint, p.placing.coins = hint{}, nil
	p.stage.Halt()
	p.stage.View.SetMarks(nil)
}

func (p *Page) rest() {
	p.clearTurn()
	p.head.Rest()
}

// resume goes on with the game, once something has finished moving.
func (p *Page) resume() {
	p.head.Rest()
	p.sync()
}

func (p *Page) shoot(s sim.Stroke) {
	if p.tip() != "" {
		p.app.Settings.TipsSeen++
		p.app.SaveSettings()
	}
	p.rest()
	p.reading = false
	if local := p.state.Local; local != nil {
		local.Attend()
	}
	p.table.Shoot(s)
	p.sync()
}

func (p *Page) finishPlacing() {
	if p.head.Phase() == playhead.Placing {
		p.touched(p.byKeys)
		p.rest()
		p.table.Place(p.placing.layout)
		p.sync()
	}
}

// present shows the last entry of a game.
func (p *Page) present(g *match.Game) {
	if p.head.Phase() == playhead.Asking || g.Last().Kind == match.Hint {
		return
	}
	p.clearTurn()
	switch e := g.Last(); e.Kind {
	case match.Stroke:
		p.cheer.Clear()
		film, _ := g.Film()
		p.stage.View.SetStriker(p.strikerOf(e.Seat))
		p.stage.Show(stage.Scene{Film: film, Settled: &e.Move.Settled, Stopped: p.announce, Done: p.afterMove})
	case match.Timeout:
		p.announce()
		p.stage.View.Glide(e.Move.Settled, p.afterMove)
	case match.Place, match.TakeBack:
		p.stage.View.Glide(g.Position().Layout, p.resume)
	default:
		p.stage.View.HideStriker()
	}
}

// announce gives the ruling on a stroke that has come to rest.
func (p *Page) announce() {
	p.head.Ruled()
	if g := p.head.Shown(); g.Over() {
		p.remark = remark{} // the result has the last word
		p.loadGains(3)      // during the celebration, so that the result opens whole
	} else {
		p.say(remarkOn(g))
	}
	p.refresh()
	p.celebrate()
}

func (p *Page) afterMove() {
	const readingTime = 1.2 // seconds
	time := p.stage.View.Time
	switch reasons := p.head.Shown().Last().Move.Ruling.Reasons; {
	case reasons.Has(rules.BoardOver):
		wait := readingTime / 2
		if p.cheer.Text() != "" {
			wait = cheer.Seconds * 0.9 * time.Speed
		}
		time.Wait(wait, func() {
			p.head.End()
			p.showResult()
			p.sync()
		})
	case reasons.Has(rules.NoRoom):
		time.Wait(readingTime, p.rack)
	default:
		p.resume()
	}
}

// rack leaves a board that has ended, and carries the pieces to the next.
func (p *Page) rack() {
	g := p.head.Shown()
	p.result.Close()
	p.clearTurn()
	p.head.Racking()
	if ruling := g.Last().Move.Ruling; ruling.ColoursSwap() && p.head.Said() == nil {
		p.cheer.Throw(p.app.T("play.swap"), cheer.Quiet, p.company().quartersFor(ruling.Next.Turn))
	}
	p.stage.View.Glide(g.Position().Layout, p.resume)
	p.refresh()
}
