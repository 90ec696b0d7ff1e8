package learn

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
)

const pictureSide = 380

// block is a part of a chapter.
type block interface {
	build(r *reader) fyne.CanvasObject
}

// prose is the key of a message of paragraphs, one to a line.
type prose string

func (p prose) build(r *reader) fyne.CanvasObject {
	var paragraphs []fyne.CanvasObject
	for text := range strings.SplitSeq(r.app.T(string(p)), "\n") {
		paragraphs = append(paragraphs, r.app.Text(text, 16))
	}
	return kit.Column(kit.Gap+2, paragraphs...)
}

// terms is the key of a table, each of whose lines is "term: what it means".
type terms string

func (t terms) build(r *reader) fyne.CanvasObject { return t.table(r, false) }

func (t terms) table(r *reader, numbered bool) fyne.CanvasObject {
	a := r.app
	var rows []fyne.CanvasObject
	for i, line := range strings.Split(a.T(string(t)), "\n") {
		term, meaning, _ := strings.Cut(line, ": ")
		if numbered {
			term = a.Number(i+1) + ". " + term
		}
		rows = append(rows, kit.Column(0, a.Body(term).Bold(), a.Body(meaning)))
	}
	return a.Card(rows...)
}

// diagram is a still board with numbered spots, and a table that names them in order.
type diagram struct {
	layout sim.Layout
	pose   gesture.Pose
	spots  []sim.Vec
	marks  []board.Mark // any beside the spots
	legend terms
}

func (d diagram) build(r *reader) fyne.CanvasObject {
	v := r.app.Boards.NewBoard()
	v.SetAimLine(board.ToContact)
	v.SetLayout(d.layout)
	v.Stand(sim.South, d.pose)
	marks := slices.Clone(d.marks)
	for i, at := range d.spots {
		marks = append(marks, board.Mark{Colour: board.Blue, At: at, Badge: r.app.Number(i + 1)})
	}
	v.SetMarks(marks)
	return kit.Column(kit.Gap, kit.Square(pictureSide, v), d.legend.table(r, true))
}

func (e example) build(r *reader) fyne.CanvasObject {
	a := r.app
	s := newShowing(a, e)
	r.showings = append(r.showings, s)
	// The ruling has a fixed height, or the page would jump at every stroke.
	return a.Card(a.Body(a.T(e.text)), kit.Square(pictureSide, s.view), kit.Fixed(0, 44*a.TextScale, s.ruling))
}
