package uitest

import (
	"carrom/match"
	"carrom/player/people"
)

// Named returns the first person of a name, who is added if there is none. No name gives the person at the device.
func (r *Rig) Named(name string) people.Person {
	r.tb.Helper()
	if name == "" {
		return r.People().Me()
	}
	if len(r.People().Alike(name)) == 0 {
		r.must(r.Library.ChangePeople(func(all *people.Roster) error {
			_, err := all.Add(name)
			return err
		}))
	}
	return r.People().Alike(name)[0]
}

// Sit names the person at the device, and puts someone new in each later seat that has a name.
func (r *Rig) Sit(names ...string) {
	r.tb.Helper()
	r.must(r.Library.ChangePeople(func(all *people.Roster) error {
		for seat, name := range names[1:] {
			if p, err := all.Add(name); err == nil {
				r.Settings.Seats[seat+1] = p.ID
			}
		}
		return all.Rename(all.Me().ID, names[0])
	}))
}

// Keep stores a game as if those Named in it had played it here, and returns its id. Of several with no name, only the first is anyone.
func (r *Rig) Keep(g *match.Game) string {
	r.tb.Helper()
	var seating people.Seating
	for seat, p := range g.Header().Players {
		if !p.IsBot() && seating.Seat(r.Named(p.Name).ID) == people.Nobody {
			seating[seat] = r.Named(p.Name).ID
		}
	}
	r.must(r.Library.Seat(g.Header().ID, seating, people.Nobody))
	id, err := r.Library.Keep(g)
	r.must(err)
	return id
}

func (r *Rig) must(err error) {
	r.tb.Helper()
	if err != nil {
		r.tb.Fatal(err)
	}
}
