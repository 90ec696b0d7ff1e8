package message

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/player"
	"carrom/post"
	"carrom/ui/kit"
	"carrom/ui/part/clip"
	"carrom/ui/part/files"
	"carrom/ui/part/table"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// notice is the one button that the game needs next.
func (g *game) notice() table.Notice {
	switch a, x := g.app, g.letter; {
	case x.Due() && !x.Sent:
		return table.Notice{Text: a.T("letter.send"), Urgent: true, Open: func() { g.send(false) }}
	case x.Due() && !x.Over:
		return table.Notice{Text: a.T("letter.paste-reply"), Urgent: true, Open: g.paste}
	}
	return table.Notice{}
}

func (g *game) send(whole bool) {
	a, x := g.app, g.letter
	var sent *player.Letter
	a.Do(func() (err error) {
		sent, err = a.Library.MarkSent(x)
		return err
	}, func(err error) {
		if sent == nil { // a new game that the friend could answer must be here to be answered
			a.Sheets.Tell(a.T("letter.not-saved"), explain(a, err))
			return
		}
		if g.letter == x {
			g.adopt(sent)
		}
		text := words.Letter(a.Catalog, x.Full, x.Seat, sent.Word(whole), whole || x.Opening())
		files.ShareText(a, text, func() { a.Sheets.Tell(a.T("letter.copied"), a.T("letter.copied-detail")) })
	})
}

func (g *game) paste() {
	a := g.app
	if text := a.Fyne.Clipboard().Content(); post.Has(text) {
		deliver(a, text, false)
		return
	}
	g.offer(a.T("letter.ways"), a.T("letter.no-word"))
}

func (g *game) offerWays() { g.offer(g.app.T("letter.ways"), "") }

// offer lists all that can be sent or taken, under a remark unless that is empty.
func (g *game) offer(title, remark string) {
	a := g.app
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		x := g.letter
		parts := []fyne.CanvasObject{a.Title(title)}
		if remark != "" {
			parts = append(parts, a.Body(remark))
		}
		add := func(offered bool, key string, icon fyne.Resource, do func()) {
			if offered {
				parts = append(parts, a.Button(a.T(key), icon, kit.Plain, s.Then(do)))
			}
		}
		add(!x.Yours() && !x.Over, "letter.paste-reply", theme.ContentPasteIcon(), g.paste)
		add(x.Due() && !x.Sent, "letter.send", theme.MailSendIcon(), func() { g.send(false) })
		add(x.Due() && x.Sent, "letter.again", theme.MailSendIcon(), func() { g.send(false) })
		add(true, "letter.picture", theme.MediaPhotoIcon(), g.sendPicture)
		add(x.Entries > 0, "letter.whole", theme.HistoryIcon(), func() { g.send(true) })
		add(!x.Yours() && !x.Over, "letter.drop", theme.DeleteIcon(), g.askToDrop)
		return append(parts, a.Caption(a.T("letter.trust")), a.Button(a.T("common.back"), nil, kit.Quiet, s.Close))
	})
}

// sendPicture sends the board as the friend will see it. It goes as a file of its own, since
// a chat may drop the text that comes with a picture, and the turn must not be lost.
func (g *game) sendPicture() {
	a, x := g.app, g.letter
	a.Loop.Go(func() func() {
		picture := clip.Still(x.Full, match.EdgeOf(2, 1-x.Seat))
		return func() { files.Share(a, "carrom-board.png", picture, func() {}) }
	})
}

func (g *game) askToDrop() {
	a, id := g.app, g.letter.ID
	a.Sheets.Confirm(a.T("letter.drop"), a.T("letter.drop-detail"), a.T("history.delete"), func() {
		a.Do(func() error { return a.Library.Delete(id) }, func(err error) {
			if err != nil {
				a.Troubles.Complain(a.T("trouble.move"), err)
			} else if open, _ := shell.Find[*game](a); open == g {
				g.Leave()
			}
		})
	})
}
