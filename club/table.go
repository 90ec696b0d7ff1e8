package club

import (
	"cmp"
	"slices"
)

// Row is one line of a table. A walkover is a win with no points.
type Row struct {
	Entrant      int
	Played, Won  int
	For, Against int
	Run          int // the most wins in a row

	amongTied int // wins against those with as many wins
}

// Difference returns the points scored less those conceded.
func (r Row) Difference() int { return r.For - r.Against }

// Table ranks a group by wins, then by the games between those tied, then by the difference
// in points, the points scored and the seeding. Those who have withdrawn come last.
func (e *Event) Table(group int) []Row {
	rows, runs := make([]Row, len(e.Entrants)), make([]int, len(e.Entrants))
	played := e.filter(func(f *Fixture) bool { return f.Tie == nil && f.Group == group && !f.Open() })
	for _, f := range played {
		for side, entrant := range f.Sides {
			r := &rows[entrant]
			r.Played, r.For, r.Against = r.Played+1, r.For+f.Result.Scores[side], r.Against+f.Result.Scores[1-side]
			if entrant != f.Result.Winner {
				runs[entrant] = 0
				continue
			}
			runs[entrant]++
			r.Won, r.Run = r.Won+1, max(r.Run, runs[entrant])
		}
	}
	for _, f := range played {
		if a, b := f.Sides[0], f.Sides[1]; rows[a].Won == rows[b].Won && e.Withdrawn[a] == e.Withdrawn[b] {
			rows[f.Result.Winner].amongTied++
		}
	}
	var present, gone []Row
	for _, entrant := range e.Groups[group] {
		if rows[entrant].Entrant = entrant; e.Withdrawn[entrant] {
			gone = append(gone, rows[entrant])
		} else {
			present = append(present, rows[entrant])
		}
	}
	better := func(a, b Row) int {
		return cmp.Or(b.Won-a.Won, b.amongTied-a.amongTied, b.Difference()-a.Difference(), b.For-a.For, a.Entrant-b.Entrant)
	}
	slices.SortFunc(present, better)
	slices.SortFunc(gone, better)
	return append(present, gone...)
}
