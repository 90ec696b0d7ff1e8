package club

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/club"
	"carrom/ui/kit"
)

const (
	tableWidth = 330 // the least for tables side by side, at the usual text size
	tableRows  = 8   // a league is cut into columns no shorter than this
)

// tables shows each group, or one long table in as many columns as fit.
func (d display) tables(width float32) fyne.CanvasObject {
	e, cell := d.event, tableWidth*d.TextScale
	var tables []fyne.CanvasObject
	if e.Through() > 0 {
		for group := range e.Groups {
			tables = append(tables, d.table(d.Group(group), e.Table(group), 0))
		}
		return kit.Grid(cell, kit.Gap, tables...)
	}
	rows := e.Table(0)
	columns := max(1, min(int((width+kit.Gap)/(cell+kit.Gap)), len(rows)/tableRows))
	each := (len(rows) + columns - 1) / columns
	for part := range slices.Chunk(rows, each) {
		tables = append(tables, d.table(d.T("club.table"), part, len(tables)*each))
	}
	return kit.Grid(cell, kit.Gap, tables...)
}

// table lists rows that have so many above them.
func (d display) table(heading string, rows []club.Row, above int) fyne.CanvasObject {
	var heads []*kit.Label
	for _, c := range d.event.Columns() {
		heads = append(heads, d.Text(d.Column(c), 12).In(d.Muted))
	}
	lines := []fyne.CanvasObject{d.tableLine(d.Heading(heading).Lines(1), heads...), d.Rule()}
	for i, row := range rows {
		lines = append(lines, d.tableRow(row, above+i+1))
	}
	return kit.Panel(d.Theme.Card, d.Line, kit.Inset(kit.Tight, kit.Tight, kit.Column(0, lines...)))
}

func (d display) tableLine(who fyne.CanvasObject, figures ...*kit.Label) fyne.CanvasObject {
	cells := []fyne.CanvasObject{kit.Fill(who)}
	for _, figure := range figures {
		cells = append(cells, kit.Fixed(40*d.TextScale, 26*d.TextScale, figure.Centred().Lines(1)))
	}
	return kit.Inset(6*d.TextScale, kit.Tight*d.TextScale, kit.Row(0, cells...))
}

func (d display) tableRow(row club.Row, rank int) fyne.CanvasObject {
	e := d.event
	var figures []*kit.Label
	for _, c := range e.Columns() {
		figure := d.Body(d.Figure(row, c))
		if c == club.Won || c == club.Points {
			figure.Bold()
		}
		figures = append(figures, figure)
	}
	name, place := d.Body(d.Entrant(row.Entrant)), d.Text(d.Number(rank), 14).In(d.Muted)
	var note fyne.CanvasObject
	ahead := rank == 1 || rank <= e.Through()
	switch {
	case e.Withdrawn[row.Entrant]:
		name.In(d.Muted)
		note = d.Caption(d.T("club.withdrawn"))
	case ahead && row.Played > 0:
		name.Bold()
		place.Bold().In(d.Alert)
	}
	who := kit.Row(6*d.TextScale,
		kit.Fixed(20*d.TextScale, 26*d.TextScale, place.Centred().Lines(1)), d.faces(row.Entrant, 24*d.TextScale), kit.Fill(kit.Column(0, name, note)))
	line := d.tableLine(who, figures...)
	return d.tappable(d.Entrant(row.Entrant), kit.Quiet, line, func() { d.page.showEntrant(row.Entrant) })
}
