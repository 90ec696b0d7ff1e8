package ai

import (
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// weights are what a player cares for. Worth is counted in coins.
type weights struct {
	turn    float64 // being the one to shoot
	next    float64 // having an easy stroke to follow
	lie     float64 // each coin lying where it is easy
	queen   float64 // how much of the queen's true worth it sees
	scoring float64 // pocketing with this very stroke
	plain   float64 // doing so with the piece that the striker was aimed at
	gentle  float64 // doing so with no power, against with all of it
	soft    float64 // using no power, against using it all
	block   float64 // each coin of the other colour lying where it is hard
	flair   float64 // pocketing with its knack
	knack   knack
}

// judge says what strokes from one position are worth to the shooter's side.
type judge struct {
	weights
	eye
	position *match.Position
	side     int
	perPoint float64
}

func newJudge(p *match.Position, st *style) judge {
	return judge{st.weights, newEye(p.Rules, 0.2+0.3*st.hand.AimError), p, p.Shooter(), coinsPerPoint(p.Rules)}
}

// coinsPerPoint turns a game's points into coins of average worth.
func coinsPerPoint(r rules.Rules) float64 {
	return float64(rules.Coins.Len()) / float64(r.Worth(rules.Coins))
}

// holding returns what a side holds less what it owes, in coins of average worth.
func holding(s *rules.State, side int, perPoint float64) float64 {
	return perPoint*float64(s.Rules.Worth(s.Held[side].Set())) - float64(s.Dues[side])
}

// weigh predicts a stroke, and returns its worth and whether it loses the board.
func (j *judge) weigh(s sim.Stroke) (worth float64, loses bool) {
	const idle, won, lost, wonGame = 0.3, 1.0, 12.0, 2.0
	m := j.position.Foresee(s)
	outcome, r := &m.Outcome, &m.Ruling
	if m.Scored() && !r.Reasons.Has(rules.EarlyQueen) {
		worth += j.scoring - j.gentle*s.Fraction()
		if j.plain > 0 && isPlain(j.position, s, outcome.Pocketed) {
			worth += j.plain * j.dearest(outcome.Pocketed)
		}
		if j.flair > 0 {
			worth += j.flair * j.knack.shownBy(j.position, &m)
		}
	}
	worth -= j.soft * s.Fraction()
	if !outcome.Touched {
		worth -= idle
	}
	switch {
	case r.Reasons.Has(rules.NoRoom):
		return worth - j.turn, false
	case !r.Reasons.Has(rules.BoardOver):
		return worth + j.standing(&r.Next, &m.Settled), false
	case j.position.LostBy(&m):
		return -lost - j.turn - j.perPoint*float64(r.Result.Points(1-j.side)), true
	case r.Next.Winners[j.side]:
		worth += wonGame
	}
	return worth + won + j.turn + j.next + j.final(&r.Result, &m.Settled), false
}

// isPlain reports whether a stroke pocketed the piece it was aimed at, and that one of the shooter's.
func isPlain(p *match.Position, s sim.Stroke, pocketed sim.Set) bool {
	piece := p.Surface().Look(&p.Layout, p.Edge(), s).Piece
	return piece >= 0 && (pocketed & (p.CoinsOf(p.Shooter()) | rules.TheQueen)).Has(piece)
}

// dearest returns the worth of the dearest kind of coin among some pieces, as which the queen counts too.
func (j *judge) dearest(pieces sim.Set) float64 {
	kind := rules.Blacks
	if pieces&^rules.Blacks != 0 {
		kind = rules.Whites
	}
	return j.perPoint * float64(j.position.Rules.Worth(kind)) / float64(kind.Len())
}

// final is what standing comes to on a board that has ended and was not lost.
func (j *judge) final(r *rules.Result, l *sim.Layout) (worth float64) {
	s := &j.position.State
	if r.QueenSide != rules.Nobody {
		worth = j.queenTo(s, r.QueenSide)
	}
	if r.Winner != rules.Nobody {
		return worth + float64(l.On.Len())*(1+j.lie/2+j.block)
	}
	for side := range s.Rules.Sides() {
		worth += j.share(side) * j.perPoint * float64(r.Coins[side])
	}
	return worth
}

// share is what a side's gain is worth to the judge's.
func (j *judge) share(side int) float64 {
	if side == j.side {
		return 1
	}
	return -1 / float64(j.position.Rules.Sides()-1)
}

// queenTo is the worth of a side's covering the queen. In a race it is
// something even at no points, since the board cannot be won while she is on it.
func (j *judge) queenTo(s *rules.State, side int) float64 {
	points := j.queen * j.perPoint * float64(s.QueenWorth(side))
	if rivalCoins(s, side) != 0 {
		points = 1 + points/2
	}
	return j.share(side) * points
}

// standing is the worth of a board still in play.
func (j *judge) standing(s *rules.State, l *sim.Layout) float64 {
	worth, chance := j.ahead(s, l)
	for side := range s.Rules.Sides() {
		worth += j.share(side) * holding(s, side, j.perPoint)
	}
	theirs := rivalCoins(s, j.side)
	worth += j.lie / 2 * float64(theirs.Len())
	if j.block > 0 && theirs != 0 {
		_, trouble := j.prospects(s, l, nextSeat(s, 1-j.side))
		worth += j.block * trouble
	}
	switch s.Queen.State {
	case rules.Covered:
		worth += j.queenTo(s, s.Queen.Side)
	case rules.Waiting:
		worth += j.queenTo(s, s.Queen.Side) * chance
	case rules.OnBoard:
		// A last coin cannot go down before the queen, and is a lone chance to cover her.
		if s.CoinsLeft(j.side) == 1 {
			worth -= j.queen
		}
	}
	return worth
}

// ahead returns the worth of the strokes to come, and the chance of the next.
func (j *judge) ahead(s *rules.State, l *sim.Layout) (worth, chance float64) {
	chance, trouble := 0.5, 0.0
	if j.next > 0 {
		chance, trouble = j.prospects(s, l, s.Turn)
	}
	if s.Shooter() == j.side {
		return j.turn + j.next*chance - j.lie*trouble, chance
	}
	if j.lie > 0 {
		_, trouble = j.prospects(s, l, nextSeat(s, j.side))
	}
	return -j.next*chance - j.lie*trouble, chance
}

// nextSeat returns the first of a side's seats to shoot.
func nextSeat(s *rules.State, side int) int {
	seat := s.Turn
	for s.Rules.Side(seat) != side {
		seat = (seat + 1) % s.Rules.Players
	}
	return seat
}

// rivalCoins returns the coins on the board that do not count for a side. Where
// there are any, the board is a race to clear one's own.
func rivalCoins(s *rules.State, side int) sim.Set {
	return s.Left & rules.Coins &^ s.CoinsOf(side)
}

// targetsOf returns the pieces that a side would like to pocket next.
func targetsOf(s *rules.State, side int) sim.Set {
	coins, queen := s.Left&s.CoinsOf(side), s.Left&rules.TheQueen
	last := coins == 0 || coins.Len() == 1 && rivalCoins(s, side) != 0
	switch may := side != s.Shooter() || s.MayTakeQueen(); {
	case queen != 0 && last && (may || coins == 0):
		return queen
	case may:
		return coins | queen
	}
	return coins
}
