package player

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"carrom/match"
	"carrom/player/people"
	"carrom/post"
)

// ErrUnproven is returned for a message that speaks for this player too: see post.Arrival.
var ErrUnproven = errors.New("the message has moves in your name that this device did not make, or a game that is over already")

// Deliver takes the turns in a text from a chat, and returns their game and whether any was news.
// Among several messages, one that is news is taken whatever is wrong with the rest.
// Unless the player has said that they trust it, one that speaks for them gives ErrUnproven.
func (l *Library) Deliver(text string, trusted bool) (x *Letter, news bool, err error) {
	messages, refused := post.Find(text)
	slices.SortStableFunc(messages, func(a, b *post.Message) int { return a.From - b.From })
	var repeat *Letter
	err = l.withLetters(func(all *letters) error {
		var own error
		for _, m := range messages {
			switch got, fresh, err := all.deliver(m, trusted); {
			case errors.Is(err, post.ErrOwn):
				own = err
			case err != nil:
				refused = err
			case fresh:
				x = got
			default:
				repeat = got
			}
		}
		if x != nil || repeat != nil && refused == nil {
			return nil
		}
		return cmp.Or(refused, own)
	})
	if err != nil {
		return nil, false, err
	}
	return cmp.Or(x, repeat), x != nil, nil
}

func (all *letters) deliver(m *post.Message, trusted bool) (x *Letter, news bool, err error) {
	if x, err = all.find(m.Game); err != nil {
		return nil, false, err
	}
	var (
		held    *match.Game
		seating people.Seating
	)
	seat, me := 1-m.Seat, all.credits.roster.Me().ID
	switch {
	case x != nil:
		held, seat, seating = x.Full, x.Seat, x.People
	case m.Sender != nil && m.Sender.Key == post.KeyOf(me):
		return nil, false, post.ErrOwn
	default:
		seating[seat] = me
	}
	arrival, err := m.Apply(held, seat)
	switch {
	case err != nil:
		return nil, false, err
	case !arrival.News:
		return x, false, nil
	case arrival.Unproven && !trusted:
		return nil, false, ErrUnproven
	}
	var friends []people.Visitor
	if s := m.Sender; s != nil {
		friend := people.Visitor{Device: post.IDPrefix, Person: strconv.FormatUint(s.Key, 36), Name: s.Name, Look: people.Look{Face: s.Face, Colour: s.Colour}}
		if known := seating[m.Seat]; known == "" || known == all.credits.roster.ByID(friend.ID()).ID {
			seating[m.Seat], friends = friend.ID(), append(friends, friend)
		}
	}
	x, err = all.put(arrival.Game, seating, seat, friends...)
	return x, err == nil, err
}
