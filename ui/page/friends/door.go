package friends

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/sound"
)

// door is how the host has been told of those who ask to come in.
type door struct {
	heard, shown []string // ids of the requests that have knocked, and that the sheet has opened for
	sheet        *shell.Sheet
}

// answerDoor sounds each new request. With interrupt it also opens a sheet, for
// when the page's own word of it could be missed.
func (t *onlineTable) answerDoor(interrupt bool) {
	d := &t.door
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
	switch d.heard = waiting; {
	case len(waiting) == 0:
		d.shown = nil
		d.sheet.Close()
	case interrupt && anyNew(d.shown):
		t.openDoor()
	}
	d.sheet.Rebuild()
}

func (t *onlineTable) openDoor() {
	a, d := t.app, &t.door
	if d.shown = d.heard; !d.sheet.IsOpen() {
		d.sheet = a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
			return []fyne.CanvasObject{t.firstRequest(), a.Button(a.T("lobby.later"), nil, kit.Quiet, s.Close)}
		})
	}
}

func (t *onlineTable) requestTitle(r p2p.Request) string {
	key := "lobby.request"
	if r.Watch {
		key = "lobby.request-watch"
	}
	return t.app.T(key, "Name", nameOrNot(t.app, r.Name))
}

// firstRequest shows whoever has waited longest, or is nil. One at a time always fits the screen.
func (t *onlineTable) firstRequest() fyne.CanvasObject {
	a, requests := t.app, t.snap.Requests
	if len(requests) == 0 {
		return nil
	}
	r, detail := requests[0], a.T("lobby.request-check")
	if len(requests) > 1 {
		detail += " " + a.N("lobby.more-requests", len(requests)-1)
	}
	return a.Spotlight(kit.Inset(kit.Gap+2, kit.Gap, kit.Column(kit.Tight,
		a.Heading(t.requestTitle(r)).Lines(2),
		kit.Row(kit.Gap, kit.Fill(a.Caption(detail).Lines(3)), a.Text(a.Digits(r.Check), 26).Bold()),
		kit.Grid(90, kit.Gap,
			a.Button(a.T("lobby.refuse"), nil, kit.Plain, func() { t.do(t.remote.Refuse(r.ID)) }),
			a.Button(a.T("lobby.accept"), nil, kit.Selected, func() { t.do(t.remote.Accept(r.ID)) }),
		),
	)))
}

// requestButton stands for the first request on the game's page, or is nil.
func (t *onlineTable) requestButton() fyne.CanvasObject {
	if len(t.snap.Requests) == 0 {
		return nil
	}
	return t.app.Button(t.requestTitle(t.snap.Requests[0]), theme.AccountIcon(), kit.Selected, t.openDoor)
}
