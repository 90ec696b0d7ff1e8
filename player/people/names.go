package people

import (
	"slices"
	"time"

	"carrom/match"
	"carrom/store"
)

var endOfTime = time.Date(10000, 1, 1, 0, 0, 0, 0, time.UTC)

// NamesOf returns the names of those players who are not bots.
func NamesOf(players []match.Player) (names []string) {
	for _, p := range players {
		if !p.IsBot() {
			names = append(names, p.Name)
		}
	}
	return names
}

// Names says whose each name in a record is, quickly enough for a whole history.
// It is for one goroutine, and does not follow later changes to the roster.
type Names struct {
	owner  string
	own    OwnSeats
	claims map[string][]claim // by key, the earliest first
	keys   map[string]string
}

type claim struct {
	id    string
	until time.Time
}

// Names returns the roster's names as they are now.
func (r *Roster) Names() *Names {
	n := &Names{own: r.Own, claims: map[string][]claim{}, keys: map[string]string{}}
	if owner := r.follow(r.Owner); owner != nil {
		n.owner = owner.ID
	}
	for i := range r.People {
		p := &r.People[i]
		id := p.ID
		if p.Into == "" {
			n.claim(p.Name, claim{id, endOfTime})
		} else if into := r.follow(id); into != nil {
			id = into.ID
		}
		for _, f := range p.Former {
			n.claim(f.Name, claim{id, f.Until})
		}
	}
	for _, claims := range n.claims {
		slices.SortStableFunc(claims, func(a, b claim) int { return a.until.Compare(b.until) })
	}
	return n
}

func (n *Names) claim(name string, c claim) {
	if key := n.key(name); key != "" {
		n.claims[key] = append(n.claims[key], c)
	}
}

func (n *Names) key(name string) string {
	key, ok := n.keys[name]
	if !ok {
		key = Key(name)
		n.keys[name] = key
	}
	return key
}

// At returns the id of whoever played under a name at a time, or "".
func (n *Names) At(name string, started time.Time) (id string) {
	for _, c := range n.claims[n.key(name)] {
		if id = c.id; !started.After(c.until) {
			break
		}
	}
	return id
}

// Seats returns the id of the person in each seat of a game, and "" for a bot or
// a stranger. A seat with no name is the owner's if no other seat could be.
func (n *Names) Seats(players []match.Player, started time.Time, online bool) []string {
	ids := make([]string, len(players))
	persons, unnamed, seat := 0, 0, 0
	for i, p := range players {
		if p.IsBot() {
			continue
		}
		persons++
		if ids[i] = n.At(p.Name, started); n.key(p.Name) == "" {
			unnamed, seat = unnamed+1, i
		}
	}
	if unnamed == 1 && (online || persons == 1 || seat == 0) && !slices.Contains(ids, n.owner) {
		ids[seat] = n.owner
	}
	return ids
}

// In is Seats for a stored game. Where this device's seat is known, a friend who
// has the same name, or none, is not taken for the player here.
func (n *Names) In(g *store.Summary) []string {
	ids := n.Seats(g.Players, g.Started, g.Online)
	own, known := n.own.In(g)
	if !known {
		return ids
	}
	here := n.owner
	if own != Watched && n.key(g.Players[own].Name) != "" {
		here = ids[own]
	}
	for seat := range ids {
		if ids[seat] == here || n.key(g.Players[seat].Name) == "" {
			ids[seat] = ""
		}
	}
	if own != Watched && !g.Players[own].IsBot() {
		ids[own] = here
	}
	return ids
}
