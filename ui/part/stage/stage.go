// Package stage is what every page with a board on it shares: showing a stroke
// with its sound, letting the pieces settle, holding time, and hints. It knows
// no page, and judges nothing.
package stage

import (
	"context"
	"math/rand/v2"

	"carrom/ai"
	"carrom/coach"
	"carrom/match"
	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/loop/task"
	"carrom/ui/shell"
)

// Stage is one board.
type Stage struct {
	View *board.View
	Pad  *board.Pad
	// Job is background work about what is on the board, which Halt calls off.
	Job task.Latest

	boards *shell.Boards
	heard  *Scene // the scene whose sound is playing, or would be but for a hold
}

// New returns an empty board.
func New(b *shell.Boards) *Stage {
	view := b.NewBoard()
	return &Stage{View: view, Pad: board.NewPad(view), boards: b}
}

// Scene is a stroke to show. All but the film may be left out.
type Scene struct {
	Film   *sim.Film
	From   float64 // seconds into the film
	Silent bool
	Tick   func(at float64) // at each frame
	// Stopped is called when the discs have come to rest.
	Stopped func()
	// Settled is where the pieces are then carried to.
	Settled *sim.Layout
	// Linger is the seconds to wait after that.
	Linger float64
	Done   func()
}

// Show plays a scene in place of whatever was moving.
func (s *Stage) Show(scene Scene) {
	var feel func(int)
	s.heard = nil
	s.View.SetSurface(scene.Film.Surface)
	if !scene.Silent {
		s.heard, feel = &scene, s.boards.Feel
		s.boards.SoundFilm(s.View, scene.Film, scene.From)
	}
	finish := scene.Done
	if scene.Linger > 0 {
		finish = func() { s.View.Time.Wait(scene.Linger, scene.Done) }
	}
	s.View.PlayFrom(scene.Film, scene.From, scene.Tick, feel, func() {
		s.heard = nil
		if scene.Stopped != nil {
			scene.Stopped()
		}
		switch {
		case scene.Settled != nil:
			s.View.Glide(*scene.Settled, finish)
		case finish != nil:
			finish()
		}
	})
}

// Set shows a position at rest, on its own board.
func (s *Stage) Set(p *match.Position) {
	s.Halt()
	s.View.SetSurface(p.Surface())
	s.View.SetLayout(p.Layout)
}

// Ask gives the striker to whoever is to play in a position.
func (s *Stage) Ask(p *match.Position, shoot func(sim.Stroke)) {
	var barred [][2]float64
	stretches := match.Stretches(p.Rules)
	for i := 1; i < len(stretches); i++ {
		barred = append(barred, [2]float64{float64(stretches[i-1].To) / 1000, float64(stretches[i].From) / 1000})
	}
	s.View.SetSurface(p.Surface())
	s.Pad.Ask(p.Edge(), p, barred, shoot)
}

// Hold stops time and sound, or lets them go on from where they were.
func (s *Stage) Hold(held bool) {
	if held == s.View.Time.Paused() {
		return
	}
	s.View.Time.SetPaused(held)
	switch {
	case s.heard == nil:
	case held:
		s.boards.Hush()
	default:
		s.boards.SoundFilm(s.View, s.heard.Film, s.heard.From+s.View.Time.At())
	}
}

// Halt stops whatever the board is doing or waiting for.
func (s *Stage) Halt() {
	s.Pad.Withdraw()
	s.Job.Stop()
	s.View.Time.Stop()
	if s.heard != nil {
		s.heard = nil
		s.boards.Hush()
	}
}

// Hint asks the coach for a stroke that a person could make, as the Job.
func (s *Stage) Hint(p *match.Position, then func(ai.Advice, error)) {
	s.Job.Think(s.boards.Clock(), func(ctx context.Context) func() {
		advice, err := ai.Teach(ctx, p, coach.HumanHand(), rand.Uint64())
		return func() { then(advice, err) }
	})
}

// Advise draws a stroke on the board, and sets the striker up for it.
func (s *Stage) Advise(p *match.Position, stroke sim.Stroke, flukes sim.Set) {
	s.View.SetMarks(board.Advice(Film(p, stroke), flukes))
	s.Pad.Suggest(stroke)
}

// Film returns what a stroke would do in a position.
func Film(p *match.Position, stroke sim.Stroke) *sim.Film {
	_, film := p.Surface().Play(&p.Layout, p.Edge(), stroke)
	return film
}
