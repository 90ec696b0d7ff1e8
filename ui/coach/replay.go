package coach

import (
	"context"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"carrom/coach"
	"carrom/match"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/gesture"
	"carrom/ui/internal/ownseat"
	"carrom/ui/internal/stage"
	"carrom/ui/internal/task"
	"carrom/ui/native"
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
	desk
	game    *match.Game
	reader  reader
	strokes []*match.Game

	index  int       // of the stroke shown; one past the last for the end of the record
	film   *sim.Film // nil at the end
	exact  bool
	at     float64 // seconds into the film
	motion motion
	paths  bool

	overReview    bool // the page under this one is the game's review
	course, scrub *slider
	summary       *coach.Summary // nil until it is worked out, and for a game with no stroke
	summing       task.Latest
	chart         *chart
	chartCard     fyne.CanvasObject
}

// Replay returns the page on which a game, finished or not, is watched again.
func Replay(a *shell.App, g *match.Game) shell.Page { return newReplay(a, g) }

// ReplayAt is Replay, opened just before the stroke that is the record's nth entry.
func ReplayAt(a *shell.App, g *match.Game, entry int) shell.Page {
	r := newReplay(a, g)
	r.show(slices.IndexFunc(r.strokes, func(s *match.Game) bool { return s.Len() >= entry }))
	return r
}

func newReplay(a *shell.App, g *match.Game) *replay {
	r := &replay{desk: newDesk(a), game: g, strokes: coach.Strokes(g), paths: true}
	r.View.SetSurface(g.Position().Surface())
	r.View.SetAimLine(board.NoLine)
	r.View.Time.Speed = 1
	r.sitAt(ownseat.Guess(a, g))
	ownseat.Recall(a, g, r.sitAt)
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

// sitAt tells the game to the player of a seat, and shows it from there.
func (r *replay) sitAt(seat int) {
	if r.reader = (reader{r.app, seat}); seat != words.Nobody {
		r.View.SetBottom(match.EdgeOf(r.game.Header().Rules.Players, seat))
	}
	r.chart = nil
	r.refresh()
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
	switch r.at = seconds; {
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
	if r.course == nil {
		return
	}
	r.course.set(float64(r.index) / float64(max(1, len(r.strokes))))
	if r.atEnd() {
		r.scrub.set(1)
	} else {
		r.scrub.set(r.at / board.Length(r.film))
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
	if r.load(r.index + 1); r.atEnd() {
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

func (r *replay) toggle() {
	if r.motion != paused {
		r.pause()
		return
	}
	if r.atEnd() {
		r.show(0)
	}
	if !r.atEnd() {
		r.run(onward)
	}
}

// next plays the stroke that is waiting, and cuts short one that is running.
func (r *replay) next() {
	if r.atEnd() {
		return
	}
	if r.motion != paused {
		r.at = board.Length(r.film)
	}
	r.run(oneStroke)
}

func (r *replay) previous() {
	if r.at > 0 {
		r.show(r.index)
	} else {
		r.show(r.index - 1)
	}
}

func (r *replay) pickStroke(fraction float64) {
	if index := int(math.Round(fraction * float64(len(r.strokes)))); index != r.index || r.motion != paused {
		r.show(index)
	}
}

func (r *replay) pickTime(fraction float64) {
	if r.atEnd() {
		return
	}
	if r.motion != paused {
		r.pause()
	}
	r.seek(min(max(fraction, 0), 1) * board.Length(r.film))
}

// boards returns the index of the first stroke of each board but the first.
func (r *replay) boards() []int {
	var starts []int
	for i, g := range r.strokes {
		if move := g.Last().Move; move.Ruling.Racked() {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// skipBoard goes to the nearest start of a board, forwards or back.
func (r *replay) skipBoard(forwards bool) {
	starts := slices.Concat([]int{0}, r.boards(), []int{len(r.strokes)})
	i, on := slices.BinarySearch(starts, r.index)
	switch {
	case !forwards:
		i--
	case on:
		i++
	}
	r.show(starts[min(max(i, 0), len(starts)-1)])
}

func (r *replay) nextSpeed() {
	speeds := []float64{1, 0.5, 0.25, 0.1, 2}
	r.View.Time.Speed = speeds[(slices.Index(speeds, r.View.Time.Speed)+1)%len(speeds)]
	if r.motion != paused && !r.played() {
		r.run(r.motion) // so that the sound keeps time
	}
	r.refresh()
}

func (r *replay) togglePaths() {
	r.paths = !r.paths
	r.drawPaths()
	r.refresh()
}

// practise opens the position on the board, or the one before a stroke that has not come to rest.
func (r *replay) practise() {
	from := r.before()
	if r.played() && !r.strokes[r.index].Over() {
		from = r.strokes[r.index]
	}
	page := newPractice(r.app, from.Position())
	page.View.SetBottom(r.View.Bottom())
	r.app.Push(page)
}

func (r *replay) review() {
	if r.overReview {
		r.app.Pop()
		return
	}
	page := newReview(r.app, r.game)
	page.under = r
	r.app.Push(page)
}

// InView implements shell.Watcher.
func (r *replay) InView(inView bool) {
	if r.desk.InView(inView); !inView {
		r.pause()
	}
}

// Attended implements shell.Sleeper.
func (r *replay) Attended(attended bool) {
	if !attended && r.motion != paused && fyne.CurrentDevice().IsMobile() {
		r.pause()
	}
}

// Key implements shell.Keyer.
func (r *replay) Key(k shell.Key) bool {
	const frame = 1.0 / 60 // of the stroke
	switch {
	case k.Name == fyne.KeyLeft:
		r.previous()
	case k.Name == fyne.KeyRight && k.Repeat:
		r.show(r.index + 1)
	case k.Name == fyne.KeyRight:
		r.next()
	case k.Name == fyne.KeyUp:
		r.pickTime(r.scrub.meter.value - frame)
	case k.Name == fyne.KeyDown:
		r.pickTime(r.scrub.meter.value + frame)
	default:
		return press(k, map[fyne.KeyName]func(){
			fyne.KeySpace: r.toggle, fyne.KeyS: r.nextSpeed, fyne.KeyP: r.togglePaths,
			fyne.KeyHome: func() { r.show(0) }, fyne.KeyEnd: func() { r.show(len(r.strokes)) },
			fyne.KeyPageUp: func() { r.skipBoard(false) }, fyne.KeyPageDown: func() { r.skipBoard(true) },
		})
	}
	return true
}
