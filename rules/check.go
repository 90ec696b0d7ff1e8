package rules

import (
	"errors"
	"fmt"
	"math/bits"

	"carrom/sim"
)

// maxCount bounds board numbers, scores and dues, far above any real game.
const maxCount = 1_000_000

// Check returns an error if the state cannot occur.
func (s *State) Check() error {
	if err := s.Rules.Check(); err != nil {
		return err
	}
	return errors.Join(s.checkTurn(), s.checkSides(), s.checkQueen(), s.checkLoose())
}

func (s *State) checkTurn() error {
	switch last := s.Rules.Players - 1; {
	case s.Board < 1 || s.Board > maxCount:
		return fmt.Errorf("board must be from 1 to %d, not %d", maxCount, s.Board)
	case s.Breaker < 0 || s.Breaker > last:
		return fmt.Errorf("breaker must be a seat from 0 to %d, not %d", last, s.Breaker)
	case s.Turn < 0 || s.Turn > last:
		return fmt.Errorf("turn must be a seat from 0 to %d, not %d", last, s.Turn)
	case s.Misses < 0 || s.Misses >= BreakTries:
		return fmt.Errorf("misses must be from 0 to %d, not %d", BreakTries-1, s.Misses)
	}
	return nil
}

func (s *State) checkSides() error {
	seen := s.Left
	for side := range s.Rules.Sides() {
		held := s.Held[side].Set()
		switch {
		case held&seen != 0:
			return fmt.Errorf("piece %d is there twice", first(held&seen))
		case held&^s.CoinsOf(side) != 0:
			return fmt.Errorf("side %d holds coin %d, which is not its colour", side, first(held&^s.CoinsOf(side)))
		case s.Dues[side] < 0 || s.Dues[side] > maxCount:
			return fmt.Errorf("side %d's dues must be from 0 to %d, not %d", side, maxCount, s.Dues[side])
		case s.Scores[side] < 0 || s.Scores[side] > maxCount:
			return fmt.Errorf("side %d's score must be from 0 to %d, not %d", side, maxCount, s.Scores[side])
		case s.Dues[side] > 0 && held != 0:
			return fmt.Errorf("side %d both owes a due and holds a coin", side)
		}
		seen |= held
	}
	if stray := seen &^ s.Rules.Pieces(); stray != 0 {
		return fmt.Errorf("piece %d is not used in the variant %q", first(stray), s.Rules.Variant)
	}
	if missing := s.Rules.Pieces() & Coins &^ seen; missing != 0 {
		return fmt.Errorf("piece %d is missing: it is neither on the board nor held", first(missing))
	}
	return nil
}

func (s *State) checkQueen() error {
	q, present := s.Queen, s.Left&TheQueen != 0
	switch {
	case !s.Rules.HasQueen() && q.State != Absent:
		return fmt.Errorf("the queen's state must be %q in the variant %q, not %q", Absent, s.Rules.Variant, q.State)
	case s.Rules.HasQueen() && q.State != OnBoard && q.State != Waiting && q.State != Covered:
		return fmt.Errorf("the queen's state must be %q, %q or %q, not %q", OnBoard, Waiting, Covered, q.State)
	case q.State == OnBoard && !present:
		return errors.New("piece 0 is missing: the queen is neither on the board nor down")
	case q.State != OnBoard && present:
		return fmt.Errorf("piece 0 is there twice: the queen is both on the board and %s", q.State)
	case q.Side < 0 || q.Side >= s.Rules.Sides():
		return fmt.Errorf("the queen's side must be from 0 to %d, not %d", s.Rules.Sides()-1, q.Side)
	case s.Over():
		return nil
	case q.State == Waiting && q.Side != s.Shooter():
		return fmt.Errorf("the queen waits for side %d to cover her, but it is not that side's turn", q.Side)
	case s.boardOver():
		return errors.New("the board has already ended: there is nothing left to play for")
	}
	return nil
}

func (s *State) checkLoose() error {
	switch l := s.Loose; {
	case l == Loose{}:
	case !s.Rules.OpponentsPlace():
		return fmt.Errorf("the referee places the coins in the variant %q", s.Rules.Variant)
	case l.Coins == 0 || l.Coins&^(s.Left&Coins) != 0:
		return errors.New("what is to be placed must be coins that are on the board")
	case l.After < 0 || l.After >= s.Rules.Players:
		return fmt.Errorf("coins must return after a seat from 0 to %d, not %d", s.Rules.Players-1, l.After)
	}
	return nil
}

func first(s sim.Set) int { return bits.TrailingZeros32(uint32(s)) }
