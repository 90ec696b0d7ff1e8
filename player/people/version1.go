package people

import (
	"cmp"
	"slices"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"carrom/match"
)

// Version1 is a roster in which a game was a person's by its names. It is read
// once, to tie the games of its time to people. The zero value is empty.
type Version1 struct {
	People []person1 `json:"people"`
	Owner  string    `json:"owner"` // whose games those played with no name are
}

type person1 struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Look
	Friend   bool      `json:"friend,omitzero"`
	Former   []former1 `json:"former,omitempty"`
	Removed  bool      `json:"removed,omitzero"`
	Into     string    `json:"into,omitzero"`
	Revision int       `json:"revision"`
}

// former1 is a name that was given up. Games under it that began after Until
// stayed the person's only while nobody else took it.
type former1 struct {
	Name  string    `json:"name"`
	Until time.Time `json:"until"`
}

// OwnSeats is version 1 of the seats: by game, the one that this device had at a table, or Nobody if it watched.
type OwnSeats map[string]int

// key1 is how names were compared. Key is looser, and would take two people for one.
func key1(name string) string { return cases.Fold().String(norm.NFC.String(match.CleanName(name))) }

var endOfTime = time.Date(10000, 1, 1, 0, 0, 0, 0, time.UTC)

// holders lists who has had each name, the earliest first.
type holders map[string][]holder

type holder struct {
	id    string
	until time.Time
}

func (v *Version1) holders() holders {
	h := holders{}
	for _, p := range v.People {
		names := p.Former
		if p.Into == "" {
			names = append(slices.Clip(names), former1{p.Name, endOfTime})
		}
		for _, name := range names {
			h[key1(name.Name)] = append(h[key1(name.Name)], holder{p.ID, name.Until})
		}
	}
	delete(h, "")
	for _, all := range h {
		slices.SortStableFunc(all, func(a, b holder) int { return a.until.Compare(b.until) })
	}
	return h
}

func (h holders) at(name string, started time.Time) (id string) {
	for _, holder := range h[key1(name)] {
		id = holder.id
		if !started.After(holder.until) {
			break
		}
	}
	return id
}

// Named returns who would play under a name today, or "".
func (v *Version1) Named(name string) string { return v.holders().at(name, endOfTime) }

// Complete adds an owner if there is none, and whoever was known only by a name: those in the
// seats of the settings, of whom the first is the owner, and friends from games that were not just
// watched. With everyone, it adds the names of all other games too. The same salt gives the same ids.
func (v *Version1) Complete(salt string, seated []string, games []match.Header, own OwnSeats, everyone bool) {
	known := v.holders()
	add := func(name string, friend bool) {
		if key := key1(name); key != "" && known[key] == nil {
			id := derivedID(salt, key)
			v.People, known[key] = append(v.People, person1{ID: id, Name: match.CleanName(name), Look: lookOf(id), Friend: friend}), []holder{{id, endOfTime}}
		}
	}
	if !slices.ContainsFunc(v.People, func(p person1) bool { return p.ID == v.Owner }) {
		v.Owner = derivedID(salt)
		owner := person1{ID: v.Owner}
		if key := key1(seated[0]); key != "" && known[key] == nil {
			owner.Name, known[key] = match.CleanName(seated[0]), []holder{{v.Owner, endOfTime}}
		}
		v.People = append(v.People, owner)
	}
	for _, name := range seated {
		add(name, false)
	}
	for _, h := range games {
		if seat, noted := own[h.ID]; (h.Online || everyone) && (!noted || seat != Nobody) {
			for _, p := range h.Players {
				add(p.Name, h.Online)
			}
		}
	}
}

// Roster returns the same people. Someone who has no name and is in no game is left out.
func (v *Version1) Roster(seats *Seats) *Roster {
	const looks = 8 // faces, and colours, that there were
	played := map[string]bool{}
	for _, game := range seats.Games {
		for _, t := range game {
			for _, id := range t.who {
				played[id] = true
			}
		}
	}
	r := New()
	for i, p := range v.People {
		if validID(p.ID) && (p.Name != "" || p.Revision > 0 || played[p.ID]) {
			r.entries[p.ID] = entry{
				Name: match.CleanName(p.Name), Named: stamp(len(p.Former)), Look: Look{p.Face % looks, p.Colour % looks}.wrapped(), Dressed: stamp(p.Revision),
				Removed: p.Removed, Hidden: stamp(p.Revision), Friend: p.Friend, Joined: stamp(i + 1),
			}
		}
	}
	for _, p := range v.People {
		if r.has(p.ID) && r.has(p.Into) {
			r.merges = append(r.merges, merge{From: p.ID, Into: p.Into})
		}
	}
	if validID(v.Owner) {
		r.me = v.Owner
	}
	r.merges = inOrder(r.merges)
	r.settle()
	return r
}

// Seats guesses from their names whose the games are. A game that was only watched is nobody's.
func (v *Version1) Seats(games []match.Header, own OwnSeats) *Seats {
	seats, names, roster := &Seats{}, v.holders(), v.Roster(&Seats{})
	for _, h := range games {
		here, noted := own[h.ID]
		if !noted || !h.Online || here >= len(h.Players) {
			seating, here := v.guess(&h, names, roster)
			seats.Tie(h.ID, seating, here, roster)
		} else if here >= 0 {
			seats.Tie(h.ID, v.guessAround(here, &h, names, roster), here, roster)
		}
	}
	return seats
}

func (h holders) seating(header *match.Header) (s Seating) {
	for seat, p := range header.Players {
		if !p.IsBot() {
			s[seat] = h.at(p.Name, header.Started)
		}
	}
	return s
}

func (r *Roster) same(a, b string) bool { return cmp.Or(r.byID[a].ID, a) == cmp.Or(r.byID[b].ID, b) }

// guess gives a seat with no name to the owner, if no other seat could be theirs.
func (v *Version1) guess(h *match.Header, names holders, r *Roster) (s Seating, here int) {
	s = names.seating(h)
	var persons, unnamed []int
	for seat, p := range h.Players {
		if !p.IsBot() {
			persons = append(persons, seat)
		}
		if !p.IsBot() && key1(p.Name) == "" {
			unnamed = append(unnamed, seat)
		}
	}
	here = slices.IndexFunc(s[:], func(id string) bool { return r.same(id, v.Owner) })
	if here == Nobody && len(unnamed) == 1 && (h.Online || len(persons) == 1 || unnamed[0] == 0) {
		here, s[unnamed[0]] = unnamed[0], v.Owner
	}
	if !h.Online {
		here = Nobody
	}
	return s, here
}

// guessAround is guess where this device's seat is known, so a friend who has the same name, or none, is not the player here.
func (v *Version1) guessAround(here int, h *match.Header, names holders, r *Roster) Seating {
	s := names.seating(h)
	me := cmp.Or(s[here], v.Owner)
	for seat, id := range s {
		if r.same(id, me) {
			s[seat] = ""
		}
	}
	if !h.Players[here].IsBot() {
		s[here] = me
	}
	return s
}
