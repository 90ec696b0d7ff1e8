package picture

import (
	"math"

	"carrom/sim"
)

const (
	wood, frame, frameEdge ink = 0xEBC48A, 0x7A3B1E, 0x4E2311
	night, ivory, shadow   ink = 0x2A1E18, 0xFFFAF0, 0xC0000000
	red, deepRed           ink = 0xD8323F, 0x8E1F2B
	gold, deepGold, flame  ink = 0xF7BE3C, 0xC98A1E, 0xF57C12
	blue, green            ink = 0x2F7FC1, 0x2E9B5A
)

// piece is the colours of a disc.
type piece struct{ side, top, ring ink }

var (
	white   = piece{0x9C8560, ivory, 0xDDC9A3}
	black   = piece{0x120D0A, 0x3A302C, 0x6A5C55}
	queen   = piece{deepRed, red, 0xFFB0A0}
	striker = piece{0x1B4F80, 0xEAF4FF, blue}
)

func pieceOf(id int) piece {
	switch {
	case id == sim.Queen:
		return queen
	case id < sim.FirstBlack:
		return white
	}
	return black
}

// disc is seen from above, and a little from the front.
func (p Pen) disc(d piece, x, y, radius float64) {
	p.dot(d.side, x, y+0.12*radius, 1.04*radius)
	p.dot(d.top, x, y, 0.96*radius)
	if radius > 5 {
		p.arc(d.ring, 0.16*radius, x, y, 0.58*radius, 0, 360)
	}
}

// lying is a disc seen from the side of the board.
func (p Pen) lying(d piece, x, y, radius, flat float64) {
	thick := 0.36 * radius
	p.oval(shadow, x+0.2*radius, y+0.14*radius, 1.08*radius, 1.08*flat*radius)
	p.oval(d.side, x, y, radius, flat*radius)
	p.shape(d.side, x-radius, y, x+radius, y, x+radius, y-thick, x-radius, y-thick)
	p.oval(d.top, x, y-thick, radius, flat*radius)
	p.oval(d.ring, x, y-thick, 0.64*radius, 0.64*flat*radius)
	p.oval(d.top, x, y-thick, 0.44*radius, 0.44*flat*radius)
}

func (p Pen) star(i ink, x, y, radius float64) {
	for n := range 10 {
		sin, cos := math.Sincos(math.Pi * float64(n) / 5)
		reach := radius * []float64{1, 0.48}[n%2]
		p.LineTo(x+reach*sin, y-reach*cos)
	}
	p.fill(i)
}

// patch is a piece of the board, for a close look at something.
func (p Pen) patch() { p.box(wood, 2, 2, 96, 96, 18) }

// corner is a patch with a pocket.
func (p Pen) corner() {
	p.box(frame, 2, 2, 96, 96, 18)
	p.box(wood, 2, 13, 85, 85, 16)
	p.dot(night, 70, 30, 16)
}

// EmptyBoard is a board from above.
func EmptyBoard(p Pen) {
	p.box(frame, 2, 2, 96, 96, 12)
	p.box(wood, 10, 10, 80, 80, 5)
	for quarter := range 4 {
		p.inset(func(p Pen) {
			p.dot(night, 17, 17, 6)
			p.line(frame, 2, 30, 23, 70, 23)
		}, 50, 50, 100, float64(90*quarter))
	}
}

// Board is a board that is ready for a game.
func Board(p Pen) {
	EmptyBoard(p)
	p.inset(flower, 50, 49, 46, 0)
	p.disc(striker, 58, 77, 6.5)
}

func flower(p Pen) {
	for n := range 6 {
		sin, cos := math.Sincos(math.Pi * float64(n) / 3)
		p.disc([]piece{black, white}[n%2], 50+27*sin, 50-27*cos, 13)
	}
	p.disc(queen, 50, 50, 13)
}

// Rack is the coins round the queen.
func Rack(p Pen) {
	p.patch()
	flower(p)
}

// Stroke is a striker that sends a coin to a pocket.
func Stroke(p Pen) {
	p.corner()
	p.line(green, 5, 26, 74, 68, 32)
	p.disc(striker, 24, 76, 15)
	p.disc(white, 52, 48, 11)
}

// Queen is the queen, and a coin to cover her.
func Queen(p Pen) {
	p.patch()
	p.disc(white, 70, 66, 18)
	p.disc(queen, 42, 43, 28)
	p.star(ivory, 42, 44, 13)
}

// Foul is a striker that falls.
func Foul(p Pen) {
	p.corner()
	p.line(red, 5, 18, 82, 56, 44)
	p.disc(striker, 63, 37, 15)
}

// Pull is a finger that draws the striker back.
func Pull(p Pen) {
	p.patch()
	p.line(red, 5, 52, 40, 76, 16)
	p.shape(red, 84, 9, 79, 29, 64, 14)
	p.disc(striker, 48, 44, 16)
	p.line(0xA9683C, 22, 32, 64, 18, 84)
	p.line(0xD9985F, 17, 32, 64, 18, 84)
	p.dot(0xF8DCC4, 31, 65, 5.5)
}

// Piles is coins of both colours, in heaps.
func Piles(p Pen) {
	p.patch()
	for n := range 5 {
		p.lying(white, 31, 74-9*float64(n), 19, 0.5)
	}
	for n := range 3 {
		p.lying(black, 69, 78-9*float64(n), 19, 0.5)
	}
}

// Worth is the three kinds of piece, larger the more they are worth.
func Worth(p Pen) {
	p.patch()
	p.disc(black, 26, 73, 13)
	p.disc(white, 68, 71, 18)
	p.disc(queen, 41, 34, 23)
}

// Few is a ring of coins with no queen.
func Few(p Pen) {
	Rack(p)
	p.dot(wood, 50, 51, 14.5)
}

// Coins is a white one and a black one.
func Coins(p Pen) {
	p.disc(black, 64, 56, 32)
	p.disc(white, 36, 40, 32)
}
