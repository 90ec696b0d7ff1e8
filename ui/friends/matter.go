package friends

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/shell"
)

// matter is something about the table that the player should know during a game.
type matter struct {
	title, text string
	actions     []action
	// halts is set if play cannot go on until the player acts. It tells such
	// matters apart, so that each opens its sheet once.
	halts string
}

type action struct {
	text string
	do   func()
}

// matter returns the most pressing one, or nil.
func (t *table) matter() *matter {
	a, s := t.app, &t.snap
	alone := action{a.T("table.finish-alone"), t.finishAlone}
	leave := action{a.T("menu.leave"), t.Leave}
	switch {
	case s.Phase == p2p.Ended && s.Game != nil && !s.Game.Over():
		return &matter{a.T("table.ended"), explain(a, s.Ended), []action{alone, leave}, "ended"}
	case s.Phase == p2p.Ended:
		return &matter{title: a.T("table.ended"), text: explain(a, s.Ended), actions: []action{leave}}
	case s.Phase == p2p.Over:
		return t.afterGame()
	case !s.Connected:
		text := a.T("table.lost-detail")
		if s.Trouble != "" {
			text += "\n" + explain(a, s.Trouble)
		}
		alone.do = func() { a.Confirm(alone.text, a.T("table.finish-alone-detail"), a.T("dialog.yes"), t.finishAlone) }
		return &matter{title: a.T("table.lost"), text: text, actions: []action{alone, leave}}
	case s.Dispute != nil:
		return t.dispute()
	}
	if m := t.absence(); m != nil {
		return m
	}
	if s.Unsaved {
		return &matter{title: a.T("table.unsaved"), text: explain(a, p2p.ErrStorage)}
	}
	return nil
}

func (t *table) names(seats []int) string {
	cast := castOf(t.app, &t.snap)
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = cast.Name(seat)
	}
	return t.app.List(names)
}

func (t *table) request(text string, request func() error) action {
	return action{text, func() { t.do(request()) }}
}

func (t *table) dispute() *matter {
	a, s := t.app, &t.snap
	cast := castOf(a, s)
	m := &matter{
		title: a.T("dispute.title"), halts: "dispute " + strconv.Itoa(s.Retakes),
		text: a.T("dispute.text", "Name", cast.Name(s.Dispute.Seat), "By", cast.Name(s.Dispute.By), "Fault", a.T(faultKey(s.Dispute.Fault))),
	}
	if s.Seats[s.Me].Retake {
		m.text += "\n" + a.T("dispute.waiting")
	} else {
		m.actions = append(m.actions, t.request(a.T("dispute.retake"), t.remote.Retake))
	}
	m.actions = append(m.actions, t.request(a.T("dispute.abandon"), t.remote.Abandon))
	if absence := t.absence(); absence != nil {
		m.actions = append(m.actions, absence.actions...)
	}
	return m
}

// absence tells of guests who are away or idle, or back and waiting for their seats.
func (t *table) absence() *matter {
	a := t.app
	away := t.seatsWhere(func(s p2p.Seat) bool { return !s.StandIn && s.Presence == p2p.Away })
	idle := t.seatsWhere(func(s p2p.Seat) bool { return !s.StandIn && s.Idle && !s.Local && s.Presence != p2p.Away })
	back := t.seatsWhere(func(s p2p.Seat) bool {
		return s.StandIn && !s.Host && (s.Presence == p2p.Direct || s.Presence == p2p.Relayed)
	})
	var m matter
	switch {
	case len(away) > 0:
		m = matter{title: a.T("table.away", "Name", t.names(away)), text: a.T("table.away-detail")}
	case len(idle) > 0:
		m = matter{title: a.T("table.idle", "Name", t.names(idle)), text: a.T("table.idle-detail")}
	case len(back) > 0 && t.snap.Hosting:
		m = matter{title: a.T("table.back", "Name", t.names(back)), text: a.T("table.back-detail")}
	case t.snap.Seats[t.snap.Me].StandIn && !t.snap.Hosting:
		return &matter{title: a.T("table.watching"), text: a.T("table.watching-detail")}
	default:
		return nil
	}
	if !t.snap.Hosting {
		return &m
	}
	for _, seat := range append(away, idle...) {
		m.actions = append(m.actions, t.request(a.T("table.give-to-bot", "Name", t.names([]int{seat})),
			func() error { return t.remote.GiveToBot(seat, a.Settings.Level) }))
	}
	for _, seat := range back {
		m.actions = append(m.actions, t.request(a.T("table.give-back", "Name", t.names([]int{seat})),
			func() error { return t.remote.GiveBack(seat) }))
	}
	return &m
}

// afterGame tells how a rematch stands.
func (t *table) afterGame() *matter {
	a, s := t.app, &t.snap
	asked := t.seatsWhere(func(s p2p.Seat) bool { return s.Rematch && !s.Owner.IsBot() })
	silent := t.seatsWhere(func(s p2p.Seat) bool { return !s.Rematch && !s.Owner.IsBot() && s.Presence != p2p.Free })
	m := &matter{text: a.T("rematch.detail"), actions: []action{t.request(a.T("result.rematch"), t.remote.Rematch)}}
	switch {
	case s.Seats[s.Me].Rematch:
		m.title, m.actions = a.T("rematch.waiting", "Name", t.names(silent)), nil
		for _, seat := range silent {
			if s.Hosting {
				m.actions = append(m.actions, t.request(a.T("rematch.without", "Name", t.names([]int{seat})), func() error { return t.remote.Remove(seat) }))
			}
		}
	case len(asked) > 0:
		m.title = a.T("rematch.asked", "Name", t.names(asked))
	case s.Abandoned:
		m.title, m.halts = a.T("dispute.abandoned"), "abandoned"
	default:
		return nil
	}
	m.actions = append(m.actions, action{a.T("menu.leave"), t.Leave})
	return m
}

// Notice is a phrase while one is fresh, or else a button that opens the matter in hand.
func (t *table) Notice() fyne.CanvasObject {
	if phrase := t.phrase(); phrase != nil {
		return phrase
	}
	if m := t.matter(); m != nil {
		return t.app.Button(m.title, theme.InfoIcon(), kit.Selected, t.openMatter)
	}
	return nil
}

// raise keeps the sheet in step with the table, and opens it when play has halted.
func (t *table) raise() {
	switch m := t.matter(); {
	case m == nil:
		t.told = ""
		t.sheet.Close()
	case m.halts != "" && m.halts != t.told && t.app.Top() == t.page:
		t.told = m.halts
		t.openMatter()
	}
	t.sheet.Rebuild()
}

func (t *table) openMatter() {
	a := t.app
	if t.sheet.IsOpen() {
		return
	}
	t.sheet = a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		var parts []fyne.CanvasObject
		if m := t.matter(); m != nil {
			parts = append(parts, a.Title(m.title), a.Body(m.text))
			for _, act := range m.actions {
				parts = append(parts, choiceButton(a, act.text, act.do))
			}
		}
		return append(parts, a.Button(a.T("common.back"), nil, kit.Quiet, s.Close))
	})
}
