package club

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"time"
)

// Wording is an event's results in some language.
type Wording struct {
	Games     [8]string // headings: the stage, each side and its score, the winner, how it was played and when
	Standings [8]string // headings: the place, the name, games, wins, points, Buchholz, and the scores for and against
	Stage     func(*Fixture) string
	Name      func(entrant int) string
	How       func(*Result) string
}

// formula finds what a spreadsheet would begin a formula with. In many countries a cell also ends at a semicolon.
var formula = regexp.MustCompile(`(^|;)([\s"]*[-=+@＝＋－＠])`)

// CSV returns every result, in the order of the fixtures, and then the standings. Scores are in ASCII digits so that they can be
// added up, and the byte order mark tells Excel that the rest is UTF-8.
func (e *Event) CSV(w Wording) []byte {
	text := func(s string) string { return formula.ReplaceAllString(s, "$1'$2") }
	rows := [][]string{w.Games[:]}
	for _, f := range e.filter(func(f *Fixture) bool { return !f.Open() }) {
		row := []string{text(w.Stage(f))}
		for side, entrant := range f.Sides {
			score := strconv.Itoa(f.Result.Scores[side])
			if f.Result.Walkover {
				score = ""
			}
			row = append(row, text(w.Name(entrant)), score)
		}
		winner := ""
		if f.Result.Winner != Drawn {
			winner = w.Name(f.Result.Winner)
		}
		date := ""
		if !f.Forfeited {
			date = e.Finished(f).Local().Format(time.DateOnly)
		}
		rows = append(rows, append(row, text(winner), text(w.How(f.Result)), date))
	}
	rows = append(rows, make([]string, len(w.Games)), w.Standings[:])
	for i, r := range e.Standings() {
		row := []string{strconv.Itoa(i + 1), text(w.Name(r.Entrant))}
		for _, figure := range []int{r.Played, r.Won, r.Points(), r.Buchholz, r.For, r.Against} {
			row = append(row, strconv.Itoa(figure))
		}
		rows = append(rows, row)
	}
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // a buffer cannot fail
	return out.Bytes()
}
