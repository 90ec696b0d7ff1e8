package shell

import (
	"slices"

	"carrom/sim"
	"carrom/ui/board"
	"carrom/ui/loop"
	"carrom/ui/sound"
)

// Boards makes boards, and gives what happens on them a sound and a feel.
type Boards struct {
	screen   *Screen
	config   *Config
	settings *Settings
	studio   *board.Studio
}

// Clock returns the loop that the boards run on.
func (b *Boards) Clock() loop.Loop { return b.config.Loop }

// NewBoard returns an empty board, with the player's aim line and speed.
func (b *Boards) NewBoard() *board.View {
	v := board.New(b.config.Loop, b.studio, b.config.Window.Canvas())
	b.Dress(v)
	return v
}

// Dress gives a board the player's language, aim line and speed.
func (b *Boards) Dress(v *board.View) {
	v.SetWords(board.Words{Percent: b.screen.Percent, FartherIn: b.screen.T("board.farther-in"), ForwardOnly: b.screen.T("board.forward-only"), StrikerFalls: b.screen.T("board.striker-falls")})
	v.SetAimLine(b.settings.AimLine)
	v.Time.Speed = b.settings.Speed
}

// PlayFilm shows a stroke on a board, with its sounds.
func (b *Boards) PlayFilm(v *board.View, f *sim.Film, done func()) {
	b.SoundFilm(v, f, 0)
	v.Play(f, b.Feel, done)
}

// SoundFilm starts the sounds of a film that a board is showing, so many seconds in.
func (b *Boards) SoundFilm(v *board.View, f *sim.Film, from float64) {
	if !v.Time.Paused() {
		b.config.Sound.Play(asSeen(f, v.Bottom()), v.Time.Speed, from)
	}
}

// Hush stops all sound.
func (b *Boards) Hush() { b.config.Sound.Stop() }

// WarmSound gets the sound ready for a first stroke.
func (b *Boards) WarmSound() { b.config.Sound.Warm() }

// Feel gives a tick for a piece that falls.
func (b *Boards) Feel(id int) {
	if id != sim.Striker {
		b.config.Haptic()
	}
}

// Cheer plays a short tune, if the Speaker knows any besides its chime.
func (b *Boards) Cheer(c sound.Cheer) {
	if band, ok := b.config.Sound.(interface{ Cheer(sound.Cheer) }); ok {
		band.Cheer(c)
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
