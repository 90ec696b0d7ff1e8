package play

import (
	"math/rand/v2"

	"carrom/match"
	"carrom/player"
	"carrom/player/people"
	"carrom/ui/part/table"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	switch r := r.(type) {
	case route.NewGame:
		if a.Settings.Untaught() {
			a.Go(route.FirstLesson{Then: func() { start(a, r) }})
		} else {
			start(a, r)
		}
	case route.Fixture:
		if t := newGame(a, r.Header, r.People); t != nil {
			t.fixture = true
			t.show()
		}
	case route.Continue:
		resume(a, r)
	case table.Show:
		p := newPage(a, r.Table)
		if r.Opened != nil {
			r.Opened(p, p.inFront)
		}
		a.Pages.Push(p)
	default:
		return false
	}
	return true
}

// start begins a game on this device. If several people play, they toss for the first break.
func start(a *shell.App, r route.NewGame) {
	seats, toss := peopleAmong(r.Players), a.Toss
	if toss == nil {
		toss = rand.IntN
	}
	if len(seats) > 1 {
		r.Rules.FirstBreak = seats[toss(len(seats))]
	}
	if t := newGame(a, match.NewHeader(r.Rules, r.Players), r.People); t != nil {
		t.tossed = len(seats) > 1
		t.show()
	}
}

func resume(a *shell.App, r route.Continue) {
	a.Resume(r.ID, func(slot *player.Slot, g *match.Game) {
		t := newLocal(a, g, slot)
		t.fixture = r.Fixture
		t.show()
	})
}

func newGame(a *shell.App, h match.Header, seating people.Seating) *local {
	g, err := match.New(h)
	if err != nil {
		a.Troubles.Complain(a.T("trouble.start"), err)
		return nil
	}
	return newLocal(a, g, a.Library.Begin(h, seating))
}
