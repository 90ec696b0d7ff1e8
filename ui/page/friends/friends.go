// Package friends is the pages for playing on several devices: finding a table,
// its lobby, and what a game page needs to know of it. It is the only part of
// the interface that opens sockets, and only when the player asks.
package friends

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/p2p"
	"carrom/player/people"
	"carrom/ui/kit"
	"carrom/ui/native"
	"carrom/ui/part/options"
	"carrom/ui/part/saved"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

func optionsOf(a *shell.App, internet bool) p2p.Options {
	s := &a.Settings
	return p2p.Options{
		Dir: a.Library.Dir(), Person: personOf(a.People().Me()),
		Internet: internet, Bootstrap: slices.Clone(s.Bootstrap), Relays: slices.Clone(s.Relays),
		HoldMulticast: a.HoldMulticast, BindSocket: native.BindToWiFi, Loopback: a.Loopback,
		Watch: p2p.WatchIfFull, Toss: true,
	}
}

// Host opens a table in the present settings.
func Host(a *shell.App) {
	r := a.Settings.GameRules()
	enter(a).connect(a.Settings.Internet, func(o p2p.Options) (*p2p.Table, error) { return p2p.Host(o, r) })
}

// HostFixture opens a table for one game that something else has arranged, or
// goes back to the table that has it. The record has the header's id, rules and
// players. Once it is finished and in the library, over is called, unless it is nil.
func HostFixture(a *shell.App, h match.Header, seating people.Seating, over func(*match.Game)) {
	shell.Load(a, "friends.failed", func() ([]p2p.Saved, error) {
		return p2p.Unfinished(a.Library.Dir()), a.Library.Seat(h.ID, seating, people.Nobody)
	}, func(tables []p2p.Saved) {
		at := slices.IndexFunc(tables, func(s p2p.Saved) bool {
			return s.Hosting && (s.Booked == h.ID || s.Game != nil && s.Game.Header().ID == h.ID)
		})
		if at >= 0 {
			resume(a, tables[at], over)
		} else {
			askOwnSeat(a, h, seating, over)
		}
	})
}

func askOwnSeat(a *shell.App, h match.Header, seating people.Seating, over func(*match.Game)) {
	sit := func(seat int) func() {
		return func() {
			t := enter(a)
			t.over = over
			who := a.People().Me()
			if seat != words.Nobody && seating[seat] != "" {
				who = a.People().ByID(seating[seat])
			}
			t.connect(a.Settings.Internet, func(o p2p.Options) (*p2p.Table, error) {
				o.Person = personOf(who)
				return p2p.HostGame(o, h, seat)
			})
		}
	}
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		cast := words.Cast{Catalog: a.Catalog, Rules: h.Rules, Players: h.Players, Me: words.Nobody}
		parts := []fyne.CanvasObject{a.Title(a.T("booked.who")), a.Body(a.T("booked.who-detail"))}
		for seat, player := range h.Players {
			if !player.IsBot() {
				parts = append(parts, choiceButton(a, cast.Name(seat), sit(seat)))
			}
		}
		return append(parts, choiceButton(a, a.T("booked.nobody"), sit(words.Nobody)), a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close))
	})
}

// Resume goes back to a saved table.
func Resume(a *shell.App, saved p2p.Saved) {
	if saved.Problem != "" {
		salvage(a, saved)
		return
	}
	resume(a, saved, nil)
}

func resume(a *shell.App, saved p2p.Saved, over func(*match.Game)) {
	t := enter(a)
	t.over = over
	t.connect(saved.Internet, func(o p2p.Options) (*p2p.Table, error) { return p2p.Resume(o, saved) })
}

// join sets out for a table. A link to a table on the internet first needs the player's consent.
func join(a *shell.App, invitation p2p.Invitation) {
	if !needsConsent(a, invitation) {
		setOut(a, invitation, a.Settings.Internet)
		return
	}
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return append([]fyne.CanvasObject{a.Title(a.T("internet.link"))}, consent(a, s, func(internet bool) { setOut(a, invitation, internet) })...)
	})
}

func needsConsent(a *shell.App, i p2p.Invitation) bool { return i.Internet() && !a.Settings.Internet }

// consent is the part of a sheet that asks whether to use the internet.
func consent(a *shell.App, s *shell.Sheet, answered func(internet bool)) []fyne.CanvasObject {
	return []fyne.CanvasObject{
		a.Body(options.InternetWarning(a)),
		a.Button(a.T("internet.agree"), nil, kit.Primary, s.Then(func() { answered(true) })),
		choiceButton(a, a.T("internet.local-only"), s.Then(func() { answered(false) })),
		a.Button(a.T("common.cancel"), nil, kit.Quiet, s.Close),
	}
}

func setOut(a *shell.App, invitation p2p.Invitation, internet bool) {
	t := enter(a)
	t.invited = invitation
	t.connect(internet, t.rejoin)
}

// enter shows a lobby that has yet to connect.
func enter(a *shell.App) *visit {
	t := newVisit(a)
	if _, looking := a.Pages.Top().(*finder); looking {
		a.Pages.Replace(t.lobby)
	} else {
		a.Pages.Push(t.lobby)
	}
	return t
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	switch r := r.(type) {
	case route.Host:
		Host(a)
	case route.HostFixture:
		HostFixture(a, r.Header, r.People, r.Over)
	case route.Join:
		a.Pages.Push(Find(a))
	case route.Invitation:
		Follow(a, r.Text)
	case route.Peers:
		a.Pages.Push(newPeers(a))
	case saved.Resume:
		Resume(a, r.Table)
	case saved.Drop:
		drop(a, r.Table)
	default:
		return false
	}
	return true
}
