package puzzles

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/coach/daily"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/shell"
)

const week = 7

// dayName writes a date in the calendar of the player's language.
func dayName(a *shell.App, d daily.Date) string { return a.Day(d.Time()) }

// monthCard shows a month, in which any day up to today opens its puzzle.
func (p *dailyPage) monthCard(today daily.Date) fyne.CanvasObject {
	a := p.app
	month := a.Month(p.month.Time())
	first := p.month - daily.Date(month.Day-1)
	next := first + daily.Date(month.Days)
	turnTo := func(d daily.Date) func() {
		return func() {
			p.month = d
			a.Rebuild()
		}
	}
	rows := []fyne.CanvasObject{kit.Row(kit.Tight,
		a.IconButton(a.T("daily.earlier"), theme.NavigateBackIcon(), kit.Quiet, turnTo(first-1)),
		kit.Fill(a.Heading(month.Name+" "+a.Number(month.Year)).Centred().Lines(1)),
		a.IconButton(a.T("daily.later"), theme.NavigateNextIcon(), kit.Quiet, kit.When(next <= today, turnTo(next))),
	)}
	var cells []fyne.CanvasObject
	for name := range strings.SplitSeq(a.T("daily.weekdays"), ",") {
		cells = append(cells, a.Caption(name).Centred().Lines(1))
	}
	rows = append(rows, weekRow(cells, 22*a.TextScale))
	for sunday := first - daily.Date(first.Weekday()); sunday < next; sunday += week {
		cells = make([]fyne.CanvasObject, week)
		for i := range cells {
			if d := sunday + daily.Date(i); d >= first && d < next {
				cells[i] = p.dayCell(d, int(d-first)+1, today)
			}
		}
		rows = append(rows, weekRow(cells, look.Touch*max(1, a.TextScale)+kit.Tight))
	}
	return kit.Column(2, rows...)
}

func (p *dailyPage) dayCell(d daily.Date, day int, today daily.Date) fyne.CanvasObject {
	a, r := p.app, p.calendar[d]
	number := a.Text(a.Number(day), 14).Centred().Lines(1)
	if d > today && !r.Solved() {
		return kit.Middle(number.In(a.Muted))
	}
	face := fyne.CanvasObject(kit.Middle(kit.Column(-3, number.Bold(), badge(a, r.Mark, 16))))
	if d == today {
		face = kit.Panel(a.Glow, a.Gold, face)
	}
	return a.Tappable(dayName(a, d), kit.Raised, face, func() { p.open(d) })
}

// weekRow sets seven cells, of which some may be nil, in equal columns.
func weekRow(cells []fyne.CanvasObject, height float32) fyne.CanvasObject {
	const gap = 2
	var shown []fyne.CanvasObject
	for _, cell := range cells {
		if cell != nil {
			shown = append(shown, cell)
		}
	}
	return kit.Box(kit.Plan{
		Arrange: func(size fyne.Size) {
			pitch := (size.Width + gap) / week
			for i, cell := range cells {
				if cell != nil {
					kit.Place(cell, float32(i)*pitch, 0, pitch-gap, size.Height)
				}
			}
		},
		Height: func(float32) float32 { return height },
	}, shown...)
}
