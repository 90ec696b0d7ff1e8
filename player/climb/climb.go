// Package climb says how far someone has got among the twelve rungs, and whom
// they should play next. It keeps nothing: all is worked out from the records.
package climb

import (
	"slices"

	"carrom/ai"
	"carrom/match"
	"carrom/player/progress"
	"carrom/rules"
	"carrom/store"
)

// Height returns the metres of the hill or peak that a rung, from 1, is named after.
func Height(rung int) int {
	return [match.Rungs]int{1400, 1600, 2175, 2782, 3210, 3842, 5644, 6812, 6993, 8091, 8586, 8849}[rung-1]
}

// duel is a finished game of one person against one bot.
type duel struct {
	*store.Summary
	person int // the seat
	bot    match.Level
}

func duelOf(s *store.Summary) (duel, bool) {
	if !s.Over || s.Wood || len(s.Players) != 2 || s.Players[0].IsBot() == s.Players[1].IsBot() {
		return duel{}, false
	}
	bot := slices.IndexFunc(s.Players, match.Player.IsBot)
	return duel{s, 1 - bot, s.Players[bot].Level}, true
}

// lopsided reports whether the loser got less than about a third of the way.
func (d duel) lopsided() bool {
	const share = 0.7
	whole := d.Rules.Target()
	if d.Rules.Length == rules.OneBoard {
		whole = d.Rules.Worth(d.Rules.Pieces() & rules.Whites)
	}
	return float64(max(d.Scores[0]-d.Scores[1], d.Scores[1]-d.Scores[0])) >= share*float64(whole)
}

// next returns a rung up after a win and two after a rout, and a rung down after being routed.
func (d duel) next() match.Level {
	// A rung this close to one of the four levels is the same opponent under another name.
	const alike = 40
	rating, weaker, noStronger := ai.Rating(d.bot), 0, 0
	for n := 1; n <= match.Rungs; n++ {
		if r := ai.Rating(match.Rung(n)); r < rating-alike {
			weaker, noStronger = n, n
		} else if r <= rating+alike {
			noStronger = n
		}
	}
	won, shared := d.Won(d.person), d.Drawn()
	switch {
	case shared, won && (!d.Plain() || noStronger == match.Rungs):
	case won && d.lopsided():
		return match.Rung(min(noStronger+2, match.Rungs))
	case won:
		return match.Rung(noStronger + 1)
	case d.lopsided() && weaker > 0:
		return match.Rung(weaker)
	}
	return d.bot
}

// Next returns the opponent to offer after a finished game of one person against
// one bot, of a level or a rung. It may be the same one again. A win with help
// does not move anyone up.
func Next(g *match.Game) (match.Level, bool) {
	d, ok := duelOf(new(store.Summarise("", g)))
	if !ok {
		return "", false
	}
	return d.next(), true
}

// Tally counts the plain games against one rung.
type Tally struct{ Won, Lost int }

// Progress is one person's climb.
type Progress struct {
	Tallies [match.Rungs]Tally // the first is rung 1
	Next    int                // the rung to play now
}

// Of works out a person's climb, from games listed the latest
// first. A win never leads down nor a loss up, so a game against a rung far
// below, or a look at one far above, does not lose the player's place.
func Of(games []progress.Game, person string) Progress {
	p := Progress{Next: 1}
	for i := range slices.Backward(games) {
		d, ok := duelOf(games[i].Summary)
		n, climbing := d.bot.Rung()
		if !ok || !climbing || !games[i].Counts() || d.Drawn() || games[i].People.Seat(person) != d.person {
			continue
		}
		if next, _ := d.next().Rung(); d.Won(d.person) {
			p.Tallies[n-1].Won++
			p.Next = max(p.Next, next)
		} else {
			p.Tallies[n-1].Lost++
			p.Next = min(p.Next, next)
		}
	}
	return p
}

// Highest returns the highest rung that has been beaten, or 0.
func (p *Progress) Highest() int {
	n := match.Rungs
	for n > 0 && p.Tallies[n-1].Won == 0 {
		n--
	}
	return n
}
