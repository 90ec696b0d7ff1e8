package club

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/ui/kit"
	"carrom/ui/shell"
)

// mostTyped is above the score of any game.
const mostTyped = 999

// askResult takes a result by hand, beginning from r. The keys are the sheet's own, so that they are in the player's digits.
func (p *page) askResult(f *club.Fixture, r club.Result) {
	side, fresh := 0, true // whose score is being typed, and whether the next digit replaces it
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		var scores, winners []fyne.CanvasObject
		for i, entrant := range f.Sides {
			style := kit.Raised
			if i == side {
				style = kit.Selected
			}
			ink, _ := d.InkOn(style, true)
			box := kit.Column(0, kit.Fill(d.Body(d.name(entrant)).In(ink).Centred()), d.Text(d.Number(r.Scores[i]), 28).Bold().In(ink).Centred().Lines(1))
			scores = append(scores, d.Tappable(d.name(entrant), style, kit.Inset(kit.Tight, kit.Tight, box), func() {
				side, fresh = i, true
				s.Rebuild()
			}).Chosen(i == side))

			if style = kit.Plain; !r.Walkover && r.Scores[i] > r.Scores[1-i] {
				style = kit.Primary
			}
			winners = append(winners, d.Button(d.T("club.won-by", "Name", d.name(entrant)), nil, style, s.Then(func() { p.enter(f, r, entrant) })))
		}
		counted := kit.Column(kit.Gap, kit.Grid(110, kit.Gap, scores...), d.keypad(func(digit int) {
			switch score := &r.Scores[side]; {
			case digit < 0:
				*score /= 10
			case fresh || *score*10+digit > mostTyped:
				*score = digit
			default:
				*score = *score*10 + digit
			}
			fresh = false
			s.Rebuild()
		}))
		counted.Hidden = r.Walkover
		walkover := d.Toggle(d.T("club.unplayed"), r.Walkover, func(on bool) {
			r.Walkover = on
			s.Rebuild()
		})
		return append([]fyne.CanvasObject{kit.Column(0, d.Title(d.versus(f)), d.Caption(d.stage(f)))},
			s.Halves([]fyne.CanvasObject{counted}, []fyne.CanvasObject{walkover, kit.Grid(110, kit.Gap, winners...)})...)
	})
}

// keypad gives a digit, or -1 to rub the last one out.
func (d display) keypad(typed func(digit int)) fyne.CanvasObject {
	var keys []fyne.CanvasObject
	for n := 1; n <= 10; n++ {
		text := d.Number(n % 10)
		keys = append(keys, d.Tappable(text, kit.Plain, d.Text(text, 20).Bold().Centred().Lines(1), func() { typed(n % 10) }))
	}
	keys = append(keys, d.IconButton(d.T("club.rub-out"), theme.ContentClearIcon(), kit.Plain, func() { typed(-1) }))
	return kit.Grid(44, kit.Tight, keys...)
}

func (p *page) enter(f *club.Fixture, r club.Result, winner int) {
	if r.Winner = winner; r.Walkover {
		r = f.Walkover(winner)
	}
	if f.Open() {
		p.change(func(e *club.Event) error { return e.Record(r) }, nil)
		return
	}
	p.amend(p.app.T("club.correct"), club.Correction(r))
}

// amend changes the past, after saying what that undoes.
func (p *page) amend(action string, change club.Amendment) {
	const mostNamed = 8
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		amended, undone, err := p.event.Amended(change)
		if err != nil {
			return []fyne.CanvasObject{d.Title(action), d.Body(explain(p.app, err))}
		}
		parts := []fyne.CanvasObject{d.Title(action), d.Body(d.T("club.undoes-nothing"))}
		if len(undone) > 0 {
			parts[1] = d.Body(d.N("club.undoes", len(undone))).Bold().In(d.Alert)
		}
		for _, f := range undone[:min(len(undone), mostNamed)] {
			parts = append(parts, d.Text(d.outcome(f), 14))
		}
		if more := len(undone) - mostNamed; more > 0 {
			parts = append(parts, d.Caption(d.T("club.and-more", "N", d.Number(more))))
		}
		if p.event.Over() && amended.Champion() != p.event.Champion() {
			parts = append(parts, d.Note(d.T("club.dethroned", "Name", d.name(p.event.Champion()))))
		}
		return append(parts, d.Button(d.T("club.go-ahead"), nil, kit.Selected, s.Then(func() {
			p.change(func(e *club.Event) error { return e.Amend(change) }, nil)
		})))
	})
}
