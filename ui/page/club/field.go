package club

import (
	"math/rand/v2"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/match"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
)

// field chooses who plays: a tap for each of the roster, and a box for names that it lacks.
func (s *setup) field() fyne.CanvasObject {
	a := s.app
	s.box = a.Entry(s.typed, a.T("club.add-names"), func(text string) { s.typed = text })
	s.box.CursorColumn, s.box.OnSubmitted = len([]rune(s.typed)), func(string) { s.addTyped() }
	var why, everyone fyne.CanvasObject
	if s.refused != "" {
		why = a.Body(s.refused).In(a.Alert)
	}
	known := slices.DeleteFunc(s.app.People().All(), func(p people.Person) bool { return p.Name == "" })
	var tiles []fyne.CanvasObject
	for _, person := range known {
		if i := s.placeOf(person); i >= 0 {
			tiles = append(tiles, memberTile(a.Kit, roster.FaceOf(person), person.Name, true, func() { s.drop(i) }))
		} else {
			tiles = append(tiles, memberTile(a.Kit, roster.FaceOf(person), person.Name, false, func() { s.add(person) }))
		}
	}
	if me := a.People().Me(); me.Name == "" { // a name typed in the box would be a stranger's, without the owner's rating
		tiles = append(tiles, memberTile(a.Kit, roster.FaceOf(me), roster.Name(a, me), false, func() {
			roster.Rename(a, a.T("people.name-me"), me, func() { s.add(a.People().Me()) })
		}))
	}
	for i, m := range s.members {
		if m.IsBot() {
			tiles = append(tiles, memberTile(a.Kit, faceOf(s.app.People(), m), botName(a.Catalog, m.Level), true, func() { s.drop(i) }))
		}
	}
	if slices.ContainsFunc(known, func(p people.Person) bool { return s.placeOf(p) < 0 }) {
		everyone = a.Button(a.T("club.everyone"), theme.ConfirmIcon(), kit.Plain, func() { s.add(known...) })
	}
	bot := a.Button(a.T("club.add-bot"), theme.ComputerIcon(), kit.Plain, func() {
		askBot(a, func(m club.Member) { set(a, &s.members)(append(s.members, m)) })
	})
	return kit.Column(kit.Gap,
		kit.Row(kit.Gap, kit.Fill(s.box), a.IconButton(a.T("club.add"), theme.ContentAddIcon(), kit.Plain, s.addTyped)), why,
		roster.Tiles(a, tiles), kit.Grid(130*a.TextScale, kit.Gap-2, everyone, bot), s.partners(),
	)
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

// partners shows who is paired with whom.
func (s *setup) partners() fyne.CanvasObject {
	a := s.app
	if !s.pairs() {
		return nil
	}
	parts := []fyne.CanvasObject{a.Caption(a.T("club.pairing"))}
	for i, name := range namesOf(a.Catalog, s.app.People(), s.entrants()) {
		parts = append(parts, a.Body(a.Number(i+1)+". "+name))
	}
	if len(s.members) > 2 {
		parts = append(parts, a.Button(a.T("club.shuffle"), theme.ViewRefreshIcon(), kit.Plain, func() {
			rand.Shuffle(len(s.members), func(i, j int) { s.members[i], s.members[j] = s.members[j], s.members[i] })
			a.Rebuild()
		}))
	}
	return kit.Panel(a.Theme.Card, a.Line, kit.Inset(kit.Margin, kit.Gap+2, kit.Column(kit.Tight, parts...)))
}

func (s *setup) placeOf(p people.Person) int {
	return slices.IndexFunc(s.members, func(m club.Member) bool { return m.Person == p.ID })
}

func (s *setup) add(more ...people.Person) {
	for _, person := range more {
		if s.placeOf(person) < 0 {
			s.members = append(s.members, memberOf(person))
		}
	}
	s.app.Rebuild()
}

func (s *setup) drop(i int) { set(s.app, &s.members)(slices.Delete(s.members, i, i+1)) }

// addTyped enters each name between commas. One that is too long stays in the box.
func (s *setup) addTyped() {
	var names, left []string
	for name := range strings.SplitSeq(s.typed, ",") {
		if match.NameTooLong(name) {
			left = append(left, name)
		} else if name = match.CleanName(name); name != "" {
			names = append(names, name)
		}
	}
	s.box.SetText(strings.Join(left, ","))
	s.refused = ""
	if len(left) > 0 {
		s.refused = s.app.T("people.too-long", "N", s.app.Number(match.MaxSyllables))
	}
	s.introduce(names)
}

// introduce enters people one by one, since a name that the roster has already is asked about.
func (s *setup) introduce(names []string) {
	if len(names) == 0 {
		s.app.Rebuild()
		s.app.Window.Canvas().Focus(s.box)
		return
	}
	roster.Introduce(s.app, names[0], nil, func(person people.Person) {
		if s.placeOf(person) < 0 {
			s.members = append(s.members, memberOf(person))
		}
		s.introduce(names[1:])
	})
}

func askBot(a *shell.App, picked func(club.Member)) {
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		var tiles []fyne.CanvasObject
		for _, level := range match.Levels() {
			bot := match.Player{Level: level}
			tiles = append(tiles, memberTile(a.Kit, roster.BotFace(level), botName(a.Catalog, level), false, s.Then(func() { picked(club.Member{Player: bot}) })))
		}
		return []fyne.CanvasObject{a.Title(a.T("club.add-bot")), roster.Tiles(a, tiles), a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close)}
	})
}
