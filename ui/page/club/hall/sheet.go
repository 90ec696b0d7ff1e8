// Package hall is an event as web pages: to print, to paste into a chat, and to
// serve to the phones in the room. It knows neither the window nor the disk.
package hall

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"html/template"
	"slices"
	"strings"

	"rsc.io/qr"

	"carrom/club"
	"carrom/translations"
	"carrom/ui/words"
)

var (
	//go:embed pages.html
	pagesFile string
	//go:embed pages.css
	style string
	//go:embed live.js
	script string

	pages = template.Must(template.New("").Parse(pagesFile))
)

// State is an event at one moment. Nothing in it may be changed once it is handed over.
type State struct {
	Event  *club.Event
	Named  func(club.Member) string // a person's name today
	Scores map[string][2]int        // of games under way, by their keys
}

// Sheet is one of the pages that can be printed.
type Sheet string

// The sheets.
const (
	Pairings  Sheet = "pairings"
	Cards     Sheet = "cards"
	Standings Sheet = "standings"
)

// page is what the templates are given: every word is already in the reader's language.
type page struct {
	Language, Title, About string
	Style                  template.CSS
	Script                 template.JS // only where the page keeps itself up to date
	Links                  []link
	Body                   template.HTML
}

type link struct {
	Text, To string
	Here     bool
}

type table struct {
	Title string
	Heads []string
	Wide  []bool // the columns that hold names
	Rows  [][]link
	Note  string
}

type card struct {
	Title, Stage, Breaks, Board, Total, Signed string
	Names                                      [2]string
	Boards                                     []string
	Report, Code                               string
	Picture                                    template.URL
}

// writer makes the parts of a state's pages in one language.
type writer struct {
	words.Event
	state *State
	live  bool // each name leads to its owner's page
}

func newWriter(c *translations.Catalog, s *State) writer {
	return writer{Event: words.ForEvent(c, s.Event, s.Named), state: s}
}

func render[T any](name string, data T) template.HTML {
	var out bytes.Buffer
	if err := pages.ExecuteTemplate(&out, name, data); err != nil {
		panic(err) // the templates are built in, and a buffer cannot fail
	}
	return template.HTML(out.String())
}

func (w writer) page(body template.HTML) page {
	return page{Language: w.Code, Title: words.EventTitle(w.Catalog, w.state.Event), About: w.About(), Style: template.CSS(style), Body: body}
}

// Print returns a sheet as a whole HTML file. With the notice board's address, each score card can report its own game.
func Print(c *translations.Catalog, s *State, sheet Sheet, address string) []byte {
	w := newWriter(c, s)
	if sheet == Cards {
		return []byte(render("page", w.page(render("cards", w.cards(address)))))
	}
	return []byte(render("page", w.page(render("tables", w.tables(sheet)))))
}

// Text returns the pairings or the standings as a message for a chat.
func Text(c *translations.Catalog, s *State, sheet Sheet) string {
	lines := []string{words.EventTitle(c, s.Event)}
	for _, t := range newWriter(c, s).tables(sheet) {
		lines = append(lines, "", t.Title)
		if len(t.Heads) > 0 {
			lines = append(lines, words.Dotted(t.Heads...))
		}
		for _, row := range t.Rows {
			var cells []string
			for _, cell := range row {
				cells = append(cells, cell.Text)
			}
			if t.Heads == nil { // a game
				cells = slices.Replace(cells, 1, 3, c.T("who.versus", "A", cells[1], "B", cells[2]))
			}
			lines = append(lines, words.Dotted(cells...))
		}
		if t.Note != "" {
			lines = append(lines, t.Note)
		}
	}
	return strings.Join(lines, "\n")
}

func (w writer) tables(sheet Sheet) []table {
	if sheet == Standings {
		return w.standings()
	}
	return w.pairings()
}

func (w writer) name(entrant int) link {
	l := link{Text: w.Entrant(entrant)}
	if w.live {
		l.To = "?lang=" + w.Code + "&me=" + ownCode(w.state.Event, entrant)
	}
	return l
}

// current returns the games that people are playing or are called to next.
func (s *State) current() []club.Call {
	var calls []club.Call
	for _, f := range s.Event.UnderWay() {
		calls = append(calls, club.Call{Fixture: f, Board: f.Board()})
	}
	for _, call := range s.Event.Calls() {
		calls = append(calls, club.Call{Fixture: call.Fixture, Board: max(call.Board, call.Fixture.Board())})
	}
	return calls
}

func (w writer) progress(f *club.Fixture) string {
	if f.Playing == nil {
		return w.Breaks(f)
	}
	since := w.T("hall.since", "Time", words.TimeOfDay(w.Catalog, f.Began))
	if scores, known := w.state.Scores[f.Key]; known {
		return words.Dotted(words.Scores(w.Catalog, scores[:]), since)
	}
	return since
}

func (w writer) pairings() []table {
	const mostResults = 40
	e := w.state.Event
	var tables []table
	add := func(title string, f *club.Fixture, first, last string) {
		if len(tables) == 0 || tables[len(tables)-1].Title != title {
			tables = append(tables, table{Title: title, Wide: []bool{false, true, true, false}})
		}
		t := &tables[len(tables)-1]
		t.Rows = append(t.Rows, []link{{Text: first}, w.name(f.Sides[0]), w.name(f.Sides[1]), {Text: last}})
	}
	for _, call := range w.state.current() {
		title := words.Dotted(w.T("club.next"), w.StageOf(call.Fixture))
		if call.Playing != nil {
			title = w.T("club.under-way")
		}
		add(title, call.Fixture, w.Board(call.Board), w.progress(call.Fixture))
	}
	if len(tables) > 0 {
		tables[len(tables)-1].Note = w.Bye()
	}
	played := e.Played()
	for _, f := range slices.Backward(played[max(0, len(played)-mostResults):]) {
		result := w.Score(f.Result)
		if r := f.Result; r.Winner != r.Scored(r.Scores).Winner {
			result = words.Dotted(result, w.Verdict(r))
		}
		add(words.Dotted(w.T("club.results"), w.StageOf(f)), f, "", result)
	}
	return tables
}

func (w writer) standings() []table {
	e := w.state.Event
	var tables []table
	if len(e.Rounds) > 0 && (e.Over() || len(e.Groups) == 0) {
		tables = append(tables, w.ranked(w.T("hall.standings"), e.Standings(), []club.Column{club.Played, club.Won}))
	}
	for group := range e.Groups {
		tables = append(tables, w.ranked(w.TableTitle(group), e.Table(group), e.Columns()))
	}
	tables[len(tables)-1].Note = w.Order()
	if e.Over() {
		tables = slices.Insert(tables, 0, table{Title: w.T("club.champion") + ": " + w.Entrant(e.Champion())})
	}
	return tables
}

func (w writer) ranked(title string, rows []club.Row, columns []club.Column) table {
	t := table{Title: title, Heads: []string{w.T("club.place"), w.T("club.side")}, Wide: make([]bool, 2+len(columns))}
	t.Wide[1] = true
	for _, c := range columns {
		t.Heads = append(t.Heads, w.Column(c))
	}
	for i, row := range rows {
		name := w.name(row.Entrant)
		if w.state.Event.Withdrawn[row.Entrant] {
			name.Text += " (" + w.T("club.withdrawn") + ")"
		}
		cells := []link{{Text: w.Number(i + 1)}, name}
		for _, c := range columns {
			cells = append(cells, link{Text: w.Figure(row, c)})
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}

func (w writer) cards(address string) []card {
	e := w.state.Event
	var cards []card
	for _, call := range w.state.current() {
		f := call.Fixture
		c := card{
			Title: words.EventTitle(w.Catalog, e), Stage: words.Dotted(w.StageOf(f), w.Board(call.Board)), Breaks: w.Breaks(f),
			Board: w.T("hall.board"), Total: w.T("hall.total"), Signed: w.T("hall.signed"), Names: [2]string{w.Entrant(f.Sides[0]), w.Entrant(f.Sides[1])},
			Report: w.T("hall.card-code"), Code: w.Digits(cardCode(e, f)),
		}
		for board := range e.Rules.MostBoards() {
			c.Boards = append(c.Boards, w.Number(board+1))
		}
		if address != "" {
			c.Picture = pictureOf(address + "report?lang=" + w.Code + "&code=" + cardCode(e, f))
		}
		cards = append(cards, c)
	}
	return cards
}

func pictureOf(address string) template.URL {
	code, err := qr.Encode(address, qr.M)
	if err != nil {
		return "" // no address of ours is that long
	}
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(code.PNG()))
}
