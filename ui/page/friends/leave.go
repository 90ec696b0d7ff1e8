package friends

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/p2p"
	"carrom/player"
	"carrom/ui/kit"
	"carrom/ui/part/files"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

// keep puts a game in the history, unless nothing was played. It waits for the disk.
func keep(l *player.Library, g *match.Game) error {
	if g == nil || g.Len() == 0 {
		return nil
	}
	_, err := l.Keep(g)
	return err
}

// putAway closes a table, and has later work on the disk wait until that is done.
// If the table could not be saved, the player is offered another place for its game.
func putAway(a *shell.App, remote *p2p.Table) {
	remote.Close()
	a.Do(func() error {
		<-remote.PutAway()
		if last := remote.Snapshot(); last.Unsaved {
			return keep(a.Library, last.Game)
		}
		return nil
	}, func(err error) {
		if err != nil {
			files.OfferExport(a, remote.Snapshot().Game, err)
		}
	})
}

// Leave asks whether to keep the seat, where there is a game to come back to.
func (t *onlineTable) Leave() {
	a, s := t.app, &t.snap
	if s.Phase != p2p.Playing && s.Phase != p2p.Disputed || s.Watching && !s.Hosting {
		t.leaveForGood()
		return
	}
	consequence := "leave.guest"
	if s.Hosting {
		consequence = "leave.host"
	}
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{
			a.Title(a.T("leave.title")),
			a.Item(nil, a.T("leave.for-now"), a.T("leave.for-now-detail"), t.exit),
			a.Item(nil, a.T("leave.for-good"), a.T(consequence), t.leaveForGood),
			a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close),
		}
	})
}

func (t *onlineTable) leaveForGood() {
	if t.remote != nil {
		t.remote.Quit()
	}
	t.exit()
}

// finishAlone takes the record from the table and seats bots for the others.
func (t *onlineTable) finishAlone() {
	a, g, me, remote := t.app, t.snap.Game, t.snap.Me, t.remote
	var err error
	for seat, p := range g.Players() {
		if err == nil && seat != me && !p.IsBot() {
			g, err = g.Replace(seat, match.Player{Level: a.Settings.Level})
		}
	}
	if owner := t.snap.Seats[me].Owner; err == nil && g.Players()[me] != owner {
		g, err = g.Replace(me, owner)
	}
	var id string
	a.Do(func() error {
		if err == nil {
			id, err = a.Library.Keep(g)
		}
		if err == nil {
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
