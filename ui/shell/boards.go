package shell

import (
	"slices"

	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/loop"
)

// Boards makes boards, and gives what happens on them a sound and a feel.
type Boards struct {
	app    *App
	studio *board.Studio
}

// Clock returns the loop that the boards run on.
func (b *Boards) Clock() loop.Loop { return b.app.Loop }

// NewBoard returns an empty board, with the player's aim line and speed.
func (b *Boards) NewBoard() *board.View {
	v := board.New(b.app.Loop, b.studio, b.app.Window.Canvas())
	b.Dress(v)
	return v
}

// Dress gives a board the player's language, aim line and speed.
func (b *Boards) Dress(v *board.View) {
	v.SetWords(board.Words{Percent: b.app.Percent, FartherIn: b.app.T("board.farther-in"), ForwardOnly: b.app.T("board.forward-only"), StrikerFalls: b.app.T("board.striker-falls")})
	v.SetAimLine(board.AimLine(b.app.Settings.AimLine))
	v.Time.Speed = b.app.Settings.Speed
}

// SoundFilm starts the sounds of a film that a board is showing, so many seconds in.
func (b *Boards) SoundFilm(v *board.View, f *sim.Film, from float64) {
	if !v.Time.Paused() {
		b.app.Sound.Play(asSeen(f, v.Bottom()), v.Time.Speed, from)
	}
}

// Hush stops all sound.
func (b *Boards) Hush() { b.app.Sound.Stop() }

// WarmSound gets the sound ready for a first stroke.
func (b *Boards) WarmSound() { b.app.Sound.Warm() }

// Feel gives a tick for a piece that falls.
func (b *Boards) Feel(id int) {
	if id != sim.Striker {
		b.app.Haptic()
	}
}

// asSeen turns a film as the board is turned, so that left on the screen is left in the ear.
func asSeen(f *sim.Film, bottom sim.Edge) *sim.Film {
	turned := *f
	for id, track := range f.Tracks {
		turned.Tracks[id] = slices.Clone(track)
		for i, s := range track {
			turned.Tracks[id][i].From, turned.Tracks[id][i].Velocity = bottom.ToPlayer(s.From), bottom.ToPlayer(s.Velocity)
		}
	}
	return &turned
}
