package player

import (
	"cmp"
	"errors"
	"slices"

	"carrom/match"
	"carrom/player/people"
	"carrom/player/settings"
	"carrom/rules"
	"carrom/store"
)

// settings2 is versions 1 and 2 of the settings, whose seats held names.
type settings2 struct {
	settings.Settings
	Names [rules.MaxPlayers]string `json:"names"`
}

// migrate brings a folder from the time when a person was a name up to date. It is the
// only place where a game is given to someone by their name.
//
// Each step writes one file, and is passed over if that file is new already. The first
// fixes everyone's id and the last marks the folder as done, so a kill at any moment
// leaves one that the next start finishes with the same result.
func (l *Library) migrate() error {
	version, err := l.store.Version(rosterName, rosterVersion)
	rosterLost := err != nil
	if err = l.bearable(err); err != nil || version == rosterVersion {
		return err
	}
	if version, _ := l.store.Version(seatsDocument.Name, seatsDocument.Version); rosterLost && version == seatsDocument.Version {
		return nil // the roster was a new one, and the games give its people back
	}
	roster, _, err := loadOlder[people.Version1](l, rosterName, rosterVersion)
	if err != nil {
		return err
	}
	old := settings2{Settings: settings.Default()}
	oldSettings, err := loadOlderInto(l, settingsDocument.Name, settingsDocument.Version, &old)
	if err != nil {
		return err
	}
	own, _, err := loadOlder[people.OwnSeats](l, seatsDocument.Name, seatsDocument.Version)
	if err != nil {
		return err
	}
	seats, tied, err := l.seatsIfTied()
	if err != nil {
		return err
	}
	games, err := l.store.Headers()
	if err != nil {
		return err
	}
	if tied {
		games = nil
	}
	salt := l.salt
	if len(games) > 0 { // so that a folder and its backups give the same ids
		salt = slices.MinFunc(games, func(a, b match.Header) int { return cmp.Or(a.Started.Compare(b.Started), cmp.Compare(a.ID, b.ID)) }).ID
	}
	roster.Complete(cmp.Or(roster.Owner, salt), old.Names[:], games, own, rosterLost)
	if err := store.Save(l.store, rosterName, 1, roster); err != nil {
		return err
	}
	if !tied {
		seats = *roster.Seats(games, own)
		if err := seatsDocument.save(l, seats); err != nil {
			return err
		}
	}
	if err := errors.Join(Puzzles.migrate(l, roster.Owner), Daily.migrate(l, roster.Owner)); err != nil {
		return err
	}
	if oldSettings {
		for seat, name := range old.Names {
			old.Seats[seat] = roster.Named(name)
		}
		if err := networkDocument.save(l, old.Network); err != nil {
			return err
		}
		old.Network = settings.Network{}
		old.ShareSetup()
		if err := settingsDocument.save(l, old.Settings); err != nil {
			return err
		}
	}
	r := roster.Roster(&seats)
	if l.hasDocument(Puzzles.name) || l.hasDocument(Daily.name) {
		r.Enrol()
	}
	return store.Save(l.store, rosterName, rosterVersion, r)
}

func (l *Library) seatsIfTied() (seats people.Seats, tied bool, err error) {
	if version, _ := l.store.Version(seatsDocument.Name, seatsDocument.Version); version != seatsDocument.Version {
		return seats, false, nil
	}
	seats, err = seatsDocument.load(l)
	return seats, true, err
}

func (l *Library) hasDocument(name string) bool {
	version, _ := l.store.Version(name, tallyVersion)
	return version > 0
}

// loadOlder reads a document if it is of a version before the newest.
func loadOlder[T any](l *Library, name string, newest int) (old T, found bool, err error) {
	found, err = loadOlderInto(l, name, newest, &old)
	return old, found, err
}

func loadOlderInto[T any](l *Library, name string, newest int, old *T) (found bool, err error) {
	version, err := l.store.Version(name, newest)
	if err == nil && version > 0 && version < newest {
		err = store.Load(l.store, name, newest, old)
		found = err == nil
	}
	if errors.Is(err, store.ErrNewer) {
		return false, nil // whoever reads it will say so
	}
	return found, l.bearable(err)
}
