package rules

import "carrom/sim"

// Loose is the coins that have just returned, in a game where the other side
// places them. They may be moved until the next stroke.
type Loose struct {
	Coins sim.Set
	After int // the seat whose stroke or timeout sent them back
}

// Placer returns who places next, and which coins; no coins if nobody does. The
// shooter's coins are placed by the player on their right (Law 78), and then
// any due that the other side paid on that stroke by the shooter.
func (s *State) Placer() (seat int, coins sim.Set) {
	shooter := s.Loose.After
	if own := s.Loose.Coins & s.CoinsOf(s.Rules.Side(shooter)); own != 0 {
		return (shooter + 1) % s.Rules.Players, own
	}
	return shooter, s.Loose.Coins
}

// Placed returns the state once the next placer has finished.
func (s *State) Placed() State {
	next := *s
	_, coins := s.Placer()
	next.Loose.Coins &^= coins
	if next.Loose.Coins == 0 {
		next.Loose = Loose{}
	}
	return next
}

func (r *Ruling) loosen() {
	if coins := r.Returned & Coins; coins != 0 && r.Next.Rules.OpponentsPlace() {
		r.Next.Loose = Loose{Coins: coins, After: r.Next.Turn}
	}
}
