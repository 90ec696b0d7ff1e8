package play

import (
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/part/bots"
	"carrom/ui/part/cheer"
	"carrom/ui/part/stage"
	"carrom/ui/words"
)

// phase is what the page is busy with.
type phase int

const (
	idle          phase = iota
	asking              // a person here has the striker
	placingCoins        // a person here is placing the other side's coins
	playingFilm         // the latest stroke is running
	settling            // pieces are going back, or into a new rack
	showingResult       // a board or the game has ended
	watchingAgain
	closed
)

// maxLag is how many entries the page will play through to catch up. Further
// behind, as after a lost connection, it skips to the present.
const maxLag = 4

func (p *Page) caughtUp() bool { return p.shown.Hash() == p.table.Game().Hash() }

// Sync shows whatever has changed at the table.
func (p *Page) Sync() {
	if p.phase == closed {
		return
	}
	defer p.pace()
	live := p.table.Game()
	history, seen := live.History(), p.shown.Len()
	if seen > live.Len() || history[seen].Hash() != p.shown.Hash() || live.Len()-seen > maxLag && p.phase != playingFilm || p.company != nil && p.company.Seat() != p.seat {
		p.jumpTo(live)
		seen = live.Len()
	}
	switch behind := seen < live.Len(); {
	case p.phase == showingResult && behind && history[seen+1].Last().Kind.Ruled():
		p.nextBoard() // someone has broken already
	case p.phase > placingCoins:
	case behind:
		p.present(history[seen+1])
		return
	case live.Over():
		p.phase = showingResult
		p.showResult()
	default:
		p.beginTurn()
	}
	p.refresh()
	p.result.Rebuild()
	p.menu.Rebuild()
}

// jumpTo shows a game as it stands, with no animation.
func (p *Page) jumpTo(g *match.Game) {
	p.endTurn()
	p.result.Close()
	p.shown, p.said = g, g
	if g.Last().Kind == match.Hint || g.Last().Kind == match.Place {
		p.said = g.LastRuled()
	}
	position := g.Position()
	if p.company != nil {
		p.seat = p.company.Seat()
		if p.seat != words.Nobody {
			p.stage.View.SetBottom(match.EdgeOf(position.Rules.Players, p.seat))
		}
	}
	p.stage.Set(position)
	if p.places != nil && len(p.places) != position.Rules.Players {
		p.app.Rebuild()
	}
}

func (p *Page) beginTurn() {
	position, players := p.shown.Position(), p.shown.Players()
	placer, coins := position.Placer()
	table, canPlace := p.table.(bots.Placing)
	switch {
	case coins != 0 && canPlace:
		if !table.Places() || players[placer].IsBot() {
			p.endTurn()
		} else if p.phase == idle {
			p.beginPlacing(coins)
		}
	case !p.table.Plays(position.Turn):
		p.endTurn()
		p.ShowPose()
	case p.phase != idle:
	case !players[position.Turn].IsBot():
		p.phase = asking
		p.stage.View.Time.Stop()
		p.stage.Pad.Share(p.sharers(), p.facing())
		p.stage.Ask(position, p.shoot)
		if table, ok := p.table.(clocked); ok {
			table.Ready()
		}
	case !p.bots.Acting():
		p.stage.View.Time.Stop()
		p.stage.View.Stand(position.Edge(), restingPose(position))
	}
}

func restingPose(p *match.Position) gesture.Pose { return gesture.Within(p, p.Edge(), 0).Pose() }

func (p *Page) showBot(pose gesture.Pose) {
	if p.phase == idle && p.caughtUp() {
		p.stage.View.Stand(p.shown.Position().Edge(), pose)
	}
}

// ShowPose shows how a shooter on another device is aiming. It is all of Sync
// that is needed when nothing else has changed.
func (p *Page) ShowPose() {
	position := p.shown.Position()
	if _, coins := position.Placer(); p.company == nil || p.phase != idle || position.Over() || coins != 0 || p.table.Plays(position.Turn) {
		return
	}
	pose, ok := p.company.Pose()
	if !ok {
		pose = restingPose(position)
	}
	p.stage.View.Follow(position.Edge(), pose)
}

func (p *Page) endTurn() {
	p.phase, p.hint = idle, hint{}
	p.stage.Halt()
	p.stage.View.SetMarks(nil)
}

func (p *Page) shoot(s sim.Stroke) {
	if p.tip() != "" {
		p.app.Settings.TipsSeen++
		p.app.SaveSettings()
	}
	p.endTurn()
	p.table.Shoot(s)
	p.Sync()
}

// present shows the next entry of the record.
func (p *Page) present(next *match.Game) {
	e := next.Last()
	p.shown = next
	switch e.Kind {
	case match.Stroke:
		p.endTurn()
		p.cheer.Clear()
		p.phase = playingFilm
		film, _ := next.Film()
		p.stage.Show(stage.Scene{Film: film, Settled: &e.Move.Settled, Stopped: p.announce, Done: p.afterMove})
	case match.Timeout:
		p.endTurn()
		p.announce()
		p.stage.View.Glide(e.Move.Settled, p.afterMove)
	case match.Place, match.TakeBack:
		p.glideTo(next.Position().Layout)
	case match.Hint:
		p.Sync()
	default:
		p.said = next
		if p.phase != asking || e.Kind == match.Resign || e.Seat == next.Position().Turn {
			p.endTurn()
			p.stage.View.HideStriker()
		}
		p.Sync()
	}
	p.refresh()
}

// announce gives the ruling on a stroke that has come to rest.
func (p *Page) announce() {
	p.phase, p.said = settling, p.shown
	p.refresh()
	p.celebrate()
}

func (p *Page) afterMove() {
	const readingTime = 1.2 // seconds
	time := p.stage.View.Time
	switch reasons := p.shown.Last().Move.Ruling.Reasons; {
	case reasons.Has(rules.BoardOver):
		wait := readingTime / 2
		if p.cheer.Text() != "" {
			wait = cheer.Seconds * 0.9 * time.Speed
		}
		time.Wait(wait, func() {
			p.phase = showingResult
			p.showResult()
			p.Sync()
		})
	case reasons.Has(rules.NoRoom):
		time.Wait(readingTime, p.nextBoard)
	default:
		p.phase = idle
		p.Sync()
	}
}

func (p *Page) nextBoard() {
	p.result.Close()
	if ruling := p.shown.Last().Move.Ruling; !ruling.Reasons.Has(rules.NoRoom) {
		if p.said = nil; ruling.ColoursSwap() {
			p.cheer.Throw(p.app.T("play.swap"), cheer.Quiet, p.quartersFor(ruling.Next.Turn))
		}
	}
	p.glideTo(p.shown.Position().Layout)
	p.refresh()
}

// glideTo carries the pieces to a layout, and then goes on with the game.
func (p *Page) glideTo(l sim.Layout) {
	p.endTurn()
	p.phase = settling
	p.stage.View.Glide(l, func() {
		p.phase = idle
		p.Sync()
	})
}

// betweenBoards reports whether the board on the screen has ended, and is not yet racked again.
func (p *Page) betweenBoards() bool {
	ruling := p.shown.Last().Move.Ruling
	return p.phase > playingFilm && p.said == p.shown && p.shown.Last().Kind.Ruled() && ruling.Reasons.Has(rules.BoardOver|rules.NoRoom)
}

// state returns what the page should say, which is never ahead of the board, and each side's points.
func (p *Page) state() (s rules.State, points [rules.MaxPlayers]int) {
	switch {
	case p.phase == playingFilm:
		s = p.shown.Prev().Position().State
	case p.betweenBoards():
		ruling := p.shown.Last().Move.Ruling
		return ruling.Final, ruling.Next.Scores
	default:
		s = p.shown.Position().State
	}
	for side := range s.Rules.Sides() {
		points[side] = s.Running(side)
	}
	return s, points
}
