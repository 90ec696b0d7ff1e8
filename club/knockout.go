package club

// Knockout has each seed meet its mirror, and the loser go out.
const Knockout Format = "knockout"

var knockout = format{name: Knockout, draw: drawKnockout, bracket: func(t *Terms) int { return len(t.Seeds) }}

func drawKnockout(e *Event) {
	order := bracketOrder(len(e.Entrants))
	e.drawBracket(len(order))
	for place, seed := range order {
		if seed >= len(e.Entrants) {
			seed = Bye
		}
		e.Rounds[0][place/2].Sides[place%2] = seed
	}
}
