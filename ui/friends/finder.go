package friends

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/options"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// finder is the page that lists nearby tables and takes a code or a link.
type finder struct {
	app     *shell.App
	browser *p2p.Browser // nil while the page is out of view
	typed   string
	fault   error
	nearby  kit.Slot
}

// Find returns the page for joining a table.
func Find(a *shell.App) shell.Page { return &finder{app: a} }

// Follow asks whether to accept an invitation that came from outside the app.
// Until the player agrees, no socket is opened.
func Follow(a *shell.App, text string) {
	invitation, err := p2p.ParseInvitation(text)
	if err != nil {
		complain(a, err)
		return
	}
	a.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{
			a.Title(a.T("join.invited")), a.Body(a.T("join.invited-to", "Code", a.Digits(invitation.Code()))), options.Name(a),
			a.Button(a.T("join.go"), nil, kit.Primary, func() {
				a.Home()
				join(a, invitation)
			}),
			choiceButton(a, a.T("common.cancel"), s.Close),
		}
	})
}

func (f *finder) InView(inView bool) {
	if f.browser != nil {
		f.browser.Close()
		f.browser = nil
	}
	if !inView {
		return
	}
	browser := p2p.Browse(optionsOf(f.app, false))
	f.browser = browser
	go func() {
		for range browser.Changed() {
			f.app.Loop.Post(func() {
				if f.browser == browser {
					f.app.Change(f.list)
				}
			})
		}
	}()
}

// Attended stops looking while a phone has put the app away.
func (f *finder) Attended(attended bool) {
	if fyne.CurrentDevice().IsMobile() && f.app.Top() == f {
		f.InView(attended)
	}
}

func (f *finder) Build() fyne.CanvasObject {
	a := f.app
	f.nearby = a.Slot()
	f.list()
	box := a.Entry(f.typed, a.T("join.box"), func(text string) { f.typed = text })
	box.OnSubmitted = func(string) { f.join() }
	paste := a.IconButton(a.T("dialog.paste"), theme.ContentPasteIcon(), kit.Plain, func() {
		// A chat message may be long, so only its meaning is kept, not its text.
		f.accept(a.Fyne.Clipboard().Content())
	})
	var fault fyne.CanvasObject
	if f.fault != nil {
		fault = a.Body(explain(a, f.fault)).In(a.Alert)
	}
	return a.Document(a.Bar(a.T("join.title")),
		options.Name(a),
		a.Field(a.T("join.nearby"), f.nearby.Container),
		a.Field(a.T("join.invitation"), kit.Row(kit.Gap, kit.Fill(box), paste), fault, a.Button(a.T("join.go"), nil, kit.Primary, f.join)),
		Internet(a),
	)
}

func (f *finder) list() {
	a := f.app
	var rows []fyne.CanvasObject
	if f.browser != nil {
		for _, table := range f.browser.Tables() {
			detail := []string{a.Digits(table.Invitation.Code()), a.N("join.free", table.Free)}
			if table.Rules.Check() == nil {
				detail = append(detail, words.Rules(a.Catalog, table.Rules))
			}
			rows = append(rows, a.Item(nil, nameOrNot(a, table.Host), words.Dotted(detail...), func() { join(a, table.Invitation) }))
		}
	}
	if len(rows) == 0 {
		rows = append(rows, a.Card(a.Body(a.T("join.looking")).In(a.Muted)))
	}
	f.nearby.Set(kit.Column(kit.Gap, rows...))
}

func (f *finder) join() { f.accept(f.typed) }

func (f *finder) accept(text string) {
	invitation, err := p2p.ParseInvitation(text)
	f.fault = err
	f.app.Rebuild()
	if err == nil {
		join(f.app, invitation)
	}
}
