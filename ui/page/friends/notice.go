package friends

import (
	"strconv"

	"fyne.io/fyne/v2"

	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/part/table"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// notice is something about the table that the player should know during a game.
type notice struct {
	title, text string
	actions     []action
	// halts is set if play cannot go on until the player acts. It tells such
	// notices apart, so that each opens its sheet once.
	halts string
}

type action struct {
	text string
	do   func()
}

// notice returns the most pressing one, or nil.
func (t *game) notice() *notice {
	a, s := t.app, &t.snap
	switch {
	case s.Game == nil:
		return nil
	case s.Phase == p2p.Ended:
		return t.ended()
	case s.Phase == p2p.Over:
		return t.afterGame()
	case s.HostOut:
		return t.waiting(a.T("table.out", "Name", nameOrNot(a, s.Host.Name)), a.T("table.out-detail"))
	case !s.Connected && s.Trouble != "":
		return t.waiting(a.T("table.lost"), a.T("table.lost-detail")+"\n"+explain(a, s.Trouble))
	case !s.Connected:
		return t.waiting(a.T("table.lost"), a.T("table.lost-detail"))
	case s.Recovering:
		return t.waiting(a.T("table.recovering"), a.T("table.recovering-detail"))
	case s.Dispute != nil:
		return t.dispute()
	}
	if n := t.absence(); n != nil {
		return n
	}
	if s.Unsaved != nil {
		return &notice{title: a.T("table.unsaved"), text: explain(a, p2p.ErrStorage)}
	}
	return nil
}

func (t *game) ended() *notice {
	a, s := t.app, &t.snap
	n := &notice{title: a.T("table.ended"), text: explain(a, s.Ended)}
	if s.Ended == p2p.ErrHostLeft {
		n.title, n.text = a.T("table.left", "Name", nameOrNot(a, s.Host.Name)), a.T("table.ended")
	}
	if s.Can.Alone {
		n.actions = []action{{a.T("table.finish-alone"), t.finishAlone}}
	}
	if !s.Game.Over() {
		n.halts = "ended"
	}
	n.actions = append(n.actions, action{a.T("menu.leave"), t.Leave})
	return n
}

// waiting is the notice of a game that cannot go on until some device is back.
func (t *game) waiting(title, text string) *notice {
	a, s := t.app, &t.snap
	n := &notice{title: title, text: text}
	if s.Reply != "" {
		n.actions = append(n.actions, action{a.T("reply.send"), t.sendReply})
	}
	if alone := a.T("table.finish-alone"); s.Can.Alone {
		n.actions = append(n.actions, action{alone, func() { a.Sheets.Confirm(alone, a.T("table.finish-alone-detail"), a.T("dialog.yes"), t.finishAlone) }})
	}
	if s.Can.Abandon {
		n.actions = append(n.actions, t.request(a.T("dispute.abandon"), t.remote.Abandon))
	}
	n.actions = append(n.actions, action{a.T("menu.leave"), t.Leave})
	return n
}

func (t *visit) names(seats []int) string {
	cast := castOf(t.app, &t.snap)
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = cast.Name(seat)
	}
	return t.app.List(names)
}

func (t *game) request(text string, request func() error) action {
	return action{text, func() { t.do(request()) }}
}

func (t *game) dispute() *notice {
	a, s := t.app, &t.snap
	cast, by := castOf(a, s), a.T("presence.host")
	if s.Dispute.By != words.Nobody {
		by = cast.Name(s.Dispute.By)
	}
	n := &notice{
		title: a.T("dispute.title"), halts: "dispute " + strconv.Itoa(s.Retakes),
		text: a.T("dispute.text", "Name", cast.Name(s.Dispute.Seat), "By", by, "Fault", a.T(faultKey(s.Dispute.Fault))),
	}
	if s.Can.Retake {
		n.actions = append(n.actions, t.request(a.T("dispute.retake"), t.remote.Retake))
	} else {
		n.text += "\n" + a.T("dispute.waiting")
	}
	if s.Can.Abandon {
		n.actions = append(n.actions, t.request(a.T("dispute.abandon"), t.remote.Abandon))
	}
	if absence := t.absence(); absence != nil {
		n.actions = append(n.actions, absence.actions...)
	}
	return n
}

// absence tells of guests who are away or idle, or back and waiting for their seats.
func (t *game) absence() *notice {
	a := t.app
	away := t.seatsWhere(func(s p2p.Seat) bool { return !s.StandIn && s.Presence == p2p.Away })
	out := t.seatsWhere(func(s p2p.Seat) bool { return !s.StandIn && s.Presence == p2p.Out })
	idle := t.seatsWhere(func(s p2p.Seat) bool { return !s.StandIn && s.Idle && s.Afar() })
	back := t.seatsWhere(func(s p2p.Seat) bool { return s.Can.GiveBack && !s.Host })
	var n notice
	switch w, seat, returned := t.returned(); {
	case returned:
		name := t.names([]int{seat})
		n = notice{title: a.T("table.other-phone", "Name", name), text: a.T("table.other-phone-detail")}
		n.actions = []action{t.request(a.T("table.give-back", "Name", name), func() error { return t.remote.GiveSeat(w.ID, seat) })}
	case len(out) > 0:
		n = notice{title: a.T("table.out", "Name", t.names(out)), text: a.T("table.away-detail")}
	case len(away) > 0:
		n = notice{title: a.T("table.away", "Name", t.names(away)), text: a.T("table.away-detail")}
	case len(idle) > 0:
		n = notice{title: a.T("table.idle", "Name", t.names(idle)), text: a.T("table.idle-detail")}
	case len(back) > 0:
		n = notice{title: a.T("table.back", "Name", t.names(back)), text: a.T("table.back-detail")}
	case !t.snap.Watching && t.snap.Seats[t.snap.Me].StandIn && !t.snap.Hosting:
		return &notice{title: a.T("table.watching"), text: a.T("table.watching-detail")}
	default:
		return nil
	}
	if !t.snap.Hosting {
		return &n
	}
	for _, seat := range t.seatsWhere(func(s p2p.Seat) bool { return s.Can.GiveToBot }) {
		n.actions = append(n.actions, t.request(a.T("table.give-to-bot", "Name", t.names([]int{seat})),
			func() error { return t.remote.GiveToBot(seat, a.Settings.Level) }))
	}
	for _, seat := range back {
		n.actions = append(n.actions, t.request(a.T("table.give-back", "Name", t.names([]int{seat})),
			func() error { return t.remote.GiveBack(seat) }))
	}
	if len(away)+len(out) > 0 {
		n.actions = append(n.actions, t.audienceAction())
	}
	return &n
}

// audienceAction leads the host to someone who could take a seat.
func (t *game) audienceAction() action {
	if len(t.snap.Watchers) == 0 {
		return action{t.app.T("table.invite-again"), t.showInvitation}
	}
	return action{t.app.T("watch.seat-one"), t.showWatchers}
}

// pageNotice is someone who asks to come in, or else what leads to the notice in hand.
func (t *game) pageNotice() table.Notice {
	a, s := t.app, &t.snap
	if len(s.Requests) > 0 {
		return table.Notice{Text: t.requestTitle(s.Requests[0]), Urgent: true, Open: t.openRequests}
	}
	switch n := t.notice(); {
	case n != nil:
		return table.Notice{Text: n.title, Urgent: true, Open: t.openNotice}
	case s.Phase == p2p.Over && s.Hosting && !s.Booked && len(s.Watchers) > 0:
		return table.Notice{Text: a.T("watch.seat-one"), Open: t.showWatchers}
	case s.Watching:
		return table.Notice{Text: a.T("watch.you")}
	}
	return table.Notice{}
}

// raiseNotice keeps the sheet in step with the table, and opens it when play has halted.
func (t *game) raiseNotice() {
	switch n := t.notice(); {
	case n == nil:
		t.told = ""
		t.noticeSheet.Close()
	case n.halts != "" && n.halts != t.told && t.app.Pages.Top() == t.page:
		t.told = n.halts
		t.openNotice()
	}
	t.noticeSheet.Rebuild()
}

func (t *game) openNotice() {
	a := t.app
	if t.noticeSheet.IsOpen() {
		return
	}
	t.noticeSheet = a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		var parts []fyne.CanvasObject
		if n := t.notice(); n != nil {
			parts = append(parts, a.Title(n.title), a.Body(n.text))
			for _, act := range n.actions {
				parts = append(parts, choiceButton(a, act.text, act.do))
			}
		}
		return append(parts, a.Button(a.T("common.back"), nil, kit.Quiet, s.Close))
	})
}
