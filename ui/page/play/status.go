package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/words"
)

// status is the foot of the page: whose turn, the last ruling, and any help.
func (p *Page) status(s *rules.State, cast words.Cast) fyne.CanvasObject {
	a := p.app
	if p.phase == placingCoins {
		how := "placing.how"
		if p.byKeys {
			how = "placing.how-keys"
		}
		why := p.table.Notice()
		if why == nil {
			why = a.Caption(p.sentence(s, cast)).Centred()
		}
		return kit.Squeeze(2, p.buttons.placed, a.Text(a.T(how, "Name", cast.Name(p.actor(s))), 14).Centred(), why)
	}
	left := fyne.CanvasObject(kit.Fixed(look.Touch, look.Touch, kit.Stack()))
	switch {
	case p.local != nil && !p.shown.Header().Online:
		left = p.buttons.slip.when(p.mayTakeBack())
	case p.watching():
		left = p.buttons.turn
	}
	heading := kit.Row(0, left, kit.Fill(a.Heading(p.heading(s, cast)).Centred().Lines(1)), p.buttons.again.when(p.mayWatchAgain()))
	sentence, help := a.Body(p.sentence(s, cast)).Centred(), p.help(s)
	if _, urgent := help.(*kit.Button); urgent && !p.roomy {
		return kit.Column(kit.Tight, heading, help)
	}
	if p.roomy {
		return kit.Column(kit.Margin, kit.Column(kit.Gap, heading, sentence, help), kit.Fill(p.earlier(cast)))
	}
	var own fyne.CanvasObject
	if text := p.ownRuling(cast); text != "" {
		own = a.Caption(text).Centred()
	}
	choices := []fyne.CanvasObject{kit.Squeeze(2, heading, sentence, own, help), kit.Squeeze(2, heading, sentence, help)}
	// Short of room, the heading gives way to help, since the places also show whose turn it is.
	switch {
	case help == nil:
	case p.shown.Len() == 0 && !p.wasTossed(): // there is no ruling yet to keep
		choices = append(choices, kit.Squeeze(2, heading, help), kit.Squeeze(0, kit.Stack(), help))
	default:
		choices = append(choices, kit.Squeeze(1, kit.Stack(), sentence, help), kit.Squeeze(0, kit.Stack(), help))
	}
	return kit.FirstToFit(choices...)
}

func (p *Page) heading(s *rules.State, cast words.Cast) string {
	a := p.app
	last := p.shown
	if p.phase == playingFilm {
		last = last.Prev()
	}
	switch actor := p.actor(s); {
	case p.phase == watchingAgain:
		return a.T("play.watching-again")
	case actor == words.Nobody && p.shown.Over():
		return a.T("result.game-over")
	case actor == words.Nobody:
		return a.T("result.board-over", "N", a.Number(s.Board))
	case s.Loose.Coins != 0 && p.phase != playingFilm:
		return a.T("placing.theirs", "Name", cast.Name(actor))
	}
	return cast.Turn(s.Turn, last.Last().Move.Ruling.Reasons.Has(rules.ShootAgain))
}

func (p *Page) wasTossed() bool {
	t, ok := p.table.(tossed)
	return ok && t.Tossed()
}

// sentence is the last ruling or, before a board's first, how things stand.
func (p *Page) sentence(s *rules.State, cast words.Cast) string {
	a := p.app
	if p.said != nil && p.said.Len() > 0 {
		ruling := p.said.Last().Move.Ruling
		text := cast.Entry(p.said)
		if law := cast.Law(&ruling); law != "" {
			text = a.T("who.marked", "Name", text, "Mark", law)
		}
		if p.said.Last().Kind.Ruled() && ruling.ColoursSwap() && !p.betweenBoards() {
			text += " " + p.newColours(s, cast)
		}
		return text
	}
	if last := p.shown.LastRuled(); last != nil && s.Rules.HasColours() {
		if ruling := last.Last().Move.Ruling; ruling.ColoursSwap() {
			return p.newColours(s, cast)
		}
	}
	opening := a.T("play.break-colour")
	switch {
	case s.Rules.WhitesWorthMore():
		opening = words.GameAbout(a.Catalog, s.Rules.Variant)
	case !s.Rules.HasColours():
		opening = a.T("play.break-points")
	}
	if p.wasTossed() && s.Board == 1 {
		return a.T("play.toss", "Name", cast.Name(s.Rules.FirstBreak)) + " " + opening
	}
	return opening
}

func (p *Page) newColours(s *rules.State, cast words.Cast) string {
	white := 0
	if s.CoinsOf(0)&rules.Whites == 0 {
		white = 1
	}
	switch {
	case cast.Me == words.Nobody:
		return p.app.T("play.swap-named", "Name", cast.SideName(white))
	case s.Rules.Side(cast.Me) == white:
		return p.app.T("play.swap-white")
	}
	return p.app.T("play.swap-black")
}

// ownRuling keeps the ruling on a person's last stroke in view while others play, until their next.
func (p *Page) ownRuling(cast words.Cast) string {
	people := p.people()
	if p.said == nil {
		return ""
	}
	for _, g := range slices.Backward(p.said.Standing()) {
		if e := g.Last(); e.Move.Ruling.Racked() {
			break
		} else if slices.Contains(people, e.Seat) {
			if g.Len() == p.said.Len() {
				break
			}
			return cast.Entry(g)
		}
	}
	return ""
}

// farMessage is the foot of the page for someone who sits opposite it.
func (p *Page) farMessage(s *rules.State, cast words.Cast, seat int) string {
	switch warning := p.warning(s); {
	case seat != p.actor(s):
		return p.sentence(s, cast)
	case warning != "":
		return warning
	}
	return words.Dotted(p.heading(s, cast), p.sentence(s, cast))
}

func (p *Page) warning(s *rules.State) string {
	if p.phase == asking && s.LastCoinLoses() {
		return p.app.T("play.last-coin")
	}
	return ""
}

func (p *Page) help(s *rules.State) fyne.CanvasObject {
	a := p.app
	switch notice, warning := p.table.Notice(), p.warning(s); {
	case p.hint.advice != nil:
		return a.Note(words.Advice(a.Catalog, *p.hint.advice))
	case p.hint.asked:
		return a.Note(a.T("hint.thinking"))
	case notice != nil:
		return notice
	case warning != "":
		return kit.Panel(a.Theme.Card, a.Alert, kit.Inset(kit.Gap, kit.Tight, a.Text(warning, 14).Bold().In(a.Alert).Centred()))
	case p.tip() != "":
		return a.Note(p.tip())
	}
	return nil
}

// tip returns the lesson for one of a player's first few strokes.
func (p *Page) tip() string {
	tips := []string{"tip.place-pull", "tip.cancel", "tip.fine", "tip.keys"}
	switch {
	case p.byKeys:
		tips = []string{"tip.keys-place", "tip.keys-cancel", "tip.keys-fine", "tip.keys-more"}
	case p.app.Handheld():
		tips = tips[:3]
	}
	if seen := p.app.Settings.TipsSeen; p.phase == asking && seen < len(tips) {
		return p.app.T(tips[seen])
	}
	return ""
}

// earlier lists the rulings before the last on this board, as many as fit.
func (p *Page) earlier(cast words.Cast) fyne.CanvasObject {
	const most = 6
	if p.said == nil {
		return nil
	}
	a := p.app
	lines := []fyne.CanvasObject{a.Rule()}
	for i, g := range slices.Backward(p.said.Standing()) {
		if g.Len() == p.said.Len() {
			continue
		}
		if e := g.Last(); e.Move.Ruling.Racked() || len(lines) > most {
			break
		}
		number := kit.Fixed(28*a.TextScale, 18*a.TextScale, a.Caption(a.Number(i+1)).Bold().Lines(1))
		lines = append(lines, kit.Row(kit.Tight, number, kit.Fill(a.Caption(cast.Entry(g)))))
	}
	if len(lines) == 1 {
		return nil
	}
	return kit.AsManyAsFit(kit.Gap, lines...)
}
