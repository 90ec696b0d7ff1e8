package review

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"carrom/coach"
	"carrom/match"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/board/gesture"
	"carrom/ui/loop/task"
	"carrom/ui/native"
	"carrom/ui/part/boardpage"
	"carrom/ui/part/stage"
	"carrom/ui/shell"
	"carrom/ui/words"
)

// motion is how far a replay will run by itself.
type motion int

const (
	paused motion = iota
	oneStroke
	onward
)

// replay shows a game stroke by stroke.
type replay struct {
	boardpage.Page
	app     *shell.App
	game    *match.Game
	reader  reader
	strokes []*match.Game

	index  int       // of the stroke shown; one past the last for the end of the record
	film   *sim.Film // nil at the end
	exact  bool
	at     float64 // seconds into the film
	motion motion
	paths  bool

	overReview               bool // the page under this one is the game's review
	strokeSlider, timeSlider *slider
	summary                  *coach.Summary // nil until it is worked out, and for a game with no stroke
	summing                  task.Latest
	lead                     *lead
}

// showEntry pauses just before the stroke that is the record's nth entry.
func (r *replay) showEntry(entry int) {
	r.show(slices.IndexFunc(r.strokes, func(s *match.Game) bool { return s.Len() >= entry }))
}

func newReplay(a *shell.App, g *match.Game, you int) *replay {
	r := &replay{Page: boardpage.New(a), app: a, game: g, reader: reader{a, you}, strokes: coach.Strokes(g), paths: true}
	r.View.SetSurface(g.Position().Surface())
	r.View.SetAimLine(board.NoLine)
	r.View.Time.Speed = 1
	if you != words.Nobody {
		r.View.SetBottom(match.EdgeOf(g.Header().Rules.Players, you))
	}
	r.show(0)
	if len(r.strokes) > 0 {
		r.summing.Start(a.Loop, func(context.Context) func() {
			summary := coach.Summarise(g)
			return func() {
				r.summary = &summary
				r.refresh()
			}
		})
	}
	return r
}

func (r *replay) atEnd() bool { return r.index == len(r.strokes) }

// played reports whether the stroke shown has come to rest.
func (r *replay) played() bool { return !r.atEnd() && r.at >= board.Length(r.film) }

// before returns the game as it stood before the stroke shown, or as it ends.
func (r *replay) before() *match.Game {
	if r.atEnd() {
		return r.game
	}
	return r.strokes[r.index].Prev()
}

// show pauses just before a stroke.
func (r *replay) show(index int) {
	r.load(index)
	r.pause()
}

func (r *replay) load(index int) {
	r.index, r.film, r.exact, r.at = min(max(index, 0), len(r.strokes)), nil, false, 0
	if !r.atEnd() {
		r.film, r.exact = coach.Film(r.strokes[r.index])
	}
}

// drawPaths shows the gist of a stroke before it is made, and then every path as it grows.
func (r *replay) drawPaths() {
	switch {
	case !r.paths || !r.exact:
		r.View.SetMarks(nil)
	case r.at == 0:
		r.View.SetMarks(gist(r.film))
	default:
		r.View.SetMarks(trailsUntil(r.film, r.at))
	}
}

// setMotion keeps the screen awake for as long as the game plays on untouched.
func (r *replay) setMotion(m motion) {
	if (m == onward) != (r.motion == onward) {
		native.KeepAwake(m == onward)
	}
	r.motion = m
}

func (r *replay) pause() {
	r.Halt()
	r.setMotion(paused)
	r.seek(r.at)
	r.refresh()
}

// seek shows the stroke as it is so many seconds in.
func (r *replay) seek(seconds float64) {
	r.at = seconds
	switch {
	case r.played():
		r.View.SetLayout(r.strokes[r.index].Last().Move.Settled)
	case seconds > 0:
		r.View.Seek(r.film, seconds)
	default:
		position := r.before().Position()
		r.View.SetLayout(position.Layout)
		if !r.atEnd() {
			r.View.Stand(position.Edge(), gesture.PoseOf(r.strokes[r.index].Last().Move.Stroke))
		}
	}
	r.drawPaths()
	r.moveSliders()
}

func (r *replay) moveSliders() {
	if r.strokeSlider == nil {
		return
	}
	r.strokeSlider.set(float64(r.index) / float64(max(1, len(r.strokes))))
	if r.atEnd() {
		r.timeSlider.set(1)
	} else {
		r.timeSlider.set(r.at / board.Length(r.film))
	}
}

// run plays on from where the replay stands.
func (r *replay) run(m motion) {
	const aimTime = 0.5 // seconds, at any speed
	r.Halt()
	r.setMotion(m)
	if !r.played() {
		r.refresh()
		r.roll()
		return
	}
	r.load(r.index + 1)
	if r.atEnd() {
		r.pause()
		return
	}
	r.seek(0)
	r.refresh()
	r.View.Time.Wait(aimTime*r.View.Time.Speed, r.roll)
}

func (r *replay) roll() {
	const restTime = 0.5
	scene := stage.Scene{Film: r.film, From: r.at, Settled: new(r.strokes[r.index].Last().Move.Settled), Done: r.pause}
	scene.Tick = func(at float64) {
		r.at = at
		r.drawPaths()
		r.moveSliders()
	}
	scene.Stopped = func() { r.at = board.Length(r.film) }
	if r.motion == onward {
		scene.Linger, scene.Done = restTime*r.View.Time.Speed, func() { r.run(onward) }
	}
	r.Show(scene)
}

// InView implements shell.Shown.
func (r *replay) InView(inView bool) {
	r.Page.InView(inView)
	if !inView {
		r.pause()
	}
}

// Attended implements shell.Sleeper.
func (r *replay) Attended(attended bool) {
	if !attended && r.motion != paused && fyne.CurrentDevice().IsMobile() {
		r.pause()
	}
}
