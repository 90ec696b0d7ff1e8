package puzzles

import (
	"maps"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/coach/daily"
	"carrom/coach/puzzle"
	"carrom/player"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/files"
	"carrom/ui/part/picture"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// dailyPage is today's puzzle, the streak and the calendar.
type dailyPage struct {
	app       *shell.App
	person    string // whose calendar it is
	calendar  daily.Calendar
	stopClock func()
	month     daily.Date // any day of the month that is shown
	built     daily.Date // today, as the page was last built
	told      bool       // of a failure to save
}

func newDaily(a *shell.App) *dailyPage {
	p := &dailyPage{app: a, person: a.People().Me().ID, calendar: daily.Calendar{}, stopClock: func() {}}
	p.month = p.today()
	return p
}

// Reload implements shell.Reloader.
func (p *dailyPage) Reload() {
	a := p.app
	shell.Load(a, "puzzles.unread", func() (daily.Calendar, error) { return player.Daily.Of(a.Library, p.person) }, func(stored daily.Calendar) {
		p.calendar.Merge(stored)
		a.Rebuild()
	})
}

// InView implements shell.Shown.
func (p *dailyPage) InView(inView bool) {
	p.stopClock()
	if inView {
		p.watchClock()
	}
}

// watchClock turns the page over at midnight. It looks each minute too, since a
// timer stands still while the device sleeps, and knows of no change to the clock.
func (p *dailyPage) watchClock() {
	now := p.app.Loop.Now()
	p.stopClock = p.app.Loop.After(now.Truncate(time.Minute).Add(time.Minute).Sub(now), func() {
		p.turnOver()
		p.watchClock()
	})
}

func (p *dailyPage) turnOver() {
	if p.today() != p.built {
		p.month = p.today()
		p.app.Rebuild()
	}
}

func (p *dailyPage) today() daily.Date { return daily.DateOf(p.app.Loop.Now()) }

func (p *dailyPage) save() {
	results := maps.Clone(p.calendar)
	p.app.Do(func() error { return player.Daily.Add(p.app.Library, p.person, results) }, func(err error) {
		if err != nil && !p.told {
			p.told = true
			p.app.Troubles.Complain(p.app.T("puzzles.unsaved"), err)
		}
	})
}

// Attended implements shell.Sleeper: a phone that is taken out again may be in a new day.
func (p *dailyPage) Attended(attended bool) {
	if attended && p.app.Pages.Top() == p {
		p.turnOver()
	}
}

func (p *dailyPage) open(d daily.Date) {
	of, err := daily.Puzzle(d)
	if err != nil {
		p.app.Troubles.Complain(p.app.T("daily.title"), err)
		return
	}
	t := newAttempt(p.app)
	t.open(dailyPuzzle{p, d}, &of)
	p.app.Pages.Push(t)
}

// Build implements shell.Page.
func (p *dailyPage) Build() fyne.CanvasObject {
	a, today := p.app, p.today()
	p.built = today
	var mend fyne.CanvasObject
	if p.calendar.Mendable(today) {
		mend = a.Item(nil, a.T("daily.yesterday"), a.T("daily.yesterday-why"), func() { p.open(today - 1) })
	}
	first := kit.Column(kit.Margin, p.streakCard(today), p.todayCard(today), mend)
	second := kit.Column(kit.Margin, p.monthCard(today), a.Caption(a.T("daily.about")).Centred())
	return a.Wide(a.Bar(a.T("daily.title")), kit.Columns(380, 2*kit.Margin, first, second))
}

// streakCard is the last seven days as lamps on a dark evening. Each that was solved on time is lit.
func (p *dailyPage) streakCard(today daily.Date) fyne.CanvasObject {
	a, night := p.app, look.Cloth(true)
	names := strings.Split(a.T("daily.weekdays"), ",")
	var lamps []fyne.CanvasObject
	for d := today - week + 1; d <= today; d++ {
		name := a.Text(names[d.Weekday()], 12).In(night.Muted).Centred().Lines(1)
		if d == today {
			name.Bold().In(night.Gold)
		}
		lamps = append(lamps, kit.Fill(kit.Column(0, picture.Show(picture.Lamp(p.calendar[d].OnTime), 38), name)))
	}
	solved := 0
	for _, r := range p.calendar {
		if r.Solved() {
			solved++
		}
	}
	streak := p.calendar.Streak(today)
	title := a.N("daily.streak", streak)
	if streak == 0 {
		title = a.T("daily.no-streak")
	}
	var record fyne.CanvasObject
	if solved > 0 {
		record = a.Caption(a.T("daily.record", "Longest", a.Number(p.calendar.Longest()), "Solved", a.Number(solved))).In(night.Muted).Centred()
	}
	return kit.Panel(night.Page, night.Line, kit.Inset(kit.Gap, kit.Margin, kit.Column(kit.Gap, a.Title(title).In(night.Gold).Centred(), kit.Row(0, lamps...), record)))
}

func (p *dailyPage) todayCard(today daily.Date) fyne.CanvasObject {
	a, r := p.app, p.calendar[today]
	if !r.Solved() {
		detail := dayName(a, today)
		if of, err := daily.Puzzle(today); err == nil {
			detail = words.Dotted(detail, words.Lesson(a.Catalog, of.Lesson).Name, words.Level(a.Catalog, of.Level()))
		}
		return a.Hero(a.T("daily.today"), detail, kit.Primary, func() { p.open(today) })
	}
	share, icon := files.ShareLabel(a, a.T("daily.copy"), theme.ContentCopyIcon())
	return a.Card(
		kit.Row(kit.Gap, badge(a, r.Mark, 34), kit.Fill(kit.Column(0, a.Heading(p.outcome(today)).In(a.Good), a.Caption(a.T("daily.tomorrow"))))),
		kit.Grid(130, kit.Gap,
			a.Button(share, icon, kit.Primary, func() { p.share(today) }),
			a.Button(a.T("daily.again"), theme.MediaReplayIcon(), kit.Plain, func() { p.open(today) })),
	)
}

// outcome says how a date's puzzle was solved.
func (p *dailyPage) outcome(d daily.Date) string {
	r := p.calendar[d]
	if r.Mark == puzzle.Helped {
		return p.app.T("daily.helped")
	}
	return p.app.N("daily.tries", r.Tries)
}

// shareLine gives nothing away about the puzzle.
func (p *dailyPage) shareLine(d daily.Date) string {
	a := p.app
	parts := []string{a.T("daily.line", "Day", dayName(a, d)), p.outcome(d)}
	if run := p.calendar.RunTo(d); run > 1 {
		parts = append(parts, a.N("daily.streak", run))
	}
	return words.Dotted(parts...)
}

func (p *dailyPage) share(d daily.Date) {
	line := p.shareLine(d)
	files.ShareText(p.app, line, func() { p.app.Sheets.Tell(p.app.T("daily.copied"), line) })
}

// dailyPuzzle is the source of a date's puzzle.
type dailyPuzzle struct {
	*dailyPage
	date daily.Date
}

func (c dailyPuzzle) showed() {
	c.calendar.Show(c.date)
	c.save()
}

func (c dailyPuzzle) tried(mark puzzle.Mark) (praise, banner string) {
	a := c.app
	if c.calendar[c.date].Solved() {
		return a.T("daily.stands"), ""
	}
	c.calendar.Try(c.date, c.today(), mark != puzzle.Unsolved)
	c.save()
	switch run := c.calendar.Streak(c.today()); {
	case !c.calendar[c.date].OnTime:
		return c.outcome(c.date), ""
	case run > 1:
		banner = a.N("daily.streak", run)
		return words.Dotted(c.outcome(c.date), banner), banner
	}
	return c.outcome(c.date), a.T("daily.first-lamp")
}

func (c dailyPuzzle) surround() surround {
	a, r := c.app, c.calendar[c.date]
	share, icon := files.ShareLabel(a, a.T("daily.copy"), theme.ContentCopyIcon())
	return surround{
		detail: dayName(a, c.date), keys: a.T("daily.keys"), mark: r.Mark,
		onward: share, onwardIcon: icon, goOn: kit.When(r.Solved(), func() { c.share(c.date) }),
	}
}
