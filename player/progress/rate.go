package progress

import (
	"math"
	"time"

	"carrom/ai"
	"carrom/rules"
	"carrom/store"
)

const (
	// Each game is a rating period, and so is each week without one.
	restPeriod = 7 * 24 * time.Hour
	// A bot's rating is measured against other bots, and is only so true of people.
	botDeviation = 60
)

// At returns the rating as it stands later, less sure for the time without a game.
func (r Rated) At(now time.Time) Rating {
	return r.rested(float64(now.Sub(r.Started)) / float64(restPeriod))
}

func (s *Standings) before(g *store.Summary, who Who) Rating {
	if who.Level != "" {
		return Rating{Value: ai.Rating(who.Level), Deviation: botDeviation}
	}
	if c := s.careers[who]; c != nil {
		if ratings := *c.ratings(g.Wood); len(ratings) > 0 {
			last := ratings[len(ratings)-1]
			if g.Started.After(s.now) {
				return last.Rating
			}
			return last.At(g.Started)
		}
	}
	return Newcomer
}

// rate moves each person's rating by their side's result against every other
// side. A pair is as strong as its mean, so a partner's strength is allowed for.
func (s *Standings) rate(g *store.Summary, seats []Who) {
	var own, sides [rules.MaxPlayers]Rating
	share := float64(g.Rules.Sides()) / float64(len(seats))
	for seat, who := range seats {
		own[seat] = s.before(g, who)
		side := &sides[g.Rules.Side(seat)]
		side.Value += share * own[seat].Value
		side.Deviation = math.Sqrt(side.Deviation*side.Deviation + share*own[seat].Deviation*own[seat].Deviation)
	}
	for seat, who := range seats {
		if !who.hasCareer() {
			continue
		}
		side := g.Rules.Side(seat)
		results := make([]result, 0, rules.MaxPlayers)
		for other, opponent := range sides[:g.Rules.Sides()] {
			if other != side {
				opponent.Value += own[seat].Value - sides[side].Value
				results = append(results, result{opponent, score(g, side, other)})
			}
		}
		ratings := s.careers[who].ratings(g.Wood)
		*ratings = append(*ratings, Rated{Moment{Game: g.ID, Started: g.Started}, own[seat].after(results)})
	}
}
