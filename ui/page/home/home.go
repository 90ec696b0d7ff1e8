// Package home is the first page.
package home

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/match"
	"carrom/p2p"
	"carrom/player"
	"carrom/player/settings"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/board/gesture"
	"carrom/ui/kit"
	"carrom/ui/part/options"
	"carrom/ui/part/saved"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// start is the first page: Play, the other pages and, below them, the settings.
type start struct {
	app  *shell.App
	view *board.View

	unfinished
}

// unfinished is what there is to go back to.
type unfinished struct {
	game   *player.Record // or nil
	tables []p2p.Saved
}

// New returns the page.
func New(a *shell.App) shell.Page { return &start{app: a, view: a.Boards.NewBoard()} }

// Reload looks for a game and any tables to go back to.
func (s *start) Reload() {
	a := s.app
	shell.Load(a, "trouble.continue", func() (unfinished, error) {
		game, err := a.Library.Latest(false)
		return unfinished{game, p2p.Unfinished(a.Library.Dir())}, err
	}, func(found unfinished) {
		if found.game != nil || s.game != nil || len(found.tables)+len(s.tables) > 0 {
			s.unfinished = found
			a.Rebuild()
		}
	})
}

func (s *start) Build() fyne.CanvasObject {
	a := s.app
	position := match.NewPosition(a.Settings.GameRules())
	s.view.SetSurface(position.Surface())
	s.view.SetLayout(position.Layout)
	s.view.Stand(sim.South, gesture.Pose{})
	return layOut(a, s.view, kit.Column(kit.Margin,
		kit.Column(kit.Gap, saved.List(a, s.tables), s.continueButton(), s.playButton()),
		kit.Column(kit.Gap, options.Mode(a), options.Game(a)),
		s.tiles(), s.choices(),
		a.Button(a.T("about.title"), theme.InfoIcon(), kit.Quiet, func() { a.Go(route.About{}) }),
	))
}

func (s *start) continueButton() fyne.CanvasObject {
	if s.game == nil {
		return nil
	}
	a, p := s.app, s.game.Full.Position()
	detail := words.Dotted(a.T("play.board", "N", a.Number(p.Board)), words.Running(a.Catalog, &p.State), a.N("history.strokes", s.game.Full.Strokes()))
	return a.Hero(a.T("start.continue"), detail, kit.Selected, func() { a.Go(route.Continue{ID: s.game.ID}) })
}

func (s *start) playButton() fyne.CanvasObject {
	a := s.app
	r := a.Settings.GameRules()
	players, seating := a.Settings.Lineup(a.People())
	who := a.N("start.players", r.Players)
	if a.Settings.Mode == settings.AgainstBots {
		who = a.N("start.bots", len(players)-1, "Level", words.Level(a.Catalog, a.Settings.Level))
	}
	detail := words.Dotted(who, words.Rules(a.Catalog, r))
	if a.Settings.Mode != settings.WithFriends {
		return a.Hero(a.T("start.play"), detail, kit.Primary, func() { a.Go(route.NewGame{Rules: r, Players: players, People: seating}) })
	}
	return kit.Column(kit.Gap,
		a.Hero(a.T("start.host"), detail, kit.Primary, func() { a.Go(route.Host{}) }),
		a.Hero(a.T("join.title"), a.T("start.join-detail"), kit.Raised, func() { a.Go(route.Join{}) }),
		options.Internet(a),
	)
}

func (s *start) tiles() fyne.CanvasObject {
	a := s.app
	tile := func(key string, icon fyne.Resource, to route.Route) fyne.CanvasObject {
		return a.Tile(a.T(key), icon, func() { a.Go(to) })
	}
	return kit.Grid(92*a.TextScale, kit.Gap-2,
		tile("climb.title", kit.PeakIcon(), route.Climb{}), tile("daily.title", theme.CalendarIcon(), route.Daily{}),
		tile("puzzles.title", kit.StarIcon(), route.Puzzles{}), tile("practice.title", kit.AimIcon(), route.Practice{}),
		tile("learn.title", theme.HelpIcon(), route.Learn{}), tile("history.title", theme.HistoryIcon(), route.History{}),
		tile("people.title", theme.AccountIcon(), route.People{}), tile("club.title", kit.CupIcon(), route.Club{}),
		tile("scorer.title", theme.ListIcon(), route.Scorer{}),
	)
}

func (s *start) choices() fyne.CanvasObject {
	a := s.app
	var level fyne.CanvasObject
	if players, _ := a.Settings.Lineup(a.People()); slices.ContainsFunc(players, match.Player.IsBot) {
		level = options.Level(a)
	}
	lesson := func() { a.Go(route.FirstLesson{}) }
	return kit.Column(kit.Gap,
		a.Card(options.Players(a), level, options.Seats(a), options.Length(a), options.Scoring(a), options.Queen(a), options.AimLine(a), options.Speed(a)),
		options.HouseRules(a), options.LookAndSound(a),
		a.Item(nil, a.T("first.title"), "", lesson),
	)
}
