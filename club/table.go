package club

import (
	"cmp"
	"slices"
)

// What a game is worth in a table.
const (
	pointsForWin  = 2
	pointsForDraw = 1
)

// Row is one line of a table. A walkover or a bye is a win with no score.
type Row struct {
	Entrant           int
	Played, Won, Drew int
	For, Against      int
	Run               int // the most wins in a row
	Buchholz          int // the points of those whom they met

	amongTied int // points against those with as many
}

// Points returns 2 for each win and 1 for each draw.
func (r Row) Points() int { return pointsForWin*r.Won + pointsForDraw*r.Drew }

// Difference returns the net score: that made less that conceded.
func (r Row) Difference() int { return r.For - r.Against }

// Column is a figure of a table. Its heading is under its own name in the words.
type Column string

// The columns.
const (
	Played     Column = "played"
	Won        Column = "won"
	Points     Column = "points"
	Buchholz   Column = "buchholz"
	Difference Column = "difference"
	Run        Column = "run"
)

// Figure returns what a row has in a column.
func (r Row) Figure(c Column) int {
	return map[Column]int{Played: r.Played, Won: r.Won, Points: r.Points(), Buchholz: r.Buchholz, Difference: r.Difference(), Run: r.Run}[c]
}

// Columns returns what the event's tables show.
func (e *Event) Columns() []Column {
	switch {
	case e.format.columns != nil:
		return e.format.columns
	case slices.ContainsFunc(e.Fixtures, func(f *Fixture) bool { return !f.Open() && f.Result.Winner == Drawn }):
		return []Column{Played, Points, Difference}
	}
	return []Column{Played, Won, Difference}
}

// Through returns how many of each table go on to a knockout.
func (e *Event) Through() int { return e.format.through }

// byWins goes by points, then by the games between those tied, then by the net and the total score.
func byWins(a, b Row) int {
	return cmp.Or(b.Points()-a.Points(), b.amongTied-a.amongTied, b.Difference()-a.Difference(), b.For-a.For)
}

// Table ranks a group as its format does, and equals by their seeding. Those who have withdrawn come last.
func (e *Event) Table(group int) []Row {
	played := e.filter(func(f *Fixture) bool { return f.Tie == nil && f.Group == group && !f.Open() })
	rows := e.tally(played)
	var present, gone []Row
	for _, entrant := range e.Groups[group] {
		switch _, double := e.sameAs[entrant]; {
		case !e.Withdrawn[entrant]:
			present = append(present, rows[entrant])
		case !double || rows[entrant].Played > 0:
			gone = append(gone, rows[entrant])
		}
	}
	better := e.format.better
	if better == nil {
		better = byWins
	}
	slices.SortStableFunc(present, better)
	slices.SortStableFunc(gone, better)
	return append(present, gone...)
}

// tally returns every entrant's row of some games.
func (e *Event) tally(played []*Fixture) []Row {
	rows, runs := make([]Row, len(e.Entrants)), make([]int, len(e.Entrants))
	for entrant := range rows {
		rows[entrant].Entrant = entrant
	}
	for _, f := range played {
		for side, entrant := range f.Sides {
			r := &rows[entrant]
			r.Played, r.For, r.Against = r.Played+1, r.For+f.Result.Scores[side], r.Against+f.Result.Scores[1-side]
			switch f.Result.Winner {
			case entrant:
				runs[entrant]++
				r.Won, r.Run = r.Won+1, max(r.Run, runs[entrant])
			case Drawn:
				r.Drew, runs[entrant] = r.Drew+1, 0
			default:
				runs[entrant] = 0
			}
		}
	}
	for _, entrant := range e.Byes {
		if entrant != Undecided {
			rows[entrant].Played++
			rows[entrant].Won++
		}
	}
	for _, f := range played {
		for side, entrant := range f.Sides {
			r, other := &rows[entrant], f.Sides[1-side]
			r.Buchholz += rows[other].Points()
			if r.Points() == rows[other].Points() && e.Withdrawn[entrant] == e.Withdrawn[other] {
				r.amongTied += f.Result.pointsOf(entrant)
			}
		}
	}
	return rows
}

func (r *Result) pointsOf(entrant int) int {
	switch r.Winner {
	case entrant:
		return pointsForWin
	case Drawn:
		return pointsForDraw
	}
	return 0
}

func (e *Event) everyone() []int {
	all := make([]int, len(e.Entrants))
	for entrant := range all {
		all[entrant] = entrant
	}
	return all
}

// Standings returns the rows of all games, at tables and in the bracket, in the order of Ranking.
func (e *Event) Standings() []Row {
	all := e.tally(e.filter(func(f *Fixture) bool { return !f.Open() }))
	atTables := e.tally(e.filter(func(f *Fixture) bool { return !f.Open() && f.Tie == nil }))
	var rows []Row
	for _, entrant := range e.Ranking() {
		all[entrant].Buchholz = atTables[entrant].Buchholz
		rows = append(rows, all[entrant])
	}
	return rows
}

// Ranking returns the entrants from the best down: by how far they came in the
// bracket, and then by their place in a table.
func (e *Event) Ranking() []int {
	reached, place := make([]int, len(e.Entrants)), make([]int, len(e.Entrants))
	for group := range e.Groups {
		for i, row := range e.Table(group) {
			place[row.Entrant] = i
		}
	}
	for round, ties := range e.Rounds {
		for _, t := range ties {
			for _, entrant := range t.Sides {
				if entrant >= 0 {
					reached[entrant] = 2 * (round + 1)
				}
			}
			if t.Winner >= 0 {
				reached[t.Winner] += 2
			}
		}
	}
	if e.Third != nil && e.Third.Winner >= 0 {
		reached[e.Third.Winner]++
	}
	ranking := slices.DeleteFunc(e.everyone(), func(entrant int) bool {
		_, double := e.sameAs[entrant]
		return double
	})
	slices.SortStableFunc(ranking, func(a, b int) int { return cmp.Or(reached[b]-reached[a], place[a]-place[b]) })
	return ranking
}
