package people

import (
	"strings"

	"carrom/store"
)

// OwnSeatsDocument is the name of the own seats in the data folder.
const OwnSeatsDocument = "seats"

const ownSeatsVersion = 1

// Watched is the own seat in a game that this device only watched.
const Watched = -1

// OwnSeats is this device's seat in each game with friends, by the id in its
// header. A record is the same on every device, and two players may share a name.
type OwnSeats map[string]int

// LoadOwnSeats returns the stored seats, which are none after an error.
func LoadOwnSeats(s *store.Store) (OwnSeats, error) {
	var own OwnSeats
	err := store.Load(s, OwnSeatsDocument, ownSeatsVersion, &own)
	if own == nil {
		own = OwnSeats{}
	}
	return own, err
}

// Save stores the seats.
func (own OwnSeats) Save(s *store.Store) error {
	return store.Save(s, OwnSeatsDocument, ownSeatsVersion, own)
}

// Join takes in another device's seats, for the games in which this one had none.
func (own OwnSeats) Join(other OwnSeats) {
	for id, seat := range other {
		if ours, known := own[id]; !known || ours == Watched {
			own[id] = seat
		}
	}
}

// In returns this device's seat in a game, or Watched, if it is known.
func (own OwnSeats) In(g *store.Summary) (seat int, known bool) {
	headerID, _, _ := strings.Cut(g.ID, "-")
	seat, known = own[headerID]
	return seat, known && g.Online && seat >= Watched && seat < len(g.Players)
}
