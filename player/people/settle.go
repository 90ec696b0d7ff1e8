package people

import (
	"cmp"
	"maps"
	"slices"
)

// settle works out who is who. Merges are taken in the order they were made, so
// any two rosters that hold the same ones agree, even if they go round in a circle.
func (r *Roster) settle() {
	into := map[string]string{}
	root := func(id string) string {
		for into[id] != "" {
			id = into[id]
		}
		return id
	}
	for _, m := range r.merges {
		if from, to := root(m.From), root(m.Into); from != to {
			into[from] = to
		}
	}
	ids := slices.SortedFunc(maps.Keys(r.entries), func(a, b string) int {
		return cmp.Or(cmp.Compare(r.entries[a].Joined, r.entries[b].Joined), cmp.Compare(a, b))
	})
	r.byID, r.all = map[string]Person{}, nil
	for _, id := range ids {
		e := r.entries[root(id)]
		p, seen := r.byID[root(id)]
		if !seen {
			p = Person{ID: root(id), Name: e.Name, Look: e.Look, Friend: e.Friend, Removed: e.Removed}
		}
		p.Name, p.Friend = cmp.Or(p.Name, r.entries[id].Name), p.Friend && r.entries[id].Friend
		r.byID[p.ID] = p
	}
	for _, id := range ids {
		if into[id] == "" {
			r.all = append(r.all, r.byID[id])
		}
	}
	r.tellApart()
	if r.me = root(r.me); r.byID[r.me].Removed {
		r.me = newID()
		r.settle()
		return
	}
	if r.Blank() {
		r.all = append(r.all, Person{ID: r.me, Look: r.freeLook(r.me)})
	}
	r.sort()
	for _, p := range r.all {
		r.byID[p.ID] = p
	}
	for id := range into {
		r.byID[id] = r.byID[root(id)]
	}
}

func (r *Roster) sort() {
	group := func(p Person) int {
		switch {
		case p.ID == r.me:
			return 0
		case p.Friend:
			return 2
		}
		return 1
	}
	slices.SortStableFunc(r.all, func(a, b Person) int { return group(a) - group(b) })
}
