// Package versus shows the sides of a game in a line, the winner first. It knows no page.
package versus

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/words"
)

// Sides is a game's sides in the order that they are shown.
type Sides struct {
	cast    words.Cast
	scores  []int
	winners []int
	order   []int
}

// Of puts the winners first and the rest by their scores. With no winner, the sides stay as they sit.
func Of(cast words.Cast, scores, winners []int) Sides {
	s := Sides{cast: cast, scores: scores, winners: winners, order: slices.Clone(winners)}
	for side := range cast.Rules.Sides() {
		if !slices.Contains(winners, side) {
			s.order = append(s.order, side)
		}
	}
	if len(winners) > 0 {
		slices.SortStableFunc(s.order[len(winners):], func(a, b int) int { return scores[b] - scores[a] })
	}
	return s
}

// Place returns where a side stands in the line, from 0.
func (s Sides) Place(side int) int { return slices.Index(s.order, side) }

// Names names the sides.
func (s Sides) Names() string {
	text := s.cast.SideName(s.order[0])
	for _, side := range s.order[1:] {
		text = s.cast.T("who.versus", "A", text, "B", s.cast.SideName(side))
	}
	return text
}

// Scores writes the sides' scores.
func (s Sides) Scores() string { return s.Write(s.scores) }

// Write writes a figure for each side, in the order of the line.
func (s Sides) Write(bySide []int) string {
	var figures []int
	for _, side := range s.order {
		figures = append(figures, bySide[side])
	}
	return words.Scores(s.cast.Catalog, figures)
}

// Faces shows the first side's face large, in a garland if it won, and the second's small beside it. faces is by seat.
func (s Sides) Faces(faces []fyne.Resource, side float32) fyne.CanvasObject {
	face := func(place int) fyne.Resource {
		seats := s.cast.Seats(s.order[place])
		if slices.Contains(seats, s.cast.Me) {
			return faces[s.cast.Me]
		}
		return faces[seats[0]]
	}
	first, second := emblem.Picture(face(0), 0.8*side), canvas.NewImageFromResource(face(1))
	if len(s.winners) > 0 {
		first = kit.Stack(emblem.Picture(emblem.React(face(0), emblem.Glad), 0.76*side), emblem.Picture(emblem.Garland(), side))
	}
	return kit.Fixed(1.25*side, side, kit.Box(kit.Plan{Arrange: func(fyne.Size) {
		kit.Place(first, 0, 0, side, side)
		kit.Place(second, 0.72*side, 0.47*side, 0.53*side, 0.53*side)
	}}, first, second))
}
