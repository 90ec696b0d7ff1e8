package rules

// What an umpire or the players decide between boards on wood.

// Award gives a side one point. That ends a full game if it leaves the side ahead on the target.
func Award(s State, side int) Ruling {
	r := open(&s)
	r.Next.Scores[side]++
	if leaders, count, top := r.Next.leaders(); s.Rules.Length == Match && top >= s.Rules.Target() && count == 1 {
		return r.stop(leaders)
	}
	r.Final = r.Next
	return r
}

// CallTime ends a game on its score. Those level on top share it.
func CallTime(s State) Ruling {
	r := open(&s)
	leaders, _, _ := s.leaders()
	return r.stop(leaders)
}

// AgreeDraw ends a game as shared by all, whatever the score.
func AgreeDraw(s State) Ruling {
	r := open(&s)
	var all [MaxPlayers]bool
	for side := range s.Rules.Sides() {
		all[side] = true
	}
	return r.stop(all)
}

func (r *Ruling) stop(winners [MaxPlayers]bool) Ruling {
	r.Reasons |= GameOver
	r.Next.Winners = winners
	r.Final = r.Next
	return *r
}
