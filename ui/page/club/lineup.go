package club

import (
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/words"
)

// vacant is the place of a partner who has yet to be chosen.
var vacant club.Member

func (s *setup) size() int { return s.terms.Rules.Players / 2 }

func (s *setup) entrants() []club.Entrant {
	var entrants []club.Entrant
	for members := range slices.Chunk(slices.Clone(s.members), s.size()) {
		entrants = append(entrants, members)
	}
	return entrants
}

func (s *setup) placeOf(p people.Person) int {
	return slices.IndexFunc(s.members, func(m club.Member) bool { return m.Person != "" && s.app.People().ByID(m.Person).ID == p.ID })
}

func (s *setup) add(more ...people.Person) {
	for _, person := range more {
		if s.placeOf(person) < 0 {
			s.place(memberOf(person))
		}
	}
}

// place fills the first vacancy, or begins a new entrant.
func (s *setup) place(m club.Member) {
	if !slices.Contains(s.members, vacant) {
		s.members = append(s.members, make([]club.Member, s.size())...)
	}
	s.members[slices.Index(s.members, vacant)] = m
}

// drop leaves every other pair as it was.
func (s *setup) drop(i int) {
	s.members[i], s.picked = vacant, -1
	s.closeUp()
}

func (s *setup) closeUp() {
	s.members = slices.Concat(slices.DeleteFunc(s.entrants(), func(e club.Entrant) bool {
		return !slices.ContainsFunc(e, func(m club.Member) bool { return m != vacant })
	})...)
}

// regroup deals everyone out afresh, in some order.
func (s *setup) regroup(members []club.Member) {
	s.members, s.picked = nil, -1
	for _, m := range members {
		if m != vacant {
			s.place(m)
		}
	}
}

// lineup shows who is paired with whom and, in a draw that is being edited, the seeds and groups. Two that are tapped change places.
func (s *setup) lineup() fyne.CanvasObject {
	a := s.app
	if s.size() == 1 && s.editing == nil || len(s.members) == 0 {
		return nil
	}
	parts := []fyne.CanvasObject{a.Caption(a.T("club.swap"))}
	for seed, entrant := range s.entrants() {
		row := []fyne.CanvasObject{kit.Fixed(26*a.TextScale, 26*a.TextScale, a.Body(a.Number(seed+1)).Centred().Lines(1))}
		var tiles []fyne.CanvasObject
		for i, m := range entrant {
			tiles = append(tiles, s.seatTile(seed*s.size()+i, m))
		}
		row = append(row, kit.Fill(kit.Grid(110*a.TextScale, kit.Tight, tiles...)))
		if t := s.planned(); s.editing != nil && t.Format.Has(club.OptionGroups) {
			row = append(row, a.Caption(a.T("club.group", "N", a.Number(club.GroupOf(seed, t.GroupsToDraw())+1))).Lines(1))
		}
		if s.editing != nil && s.size() > 1 && seed > 0 {
			row = append(row, a.IconButton(a.T("club.move-up"), theme.MoveUpIcon(), kit.Quiet, s.then(func() {
				entrants := s.entrants()
				entrants[seed-1], entrants[seed] = entrants[seed], entrants[seed-1]
				s.regroup(nil)
				s.members = slices.Concat(entrants...)
			})))
		}
		parts = append(parts, kit.Row(kit.Tight, row...))
	}
	if s.size() > 1 && len(s.members) > 2 {
		parts = append(parts, a.Button(a.T("club.shuffle"), theme.ViewRefreshIcon(), kit.Plain, s.then(func() {
			rand.Shuffle(len(s.members), func(i, j int) { s.members[i], s.members[j] = s.members[j], s.members[i] })
			s.regroup(s.members)
		})))
	}
	return kit.Panel(a.Theme.Card, a.Line, kit.Inset(kit.Gap, kit.Gap, kit.Column(kit.Tight, parts...)))
}

func (s *setup) seatTile(place int, m club.Member) fyne.CanvasObject {
	a, name, style := s.app, "…", kit.Plain
	if m != vacant {
		name = words.Entrants(a.Catalog, []club.Entrant{{m}}, namedIn(a.People()))[0]
	}
	if place == s.picked {
		style = kit.Selected
	}
	ink, _ := a.InkOn(style, true)
	return a.Tappable(a.T("club.move", "Name", name), style, kit.Inset(kit.Gap, kit.Gap, kit.Row(0, kit.Fill(a.Body(name).In(ink)))), s.then(func() {
		if s.picked < 0 {
			s.picked = place
			return
		}
		s.members[s.picked], s.members[place] = s.members[place], s.members[s.picked]
		s.picked = -1
		s.closeUp()
	})).Chosen(place == s.picked)
}
