package club

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/ui/kit"
)

// In units at the usual text size.
const (
	tieText      = 14
	narrowestTie = 96
	widestTie    = 230
	joint        = 12 // between two rounds
)

// leastFolded is the fewest rounds that are drawn from both ends towards the final, where there is room.
const leastFolded = 5

// column is the ties that stand one above another.
type column struct {
	round int
	ties  []*club.Tie
	leads int // towards the next round: 1 for right, -1 for left, and 0 for nowhere in sight
}

// tieWidth returns what the longest name needs beside its score.
func (d display) tieWidth() float32 {
	var name float32
	for entrant := range d.event.Entrants {
		name = max(name, kit.WidthOf(d.Text(d.Entrant(entrant), tieText).Bold()))
	}
	return min(max(name+38*d.TextScale, narrowestTie*d.TextScale), widestTie*d.TextScale)
}

// bracketWidth returns the room that shows the whole bracket at its best.
func (d display) bracketWidth() float32 {
	columns := len(d.event.Rounds)
	if columns >= leastFolded {
		columns = 2*columns - 1
	}
	return float32(columns) * (d.tieWidth() + joint*d.TextScale)
}

func (d display) bracket(width float32) fyne.CanvasObject {
	if d.event.Third == nil {
		return d.rounds(width)
	}
	third := kit.Column(kit.Tight, d.Caption(d.T("club.third-place")).Bold().Centred(), d.tie(d.event.Third))
	return kit.Column(kit.Gap, d.rounds(width), kit.Limit(widestTie*d.TextScale, third))
}

// rounds shows as many as fit, with buttons for the others.
func (d display) rounds(width float32) fyne.CanvasObject {
	rounds, gap := d.event.Rounds, joint*d.TextScale
	fit := max(2, int((width+gap)/(d.tieWidth()+gap)))
	if len(rounds) >= leastFolded && fit >= 2*len(rounds)-1 {
		return d.tree(folded(rounds), width)
	}
	shown, first := min(fit, len(rounds)), 0
	if d.page != nil {
		first = max(0, min(d.page.firstRound(), len(rounds)-shown))
	}
	var columns []column
	for round := first; round < first+shown; round++ {
		columns = append(columns, column{round, rounds[round], min(1, first+shown-1-round)})
	}
	if shown == len(rounds) {
		return d.tree(columns, width)
	}
	step := func(key string, icon fyne.Resource, to int) fyne.CanvasObject {
		var tapped func()
		if to >= 0 && to+shown <= len(rounds) {
			tapped = func() { d.page.showRound(to) }
		}
		return d.Button(d.T(key), icon, kit.Plain, tapped)
	}
	steps := kit.Grid(120, kit.Gap, step("club.earlier", theme.NavigateBackIcon(), first-1), step("club.later", theme.NavigateNextIcon(), first+1))
	return kit.Column(kit.Gap, steps, d.tree(columns, width))
}

func folded(rounds [][]*club.Tie) []column {
	last := len(rounds) - 1
	columns := []column{{last, rounds[last], 0}}
	for round := last - 1; round >= 0; round-- {
		half := len(rounds[round]) / 2
		columns = slices.Concat([]column{{round, rounds[round][:half], 1}}, columns, []column{{round, rounds[round][half:], -1}})
	}
	return columns
}

// tree spreads each column evenly over one height, which puts a tie midway between the two that feed it.
func (d display) tree(columns []column, room float32) fyne.CanvasObject {
	gap := joint * d.TextScale
	pitch := min((room+gap)/float32(len(columns)), widestTie*d.TextScale+2*gap)
	gap = max(gap, min(2*gap, pitch-d.tieWidth()))
	pitch = min((room+gap)/float32(len(columns)), pitch)
	width, left := pitch-gap, (room+gap-pitch*float32(len(columns)))/2

	cells, tall := map[*club.Tie]fyne.CanvasObject{}, float32(0)
	for _, c := range columns {
		for _, t := range c.ties {
			cells[t] = d.tie(t)
			tall = max(tall, kit.HeightOf(cells[t], width))
		}
	}
	top, height := 26*d.TextScale, float32(len(columns[0].ties))*(tall+kit.Gap*d.TextScale)
	var (
		objects []fyne.CanvasObject
		places  [][4]float32
	)
	put := func(o fyne.CanvasObject, x, y, width, height float32) {
		objects, places = append(objects, o), append(places, [4]float32{x, y, width, height})
	}
	line := func(t *club.Tie, x0, y0, x1, y1 float32) {
		ink, thick := d.Line, float32(math.Round(float64(2*d.TextScale)))
		if t.Winner >= 0 {
			ink = d.Gold
		}
		put(canvas.NewRectangle(ink), min(x0, x1)-thick/2, min(y0, y1)-thick/2, max(x0, x1)-min(x0, x1)+thick, max(y0, y1)-min(y0, y1)+thick)
	}
	for i, c := range columns {
		x, each := left+float32(i)*pitch, height/float32(len(c.ties))
		put(d.Caption(d.BracketRound(c.round)).Bold().Centred().Lines(1), x, 0, width, top)
		for place, t := range c.ties {
			y := top + (float32(place)+0.5)*each
			if c.leads != 0 {
				way, next := float32(c.leads), top+float32(place|1)*each
				if len(c.ties) == 1 {
					next = y
				}
				from := x + width/2 + way*(width/2+1)
				bend := from + way*(gap/2-1)
				line(t, from, y, bend, y)
				line(t, bend, y, bend, next)
				line(t, bend, next, bend+way*(gap/2-1), next)
			}
			put(cells[t], x, y-tall/2, width, tall)
		}
	}
	return kit.Box(kit.Plan{
		Arrange: func(fyne.Size) {
			for i, o := range objects {
				kit.Place(o, places[i][0], places[i][1], places[i][2], places[i][3])
			}
		},
		Height: func(float32) float32 { return top + height },
	}, objects...)
}

func (d display) tie(t *club.Tie) fyne.CanvasObject {
	content := kit.Inset(6*d.TextScale, 3*d.TextScale, halves(d.tieSide(t, 0), d.tieSide(t, 1)))
	if len(t.Games) == 0 {
		return kit.Panel(d.Page, d.Line, content)
	}
	last := t.Games[len(t.Games)-1]
	switch {
	case last.Playing != nil:
		content = d.Spotlight(content)
	case d.page == nil:
		content = kit.Panel(d.Theme.Card, d.Line, content)
	}
	return d.tappable(d.Outcome(last), kit.Raised, content, func() { d.page.showTie(t) })
}

// halves gives both the height of the taller, so that the lines of the bracket point between them.
func halves(upper, lower fyne.CanvasObject) fyne.CanvasObject {
	return kit.Box(kit.Plan{
		Arrange: func(size fyne.Size) {
			kit.Place(upper, 0, 0, size.Width, size.Height/2)
			kit.Place(lower, 0, size.Height/2, size.Width, size.Height/2)
		},
		Height: func(width float32) float32 { return 2 * max(kit.HeightOf(upper, width), kit.HeightOf(lower, width)) },
	}, upper, lower)
}

func (d display) tieSide(t *club.Tie, side int) fyne.CanvasObject {
	entrant := t.Sides[side]
	if entrant < 0 {
		return kit.Row(0, kit.Fill(d.Text(d.awaited(t, side), tieText-1).In(d.Muted).Lines(2)))
	}
	name := d.Text(d.Entrant(entrant), tieText)
	if t.Winner == entrant {
		name.Bold()
	} else if t.Winner != club.Undecided {
		name.In(d.Muted)
	}
	var score fyne.CanvasObject
	switch {
	case len(t.Games) == 0 || t.Games[0].Open():
	case t.Needed > 1:
		score = d.points(t.Wins[side], t.Winner == entrant, tieText)
	default:
		score = d.score(t.Games[0].Result, side, tieText)
	}
	return kit.Row(kit.Tight, kit.Fill(name), score)
}

// awaited says who will fill an empty side of a tie, where the bracket does not show it.
func (d display) awaited(t *club.Tie, side int) string {
	switch {
	case t.Sides[side] == club.Bye:
		return d.T("club.bye")
	case t.Round == 0:
		return d.T([]string{"club.first-of", "club.second-of"}[side], "Group", d.Group(d.event.Qualifies(t.Place, side)))
	}
	return "…"
}
