package home

import (
	"image/color"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/settings"
	"carrom/ui/kit"
	"carrom/ui/part/options"
	"carrom/ui/part/picture"
	"carrom/ui/words"
)

// setup is the one page before a game. Every control keeps its place, whatever is chosen.
type setup struct{ home *home }

// Build implements shell.Page.
func (p setup) Build() fyne.CanvasObject {
	a := p.home.app
	r := a.Settings.GameRules()
	chosen := words.Dotted(words.Game(a.Catalog, r.Variant), words.Surface(a.Catalog, r.Surface), words.Clock(a.Catalog, r.Clock))
	more := a.Item(picture.Show(picture.Sliders, 36), a.T("start.more"), chosen, func() { a.Pages.Push(rarities(p)) })
	return p.home.pinned(a.T("start.new-game"), kit.Column(kit.Gap-2,
		p.modes(), options.Seats(a), options.Players(a), options.Level(a),
		options.Length(a), options.Scoring(a), options.Queen(a), options.AimLine(a), options.Speed(a), more,
	))
}

// modes chooses who plays. Play by message is set up only from its own button.
func (p setup) modes() fyne.CanvasObject {
	a := p.home.app
	if a.Settings.Mode == settings.ByMessage {
		return nil
	}
	var tabs []fyne.CanvasObject
	for _, w := range waysOf(a) {
		choose := func() {
			a.Settings.Use(w.mode)
			a.Rebuild()
		}
		tab := a.Tappable(w.name, kit.Plain, w.content(a.Kit, a.Ink), choose)
		if w.mode == a.Settings.Mode {
			tab = a.Tappable(w.name, kit.Selected, w.content(a.Kit, color.White), choose).Painted(w.colour).Chosen(true)
		}
		tabs = append(tabs, tab)
	}
	return kit.Fixed(0, 58+20*a.TextScale, abreast(tabs))
}

// rarities is what waits behind More: the other games and boards, and the house rules.
type rarities struct{ home *home }

// Build implements shell.Page.
func (p rarities) Build() fyne.CanvasObject {
	a := p.home.app
	return p.home.pinned(a.T("start.more"), kit.Column(kit.Margin, options.Game(a), options.Surface(a), options.Clock(a), options.MoreRules(a), options.Handicap(a)))
}

// pinned makes a page whose Play stays in sight. Where the window is wide, the board of the game stands beside it.
func (h *home) pinned(title string, body fyne.CanvasObject) fyne.CanvasObject {
	const widest, leastBoard = 520, 380
	a := h.app
	form := kit.Column(0,
		kit.Limit(widest, kit.Inset(kit.Tight, kit.Tight, a.Bar(title))),
		kit.Fill(kit.NewScroll(kit.Limit(widest, kit.Inset(edge, 2, body)))),
		kit.Limit(widest, kit.Inset(edge, kit.Gap, h.playButton())),
	)
	beside := kit.Stack()
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		left := size.Width - widest
		beside.Hidden = min(left, size.Height) < leastBoard
		if beside.Hidden {
			kit.Place(form, 0, 0, size.Width, size.Height)
			return
		}
		if len(beside.Objects) == 0 {
			beside.Objects = []fyne.CanvasObject{a.ClothRound(previewArea), h.preview()}
		}
		kit.Place(beside, 0, 0, left, size.Height)
		kit.Place(form, left, 0, widest, size.Height)
	}}, beside, form)
}

// preview is the chosen board, racked for the chosen game.
func (h *home) preview() fyne.CanvasObject {
	view, position := h.app.Boards.NewBoard(), match.NewPosition(h.app.Settings.GameRules())
	view.SetSurface(position.Surface())
	view.SetLayout(position.Layout)
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) { previewArea(size).Put(view) }}, view)
}

func previewArea(size fyne.Size) kit.Area {
	side := min(size.Width, size.Height) - 4*kit.Margin
	return kit.Area{X: (size.Width - side) / 2, Y: (size.Height - side) / 2, Width: side, Height: side}
}
