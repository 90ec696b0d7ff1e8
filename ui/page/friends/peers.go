package friends

import (
	"strings"

	"fyne.io/fyne/v2"

	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/shell"
)

const maxPeers = 16 // in each list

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
	a.Pages.Pop()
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
