package player

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"carrom/match"
	"carrom/player/people"
	"carrom/player/progress"
	"carrom/post"
	"carrom/rules"
	"carrom/store"
)

// Letter is a game by message, as one of its two players has it. It never changes.
type Letter struct {
	*Record
	Seat int  // that player's
	Sent bool // their latest turn has been sent, as far as this device knows

	me     people.Person
	stored bool
}

// Yours reports whether the game waits for this player's move.
func (x *Letter) Yours() bool { return post.Waits(x.Full, x.Seat) }

// Due reports whether this player has a finished turn that the friend has not answered.
func (x *Letter) Due() bool { return post.Due(x.Full, x.Seat) }

// Waiting reports whether the next thing to do, a move or a sending, is this player's.
func (x *Letter) Waiting() bool { return x.Yours() || x.Due() && !x.Sent }

// Opening reports whether the friend has yet to play, and so may never have seen the app.
func (x *Letter) Opening() bool {
	return post.TurnStart(x.Full, x.Seat).Len() == 0 && x.People[1-x.Seat] == ""
}

// Word returns the turn that is Due, or the whole game.
func (x *Letter) Word(whole bool) string {
	me := post.Sender{Key: post.KeyOf(x.me.ID), Name: x.me.Name, Face: x.me.Face, Colour: x.me.Colour}
	if whole {
		return post.Whole(x.Full, x.Seat, me)
	}
	return post.Turn(x.Full, x.Seat, me)
}

// ErrMovedOn is returned for a move in a game that another window has played on meanwhile.
var ErrMovedOn = errors.New("the game has gone on in another window")

// letterNote is what only this device knows of a game by message. All else is in its record and its seats.
type letterNote struct {
	Game string `json:"game"`           // which continuation stands, by its id in the store
	Sent string `json:"sent,omitempty"` // the record's hash when it was last sent
	Done bool   `json:"done,omitzero"`  // it is over, and nothing is left to send
}

var lettersDocument = Document[map[string]letterNote]{"letters", 1, func() map[string]letterNote { return map[string]letterNote{} }}

// letters reads games by message, under the folder's lock.
type letters struct {
	*Library
	credits
	notes map[string]letterNote
	kin   map[string][]string // the ids in the store, by header id
}

func (l *Library) withLetters(work func(*letters) error) error {
	return l.hold(func() (err error) {
		all := &letters{Library: l}
		if all.kin, err = l.store.Kin(post.IDPrefix); err != nil {
			return err
		}
		if all.notes, err = lettersDocument.load(l); err != nil {
			return err
		}
		if all.credits, err = l.readCredits(); err != nil {
			return err
		}
		return work(all)
	})
}

// find returns a game by its header's id, or nil. With no note of which continuation stands, as after a backup, the longest does.
func (all *letters) find(id string) (found *Letter, err error) {
	note := all.notes[id]
	for _, stored := range all.kin[id] {
		g, err := all.store.Read(stored)
		if err = all.bearable(err); err != nil {
			return nil, err
		}
		if g == nil || !post.Is(id) || g.Header().Rules.Players != 2 {
			continue
		}
		x := all.letter(all.record(stored, g))
		switch {
		case x == nil:
		case stored == note.Game:
			return x, nil
		case found == nil || g.Len() > found.Entries:
			found = x
		}
	}
	return found, nil
}

// letter is nil for a game that was not played at this device. Both seats were, if the two players have swapped backups.
func (all *letters) letter(r *Record) *Letter {
	seat := r.People.Seat(all.credits.roster.Me().ID)
	if seat == people.Nobody || !r.Here[seat] {
		seat = slices.Index(r.Here[:2], true)
	}
	if seat < 0 {
		return nil
	}
	note, noted := all.notes[r.HeaderID()]
	return &Letter{Record: r, Seat: seat, Sent: note.Sent == r.Hash || !noted && r.Over, me: all.credits.roster.ByID(r.People[seat]), stored: true}
}

// put ties a game's seats and stores it, and makes it the continuation that stands.
func (all *letters) put(g *match.Game, seating people.Seating, seat int, friends ...people.Visitor) (*Letter, error) {
	header := g.Header().ID
	if err := all.seat(header, seating, seat, friends); err != nil {
		return nil, err
	}
	id, err := all.keep(g, func(s *people.Seats) { delete(s.Outside, g.Hash()) })
	if err != nil {
		return nil, err
	}
	all.notes[header] = letterNote{Game: id, Done: g.Over() && !post.Due(g, seat)}
	all.kin[header] = append(all.kin[header], id)
	if err := lettersDocument.save(all.Library, all.notes); err != nil {
		return nil, err
	}
	if all.credits, err = all.readCredits(); err != nil {
		return nil, err
	}
	return all.letter(all.record(id, g)), nil
}

// Letters returns the games by message that the person at the device has under way. Those that wait for them come first.
func (l *Library) Letters() (list []*Letter, err error) {
	err = l.withLetters(func(all *letters) error {
		for id := range all.kin {
			if all.notes[id].Done {
				continue
			}
			x, err := all.find(id)
			if d, ok := errors.AsType[*store.Damage](err); ok {
				l.note(d) // one from a newer version does not hide the rest
			} else if err != nil {
				return err
			}
			if x != nil && x.me.ID == all.credits.roster.Me().ID && (!x.Over || x.Waiting()) {
				list = append(list, x)
			}
		}
		return nil
	})
	rank := map[bool]int{true: 0, false: 1}
	slices.SortFunc(list, func(a, b *Letter) int {
		return cmp.Or(rank[a.Waiting()]-rank[b.Waiting()], b.Started.Compare(a.Started), cmp.Compare(a.ID, b.ID))
	})
	return list, err
}

// Letter returns a game by message, by its id in the library or in its header.
func (l *Library) Letter(id string) (x *Letter, err error) {
	err = l.withLetters(func(all *letters) error {
		if x, err = all.find(store.HeaderID(id)); x == nil && err == nil {
			return fs.ErrNotExist
		}
		return err
	})
	return x, err
}

// BeginLetter returns a new game for the person at the device, in the first seat. It does not
// wait: nothing is stored before the first move, or the first sending if the friend is to break.
func (l *Library) BeginLetter(r rules.Rules) (*Letter, error) {
	me := l.People().Me()
	return newLetter(match.NewHeader(r, []match.Player{{Name: me.Name}, {}}), people.Seating{me.ID}, 0, me)
}

// Rematch returns the next game against the same friend, as BeginLetter does.
func (x *Letter) Rematch() (*Letter, error) {
	h := x.Full.Rematch()
	h.Players = x.Players
	return newLetter(h, x.People, x.Seat, x.me)
}

func newLetter(h match.Header, seating people.Seating, seat int, me people.Person) (*Letter, error) {
	g, err := post.New(h)
	if err != nil {
		return nil, err
	}
	game := progress.Game{Summary: new(store.Summarise(g.Header().ID, g)), Credit: people.Credit{People: seating}}
	return &Letter{Record: &Record{game, g}, Seat: seat, me: me}, nil
}

// Move stores the game after this player's move, which must not be shown before that has succeeded.
func (l *Library) Move(x *Letter, next *match.Game) (moved *Letter, err error) {
	err = l.withLetters(func(all *letters) error {
		switch now, err := all.find(x.HeaderID()); {
		case err != nil:
			return err
		case now == nil && x.stored:
			return fs.ErrNotExist
		case now != nil && now.Hash != x.Hash:
			return ErrMovedOn
		}
		moved, err = all.put(next, x.People, x.Seat)
		return err
	})
	return moved, err
}

// MarkSent notes that a game has been sent as it stands.
func (l *Library) MarkSent(x *Letter) (*Letter, error) {
	if !x.stored {
		var err error
		if x, err = l.Move(x, x.Full); err != nil {
			return nil, err
		}
	}
	sent := *x
	sent.Sent = true
	return &sent, lettersDocument.Change(l, func(notes *map[string]letterNote) {
		(*notes)[x.HeaderID()] = letterNote{Game: x.ID, Sent: x.Hash, Done: x.Over}
	})
}
