package board

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/loop"
)

// Seconds, at normal speed.
const (
	dropTime  = 0.28
	glideTime = 0.55
)

// disc is one disc as it is shown.
type disc struct {
	sprite             *canvas.Image
	state              discState
	angle, angleBefore float64 // radians turned: now, and before the film that is shown
	pocket             sim.Vec // where it last fell, to come back from; zero if that is not known
}

type discState struct {
	at    sim.Vec
	shown bool
	depth float64 // 0 on the surface, 1 at the bottom of a pocket, below 0 lifted
}

func (v *View) setDisc(id int, s discState) {
	if v.discs[id].state != s {
		v.discs[id].state = s
		v.drawDisc(id)
	}
}

func (v *View) drawDisc(id int) {
	d := &v.discs[id]
	if !d.state.shown || v.painting == nil {
		if d.sprite.Visible() {
			d.sprite.Hide()
		}
		return
	}
	// A whole number of pixels, so that the sprite is not blurred by scaling.
	reach := float32(spritePixels(art.KindOf(id), v.pixels)) / float32(v.pixels) * art.Half * v.scale
	d.sprite.Translucency = max(0, d.state.depth)
	centre(d.sprite, v.PositionOf(d.state.at), reach*float32(1-0.35*d.state.depth))
	if !d.sprite.Visible() {
		v.show(d.sprite)
	}
}

// turnDisc changes a disc's picture if it has turned far enough to need another.
func (v *View) turnDisc(id int) {
	if v.painting == nil {
		return
	}
	d, kind := &v.discs[id], art.KindOf(id)
	var picture *image.RGBA
	if kind == art.Striker {
		picture = v.painting.striker(v.design, d.angle)
	} else {
		steps := v.painting.discs[kind]
		picture = steps[kind.Step(d.angle)%len(steps)]
	}
	if d.sprite.Image != image.Image(picture) {
		d.sprite.Image = picture
		v.canvas.Refresh(d.sprite)
	}
}

// Layout returns the pieces as they were last set, or as they will be after a Glide.
func (v *View) Layout() sim.Layout { return v.layout }

// SetLayout shows pieces at rest and no striker, and stops any animation.
func (v *View) SetLayout(l sim.Layout) {
	v.Time.Stop()
	v.HideStriker()
	v.layout = l
	for id := range sim.Pieces {
		v.setDisc(id, discState{at: l.At[id].Vec(), shown: l.On.Has(id)})
	}
}

// Length returns how long a film takes to show, with the last disc's drop.
func Length(f *sim.Film) float64 {
	length := f.Seconds
	for _, e := range f.Events {
		if e.Kind == sim.Fell {
			length = max(length, e.Time+dropTime)
		}
	}
	return length
}

// Seek shows a film as it is t seconds in.
func (v *View) Seek(f *sim.Film, t float64) {
	v.clearAim()
	var states [sim.Discs]discState
	for id := range states {
		states[id].at, states[id].shown = f.At(id, t)
		d := &v.discs[id]
		if f != v.film {
			d.angleBefore = d.angle
		}
		if angle := d.angleBefore + f.Angle(id, t); angle != d.angle {
			d.angle = angle
			v.turnDisc(id)
		}
	}
	v.film = f
	for _, e := range f.Events {
		if e.Kind != sim.Fell || e.Time > t {
			continue
		}
		pocket, s := sim.Pockets()[e.Other], &states[e.Disc]
		v.discs[e.Disc].pocket = pocket
		if k := (t - e.Time) / dropTime; k < 1 {
			// The faster it came, the sooner it reaches the middle of the hole.
			in := min(1, (t-e.Time)*max(e.Speed, 160)/sim.PocketRadius)
			*s = discState{at: between(s.at, pocket, in), shown: true, depth: k * k}
		}
	}
	for id, s := range states {
		v.setDisc(id, s)
	}
}

// PlayFrom shows a film from so many seconds in. It calls tick with the time of
// each frame, and fell as each disc drops. Either may be nil.
func (v *View) PlayFrom(f *sim.Film, from float64, tick func(t float64), fell func(id int), done func()) {
	next := 0
	v.Time.Run(Length(f)-from, func(t float64) {
		t += from
		v.Seek(f, t)
		for ; next < len(f.Events) && f.Events[next].Time <= t; next++ {
			if e := f.Events[next]; e.Kind == sim.Fell && e.Time >= from && fell != nil {
				fell(e.Disc)
			}
		}
		if tick != nil {
			tick(t)
		}
	}, done)
}

// Glide lifts the striker off and carries each piece to its place in l. One that
// was down comes out of the pocket it fell in.
func (v *View) Glide(l sim.Layout, done func()) {
	v.clearAim()
	v.layout = l
	var from [sim.Discs]discState
	seconds := 0.15
	for id := range from {
		from[id] = v.discs[id].state
		if id == sim.Striker || !l.On.Has(id) {
			continue
		}
		if !from[id].shown {
			from[id] = discState{at: v.discs[id].pocket, depth: 1}
			if from[id].at == (sim.Vec{}) {
				from[id].at = sim.Pockets()[id%4]
			}
		}
		if from[id].at.Sub(l.At[id].Vec()).Len() > 1 {
			seconds = glideTime
		}
	}
	v.Time.Run(seconds, func(t float64) {
		for id, s := range from {
			v.setDisc(id, s.glide(&l, id, t/seconds))
		}
	}, done)
}

func (s discState) glide(l *sim.Layout, id int, k float64) discState {
	if id == sim.Striker || !l.On.Has(id) {
		return discState{at: s.at, shown: s.shown && k < 1, depth: k}
	}
	to := l.At[id].Vec()
	if k >= 1 {
		return discState{at: to, shown: true}
	}
	lift := 4 * k * (1 - k) * min(1, to.Sub(s.at).Len()/200)
	return discState{at: between(s.at, to, loop.Ease(k)), shown: true, depth: s.depth*max(0, 1-5*k) - lift}
}

func between(a, b sim.Vec, k float64) sim.Vec { return a.Add(b.Sub(a).Scale(k)) }
