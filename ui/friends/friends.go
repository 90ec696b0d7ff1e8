// Package friends is the pages for playing on several devices: finding a table,
// its lobby, and what a game page needs to know of it. It is the only part of
// the interface that opens sockets, and only when the player asks.
package friends

import (
	"fyne.io/fyne/v2"

	"carrom/p2p"
	"carrom/ui/shell"
)

func optionsOf(a *shell.App, internet bool) p2p.Options {
	s := &a.Settings
	return p2p.Options{
		Dir: a.Dir, Name: s.Names[0], Internet: internet, Bootstrap: s.Bootstrap, Relays: s.Relays,
		HoldMulticast: a.HoldMulticast, Loopback: a.Loopback,
	}
}

// Host opens a table in the present settings.
func Host(a *shell.App) {
	internet := a.Settings.Internet
	t, err := p2p.Host(optionsOf(a, internet), a.Settings.GameRules())
	enter(a, t, internet, err)
}

// Resume goes back to a saved table.
func Resume(a *shell.App, saved p2p.Saved) {
	if saved.Problem != "" {
		salvage(a, saved)
		return
	}
	t, err := p2p.Resume(optionsOf(a, saved.Internet), saved)
	enter(a, t, saved.Internet, err)
}

// salvage offers what is left of a table that cannot be resumed.
func salvage(a *shell.App, saved p2p.Saved) {
	text := explain(a, saved.Problem)
	if saved.Problem != p2p.ErrDamaged {
		a.Tell(a.T("friends.failed"), text)
		return
	}
	a.Confirm(a.T("friends.failed"), text, a.T("friends.set-aside"), func() {
		if err := keep(a, saved.Game); err != nil {
			a.Complain(a.T("trouble.file-save"), err)
			return
		}
		err := saved.Discard()
		a.Home()
		complain(a, err)
	})
}

// join sets out for a table. A link to a table on the internet first needs the player's consent.
func join(a *shell.App, invitation p2p.Invitation) {
	set := func(internet bool) {
		t, err := p2p.Join(optionsOf(a, internet), invitation)
		enter(a, t, internet, err)
	}
	if !invitation.Internet() || a.Settings.Internet {
		set(a.Settings.Internet)
		return
	}
	a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{
			a.Title(a.T("internet.link")), a.Body(internetWarning(a)),
			choiceButton(a, a.T("internet.agree"), s.Then(func() { set(true) })),
			choiceButton(a, a.T("internet.local-only"), s.Then(func() { set(false) })),
			choiceButton(a, a.T("common.cancel"), s.Close),
		}
	})
}

func enter(a *shell.App, t *p2p.Table, internet bool, err error) {
	if err != nil {
		complain(a, err)
		return
	}
	l := newLobby(a, t, internet)
	if _, looking := a.Top().(*finder); looking {
		a.Replace(l)
	} else {
		a.Push(l)
	}
}
