package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/p2p"
	"carrom/sim"
	"carrom/ui/about"
	"carrom/ui/board"
	"carrom/ui/coach"
	"carrom/ui/friends"
	"carrom/ui/gesture"
	"carrom/ui/history"
	"carrom/ui/kit"
	"carrom/ui/learn"
	"carrom/ui/options"
	"carrom/ui/play"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// start is the first page: Play, the other pages, and every setting.
type start struct {
	app  *shell.App
	view *board.View

	savedID string
	saved   *match.Game // the game to continue, if there is one
	tables  []p2p.Saved
}

func newStart(a *shell.App) *start {
	s := &start{app: a, view: a.NewBoard()}
	s.view.SetLayout(sim.Rack(sim.South))
	s.view.Stand(sim.South, gesture.Pose{})
	return s
}

func (s *start) InView(inView bool) {
	if inView {
		s.Reload()
	}
}

// Reload looks for a game and a table to go back to.
func (s *start) Reload() {
	a := s.app
	id, g, damage, err := a.Store.Latest()
	tables := p2p.Unfinished(a.Dir)
	if g != nil || s.saved != nil || len(tables)+len(s.tables) > 0 {
		s.savedID, s.saved, s.tables = id, g, tables
		a.Rebuild()
	}
	if err != nil {
		a.Complain(a.T("trouble.continue"), err)
	}
	a.ReportDamage(damage)
}

func (s *start) Build() fyne.CanvasObject {
	a := s.app
	picture := kit.Fixed(0, 0, kit.Stack()) // holds the board's place in the column
	name := kit.Column(-4, a.Text(a.T("app.name"), 34).Bold().Lines(1), a.Caption(a.T("app.tagline")))
	title := kit.Grid(180, kit.Tight, name, kit.Row(0, kit.Fill(options.Language(a))))
	column := kit.NewScroll(kit.Limit(560, kit.Inset(kit.Margin, kit.Margin, kit.Column(kit.Margin,
		kit.Row(kit.Margin, picture, kit.Fill(title)),
		kit.Column(kit.Gap, s.tableButton(), s.continueButton(), s.playButton()),
		s.tiles(), s.gameSettings(), s.viewSettings(),
		a.Button(a.T("about.title"), theme.InfoIcon(), kit.Quiet, func() { a.Push(about.New(a)) }),
	))))
	return beside(s.view, picture, column)
}

// beside shows the board large beside the column where the window is wide
// enough, and otherwise small, in its place within the column.
func beside(view *board.View, place *fyne.Container, column fyne.CanvasObject) fyne.CanvasObject {
	const columnWidth, small = 420, 124
	large := kit.Stack()
	return kit.Box(kit.Plan{Arrange: func(size fyne.Size) {
		side := min(size.Height-4*kit.Margin, size.Width-columnWidth-3*kit.Margin)
		wide := side >= 300
		place.Hidden, large.Hidden = wide, !wide
		if !wide {
			inner := kit.Fixed(small, small, view)
			place.Layout, place.Objects, large.Objects = inner.Layout, inner.Objects, nil
			kit.Place(column, 0, 0, size.Width, size.Height)
			return
		}
		place.Objects, large.Objects = nil, []fyne.CanvasObject{view}
		left := (size.Width - side - columnWidth) / 2
		kit.Place(large, left, (size.Height-side)/2, side, side)
		kit.Place(column, left+side+kit.Margin, 0, columnWidth, size.Height)
	}}, large, column)
}

func (s *start) continueButton() fyne.CanvasObject {
	if s.saved == nil {
		return nil
	}
	a, p := s.app, s.saved.Position()
	detail := words.Dotted(
		a.T("play.board", "N", a.Number(p.Board)), words.Scores(a.Catalog, p.Scores[:p.Rules.Sides()]), a.N("history.strokes", s.saved.Strokes()),
	)
	return a.Hero(a.T("start.continue"), detail, kit.Selected, func() { play.Continue(a, s.savedID) })
}

func (s *start) tableButton() fyne.CanvasObject {
	if len(s.tables) == 0 {
		return nil
	}
	a, table := s.app, s.tables[0]
	detail := a.Date(table.Changed.Local())
	if table.Code != "" {
		detail = words.Dotted(a.Digits(table.Code), detail)
	}
	return a.Hero(a.T("start.table"), detail, kit.Selected, func() { friends.Resume(a, table) })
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
		return a.Hero(a.T("start.play"), detail, kit.Primary, func() { play.Start(a) })
	}
	return kit.Column(kit.Gap,
		a.Hero(a.T("start.host"), detail, kit.Primary, func() { friends.Host(a) }),
		a.Hero(a.T("join.title"), a.T("start.join-detail"), kit.Raised, func() { a.Push(friends.Find(a)) }),
	)
}

func (s *start) tiles() fyne.CanvasObject {
	a := s.app
	return kit.Grid(70*a.TextScale, kit.Gap-2,
		a.Tile(a.T("learn.title"), theme.HelpIcon(), func() { a.Push(learn.New(a)) }),
		a.Tile(a.T("practice.title"), kit.AimIcon(), func() { a.Push(coach.Practice(a, nil)) }),
		a.Tile(a.T("puzzles.title"), kit.StarIcon(), func() { a.Push(coach.Puzzles(a)) }),
		a.Tile(a.T("history.title"), theme.HistoryIcon(), func() { a.Push(history.New(a)) }),
	)
}

func (s *start) gameSettings() fyne.CanvasObject {
	a := s.app
	var level fyne.CanvasObject
	if slices.ContainsFunc(a.Settings.Players(), match.Player.IsBot) {
		level = options.Level(a)
	}
	var internet fyne.CanvasObject
	if a.Settings.Mode == shell.WithFriends {
		internet = friends.Internet(a)
	}
	return a.Card(
		options.Mode(a), internet, options.Players(a), level, options.Seats(a),
		options.Length(a), options.Scoring(a), options.Queen(a), options.MoreRules(a),
	)
}

func (s *start) viewSettings() fyne.CanvasObject {
	a := s.app
	return a.Card(options.AimLine(a), options.Speed(a), options.Shade(a), options.TextSize(a), options.Sound(a))
}
