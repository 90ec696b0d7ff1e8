package club

// League has everyone play everyone once.
const League Format = "league"

var league = format{
	name:   League,
	draw:   func(e *Event) { e.drawLeagues(1) },
	stages: func(t *Terms) []stage { return []stage{leaguesStage(len(t.Seeds), 1)} },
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

func leaguesStage(entrants, count int) (s stage) {
	for group := range count {
		size := (entrants + group) / count
		s.games, s.atOnce = s.games+size*(size-1)/2, s.atOnce+size/2
	}
	return s
}

// GroupOf deals the seeds out there and back, so that the groups are as strong as each other.
func GroupOf(seed, groups int) int { return min(seed%(2*groups), 2*groups-1-seed%(2*groups)) }

func (e *Event) drawLeagues(count int) {
	e.Groups = make([][]int, count)
	for seed := range e.Entrants {
		group := GroupOf(seed, count)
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
	e.add(leagueStage, &Fixture{Group: group, Round: round, Sides: sides, Breaker: (lower - higher + 1) % 2})
}
