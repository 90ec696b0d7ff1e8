package coach

import (
	"cmp"
	"math"
	"slices"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// Strokes returns a game as it stood after each of its strokes that was not taken back.
func Strokes(g *match.Game) []*match.Game {
	return slices.DeleteFunc(g.Standing(), func(at *match.Game) bool { return at.Last().Kind != match.Stroke })
}

// Turn returns the strokes that one player made in a row, of which strokes[i] is one.
func Turn(strokes []*match.Game, i int) []*match.Game {
	// A turn that a stroke kept may still end on the clock.
	goesOn := func(i int) bool {
		e := strokes[i].Last()
		return e.Move.Ruling.Reasons.Has(rules.ShootAgain) && strokes[i+1].Last().Seat == e.Seat
	}
	first, last := i, i
	for first > 0 && goesOn(first-1) {
		first--
	}
	for last < len(strokes)-1 && goesOn(last) {
		last++
	}
	return strokes[first : last+1]
}

// Film returns a film of a game's latest entry, which must be a stroke, that
// ends as the record does. If today's physics plays the stroke otherwise, the
// film is not exact: each disc only slides straight to where it was recorded.
func Film(g *match.Game) (film *sim.Film, exact bool) {
	if film, exact = g.Film(); exact {
		return film, true
	}
	p, move := g.Prev().Position(), g.Last().Move
	film, o := new(sim.Film), &move.Outcome
	for id := range p.Layout.On.All() {
		sketch(film, id, p.Layout.At[id].Vec(), o.Rest.At[id].Vec(), o.Pocketed.Has(id))
	}
	sketch(film, sim.Striker, move.Stroke.Start(p.Edge()), o.Striker.Vec(), o.StrikerPocketed)
	slices.SortFunc(film.Events, func(a, b sim.Event) int { return cmp.Compare(a.Time, b.Time) })
	return film, false
}

// sketch slides a disc to a point or, if it fell, to the pocket nearest to it.
func sketch(f *sim.Film, id int, from, to sim.Vec, fell bool) {
	pocket := 0
	if fell {
		for i, at := range sim.Pockets() {
			if at.Sub(from).Len() <= sim.Pockets()[pocket].Sub(from).Len() {
				pocket, to = i, at
			}
		}
	}
	run := to.Sub(from)
	speed := math.Sqrt(2 * sim.Deceleration * run.Len())
	seconds := speed / sim.Deceleration
	f.Seconds = max(f.Seconds, seconds)
	f.Tracks[id] = []sim.Slide{{From: from, Velocity: run.Unit().Scale(speed)}, {Time: seconds, From: to, Fell: fell}}
	if fell {
		f.Events = append(f.Events, sim.Event{Time: seconds, Kind: sim.Fell, Disc: id, Other: pocket})
	}
}
