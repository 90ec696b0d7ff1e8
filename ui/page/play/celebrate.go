package play

import (
	"slices"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/part/cheer"
	"carrom/ui/sound"
)

// longRun is how many scoring strokes in a row are worth a cheer, and then another.
const longRun = 4

// ours reports whether a side's fortune is this device's. Those who only watch cheer everyone.
func (p *Page) ours(side int) bool {
	people, r := p.people(), p.shown.Position().Rules
	return len(people) == 0 || slices.ContainsFunc(people, func(seat int) bool { return r.Side(seat) == side })
}

// winners returns the sides that won the game or, if it goes on, the board that has just ended.
func winners(g *match.Game) []int {
	if g.Over() {
		return g.Position().WinningSides()
	}
	if winner := g.Last().Move.Ruling.Result.Winner; winner != rules.Nobody {
		return []int{winner}
	}
	return nil
}

// lost reports whether everyone at this device has lost what has just ended.
func (p *Page) lost() bool {
	sides := winners(p.shown)
	return len(sides) > 0 && !slices.ContainsFunc(sides, p.ours)
}

// celebrate marks the stroke that has just come to rest, if it earned that.
func (p *Page) celebrate() {
	a, g, cast := p.app, p.shown, p.cast()
	e := g.Last()
	ruling, before := &e.Move.Ruling, g.Prev().Position()
	throw := func(text string, size cheer.Size, seat int) { p.cheer.Throw(text, size, p.quartersFor(seat)) }
	if !ruling.Reasons.Has(rules.BoardOver) {
		switch run := runOf(g); {
		case !p.ours(before.Shooter()):
		case ruling.Reasons.Has(rules.QueenCovered):
			throw(a.T("cheer.covered"), cheer.Small, e.Seat)
			a.Sound.Cheer(sound.Covered)
		case run > 0 && run%longRun == 0:
			throw(a.T("cheer.run", "N", a.Number(run)), cheer.Small, e.Seat)
			a.Sound.Cheer(sound.LongRun)
		}
		return
	}
	sides := winners(g)
	switch slam := cast.Slam(g.Slam()); {
	case p.lost():
		a.Sound.Chime(false)
		if slam != "" {
			throw(slam, cheer.Quiet, e.Seat)
		}
	case slam != "":
		throw(slam, cheer.Grand, e.Seat)
		a.Sound.Cheer(sound.Slam)
	case g.Over():
		throw(cast.Victory(sides), cheer.Grand, sides[0])
		a.Sound.Cheer(sound.Victory)
	default:
		if a.Sound.Chime(true); len(sides) > 0 {
			throw(cast.BoardTitle(&before.State, &ruling.Result), cheer.Small, sides[0])
		}
	}
}

// runOf counts the scoring strokes in a row that end with a game's latest.
func runOf(g *match.Game) (run int) {
	for _, earlier := range slices.Backward(g.Standing()) {
		e := earlier.Last()
		if e.Kind != match.Stroke || e.Seat != g.Last().Seat || !e.Move.Scored() || run > 0 && e.Move.Ruling.Racked() {
			break
		}
		run++
	}
	return run
}
