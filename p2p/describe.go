package p2p

import (
	"slices"

	"carrom/match"
	"carrom/p2p/internal/wire"
)

// show fills in all that follows from the host's view and this device's record.
func (s *Snapshot) show(v *wire.View, game *match.Game) {
	s.Rules, s.Me, s.Watching, s.Game, s.Host = v.Rules, v.You, v.You == wire.NoSeat, game, Person(v.Host)
	s.Retakes, s.Abandoned, s.Tossed, s.Booked, s.Recovering = len(v.Rewinds), v.Abandoned, v.Tossed, v.Booked, v.Recovering
	var players []match.Player
	if game != nil {
		players = game.Players()
	}
	s.Seats = make([]Seat, len(v.Seats))
	for n, seat := range v.Seats {
		shown := Seat{
			Player: seat.Owner, Owner: seat.Owner, Person: Person(seat.Person), Presence: presenceOf(seat, n == v.You),
			Host: seat.Host, Idle: seat.Idle, Retake: seat.Retake, Rematch: seat.Rematch,
		}
		if seat.Host {
			shown.Person = s.Host
		}
		if game != nil {
			shown.Player = players[n]
			shown.StandIn = !seat.Owner.IsBot() && (shown.Player.IsBot() || seat.StandIn)
		}
		shown.Local = n == v.You && !shown.StandIn || s.Hosting && shown.Player.IsBot()
		s.Seats[n] = shown
	}
	switch {
	case game == nil:
		s.Phase = Lobby
	case v.Dispute != nil && !v.Abandoned:
		s.Phase, s.Dispute = Disputed, &Dispute{v.Dispute.Seat, v.Dispute.By, faultOf(v.Dispute.Fault)}
	case v.Abandoned || game.Over():
		s.Phase, s.Settled, s.Recovering = Over, v.Settled, false
	default:
		s.Phase = Playing
	}
	s.Can, s.Leaving = s.can(), s.cost()
	for n := range s.Seats {
		s.Seats[n].Can = s.seatCan(s.Seats[n])
	}
}

func presenceOf(seat wire.Seat, mine bool) Presence {
	switch {
	case !seat.Taken:
		return Free
	case mine || seat.Owner.IsBot():
		return Here
	case seat.Out:
		return Out
	case seat.Away:
		return Away
	case seat.Relayed:
		return Relayed
	}
	return Direct
}

func (s Seat) free() bool { return s.Presence == Free }

// Afar reports whether the seat's owner is at the table on another device.
func (s Seat) Afar() bool { return s.Presence == Direct || s.Presence == Relayed }

// Underway reports whether a game has begun and not ended.
func (s *Snapshot) Underway() bool { return s.Phase == Playing || s.Phase == Disputed }

func (s *Snapshot) can() Can {
	can := Can{
		Say:      s.Connected,
		SetRules: s.Hosting && s.Phase == Lobby && !s.Booked,
		Start:    s.Hosting && s.Phase == Lobby && !s.Recovering && !slices.ContainsFunc(s.Seats, Seat.free),
		Abandon:  s.Phase == Disputed && !s.Watching || s.Hosting && s.Underway() && s.Recovering,
	}
	moving := s.Phase == Playing && !s.Recovering
	if moving {
		seat, placing := actor(s.Game)
		mine := s.Pending == nil && s.Seats[seat].Local
		can.Shoot, can.Place = mine && !placing, mine && placing
	}
	if !s.Watching {
		me := s.Seats[s.Me]
		can.Resign = moving && !me.StandIn
		can.Retake = s.Phase == Disputed && !me.Retake
		can.Rematch = s.Phase == Over && !s.Booked && !me.Rematch
		can.Alone = s.Underway() && !s.Game.Over() && (!s.Connected || s.Recovering)
	}
	return can
}

func (s *Snapshot) seatCan(seat Seat) SeatCan {
	if !s.Hosting {
		return SeatCan{}
	}
	lobby, bot := s.Phase == Lobby, seat.Owner.IsBot()
	fixed := s.Booked && bot
	return SeatCan{
		Move:      lobby && !fixed,
		Remove:    (lobby || s.Phase == Over && !s.Booked) && !fixed && !seat.Host && !seat.free(),
		SeatBot:   lobby && !s.Booked && (bot || seat.free()),
		GiveToBot: s.Underway() && !s.Recovering && !seat.Host && !bot && !seat.StandIn && (seat.Presence.Missing() || seat.Idle),
		GiveBack:  s.Phase == Playing && !s.Recovering && seat.StandIn && (seat.Afar() || seat.Host),
	}
}

// seatsToGive lists the seats that a watcher could have: now, or when the game is over, in the rematch.
func (s *Snapshot) seatsToGive() []int {
	var seats []int
	for n, seat := range s.Seats {
		switch {
		case seat.Host || s.Booked && (seat.Owner.IsBot() || s.Phase == Over):
		case !s.Underway() || !s.Recovering && (seat.free() || seat.Presence.Missing()):
			seats = append(seats, n)
		}
	}
	return seats
}

// cost is nothing worse than no result while the host and its guests are cut off
// from each other. Neither side can then know that the other has not given up first.
func (s *Snapshot) cost() Cost {
	switch {
	case !s.Underway() || s.Watching || s.Seats[s.Me].StandIn:
		return CostsNothing
	case !s.Connected || s.Recovering || s.Hosting && !slices.ContainsFunc(s.Seats, func(s Seat) bool { return s.Afar() && !s.StandIn }):
		return CostsResult
	case s.Rules.Players > 2:
		return CostsSeat
	case s.Phase == Disputed:
		return CostsResult
	}
	return CostsGame
}

// end makes this the snapshot of a table that is no more.
func (s *Snapshot) end(why Problem) {
	alone := s.Game != nil && !s.Game.Over() && !s.Watching
	s.Phase, s.Ended, s.Can, s.Leaving, s.Clock = Ended, why, Can{Alone: alone}, CostsNothing, Clock{}
	s.Connected, s.Pending, s.Aim, s.Requests, s.Trouble = false, nil, nil, nil, ""
}
