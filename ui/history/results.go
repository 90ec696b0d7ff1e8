package history

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/words"
)

type record struct{ won, lost int }

// tallyOf counts the finished games that one side of people played against
// bots alone, under the strongest bot that they faced.
func tallyOf(games []store.Summary) map[match.Level]record {
	tally, levels := map[match.Level]record{}, match.Levels()
	for _, g := range games {
		first := slices.IndexFunc(g.Players, func(p match.Player) bool { return !p.IsBot() })
		if !g.Over || first < 0 {
			continue
		}
		ours, strongest, people := g.Rules.Side(first), 0, false
		for seat, player := range g.Players {
			if g.Rules.Side(seat) != ours {
				people = people || !player.IsBot()
				strongest = max(strongest, slices.Index(levels, player.Level))
			}
		}
		if people {
			continue
		}
		r := tally[levels[strongest]]
		if slices.Contains(g.Winners, ours) {
			r.won++
		} else {
			r.lost++
		}
		tally[levels[strongest]] = r
	}
	return tally
}

func (p *page) results() fyne.CanvasObject {
	a := p.app
	var cells []fyne.CanvasObject
	for _, level := range match.Levels() {
		r := p.tally[level]
		cells = append(cells, kit.Column(-2,
			a.Caption(words.Level(a.Catalog, level)).Centred().Lines(1),
			a.Heading(words.Scores(a.Catalog, []int{r.won, r.lost})).Centred().Lines(1),
		))
	}
	return a.Card(a.Field(a.T("history.results"), kit.Grid(66*a.TextScale, kit.Tight, cells...)))
}
