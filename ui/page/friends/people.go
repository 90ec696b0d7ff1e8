package friends

import (
	"cmp"

	"fyne.io/fyne/v2"

	"carrom/p2p"
	"carrom/player"
	"carrom/player/people"
	"carrom/ui/kit/emblem"
)

func personOf(p people.Person) p2p.Person {
	return p2p.Person{ID: p.ID, Name: p.Name, Face: p.Face, Colour: p.Colour}
}

func visitorOf(p p2p.Person) people.Visitor {
	return people.Visitor{Device: p.Device, Person: p.ID, Name: p.Name, Look: people.Look{Face: p.Face, Colour: p.Colour}}
}

// seatedAt returns who has each seat, with the face that they brought, so that it is the same on every device.
func seatedAt(s *p2p.Snapshot) []people.Person {
	seated := make([]people.Person, len(s.Seats))
	for n, seat := range s.Seats {
		v := visitorOf(seat.Person)
		switch {
		case n == s.Me:
			seated[n] = people.Person{ID: v.Person, Name: v.Name, Look: v.Look}
		case v.Device != "":
			seated[n] = people.Person{ID: v.ID(), Name: v.Name, Look: v.Look, Friend: true}
		}
	}
	return seated
}

func faceOf(p p2p.Person) fyne.CanvasObject {
	return emblem.Picture(emblem.Face(p.Face, p.Colour), faceSize)
}

// keep puts a game in the history with its people, unless nothing was played. It waits for the disk.
func keep(l *player.Library, p p2p.Played) error {
	if p.Game.Len() == 0 {
		return nil
	}
	var (
		seating people.Seating
		friends []people.Visitor
	)
	for seat, person := range p.People {
		switch v := visitorOf(person); {
		case p.Hosted && p.Booked: // the event has tied its own people
		case seat == p.Me:
			seating[seat] = cmp.Or(person.ID, l.People().Me().ID)
		case v.Device != "":
			seating[seat], friends = v.ID(), append(friends, v)
		}
	}
	if err := l.Seat(p.Game.Header().ID, seating, p.Me, friends...); err != nil {
		return err
	}
	_, err := l.Keep(p.Game)
	return err
}
