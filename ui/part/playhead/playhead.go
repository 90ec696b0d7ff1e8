// Package playhead keeps how much of a record a player has seen, and says what
// to show next. It knows no toolkit, no table and no time.
package playhead

import (
	"slices"

	"carrom/match"
	"carrom/rules"
)

// Phase is what is being shown.
type Phase int

// The phases. Up to Placing, the board is at rest and the record may move on.
const (
	Idle      Phase = iota
	Asking          // a person here has the striker
	Placing         // a person here is placing the other side's coins
	Filming         // the latest stroke is running
	Settling        // pieces are going back, or into a new rack
	Resulting       // a board or the game has ended
	Replaying
	Closed
)

// Cue is what the page must do to follow the record.
type Cue int

// The cues.
const (
	Wait   Cue = iota // for what is being shown to end
	Jump              // set the board up as Shown has it, and follow again
	Entry             // show the last entry of Shown
	Rack              // leave the result, since someone has broken already
	Result            // show how the game ended
	Turn              // all has been seen: let whoever is next act
)

// maxLag is how many entries are played through to catch up. Further behind,
// as after a lost connection, the head skips to the present.
const maxLag = 4

// Head is a place in a record.
type Head struct {
	shown, said  *match.Game
	phase, after Phase // after is what a replay goes back to
}

// At returns a head that has seen all of a game.
func At(g *match.Game) Head {
	h := Head{shown: g, said: g}
	if kind := g.Last().Kind; kind == match.Hint || kind == match.Place {
		h.said = g.LastRuled()
	}
	return h
}

// Shown returns the game as far as it has been seen.
func (h *Head) Shown() *match.Game { return h.shown }

// Said returns the game at the entry that the page should speak of, or nil before a board's first.
func (h *Head) Said() *match.Game {
	if h.said == nil || h.said.Len() == 0 {
		return nil
	}
	return h.said
}

// Phase returns what is being shown.
func (h *Head) Phase() Phase { return h.phase }

// CaughtUp reports whether all of a game has been seen.
func (h *Head) CaughtUp(live *match.Game) bool { return h.shown.Hash() == live.Hash() }

// Follow moves towards the game as it stands, by one cue. With patient, it passes over nothing to catch up.
func (h *Head) Follow(live *match.Game, patient bool) Cue {
	history, seen := live.History(), h.shown.Len()
	switch behind := live.Len() - seen; {
	case h.phase == Closed:
		return Wait
	case behind < 0 || history[seen].Hash() != h.shown.Hash() || behind > maxLag && h.phase != Filming && !patient:
		*h = At(live)
		return Jump
	case h.phase == Resulting && behind > 0 && history[seen+1].Last().Kind.Ruled() && !patient:
		return Rack
	case h.phase > Placing:
		return Wait
	case behind > 0:
		h.advance(history[seen+1])
		return Entry
	case live.Over():
		h.phase = Resulting
		return Result
	}
	return Turn
}

func (h *Head) advance(next *match.Game) {
	h.shown = next
	switch e := next.Last(); e.Kind {
	case match.Stroke:
		h.phase = Filming
	case match.Timeout:
		h.Ruled()
	case match.Place:
		h.phase = Settling
	case match.TakeBack:
		h.phase, h.said = Settling, next
	case match.Hint:
	default:
		h.said = next
		// A bot that takes another's seat does not take the striker from the shooter.
		if h.phase != Asking || e.Kind == match.Resign || e.Seat == next.Position().Turn {
			h.phase = Idle
		}
	}
}

// Ask says that a person here has been given the striker.
func (h *Head) Ask() { h.phase = Asking }

// Place says that a person here has been given coins to place.
func (h *Head) Place() { h.phase = Placing }

// Rest says that nothing is moving or asked for.
func (h *Head) Rest() { h.phase = Idle }

// Ruled says that the last stroke has come to rest, so that its ruling may be told.
func (h *Head) Ruled() { h.phase, h.said = Settling, h.shown }

// End says that the result of a board is being shown.
func (h *Head) End() { h.phase = Resulting }

// Racking says that the pieces are going into the next rack.
func (h *Head) Racking() {
	h.phase = Settling
	if !h.shown.Last().Move.Ruling.Reasons.Has(rules.NoRoom) {
		h.said = nil
	}
}

// Skip passes over the entries up to a game, as the pieces glide there in one move.
func (h *Head) Skip(to *match.Game) { *h = Head{shown: to, said: to, phase: Settling} }

// Close ends all showing.
func (h *Head) Close() { h.phase = Closed }

// LastStroke returns the game just after the last stroke that was seen, if that may be watched again now.
func (h *Head) LastStroke() *match.Game {
	if g := h.shown.LastRuled(); (h.phase <= Asking || h.phase == Resulting) && g != nil && g.Last().Kind == match.Stroke {
		return g
	}
	return nil
}

// Replay says that the last stroke is being shown again.
func (h *Head) Replay() {
	h.after = Idle
	if h.phase == Resulting {
		h.after = Resulting
	}
	h.phase = Replaying
}

// Replayed goes back to where Replay began.
func (h *Head) Replayed() { h.phase = h.after }

// BetweenBoards reports whether the board on the screen has ended, and is not yet racked again.
func (h *Head) BetweenBoards() bool {
	e := h.shown.Last()
	return h.phase > Filming && h.said == h.shown && e.Kind.Ruled() && e.Move.Ruling.Reasons.Has(rules.BoardOver|rules.NoRoom)
}

// Settled returns the game without a stroke that is still running.
func (h *Head) Settled() *match.Game {
	if h.phase == Filming {
		return h.shown.Prev()
	}
	return h.shown
}

// State returns what the page should say, which is never ahead of the board, and each side's points.
func (h *Head) State() (s rules.State, points [rules.MaxPlayers]int) {
	if h.BetweenBoards() {
		ruling := h.shown.Last().Move.Ruling
		return ruling.Final, ruling.Next.Scores
	}
	s = h.Settled().Position().State
	for side := range s.Rules.Sides() {
		points[side] = s.Running(side)
	}
	return s, points
}

// Actor returns the seat that everyone is waiting for, or rules.Nobody.
func (h *Head) Actor() int {
	s, _ := h.State()
	if s.Over() || h.BetweenBoards() {
		return rules.Nobody
	}
	if seat, coins := s.Placer(); coins != 0 && h.phase != Filming {
		return seat
	}
	return s.Turn
}

// Winners returns the sides that won a game or, if it goes on, the board that has just ended.
func Winners(g *match.Game) []int {
	if g.Over() {
		return g.Position().WinningSides()
	}
	if ruling := g.Last().Move.Ruling; ruling.Reasons.Has(rules.BoardOver) && ruling.Result.Winner != rules.Nobody {
		return []int{ruling.Result.Winner}
	}
	return nil
}

// Run counts the scoring strokes in a row that end with a game's latest.
func Run(g *match.Game) (run int) {
	for _, earlier := range slices.Backward(g.Standing()) {
		e := earlier.Last()
		if e.Kind != match.Stroke || e.Seat != g.Last().Seat || !e.Move.Scored() || run > 0 && e.Move.Ruling.Racked() {
			break
		}
		run++
	}
	return run
}

// Routine reports whether an entry is a plain miss, of which there is nothing to say.
func Routine(e match.Entry) bool {
	return e.Kind == match.Stroke && e.Move.Ruling.Reasons&^rules.TurnPassed == 0
}
