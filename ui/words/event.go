package words

import (
	"slices"
	"time"

	"carrom/club"
	"carrom/match"
	"carrom/translations"
)

// Format names a format.
func Format(c *translations.Catalog, f club.Format) string { return c.T("format." + string(f)) }

// FormatAbout says in a line how a format finds its champion.
func FormatAbout(c *translations.Catalog, f club.Format) string {
	return c.T("format." + string(f) + "-about")
}

// EventTitle is an event's name, or else its format's.
func EventTitle(c *translations.Catalog, e *club.Event) string {
	if e.Name != "" {
		return e.Name
	}
	return Format(c, e.Format)
}

// Bot names a bot of some level.
func Bot(c *translations.Catalog, l match.Level) string { return c.T("who.bot", "Kind", Level(c, l)) }

// Field counts an event's entrants.
func Field(c *translations.Catalog, entrants int, pairs bool) string {
	if pairs {
		return c.N("club.n-pairs", entrants)
	}
	return c.N("club.n-players", entrants)
}

// TimeOfDay writes hours and minutes, in the device's zone.
func TimeOfDay(c *translations.Catalog, t time.Time) string {
	return c.Digits(t.Local().Format("15:04"))
}

// Event puts an event into one language.
type Event struct {
	*translations.Catalog
	event *club.Event
	named func(club.Member) string
	names []string // by entrant
}

// ForEvent takes a function that gives a person's name today.
func ForEvent(c *translations.Catalog, e *club.Event, named func(club.Member) string) Event {
	distinct := slices.Clone(e.Entrants) // without the doubles, who are not namesakes
	for entrant := range distinct {
		if _, double := e.SameAs(entrant); double {
			distinct[entrant] = nil
		}
	}
	names := Entrants(c, distinct, named)
	for entrant, members := range distinct {
		if members == nil {
			names[entrant] = Entrants(c, e.Entrants[entrant:entrant+1], named)[0]
		}
	}
	return Event{c, e, named, names}
}

// Entrants numbers namesakes, and bots of one level, so that no two read alike.
func Entrants(c *translations.Catalog, entrants []club.Entrant, named func(club.Member) string) []string {
	plain := func(m club.Member) string {
		if m.IsBot() {
			return Bot(c, m.Level)
		}
		return named(m)
	}
	total, seen := map[string]int{}, map[string]int{}
	for _, m := range slices.Concat(entrants...) {
		total[plain(m)]++
	}
	names := make([]string, len(entrants))
	for i, entrant := range entrants {
		var members []string
		for _, m := range entrant {
			name := plain(m)
			seen[name]++
			if total[name] > 1 {
				name += " " + c.Number(seen[name])
			}
			members = append(members, name)
		}
		names[i] = c.List(members)
	}
	return names
}

// Entrant names one, who may be unknown here.
func (w Event) Entrant(entrant int) string {
	if entrant < 0 {
		return "…"
	}
	return w.names[entrant]
}

// About says in a line what the title does not.
func (w Event) About() string {
	e := w.event
	facts := []string{Field(w.Catalog, len(e.Entrants), e.Rules.Pairs()), w.Day(e.Started.Local())}
	if e.Name != "" {
		facts = slices.Insert(facts, 0, Format(w.Catalog, e.Format))
	}
	return Dotted(facts...)
}

// Versus names two sides.
func (w Event) Versus(sides [2]int) string {
	return w.T("who.versus", "A", w.Entrant(sides[0]), "B", w.Entrant(sides[1]))
}

// BracketRound names a round of the knockout, from 0.
func (w Event) BracketRound(round int) string {
	if toGo := len(w.event.Rounds) - 1 - round; toGo < len(lastRounds) {
		return LastRound(w.Catalog, toGo)
	}
	return w.T("club.round", "N", w.Number(round+1))
}

var lastRounds = [...]string{"club.final", "club.semi-final", "club.quarter-final"}

// LastRound names a round of a knockout, counted back from the final.
func LastRound(c *translations.Catalog, toGo int) string {
	if toGo < len(lastRounds) {
		return c.T(lastRounds[toGo])
	}
	return c.T("club.last", "N", c.Number(2<<toGo))
}

// Group names one, from 0.
func (w Event) Group(group int) string { return w.T("club.group", "N", w.Number(group+1)) }

// TableTitle heads a group's table.
func (w Event) TableTitle(group int) string {
	if w.event.Through() > 0 {
		return w.Group(group)
	}
	return w.T("club.table")
}

// StageOf says where in the event a game comes.
func (w Event) StageOf(f *club.Fixture) string {
	game, round := w.T("club.game", "N", w.Number(f.Number)), w.T("club.round", "N", w.Number(f.Round))
	switch {
	case f.Tie != nil && f.Tie == w.event.Third:
		return w.T("club.third-place")
	case f.Tie != nil && f.Tie.Needed > 1:
		return Dotted(w.BracketRound(f.Tie.Round), game)
	case f.Tie != nil:
		return w.BracketRound(f.Tie.Round)
	case f.Number > 0:
		return game
	case f.Round == 0:
		return w.T("club.late-entry")
	case w.event.Through() > 0:
		return Dotted(w.Group(f.Group), round)
	}
	return round
}

// Board names a board of the hall, and is empty for none or the only one.
func (w Event) Board(board int) string {
	if board == 0 || w.event.Boards == 1 {
		return ""
	}
	return w.T("club.board", "N", w.Number(board))
}

var venues = map[club.Venue]string{club.OnDevice: "club.in-app", club.AtTable: "club.at-table", club.OnWood: "club.on-wood", club.OnPaper: "club.on-paper"}

// How says where a result came from.
func (w Event) How(r *club.Result) string {
	switch {
	case r.Walkover:
		return w.T("club.walkover")
	case r.Venue == club.OnPaper:
		return w.T("club.by-hand")
	}
	return w.T(venues[r.Venue])
}

// Progress says how a game is getting on.
func (w Event) Progress(f *club.Fixture) string {
	switch {
	case f.Result != nil:
		return w.How(f.Result)
	case f.Playing != nil:
		return w.T(venues[f.Playing.Venue])
	}
	return w.Breaks(f)
}

// Breaks names the player, and not the pair, who breaks first.
func (w Event) Breaks(f *club.Fixture) string {
	side := f.Sides[f.Breaker]
	name := w.Entrant(side)
	if entrant := w.event.Entrants[side]; len(entrant) > 1 && !entrant[0].IsBot() {
		name = w.named(entrant[0])
	}
	return w.T("scorer.breaks", "Name", name)
}

// Verdict says who won.
func (w Event) Verdict(r *club.Result) string {
	if r.Winner == club.Drawn {
		return w.T("club.drawn")
	}
	return w.T("club.won-by", "Name", w.Entrant(r.Winner))
}

// Score is a result's score, or says that it has none.
func (w Event) Score(r *club.Result) string {
	if r.Walkover {
		return w.T("club.walkover")
	}
	return Scores(w.Catalog, r.Scores[:])
}

// Outcome is a game in one line, with its score if it has one.
func (w Event) Outcome(f *club.Fixture) string {
	if f.Result == nil || f.Result.Walkover {
		return Dotted(w.StageOf(f), w.Versus(f.Sides))
	}
	return Dotted(w.StageOf(f), w.Versus(f.Sides), w.Score(f.Result))
}

// Bye says who sits the latest round out, and is empty if nobody does.
func (w Event) Bye() string {
	e := w.event
	if len(e.Byes) == 0 || e.Byes[len(e.Byes)-1] < 0 || len(e.Rounds) > 0 || e.Over() {
		return ""
	}
	return w.T("club.has-bye", "Name", w.Entrant(e.Byes[len(e.Byes)-1]))
}

var columns = map[club.Column]string{
	club.Played: "club.played", club.Won: "club.won", club.Points: "club.points",
	club.Buchholz: "club.buchholz", club.Difference: "club.difference", club.Run: "club.run",
}

// Column heads a column of a table.
func (w Event) Column(c club.Column) string { return w.T(columns[c]) }

// Figure writes a row's figure in a column.
func (w Event) Figure(row club.Row, c club.Column) string {
	if c == club.Difference && row.Difference() > 0 {
		return "+" + w.Number(row.Difference())
	}
	return w.Number(row.Figure(c))
}

// Order says how the event's tables are ranked, and is empty if it has none.
func (w Event) Order() string {
	switch {
	case len(w.event.Groups) == 0:
		return ""
	case slices.Contains(w.event.Columns(), club.Buchholz):
		return w.T("club.ties-buchholz")
	}
	return w.T("club.ties")
}

// CSV returns the results and the standings for a spreadsheet.
func (w Event) CSV() []byte {
	side := w.T("club.side")
	return w.event.CSV(club.Wording{
		Games:     [...]string{w.T("club.stage"), side, w.T("club.score"), w.T("club.opponent"), w.T("club.opponent-score"), w.T("club.winner"), w.T("club.how"), w.T("club.date")},
		Standings: [...]string{w.T("club.place"), side, w.T("club.played"), w.T("club.won"), w.T("club.points"), w.T("club.buchholz"), w.T("club.score"), w.T("club.opponent-score")},
		Stage:     w.StageOf, Name: w.Entrant, How: w.How,
	})
}
