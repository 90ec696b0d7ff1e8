package club

import (
	"math/rand/v2"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"carrom/ai"
	"carrom/club"
	"carrom/match"
	"carrom/player"
	"carrom/player/progress"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// setup is the page of a new event, of which only the players must be chosen, or of changes to one.
type setup struct {
	app     *shell.App
	editing *page       // nil for a new event
	last    *club.Event // to begin from, if there is one

	terms    club.Terms    // but for the seeds, and see planned
	chosen   bool          // the format or the game, by the organiser
	members  []club.Member // with pairs, each two in turn are partners
	picked   int           // the member who is to change places, or -1
	byRating bool

	typed   string
	box     *kit.Entry
	refused string // why the names that were typed were not added
	drawing bool
}

func newSetup(a *shell.App, events []*club.Event) *setup {
	s := &setup{app: a, terms: club.Terms{Format: club.Knockout, Rules: a.Settings.Rules, Capped: true, Boards: 1}, picked: -1, byRating: true}
	if len(events) > 0 {
		s.last = events[0]
	}
	s.terms.Rules.Handicap, s.terms.Rules.FirstBreak = [2]int{}, 0
	s.seat(2)
	s.terms.Minutes = club.UsualClock(s.terms.Rules)
	return s
}

func editSetup(p *page) *setup {
	s := &setup{app: p.app, editing: p, terms: p.event.Terms, chosen: true, picked: -1}
	if s.begun() {
		s.members = slices.Concat(p.event.Seeds...)
	} else {
		s.takeEntrants(p.event)
	}
	return s
}

func (s *setup) begun() bool { return s.editing != nil && s.editing.event.Begun() }

func (s *setup) takeEntrants(e *club.Event) {
	s.members = nil
	for entrant, members := range e.Entrants {
		if !e.Withdrawn[entrant] {
			s.members = append(s.members, members...)
		}
	}
}

// repeat takes the last event's plan, and those of its entrants who are still in the roster.
func (s *setup) repeat() {
	s.terms, s.chosen = s.last.Terms, true
	s.terms.ID, s.terms.Capped = "", true
	if !slices.Contains(club.Formats(), s.terms.Format) {
		s.terms.Format = club.Knockout
	}
	s.members = slices.Concat(s.last.Entrants...)
	for i, m := range s.members {
		if m.IsBot() {
			continue
		}
		person := s.app.People().ByID(m.Person)
		s.members[i] = vacant
		if person.ID != "" && !person.Removed && s.placeOf(person) < 0 {
			s.members[i] = memberOf(person)
		}
	}
	s.closeUp()
	s.last, s.picked = nil, -1
}

// seat keeps the game if that gives so many players two sides.
func (s *setup) seat(players int) {
	r := &s.terms.Rules
	r.Players = players
	*r = r.Fit()
	if r.Sides() != 2 {
		*r = rules.Household.Defaults(players)
	}
	s.regroup(s.members)
}

// set returns a function for a control, which shows its change at once.
func set[T any](a *shell.App, field *T) func(T) {
	return func(value T) {
		*field = value
		a.Rebuild()
	}
}

// then is set for a button.
func (s *setup) then(change func()) func() {
	return func() {
		change()
		s.app.Rebuild()
	}
}

// Back implements shell.Backer.
func (s *setup) Back() bool {
	return s.app.GuardForm(s.editing == nil && (len(s.members) > 0 || s.typed != ""))
}

func (s *setup) Build() fyne.CanvasObject {
	a, t := s.app, s.planned()
	var parts []fyne.CanvasObject
	if s.last != nil {
		parts = append(parts, a.Item(nil, a.T("club.same-as-last"), words.Dotted(words.EventTitle(a.Catalog, s.last), words.Field(a.Catalog, len(s.last.Entrants), s.last.Rules.Pairs())), s.then(s.repeat)))
	}
	if s.begun() {
		parts = append(parts, a.Caption(a.T("club.begun")), s.eveningFields())
	} else {
		sides := kit.Choice(a.Kit, t.Rules.Players, func(players int) { s.then(func() { s.seat(players) })() },
			kit.Option[int]{Value: 2, Text: a.T("club.singles")}, kit.Option[int]{Value: 4, Text: a.T("club.pairs")})
		parts = append(parts, s.eveningFields(), a.Field(a.T("scorer.who"), sides), s.field(), s.formatField(t),
			a.Item(nil, a.T("scorer.game"), words.Dotted(words.Game(a.Catalog, t.Rules.Variant), words.Boards(a.Catalog, t.Rules)), s.askGame))
	}
	parts = append(parts, a.Item(nil, a.T("club.rounds-and-clock"), s.roundsSummary(t), s.askRounds))
	title := a.T("club.edit")
	if s.editing == nil {
		title = a.T("club.new")
		parts = append(parts, a.Field(a.T("club.draw"),
			kit.Choice(a.Kit, s.byRating, set(a, &s.byRating), kit.Option[bool]{Value: true, Text: a.T("club.by-rating")}, kit.Option[bool]{Text: a.T("club.by-lot")})))
	}
	parts = append(parts, a.Field(a.T("club.name"), a.Entry(t.Name, a.T("club.name-example"), func(text string) { s.terms.Name = text })))
	foot := kit.Inset(kit.Margin, kit.Gap, kit.Column(kit.Tight, s.forecast(t), s.drawButton(t)))
	return kit.Column(0, kit.Fill(a.Document(a.Bar(title), parts...)), a.Rule(), kit.Limit(shell.DocumentWidth, foot))
}

// lacks says why the draw cannot be made, and is empty if it can.
func (s *setup) lacks(t club.Terms) string {
	switch n := len(t.Seeds); {
	case slices.Contains(s.members, vacant):
		return s.app.T("club.odd")
	case n < club.MinEntrants || n > t.Format.MaxEntrants():
		return explain(s.app, club.ErrCount, t.Format)
	}
	return ""
}

// drawButton is never off, since the box may hold the names that are lacking.
func (s *setup) drawButton(t club.Terms) fyne.CanvasObject {
	a := s.app
	text, style := words.Dotted(a.T("club.make-draw"), words.Field(a.Catalog, len(t.Seeds), t.Rules.Pairs())), kit.Primary
	if s.editing != nil {
		text = a.T("club.save")
	}
	if s.lacks(t) != "" {
		text, style = s.lacks(t), kit.Plain
	}
	return a.Button(text, nil, style, func() {
		if strings.TrimSpace(s.typed) == "" {
			s.draw()
			return
		}
		s.addTyped(func() {
			if s.refused == "" {
				s.draw()
			}
		})
	})
}

func (s *setup) draw() {
	a, terms := s.app, s.planned()
	if match.NameTooLong(terms.Name) {
		a.Sheets.Tell(a.T("club.name"), a.T("people.too-long", "N", a.Number(match.MaxSyllables)))
		return
	}
	if s.drawing || s.lacks(terms) != "" {
		return
	}
	terms.Name, terms.Started = match.CleanName(terms.Name), a.Loop.Now()
	if s.editing != nil {
		s.save(terms)
		return
	}
	s.drawing = true
	byRating, stayed := s.byRating, a.Pages.Stayed()
	var e *club.Event
	a.Do(func() (err error) {
		e, err = drawEvent(a.Library, terms, byRating)
		return err
	}, func(err error) {
		s.drawing = false
		if err != nil {
			a.Sheets.Tell(a.T("club.not-saved"), explain(a, err, terms.Format))
		} else if stayed() {
			a.Pages.Replace(newPage(a, e))
		}
	})
}

// save asks first if the change undoes a game.
func (s *setup) save(terms club.Terms) {
	p, change := s.editing, club.Redraw(terms)
	s.app.Pages.Pop()
	if _, undone, _ := p.event.Amended(change); len(undone) > 0 {
		p.amend(s.app.T("club.edit"), change)
		return
	}
	p.change(func(e *club.Event) error {
		if err := e.Amend(change); err != nil {
			return err
		}
		return pairFirstRound(e)
	}, nil)
}

func pairFirstRound(e *club.Event) error {
	if len(e.Byes) == 0 && e.CanPair() {
		return e.Pair()
	}
	return nil
}

// drawEvent makes the draw and stores it.
func drawEvent(l *player.Library, terms club.Terms, byRating bool) (*club.Event, error) {
	var rating func(club.Member) float64
	if byRating {
		standings, _, err := l.Standings(terms.Started)
		if err != nil {
			return nil, err
		}
		rating = func(m club.Member) float64 { return ratingOf(standings, m) }
	}
	terms.Seeds = club.Seed(terms.Seeds, rating, rand.New(rand.NewPCG(rand.Uint64(), 0)))
	e, err := club.New(terms)
	if err == nil {
		err = pairFirstRound(e)
	}
	if err != nil {
		return nil, err
	}
	return e, l.AddEvent(e)
}

// ratingOf returns the surer of a person's ratings on the screen and on wood.
func ratingOf(s *progress.Standings, m club.Member) float64 {
	if m.IsBot() {
		return ai.Rating(m.Level)
	}
	return s.Strength(m.Person).Value
}
