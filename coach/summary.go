package coach

import (
	"slices"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
)

// Summary is what the record of a game says without any search.
type Summary struct {
	// Lead holds each side's chance of winning: at the start, then after each of Strokes.
	Lead [][]float64
	// Boards holds the number of strokes made before each board but the first.
	Boards  []int
	Tallies []Tally // by seat, and within a seat in the order that players took it
}

// Tally counts the strokes of one player in one seat.
type Tally struct {
	Seat    int
	Players []match.Player // who sat where when this player took the seat
	Strokes int
	Scored  int // pocketed an own coin or the queen without a foul
	Fouls   int
}

// Summarise reads a game, finished or not.
func Summarise(g *match.Game) Summary {
	var (
		s      Summary
		seated [rules.MaxPlayers]int // indices into Tallies
	)
	sit := func(at *match.Game, seat int) {
		players := at.Players()
		seated[seat] = slices.IndexFunc(s.Tallies, func(t Tally) bool { return t.Seat == seat && t.Players[seat] == players[seat] })
		if seated[seat] < 0 {
			seated[seat] = len(s.Tallies)
			s.Tallies = append(s.Tallies, Tally{Seat: seat, Players: players})
		}
	}
	standing := Strokes(g)
	for _, at := range g.History() {
		switch e := at.Last(); e.Kind {
		case match.Start:
			s.Lead = append(s.Lead, ai.Outlook(at.Position()))
			for seat := range at.Players() {
				sit(at, seat)
			}
		case match.Replace:
			sit(at, e.Seat)
		case match.Stroke:
			if len(standing) == 0 || at != standing[0] {
				continue // it was taken back
			}
			standing = standing[1:]
			s.Lead = append(s.Lead, ai.Outlook(at.Position()))
			s.Tallies[seated[e.Seat]].count(&e.Move)
			if e.Move.Ruling.Racked() {
				s.Boards = append(s.Boards, len(s.Lead)-1)
			}
		}
	}
	slices.SortStableFunc(s.Tallies, func(a, b Tally) int { return a.Seat - b.Seat })
	return s
}

func (t *Tally) count(m *match.Move) {
	t.Strokes++
	if m.Scored() {
		t.Scored++
	}
	if m.Outcome.StrikerPocketed {
		t.Fouls++
	}
}
