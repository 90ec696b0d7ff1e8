package review

import (
	"image/color"
	"slices"

	"carrom/sim"
	"carrom/ui/board"
)

// trailsUntil returns the path that each disc has taken so many seconds into a film.
func trailsUntil(f *sim.Film, seconds float64) []board.Mark {
	var past sim.Film
	for id, track := range f.Tracks {
		past.Tracks[id] = track
		if next := slices.IndexFunc(track, func(s sim.Slide) bool { return s.Time > seconds }); next >= 0 {
			at, _ := f.At(id, seconds)
			past.Tracks[id] = append(track[:next:next], sim.Slide{From: at})
		}
	}
	return board.Trails(&past)
}

// gist returns the paths that tell a stroke at a glance: the striker's to its
// first contact, the start of those of the first pieces hit, and those of the discs that fall.
func gist(f *sim.Film) []board.Mark {
	const pieces, runs = 3, 2 // more are only clutter
	var (
		part sim.Film
		hit  sim.Set
	)
	part.Tracks[sim.Striker] = f.Tracks[sim.Striker]
	for _, e := range f.Events {
		switch {
		case e.Kind == sim.Fell:
			part.Tracks[e.Disc] = f.Tracks[e.Disc]
		case e.Kind == sim.HitDisc && hit.Len() < pieces:
			if hit == 0 {
				part.Tracks[sim.Striker] = slices.DeleteFunc(slices.Clone(f.Tracks[sim.Striker]), func(s sim.Slide) bool { return s.Time > e.Time })
			}
			for id := range ((1<<e.Disc | 1<<e.Other) & sim.AllPieces).All() {
				// A piece's first slide is its wait to be hit.
				part.Tracks[id] = f.Tracks[id][:min(len(f.Tracks[id]), runs+2)]
				hit |= 1 << id
			}
		}
	}
	return board.Trails(&part)
}

func inked(marks []board.Mark, ink color.NRGBA) []board.Mark {
	for i := range marks {
		marks[i].Colour = ink
	}
	return marks
}
