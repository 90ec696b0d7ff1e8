package club

import "cmp"

// Format is how an event finds its champion. Its words are under its own name.
type Format string

// formats has every format, in the order that they are offered. Each has a file.
var formats = []*format{
	&knockout,
	&swiss,
	&league,
	&groups,
	&bestOfThree,
	&winnerStays,
}

// format is what one way of running an event decides for itself. All but name and draw may be left out.
type format struct {
	name Format
	most int // entrants, if not MaxEntrants

	// draw lays out the tables, the bracket or the first games.
	draw func(*Event)
	// settle adds the games, or fills the places of the bracket, that the steps so far lead to.
	settle func(*Event)
	// enter finds games for a late entrant, who has just joined the first table.
	enter func(e *Event, late int)
	// pair draws the next round from the table: its games, each with the breaker first, and who has the bye or Undecided.
	pair func(*Event) (pairs [][2]int, bye int)
	// For a plan, stages counts the games at the tables, and bracket those who reach a knockout.
	stages  func(*Terms) []stage
	bracket func(*Terms) int
	// canEnd is for a format that the organiser may stop.
	canEnd func(*Event) bool
	// makeRoom may find a game for a result that another device took in another order.
	makeRoom func(e *Event, stage string, sides [2]int)

	// better orders a table, if not by byWins, and columns is what it shows, if not winsColumns.
	better  func(a, b Row) int
	columns []Column
	through int // of each table, to a knockout

	options     Option
	retired     bool // only stored events have it
	series      bool // every tie goes to two wins
	noDraws     bool // even at a table
	owesNothing bool // so one who leaves gives no walkover
}

func (f Format) find() *format {
	for _, known := range formats {
		if known.name == f {
			return known
		}
	}
	return nil
}

// Formats returns the formats that a new event may have.
func Formats() []Format {
	var names []Format
	for _, f := range formats {
		if !f.retired {
			names = append(names, f.name)
		}
	}
	return names
}

// MaxEntrants returns the most that a format takes.
func (f Format) MaxEntrants() int { return cmp.Or(f.find().most, MaxEntrants) }

// Option is a set of the terms that only some formats heed.
type Option uint8

// The options.
const (
	OptionRounds Option = 1 << iota // RoundCount
	OptionFinal                     // Final
	OptionGroups                    // GroupCount
)

// Has reports whether a format heeds an option.
func (f Format) Has(o Option) bool { return f.find().options&o != 0 }
