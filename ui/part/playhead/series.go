package playhead

import (
	"slices"

	"carrom/match"
	"carrom/rules"
)

// Series is the games that the same players have finished at one sitting.
type Series struct {
	players []match.Player
	winners map[string][]int // by the id of the game, since one whose end is taken back can end again
}

// Note takes a game as it stands. Other players begin a new series.
func (s *Series) Note(g *match.Game) {
	h := g.Header()
	if !slices.Equal(h.Players, s.players) {
		*s = Series{players: h.Players, winners: map[string][]int{}}
	}
	delete(s.winners, h.ID)
	if g.Over() {
		s.winners[h.ID] = g.Position().WinningSides()
	}
}

// Games returns how many have been finished.
func (s *Series) Games() int { return len(s.winners) }

// Wins returns how many each side has won.
func (s *Series) Wins() (wins [rules.MaxPlayers]int) {
	for _, sides := range s.winners {
		for _, side := range sides {
			wins[side]++
		}
	}
	return wins
}
