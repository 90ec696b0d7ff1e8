// Package roster is how pages reach the people of this device: reading and
// changing the roster, faces, and the sheets that pick someone. It knows no page.
package roster

import (
	"errors"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/people"
	"carrom/store"
	"carrom/ui/kit/emblem"
	"carrom/ui/shell"
)

// Load reads the roster in the background. then always gets one, which is its own to keep.
func Load(a *shell.App, then func(*people.Roster)) {
	Change(a, func(*people.Roster) error { return nil }, func(r *people.Roster, _ error) { then(r) })
}

// Change reads the roster, changes it off the main thread and stores it. then,
// unless nil, gets the result and any error of change's own. Trouble with the
// disk is told to the player here.
func Change(a *shell.App, change func(*people.Roster) error, then func(*people.Roster, error)) {
	names, now := a.Settings.Names, a.Loop.Now()
	a.Disk.Do(func() func() {
		r, unread := people.Load(a.Store)
		stored := copyOf(r)
		r.Seed(names[:], now)
		seeded := copyOf(r)
		refused := change(r)
		damage, damaged := errors.AsType[*store.Damage](unread)
		var unsaved error
		switch {
		case unread != nil && !damaged:
			unsaved = unread // the file may be sound, and must not be written over
		case !reflect.DeepEqual(*r, stored):
			unsaved = r.Save(a.Store)
		}
		asked := !reflect.DeepEqual(*r, seeded)
		return func() {
			if then != nil {
				then(r, refused)
			}
			if damaged {
				a.ReportDamage([]*store.Damage{damage})
			} else if unsaved != nil && asked {
				a.Complain(a.T("people.not-saved"), unsaved)
			}
		}
	})
}

func copyOf(r *people.Roster) people.Roster {
	copied := *r
	copied.People = slices.Clone(r.People)
	return copied
}

// Meet adds friends from an online game to the roster.
func Meet(a *shell.App, names ...string) {
	Change(a, func(r *people.Roster) error {
		r.Welcome(true, names...)
		return nil
	}, nil)
}

// Face returns the emblem of whoever has a seat. The roster may be nil, as before it is read.
func Face(r *people.Roster, p match.Player, seat int) fyne.Resource {
	if rung, ok := p.Level.Rung(); ok {
		return emblem.Peak(rung)
	}
	if p.IsBot() {
		return emblem.Bot(slices.Index(match.Levels(), p.Level))
	}
	if r != nil {
		if person, ok := r.ByName(p.Name); ok {
			return FaceOf(person)
		}
		if owner, ok := r.ByID(r.Owner); ok && p.Name == "" && owner.Name == "" && seat == 0 {
			return FaceOf(owner)
		}
	}
	return emblem.Guest(p.Name, seat)
}

// FaceAmong is Face at a table, where the second of two people of one name gets a guest's face.
func FaceAmong(r *people.Roster, players []match.Player, seat int) fyne.Resource {
	if !players[seat].IsBot() && slices.Contains(players[:seat], players[seat]) {
		return emblem.Guest("", seat)
	}
	return Face(r, players[seat], seat)
}

// FaceOf returns a person's face.
func FaceOf(p people.Person) fyne.Resource { return emblem.Face(p.Face, p.Colour) }

// Name returns what a person is called on a label.
func Name(a *shell.App, p people.Person) string {
	if p.Name == "" {
		return a.T("people.you")
	}
	return p.Name
}
