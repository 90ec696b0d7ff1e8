// Package puzzles is the pages of the lessons and the daily puzzle. They show and ask; carrom/coach judges.
package puzzles

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/coach"
	"carrom/coach/puzzle"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/kit"
	"carrom/ui/part/boardpage"
	"carrom/ui/part/cheer"
	"carrom/ui/part/coaching"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/sound"
	"carrom/ui/words"
)

// source is where a puzzle comes from, and where it is noted how it went: a lesson or the calendar.
type source interface {
	// showed notes that the solution was seen.
	showed()
	// tried notes a try. It returns the praise for one that earned a mark, and a banner if that is worth one.
	tried(puzzle.Mark) (praise, banner string)
	surround() surround
}

// surround is what a source puts round the board.
type surround struct {
	detail, keys string
	mark         puzzle.Mark
	extra        fyne.CanvasObject // may be nil

	// The button that leads on, which N presses too.
	onward     string
	onwardIcon fyne.Resource
	goOn       func()
}

// attempt is one puzzle being tried.
type attempt struct {
	boardpage.Page
	app    *shell.App
	source source
	puzzle *puzzle.Puzzle

	position match.Position
	made     int // strokes of this try
	solved   bool
	shown    bool // the solution has been seen
	note     string
	goOn     func()
	cheer    *cheer.Layer
}

func newAttempt(a *shell.App) *attempt {
	return &attempt{Page: boardpage.New(a), app: a, cheer: cheer.New(a)}
}

// Build implements shell.Page.
func (t *attempt) Build() fyne.CanvasObject {
	t.app.Boards.Dress(t.View)
	return kit.Stack(t.LayOut(t.refresh), kit.Box(kit.Plan{Arrange: func(size fyne.Size) { kit.SettingFor(size).Board.Put(t.cheer.Container) }}, t.cheer.Container))
}

// InView implements shell.Shown.
func (t *attempt) InView(inView bool) {
	t.Page.InView(inView)
	t.cheer.Clear()
}

func (t *attempt) open(c source, p *puzzle.Puzzle) {
	t.source, t.puzzle, t.shown = c, p, false
	t.restart()
}

// reset sets the puzzle up, with nobody holding the striker.
func (t *attempt) reset(note string) {
	t.Halt()
	t.position, t.made, t.solved, t.note = t.puzzle.Position(), 0, false, note
	t.View.SetLayout(t.position.Layout)
	t.View.SetMarks(nil)
}

func (t *attempt) restart() {
	t.reset("")
	t.ask()
}

// ask hands over the striker. Once the solution has been shown, its line is there to follow.
func (t *attempt) ask() {
	t.Ask(&t.position, t.shoot)
	if t.shown {
		t.showGuide()
	}
	t.refresh()
}

func (t *attempt) showGuide() {
	s, film := t.guide()
	if film == nil {
		return
	}
	t.Advise(&t.position, s, 0)
	if t.note == "" {
		t.note = t.app.T("puzzle.follow", "Power", t.app.Percent(s.Fraction()))
	}
}

// guide returns the solution's next stroke. Its film is nil if that no longer works from here.
func (t *attempt) guide() (sim.Stroke, *sim.Film) {
	if t.made >= len(t.puzzle.Solution) {
		return sim.Stroke{}, nil
	}
	s := t.puzzle.Solution[t.made]
	move, film, err := t.position.Strike(s)
	if err != nil || t.puzzle.Lesson.Judge(&t.position, &move) == puzzle.Failed {
		return s, nil
	}
	return s, film
}

// play shows a stroke, moves on to the position after it, and says how the try stands.
func (t *attempt) play(s sim.Stroke, then func(puzzle.Status, *match.Move, *sim.Film)) {
	move, film, err := t.position.Strike(s)
	if err != nil {
		t.restart()
		t.app.Troubles.Complain(t.app.T("trouble.move"), err)
		return
	}
	status := t.puzzle.Lesson.Judge(&t.position, &move)
	if status == puzzle.Failed {
		t.Show(stage.Scene{Film: film, Done: func() { then(status, &move, film) }})
		return
	}
	t.Show(stage.Scene{Film: film, Settled: &move.Settled, Done: func() {
		t.position, t.made = move.Next(), t.made+1
		then(status, &move, film)
	}})
}

func (t *attempt) shoot(s sim.Stroke) {
	a := t.app
	t.Halt()
	t.View.SetMarks(nil)
	t.play(s, func(status puzzle.Status, move *match.Move, film *sim.Film) {
		switch {
		case status == puzzle.Failed:
			t.fail(move, film)
		case status == puzzle.Solved:
			t.succeed(film)
		case move.Ruling.Reasons.Has(rules.QueenWaiting):
			t.note = a.T("puzzle.cover")
			t.ask()
		default:
			t.note = a.T("puzzle.go-on")
			t.ask()
		}
	})
}

func (t *attempt) succeed(film *sim.Film) {
	mark := puzzle.Unaided
	if t.shown {
		mark = puzzle.Helped
	}
	praise, banner := t.source.tried(mark)
	t.solved, t.note = true, praise
	t.View.SetMarks(board.Trails(film))
	if banner == "" {
		t.app.Sound.Chime(true)
	} else {
		t.app.Sound.Cheer(sound.Slam)
		t.cheer.Throw(banner, cheer.Grand, 0)
	}
	t.refresh()
}

// fail says what went wrong, and sets the puzzle up again under the paths of that stroke.
func (t *attempt) fail(move *match.Move, film *sim.Film) {
	const lookTime = 0.7 // seconds
	a, before := t.app, t.position
	t.source.tried(puzzle.Unsolved)
	t.View.SetMarks(board.Trails(film))
	t.Job.Start(a.Loop, func(context.Context) func() {
		miss, found := coach.Diagnose(&before, move.Stroke)
		return func() {
			t.note = t.whatWentWrong(move, miss, found)
			t.refresh()
			t.View.Time.Wait(lookTime, func() {
				t.View.Glide(t.puzzle.Layout, func() {
					if t.made > 0 {
						t.View.SetMarks(nil)
					}
					t.position, t.made = t.puzzle.Position(), 0
					t.ask()
				})
			})
		}
	})
}

func (t *attempt) whatWentWrong(move *match.Move, miss coach.Miss, found bool) string {
	a := t.app
	var uncovered string
	if move.Ruling.Reasons.Has(rules.QueenUncovered) {
		uncovered = a.T("puzzle.uncovered")
	}
	switch {
	case move.Ruling.Reasons.Has(rules.BoardOver) && move.Scored():
		return a.T("review.lost-board")
	case found:
		return coaching.Paragraph(uncovered, coaching.Fault(a.Catalog, miss), coaching.Remedy(a.Catalog, move.Stroke, miss))
	}
	return coaching.Paragraph(coaching.WhatFell(a.Catalog, &move.Outcome), uncovered, a.T("puzzle.another-way"))
}

// showMe plays the solution from the start.
func (t *attempt) showMe() {
	t.shown = true
	t.source.showed()
	t.reset(words.Lesson(t.app.Catalog, t.puzzle.Lesson).Technique)
	t.refresh()
	t.demonstrate()
}

func (t *attempt) demonstrate() {
	const lookTime = 0.6 // seconds
	s, film := t.guide()
	if film == nil {
		t.View.Time.Wait(lookTime, func() { t.View.Glide(t.puzzle.Layout, t.restart) })
		return
	}
	t.View.SetMarks(board.Advice(film, 0))
	t.View.Perform(sim.South, s, nil, func() {
		t.View.Time.Wait(lookTime, func() {
			t.play(s, func(puzzle.Status, *match.Move, *sim.Film) { t.demonstrate() })
		})
	})
}

func (t *attempt) refresh() {
	if !t.Built() {
		return
	}
	a, said, s := t.app, words.Lesson(t.app.Catalog, t.puzzle.Lesson), t.source.surround()
	goal, note, nextStyle := said.Goal, fyne.CanvasObject(a.Text(said.Technique, 14).In(a.Muted).Centred()), kit.Plain
	t.goOn = s.goOn
	if t.solved {
		goal, nextStyle = a.T("puzzle.solved"), kit.Primary
	}
	if t.note != "" {
		note = a.Note(t.note)
	}
	var won fyne.CanvasObject
	if b := badge(a, s.mark, 26); b != nil {
		won = kit.Inset(kit.Tight, 0, b)
	}
	tools := boardpage.Tools(
		boardpage.Tool(a, a.T("puzzle.again"), theme.MediaReplayIcon(), kit.Plain, t.restart),
		boardpage.Tool(a, a.T("puzzle.show"), theme.VisibilityIcon(), kit.Plain, t.showMe),
		boardpage.Tool(a, s.onward, s.onwardIcon, nextStyle, s.goOn),
	)
	detail := words.Dotted(s.detail, words.Level(a.Catalog, t.puzzle.Level()))
	t.SetPanels(t.Bar(goal, nil, detail, won), boardpage.Foot{Keys: s.keys, Top: kit.Column(kit.Tight+2, tools, note), Bottom: s.extra})
}

// Key implements shell.Keyer.
func (t *attempt) Key(k shell.Key) bool {
	return t.Pad.Key(k.KeyEvent, k.Shift, k.Repeat) || k.Press(map[fyne.KeyName]func(){
		fyne.KeyR: t.restart, fyne.KeyH: t.showMe, fyne.KeyN: t.goOn,
	})
}

// Open implements shell.Opener.
func Open(a *shell.App, r route.Route) bool {
	switch r := r.(type) {
	case route.Puzzles:
		a.Pages.Push(newLessons(a, r.Lessons))
	case route.Daily:
		a.Pages.Push(newDaily(a))
	default:
		return false
	}
	return true
}
