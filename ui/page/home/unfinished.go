package home

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/p2p"
	"carrom/player"
	"carrom/player/settings"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/kit/look"
	"carrom/ui/part/letters"
	"carrom/ui/part/picture"
	"carrom/ui/part/roster"
	"carrom/ui/part/saved"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// unfinished is what there is to go back to.
type unfinished struct {
	game    *player.Record // or nil
	tables  []p2p.Saved
	letters []*player.Letter
}

func (u *unfinished) empty() bool { return u.game == nil && len(u.tables)+len(u.letters) == 0 }

func (h *home) readUnfinished(then func()) {
	a := h.app
	shell.Load(a, "trouble.continue", func() (unfinished, error) {
		game, err := a.Library.Latest(false)
		byMessage, unread := a.Library.Letters()
		return unfinished{game, p2p.Unfinished(a.Library.Dir()), byMessage}, cmp.Or(err, unread)
	}, func(found unfinished) {
		if !found.empty() || !h.empty() {
			h.unfinished = found
			a.Rebuild()
		}
		then()
	})
}

// card is one thing to go on with.
type card struct {
	art                  fyne.CanvasObject
	title, detail, score string
	coins                bool // the score counts coins
	open                 func()
}

const cardArt = 38

// cards lists them, the most pressing first.
func (h *home) cards() (cards []card) {
	a := h.app
	for _, t := range h.tables {
		if t.Problem != "" { // the friends' page tells of it
			continue
		}
		c := card{art: picture.Show(picture.Phones, cardArt), title: a.T("start.table"), detail: a.Digits(t.Code), open: h.open(settings.WithFriends, saved.Resume{Table: t})}
		if t.Game != nil {
			c.describe(words.Cast{Catalog: a.Catalog, Rules: t.Rules, Players: t.Game.Players(), Me: t.Me}, t.Game)
		}
		cards = append(cards, c)
	}
	for _, x := range h.letters {
		if x.Waiting() {
			c := card{art: emblem.Picture(letters.Face(a, x), cardArt), title: letters.Next(a, x), open: h.open(settings.ByMessage, route.ByMessage{ID: x.ID})}
			c.describe(words.Cast{Catalog: a.Catalog, Rules: x.Rules, Players: x.Players, Me: x.Seat}, x.Full)
			c.detail = words.Dotted(letters.Friend(a, x), a.T("mode.message"))
			cards = append(cards, c)
		}
	}
	if h.game != nil {
		cards = append(cards, h.gameCard())
	}
	for _, e := range h.events {
		cards = append(cards, card{art: picture.Show(picture.Badge(picture.Cup), cardArt), title: a.T("start.event"), detail: words.EventTitle(a.Catalog, e), open: func() { a.Go(route.Club{Event: e.ID}) }})
	}
	return cards
}

func (h *home) gameCard() card {
	a, g := h.app, h.game
	cast := words.Cast{Catalog: a.Catalog, Rules: g.Rules, Players: g.Seated(), Me: g.You(a.People().Me().ID)}
	way, opponent := settings.AgainstBots, (cast.Me+1)%len(cast.Players)
	if cast.Me == words.Nobody {
		way, opponent = settings.OnOneDevice, 1
	}
	face := roster.Faces(cast.Players, roster.Seated(a, g.People))[opponent]
	c := card{art: emblem.Picture(face, cardArt), title: a.T("start.continue"), open: h.open(way, route.Continue{ID: g.ID})}
	c.describe(cast, g.Full)
	return c
}

// describe names the opponent, or everyone where the device is shared. Until there are
// points, the score is the coins that each side has won.
func (c *card) describe(cast words.Cast, g *match.Game) {
	s := &g.Position().State
	points, coins, first := make([]int, s.Rules.Sides()), make([]int, s.Rules.Sides()), 0
	for side := range points {
		points[side], coins[side] = s.Running(side), s.Held[side].Len()
	}
	c.detail = cast.Sides()
	if cast.Me != words.Nobody && len(points) == 2 {
		first = s.Rules.Side(cast.Me)
		c.detail = cast.T("start.against", "Name", cast.SideName(1-first))
	}
	c.coins = slices.Max(points) == 0
	if c.coins {
		points = coins
	}
	c.score = words.Scores(cast.Catalog, slices.Concat(points[first:], points[:first]))
}

func (c card) button(a *shell.App, ground color.NRGBA) fyne.CanvasObject {
	ink := look.RGB(0x2B1F17)
	texts := kit.Column(-4, a.Heading(c.title).In(ink).Lines(1), a.Text(c.detail, 13).In(ink).Lines(1).Unlike([]string{}))
	var score fyne.CanvasObject
	if c.score != "" {
		score = a.Text(c.score, float32(22-3*strings.Count(c.score, "–"))/a.TextScale).Bold().In(ink).Lines(1)
	}
	if c.coins {
		score = kit.Row(kit.Tight, picture.Show(picture.Coins, 24), score)
	}
	return a.Tappable(c.title, kit.Plain, kit.Inset(kit.Gap+2, kit.Tight+1, kit.Row(kit.Gap+2, c.art, kit.Fill(texts), score)), c.open).Painted(ground)
}

// continueCards has room for two, the first next to Play. If there are more, the second leads to them all.
func (h *home) continueCards() fyne.CanvasObject {
	a, cards := h.app, h.cards()
	gold, pale := look.Cloth(false).Gold, look.RGB(0xFFE9B0)
	switch len(cards) {
	case 0:
		return kit.Stack()
	case 1:
		return cards[0].button(a, gold)
	}
	second := cards[1]
	if len(cards) > 2 {
		var titles []string
		for _, c := range cards[1:] {
			titles = append(titles, c.detail)
		}
		second = card{art: second.art, title: a.T("start.waiting", "N", a.Number(len(cards)-1)), detail: words.Dotted(titles...), open: func() {
			a.Sheets.Open(func(s *shell.Sheet) (parts []fyne.CanvasObject) {
				for _, c := range h.cards()[min(1, len(h.cards())):] {
					parts = append(parts, c.button(a, pale))
				}
				return append(parts, a.Button(a.T("common.back"), nil, kit.Quiet, s.Close))
			})
		}}
	}
	return kit.Column(kit.Gap-2, second.button(a, pale), cards[0].button(a, gold))
}
