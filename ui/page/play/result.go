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
	"carrom/ui/part/playhead"
	"carrom/ui/part/roster"
	"carrom/ui/part/table"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

func (p *Page) showResult() {
	if !p.inView || p.result.IsOpen() {
		return
	}
	g := p.head.Shown()
	p.menu.Close()
	p.cheer.Clear()
	p.series.Note(g)
	p.result = p.app.Sheets.Open(p.resultParts)
	p.result.OnBack, p.result.OnClose = p.rack, p.ascent.stop
	if g.Over() {
		p.result.OnBack = p.table.Leave
	}
}

func (p *Page) resultParts(s *shell.Sheet) []fyne.CanvasObject {
	a, g := p.app, p.head.Shown()
	v := verdict{company: p.company(), kit: a.OnCloth(), game: g}
	news := []fyne.CanvasObject{v.panel()}
	if g.Last().Move.Ruling.Reasons.Has(rules.LeadShared) {
		news = append(news, a.Note(a.T("result.lead-shared")))
	}
	var climbed fyne.CanvasObject
	if g.Over() {
		news, climbed = append(news, p.figures(v)), p.climbed(v)
	}
	return s.Halves(news, slices.Concat([]fyne.CanvasObject{climbed, p.notice()}, p.onward(), []fyne.CanvasObject{p.lookingBack()}))
}

// notice is what the table has to say, for a sheet.
func (p *Page) notice() fyne.CanvasObject {
	switch a, n := p.app, p.state.Notice; {
	case n.Text == "" || p.narrator().behind():
		return nil
	case n.Open == nil:
		return a.Caption(n.Text).Centred()
	case p.state.Online:
		pressing := n.Urgent && (p.state.Patient || !p.head.Shown().Over()) // a last turn has still to be sent
		return a.Button(n.Text, nil, noticeStyle(pressing), n.Open)
	default:
		return kit.Column(kit.Tight, a.Caption(n.Text).In(a.Alert).Centred(), a.Button(a.T("unsaved.retry"), nil, kit.Plain, n.Open))
	}
}

// onward returns the ways to go on, the likeliest first.
func (p *Page) onward() []fyne.CanvasObject {
	a, g := p.app, p.head.Shown()
	home := a.Button(a.T("result.home"), theme.HomeIcon(), kit.Plain, p.table.Leave)
	switch {
	case !g.Over():
		return []fyne.CanvasObject{a.Button(a.T("result.next"), nil, kit.Primary, p.rack)}
	case p.state.Single:
		return []fyne.CanvasObject{a.Button(a.T("result.done"), nil, kit.Primary, p.table.Leave)}
	case p.state.Online && p.state.Seat == table.Nobody:
		return []fyne.CanvasObject{home}
	}
	level, other := climb.Next(g)
	other = other && p.state.Local != nil && !slices.ContainsFunc(g.Players(), func(who match.Player) bool { return who.Level == level })
	_, climbing := level.Rung()
	rematch := func(style kit.Style) fyne.CanvasObject {
		return kit.Grid(120, kit.Gap, a.Button(a.T("result.rematch"), theme.MediaPlayIcon(), style, p.table.Rematch), home)
	}
	switch {
	case p.state.Patient && p.state.Notice.Urgent: // which comes first
		return []fyne.CanvasObject{rematch(kit.Plain)}
	case !other:
		return []fyne.CanvasObject{rematch(kit.Primary)}
	case climbing && !p.company().lost(g):
		return []fyne.CanvasObject{p.challenge(level, kit.Primary), rematch(kit.Plain)}
	}
	return []fyne.CanvasObject{rematch(kit.Primary), p.challenge(level, kit.Plain)}
}

// challenge makes a button for the bot that would suit the player now.
func (p *Page) challenge(level match.Level, style kit.Style) fyne.CanvasObject {
	a := p.app
	ink, _ := a.InkOn(style, true)
	text := a.T("climb.play", "Name", words.Level(a.Catalog, level))
	content := kit.Middle(kit.Row(kit.Gap, emblem.Picture(roster.BotFace(level), 32), kit.Fill(a.Body(text).Bold().In(ink).Centred())))
	return a.Tappable(text, style, kit.Inset(kit.Gap, kit.Tight, content), func() { p.state.Local.Challenge(level) })
}

// lookingBack is a row of small buttons for what has just been played.
func (p *Page) lookingBack() fyne.CanvasObject {
	a, g := p.app, p.head.Shown()
	var tiles []fyne.CanvasObject
	add := func(offered bool, key string, icon fyne.Resource, tapped func()) {
		if offered {
			content := kit.Column(0, a.Glyph(icon, theme.ColorNameDisabled, 22), a.Text(a.T(key), 12).In(a.Muted).Centred().Lines(1))
			tiles = append(tiles, a.Tappable(a.T(key), kit.Quiet, kit.Inset(1, 2, content), tapped))
		}
	}
	slipped := p.narrator().mayTakeBack() && p.state.Local.Slip.Hash() == g.Hash() && g.Prev().Position().LostBy(new(g.Last().Move))
	add(p.head.LastStroke() != nil, "play.again", kit.AgainIcon(), p.watchAgain)
	add(len(g.Boards()) > 1, "scorecard.title", theme.ListIcon(), p.showScorecard)
	add(g.Over(), "review.title", kit.ChartIcon(), func() { a.Go(route.Review{Game: g, You: p.company().Me}) })
	add(slipped, "play.take-back", kit.TakeBackIcon(), p.askToTakeBack)
	add(!g.Over(), "result.home", theme.HomeIcon(), p.table.Leave)
	return kit.Grid(66*a.TextScale, kit.Tight, tiles...)
}

// verdict heads a result: who won, by how much, and why.
type verdict struct {
	company
	kit  *kit.Kit // for the cloth
	game *match.Game
}

// sides lists the winners first, and then the others by their points.
func (v verdict) sides() []int {
	winners, scores := playhead.Winners(v.game), v.game.Position().Scores
	var rest []int
	for side := range v.Rules.Sides() {
		if !slices.Contains(winners, side) {
			rest = append(rest, side)
		}
	}
	slices.SortStableFunc(rest, func(a, b int) int { return scores[b] - scores[a] })
	return slices.Concat(winners, rest)
}

func (v verdict) panel() fyne.CanvasObject {
	k, g := v.kit, v.game
	before, e := &g.Prev().Position().State, g.Last()
	result := &e.Move.Ruling.Result
	title, reason := v.BoardTitle(before, result), v.BoardReason(before, result)
	if g.Over() {
		title = v.Victory(g.Position().WinningSides())
	}
	sides, sum := v.sides(), ""
	switch slam := v.Slam(g.Slam()); {
	case e.Kind == match.Resign:
		reason = v.Entry(g)
	case slam != "":
		reason = slam
	case result.Ending == rules.AllDown, result.Ending == rules.Cleared && result.Winner == before.Shooter():
		reason = "" // the usual way
	}
	if e.Kind != match.Resign && result.Winner != rules.Nobody && result.Points(result.Winner) > 0 && (!g.Over() || result.Winner == sides[0]) {
		sum = v.Sum(before, result, result.Winner)
	}
	var columns []fyne.CanvasObject
	for _, side := range sides {
		columns = append(columns, kit.Fill(v.column(side, sides)))
	}
	ink := k.Gold
	if v.lost(g) {
		ink = k.Ink
	}
	lines := []fyne.CanvasObject{k.Text(title, 22).Bold().In(ink).Centred(), kit.Row(0, columns...)}
	for _, text := range []string{reason, sum} {
		if text != "" {
			lines = append(lines, k.Caption(text).Centred())
		}
	}
	if r := remarkOn(g); g.Over() && r.key != "" {
		lines = append(lines, k.Text(v.T("says.quoted", "Name", v.Name(r.seat), "Text", v.T(r.key)), 14).Centred())
	}
	return kit.Panel(k.Page, k.Gold, kit.Inset(kit.Gap, kit.Gap-2, kit.Column(1, lines...)))
}

// column is one side's faces, name and points, with marigolds for a winner.
func (v verdict) column(side int, sides []int) fyne.CanvasObject {
	k, won := v.kit, slices.Contains(playhead.Winners(v.game), side)
	seats := v.Seats(side)
	size := float32(62)
	if len(v.Players) > 2 {
		size = 44
	}
	var (
		faces  []fyne.CanvasObject
		others []string
	)
	for _, seat := range seats {
		face := emblem.Picture(emblem.React(v.faces[seat], moodOf(v.game, side)), 0.74*size)
		if won {
			face = kit.Stack(face, emblem.Picture(emblem.Garland(), size))
		}
		faces = append(faces, kit.Fixed(size, size, face))
	}
	for _, other := range sides {
		if other != side {
			others = append(others, v.SideName(other))
		}
	}
	points := k.Text(v.Number(v.game.Position().Scores[side]), min(30, 32/k.TextScale)).Bold().Lines(1)
	if won {
		points.In(k.Gold)
	}
	return kit.Column(-2, kit.Middle(kit.Row(kit.Tight, kit.Row(-6, faces...), points)), k.Text(v.SideName(side), 13).Centred().Lines(len(seats)).Unlike(others))
}
