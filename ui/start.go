package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/p2p"
	"carrom/player/people"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/page/about"
	"carrom/ui/page/climb"
	"carrom/ui/page/club"
	"carrom/ui/page/coach"
	"carrom/ui/page/firstlesson"
	"carrom/ui/page/friends"
	"carrom/ui/page/history"
	"carrom/ui/page/learn"
	"carrom/ui/page/play"
	"carrom/ui/page/profile"
	"carrom/ui/page/scorer"
	"carrom/ui/part/options"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// start is the first page: Play, the other pages and, below them, the settings.
type start struct {
	app  *shell.App
	view *board.View

	savedID string
	saved   *match.Game // the game to continue, if there is one
	tables  []p2p.Saved
	roster  *people.Roster // nil while no seat has a name
}

func newStart(a *shell.App) *start { return &start{app: a, view: a.NewBoard()} }

func (s *start) InView(inView bool) {
	if inView {
		s.Reload()
	}
}

// Reload looks for a game and any tables to go back to.
func (s *start) Reload() {
	a := s.app
	a.Disk.Do(func() func() {
		id, g, damage, err := a.Store.Latest()
		tables := p2p.Unfinished(a.Dir)
		return func() {
			if g != nil || s.saved != nil || len(tables)+len(s.tables) > 0 {
				s.savedID, s.saved, s.tables = id, g, tables
				s.rebuild()
			}
			if err != nil {
				a.Complain(a.T("trouble.continue"), err)
			}
			a.ReportDamage(damage)
		}
	})
}

func (s *start) rebuild() {
	if s.app.Top() == s {
		s.app.Rebuild()
	}
}

func (s *start) Build() fyne.CanvasObject {
	a := s.app
	position := match.NewPosition(a.Settings.GameRules())
	s.view.SetSurface(position.Surface())
	s.view.SetLayout(position.Layout)
	s.view.Stand(sim.South, gesture.Pose{})
	return newDoor(a, s.view, kit.Column(kit.Margin,
		kit.Column(kit.Gap, friends.Unfinished(a, s.tables, s.Reload), s.continueButton(), s.playButton()),
		kit.Column(kit.Gap, options.Mode(a), options.Game(a)),
		s.tiles(), s.settings(),
		a.Button(a.T("about.title"), theme.InfoIcon(), kit.Quiet, func() { a.Push(about.New(a)) }),
	))
}

func (s *start) continueButton() fyne.CanvasObject {
	if s.saved == nil {
		return nil
	}
	a, p := s.app, s.saved.Position()
	detail := words.Dotted(a.T("play.board", "N", a.Number(p.Board)), words.Running(a.Catalog, &p.State), a.N("history.strokes", s.saved.Strokes()))
	return a.Hero(a.T("start.continue"), detail, kit.Selected, func() { play.Continue(a, s.savedID) })
}

// taught begins a game, after the first lesson for someone who has never played.
func (s *start) taught(begin func()) {
	if firstlesson.Due(&s.app.Settings) {
		s.app.Push(firstlesson.New(s.app, begin))
	} else {
		begin()
	}
}

func (s *start) playButton() fyne.CanvasObject {
	a := s.app
	r, players := a.Settings.GameRules(), a.Settings.Players()
	who := a.N("start.players", r.Players)
	if a.Settings.Mode == shell.AgainstBots {
		who = a.N("start.bots", len(players)-1, "Level", words.Level(a.Catalog, a.Settings.Level))
	}
	detail := words.Dotted(who, words.Rules(a.Catalog, r))
	if a.Settings.Mode != shell.WithFriends {
		return a.Hero(a.T("start.play"), detail, kit.Primary, func() { s.taught(func() { play.Start(a) }) })
	}
	return kit.Column(kit.Gap,
		a.Hero(a.T("start.host"), detail, kit.Primary, func() { friends.Host(a) }),
		a.Hero(a.T("join.title"), a.T("start.join-detail"), kit.Raised, func() { a.Push(friends.Find(a)) }),
		friends.Internet(a),
	)
}

// climb plays one board of the household game against a rung.
func (s *start) climb(level match.Level) {
	r := rules.Default()
	r.Length = rules.OneBoard
	s.taught(func() {
		play.Begin(s.app, r, []match.Player{{Name: match.CleanName(s.app.Settings.Names[0])}, {Level: level}})
	})
}

func (s *start) tiles() fyne.CanvasObject {
	a := s.app
	tile := func(key string, icon fyne.Resource, page func(*shell.App) shell.Page) fyne.CanvasObject {
		return a.Tile(a.T(key), icon, func() { a.Push(page(a)) })
	}
	return kit.Grid(92*a.TextScale, kit.Gap-2,
		tile("climb.title", kit.PeakIcon(), func(a *shell.App) shell.Page { return climb.New(a, s.climb) }),
		tile("daily.title", theme.CalendarIcon(), coach.Daily),
		tile("puzzles.title", kit.StarIcon(), coach.Puzzles),
		tile("practice.title", kit.AimIcon(), func(a *shell.App) shell.Page { return coach.Practice(a, nil) }),
		tile("learn.title", theme.HelpIcon(), func(a *shell.App) shell.Page { return learn.New(a) }),
		tile("history.title", theme.HistoryIcon(), func(a *shell.App) shell.Page { return history.New(a) }),
		tile("people.title", theme.AccountIcon(), profile.People),
		tile("club.title", kit.CupIcon(), club.List),
		a.Tile(a.T("scorer.title"), theme.ListIcon(), func() { scorer.Open(a) }),
	)
}

func (s *start) settings() fyne.CanvasObject {
	a := s.app
	var level fyne.CanvasObject
	if slices.ContainsFunc(a.Settings.Players(), match.Player.IsBot) {
		level = options.Level(a)
	}
	if s.roster == nil && a.Settings.Names != [rules.MaxPlayers]string{} {
		s.roster = new(people.Roster)
		s.loadRoster()
	}
	lesson := func() { a.Push(firstlesson.New(a, func() {})) }
	return kit.Column(kit.Gap,
		a.Card(options.Players(a), level, options.SeatsOf(a, s.roster, s.loadRoster), options.Length(a), options.Scoring(a), options.Queen(a), options.AimLine(a), options.Speed(a)),
		options.HouseRules(a), options.LookAndSound(a),
		a.Item(nil, a.T("first.title"), "", lesson),
	)
}

func (s *start) loadRoster() {
	roster.Load(s.app, func(r *people.Roster) {
		s.roster = r
		s.rebuild()
	})
}
