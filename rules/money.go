package rules

// money is the household game by points on one board, where the pieces are
// worth 10, 20 and 50. The name is traditional: nothing is staked.
type money struct{ household }

var moneyTerms = householdTerms.with(func(t *terms) {
	t.name = "money"
	t.black, t.white, t.queen = 10, 20, 50
	t.open = SetQueen | SetFoulEndsTurn
	t.fixed.Scoring, t.fixed.Length = ByPoints, OneBoard
})

func (money) terms() *terms { return &moneyTerms }

// A due is paid with the cheapest coin held and, of those, the one credited last.
func (m money) due(held Pile) int {
	for i := held.Len() - 1; i >= 0; i-- {
		if Blacks&(1<<held.ids[i]) != 0 {
			return i
		}
	}
	return m.household.due(held)
}
