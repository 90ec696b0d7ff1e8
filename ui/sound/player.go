// Package sound synthesises what a carrom board sounds like, and plays it in
// time with a film. It knows nothing of the rules or the window.
package sound

import (
	"io"
	"math"
	"sync"
	"time"

	"carrom/sim"
)

// Player plays one stroke and one chime at a time. Its methods never block, may
// be called from any goroutine, and do nothing if there is no sound device.
// A program can have only one Player that sounds.
type Player struct {
	open   func() device // nil if there is none
	linger time.Duration // how long the device stays awake after a sound
	start  sync.Once
	wake   chan struct{}

	mu    sync.Mutex
	muted bool
	cues  [lanes]*cue // what the device has yet to be told
}

const (
	strokeLane = iota
	chimeLane
	lanes
)

// cue replaces what a lane is playing. With no notes, it silences the lane.
type cue struct {
	track track
	given time.Time
}

// device is the sound card. Its methods may block.
type device interface {
	play(samples io.Reader) playback
	// sleep stops the work of playing silence, until the next play.
	sleep()
}

type playback interface {
	playing() bool
	stop()
}

// New returns a Player that opens the device when it is first needed.
func New() *Player { return newPlayer(openDevice, 2*time.Second) }

func newPlayer(open func() device, linger time.Duration) *Player {
	return &Player{open: open, linger: linger, wake: make(chan struct{}, 1)}
}

// Warm opens the device, unless muted, so that the first stroke is heard from its start.
func (p *Player) Warm() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.rouse()
}

// Play starts the sounds of a film now, from so many seconds into it, for
// playback at that speed. It replaces any film that is playing.
func (p *Player) Play(f *sim.Film, speed, from float64) {
	var notes []note
	if f != nil && speed > 0 && !math.IsNaN(from) && !math.IsInf(from, 0) {
		notes = filmNotes(f, speed, from)
	}
	p.give(strokeLane, track{notes: notes, ceiling: strokeCeiling})
}

// Chime marks the end of a board.
func (p *Player) Chime(won bool) {
	p.give(chimeLane, track{notes: chimeNotes(won), ceiling: chimeCeiling})
}

// Stop silences what is playing. A film's last sound rings on for up to half a
// second after the film, so there is no need to stop one that ran to its end.
func (p *Player) Stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.silence()
}

// SetMuted silences the player, or lets the next sounds be heard.
func (p *Player) SetMuted(muted bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.muted = muted
	if muted {
		p.silence()
	}
}

func (p *Player) give(lane int, t track) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.muted {
		p.cues[lane] = &cue{t, time.Now()}
		p.rouse()
	}
}

func (p *Player) silence() {
	p.cues = [lanes]*cue{{}, {}}
	p.signal()
}

func (p *Player) rouse() {
	if !p.muted {
		p.start.Do(func() { go p.run() })
		p.signal()
	}
}

func (p *Player) signal() {
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

// run is the one goroutine that talks to the device.
func (p *Player) run() {
	d := p.open()
	if d == nil {
		return
	}
	var current [lanes]playback
	idle := time.NewTimer(p.linger)
	for {
		select {
		case <-p.wake:
			p.obey(d, &current)
			idle.Reset(p.linger)
		case <-idle.C:
			if sounding(current) {
				idle.Reset(p.linger)
			} else {
				d.sleep()
			}
		}
	}
}

// late is the delay beyond which a track skips ahead to catch up with the picture.
const late = 50 * time.Millisecond

func (p *Player) obey(d device, current *[lanes]playback) {
	p.mu.Lock()
	cues := p.cues
	p.cues = [lanes]*cue{}
	p.mu.Unlock()
	for lane, c := range cues {
		if c == nil {
			continue
		}
		if current[lane] != nil {
			current[lane].stop()
			current[lane] = nil
		}
		if delay := time.Since(c.given); lane == strokeLane && delay > late {
			c.track.skip(delay.Seconds())
		}
		if len(c.track.notes) > 0 {
			current[lane] = d.play(&c.track)
		}
	}
}

func sounding(current [lanes]playback) bool {
	for _, b := range current {
		if b != nil && b.playing() {
			return true
		}
	}
	return false
}
