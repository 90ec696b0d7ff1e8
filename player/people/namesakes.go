package people

import "slices"

// pair is two ids, the lower first.
type pair [2]string

func pairOf(a, b string) pair { return pair{min(a, b), max(a, b)} }

func distinct(pairs []pair) []pair {
	return slices.Compact(slices.SortedFunc(slices.Values(pairs), func(a, b pair) int { return slices.Compare(a[:], b[:]) }))
}

// Alike returns those, removed or not, whose name looks like this one.
func (r *Roster) Alike(name string) []Person {
	key := Key(name)
	return slices.DeleteFunc(slices.Clone(r.all), func(p Person) bool { return Key(p.Name) != key })
}

// Namesakes returns those who may be one, since their names look alike and nobody has said that they are two.
// Each person is offered to only one of those before them at a time.
func (r *Roster) Namesakes() (offers [][2]Person) {
	apart := map[pair]bool{}
	for _, ids := range r.apart {
		apart[pairOf(r.byID[ids[0]].ID, r.byID[ids[1]].ID)] = true
	}
	earlier := map[string][]Person{}
	for _, p := range r.All() {
		key := Key(p.Name)
		if i := slices.IndexFunc(earlier[key], func(other Person) bool { return !apart[pairOf(p.ID, other.ID)] }); i >= 0 {
			offers = append(offers, [2]Person{earlier[key][i], p})
		}
		earlier[key] = append(earlier[key], p)
	}
	return offers
}

// KeepApart says that two namesakes are two people. They can still be merged.
func (r *Roster) KeepApart(id, other string) error {
	a, b := r.byID[id].ID, r.byID[other].ID
	if a == "" || b == "" {
		return ErrUnknown
	}
	if a == r.me || b == r.me {
		r.Enrol()
	}
	r.apart = distinct(append(r.apart, pairOf(a, b)))
	return nil
}
