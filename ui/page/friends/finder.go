package friends

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/p2p"
	"carrom/post"
	"carrom/ui/kit"
	"carrom/ui/part/options"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// finder is the page that lists nearby tables and takes a code or a link.
type finder struct {
	app     *shell.App
	browser *p2p.Browser // nil while the page is out of view
	typed   string
	fault   string // the key of what was wrong with the last invitation
	pasted  bool   // and whether that was pasted
	nearby  kit.Slot
}

// Find returns the page for joining a table.
func Find(a *shell.App) shell.Page { return &finder{app: a} }

// Follow asks whether to accept an invitation that came from outside the app,
// alone or within a whole message. Until the player agrees, no socket is opened.
// A friend's reply to an invitation goes to the table that is open.
func Follow(a *shell.App, text string) {
	l, atTable := shell.Find[*lobby](a)
	atTable = atTable && l.remote != nil && l.snap.Phase != p2p.Ended
	invitation, err := p2p.ParseInvitation(text)
	switch reply := p2p.IsReply(text) && !invitation.IsLink(); {
	case reply && atTable && l.snap.Hosting:
		l.takeReply(text)
		return
	case reply:
		a.Sheets.Tell(a.T("reply.title"), a.T("reply.elsewhere"))
		return
	case errors.Is(err, p2p.ErrNoInvitation):
		a.Sheets.Tell(a.T("friends.failed"), a.T("join.copy-first"))
		return
	case err != nil:
		complain(a, err)
		return
	case atTable && l.snap.Code == invitation.Code() && l.snap.Connected:
		return
	}
	accept := func(internet bool) {
		a.Pages.Home()
		setOut(a, invitation, internet)
	}
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		parts := []fyne.CanvasObject{a.Title(a.T("join.invited")), a.Body(a.T("join.invited-to", "Code", a.Digits(invitation.Code()))), options.Name(a)}
		if needsConsent(a, invitation) {
			return append(parts, consent(a, s, accept)...)
		}
		return append(parts, a.Button(a.T("join.go"), nil, kit.Primary, func() { accept(a.Settings.Internet) }), choiceButton(a, a.T("common.cancel"), s.Close))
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
	var typedFault, pastedFault fyne.CanvasObject
	switch {
	case f.fault == "":
	case f.pasted:
		pastedFault = a.Body(a.T(f.fault)).In(a.Alert)
	default:
		typedFault = a.Body(a.T(f.fault)).In(a.Alert)
	}
	return a.Document(a.Bar(a.T("join.title")),
		// A chat message may be long, so only its meaning is kept, not its text.
		a.Button(a.T("join.paste"), theme.ContentPasteIcon(), kit.Primary, func() { f.accept(a.Fyne.Clipboard().Content(), true) }), pastedFault,
		a.Field(a.T("join.nearby"), f.nearby.Container),
		a.Field(a.T("join.invitation"), kit.Row(kit.Gap, kit.Fill(box), choiceButton(a, a.T("join.go"), f.join)), typedFault),
		options.Name(a),
		options.Internet(a),
	)
}

func (f *finder) list() {
	a := f.app
	var rows []fyne.CanvasObject
	empty := a.T("join.looking")
	if f.browser != nil {
		if trouble := f.browser.Trouble(); trouble != "" && (trouble != p2p.ErrSilence || !a.Handheld()) { // a phone has no firewall
			empty = explain(a, trouble)
		}
		for _, table := range f.browser.Tables() {
			room := a.N("join.free", table.Free)
			if table.Free == 0 {
				room = a.T("join.watch")
			}
			detail := []string{a.Digits(table.Invitation.Code()), room}
			if table.Rules.Check() == nil {
				detail = append(detail, words.Rules(a.Catalog, table.Rules))
			}
			rows = append(rows, a.Item(faceOf(table.Host), nameOrNot(a, table.Host.Name), words.Dotted(detail...), func() { join(a, table.Invitation) }))
		}
	}
	if len(rows) == 0 {
		rows = append(rows, a.Card(a.Body(empty).In(a.Muted)))
	}
	f.nearby.Set(kit.Column(kit.Gap, rows...))
}

func (f *finder) join() { f.accept(f.typed, false) }

func (f *finder) accept(text string, pasted bool) {
	if post.Has(text) { // a turn, pasted where invitations go
		f.app.Go(route.Shared{Text: text})
		return
	}
	invitation, err := p2p.ParseInvitation(text)
	f.fault, f.pasted = problemKeys()[p2p.ProblemOf(err)], pasted
	switch {
	case p2p.IsReply(text) && !invitation.IsLink():
		f.fault = "reply.not-invitation"
	case pasted && errors.Is(err, p2p.ErrNoInvitation):
		f.fault = "join.copy-first"
	}
	f.app.Rebuild()
	if f.fault == "" {
		join(f.app, invitation)
	}
}
