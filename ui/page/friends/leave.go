package friends

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/p2p"
	"carrom/store"
	"carrom/ui/kit"
	"carrom/ui/page/play"
	"carrom/ui/part/files"
	"carrom/ui/shell"
)

// keep puts a game in the history, unless nothing was played. It waits for the disk.
func keep(st *store.Store, g *match.Game) error {
	if g == nil || g.Len() == 0 {
		return nil
	}
	_, err := st.Import(g)
	return err
}

// putAway closes a table, and has later work on the disk wait until that is done.
// If the table could not be saved, the player is offered another place for its game.
func putAway(a *shell.App, remote *p2p.Table) {
	remote.Close()
	a.Disk.Do(func() func() {
		<-remote.PutAway()
		if last := remote.Snapshot(); last.Unsaved {
			if err := keep(a.Store, last.Game); err != nil {
				return func() { files.OfferExport(a, last.Game, err) }
			}
		}
		return nil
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
	a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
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
	for seat, player := range g.Players() {
		if err == nil && seat != me && !player.IsBot() {
			g, err = g.Replace(seat, match.Player{Level: a.Settings.Level})
		}
	}
	if owner := t.snap.Seats[me].Owner; err == nil && g.Players()[me] != owner {
		g, err = g.Replace(me, owner)
	}
	a.Disk.Do(func() func() {
		var id string
		if err == nil {
			id, err = a.Store.Import(g)
		}
		if err != nil {
			return func() { a.Complain(a.T("trouble.continue"), err) }
		}
		remote.Leave() // only now that the game is safe elsewhere
		return func() {
			a.Home()
			play.Continue(a, id)
		}
	})
}
