package club

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/match"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// field chooses who plays: a tap for each of the roster, and a box for names that it lacks.
func (s *setup) field() fyne.CanvasObject {
	a := s.app
	s.box = a.Entry(s.typed, a.T("club.add-names"), func(text string) { s.typed = text })
	add := func() { s.addTyped(func() { s.box.Focus() }) }
	s.box.CursorColumn, s.box.LineBreak, s.box.OnSubmitted = len([]rune(s.typed)), lineBreak, func(string) { add() }
	var why, everyone fyne.CanvasObject
	if s.refused != "" {
		why = a.Body(s.refused).In(a.Alert)
	}
	known := slices.DeleteFunc(s.app.People().All(), func(p people.Person) bool { return p.Name == "" })
	var tiles []fyne.CanvasObject
	for _, person := range known {
		if i := s.placeOf(person); i >= 0 {
			tiles = append(tiles, memberTile(a.Kit, roster.FaceOf(person), person.Name, true, s.then(func() { s.drop(i) })))
		} else {
			tiles = append(tiles, memberTile(a.Kit, roster.FaceOf(person), person.Name, false, s.then(func() { s.add(person) })))
		}
	}
	if me := a.People().Me(); me.Name == "" { // a name typed in the box would be a stranger's, without the owner's rating
		tiles = append(tiles, memberTile(a.Kit, roster.FaceOf(me), roster.Name(a, me), false, func() {
			roster.Rename(a, a.T("people.name-me"), me, s.then(func() { s.add(a.People().Me()) }))
		}))
	}
	for i, m := range s.members {
		if m.IsBot() {
			tiles = append(tiles, memberTile(a.Kit, faceOf(s.app.People(), m), words.Bot(a.Catalog, m.Level), true, s.then(func() { s.drop(i) })))
		}
	}
	members := slices.DeleteFunc(known, func(p people.Person) bool { return p.Friend }) // friends online are not in the hall
	if slices.ContainsFunc(members, func(p people.Person) bool { return s.placeOf(p) < 0 }) {
		everyone = a.Button(a.T("club.everyone"), theme.ConfirmIcon(), kit.Plain, s.then(func() { s.add(members...) }))
	}
	bot := a.Button(a.T("club.add-bot"), theme.ComputerIcon(), kit.Plain, func() {
		askBot(a, func(m club.Member) { s.then(func() { s.place(m) })() })
	})
	return kit.Column(kit.Gap,
		kit.Row(kit.Gap, kit.Fill(s.box), a.IconButton(a.T("club.add"), theme.ContentAddIcon(), kit.Plain, add)), why,
		memberTiles(a, tiles), kit.Grid(130*a.TextScale, kit.Gap-2, everyone, bot), s.lineup(),
	)
}

// memberTiles leaves room for a long word beside the face and the tick.
func memberTiles(a *shell.App, tiles []fyne.CanvasObject) fyne.CanvasObject {
	return kit.Grid(158*a.TextScale, kit.Gap-2, tiles...)
}

func memberTile(k *kit.Kit, face fyne.Resource, name string, chosen bool, tapped func()) fyne.CanvasObject {
	style, tick := kit.Raised, fyne.CanvasObject(nil)
	if chosen {
		style, tick = kit.Selected, k.Glyph(theme.ConfirmIcon(), theme.ColorNameBackground, 16)
	}
	ink, _ := k.InkOn(style, true)
	content := kit.Row(kit.Gap-2, emblem.Picture(face, 32), kit.Fill(k.Body(name).In(ink)), tick)
	return k.Tappable(name, style, kit.Inset(kit.Gap, kit.Gap-2, content), tapped).Chosen(chosen)
}

func askBot(a *shell.App, picked func(club.Member)) {
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		var tiles []fyne.CanvasObject
		for _, level := range match.Levels() {
			bot := match.Player{Level: level}
			tiles = append(tiles, memberTile(a.Kit, roster.BotFace(level), words.Bot(a.Catalog, level), false, s.Then(func() { picked(club.Member{Player: bot}) })))
		}
		return []fyne.CanvasObject{a.Title(a.T("club.add-bot")), roster.Tiles(a, tiles), a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close)}
	})
}
