package coach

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
	"carrom/ui/part/stage"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// course is where a puzzle comes from, and where it is noted how it went: a lesson or the calendar.
type course interface {
	// showed notes that the solution was seen.
	showed()
	// tried notes a try, and returns the praise for one that earned a mark.
	tried(puzzle.Mark) string
	setting() setting
}

// setting is what a course puts round the board.
type setting struct {
	title, detail, keys string
	mark                puzzle.Mark
	extra               fyne.CanvasObject // may be nil

	// The button that leads on, which N presses too.
	onward     string
	onwardIcon fyne.Resource
	goOn       func()
}

// attempt is one puzzle being tried.
type attempt struct {
	desk
	course course
	puzzle *puzzle.Puzzle

	position match.Position
	made     int // strokes of this try
	solved   bool
	shown    bool // the solution has been seen
	note     string
	goOn     func()
}

// Build implements shell.Page.
func (t *attempt) Build() fyne.CanvasObject {
	t.app.Boards.Dress(t.View)
	return t.build(200, t.refresh)
}

func (t *attempt) open(c course, p *puzzle.Puzzle) {
	t.course, t.puzzle, t.shown = c, p, false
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
	t.solved, t.note = true, t.course.tried(mark)
	t.View.SetMarks(board.Trails(film))
	t.app.Sound.Chime(true)
	t.refresh()
}

// fail says what went wrong, and sets the puzzle up again under the paths of that stroke.
func (t *attempt) fail(move *match.Move, film *sim.Film) {
	const lookTime = 0.7 // seconds
	a, before := t.app, t.position
	t.course.tried(puzzle.Unsolved)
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
		return paragraph(uncovered, fault(a.Catalog, miss), remedy(a.Catalog, move.Stroke, miss))
	}
	return paragraph(whatFell(a.Catalog, &move.Outcome), uncovered, a.T("puzzle.another-way"))
}

// showMe plays the solution from the start.
func (t *attempt) showMe() {
	t.shown = true
	t.course.showed()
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
	if !t.built {
		return
	}
	a, said := t.app, words.Lesson(t.app.Catalog, t.puzzle.Lesson)
	goal, note, nextStyle := a.Body(said.Goal), fyne.CanvasObject(a.Text(said.Technique, 14).In(a.Muted).Centred()), kit.Plain
	s := t.course.setting()
	t.goOn = s.goOn
	if t.solved {
		goal, nextStyle = a.Heading(a.T("puzzle.solved")).In(a.Good), kit.Primary
	}
	if t.note != "" {
		note = a.Note(t.note)
	}
	detail := words.Dotted(s.detail, words.Level(a.Catalog, t.puzzle.Level()))
	var won fyne.CanvasObject
	if b := badge(a, s.mark, 26); b != nil {
		won = kit.Inset(kit.Tight, 0, b)
	}
	t.setPanels(t.bar(s.title, nil, detail, won), panel{keys: s.keys, extra: s.extra, controls: kit.Column(kit.Tight+2, tools(
		tool(a, a.T("puzzle.again"), theme.MediaReplayIcon(), kit.Plain, t.restart),
		tool(a, a.T("puzzle.show"), theme.VisibilityIcon(), kit.Plain, t.showMe),
		tool(a, s.onward, s.onwardIcon, nextStyle, s.goOn),
	), goal.Bold().Centred().Lines(1)), texts: []fyne.CanvasObject{note}})
}

// Key implements shell.Keyer.
func (t *attempt) Key(k shell.Key) bool {
	return t.Pad.Key(k.KeyEvent, k.Shift, k.Repeat) || press(k, map[fyne.KeyName]func(){
		fyne.KeyR: t.restart, fyne.KeyH: t.showMe, fyne.KeyN: t.goOn,
	})
}
