// Package letters shows the games by message that are under way. It knows no page.
package letters

import (
	"fyne.io/fyne/v2"

	"carrom/player"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// Friend returns what the other player is called, who may not have answered yet.
func Friend(a *shell.App, x *player.Letter) string {
	if name := x.Players[1-x.Seat].Name; name != "" {
		return name
	}
	return a.T("letter.a-friend")
}

// Face returns the other player's face.
func Face(a *shell.App, x *player.Letter) fyne.Resource {
	return roster.Faces(x.Players, roster.Seated(a, x.People))[1-x.Seat]
}

// Next says what a game is waiting for.
func Next(a *shell.App, x *player.Letter) string {
	switch {
	case x.Yours():
		return a.T("letter.next-play")
	case x.Waiting():
		return a.T("letter.next-send")
	}
	return a.T("letter.next-wait")
}

// Row is a game in a list, which a tap opens.
func Row(a *shell.App, x *player.Letter) fyne.CanvasObject {
	detail := words.Dotted(Next(a, x), words.Standing(a.Catalog, x.Full, x.Seat))
	return a.Item(emblem.Picture(Face(a, x), 36), Friend(a, x), detail, func() { a.Go(route.ByMessage{ID: x.ID}) })
}
