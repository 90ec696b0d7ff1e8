package club

// League has everyone play everyone once.
const League Format = "league"

var league = format{
	name: League,
	draw: func(e *Event) { e.drawLeagues(1) },
	enter: func(e *Event, late int) {
		for other := range late {
			if _, left := e.sameAs[other]; !left {
				e.addMeeting(0, 0, other, late)
			}
		}
	},
}

// leagueStage is the stage of every game of a league, since two meet there only once.
const leagueStage = "league"

// drawLeagues deals the seeds out there and back, so that the leagues are as strong as each other.
func (e *Event) drawLeagues(count int) {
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
	e.add(leagueStage, &Fixture{Group: group, Number: round, Sides: sides, Breaker: (lower - higher + 1) % 2})
}
