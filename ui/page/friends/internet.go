package friends

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/shell"
)

const maxPeers = 16 // in each list

// Internet is the switch for playing beyond the local network. It says what
// that means before it goes on.
func Internet(a *shell.App) fyne.CanvasObject {
	set := shell.Set(a, &a.Settings.Internet)
	toggle := a.Toggle(a.T("internet.switch"), a.Settings.Internet, func(on bool) {
		if !on {
			set(false)
			return
		}
		a.Confirm(a.T("internet.ask"), internetWarning(a), a.T("internet.agree"), func() { set(true) })
	})
	note := a.T("internet.off")
	if a.Settings.Internet {
		note = a.T("internet.on")
	}
	peers := a.IconButton(a.T("peers.title"), theme.SettingsIcon(), kit.Quiet, func() { a.Push(newPeers(a)) })
	return kit.Column(0, kit.Row(0, kit.Fill(toggle), peers), a.Caption(note))
}

func internetWarning(a *shell.App) string {
	if len(a.Settings.Bootstrap)+len(a.Settings.Relays) > 0 {
		return a.T("internet.warning-own")
	}
	return a.T("internet.warning")
}

// peers is the page that sets the bootstrap and relay lists.
type peers struct {
	app               *shell.App
	bootstrap, relays string
	fault             string
}

func newPeers(a *shell.App) *peers {
	return &peers{app: a, bootstrap: strings.Join(a.Settings.Bootstrap, "\n"), relays: strings.Join(a.Settings.Relays, "\n")}
}

func (p *peers) Build() fyne.CanvasObject {
	a := p.app
	box := func(text *string, placeholder string) fyne.CanvasObject {
		e := a.Entry(*text, placeholder, func(s string) { *text = s })
		e.MultiLine, e.Scroll = true, fyne.ScrollBoth
		return e
	}
	var fault fyne.CanvasObject
	if p.fault != "" {
		fault = a.Body(p.fault).In(a.Alert)
	}
	return a.Document(a.Bar(a.T("peers.title")),
		a.Body(a.T("peers.about", "N", a.Number(maxPeers))),
		a.Field(a.T("peers.relays"), box(&p.relays, a.T("peers.relays-default"))),
		a.Field(a.T("peers.bootstrap"), box(&p.bootstrap, a.T("peers.bootstrap-default"))),
		fault, a.Button(a.T("dialog.save"), nil, kit.Primary, p.save),
	)
}

func (p *peers) save() {
	a := p.app
	p.fault = ""
	relays, bootstrap := p.read(p.relays, a.T("peers.relays")), p.read(p.bootstrap, a.T("peers.bootstrap"))
	if p.fault != "" {
		a.Rebuild()
		return
	}
	a.Settings.Relays, a.Settings.Bootstrap = relays, bootstrap
	a.Pop()
	a.SaveSettings()
}

func (p *peers) read(text, list string) []string {
	a, addresses := p.app, strings.Fields(text)
	if len(addresses) > maxPeers {
		p.fault = a.T("peers.too-many", "List", list, "N", a.Number(maxPeers))
		return nil
	}
	for i, address := range addresses {
		if p2p.CheckPeer(address) != nil {
			p.fault = a.T("peers.bad", "List", list, "N", a.Number(i+1))
			break
		}
	}
	return addresses
}
