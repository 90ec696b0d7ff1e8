package club

import (
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"

	"carrom/ai"
	"carrom/club"
	"carrom/match"
	"carrom/player"
	"carrom/player/progress"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/part/options"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// setup is the page of a new event. Only the players must be chosen.
type setup struct {
	app *shell.App

	name     string
	format   club.Format
	rules    rules.Rules
	members  []club.Member // with pairs, each two in turn are partners
	byRating bool

	typed   string
	box     *kit.Entry
	refused string // why the names that were typed were not added
	drawing bool
}

func newSetup(a *shell.App) *setup {
	s := &setup{app: a, format: club.Knockout, rules: a.Settings.Rules, byRating: true}
	s.rules.Handicap, s.rules.FirstBreak = [2]int{}, 0
	s.seat(2)
	return s
}

// seat keeps the game if that gives so many players two sides.
func (s *setup) seat(players int) {
	s.rules.Players = players
	if s.rules = s.rules.Fit(); s.rules.Sides() != 2 {
		s.rules = rules.Household.Defaults(players)
	}
}

func (s *setup) pairs() bool { return s.rules.Players > 2 }

func (s *setup) entrants() []club.Entrant {
	var entrants []club.Entrant
	for members := range slices.Chunk(slices.Clone(s.members), s.rules.Players/2) {
		entrants = append(entrants, members)
	}
	return entrants
}

// set returns a function for a control, which shows its change at once.
func set[T any](a *shell.App, field *T) func(T) {
	return func(value T) {
		*field = value
		a.Rebuild()
	}
}

func (s *setup) Build() fyne.CanvasObject {
	a := s.app
	var choices []kit.Option[club.Format]
	for _, f := range club.Formats() {
		choices = append(choices, kit.Option[club.Format]{Value: f, Text: a.T(formats[f].name)})
	}
	sides := kit.Choice(a.Kit, s.rules.Players, func(players int) {
		s.seat(players)
		a.Rebuild()
	}, kit.Option[int]{Value: 2, Text: a.T("club.singles")}, kit.Option[int]{Value: 4, Text: a.T("club.pairs")})
	draw := kit.Choice(a.Kit, s.byRating, set(a, &s.byRating), kit.Option[bool]{Value: true, Text: a.T("club.by-rating")}, kit.Option[bool]{Text: a.T("club.by-lot")})
	page := a.Document(a.Bar(a.T("club.new")),
		a.Field(a.T("club.format"), kit.Choice(a.Kit, s.format, set(a, &s.format), choices...), a.Caption(a.T(formats[s.format].about))),
		a.Field(a.T("scorer.who"), sides), s.field(),
		a.Field(a.T("club.draw"), draw),
		a.Item(nil, a.T("scorer.game"), words.Dotted(words.Game(a.Catalog, s.rules.Variant), words.LengthOf(a.Catalog, s.rules.Variant, s.rules.Length)), s.askGame),
		a.Field(a.T("club.name"), a.Entry(s.name, a.T("club.name-example"), func(text string) { s.name = text })),
	)
	return kit.Column(0, kit.Fill(page), a.Rule(), kit.Limit(shell.DocumentWidth, kit.Inset(kit.Margin, kit.Gap, s.drawButton())))
}

func (s *setup) askGame() {
	a := s.app
	a.Sheets.Open(func(sheet *shell.Sheet) []fyne.CanvasObject {
		return []fyne.CanvasObject{options.ChooseGame(a, s.rules, true, set(a, &s.rules)), a.Button(a.T("common.ok"), nil, kit.Primary, sheet.Close)}
	})
}

func (s *setup) drawButton() fyne.CanvasObject {
	a, n := s.app, len(s.entrants())
	text, tapped := words.Dotted(a.T("club.make-draw"), wording{Catalog: a.Catalog}.field(n, s.pairs())), s.draw
	switch {
	case s.pairs() && len(s.members)%2 == 1:
		text, tapped = a.T("club.odd"), nil
	case n < club.MinEntrants || n > club.MaxEntrants:
		text, tapped = explain(a, club.ErrCount), nil
	}
	return a.Button(text, nil, kit.Primary, tapped)
}

func (s *setup) draw() {
	a := s.app
	if match.NameTooLong(s.name) {
		a.Sheets.Tell(a.T("club.name"), a.T("people.too-long", "N", a.Number(match.MaxSyllables)))
		return
	}
	if s.drawing {
		return
	}
	s.drawing = true
	terms := club.Terms{Name: match.CleanName(s.name), Started: a.Loop.Now(), Format: s.format, Rules: s.rules}
	entrants, byRating := s.entrants(), s.byRating
	var e *club.Event
	a.Do(func() (err error) {
		e, err = drawEvent(a.Library, terms, entrants, byRating)
		return err
	}, func(err error) {
		s.drawing = false
		if err != nil {
			a.Sheets.Tell(a.T("club.not-saved"), explain(a, err))
		} else if a.Pages.Top() == s {
			a.Pages.Replace(newPage(a, e))
		}
	})
}

// drawEvent makes the draw and stores it.
func drawEvent(l *player.Library, terms club.Terms, entrants []club.Entrant, byRating bool) (*club.Event, error) {
	var rating func(club.Member) float64
	if byRating {
		standings, _, err := l.Standings(terms.Started)
		if err != nil {
			return nil, err
		}
		rating = func(m club.Member) float64 { return ratingOf(standings, m) }
	}
	terms.Seeds = club.Seed(entrants, rating, rand.New(rand.NewPCG(rand.Uint64(), 0)))
	e, err := club.New(terms)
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
