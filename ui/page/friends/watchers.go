package friends

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/shell"
	"carrom/ui/words"
)

func (t *onlineTable) showWatchers() {
	a := t.app
	t.watchersSheet = a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		parts := append([]fyne.CanvasObject{a.Title(a.T("watch.title"))}, t.watcherRows()...)
		if len(t.snap.Watchers) == 0 {
			parts = append(parts, a.Body(a.T("watch.nobody")).In(a.Muted))
		}
		return append(parts, a.Button(a.T("common.back"), nil, kit.Quiet, s.Close))
	})
}

func (t *onlineTable) watcherRows() []fyne.CanvasObject {
	a, s := t.app, &t.snap
	var rows []fyne.CanvasObject
	for n, w := range s.Watchers {
		name := nameOrNot(a, w.Name)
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
		rows = append(rows, kit.Row(kit.Gap, emblem.Picture(emblem.Guest(w.Name, n), faceSize), kit.Fill(kit.Column(-1, a.Body(name).Bold(), next)), arrange))
	}
	return rows
}

// arrangeWatcher lets the host seat a watcher, or send them away.
func (t *onlineTable) arrangeWatcher(w p2p.Watcher) {
	a := t.app
	a.Sheets.Open(func(sheet *shell.Sheet) []fyne.CanvasObject {
		then := func(request func() error) func() {
			return sheet.Then(func() {
				t.watchersSheet.Close()
				t.do(request())
			})
		}
		parts := []fyne.CanvasObject{a.Title(nameOrNot(a, w.Name))}
		for seat := range t.snap.Seats {
			if text := t.seatOffer(seat); text != "" {
				parts = append(parts, choiceButton(a, text, then(func() error { return t.remote.GiveSeat(w.ID, seat) })))
			}
		}
		return append(parts,
			a.Button(a.T("lobby.remove"), theme.DeleteIcon(), kit.Plain, then(func() error { return t.remote.RemoveWatcher(w.ID) })),
			a.Button(a.T("common.cancel"), nil, kit.Quiet, sheet.Close))
	})
}

// seatOffer says what giving a seat to a watcher would mean now. It is empty if that cannot be done.
func (t *onlineTable) seatOffer(index int) string {
	a, s := t.app, &t.snap
	seat, name := s.Seats[index], castOf(a, s).Name(index)
	switch {
	case seat.Host || s.Single && (seat.Owner.IsBot() || s.Phase == p2p.Over):
	case s.Phase == p2p.Lobby && seat.Presence == p2p.Free && !s.Single:
		return a.T("watch.seat-free", "Edge", words.Edge(a.Catalog, match.EdgeOf(s.Rules.Players, index)))
	case s.Phase == p2p.Over:
		return a.T("watch.seat-next", "Name", name)
	case s.Phase == p2p.Lobby || seat.Presence == p2p.Away || seat.Presence == p2p.Free:
		return a.T("watch.seat-now", "Name", name)
	}
	return ""
}

// returned finds a watcher who goes by the name of a seat whose owner is away, as a guest on another phone does.
func (t *onlineTable) returned() (w p2p.Watcher, seat int, ok bool) {
	for _, w := range t.snap.Watchers {
		seat := slices.IndexFunc(t.snap.Seats, func(s p2p.Seat) bool { return s.Presence == p2p.Away && s.Owner.Name == w.Name })
		if seat >= 0 && t.snap.Hosting {
			return w, seat, true
		}
	}
	return w, 0, false
}
