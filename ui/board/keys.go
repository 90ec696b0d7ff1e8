package board

import (
	"fyne.io/fyne/v2"

	"carrom/sim"
	"carrom/ui/board/gesture"
)

// Key takes a key for the striker, and reports whether it was one. fine is
// whether Shift is down, and repeat whether the key is only being held.
func (p *Pad) Key(e *fyne.KeyEvent, fine, repeat bool) bool {
	if p.hand == nil {
		// Between turns, arrows must not move the focus to a button that Space would then press.
		_, isArrow := Arrow(e.Name)
		return isArrow
	}
	now := p.View.loop.Now()
	if e.Name == fyne.KeySpace {
		if s, ok := p.hand.Shoot(); ok && !repeat && now.Sub(p.since) >= spaceGuard {
			p.letGo(s)
		}
		return true
	}
	key := map[fyne.KeyName]gesture.Key{
		fyne.KeyLeft: gesture.Left, fyne.KeyRight: gesture.Right, fyne.KeyUp: gesture.Up, fyne.KeyDown: gesture.Down,
		fyne.KeyA: gesture.TurnLeft, fyne.KeyD: gesture.TurnRight, fyne.KeyW: gesture.Harder, fyne.KeyS: gesture.Softer,
	}[e.Name]
	if key == 0 {
		return false
	}
	if p.OnKeys != nil {
		p.OnKeys(true)
	}
	p.hand.Screen.Bottom = p.View.bottom
	p.hand.Key(key, fine, now)
	p.draw()
	return true
}

// Arrow returns the way on the screen that a key points, if it is an arrow.
func Arrow(name fyne.KeyName) (way sim.Vec, ok bool) {
	way, ok = map[fyne.KeyName]sim.Vec{fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: 1}, fyne.KeyDown: {Y: -1}}[name]
	return way, ok
}
