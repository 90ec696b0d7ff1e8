package history

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/people"
	"carrom/player/progress"
	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/words"
)

// winsAndLosses keeps apart the wins that had a hint, a take-back, a handicap or a stand-in.
type winsAndLosses struct{ won, helped, lost int }

// tallyOf counts the finished games that a person played against the
// four levels alone, under the strongest bot that they faced.
func tallyOf(games []progress.Game, person string) map[match.Level]winsAndLosses {
	tally := map[match.Level]winsAndLosses{}
	for i := range games {
		g := &games[i]
		seat := g.People.Seat(person)
		if !g.Over || g.Drawn() || g.Repeat || seat == people.Nobody {
			continue
		}
		level, ok := strongestAgainst(g.Summary, g.Rules.Side(seat))
		if !ok {
			continue
		}
		r := tally[level]
		switch {
		case !g.Won(seat):
			r.lost++
		case g.Plain():
			r.won++
		default:
			r.helped++
		}
		tally[level] = r
	}
	return tally
}

// strongestAgainst reports false if a side faced a person or a rung of the climb.
func strongestAgainst(g *store.Summary, side int) (match.Level, bool) {
	strongest, levels := 0, match.Levels()
	for seat, player := range g.Players {
		if g.Rules.Side(seat) == side {
			continue
		}
		i := slices.Index(levels, player.Level)
		if i < 0 {
			return "", false
		}
		strongest = max(strongest, i)
	}
	return levels[strongest], true
}

func (p *page) results() fyne.CanvasObject {
	a := p.app
	var cells []fyne.CanvasObject
	for _, level := range match.Levels() {
		r := p.tally[level]
		var helped fyne.CanvasObject
		if r.helped > 0 {
			helped = a.Text(a.T("history.helped", "N", a.Number(r.helped)), 11).In(a.Muted).Centred()
		}
		cells = append(cells, kit.Column(-2,
			kit.Inset(0, 3, emblem.Picture(roster.BotFace(level), 36)),
			a.Caption(words.Level(a.Catalog, level)).Centred().Lines(1),
			a.Heading(words.Scores(a.Catalog, []int{r.won, r.lost})).Centred().Lines(1), helped,
		))
	}
	return a.Card(a.Field(a.T("history.results"), kit.Grid(66*a.TextScale, kit.Tight, cells...)))
}
