package about

import (
	"fyne.io/fyne/v2"

	"carrom/player"
	"carrom/ui/kit"
	"carrom/ui/native"
	"carrom/ui/shell"
)

// offer is what is stored once the player has been asked.
type offer struct {
	Made bool `json:"offered"`
}

var offered = player.Document[offer]{Name: "registration", Version: 1, Default: func() offer { return offer{} }}

// registrar is the system's way of sending links and files to the app.
type registrar struct {
	possible bool
	done     func() bool
	do       func() error
}

func thisSystem() registrar {
	return registrar{native.CanRegister(), native.Registered, native.Register}
}

// OfferRegistration asks whether links and files should open the app, on
// Windows only and once only. Call it last at start, since leaving a page
// closes the question.
func OfferRegistration(a *shell.App) { thisSystem().offer(a) }

func (r registrar) offer(a *shell.App) {
	if !r.possible || r.done() {
		return
	}
	// Where the asking cannot be remembered it would nag, and About has the same button.
	var before bool
	a.Do(func() error {
		return offered.Change(a.Library, func(o *offer) { before, o.Made = o.Made, true })
	}, func(err error) {
		if err == nil && !before {
			r.ask(a)
		}
	})
}

func (r registrar) ask(a *shell.App) {
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{
			a.Title(a.T("about.links")), a.Body(a.T("about.links-text")), a.Caption(a.T("about.links-later")),
			kit.Grid(110, kit.Gap,
				a.Button(a.T("about.links-decline"), nil, kit.Plain, s.Close),
				a.Button(a.T("about.links-register"), nil, kit.Selected, s.Then(func() { r.register(a) })),
			),
		}
	})
}

func (r registrar) register(a *shell.App) {
	if err := r.do(); err != nil {
		a.Troubles.Complain(a.T("about.links-failed"), err)
		return
	}
	a.Rebuild()
}
