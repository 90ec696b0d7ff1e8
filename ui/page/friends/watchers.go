package friends

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

func (t *visit) showWatchers() {
	a := t.app
	t.watchersSheet = a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		parts := append([]fyne.CanvasObject{a.Title(a.T("watch.title"))}, t.watcherRows()...)
		if len(t.snap.Watchers) == 0 {
			parts = append(parts, a.Body(a.T("watch.nobody")).In(a.Muted))
		}
		return append(parts, a.Button(a.T("common.back"), nil, kit.Quiet, s.Close))
	})
}

func (t *visit) watcherRows() []fyne.CanvasObject {
	a, s := t.app, &t.snap
	var rows []fyne.CanvasObject
	for _, w := range s.Watchers {
		name := nameOrNot(a, w.Person.Name)
		if w.Me {
			name = a.T("who.marked", "Name", name, "Mark", a.T("who.you"))
		}
		var next, arrange fyne.CanvasObject
		if w.Next >= 0 {
			next = a.Caption(a.T("watch.plays-next"))
		}
		if s.Hosting {
			arrange = a.IconButton(a.T("watch.arrange", "Name", name), theme.MoreVerticalIcon(), kit.Plain, func() { t.arrangeWatcher(w) })
		}
		rows = append(rows, kit.Row(kit.Gap, faceOf(w.Person), kit.Fill(kit.Column(-1, a.Body(name).Bold(), next)), arrange))
	}
	return rows
}

// arrangeWatcher lets the host seat a watcher, or send them away.
func (t *visit) arrangeWatcher(w p2p.Watcher) {
	a := t.app
	a.Sheets.Open(func(sheet *shell.Sheet) []fyne.CanvasObject {
		then := func(request func() error) func() {
			return sheet.Then(func() {
				t.watchersSheet.Close()
				t.do(request())
			})
		}
		parts := []fyne.CanvasObject{a.Title(nameOrNot(a, w.Person.Name))}
		for _, seat := range w.Seats {
			parts = append(parts, choiceButton(a, t.giveSeatWords(seat), then(func() error { return t.remote.GiveSeat(w.ID, seat) })))
		}
		return append(parts,
			a.Button(a.T("lobby.remove"), theme.DeleteIcon(), kit.Plain, then(func() error { return t.remote.RemoveWatcher(w.ID) })),
			a.Button(a.T("common.cancel"), nil, kit.Quiet, sheet.Close))
	})
}

func (t *visit) giveSeatWords(seat int) string {
	a, s := t.app, &t.snap
	switch name := castOf(a, s).Name(seat); {
	case s.Phase == p2p.Over:
		return a.T("watch.seat-next", "Name", name)
	case s.Phase == p2p.Lobby && s.Seats[seat].Presence == p2p.Free && !s.Booked:
		return a.T("watch.seat-free", "Edge", words.Edge(a.Catalog, match.EdgeOf(s.Rules.Players, seat)))
	default:
		return a.T("watch.seat-now", "Name", name)
	}
}

// returned finds a watcher who may be a missing guest on another phone. The host decides whether they are.
func (t *visit) returned() (w p2p.Watcher, seat int, ok bool) {
	for _, w := range t.snap.Watchers {
		for _, seat := range w.Seats {
			s := t.snap.Seats[seat]
			if s.Presence.Missing() && (w.Person.ID != "" && w.Person.ID == s.Person.ID || w.Person.Name == s.Owner.Name) {
				return w, seat, true
			}
		}
	}
	return w, 0, false
}
