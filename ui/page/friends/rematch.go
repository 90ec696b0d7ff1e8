package friends

import (
	"slices"

	"carrom/p2p"
)

// afterGame tells how a rematch stands.
func (t *game) afterGame() *notice {
	a, s := t.app, &t.snap
	var asked, silent []int
	for index, seat := range s.Seats {
		switch {
		case seat.Owner.IsBot() || seat.Presence == p2p.Free || slices.ContainsFunc(s.Watchers, func(w p2p.Watcher) bool { return w.Next == index }):
		case seat.Rematch:
			asked = append(asked, index)
		default:
			silent = append(silent, index)
		}
	}
	gone := t.seatsWhere(func(s p2p.Seat) bool { return s.Presence == p2p.Free && s.Person.Device != "" })
	newcomer := slices.IndexFunc(s.Watchers, func(w p2p.Watcher) bool { return w.Next >= 0 })
	n := &notice{text: a.T("rematch.detail")}
	switch {
	case slices.Contains(asked, s.Me):
		n.title = a.T("rematch.waiting", "Name", t.names(silent))
		for _, seat := range silent {
			if s.Seats[seat].Can.Remove {
				n.actions = append(n.actions, t.request(a.T("rematch.without", "Name", t.names([]int{seat})), func() error { return t.remote.Remove(seat) }))
			}
		}
	case newcomer >= 0:
		w := s.Watchers[newcomer]
		n.title = a.T("rematch.newcomer", "Name", nameOrNot(a, w.Person.Name), "For", t.names([]int{w.Next}))
	case len(asked) > 0:
		n.title = a.T("rematch.asked", "Name", t.names(asked))
	case s.Abandoned:
		n.title, n.halts = a.T("dispute.abandoned"), "abandoned"
	case len(gone) > 0:
		n.title = a.T("table.left", "Name", t.names(gone))
	default:
		return nil
	}
	if s.Booked {
		n.text = ""
	} else if s.Can.Rematch {
		n.actions = append(n.actions, t.request(a.T("result.rematch"), t.remote.Rematch))
	}
	if s.Hosting && !s.Booked && len(s.Watchers) > 0 {
		n.actions = append(n.actions, t.audienceAction())
	}
	n.actions = append(n.actions, action{a.T("menu.leave"), t.Leave})
	return n
}
