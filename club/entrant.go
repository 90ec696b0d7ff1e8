package club

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"carrom/match"
	"carrom/rules"
)

// Member is a person of the roster, under the name that they had on entering, or a bot.
type Member struct {
	Person string `json:"person,omitempty"`
	match.Player
}

// Entrant is one player, or a pair.
type Entrant []Member

// HasBot reports whether the entrant needs the app to play.
func (e Entrant) HasBot() bool {
	return slices.ContainsFunc(e, func(m Member) bool { return m.IsBot() })
}

// Has reports whether a person is a member.
func (e Entrant) Has(person string) bool {
	return person != "" && slices.ContainsFunc(e, func(m Member) bool { return m.Person == person })
}

func (e Entrant) check(r rules.Rules) error {
	if len(e) != r.Players/2 {
		return fmt.Errorf("each entrant must have %d players, not %d", r.Players/2, len(e))
	}
	for _, m := range e {
		if err := m.Check(); err != nil {
			return err
		}
	}
	return e.checkDistinct()
}

func (e Entrant) checkDistinct() error {
	for i, m := range e {
		if e[:i].Has(m.Person) {
			return ErrTwice
		}
	}
	return nil
}

// idAmong returns an id that none has yet. It goes by the members, so that
// someone who is entered late on two devices is one entrant.
func (e Entrant) idAmong(taken map[string]int) string {
	var members []string
	for _, m := range e {
		members = append(members, cmp.Or(m.Person, string(m.Level), m.Name, "nobody"))
	}
	slices.Sort(members)
	id := strings.Join(members, "+")
	for n := 2; ; n++ {
		if _, used := taken[id]; !used {
			return id
		}
		id = fmt.Sprintf("%s#%d", strings.Join(members, "+"), n)
	}
}

func (e *Event) admit(id string, entrant Entrant) {
	e.numbers[id] = len(e.Entrants)
	e.Entrants, e.ids = append(e.Entrants, entrant), append(e.ids, id)
	e.Withdrawn, e.breaks = append(e.Withdrawn, false), append(e.breaks, 0)
	e.entered = append(e.entered, entrant)
}

func (e *Event) has(entrant int) bool { return entrant >= 0 && entrant < len(e.Entrants) }

// EntrantID returns what an entrant is called in every copy of the event, whatever its number.
func (e *Event) EntrantID(entrant int) string { return e.ids[entrant] }

// Has reports whether a person is entered.
func (e *Event) Has(person string) bool {
	return slices.ContainsFunc(e.Entrants, func(entrant Entrant) bool { return entrant.Has(person) })
}

// TakesLateEntry reports whether someone can still join. A league takes them even after its last game.
func (e *Event) TakesLateEntry() bool {
	return len(e.Entrants) < e.Format.MaxEntrants() && e.format.enter != nil && !e.ended && (e.format.pair == nil || e.RoundsToCome() > 0)
}

// Enter adds a late entrant, where TakesLateEntry.
func (e *Event) Enter(entrant Entrant) error {
	switch {
	case len(e.Entrants) >= e.Format.MaxEntrants():
		return ErrCount
	case !e.TakesLateEntry():
		return errNoPlace
	case slices.ContainsFunc(entrant, func(m Member) bool { return e.Has(m.Person) }):
		return ErrTwice
	}
	if err := entrant.check(e.Rules); err != nil {
		return err
	}
	e.commit(&step{Kind: kindEntry, Entrant: entrant.idAmong(e.numbers), Members: entrant})
	return nil
}

// Withdraw lets an entrant leave. Their results stand, and the games that they owe are walkovers.
func (e *Event) Withdraw(entrant int) error {
	switch {
	case !e.has(entrant) || e.Withdrawn[entrant]:
		return errNoEntrant
	case e.Over():
		return ErrOver
	}
	s := &step{Kind: kindWithdrawal, Entrant: e.ids[entrant]}
	for _, f := range e.UnderWay() {
		if f.Has(entrant) {
			s.Replaces = e.beginningsOf(*f.Playing)
		}
	}
	e.commit(s)
	return nil
}

func (e *Event) withdraw(entrant int) {
	e.Withdrawn[entrant] = true
	if e.format.owesNothing {
		return
	}
	for _, f := range e.Fixtures {
		e.forfeit(f)
	}
}

// forfeit gives an open game to the other side of one who has withdrawn, unless
// another device saw it played.
func (e *Event) forfeit(f *Fixture) {
	for side, entrant := range f.Sides {
		if e.Withdrawn[entrant] && f.Open() && !e.expected[f.Key] {
			walkover := f.Walkover(f.Sides[1-side])
			f.Result, f.Playing, f.Forfeited = &walkover, nil, true
		}
	}
}

// Substitute changes who plays for an entrant from now on. The games so far stay with those who played them.
func (e *Event) Substitute(entrant int, members Entrant) error {
	if !e.has(entrant) {
		return errNoEntrant
	}
	if err := members.check(e.Rules); err != nil {
		return err
	}
	switch {
	case slices.ContainsFunc(members, func(m Member) bool { return e.Has(m.Person) && !e.Entrants[entrant].Has(m.Person) }):
		return ErrTwice
	case slices.ContainsFunc(e.UnderWay(), func(f *Fixture) bool { return f.Has(entrant) }):
		return ErrBusy
	}
	s := &step{Kind: kindSubstitute, Entrant: e.ids[entrant], Members: members}
	for _, old := range live(e.steps) { // a pair that left for sharing a player comes back
		if old.Entrant == s.Entrant && (old.Kind == kindSubstitute || old.Kind == kindDouble) {
			s.Replaces = append(s.Replaces, old.ID)
		}
	}
	e.commit(s)
	return nil
}
