package board

import (
	"fyne.io/fyne/v2"

	"carrom/ui/gesture"
)

// Key takes a key for the striker, and reports whether it was one. fine is
// whether Shift is down, and repeat whether the key is only being held.
func (p *Pad) Key(e *fyne.KeyEvent, fine, repeat bool) bool {
	if p.hand == nil {
		// Between turns, arrows must not move the focus to a button that Space would then press.
		return e.Name == fyne.KeyLeft || e.Name == fyne.KeyRight || e.Name == fyne.KeyUp || e.Name == fyne.KeyDown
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
