// Package about is the page that says what the app is and what it includes.
package about

import (
	"fyne.io/fyne/v2"

	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/native"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

type page struct {
	app    *shell.App
	system registrar
}

// New returns the About page.
func New(a *shell.App) shell.Page { return &page{a, thisSystem()} }

func (p *page) Build() fyne.CanvasObject {
	a := p.app
	version := a.T("about.version", "Version", a.Digits(a.Fyne.Metadata().Version))
	return a.Document(a.Bar(a.T("about.title")),
		kit.Row(kit.Margin, a.Disc(art.Queen, 72), kit.Fill(kit.Column(0, a.Text(a.T("app.name"), 28).Bold(), a.Caption(version)))),
		p.section(a.T("about.privacy"), a.Body(a.T("about.privacy-text")), p.backup()),
		p.section(a.T("about.nepali"), a.Body(a.T("about.nepali-text"))),
		p.registration(),
		a.Item(nil, a.T("about.licences"), a.T("about.licences-text"), func() { showLicences(a) }),
	)
}

func (p *page) section(heading string, parts ...fyne.CanvasObject) fyne.CanvasObject {
	return p.app.Card(kit.Column(kit.Gap, append([]fyne.CanvasObject{p.app.Heading(heading)}, parts...)...))
}

func (p *page) backup() fyne.CanvasObject {
	if !native.OnPhone() {
		return nil
	}
	return p.app.Body(p.app.T("about.backup"))
}

func (p *page) registration() fyne.CanvasObject {
	a := p.app
	switch {
	case !p.system.possible:
		return nil
	case p.system.done():
		return p.section(a.T("about.links"), a.Body(a.T("about.links-done")))
	}
	return p.section(a.T("about.links"), a.Body(a.T("about.links-text")),
		a.Button(a.T("about.links-register"), nil, kit.Primary, func() { p.system.register(a) }))
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	_, ok := r.(route.About)
	if ok {
		a.Pages.Push(New(a))
	}
	return ok
}
