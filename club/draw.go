package club

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
)

// leastGroup is the fewest in a group, of which two go through, unless the whole field is smaller.
const leastGroup = 3

// Seed returns entrants in the order of a draw: by the sum of their members' ratings,
// and by lot among equals. With no ratings it is all by lot.
func Seed(entrants []Entrant, rating func(Member) float64, lot *rand.Rand) []Entrant {
	seeds := slices.Clone(entrants)
	lot.Shuffle(len(seeds), func(i, j int) { seeds[i], seeds[j] = seeds[j], seeds[i] })
	if rating == nil {
		return seeds
	}
	strength := func(e Entrant) (sum float64) {
		for _, m := range e {
			sum += rating(m)
		}
		return sum
	}
	slices.SortStableFunc(seeds, func(a, b Entrant) int { return cmp.Compare(strength(b), strength(a)) })
	return seeds
}

func (e *Event) draw() {
	n := len(e.Entrants)
	switch e.Format {
	case Knockout, BestOfThree:
		order := bracketOrder(n)
		e.drawRounds(len(order))
		for place, seed := range order {
			if seed >= n {
				seed = Bye
			}
			e.Rounds[0][place/2].Sides[place%2] = seed
		}
	case League:
		e.drawGroups(1)
	case Groups:
		count := 1
		for n/(2*count) >= leastGroup {
			count *= 2
		}
		e.drawGroups(count)
		e.drawRounds(2 * count)
	case WinnerStays:
		for entrant := range n {
			e.Queue = append(e.Queue, entrant)
		}
		e.Groups = [][]int{slices.Clone(e.Queue)}
	}
}

// bracketOrder returns the seeds from the top of the least bracket that holds n. Each
// meets its mirror, so the byes go to the best and the best meet last.
func bracketOrder(n int) []int {
	order := []int{0}
	for len(order) < n {
		var wider []int
		for _, seed := range order {
			wider = append(wider, seed, 2*len(order)-1-seed)
		}
		order = wider
	}
	return order
}

func (e *Event) drawRounds(size int) {
	for ties := size / 2; ties >= 1; ties /= 2 {
		round := make([]*Tie, ties)
		for place := range round {
			round[place] = &Tie{Round: len(e.Rounds), Place: place, Sides: [2]int{Undecided, Undecided}, Winner: Undecided}
		}
		e.Rounds = append(e.Rounds, round)
	}
}

// drawGroups deals the seeds out there and back, so that the groups are as strong as each other.
func (e *Event) drawGroups(count int) {
	e.Groups = make([][]int, count)
	for seed := range e.Entrants {
		group := seed % (2 * count)
		group = min(group, 2*count-1-group)
		e.Groups[group] = append(e.Groups[group], seed)
	}
	for group, members := range e.Groups {
		// The first stays while the rest turn round a circle. With an odd number, one rests in each round.
		places := len(members) + len(members)%2
		at := func(place, round int) int {
			if place == 0 {
				return 0
			}
			return 1 + (place-1+places-1-round)%(places-1)
		}
		for round := range places - 1 {
			for place := range places / 2 {
				if a, b := at(place, round), at(places-1-place, round); max(a, b) < len(members) {
					e.addMeeting(group, round+1, min(a, b), max(a, b))
				}
			}
		}
	}
}

// addMeeting adds the game of two places of a group, the higher first. It breaks
// against those an odd number below it, which shares breaks evenly however the group grows.
func (e *Event) addMeeting(group, round, higher, lower int) {
	sides := [2]int{e.Groups[group][higher], e.Groups[group][lower]}
	e.add(&Fixture{Key: fmt.Sprintf("%dv%d", sides[0], sides[1]), Group: group, Number: round, Sides: sides, Breaker: (lower - higher + 1) % 2})
}

// fairBreaker returns the side that has had less than its share of first breaks, or else the second.
func (e *Event) fairBreaker(sides [2]int) int {
	var surplus [2]int
	for side, entrant := range sides {
		for _, f := range e.Of(entrant) {
			switch {
			case f.Open() || f.Result.Walkover:
			case f.Sides[f.Breaker] == entrant:
				surplus[side]++
			default:
				surplus[side]--
			}
		}
	}
	if surplus[0] < surplus[1] {
		return 0
	}
	return 1
}
