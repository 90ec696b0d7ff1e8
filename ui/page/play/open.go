package play

import (
	"math/rand/v2"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/shell"
)

// Start begins a game in the present settings.
func Start(a *shell.App) { Begin(a, a.Settings.GameRules(), a.Settings.Players()) }

// Begin starts a game on this device. If several people play, they toss for the first break.
func Begin(a *shell.App, r rules.Rules, players []match.Player) {
	people, toss := peopleAmong(players), a.Toss
	if toss == nil {
		toss = rand.IntN
	}
	if len(people) > 1 {
		r.FirstBreak = people[toss(len(people))]
	}
	if t := newGame(a, match.NewHeader(r, players)); t != nil {
		t.tossed = len(people) > 1
		t.show()
	}
}

// Fixture plays a game that something else has arranged, such as an event. It
// has no rematch, and over is called once it has ended.
func Fixture(a *shell.App, h match.Header, over func(*match.Game)) {
	if t := newGame(a, h); t != nil {
		t.over = over
		t.show()
	}
}

// Continue goes on with a stored game.
func Continue(a *shell.App, id string) { ResumeFixture(a, id, nil) }

// ResumeFixture goes on with a stored Fixture.
func ResumeFixture(a *shell.App, id string, over func(*match.Game)) {
	from := a.Top()
	a.Disk.Do(func() func() {
		k := &keeper{store: a.Store, id: id}
		g, err := k.open()
		return func() {
			switch {
			case a.Top() != from: // the player has gone on, or has tapped twice
				a.Disk.Do(func() func() {
					k.close()
					return nil
				})
			case err != nil:
				a.Complain(a.T("trouble.continue"), err)
			default:
				t := newLocal(a, g, k)
				t.over = over
				t.show()
			}
		}
	})
}

func newGame(a *shell.App, h match.Header) *local {
	g, err := match.New(h)
	if err != nil {
		a.Complain(a.T("trouble.start"), err)
		return nil
	}
	return newLocal(a, g, &keeper{store: a.Store, id: h.ID})
}

func peopleAmong(players []match.Player) (seats []int) {
	for seat, player := range players {
		if !player.IsBot() {
			seats = append(seats, seat)
		}
	}
	return seats
}
