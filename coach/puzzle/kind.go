package puzzle

import (
	"context"
	"math"

	"carrom/coach"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// KindOf returns the lesson that teaches a move from a position. A miss goes by
// the stroke that coach.Diagnose takes it to mean, so it costs milliseconds. It
// reports false for a break, a fluke, and a miss that is like no good stroke.
// It never gives Finish, which teaches the order of strokes and not one of them.
func KindOf(p *match.Position, m *match.Move) (Lesson, bool) {
	if !p.Broken {
		return "", false
	}
	meant := m.Stroke
	if !coach.Succeeds(p, m) {
		miss, found := coach.Diagnose(p, meant)
		if !found {
			return "", false
		}
		meant = miss.Meant
		if miss.Pace == coach.Followed {
			return Soft, true
		}
	}
	move, film, err := p.Strike(meant)
	if err != nil {
		return "", false
	}
	r, ok := plainestRoute(film, move.Outcome.Pocketed&(p.CoinsOf(p.Shooter())|rules.TheQueen))
	if !ok {
		return "", false
	}
	return r.lesson(p, meant, film)
}

// plainestRoute returns the route of the piece that fell with the fewest contacts on the way.
func plainestRoute(f *sim.Film, pieces sim.Set) (plainest route, ok bool) {
	for id := range pieces.All() {
		if r := routeOf(f, id); !ok || r.others+r.strikerFrames < plainest.others+plainest.strikerFrames {
			plainest, ok = r, true
		}
	}
	return plainest, ok
}

// lesson names a route by the first thing that sets it apart. What the stroke
// is for decides only among plain ones: the queen on a frame is missed for the frame.
func (r route) lesson(p *match.Position, s sim.Stroke, f *sim.Film) (Lesson, bool) {
	const leastCut = (straightCut + thinCut) / 2
	switch {
	case r.isBehindLine(p):
		return BehindLine, true
	case r.isRebound():
		return Rebound, true
	case r.isCoinOnCoin():
		return CoinOnCoin, true
	case !r.isDirect():
		return "", false
	case runsAlongFrame(f.Tracks[r.piece]):
		return AlongFrame, true
	case r.pieceFrames > 0:
		return Rebound, true
	case r.piece == sim.Queen || p.Queen.State == rules.Waiting:
		return QueenAndCover, true
	case r.cut > leastCut:
		return Cut, true
	case r.run < softRun && mustBeSoft(p, s):
		return Soft, true
	}
	return Straight, true
}

// Skill counts a player's strokes of one kind.
type Skill struct{ Tried, Missed int }

// Skills holds a player's strokes by the lesson that teaches them.
type Skills map[Lesson]Skill

// Add counts a game's strokes by the seats that are the player's, the latest
// first, until the Skills hold limit strokes or ctx is done. It reports whether there is room for more.
func (s Skills) Add(ctx context.Context, g *match.Game, mine func(at *match.Game, seat int) bool, limit int) bool {
	room := limit
	for _, skill := range s {
		room -= skill.Tried
	}
	strokes := coach.Strokes(g)
	for i := len(strokes) - 1; i >= 0 && room > 0 && ctx.Err() == nil; i-- {
		at := strokes[i]
		if !mine(at, at.Last().Seat) {
			continue
		}
		p, move := at.Prev().Position(), at.Last().Move
		if lesson, ok := KindOf(p, &move); ok {
			skill := s[lesson]
			if skill.Tried++; !coach.Succeeds(p, &move) {
				skill.Missed++
			}
			s[lesson], room = skill, room-1
		}
	}
	return room > 0 && ctx.Err() == nil
}

// Weakest returns the kind of stroke that is missed most, and false if none
// has been missed three times. Both the count and the share of misses weigh, so
// that it is neither merely the commonest stroke nor one that seldom comes up.
func (s Skills) Weakest() (Lesson, bool) {
	const leastMisses = 3
	var weakest Lesson
	worst := 0.0
	for _, lesson := range Lessons() {
		if skill := s[lesson]; skill.Missed >= leastMisses {
			if weight := float64(skill.Missed) / math.Sqrt(float64(skill.Tried)); weight > worst {
				weakest, worst = lesson, weight
			}
		}
	}
	return weakest, worst > 0
}
