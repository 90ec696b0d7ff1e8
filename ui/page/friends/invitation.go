package friends

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/kit/qrcode"
	"carrom/ui/native"
	"carrom/ui/part/files"
	"carrom/ui/shell"
)

// invitationCard is the code, the QR code and the button that sends both.
type invitationCard struct {
	*fyne.Container
	stacked bool // the picture lies under the words and takes the height that is left, instead of beside them
}

func (t *visit) invitation() *invitationCard {
	const beside = 0.47 // of the width
	a, card := t.app, &invitationCard{}
	picture := a.Tappable(a.T("invite.enlarge"), kit.Quiet, qrcode.Picture(t.snap.Link), t.showInvitation)
	code, send := t.code(), t.inviteButton()
	words := kit.Column(kit.Gap, code, send)
	card.Container = kit.Panel(a.Theme.Card, a.Line, kit.Inset(kit.Gap, kit.Gap, kit.Box(kit.Plan{
		Height: func(width float32) float32 {
			return max(width*beside, kit.HeightOf(words, width*(1-beside)-kit.Gap))
		},
		Arrange: func(size fyne.Size) {
			if card.stacked {
				height := kit.HeightOf(words, size.Width)
				side := min(size.Width, size.Height-height-kit.Gap)
				top := (size.Height - height - kit.Gap - side) / 2
				kit.Place(words, 0, top, size.Width, height)
				kit.Place(picture, (size.Width-side)/2, top+height+kit.Gap, side, side)
				return
			}
			side := size.Width * beside
			height := kit.HeightOf(words, size.Width-side-kit.Gap)
			kit.Place(picture, 0, (size.Height-side)/2, side, side)
			kit.Place(words, side+kit.Gap, (size.Height-height)/2, size.Width-side-kit.Gap, height)
		},
	}, words, picture)))
	return card
}

func (t *visit) code() fyne.CanvasObject {
	a := t.app
	return kit.Column(0, a.Caption(a.T("invite.code")).Centred().Lines(2), a.Text(a.Digits(t.snap.Code), 28).Bold().Centred().Lines(1))
}

// showInvitation has the QR code as large as it goes. During a game it is how watchers are invited.
func (t *visit) showInvitation() {
	a := t.app
	t.invitationSheet = a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		var reply fyne.CanvasObject
		if t.snap.Reach != p2p.ReachNearby {
			reply = t.replyButton()
		}
		picture := qrcode.Picture(t.snap.Link)
		side := func(width float32) float32 { return min(width, a.Window.Canvas().Size().Height*0.6) } // whole, on a phone turned sideways too
		square := kit.Box(kit.Plan{Height: side, Arrange: func(size fyne.Size) {
			kit.Place(picture, (size.Width-size.Height)/2, 0, size.Height, size.Height)
		}}, picture)
		return []fyne.CanvasObject{
			t.code(), square, a.Caption(a.T("invite.link-admits")).Centred(),
			t.inviteButton(), reply, a.Button(a.T("common.back"), nil, kit.Quiet, s.Close),
		}
	})
}

func (t *visit) inviteButton() fyne.CanvasObject {
	a, link := t.app, t.snap.Link
	style, copyWords := kit.Primary, a.T("invite.copy")
	if slices.ContainsFunc(t.snap.Seats, p2p.Seat.Afar) {
		style = kit.Selected
	}
	if native.CanShare() {
		copyWords = a.T("dialog.copy")
	}
	if t.copied == link {
		copyWords = a.T("invite.copied")
	}
	copyIt := func() {
		a.Fyne.Clipboard().SetContent(t.message())
		t.showCopied(link)
	}
	if !native.CanShare() {
		return a.Button(copyWords, nil, style, copyIt)
	}
	return kit.Column(kit.Tight, a.Button(a.T("invite.share"), nil, style, func() { t.send(link, t.message()) }), choiceButton(a, copyWords, copyIt))
}

// message is the invitation as a friend gets it.
func (t *visit) message() string {
	a, s := t.app, &t.snap
	opening := a.T("invite.play")
	if s.Phase != p2p.Lobby {
		opening = a.T("invite.watch")
	}
	if name := match.CleanName(a.People().Me().Name); name != "" {
		opening = a.T("invite.signed", "Text", opening, "Name", name)
	}
	if s.Reach == p2p.ReachNearby {
		opening += "\n" + a.T("invite.same-wifi")
	}
	// Chats make only web links tappable, so the message never says to tap this one.
	return opening + "\n\n" + a.T("invite.how", "Friend", a.T("mode.friend"), "Join", a.T("join.title"), "Paste", a.T("join.paste"), "Code", a.Digits(s.Code), "Link", s.Link)
}

// send shares a message that holds a link, or else copies it and shows that it has.
func (t *visit) send(link, message string) {
	files.ShareText(t.app, message, func() { t.showCopied(link) })
}

func (t *visit) showCopied(link string) {
	t.copied = link
	t.show()
	t.app.Loop.After(phraseTime, func() {
		t.copied = ""
		t.show()
	})
}

func (t *visit) sendReply() {
	t.send(t.snap.Reply, t.app.T("reply.message", "Paste", t.app.T("reply.paste"), "Link", t.snap.Reply))
}

func (t *visit) replyButton() fyne.CanvasObject {
	a := t.app
	return a.Button(a.T("reply.paste"), theme.ContentPasteIcon(), kit.Plain, func() { t.takeReply(a.Fyne.Clipboard().Content()) })
}

// takeReply opens the way to a friend whom a firewall has kept out.
func (t *visit) takeReply(text string) {
	a := t.app
	switch err := t.remote.Knock(text); p2p.ProblemOf(err) {
	case "":
		a.Sheets.Tell(a.T("reply.taken"), a.T("reply.taken-detail"))
	case p2p.ErrNoInvitation:
		a.Sheets.Tell(a.T("friends.failed"), a.T("reply.none"))
	default:
		a.Sheets.Tell(a.T("friends.failed"), a.T("reply.other-table"))
	}
}
