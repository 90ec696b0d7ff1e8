package club

import (
	"errors"
	"io/fs"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/match"
	"carrom/player"
	"carrom/player/people"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// sheet opens one that is built from the event as it then stands, and ends in a way back.
func (p *page) sheet(build func(s *shell.Sheet, d display) []fyne.CanvasObject) {
	a := p.app
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		return append(build(s, p.display()), a.Button(a.T("common.back"), nil, kit.Quiet, s.Close))
	})
}

func (d display) gameHeading(f *club.Fixture) fyne.CanvasObject {
	return kit.Column(0, d.Title(d.Versus(f.Sides)), d.Caption(words.Dotted(d.Board(d.page.boardOf(f)), d.StageOf(f), d.Progress(f))))
}

// showTie shows a tie's one game, or lists its several.
func (p *page) showTie(t *club.Tie) {
	if len(t.Games) == 1 {
		p.showGame(t.Games[0].Key)
		return
	}
	p.sheet(func(_ *shell.Sheet, d display) []fyne.CanvasObject {
		return append([]fyne.CanvasObject{d.Title(d.BracketRound(t.Round))}, d.games(p.event.Rounds[t.Round][t.Place].Games)...)
	})
}

func (p *page) showGame(key string) {
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		switch f := p.event.Fixture(key); {
		case f == nil:
			return []fyne.CanvasObject{d.Body(d.T("club.not-open"))}
		case !f.Open():
			return p.finishedParts(s, d, f)
		case f.Playing != nil:
			return p.underWayParts(s, d, f)
		default:
			return p.waitingParts(s, d, f)
		}
	})
}

func (p *page) waitingParts(s *shell.Sheet, d display, f *club.Fixture) []fyne.CanvasObject {
	var ways []fyne.CanvasObject
	offer := func(at club.Venue, icon fyne.CanvasObject, name, detail string) {
		ways = append(ways, d.Item(icon, d.T(name), d.T(detail), s.Then(func() { p.begin(f, at) })))
	}
	if p.event.Busy(f) {
		return []fyne.CanvasObject{d.gameHeading(f), d.Note(d.T("club.busy")), p.byHand(s, f)}
	}
	if !p.event.Entrants[f.Sides[0]].HasBot() && !p.event.Entrants[f.Sides[1]].HasBot() {
		offer(club.OnWood, d.Disc(art.Queen, 28), "club.on-wood", "club.on-wood-detail")
		offer(club.OnPaper, d.Glyph(theme.DocumentIcon(), theme.ColorNameError, 28), "club.on-paper", "club.on-paper-detail")
	}
	here := "mode.computer"
	if p.app.Handheld() {
		here = "mode.phone"
	}
	offer(club.OnDevice, d.Glyph(kit.AimIcon(), theme.ColorNameError, 28), here, "club.in-app-detail")
	if !botsOnly(p.event, f) {
		offer(club.AtTable, d.Glyph(kit.ChatIcon(), theme.ColorNameError, 28), "club.at-table", "club.at-table-detail")
	}
	half := (len(ways) + 1) / 2
	return append([]fyne.CanvasObject{d.gameHeading(f)}, s.Halves(ways[:half:half], append(ways[half:], p.byHand(s, f)))...)
}

func (p *page) underWayParts(s *shell.Sheet, d display, f *club.Fixture) []fyne.CanvasObject {
	if scores, playing := p.bots.scores(f); playing {
		return []fyne.CanvasObject{d.gameHeading(f), d.Note(d.T("club.bots-playing", "Scores", words.Scores(d.Catalog, scores))), p.byHand(s, f)}
	}
	callOff := func() {
		p.app.Sheets.Confirm(d.T("club.call-off-title"), d.T("club.call-off-detail"), d.T("club.call-off"), s.Then(func() {
			p.change(func(e *club.Event) error {
				e.CallOff(f.Key)
				return nil
			}, nil)
		}))
	}
	var resume fyne.CanvasObject
	if f.Playing.Venue != club.OnPaper {
		resume = d.Button(d.T("start.continue"), theme.MediaPlayIcon(), kit.Primary, s.Then(func() { p.resume(f) }))
	}
	return []fyne.CanvasObject{d.gameHeading(f), resume, p.byHand(s, f), d.Button(d.T("club.call-off"), nil, kit.Plain, callOff)}
}

func (p *page) finishedParts(s *shell.Sheet, d display, f *club.Fixture) []fyne.CanvasObject {
	r := f.Result
	parts := []fyne.CanvasObject{d.gameHeading(f)}
	if !r.Walkover {
		parts = append(parts, d.Text(words.Scores(d.Catalog, r.Scores[:]), 30).Bold().Centred())
	}
	parts = append(parts, d.Heading(d.Verdict(r)).Centred())
	if f.Forfeited {
		return append(parts, d.Note(d.T("club.forfeited")))
	}
	if r.Game != "" {
		parts = append(parts, d.Button(d.T("club.see-game"), theme.HistoryIcon(), kit.Plain, s.Then(func() { p.app.Go(route.Record{ID: r.Game}) })))
	}
	return append(parts,
		d.Button(d.T("club.correct"), theme.DocumentCreateIcon(), kit.Plain, s.Then(func() { p.askResult(f, *r) })),
		d.Button(d.T("club.erase"), theme.ContentUndoIcon(), kit.Plain, s.Then(func() { p.amend(d.T("club.erase"), club.Erasure(f.Key)) })),
	)
}

// byHand leads to a result that nothing here has counted.
func (p *page) byHand(s *shell.Sheet, f *club.Fixture) fyne.CanvasObject {
	a := p.app
	ask := func(walkover bool) func() {
		return s.Then(func() {
			p.askResult(f, club.Result{Sitting: f.Sitting(club.OnPaper), Scores: p.scores[f.Key], Walkover: walkover})
		})
	}
	return kit.Grid(130*a.TextScale, kit.Gap, a.Button(a.T("club.enter-result"), nil, kit.Plain, ask(false)), a.Button(a.T("club.walkover"), nil, kit.Plain, ask(true)))
}

func (p *page) header(f *club.Fixture, at club.Venue) match.Header {
	return p.event.Header(f, at, func(m club.Member) match.Player {
		return match.Player{Level: m.Level, Name: namedIn(p.app.People())(m)}
	})
}

// seating is as in club.Event.Header.
func (p *page) seating(f *club.Fixture) (s people.Seating) {
	for seat := range p.event.Rules.Players {
		s[seat] = p.event.Entrants[f.Sides[seat%2]][seat/2].Person
	}
	return s
}

// begin notes the game's id before it starts, so that its result is found after a kill, or if it is finished from the history.
func (p *page) begin(f *club.Fixture, at club.Venue) {
	sitting := f.Sitting(at)
	if at != club.OnPaper {
		sitting.Game = p.header(f, at).ID
	}
	p.change(func(e *club.Event) error { return e.Begin(sitting) }, func() {
		if now := p.event.Fixture(f.Key); now != nil && now.Playing != nil && at != club.OnPaper {
			p.resume(now)
		}
	})
}

// resume starts the game if it has no record: it is new, nothing happened in it, or the record was deleted.
func (p *page) resume(f *club.Fixture) {
	a, at, seating := p.app, f.Playing.Venue, p.seating(f)
	if at == club.AtTable {
		p.host(f)
		return
	}
	h := p.header(f, at)
	h.ID = f.Playing.Game
	scorer := route.Scorer{ID: h.ID, NeedsWinner: !p.event.MayDraw(f)}
	shell.Load(a, "trouble.continue", func() (route.Route, error) {
		_, err := a.Library.Full(h.ID)
		switch missing := errors.Is(err, fs.ErrNotExist); {
		case missing && at == club.OnWood:
			return scorer, keepUnplayed(a.Library, h, seating)
		case missing:
			return route.Fixture{Header: h, People: seating}, nil
		case at == club.OnWood:
			return scorer, nil
		}
		return route.Continue{ID: h.ID, Fixture: true}, nil
	}, a.Go)
}

// keepUnplayed is for a real board, which is played on while the page goes elsewhere: its record cannot wait for the first score.
func keepUnplayed(l *player.Library, h match.Header, seating people.Seating) error {
	g, err := match.New(h)
	if err == nil {
		err = l.Seat(h.ID, seating, people.Nobody)
	}
	if err == nil {
		_, err = l.Keep(g)
	}
	return err
}

// host takes the result from the table itself, since a game that was given up and begun again is stored under another id.
func (p *page) host(f *club.Fixture) {
	h, sitting := p.header(f, club.AtTable), *f.Playing
	h.ID = sitting.Game
	p.app.Go(route.HostFixture{Header: h, People: p.seating(f), Over: func(g *match.Game) {
		p.change(func(e *club.Event) error {
			e.Finish(sitting, g)
			return nil
		}, nil)
	}})
}

func botsOnly(e *club.Event, f *club.Fixture) bool {
	return !slices.ContainsFunc(slices.Concat(e.Entrants[f.Sides[0]], e.Entrants[f.Sides[1]]), isPerson)
}

func isPerson(m club.Member) bool { return !m.IsBot() }
