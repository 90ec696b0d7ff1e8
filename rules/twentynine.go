package rules

// twentyNine is the household game by colour, with the numbers that older players know.
type twentyNine struct{ household }

var twentyNineTerms = householdTerms.with(func(t *terms) {
	t.name = "twenty-nine"
	t.queen, t.queenLimit, t.gamePoints = 5, 23, 29
	t.open &^= SetScoring
	t.fixed.Scoring = ByColour
})

func (twentyNine) terms() *terms { return &twentyNineTerms }
