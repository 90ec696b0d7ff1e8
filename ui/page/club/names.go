package club

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/match"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
)

// lineBreak stands for one in the box of names, which has a single line.
const lineBreak = " | "

// newcomer is a name from the box, and what is to become of it.
type newcomer struct {
	club.Listed
	ticked bool
	alike  []people.Person // of the roster, who are not yet entered
	person string          // the one of those that this is, if any
}

// addTyped enters the names in the box, after asking about any that are in doubt. One that is too long stays there.
func (s *setup) addTyped(then func()) {
	a := s.app
	var (
		list []*newcomer
		left []string
	)
	doubt := strings.Contains(strings.TrimSuffix(s.typed, lineBreak), lineBreak)
	for _, l := range club.ReadList(strings.ReplaceAll(s.typed, lineBreak, "\n")) {
		if match.NameTooLong(l.Name) && !l.Heading {
			left = append(left, l.Name)
			continue
		}
		l.Name = match.CleanName(l.Name)
		n := &newcomer{Listed: l}
		if alike := a.People().Alike(l.Name); !l.Repeat {
			n.alike = slices.DeleteFunc(slices.Clone(alike), func(p people.Person) bool { return s.placeOf(p) >= 0 })
			n.Repeat = len(alike) > 0 && len(n.alike) == 0
		}
		if len(n.alike) > 0 {
			n.person = n.alike[0].ID
		}
		n.ticked = !n.Heading && !n.Repeat
		list, doubt = append(list, n), doubt || !n.ticked || n.person != ""
	}
	enter := func() {
		s.enter(list, func() {
			s.typed, s.refused = strings.Join(left, ", "), ""
			if len(left) > 0 {
				s.refused = a.T("people.too-long", "N", a.Number(match.MaxSyllables))
			}
			a.Rebuild()
			then()
		})
	}
	if doubt && len(list) > 0 {
		s.review(list, enter)
	} else {
		enter()
	}
}

func (s *setup) review(list []*newcomer, enter func()) {
	a := s.app
	a.Sheets.Open(func(sheet *shell.Sheet) []fyne.CanvasObject {
		parts, ticked := []fyne.CanvasObject{a.Title(a.T("club.check-names"))}, 0
		for _, n := range list {
			var note fyne.CanvasObject
			switch {
			case n.Heading:
				note = a.Caption(a.T("club.seems-heading"))
			case n.Repeat:
				note = a.Caption(a.T("club.seems-twice"))
			case n.ticked && len(n.alike) > 0:
				note = whoIs(a, n, sheet.Rebuild)
			}
			if n.ticked {
				ticked++
			}
			parts = append(parts, kit.Column(kit.Tight, a.Toggle(n.Name, n.ticked, func(on bool) {
				n.ticked = on
				sheet.Rebuild()
			}), note))
		}
		cancel, add := a.Button(a.T("common.cancel"), nil, kit.Plain, sheet.Close), a.N("club.add-n", ticked)
		// A question about a namesake must be seen, so the button comes after it and Enter does not press it.
		if slices.ContainsFunc(list, func(n *newcomer) bool { return n.Repeat || len(n.alike) > 0 }) {
			return append(parts, kit.Grid(110, kit.Gap, cancel, a.Button(add, nil, kit.Selected, sheet.Then(enter))))
		}
		sheet.Pin(cancel, a.Button(add, nil, kit.Primary, sheet.Then(enter)))
		return parts
	})
}

// whoIs asks whether a name is that of someone who has played here.
func whoIs(a *shell.App, n *newcomer, changed func()) fyne.CanvasObject {
	tile := func(id string, face fyne.Resource, text string) fyne.CanvasObject {
		return memberTile(a.Kit, face, text, n.person == id, func() {
			n.person = id
			changed()
		})
	}
	var tiles []fyne.CanvasObject
	for _, p := range n.alike {
		tiles = append(tiles, tile(p.ID, roster.FaceOf(p), a.T("club.same-person", "Name", p.Name)))
	}
	return memberTiles(a, append(tiles, tile("", theme.ContentAddIcon(), a.T("club.someone-new"))))
}

// enter puts the new names in the roster, and all that are ticked in the event.
func (s *setup) enter(list []*newcomer, then func()) {
	a, stayed := s.app, s.app.Pages.Stayed()
	var ids []string
	roster.Change(a, func(r *people.Roster) (err error) {
		for _, n := range list {
			person := people.Person{ID: n.person}
			switch {
			case !n.ticked || err != nil:
				continue
			case n.person == "":
				person, err = r.Add(n.Name)
			case r.ByID(n.person).Removed:
				err = r.Restore(n.person)
			}
			ids = append(ids, person.ID)
		}
		return err
	}, func() {
		for _, id := range ids {
			s.add(a.People().ByID(id))
		}
		if stayed() {
			then()
		}
	})
}
