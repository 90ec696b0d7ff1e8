package player

import (
	"errors"

	"carrom/match"
	"carrom/player/people"
	"carrom/store"
)

// ErrNotHere is returned for a game that would need someone who is not at this device.
var ErrNotHere = errors.New("the game cannot go on without its other players")

// Slot keeps one game while it is played at this device, on the screen or on wood.
// It is for one goroutine at a time.
type Slot struct {
	// ID is the game's in the library, and People who it counts for. Neither changes.
	ID     string
	People people.Seating

	library *Library
	claim   *store.Slot // made at the first save, so that a game never begun leaves nothing
	tied    bool
	written *match.Game
}

// Begin returns the slot of a new game. It does not wait.
func (l *Library) Begin(h match.Header, seating people.Seating) *Slot {
	return &Slot{ID: h.ID, People: seating, library: l}
}

// Resume claims a stored game before it reads it, so that no other window can play on meanwhile.
func (l *Library) Resume(id string) (*Slot, *match.Game, error) {
	claim, err := l.store.Claim(id)
	if err != nil {
		return nil, nil, err
	}
	r, err := l.Game(id)
	if err == nil && !r.Over && !r.CanGoOn() {
		err = ErrNotHere
	}
	if err != nil {
		claim.Close()
		return nil, nil, err
	}
	return &Slot{ID: id, People: r.People, library: l, claim: claim, tied: true, written: r.Full}, r.Full, nil
}

// Save writes the whole game, which also makes up for any save that failed.
func (s *Slot) Save(g *match.Game) (err error) {
	if g == s.written || g.Len() == 0 {
		return nil
	}
	if s.claim == nil {
		if s.claim, err = s.library.store.Claim(s.ID); err != nil {
			return err
		}
	}
	// The strokes are kept even if it cannot yet be noted whose they are.
	if !s.tied {
		err = s.library.Seat(s.ID, s.People, people.Nobody)
		s.tied = err == nil
	}
	if g.Over() && s.tied { // the same ending may have come in a file, but now it was played here
		err = s.library.hold(func() error {
			return s.library.changeSeats(func(seats *people.Seats) { delete(seats.Outside, g.Hash()) })
		})
	}
	if err = errors.Join(s.claim.Save(g), err); err == nil {
		s.written = g
	}
	return err
}

// Close gives the game up. It may be called more than once.
func (s *Slot) Close() {
	if s.claim != nil {
		s.claim.Close()
	}
}
