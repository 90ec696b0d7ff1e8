package p2p

import (
	"slices"

	"carrom/match"
	"carrom/p2p/internal/wire"
)

// see takes in the host's view, unless that would undo something without this player's consent.
func (g *guest) see(v *wire.View) {
	switch {
	case g.View == nil:
		g.Trusted = v.Lines
	case v.Game != g.View.Game:
		if g.game != nil && !g.Wishes.Rematch {
			g.end(ErrDiverged)
			return
		}
		g.game, g.Trusted = nil, 0
		g.forget()
	case v.Rules != g.View.Rules || len(v.Rewinds) < len(g.View.Rewinds) || g.game != nil && v.You != g.View.You:
		g.end(ErrDiverged)
		return
	case len(v.Rewinds) > len(g.View.Rewinds):
		entry := slices.Min(v.Rewinds[len(g.View.Rewinds):])
		if entry < lines(g.game) && entry != g.Wishes.Retake && !v.Seats[v.You].StandIn {
			g.end(ErrDiverged)
			return
		}
		g.game, g.Trusted = before(g.game, entry), min(g.Trusted, entry)
		g.forget()
	}
	g.View, g.check = v, ""
}

func (g *guest) forget() { g.Wishes, g.pending, g.objection = wishes{}, nil, "" }

// follow takes in the next line of the record, or objects to it.
func (g *guest) follow(text string) {
	if g.View == nil || g.objection != "" || g.Wishes.End {
		return
	}
	if g.game == nil {
		game, err := match.Open(text)
		if err != nil || idOf(game) != g.View.Game || game.Header().Rules != g.View.Rules {
			g.end(ErrDiverged)
			return
		}
		g.game = game
		return
	}
	next := g.pending
	if next == nil || next.Line() != text {
		if next, g.objection = examine(g.game, text); g.objection == "" && g.forged(next) {
			g.objection = Forged
		}
	}
	if g.objection == "" {
		g.adopt(next)
	}
}

// forged reports whether an entry that this device did not offer is in its player's name.
func (g *guest) forged(next *match.Game) bool {
	e := next.Last()
	if e.Seat != g.View.You || next.Len() < g.Trusted {
		return false
	}
	return e.Kind == match.Stroke && !g.game.Players()[e.Seat].IsBot() || e.Kind == match.Resign && !g.Wishes.Resign
}

func (g *guest) adopt(next *match.Game) {
	overtaken := g.pending
	g.game = next
	g.shoot(nil)
	switch {
	case next.Players()[g.View.You].IsBot():
		g.Wishes.Resign = false
	case overtaken != nil && next.Last().Kind == match.Replace:
		// Another seat changed hands first. The same stroke needs a new line.
		if again, err := next.Play(overtaken.Last().Move.Stroke); err == nil {
			g.shoot(again)
		}
	}
}

func (g *guest) status() wire.Status {
	w := g.Wishes
	s := wire.Status{
		Game: g.View.Game, Round: len(g.View.Rewinds), Lines: lines(g.game), Objection: string(g.objection),
		Stroke: w.Stroke, Retake: w.Retake, End: w.End || g.View.Abandoned, Resign: w.Resign, Rematch: w.Rematch,
	}
	if g.game != nil {
		s.Hash = g.game.Hash()
	}
	return s
}
