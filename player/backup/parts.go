package backup

import (
	"cmp"
	"errors"

	"carrom/club"
	"carrom/coach/daily"
	"carrom/coach/puzzle"
	"carrom/player/people"
)

// Parts returns all that moves house but the settings, which are the window's.
// Ratings and the climb are worked out from the games, and so move with them.
func Parts() []Part {
	return []Part{
		{people.Document + ".json", readPeople}, {people.OwnSeatsDocument + ".json", readOwnSeats},
		{"puzzles.json", readPuzzles}, {"daily.json", readCalendar}, {club.Prefix + "*.json", readEvents},
	}
}

func readPeople(from Folder) (func(Folder) error, error) {
	theirs, err := people.Load(from.Store)
	return func(into Folder) error {
		ours, err := people.Load(into.Store)
		if err != nil {
			return err
		}
		ours.Join(theirs)
		return ours.Save(into.Store)
	}, err
}

func readOwnSeats(from Folder) (func(Folder) error, error) {
	theirs, err := people.LoadOwnSeats(from.Store)
	return func(into Folder) error {
		ours, err := people.LoadOwnSeats(into.Store)
		if err != nil {
			return err
		}
		ours.Join(theirs)
		return ours.Save(into.Store)
	}, err
}

func readPuzzles(from Folder) (func(Folder) error, error) {
	theirs := puzzle.Progress{}
	return func(into Folder) error {
		for id, mark := range theirs {
			return theirs.Record(into.Store, id, mark) // which stores every mark, and keeps the better of each
		}
		return nil
	}, theirs.Load(from.Store)
}

func readCalendar(from Folder) (func(Folder) error, error) {
	theirs := daily.Calendar{}
	return func(into Folder) error { return theirs.Save(into.Store) }, theirs.Load(from.Store)
}

func readEvents(from Folder) (func(Folder) error, error) {
	events, faults := club.Shelf{Store: from.Store, Dir: from.Dir}.List()
	return func(into Folder) (err error) {
		for _, e := range events {
			err = errors.Join(err, club.Shelf{Store: into.Store, Dir: into.Dir}.Keep(e))
		}
		return err
	}, cmp.Or(faults...)
}
