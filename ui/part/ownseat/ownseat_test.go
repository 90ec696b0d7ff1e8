package ownseat

import (
	"testing"

	"carrom/match"
	"carrom/player/people"
	"carrom/rules"
	"carrom/ui/uitest"
	"carrom/ui/words"
)

func TestASeatIsRecalledAndOnlyFriendsWhoWerePlayedJoinTheRoster(t *testing.T) {
	r := uitest.New(t)
	r.Settings.Names[0] = "Sita"
	for friend, seat := range map[string]int{"Maya": 1, "Hari": words.Nobody} {
		h := match.NewHeader(rules.Default(), []match.Player{{Name: friend}, {Name: "Sita"}})
		h.Online = true
		g, err := match.New(h)
		if err != nil {
			t.Fatal(err)
		}
		recalled := rules.MaxPlayers
		Remember(r.App, g, seat)
		Recall(r.App, g, func(seat int) { recalled = seat })
		r.Clock.Finish()
		everyone, err := people.Load(r.Store)
		if err != nil {
			t.Fatal(err)
		}
		if met, _ := everyone.ByName(friend); recalled != seat || met.Friend != (seat != words.Nobody) {
			t.Errorf("seat %d is recalled as %d, with the roster %+v", seat, recalled, everyone.People)
		}
	}
}
