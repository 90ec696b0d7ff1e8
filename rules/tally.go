package rules

import (
	"errors"
	"fmt"
)

// Nobody stands for no side.
const Nobody = -1

// Tally is what people report at the end of a board played on wood.
type Tally struct {
	// Queen is the side that covered her. By colour it is Nobody if the board
	// ended without that, and in a game that has no queen.
	Queen int

	// By colour.
	Winner int
	Left   int  // the loser's coins on the board
	Foul   bool // the loser pocketed the striker on the last stroke; only where FoulCostsPoint

	// By points.
	Coins  [MaxPlayers]int // how many each side holds, of both colours
	Whites [MaxPlayers]int // how many of those are white; only where WhitesWorthMore
}

// Sum rules on a whole board from its tally. It sets up the board's last stroke
// and judges that, so wood and screen cannot differ.
func Sum(s State, t Tally) (Ruling, error) {
	if s.Over() {
		return Ruling{}, errors.New("the game is over")
	}
	if err := t.check(s.Rules); err != nil {
		return Ruling{}, err
	}
	s.Broken, s.Misses, s.Loose = true, 0, Loose{}
	s.Held, s.Dues, s.Left = [MaxPlayers]Pile{}, [MaxPlayers]int{}, s.Rules.Pieces()
	if t.Queen != Nobody {
		s.Queen, s.Left = Queen{Covered, t.Queen}, s.Left&^TheQueen
	}
	var last Fall
	if s.Rules.Scoring == ByColour {
		last = t.lastStrokeByColour(&s)
	} else {
		last = t.lastStrokeByPoints(&s)
	}
	r := Judge(s, last)
	r.Reasons &= BoardOver | LeadShared | GameOver
	return r, nil
}

func (t *Tally) lastStrokeByColour(s *State) Fall {
	loser := 1 - t.Winner
	winning, losing := s.CoinsOf(t.Winner), s.CoinsOf(loser)
	last := Fall{Pocketed: lowest(winning, 1), Striker: t.Foul}
	if t.Left == 0 {
		last.Pocketed |= lowest(losing, 1)
	}
	s.hold(t.Winner, winning&^last.Pocketed)
	s.hold(loser, losing&^lowest(losing, max(1, t.Left)))
	// Nobody wins by their own stroke while the queen is up.
	s.Turn = t.Winner
	if t.Foul || s.Queen.State == OnBoard {
		s.Turn = loser
	}
	return last
}

func (t *Tally) lastStrokeByPoints(s *State) (last Fall) {
	for side := range s.Rules.Sides() {
		coins := lowest(s.Left&Whites, t.Whites[side])
		coins |= lowest(s.Left&Blacks, t.Coins[side]-coins.Len())
		coins |= lowest(s.Left&Whites&^coins, t.Coins[side]-coins.Len())
		s.hold(side, coins)
	}
	return last
}

func (t *Tally) check(r Rules) error {
	switch {
	case t.Queen < Nobody || t.Queen >= r.Sides():
		return fmt.Errorf("the queen's side must be from 0 to %d, not %d", r.Sides()-1, t.Queen)
	case t.Queen != Nobody && !r.HasQueen():
		return errors.New("this game has no queen")
	case t.Foul && !r.FoulCostsPoint():
		return errors.New("in this game a foul on the last stroke costs no point")
	case r.Scoring == ByPoints:
		return t.checkByPoints(r)
	case t.Winner != 0 && t.Winner != 1:
		return fmt.Errorf("the winner must be side 0 or 1, not %d", t.Winner)
	case t.Left < 0 || t.Left > r.CoinsEach():
		return fmt.Errorf("the coins left must be from 0 to %d, not %d", r.CoinsEach(), t.Left)
	case t.Coins != [MaxPlayers]int{} || t.Whites != [MaxPlayers]int{}:
		return errors.New("a board by colour is told by the coins left, not the coins held")
	}
	return nil
}

func (t *Tally) checkByPoints(r Rules) error {
	coins, whites := 0, 0
	for side, n := range t.Coins {
		if t.Whites[side] < 0 || t.Whites[side] > n || n > Coins.Len() || n > 0 && side >= r.Sides() {
			return fmt.Errorf("side %d cannot hold %d coins, %d of them white", side, n, t.Whites[side])
		}
		coins, whites = coins+n, whites+t.Whites[side]
	}
	switch {
	case t.Winner != 0 || t.Left != 0:
		return errors.New("a board by points is told by the coins held, not the coins left")
	case t.Queen == Nobody:
		return errors.New("a board by points ends only when the queen is covered")
	case coins != Coins.Len():
		return fmt.Errorf("the coins held must add up to %d, not %d", Coins.Len(), coins)
	case r.WhitesWorthMore() && whites != Whites.Len():
		return fmt.Errorf("the white coins must add up to %d, not %d", Whites.Len(), whites)
	case !r.WhitesWorthMore() && whites != 0:
		return errors.New("in this game the white coins are not counted apart")
	}
	return nil
}
