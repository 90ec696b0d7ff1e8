package friends

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/sound"
)

// requests is how the host has been told of those who ask to come in.
type requests struct {
	heard, shown []string // ids of the requests that have knocked, and that the sheet has opened for
	asked        string   // the id of the one on show
	sheet        *shell.Sheet
}

// announceRequests sounds each new request. With interrupt it also opens a sheet, for
// when the page's own word of it could be missed.
func (t *visit) announceRequests(interrupt bool) {
	d := &t.requests
	var waiting []string
	for _, r := range t.snap.Requests {
		waiting = append(waiting, r.ID)
	}
	anyNew := func(known []string) bool {
		return slices.ContainsFunc(waiting, func(id string) bool { return !slices.Contains(known, id) })
	}
	if anyNew(d.heard) {
		t.app.Sound.Cheer(sound.Knock)
	}
	d.heard = waiting
	switch {
	case len(waiting) == 0:
		d.shown = nil
		d.sheet.Close()
	case interrupt && anyNew(d.shown):
		t.openRequests()
	}
	d.sheet.Rebuild()
}

func (t *visit) openRequests() {
	a, d := t.app, &t.requests
	d.shown = d.heard
	if !d.sheet.IsOpen() {
		d.sheet = a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
			return []fyne.CanvasObject{t.firstRequest(), a.Button(a.T("lobby.later"), nil, kit.Quiet, s.Close)}
		})
	}
}

func (t *visit) requestTitle(r p2p.Request) string {
	key := "lobby.request"
	switch {
	case len(r.Seats) > 0:
		key = "booked.request"
	case r.Watch:
		key = "lobby.request-watch"
	}
	return t.app.T(key, "Name", nameOrNot(t.app, r.Person.Name))
}

// ask notes which request is shown. The next one, or Start, comes where the last answer was.
func (t *visit) ask(id string) {
	if t.requests.asked != id {
		t.requests.asked = id
		t.app.Layers.Settle()
	}
}

// firstRequest shows whoever has waited longest, or is nil. One at a time always fits the screen.
func (t *visit) firstRequest() fyne.CanvasObject {
	a, requests := t.app, t.snap.Requests
	if len(requests) == 0 {
		t.ask("")
		return nil
	}
	r, detail := requests[0], a.T("lobby.request-check")
	if len(requests) > 1 {
		detail += " " + a.N("lobby.more-requests", len(requests)-1)
	}
	t.ask(r.ID)
	answer := func(text string, style kit.Style, request func() error) fyne.CanvasObject {
		return a.Button(text, nil, style, func() { t.do(request()) })
	}
	answers := []fyne.CanvasObject{answer(a.T("lobby.refuse"), kit.Plain, func() error { return t.remote.Refuse(r.ID) })}
	switch accept := func() error { return t.remote.Accept(r.ID) }; {
	case !r.CanAccept:
	case len(r.Seats) > 0:
		answers = append(answers, answer(a.T("booked.watcher"), kit.Plain, accept))
	default:
		answers = append(answers, answer(a.T("lobby.accept"), kit.Selected, accept))
	}
	var players []fyne.CanvasObject
	for _, seat := range r.Seats {
		players = append(players, answer(castOf(a, &t.snap).Name(seat), kit.Selected, func() error { return t.remote.GiveSeat(r.ID, seat) }))
	}
	return a.Spotlight(kit.Inset(kit.Gap+2, kit.Gap, kit.Column(kit.Tight,
		kit.Row(kit.Gap, faceOf(r.Person), kit.Fill(a.Heading(t.requestTitle(r)).Lines(2))),
		kit.Row(kit.Gap, kit.Fill(a.Caption(detail).Lines(3)), a.Text(a.Digits(r.Check), 26).Bold()),
		kit.Grid(90, kit.Gap, append(players, answers...)...),
	)))
}
