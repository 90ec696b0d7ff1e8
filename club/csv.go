package club

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
)

// Wording is an event's results in some language.
type Wording struct {
	Headings [7]string // the stage, each side and its score, the winner, and how it was played
	Stage    func(*Fixture) string
	Name     func(entrant int) string
	How      func(*Result) string
}

// formula finds what a spreadsheet would begin a formula with. In many countries a cell also ends at a semicolon.
var formula = regexp.MustCompile(`(^|;)([\s"]*[-=+@＝＋－＠])`)

// CSV returns every result, in the order of the fixtures. Scores are in ASCII digits so that they can be
// added up, and the byte order mark tells Excel that the rest is UTF-8.
func (e *Event) CSV(w Wording) []byte {
	text := func(s string) string { return formula.ReplaceAllString(s, "$1'$2") }
	rows := [][]string{w.Headings[:]}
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
		rows = append(rows, append(row, text(winner), text(w.How(f.Result))))
	}
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // a buffer cannot fail
	return out.Bytes()
}
