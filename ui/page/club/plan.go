package club

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"carrom/club"
	"carrom/rules"
	"carrom/ui/kit"
	"carrom/ui/part/options"
	"carrom/ui/shell"
	"carrom/ui/words"
)

const mostHalfHours = 24

func evening(t *club.Terms) time.Duration { return time.Duration(t.Hours * float64(time.Hour)) }

// planned returns the terms as the page stands. Given a time, they follow the suggestion until the organiser chooses.
func (s *setup) planned() club.Terms {
	t := s.terms
	t.Seeds = s.entrants()
	if !slices.Contains(club.GroupCounts(len(t.Seeds)), t.GroupCount) {
		t.GroupCount = 0
	}
	if t.Hours > 0 && !s.chosen && len(t.Seeds) >= club.MinEntrants {
		t, _ = club.Suggest(t, evening(&t))
	}
	return t
}

// choose returns a function for a control, which changes the plan as it is shown.
func choose[T any](s *setup, change func(*club.Terms, T)) func(T) {
	return func(value T) {
		s.terms, s.chosen = s.planned(), true
		change(&s.terms, value)
		s.app.Rebuild()
	}
}

func (s *setup) eveningFields() fyne.CanvasObject {
	a, t := s.app, &s.terms
	span := a.T("club.no-limit")
	if t.Hours > 0 {
		span = a.T("club.hours", "N", a.Decimal(t.Hours, 1))
	}
	hours := options.Stepper(a, a.T("club.time"), span, int(2*t.Hours), 0, mostHalfHours, func(halves int) {
		t.Hours = float64(halves) / 2
		a.Rebuild()
	})
	return kit.Column(kit.Gap, options.Stepper(a, a.T("club.boards"), a.Number(max(1, t.Boards)), max(1, t.Boards), 1, club.MaxBoards, set(a, &t.Boards)), hours)
}

func (s *setup) formatField(t club.Terms) fyne.CanvasObject {
	a := s.app
	var choices []kit.Option[club.Format]
	for _, f := range club.Formats() {
		choices = append(choices, kit.Option[club.Format]{Value: f, Text: words.Format(a.Catalog, f)})
	}
	var suggestion fyne.CanvasObject
	switch {
	case t.Hours > 0 && s.chosen:
		suggestion = a.Button(a.T("club.suggest"), nil, kit.Quiet, s.then(func() { s.chosen = false }))
	case t.Hours > 0:
		suggestion = a.Caption(a.T("club.suggested"))
	}
	choice := kit.Choice(a.Kit, t.Format, choose(s, func(t *club.Terms, f club.Format) { t.Format = f }), choices...)
	return a.Field(a.T("club.format"), choice, a.Caption(words.FormatAbout(a.Catalog, t.Format)), suggestion)
}

func (s *setup) askGame() {
	a := s.app
	a.Sheets.Open(func(sheet *shell.Sheet) []fyne.CanvasObject {
		change := choose(s, func(t *club.Terms, r rules.Rules) { t.Rules, t.Minutes = r, club.UsualClock(r) })
		return []fyne.CanvasObject{options.ChooseGame(a, s.planned().Rules, true, change), a.Button(a.T("common.ok"), nil, kit.Primary, sheet.Close)}
	})
}

// roundsSummary says in a line what askRounds sets.
func (s *setup) roundsSummary(t club.Terms) string {
	a := s.app
	var facts []string
	if t.Format.Has(club.OptionRounds) && len(t.Seeds) > 1 {
		facts = append(facts, a.N("club.n-rounds", t.RoundsToPair()))
	}
	if t.Minutes == 0 {
		return words.Dotted(append(facts, a.T("summary.no-clock"))...)
	}
	return words.Dotted(append(facts, a.T("club.minutes", "N", a.Number(t.Minutes)))...)
}

func (s *setup) askRounds() {
	const step = 5 // minutes
	a := s.app
	a.Sheets.Open(func(sheet *shell.Sheet) []fyne.CanvasObject {
		t := s.planned()
		clock := a.T("summary.no-clock")
		if t.Minutes > 0 {
			clock = a.T("club.minutes", "N", a.Number(t.Minutes))
		}
		parts := []fyne.CanvasObject{
			a.Title(a.T("club.rounds-and-clock")),
			options.Stepper(a, a.T("club.clock"), clock, t.Minutes/step, 0, club.MaxMinutes/step, choose(s, func(t *club.Terms, n int) { t.Minutes = n * step })),
		}
		return append(append(parts, s.formatOptions(t)...), a.Button(a.T("common.ok"), nil, kit.Primary, sheet.Close))
	})
}

func (s *setup) formatOptions(t club.Terms) (parts []fyne.CanvasObject) {
	a := s.app
	if len(t.Seeds) < club.MinEntrants {
		return nil
	}
	if t.Format.Has(club.OptionRounds) {
		least := 1
		if s.begun() {
			least = max(1, len(s.editing.event.Byes))
		}
		parts = append(parts, options.Stepper(a, a.T("club.rounds"), a.Number(t.RoundsToPair()), t.RoundsToPair(), least, club.MaxRounds, choose(s, func(t *club.Terms, n int) { t.RoundCount = n })))
	}
	if t.Format.Has(club.OptionFinal) {
		parts = append(parts, a.Toggle(a.T("club.with-final"), t.Final, choose(s, func(t *club.Terms, on bool) { t.Final = on })))
	}
	if counts := club.GroupCounts(len(t.Seeds)); t.Format.Has(club.OptionGroups) && !s.begun() {
		parts = append(parts, options.Stepper(a, a.T("club.group-count"), a.Number(t.GroupsToDraw()), slices.Index(counts, t.GroupsToDraw()), 0, len(counts)-1,
			choose(s, func(t *club.Terms, i int) { t.GroupCount = counts[i] })))
	}
	for toGo := range t.BracketRounds() {
		parts = append(parts, a.Toggle(a.T("club.series", "Round", words.LastRound(a.Catalog, toGo)), slices.Contains(t.BestOf3, toGo), choose(s, func(t *club.Terms, on bool) {
			t.BestOf3 = slices.DeleteFunc(slices.Clone(t.BestOf3), func(round int) bool { return round == toGo })
			if on {
				t.BestOf3 = append(t.BestOf3, toGo)
			}
		})))
	}
	if t.BracketRounds() > 1 && len(t.Seeds) > 3 {
		parts = append(parts, a.Toggle(a.T("club.with-third"), t.ThirdPlace, choose(s, func(t *club.Terms, on bool) { t.ThirdPlace = on })))
	}
	return parts
}

// forecast gives the number of games and the likely finish, and is nil where there is no telling.
func (s *setup) forecast(t club.Terms) fyne.CanvasObject {
	a, size := s.app, t.Estimate()
	if size.Games == 0 || s.begun() {
		return nil
	}
	takes := size.Takes.Round(5 * time.Minute)
	span := a.T("club.minutes", "N", a.Number(int(max(takes, 5*time.Minute).Minutes())))
	if takes >= time.Hour {
		span = a.T("club.hours-minutes", "H", a.Number(int(takes.Hours())), "M", a.Number(int(takes.Minutes())%60))
	}
	games := a.N("club.n-games", size.Games)
	switch {
	case t.Hours > 0 && size.Takes > evening(&t):
		return a.Body(words.Dotted(games, a.T("club.too-long", "Span", span, "N", a.Decimal(t.Hours, 1)))).Bold().In(a.Alert).Centred()
	case takes > mostHalfHours*time.Hour/2:
		return a.Body(words.Dotted(games, a.T("club.takes", "Span", span))).Centred()
	}
	finish := words.TimeOfDay(a.Catalog, a.Loop.Now().Add(takes).Round(5*time.Minute))
	return a.Body(words.Dotted(games, a.T("club.takes", "Span", span), a.T("club.until", "Time", finish))).Centred()
}
