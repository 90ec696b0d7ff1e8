package player

import (
	"slices"

	"carrom/player/people"
)

const (
	rosterName    = "people"
	rosterVersion = 2
)

var seatsDocument = Document[people.Seats]{"seats", 2, zero[people.Seats]}

// People returns the roster as it was last read or written. It does not wait, and the roster must not be changed.
func (l *Library) People() *people.Roster { return l.roster.Load() }

// Refresh reads the roster again, which another copy of the app may have changed.
func (l *Library) Refresh() error {
	return l.ChangePeople(func(*people.Roster) error { return nil })
}

// ChangePeople changes the roster. After an error it is as it was.
func (l *Library) ChangePeople(change func(*people.Roster) error) error {
	return l.hold(func() error {
		_, err := l.changePeople(change)
		return err
	})
}

func (l *Library) changePeople(change func(*people.Roster) error) (*people.Roster, error) {
	// If the file is lost, whoever was at the device still is.
	lost := func() *people.Roster { return people.Of(l.People().Me().ID) }
	r, err := Document[*people.Roster]{rosterName, rosterVersion, lost}.change(l, func(r **people.Roster) error {
		if *r == nil {
			*r = lost()
		}
		return change(*r)
	})
	if err == nil {
		l.roster.Store(r)
	}
	return r, err
}

// enrol returns the roster, with the person at the device kept in it if they are among some ids.
func (l *Library) enrol(ids ...string) (*people.Roster, error) {
	return l.changePeople(func(r *people.Roster) error {
		if slices.Contains(ids, r.Me().ID) {
			r.Enrol()
		}
		return nil
	})
}

// Seat ties the seats of a game, by the id in its header, to the people who play it. Call it
// before the record is kept, and as often as suits: a seat that is someone's stays theirs.
// At a table of friends, own is the seat at this device, and friends are those in seating
// who are known by their devices. Otherwise own is people.Nobody.
func (l *Library) Seat(game string, seating people.Seating, own int, friends ...people.Visitor) error {
	return l.hold(func() error { return l.seat(game, seating, own, friends) })
}

func (l *Library) seat(game string, seating people.Seating, own int, friends []people.Visitor) error {
	r, err := l.changePeople(func(r *people.Roster) error {
		if seating.Seat(r.Me().ID) != people.Nobody {
			r.Enrol()
		}
		for _, friend := range friends {
			r.Meet(friend)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return l.changeSeats(func(s *people.Seats) { s.Tie(game, seating, own, r) })
}

func (l *Library) changeSeats(change func(*people.Seats)) error {
	_, err := seatsDocument.change(l, func(s *people.Seats) error {
		change(s)
		return nil
	})
	return err
}
