package friends

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"carrom/p2p"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/part/files"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

// putAway closes a table, and has later work on the disk wait until that is done.
// If the table could not be saved, the player is offered another place for its game.
func putAway(a *shell.App, remote *p2p.Table) {
	remote.Close()
	a.Do(func() error {
		<-remote.PutAway()
		return remote.Snapshot().Unsaved
	}, func(err error) {
		if g := remote.Snapshot().Game; err != nil && g != nil && g.Len() > 0 {
			files.OfferExport(a, g, err)
		}
	})
}

// Leave asks whether to keep the seat, where there is a game to come back to.
func (t *game) Leave() {
	a, s := t.app, &t.snap
	if !s.Underway() || s.Watching && !s.Hosting {
		t.leaveForGood()
		return
	}
	t.leaveSheet = a.Sheets.Open(func(sheet *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{
			a.Title(a.T("leave.title")),
			a.Item(nil, a.T("leave.for-now"), a.T("leave.for-now-detail"), t.exit),
			a.Item(nil, a.T("leave.for-good"), t.costOfLeaving(), t.leaveForGood),
			a.Button(a.T("common.cancel"), nil, kit.Quiet, sheet.Close),
		}
	})
}

func (t *visit) costOfLeaving() string {
	a := t.app
	var costs []string
	if key, ok := map[p2p.Cost]string{p2p.CostsGame: "leave.resigns", p2p.CostsSeat: "leave.bot", p2p.CostsResult: "leave.no-result"}[t.snap.Leaving]; ok {
		costs = append(costs, a.T(key))
	}
	if t.snap.Hosting {
		costs = append(costs, a.T("leave.host"))
	}
	return strings.Join(costs, " ")
}

func (t *visit) leaveForGood() {
	if t.remote != nil {
		t.remote.Leave()
	}
	t.exit()
}

// finishAlone goes on with the game on this device, with bots for the others.
func (t *visit) finishAlone() {
	a, s, remote, level := t.app, t.snap, t.remote, t.app.Settings.Level
	if !s.Can.Alone { // the table has come back meanwhile
		return
	}
	var (
		id      string
		seating people.Seating
	)
	seating[s.Me] = cmp.Or(s.Seats[s.Me].Person.ID, a.People().Me().ID)
	a.Do(func() error {
		g, err := p2p.Alone(s.Game, s.Me, s.Seats[s.Me].Owner, level)
		if err == nil {
			err = a.Library.Seat(g.Header().ID, seating, people.Nobody)
		}
		if err == nil {
			id, err = a.Library.Keep(g)
		}
		if err == nil {
			t.alone.Store(true)
			remote.Leave() // only now that the game is safe elsewhere
		}
		return err
	}, func(err error) {
		if err != nil {
			a.Troubles.Complain(a.T("trouble.continue"), err)
			return
		}
		a.Pages.Home()
		a.Go(route.Continue{ID: id})
	})
}
