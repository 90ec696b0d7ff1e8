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

// resultForm is a result that is being typed.
type resultForm struct {
	club.Result
	side     int  // whose score is being typed
	fresh    bool // the next digit replaces it
	touched  bool // so that 0–0 is meant
	conceded bool // so that the winner need not be ahead
}

// typed takes a digit, or -1 to rub the last one out.
func (form *resultForm) typed(digit int) {
	switch score := &form.Scores[form.side]; {
	case digit < 0:
		*score /= 10
	case form.fresh || *score*10+digit > mostTyped:
		*score = digit
	default:
		*score = *score*10 + digit
	}
	form.fresh, form.touched = false, true
}

// askResult takes a result by hand, beginning from r. The keys are the sheet's own, so that they are in the player's digits.
func (p *page) askResult(f *club.Fixture, r club.Result) {
	form := &resultForm{Result: r, fresh: true, touched: r.Scores != [2]int{}}
	form.conceded = !f.Open() && !r.Walkover && r.Winner != r.Scored(r.Scores).Winner && r.Scores[0] != r.Scores[1]
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		typed := func(digit int) {
			form.typed(digit)
			s.Rebuild()
		}
		s.OnKey = func(k shell.Key) bool {
			digit, ok := k.Digit()
			switch {
			case ok:
				typed(digit)
			case k.Name == fyne.KeyBackspace:
				typed(-1)
			case k.Name == fyne.KeyMinus:
				form.side, form.fresh = 1-form.side, true
				s.Rebuild()
			default:
				return false
			}
			return true
		}
		toggle := func(key string, on, other *bool) fyne.CanvasObject {
			return d.Toggle(d.T(key), *on, func(now bool) {
				*on, *other = now, false
				s.Turn()
			})
		}
		counted := kit.Column(kit.Gap, d.scoreBoxes(form, s.Rebuild), d.keypad(typed))
		counted.Hidden = form.Walkover
		verdicts := d.verdicts(f, form, func(r club.Result) func() { return s.Then(func() { p.enter(f, r) }) })
		return append([]fyne.CanvasObject{kit.Column(0, d.Title(d.Versus(f.Sides)), d.Caption(d.StageOf(f)))}, s.Halves([]fyne.CanvasObject{counted},
			[]fyne.CanvasObject{verdicts, toggle("club.conceded", &form.conceded, &form.Walkover), toggle("club.unplayed", &form.Walkover, &form.conceded)})...)
	})
}

func (d display) scoreBoxes(form *resultForm, changed func()) fyne.CanvasObject {
	var boxes []fyne.CanvasObject
	for side, entrant := range form.Sides {
		style := kit.Raised
		if side == form.side {
			style = kit.Selected
		}
		ink, _ := d.InkOn(style, true)
		box := kit.Column(0, kit.Fill(d.Body(d.Entrant(entrant)).In(ink).Centred()), d.Text(d.Number(form.Scores[side]), 28).Bold().In(ink).Centred().Lines(1))
		boxes = append(boxes, d.Tappable(d.Entrant(entrant), style, kit.Inset(kit.Tight, kit.Tight, box), func() {
			form.side, form.fresh = side, true
			changed()
		}).Chosen(side == form.side))
	}
	return kit.Grid(110, kit.Gap, boxes...)
}

// verdicts offers the one result that the score gives, or either winner of a game that was not played out.
func (d display) verdicts(f *club.Fixture, form *resultForm, enter func(club.Result) func()) fyne.CanvasObject {
	r := form.Scored(form.Scores)
	switch {
	case form.Walkover || form.conceded:
		var winners []fyne.CanvasObject
		for _, entrant := range f.Sides {
			r.Winner = entrant
			if form.Walkover {
				r = f.Walkover(entrant)
			}
			winners = append(winners, d.Button(d.Verdict(&r), nil, kit.Plain, enter(r)))
		}
		return kit.Grid(110, kit.Gap, winners...)
	case !form.touched:
		return d.Button(d.T("club.type-score"), nil, kit.Primary, nil)
	case r.Winner == club.Drawn && !d.event.MayDraw(f):
		return d.Button(d.T("club.needs-winner"), nil, kit.Primary, nil)
	}
	return d.Button(d.Verdict(&r), nil, kit.Primary, enter(r))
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

func (p *page) enter(f *club.Fixture, r club.Result) {
	if f.Open() {
		p.change(func(e *club.Event) error { return e.Record(r) }, p.app.Layers.Settle)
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
			return []fyne.CanvasObject{d.Title(action), d.Body(explain(p.app, err, p.event.Format))}
		}
		parts := []fyne.CanvasObject{d.Title(action), d.Body(d.T("club.undoes-nothing"))}
		if len(undone) > 0 {
			parts[1] = d.Body(d.N("club.undoes", len(undone))).Bold().In(d.Alert)
		}
		for _, f := range undone[:min(len(undone), mostNamed)] {
			parts = append(parts, d.Text(d.Outcome(f), 14))
		}
		if rest := len(undone) - mostNamed; rest > 0 {
			parts = append(parts, d.Caption(d.T("club.and-more", "N", d.Number(rest))))
		}
		if p.event.Over() && (!amended.Over() || amended.Entrants[amended.Champion()][0] != p.event.Entrants[p.event.Champion()][0]) {
			parts = append(parts, d.Note(d.T("club.dethroned", "Name", d.Entrant(p.event.Champion()))))
		}
		return append(parts, d.Button(d.T("club.go-ahead"), nil, kit.Selected, s.Then(func() {
			p.change(func(e *club.Event) error { return e.Amend(change) }, nil)
		})))
	})
}
