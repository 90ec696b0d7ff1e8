package friends

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/options"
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

// Follow asks whether to accept an invitation that came from outside the app,
// alone or within a whole message. Until the player agrees, no socket is opened.
// A friend's reply to an invitation goes to the table in view.
func Follow(a *shell.App, text string) {
	l, inLobby := a.Pages.Top().(*lobby)
	invitation, err := p2p.ParseInvitation(text)
	switch reply := p2p.IsReply(text) && !invitation.IsLink(); {
	case reply && inLobby && l.snap.Hosting:
		l.takeReply(text)
		return
	case reply:
		a.Sheets.Tell(a.T("reply.title"), a.T("reply.elsewhere"))
		return
	case err != nil:
		complain(a, err)
		return
	case inLobby && l.snap.Code == invitation.Code() && l.snap.Phase == p2p.Lobby:
		return
	}
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{
			a.Title(a.T("join.invited")), a.Body(a.T("join.invited-to", "Code", a.Digits(invitation.Code()))), options.Name(a),
			a.Button(a.T("join.go"), nil, kit.Primary, func() {
				a.Pages.Home()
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
				switch _, typing := f.app.Window.Canvas().Focused().(*kit.Entry); {
				case f.browser != browser:
				case typing: // Change would take the focus away, and a phone's keyboard with it
					f.list()
				default:
					f.app.Layers.Change(f.list)
				}
			})
		}
	}()
}

// Attended stops looking while a phone has put the app away.
func (f *finder) Attended(attended bool) {
	if fyne.CurrentDevice().IsMobile() && f.app.Pages.Top() == f {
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
		options.Internet(a),
	)
}

func (f *finder) list() {
	a := f.app
	var rows []fyne.CanvasObject
	empty := a.T("join.looking")
	if f.browser != nil {
		if trouble := f.browser.Trouble(); trouble != "" {
			empty = explain(a, trouble)
		}
		for _, table := range slices.Concat(f.browser.Tables(), f.browser.Full()) {
			room := a.N("join.free", table.Free)
			if table.Free == 0 {
				room = a.T("join.watch")
			}
			detail := []string{a.Digits(table.Invitation.Code()), room}
			if table.Rules.Check() == nil {
				detail = append(detail, words.Rules(a.Catalog, table.Rules))
			}
			rows = append(rows, a.Item(emblem.Picture(emblem.Guest(table.Host, 0), faceSize), nameOrNot(a, table.Host), words.Dotted(detail...), func() { join(a, table.Invitation) }))
		}
	}
	if len(rows) == 0 {
		rows = append(rows, a.Card(a.Body(empty).In(a.Muted)))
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
