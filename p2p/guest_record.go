package p2p

import (
	"slices"
	"strings"

	"carrom/match"
	"carrom/p2p/internal/wire"
)

// see takes in the host's view, unless that would undo something without this player's consent.
func (g *guest) see(v *wire.View) {
	switch {
	case v.You == wire.NoSeat && g.watch == WatchNever:
		g.ended = ErrGarbled
		return
	case g.view == nil || g.watching():
		g.seeAfresh(v)
	case v.Game != g.view.Game:
		if g.game != nil && !g.agreedToMoveOn(v) {
			g.ended = ErrDiverged
			return
		}
		g.game, g.Trusted = nil, 0
		g.forget()
		g.Wishes.Rematch = v.Game != "" && v.Games < g.view.Games // the host has lost a rematch that this player asked for
	case v.Game != "" && v.Rules != g.view.Rules || g.game != nil && v.You != g.view.You:
		g.ended = ErrDiverged
		return
	case len(v.Rewinds) < len(g.view.Rewinds):
		// The host has lost a retake, which does no harm if no line has come of it.
		if lines(g.game) > slices.Min(g.view.Rewinds[len(v.Rewinds):]) {
			g.ended = ErrDiverged
			return
		}
		g.forget()
	case len(v.Rewinds) > len(g.view.Rewinds):
		entry := slices.Min(v.Rewinds[len(g.view.Rewinds):])
		agreed := g.Behind || entry == g.Wishes.Retake || g.recalled.Game == v.Game && (entry == g.recalled.Retake || g.recalled.Round >= len(v.Rewinds))
		if entry < lines(g.game) && !agreed && !v.Seats[v.You].StandIn {
			g.ended = ErrDiverged
			return
		}
		g.game, g.Trusted = before(g.game, entry), min(g.Trusted, entry)
		g.forget()
	}
	if g.Behind {
		g.Trusted, g.Behind = max(g.Trusted, v.Lines), v.Recovering
	}
	g.view, g.check = v, ""
}

// seeAfresh is for a device with no strokes of its own to defend.
func (g *guest) seeAfresh(v *wire.View) {
	if g.view != nil && (v.Game != g.view.Game || v.Rules != g.view.Rules || len(v.Rewinds) != len(g.view.Rewinds)) {
		g.game = nil
		g.forget()
	}
	g.Trusted = v.Lines
}

// agreedToMoveOn reports whether a game may give way to the one in a view.
func (g *guest) agreedToMoveOn(v *wire.View) bool {
	return g.Behind || g.Wishes.Rematch || v.You == wire.NoSeat && (g.over() || !g.stream.viewed) ||
		g.recalled.Game != "" && (g.recalled.Game == v.Game || g.recalled.Game == g.view.Game && g.recalled.Rematch)
}

func (g *guest) forget() { g.Wishes, g.pending, g.objection = wishes{}, nil, "" }

// follow takes in the next line of the record, or objects to it.
func (g *guest) follow(text string) {
	if g.watching() && strings.HasPrefix(text, "0 ") { // the host starts again from the header
		g.game, g.objection = nil, ""
	}
	if g.objection != "" || g.Wishes.End {
		return
	}
	if g.game == nil {
		game, err := match.Open(text)
		if err != nil || idOf(game) != g.view.Game || game.Header().Rules != g.view.Rules {
			g.ended = ErrDiverged
			return
		}
		g.game = game
		return
	}
	next := g.pending
	if next == nil || next.Line() != text {
		next, g.objection = g.examine(g.game, text)
		if g.objection == "" && g.forged(next) {
			g.objection = Forged
		}
	}
	if g.objection == "" {
		g.adopt(next)
	}
}

// forged reports whether an entry that this device did not offer is in its player's name.
func (g *guest) forged(next *match.Game) bool {
	e, own := next.Last(), g.recalled
	if own.Game != g.view.Game || own.Round > len(g.view.Rewinds) {
		own = guestsNote{}
	}
	// A retake since then leaves only the lines before it vouched for.
	vouched := slices.Min(append([]int{own.Lines}, g.view.Rewinds[own.Round:]...))
	switch {
	case lines(next) == own.Lines && vouched == own.Lines:
		return next.Hash() != own.Hash
	case e.Seat != g.view.You || next.Len() < g.Trusted || next.Hash() == own.Offered || lines(next) <= vouched && vouched <= g.view.Lines:
		return false
	case e.Kind == match.Resign:
		return !g.Wishes.Resign && !g.givingUp && !own.Resign
	case g.game.Players()[e.Seat].IsBot():
		return false
	}
	return e.Kind == match.Stroke || e.Kind == match.Place
}

func (g *guest) adopt(next *match.Game) {
	overtaken := g.pending
	g.game = next
	g.offer(nil)
	switch {
	case g.watching():
	case next.Players()[g.view.You].IsBot():
		g.Wishes.Resign = false
	case overtaken != nil && next.Last().Kind == match.Replace:
		// Another seat changed hands first. The same move needs a new line.
		if again, err := replay(next, overtaken.Last()); err == nil {
			g.offer(again)
		}
	}
}

func (g *guest) status() wire.Status {
	w := g.Wishes
	s := wire.Status{
		Game: g.view.Game, Round: len(g.view.Rewinds), Lines: lines(g.game), Hash: hashOf(g.game), Objection: string(g.objection),
		Stroke: w.Stroke, Retake: w.Retake, End: w.End || g.view.Abandoned, Resign: w.Resign, Rematch: w.Rematch,
		Leaving: g.givingUp,
	}
	if g.view.Rules.Clock != 0 {
		s.Ready, s.Held, s.Clock = g.seen == s.Hash, g.held, g.clockOf.Count
	}
	return s
}

// receiptFor vouches for a status that asks for anything in this player's name.
func (g *guest) receiptFor(s *wire.Status) *wire.Receipt {
	if g.Wishes == (wishes{}) {
		return nil
	}
	note := guestsNote{Game: s.Game, Round: s.Round, Lines: s.Lines, Hash: s.Hash, Retake: s.Retake, Resign: s.Resign, Rematch: s.Rematch}
	if g.pending != nil {
		note.Offered = g.pending.Hash()
	}
	return sign(g.key, guestsPurpose, s.Hash, note)
}
