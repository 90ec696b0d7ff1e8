package play

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/player/climb"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

func (p *Page) showResult() {
	if !p.inView || p.result.IsOpen() {
		return
	}
	p.menu.Close()
	p.cheer.Clear()
	p.result = p.app.Sheets.Open(p.resultParts)
	p.result.OnBack = p.nextBoard
	if p.shown.Over() {
		p.result.OnBack = p.leave
	}
}

func (p *Page) resultParts(s *shell.Sheet) []fyne.CanvasObject {
	a, cast, g := p.app, p.cast(), p.shown
	before, now := &g.Prev().Position().State, &g.Position().State
	e := g.Last()
	result := &e.Move.Ruling.Result

	title, reason := cast.BoardTitle(before, result), cast.BoardReason(before, result)
	if g.Over() {
		title = cast.Victory(now.WinningSides())
	}
	if e.Kind == match.Resign {
		reason, result = cast.Entry(g), nil
	} else if slam := cast.Slam(g.Slam()); slam != "" {
		reason = slam + " " + reason
	}
	parts := []fyne.CanvasObject{p.verdict(title, reason)}
	for side := range now.Rules.Sides() {
		parts = append(parts, p.resultRow(before, now, result, side))
	}
	if e.Move.Ruling.Reasons.Has(rules.LeadShared) {
		parts = append(parts, a.Note(a.T("result.lead-shared")))
	}
	return s.Halves(parts, slices.Concat([]fyne.CanvasObject{p.table.Notice()}, p.onward(), []fyne.CanvasObject{p.lookingBack()}))
}

// verdict heads the result: the winners garlanded on gold or, for a loss, a few plain words.
func (p *Page) verdict(title, reason string) fyne.CanvasObject {
	a := p.app
	var seats []int
	for _, side := range winners(p.shown) {
		seats = append(seats, p.cast().Seats(side)...)
	}
	if p.lost() || len(seats) == 0 {
		var comfort fyne.CanvasObject
		if p.lost() && p.shown.Over() {
			comfort = a.Body(a.T("result.comfort")).Centred()
		}
		return kit.Column(2, a.Title(title).In(a.Muted).Centred(), a.Caption(reason).Centred(), comfort)
	}
	var garlanded []fyne.CanvasObject
	for _, seat := range seats {
		garlanded = append(garlanded, kit.Stack(emblem.Picture(p.faceOf(seat), 54), emblem.Picture(emblem.Garland(), 76)))
	}
	return kit.Panel(a.Glow, a.Gold, kit.Inset(kit.Gap, kit.Gap, kit.Column(0,
		kit.Middle(kit.Row(0, garlanded...)), a.Text(title, 22).Bold().Centred(), a.Caption(reason).Centred(),
	)))
}

func (p *Page) faces(seats []int, side float32) fyne.CanvasObject {
	var faces []fyne.CanvasObject
	for _, seat := range seats {
		faces = append(faces, emblem.Picture(p.faceOf(seat), side))
	}
	return kit.Middle(kit.Row(-side/4, faces...))
}

// onward returns the ways to go on, the likeliest first.
func (p *Page) onward() []fyne.CanvasObject {
	a := p.app
	home := a.Button(a.T("result.home"), theme.HomeIcon(), kit.Plain, p.leave)
	table, isSingle := p.table.(single)
	switch {
	case !p.shown.Over():
		return []fyne.CanvasObject{a.Button(a.T("result.next"), nil, kit.Primary, p.nextBoard)}
	case isSingle && table.Single():
		return []fyne.CanvasObject{a.Button(a.T("result.done"), nil, kit.Primary, p.leave)}
	case p.watching():
		return []fyne.CanvasObject{home}
	}
	next, style := p.nextOpponent(), kit.Primary
	if _, climbing := p.shown.Players()[1].Level.Rung(); next != nil && climbing && !p.lost() {
		style = kit.Plain
	}
	rematch := a.Button(a.T("result.rematch"), theme.MediaReplayIcon(), style, func() {
		p.table.Rematch()
		p.Sync()
	})
	if style == kit.Plain {
		return []fyne.CanvasObject{next(kit.Primary), kit.Grid(120, kit.Gap, rematch, home)}
	}
	ways := []fyne.CanvasObject{kit.Grid(120, kit.Gap, rematch, home)}
	if next != nil {
		ways = append(ways, next(kit.Plain))
	}
	return ways
}

// nextOpponent makes a button for the bot that would suit the player now. It is nil if that is the same one.
func (p *Page) nextOpponent() func(kit.Style) fyne.CanvasObject {
	a, h := p.app, p.shown.Header()
	level, ok := climb.Next(p.shown)
	bot := slices.IndexFunc(h.Players, match.Player.IsBot)
	if !ok || p.local == nil || h.Players[bot].Level == level {
		return nil
	}
	h.Players = slices.Clone(h.Players)
	h.Players[bot].Level = level
	return func(style kit.Style) fyne.CanvasObject {
		ink, _ := a.InkOn(style, true)
		text := a.T("climb.play", "Name", words.Level(a.Catalog, level))
		content := kit.Middle(kit.Row(kit.Gap, emblem.Picture(roster.BotFace(level), 32), kit.Fill(a.Body(text).In(ink).Centred())))
		return a.Tappable(text, style, kit.Inset(kit.Gap, kit.Tight, content), func() {
			p.local.replace(match.NewHeader(h.Rules, h.Players))
			p.Sync()
		})
	}
}

// lookingBack is a row of small buttons for what has just been played.
func (p *Page) lookingBack() fyne.CanvasObject {
	a, g := p.app, p.shown
	var tiles []fyne.CanvasObject
	add := func(offered bool, key string, icon fyne.Resource, tapped func()) {
		if offered {
			tiles = append(tiles, a.Tile(a.T(key), icon, tapped))
		}
	}
	add(p.mayWatchAgain(), "play.again", kit.AgainIcon(), p.watchAgain)
	add(len(g.Boards()) > 1, "scorecard.title", theme.ListIcon(), p.showScorecard)
	add(g.Over(), "review.title", kit.HintIcon(), func() { a.Go(route.Review{Game: g, You: p.cast().Me}) })
	add(p.mayTakeBack() && p.local.slipped().Hash() == g.Hash() && g.Prev().Position().LostBy(new(g.Last().Move)), "slip.title", theme.ContentUndoIcon(), p.askToTakeBack)
	add(!g.Over(), "result.home", theme.HomeIcon(), p.leave)
	return kit.Grid(66*a.TextScale, kit.Tight, tiles...)
}

// resultRow shows how a side's score came about. result is nil after a resignation.
func (p *Page) resultRow(before, now *rules.State, result *rules.Result, side int) fyne.CanvasObject {
	a, cast := p.app, p.cast()
	lines := []fyne.CanvasObject{a.Body(cast.SideName(side)).Bold()}
	won := now.Winners[side]
	if result != nil {
		won = won || !now.Over() && result.Winner == side
		lines = append(lines, a.Text(cast.Sum(before, result, side), 14))
		if before.Board > 1 {
			lines = append(lines, a.Caption(a.T("sum.total",
				"Before", a.Number(before.Scores[side]), "Board", a.Number(result.Points(side)), "Total", a.Number(now.Scores[side]))))
		}
	}
	row := kit.Inset(kit.Gap+2, kit.Gap-2, kit.Row(kit.Gap,
		p.faces(cast.Seats(side), 32), kit.Fill(kit.Column(0, lines...)), a.Text(a.Number(now.Scores[side]), 28).Bold().Lines(1),
	))
	if won && !p.lost() {
		return a.Spotlight(row)
	}
	return kit.Panel(a.Page, a.Line, row)
}
