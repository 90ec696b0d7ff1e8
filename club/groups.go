package club

import (
	"cmp"
	"slices"
)

// Groups is small leagues, of which the top two go to opposite halves of a knockout.
const Groups Format = "groups"

var groups = format{
	name: Groups, draw: drawGroups, settle: settleGroups, through: 2, options: OptionGroups,
	stages:  func(t *Terms) []stage { return []stage{leaguesStage(len(t.Seeds), t.GroupsToDraw())} },
	bracket: func(t *Terms) int { return 2 * t.GroupsToDraw() },
}

// leastGroup is the fewest in a group, unless the whole field is smaller.
const leastGroup = 3

// GroupCounts returns the numbers of groups that so many can make. The last is the default.
func GroupCounts(entrants int) []int {
	counts := []int{1}
	for count := 2; entrants/count >= leastGroup; count *= 2 {
		counts = append(counts, count)
	}
	return counts
}

// GroupsToDraw returns how many groups the event has.
func (t *Terms) GroupsToDraw() int {
	return cmp.Or(t.GroupCount, slices.Max(GroupCounts(len(t.Seeds))))
}

func drawGroups(e *Event) {
	e.drawLeagues(e.GroupsToDraw())
	e.drawBracket(2 * len(e.Groups))
}

func settleGroups(e *Event) {
	open := make([]bool, len(e.Groups))
	for _, f := range e.Fixtures {
		open[f.Group] = open[f.Group] || f.Tie == nil && f.Open()
	}
	for place, tie := range e.Rounds[0] {
		for side := range tie.Sides {
			if tie.Sides[side] != Undecided {
				continue
			}
			if group := e.Qualifies(place, side); !open[group] {
				tie.Sides[side] = e.qualifier(group, side)
			}
		}
	}
}

// Qualifies returns the group that fills a side of a tie in the first round: side 0 with
// its winner, and side 1 with its runner-up. The two of a group can meet again only in the final.
func (e *Event) Qualifies(place, side int) (group int) {
	return (bracketOrder(len(e.Groups))[place] ^ side) % len(e.Groups)
}

// qualifier returns who has a place of a table, from 0, or Bye if they have withdrawn.
func (e *Event) qualifier(group, place int) int {
	if table := e.Table(group); place < len(table) && !e.Withdrawn[table[place].Entrant] {
		return table[place].Entrant
	}
	return Bye
}
