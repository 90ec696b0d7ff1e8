// Package message is play by message: the table that the game page is shown, and sending
// and taking turns through a chat. It opens no socket, and package post judges every message.
package message

import (
	"cmp"
	"errors"
	"io/fs"

	"fyne.io/fyne/v2"

	"carrom/player"
	"carrom/post"
	"carrom/ui/kit"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	switch r := r.(type) {
	case route.ByMessage:
		open(a, r)
	case route.Shared:
		if !post.Has(r.Text) {
			a.Go(route.Invitation{Text: r.Text})
			break
		}
		deliver(a, r.Text, false)
	default:
		return false
	}
	return true
}

func open(a *shell.App, r route.ByMessage) {
	if r.ID != "" {
		shell.Load(a, "trouble.continue", func() (*player.Letter, error) { return a.Library.Letter(r.ID) }, func(x *player.Letter) { show(a, x) })
		return
	}
	chosen := cmp.Or(r.Rules, post.DefaultRules())
	chosen.Clock = 0
	x, err := a.Library.BeginLetter(chosen)
	if err != nil {
		a.Sheets.Tell(a.T("trouble.start"), explain(a, err))
		return
	}
	show(a, x)
}

// deliver takes a text from a chat. Whatever is in view, a turn that is news leads to its game.
func deliver(a *shell.App, text string, trusted bool) {
	var (
		x    *player.Letter
		news bool
	)
	a.Do(func() (err error) {
		x, news, err = a.Library.Deliver(text, trusted)
		return err
	}, func(err error) {
		switch {
		case errors.Is(err, player.ErrUnproven):
			detail := a.T("letter.unproven-detail", "Name", roster.Name(a, a.People().Me()))
			a.Sheets.Confirm(a.T("letter.unproven"), detail, a.T("letter.unproven-yes"), func() { deliver(a, text, true) })
		case err != nil:
			refuse(a, text, err)
		case news:
			show(a, x)
		default:
			show(a, x)
			if g, open := shell.Find[*game](a); open && !x.Yours() {
				g.offer(a.T("letter.repeat"), a.T("letter.repeat-detail"))
			}
		}
	})
}

// refuse says what is wrong with a message and what to do. Where that is to send something, it leads there.
func refuse(a *shell.App, text string, cause error) {
	messages, _ := post.Find(text)
	if len(messages) == 0 || !errors.Is(cause, post.ErrOwn) && !errors.Is(cause, post.ErrTwoTurns) {
		a.Sheets.Tell(a.T("letter.refused"), explain(a, cause))
		return
	}
	var x *player.Letter
	a.Do(func() (err error) {
		x, err = a.Library.Letter(messages[len(messages)-1].Game)
		return err
	}, func(err error) {
		a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
			var ways fyne.CanvasObject
			if err == nil {
				ways = a.Button(a.T("letter.ways"), kit.ChatIcon(), kit.Plain, s.Then(func() { show(a, x).offerWays() }))
			}
			return []fyne.CanvasObject{a.Title(a.T("letter.refused")), a.Body(explain(a, cause)), ways, a.Button(a.T("common.ok"), nil, kit.Primary, s.Close)}
		})
	})
}

func explain(a *shell.App, err error) string {
	for cause, key := range map[error]string{
		post.ErrNoWord: "letter.no-word", post.ErrTooLong: "letter.too-long", post.ErrMistyped: "letter.mistyped", post.ErrNewer: "letter.newer",
		post.ErrOwn: "letter.own", post.ErrUnknown: "letter.unknown", post.ErrEarly: "letter.early", post.ErrTwoTurns: "letter.two-turns",
		post.ErrDisagrees: "letter.disagrees", post.ErrRules: "letter.for-two", player.ErrMovedOn: "letter.moved-on", fs.ErrNotExist: "letter.deleted",
	} {
		if errors.Is(err, cause) {
			return a.T(key, "Size", a.Number(post.MaxText>>10), "Whole", a.T("letter.whole"))
		}
	}
	return a.Troubles.Explain(err)
}
