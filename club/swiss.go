package club

import (
	"cmp"
	"math/bits"
	"slices"

	"carrom/club/matching"
)

// Swiss has everyone play in every round, against someone who has done as well.
const Swiss Format = "swiss"

var swiss = format{
	name: Swiss, most: 256,
	draw:   func(e *Event) { e.Groups = [][]int{e.everyone()} },
	enter:  func(*Event, int) {}, // they are in the next round
	pair:   pairSwiss,
	settle: drawFinal,
	canEnd: func(e *Event) bool { return !e.anyOpen() && e.RoundsToCome() > 0 },
	stages: func(t *Terms) []stage {
		return slices.Repeat([]stage{{len(t.Seeds) / 2, len(t.Seeds) / 2}}, t.RoundsToPair())
	},
	bracket: func(t *Terms) int {
		if t.Final {
			return 2
		}
		return 0
	},

	better: func(a, b Row) int {
		return cmp.Or(b.Points()-a.Points(), b.Buchholz-a.Buchholz, b.Difference()-a.Difference(), b.For-a.For)
	},
	columns: []Column{Points, Buchholz, Difference},
	options: OptionRounds | OptionFinal,
}

// RoundsToPair returns how many rounds the event has: unless it was told, enough to leave one unbeaten.
func (t *Terms) RoundsToPair() int { return cmp.Or(t.RoundCount, bits.Len(uint(len(t.Seeds)-1))) }

func drawFinal(e *Event) {
	if e.Final && len(e.Rounds) == 0 && e.RoundsToCome() == 0 && !e.anyOpen() {
		e.drawBracket(2)
		e.Rounds[0][0].Sides = [2]int{e.qualifier(0, 0), e.qualifier(0, 1)}
	}
}

// What a pairing costs. One of each outweighs a whole round of the next.
const (
	costOfRepeat = 1 << 52 // a second meeting, or a second bye
	costOfPoints = 1 << 32 // by the square of the gap
	costOfBreak  = 1 << 18 // two who are both owed the first break, or have both had it
	costOfPlace  = 1
)

// pairSwiss finds the cheapest round. With an odd number, the last place is the bye.
func pairSwiss(e *Event) (pairs [][2]int, bye int) {
	table := slices.DeleteFunc(e.Table(0), func(r Row) bool { return e.Withdrawn[r.Entrant] })
	partners := matching.Cheapest(len(table)+len(table)%2, e.swissCosts(table))
	bye = Undecided
	for a, b := range partners {
		switch {
		case a > b:
		case b == len(table):
			bye = table[a].Entrant
		default:
			higher, lower := table[a].Entrant, table[b].Entrant
			if owed := e.breaks[lower] - e.breaks[higher]; owed < 0 || owed == 0 && (len(pairs)+len(e.Byes))%2 == 1 {
				higher, lower = lower, higher
			}
			pairs = append(pairs, [2]int{higher, lower})
		}
	}
	return pairs, bye
}

// swissCosts returns the cost of pairing two places of the table, the higher first.
func (e *Event) swissCosts(table []Row) func(a, b int) int64 {
	n := len(e.Entrants)
	met, byes, level := make([]int64, n*n), make([]int64, n), map[int]int{}
	for _, f := range e.Fixtures {
		met[f.Sides[0]*n+f.Sides[1]]++
		met[f.Sides[1]*n+f.Sides[0]]++
	}
	for _, entrant := range e.Byes {
		if entrant != Undecided {
			byes[entrant]++
		}
	}
	for _, row := range table {
		level[row.Points()]++
	}
	return func(a, b int) int64 {
		higher := table[a]
		if b == len(table) {
			gap := int64(higher.Points() - table[b-1].Points())
			return costOfRepeat*byes[higher.Entrant] + costOfPoints*gap*gap + costOfPlace*int64(b-a)
		}
		lower := table[b]
		gap, apart := int64(higher.Points()-lower.Points()), b-a
		if gap == 0 {
			apart -= level[higher.Points()] / 2 // the top half of those level meets the bottom half
		}
		one, other := e.breaks[higher.Entrant], e.breaks[lower.Entrant]
		clash := int64(min(max(one*other, 0), 100))
		return costOfRepeat*met[higher.Entrant*n+lower.Entrant] + costOfPoints*gap*gap + costOfBreak*clash + costOfPlace*int64(max(apart, -apart))
	}
}
