package people

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"carrom/rules"
)

// Seating is the id of the person in each seat of a game. A bot's seat has "", and so has a stranger's.
type Seating [rules.MaxPlayers]string

// Nobody is the seat of someone who has none.
const Nobody = -1

// Seat returns where a person sits, or Nobody.
func (s Seating) Seat(id string) int {
	if id == "" {
		return Nobody
	}
	return slices.Index(s[:], id)
}

// Seats ties games to people. The zero value is empty.
type Seats struct {
	// Games goes by the id in a game's header, which its continuations share.
	Games map[string]ties `json:"games"`
	// Outside has the hash of each record that was opened from a file, and that nobody has owned yet.
	Outside map[string]bool `json:"outside,omitempty"`
}

// tie says whose one seat is. Of two the later stands, and at the same time both do.
type tie struct {
	at   stamp
	who  []string // in order
	here bool     // at a table of friends, it was played at this device
}

// When a tie was made, unless a player said so afterwards. A person's own device knows better than a friend's.
const (
	asFriend stamp = 1
	asPlayed stamp = 2
)

type ties [rules.MaxPlayers]tie

func (t tie) joined(other tie) tie {
	switch {
	case other.at > t.at:
		t.at, t.who = other.at, other.who
	case other.at == t.at:
		t.who = slices.Compact(slices.Sorted(slices.Values(slices.Concat(t.who, other.who))))
	}
	t.here = t.here || other.here
	return t
}

func (s *Seats) put(game string, t ties) {
	if s.Games == nil {
		s.Games = map[string]ties{}
	}
	s.Games[game] = t
}

// Tie notes who is playing a game. A seat that is someone's already stays theirs.
// At a table of friends, own is the seat at this device; otherwise it is Nobody.
func (s *Seats) Tie(game string, seating Seating, own int, r *Roster) {
	t := s.Games[game]
	for seat, id := range seating {
		if id != "" && t[seat].at == 0 {
			t[seat].at, t[seat].who = asPlayed, []string{id}
			if r.entries[id].Friend && seat != own {
				t[seat].at = asFriend
			}
		}
		t[seat].here = t[seat].here || seat == own
	}
	s.put(game, t)
}

// Say takes a player's word for whose each seat of a record is.
func (s *Seats) Say(game, hash string, seating Seating) {
	t := s.Games[game]
	for seat, id := range seating {
		if id != "" || t[seat].at != 0 {
			t[seat].at, t[seat].who = t[seat].at.next(), strings.Fields(id)
		}
	}
	s.put(game, t)
	delete(s.Outside, hash)
}

// MarkOutside notes that a record was opened from a file.
func (s *Seats) MarkOutside(hash string) {
	if s.Outside == nil {
		s.Outside = map[string]bool{}
	}
	s.Outside[hash] = true
}

// Join takes in another device's ties. Which records are from outside depends on the games that it holds.
func (s *Seats) Join(other *Seats) {
	for game, theirs := range other.Games {
		ours := s.Games[game]
		for seat := range ours {
			ours[seat] = ours[seat].joined(theirs[seat])
		}
		s.put(game, ours)
	}
}

// Credit is who a game counts for.
type Credit struct {
	People Seating
	// Here says which seats of a game with friends were played at this device.
	Here [rules.MaxPlayers]bool
	// Outside is true of a record from a file, which counts for nobody until a player says whose it is.
	Outside bool
	// Disputed is true if two devices gave a seat to different people. Until a player
	// says who is right, it counts for the person at this device if they are one of them.
	Disputed bool
}

// Of returns who a record counts for.
func (s *Seats) Of(game, hash string, r *Roster) Credit {
	if s.Outside[hash] {
		return Credit{Outside: true}
	}
	var c Credit
	for seat, t := range s.Games[game] {
		c.Here[seat] = t.here
		for _, id := range t.who {
			switch id, first := r.byID[id].ID, c.People[seat]; {
			case first == "" || id == "" || id == first:
				c.People[seat] = max(first, id)
			default:
				c.Disputed = c.Disputed || t.at > asFriend
				if id == r.me {
					c.People[seat] = id
				}
			}
		}
	}
	return c
}

// Strangers calls found for each seat of a game that is tied to someone whom the roster lacks.
func (s *Seats) Strangers(game string, r *Roster, found func(seat int, id string)) {
	for seat, t := range s.Games[game] {
		for _, id := range t.who {
			if !r.has(id) {
				found(seat, id)
			}
		}
	}
}

// MarshalText writes a game on one line, since there is one for every game: "2:id* 1:id",
// with a word for each seat up to the last that is tied, and a star for one played here.
func (t ties) MarshalText() ([]byte, error) {
	var words []string
	for _, seat := range t {
		word := fmt.Sprintf("%d:%s", seat.at, strings.Join(seat.who, ","))
		if seat.here {
			word += "*"
		}
		words = append(words, word)
	}
	for len(words) > 0 && words[len(words)-1] == "0:" {
		words = words[:len(words)-1]
	}
	return []byte(strings.Join(words, " ")), nil
}

// UnmarshalText reads what MarshalText wrote.
func (t *ties) UnmarshalText(text []byte) error {
	*t = ties{}
	for seat, word := range strings.Fields(string(text)) {
		word, here := strings.CutSuffix(word, "*")
		number, ids, _ := strings.Cut(word, ":")
		at, err := strconv.ParseInt(number, 10, 64)
		if err != nil || seat >= len(t) {
			return fmt.Errorf("%.80q does not give a game's seats", text)
		}
		t[seat] = tie{stamp(at), strings.FieldsFunc(ids, func(r rune) bool { return r == ',' }), here}
	}
	return nil
}
