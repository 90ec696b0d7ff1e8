package friends

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

const faceSize = 34

// seats lists who sits where, and who watches.
func (l *lobby) seats() fyne.CanvasObject {
	a := l.app
	var rows []fyne.CanvasObject
	for seat := range l.snap.Seats {
		rows = append(rows, l.seatRow(seat))
	}
	if len(l.snap.Watchers) > 0 {
		rows = append(append(rows, a.Rule(), a.Caption(a.T("watch.title")).Bold()), l.watcherRows()...)
	}
	return kit.Panel(a.Theme.Card, a.Line, kit.Inset(kit.Gap+2, kit.Gap, kit.Column(kit.Tight+2, rows...)))
}

func (l *lobby) seatName(seat int) string {
	if l.snap.Seats[seat].Presence == p2p.Free && !l.snap.Booked {
		return l.app.T("presence.free")
	}
	return castOf(l.app, &l.snap).Name(seat)
}

func (l *lobby) seatRow(index int) fyne.CanvasObject {
	a, s := l.app, &l.snap
	seat, edge := s.Seats[index], match.EdgeOf(s.Rules.Players, index)
	facts := []string{words.Edge(a.Catalog, edge)}
	if seat.Host {
		facts = append(facts, a.T("presence.host"))
	}
	switch {
	case !s.Booked || seat.Host || seat.Owner.IsBot():
	case seat.Presence == p2p.Free:
		facts = append(facts, a.T("presence.expected"))
	default:
		facts = append(facts, a.T("booked.came-as", "Name", nameOrNot(a, seat.Person.Name)))
	}
	if seat.Owner.IsBot() {
		facts = append(facts, words.Level(a.Catalog, seat.Owner.Level))
	}
	if key, ok := map[p2p.Presence]string{p2p.Direct: "presence.direct", p2p.Relayed: "presence.relayed", p2p.Away: "presence.away", p2p.Out: "presence.out"}[seat.Presence]; ok {
		facts = append(facts, a.T(key))
	}
	if partner := (index + 2) % len(s.Seats); s.Rules.Sides() < len(s.Seats) && s.Seats[partner].Presence != p2p.Free {
		facts = append(facts, a.T("lobby.partner", "Name", castOf(a, s).Subject(partner)))
	}
	name := a.Body(l.seatName(index)).Bold()
	face := emblem.Picture(roster.Faces(castOf(a, s).Players, seatedAt(s))[index], faceSize)
	if seat.Presence == p2p.Free {
		name.In(a.Muted)
		face = kit.Fixed(faceSize, faceSize, a.Seat(int(edge), false))
	}
	var arrange fyne.CanvasObject
	if seat.Can.SeatBot || seat.Can.Move && seat.Presence != p2p.Free {
		arrange = a.IconButton(a.T("lobby.arrange", "Name", words.Edge(a.Catalog, edge)), theme.MoreVerticalIcon(), kit.Plain, func() { l.arrange(index) })
	}
	return kit.Row(kit.Gap, face, kit.Fill(kit.Column(-1, name, a.Caption(words.Dotted(facts...)))), arrange)
}

// arrange lets the host move whoever has a seat, remove them, or seat a bot.
func (l *lobby) arrange(index int) {
	a := l.app
	a.Sheets.Open(func(sheet *shell.Sheet) []fyne.CanvasObject {
		s := &l.snap
		seat := s.Seats[index]
		then := func(request func() error) func() { return sheet.Then(func() { l.do(request()) }) }
		parts := []fyne.CanvasObject{a.Title(l.seatName(index))}
		if seat.Can.SeatBot {
			var levels []kit.Option[match.Level]
			for _, level := range match.Levels() {
				levels = append(levels, kit.Option[match.Level]{Value: level, Text: words.Level(a.Catalog, level)})
			}
			parts = append(parts, a.Field(a.T("lobby.seat-bot"), kit.Choice(a.Kit, seat.Owner.Level, func(level match.Level) {
				then(func() error { return l.remote.SeatBot(index, level) })()
			}, levels...)))
		}
		for other := range s.Seats {
			if other != index && seat.Presence != p2p.Free && s.Seats[other].Can.Move {
				text := a.T("lobby.move", "Edge", words.Edge(a.Catalog, match.EdgeOf(s.Rules.Players, other)), "Name", l.seatName(other))
				parts = append(parts, choiceButton(a, text, then(func() error { return l.remote.Move(index, other) })))
			}
		}
		if seat.Can.Remove {
			parts = append(parts, a.Button(a.T("lobby.remove"), theme.DeleteIcon(), kit.Plain, then(func() error { return l.remote.Remove(index) })))
		}
		return append(parts, a.Button(a.T("common.cancel"), nil, kit.Quiet, sheet.Close))
	})
}
