// Package emblem draws who is playing: an animal of Nepal for a person, a
// machine for a bot and a summit for a rung of the climb. It knows no game.
package emblem

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"carrom/ui/kit"
)

// How many there are to choose from. The numbers are stored, so the order never changes.
const (
	Faces   = 12
	Colours = 12
)

func ground(n int) uint32 {
	return [Colours]uint32{0x2F7FC1, 0x3E9B5F, 0xE3A72F, 0x8A5CB8, 0x1FA3A3, 0xD9628F, 0xC8453A, 0x66788A, 0x27346E, 0xA9CB4A, 0xF7C9A3, 0x5E2440}[wrap(n, Colours)]
}

func wrap(n, count int) int { return (n%count + count) % count }

// Face returns the nth animal on a colour. Any numbers give one.
func Face(n, colour int) fyne.Resource {
	n, colour = wrap(n, Faces), wrap(colour, Colours)
	return badge(fmt.Sprint("face-", n, "-", colour), ground(colour), func(m Mood) string { return animals(m)[n] })
}

// Picture shows an emblem at a size.
func Picture(r fyne.Resource, side float32) fyne.CanvasObject {
	return kit.Fixed(side, side, canvas.NewImageFromResource(r))
}

// Mood is how a face takes what has just happened.
type Mood int

// The moods.
const (
	Calm Mood = iota
	Glad
	Sad
	Amazed
)

// React returns a face from this package in a mood. Any other picture stays as it is.
func React(face fyne.Resource, m Mood) fyne.Resource {
	if f, ok := face.(*moody); ok && m != Calm {
		return picture(fmt.Sprint("mood-", m, "-", f.name), f.draw(m))
	}
	return face
}

// moody is a calm face that knows its other moods.
type moody struct {
	fyne.Resource
	name string
	draw func(Mood) string
}

// badge puts shapes on a round ground, in a square 48 across.
func badge(name string, ground uint32, shapes func(Mood) string) fyne.Resource {
	draw := func(m Mood) string { return dot(24, 24, 24, ground) + shapes(m) }
	return &moody{picture(name, draw(Calm)), name, draw}
}

func picture(name, shapes string) fyne.Resource {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48" viewBox="0 0 48 48">` + shapes + `</svg>`
	return fyne.NewStaticResource(name+".svg", []byte(svg))
}

func dot(x, y, r float64, fill uint32) string { return oval(x, y, r, r, fill) }

func oval(x, y, rx, ry float64, fill uint32) string {
	return fmt.Sprintf(`<ellipse cx="%g" cy="%g" rx="%g" ry="%g" fill="#%06X"/>`, x, y, rx, ry, fill)
}

func shape(path string, fill uint32) string {
	return fmt.Sprintf(`<path d="%s" fill="#%06X"/>`, path, fill)
}

func line(path string, width float64, ink uint32) string {
	return fmt.Sprintf(`<path d="%s" fill="none" stroke="#%06X" stroke-width="%g" stroke-linecap="round"/>`, path, ink, width)
}

// both draws shapes and their mirror image.
func both(shapes ...string) string {
	half := strings.Join(shapes, "")
	return half + `<g transform="matrix(-1 0 0 1 48 0)">` + half + `</g>`
}
