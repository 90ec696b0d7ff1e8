package words

import "slices"

// verb has the keys of a verb in the past tense. Nepali speaks of a person with
// respect, and of a bot without.
type verb struct{ person, bot string }

var (
	missed   = verb{"verb.missed", "verb.missed-bot"}
	placed   = verb{"verb.placed", "verb.placed-bot"}
	pocketed = verb{"verb.pocketed", "verb.pocketed-bot"}
	resigned = verb{"verb.resigned", "verb.resigned-bot"}
	won      = verb{"verb.won", "verb.won-bot"}
)

// did returns the fields Name and Verb of a message about some seats, with any more.
func (c Cast) did(v verb, seats []int, more ...string) []string {
	key := v.bot
	if slices.ContainsFunc(seats, func(seat int) bool { return !c.Players[seat].IsBot() }) {
		key = v.person
	}
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = c.Subject(seat)
	}
	return append([]string{"Name", c.List(names), "Verb", c.T(key)}, more...)
}
