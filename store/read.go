package store

import (
	"errors"
	"io"
	"os"
	"time"

	"carrom/match"
)

// Read returns a game. If its file is damaged, that is set aside and the error
// is a *Damage, which comes with the sound part if there is one. For an unknown
// id the error matches fs.ErrNotExist.
func (s *Store) Read(id string) (*match.Game, error) {
	if err := checkID(id); err != nil {
		return nil, err
	}
	g, err := s.peek(id)
	if d, ok := errors.AsType[*Damage](err); !ok || d.Newer() {
		return g, err
	}
	lock, lockErr := s.lock(id, 0)
	if lockErr != nil {
		return g, err
	}
	g, err = s.mend(id)
	lock.release(resumable(g))
	return g, err
}

// Headers returns the header of each game that has one, without reading the rest.
func (s *Store) Headers() ([]match.Header, error) {
	ids, err := s.ids(gamesDir, match.Extension)
	var headers []match.Header
	for _, id := range ids {
		f, err := os.Open(s.gamePath(id))
		if err != nil {
			return nil, err
		}
		// A record that is cut short still gives its sound part.
		if g, _ := match.Read(io.LimitReader(f, 2*match.MaxLine)); g != nil {
			headers = append(headers, g.Header())
		}
		_ = f.Close()
	}
	return headers, err
}

// peek reads a game and changes nothing. It needs no lock, since a file is only ever replaced whole.
func (s *Store) peek(id string) (*match.Game, error) {
	f, err := os.Open(s.gamePath(id))
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	g, err := match.Read(f)
	if _, ok := errors.AsType[*match.RecordError](err); !ok {
		return g, err
	}
	d := &Damage{Path: s.gamePath(id), Err: err}
	if g != nil {
		d.ID = id
	}
	return g, d
}

// mend reads a game whose lock the caller holds. It sets a damaged file aside,
// and leaves the sound part in its place.
func (s *Store) mend(id string) (*match.Game, error) {
	g, err := s.peek(id)
	// If these fail, the file stays as it is and the Damage says so by its Path.
	switch d, ok := errors.AsType[*Damage](err); {
	case !ok || d.Newer():
	case g == nil:
		_ = s.moveAside(d)
	default:
		_ = s.keepSoundPart(d, g)
	}
	return g, err
}

// keepSoundPart copies before it replaces, so that a kill cannot leave the game with no file.
func (s *Store) keepSoundPart(d *Damage, sound *match.Game) error {
	played := s.played(d.ID)
	aside := s.asidePath(d.Path)
	if err := s.copy(d.Path, aside); err != nil {
		return err
	}
	if err := s.writeGame(d.ID, sound, played); err != nil {
		return errors.Join(err, os.Remove(aside))
	}
	d.Path = aside
	return nil
}

// mendQuietly is mend for a caller that means to replace or remove the file,
// which it may do if there is no error. With no file, it returns no game.
func (s *Store) mendQuietly(id string) (*match.Game, error) {
	g, err := s.mend(id)
	if d, ok := errors.AsType[*Damage](err); ok && d.Path != s.gamePath(id) {
		s.sayLater(d)
		return g, nil
	}
	if missing(err) {
		return nil, nil
	}
	return g, err
}

func (s *Store) played(id string) time.Time {
	info, err := os.Stat(s.gamePath(id))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// damageOf turns the failure to read one game among many into a report.
func (s *Store) damageOf(id string, err error) *Damage {
	if err == nil || missing(err) {
		return nil
	}
	if d, ok := errors.AsType[*Damage](err); ok {
		return d
	}
	return &Damage{Path: s.gamePath(id), Err: err}
}
