package play

import (
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/gesture"
	"carrom/ui/internal/stage"
)

// phase is what the page is busy with.
type phase int

const (
	idle          phase = iota
	asking              // a person here has the striker
	playingFilm         // the latest stroke is running
	settling            // pieces are going back, or into a new rack
	showingResult       // a board or the game has ended
	closed
)

// maxLag is how many entries the page will play through to catch up. Further
// behind, as after a lost connection, it skips to the present.
const maxLag = 4

// Sync shows whatever has changed at the table.
func (p *Page) Sync() {
	if p.phase == closed {
		return
	}
	live := p.table.Game()
	defer p.paceBots()

	history, seen := live.History(), p.shown.Len()
	if seen > live.Len() || history[seen].Hash() != p.shown.Hash() || live.Len()-seen > maxLag && p.phase != playingFilm {
		p.jumpTo(live)
		seen = live.Len()
	}
	switch behind := seen < live.Len(); {
	case p.phase == showingResult && behind && history[seen+1].Last().Kind == match.Stroke:
		p.nextBoard() // someone has broken already
	case p.phase > asking:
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
}

// jumpTo shows a game as it stands, with no animation.
func (p *Page) jumpTo(g *match.Game) {
	p.endTurn()
	p.result.Close()
	p.shown, p.said = g, g
	position := g.Position()
	if p.company != nil {
		p.view.SetBottom(match.EdgeOf(position.Rules.Players, p.company.Seat()))
	}
	p.view.SetLayout(position.Layout)
}

func (p *Page) botAt(g *match.Game) bool { return g.Players()[g.Position().Turn].IsBot() }

func (p *Page) beginTurn() {
	position := p.shown.Position()
	edge := position.Edge()
	switch {
	case !p.table.Plays(position.Turn):
		p.endTurn()
		p.ShowPose()
	case p.phase != idle:
	case !p.botAt(p.shown):
		p.phase = asking
		p.view.Time.Stop()
		p.pad.Ask(edge, p.shoot)
	case !p.bots.Acting():
		p.view.Time.Stop()
		p.view.Stand(edge, gesture.New(position.Layout, edge, 0).Pose())
	}
}

func (p *Page) showBot(pose gesture.Pose) {
	if p.phase == idle && p.shown.Len() == p.table.Game().Len() {
		p.view.Stand(p.shown.Position().Edge(), pose)
	}
}

// ShowPose shows how a shooter on another device is aiming. It is all of Sync
// that is needed when nothing else has changed.
func (p *Page) ShowPose() {
	position := p.shown.Position()
	if p.phase != idle || position.Over() || p.table.Plays(position.Turn) {
		return
	}
	pose, ok := p.company.Pose()
	if !ok {
		pose = gesture.New(position.Layout, position.Edge(), 0).Pose()
	}
	p.view.Follow(position.Edge(), pose)
}

func (p *Page) endTurn() {
	p.phase = idle
	p.view.Time.Stop()
	p.pad.Withdraw()
	p.dropHint()
}

func (p *Page) shoot(s sim.Stroke) {
	if p.phase == asking && p.tip() != "" {
		p.app.Settings.TipsSeen++
		p.app.SaveSettings()
	}
	p.endTurn()
	p.table.Shoot(s)
	p.Sync()
}

// present shows the next entry of the record.
func (p *Page) present(next *match.Game) {
	p.shown = next
	e := next.Last()
	if e.Kind != match.Stroke {
		if e.Kind != match.Hint {
			p.said = next
			if p.phase != asking || e.Kind == match.Resign || e.Seat == next.Position().Turn {
				p.endTurn()
				p.view.HideStriker()
			}
		}
		p.Sync()
		return
	}
	p.endTurn()
	p.phase = playingFilm
	p.refresh()
	film, _ := next.Film()
	p.stage.Show(stage.Scene{Film: film, Settled: &e.Move.Settled, Done: func() { p.afterMove(&e.Move) }, Stopped: func() {
		p.phase, p.said = settling, next
		p.refresh()
	}})
}

func (p *Page) afterMove(m *match.Move) {
	const readingTime = 1.2 // seconds
	switch reasons := m.Ruling.Reasons; {
	case reasons.Has(rules.BoardOver):
		p.view.Time.Wait(readingTime/2, func() {
			p.phase = showingResult
			p.chime(&m.Ruling)
			p.showResult()
			p.Sync()
		})
	case reasons.Has(rules.NoRoom):
		p.view.Time.Wait(readingTime, p.nextBoard)
	default:
		p.phase = idle
		p.Sync()
	}
}

func (p *Page) nextBoard() {
	p.result.Close()
	p.phase = settling
	if !p.shown.Last().Move.Ruling.Reasons.Has(rules.NoRoom) {
		p.said = nil
	}
	p.refresh()
	p.view.Glide(p.shown.Position().Layout, func() {
		p.phase = idle
		p.Sync()
	})
}

// state returns what the panels should say, which is never ahead of the board.
func (p *Page) state() rules.State {
	e := p.shown.Last()
	switch {
	case p.phase == playingFilm:
		return p.shown.Prev().Position().State
	case p.phase > playingFilm && p.said == p.shown && e.Kind == match.Stroke && e.Move.Ruling.Racked():
		return finalState(p.shown.Prev().Position().State, &e.Move)
	}
	return p.shown.Position().State
}

// finalState returns a board as its last move left it. The referee's own next
// state is already the new rack.
func finalState(s rules.State, m *match.Move) rules.State {
	down := rules.Set(m.Outcome.Pocketed &^ m.Settled.On)
	for side := range s.Rules.Sides() {
		if s.Rules.Scoring == rules.ByColour || side == s.Shooter() {
			s.Held[side].Add(down & s.CoinsOf(side))
		}
	}
	if m.Ruling.Reasons.Has(rules.QueenCovered) {
		s.Queen = rules.Queen{State: rules.Covered, Side: s.Shooter()}
	}
	s.Scores = m.Ruling.Next.Scores
	return s
}
