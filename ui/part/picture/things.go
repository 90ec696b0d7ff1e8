package picture

func phone(p Pen) {
	p.box(night, 20, 0, 60, 100, 11)
	p.box(0x11595A, 24, 5, 52, 90, 7)
	p.inset(Board, 50, 50, 54, 0)
}

// Phone is one phone with a board on it.
func Phone(p Pen) { p.inset(phone, 50, 50, 96, 0) }

// Phones is two phones that reach each other.
func Phones(p Pen) {
	p.inset(phone, 25, 64, 64, -12)
	p.inset(phone, 75, 64, 64, 12)
	p.dot(gold, 50, 30, 4.5)
	p.arc(gold, 5, 50, 30, 14, -135, -45)
	p.arc(gold, 5, 50, 30, 25, -135, -45)
}

// Letter is an envelope, sealed with the queen.
func Letter(p Pen) {
	p.box(deepGold, 4, 20, 92, 64, 9)
	p.box(0xFFE9B0, 7, 23, 86, 58, 7)
	p.line(deepGold, 3, 9, 26, 50, 58, 91, 26)
	p.disc(queen, 50, 56, 13)
}

// Book is a book that lies open.
func Book(p Pen) {
	p.box(blue, 2, 24, 96, 60, 7)
	for _, side := range []float64{-1, 1} {
		p.curve(0xDDC9A3, 50, 27, 50+20*side, 15, 50+43*side, 22, 50+43*side, 50, 50+43*side, 78, 50+20*side, 72, 50, 82)
		p.curve(ivory, 50+side, 24, 50+20*side, 12, 50+41*side, 18, 50+41*side, 50, 50+41*side, 72, 50+20*side, 66, 50+side, 78)
	}
	p.disc(queen, 29, 43, 12)
	for _, y := range []float64{32, 44, 56} {
		p.line(0xB9A37E, 4, 59, y+1, 83, y-2)
	}
}

// Cup is a trophy.
func Cup(p Pen) {
	p.arc(deepGold, 6, 24, 32, 14, 60, 300)
	p.arc(deepGold, 6, 76, 32, 14, -120, 120)
	p.box(deepGold, 44, 56, 12, 24, 2)
	p.curve(gold, 22, 9, 20, 64, 50, 64, 80, 64, 78, 9)
	p.box(frame, 27, 78, 46, 15, 4)
	p.star(ivory, 50, 34, 14)
}

// Badge puts a drawing on a dark disc, for a ground of its own colour.
func Badge(d Drawing) Drawing {
	return func(p Pen) {
		p.dot(0x14555A, 50, 50, 50)
		p.inset(d, 50, 51, 70, 0)
	}
}

// Star is what a puzzle earns.
func Star(p Pen) {
	p.star(deepGold, 50, 57, 48)
	p.star(gold, 50, 52, 47)
	p.star(0xFFE08A, 50, 52, 24)
}

// Lamp is a clay lamp, as at Tihar. One is lit for each day of a streak.
func Lamp(lit bool) Drawing {
	return func(p Pen) {
		clay, rim := ink(0x9A8878), ink(0x75655A)
		if lit {
			clay, rim = 0xC9531F, 0x7E2F12
			p.dot(0xC0FFC840, 50, 36, 33)
		}
		p.curve(clay, 8, 62, 16, 94, 50, 94, 84, 94, 92, 62)
		p.oval(rim, 50, 62, 42, 8)
		p.line(night, 4, 50, 62, 50, 52)
		if lit {
			p.curve(flame, 50, 4, 82, 52, 50, 60, 18, 52, 50, 4)
			p.curve(0xFFE066, 50, 26, 66, 52, 50, 57, 34, 52, 50, 26)
			for _, x := range []float64{32, 50, 68} {
				p.dot(gold, x, 80, 3.5)
			}
		}
	}
}

// Stopwatch is a clock for a stroke.
func Stopwatch(p Pen) {
	p.box(deepRed, 40, 3, 20, 14, 4)
	p.dot(red, 50, 56, 41)
	p.dot(ivory, 50, 56, 33)
	p.shape(gold, 50, 56, 50, 28, 64, 32, 74, 42, 78, 56)
	p.line(night, 5, 50, 32, 50, 56, 70, 56)
}

// House is a village house.
func House(p Pen) {
	p.box(0xF3DFB2, 16, 38, 68, 52, 3)
	p.box(0xC9531F, 16, 66, 68, 24, 3)
	p.shape(frame, 2, 44, 24, 12, 76, 12, 98, 44)
	p.box(frameEdge, 42, 64, 16, 26, 2)
	p.box(blue, 24, 49, 12, 12, 2)
	p.box(blue, 64, 49, 12, 12, 2)
}

// Sliders is three settings.
func Sliders(p Pen) {
	p.patch()
	for n, d := range []piece{white, queen, black} {
		y := 25 + 25*float64(n)
		p.line(frame, 5, 16, y, 84, y)
		p.disc(d, []float64{34, 68, 46}[n], y-1, 10)
	}
}

// Chest keeps things safe.
func Chest(p Pen) {
	p.box(frame, 8, 18, 84, 68, 12)
	p.box(0xB0622E, 12, 22, 76, 24, 9)
	p.box(0xB0622E, 12, 51, 76, 31, 8)
	p.box(gold, 22, 18, 7, 68, 1)
	p.box(gold, 71, 18, 7, 68, 1)
	p.box(gold, 41, 40, 18, 20, 4)
	p.dot(night, 50, 50, 3.5)
}

// Robot is a bot that would like a game.
func Robot(p Pen) {
	const metal, glow ink = 0xE8ECF0, 0x8AE8FF
	p.line(metal, 4, 50, 26, 50, 10)
	p.dot(gold, 50, 9, 7)
	p.box(0xB9C2CC, 2, 44, 96, 26, 8)
	p.box(metal, 10, 22, 80, 72, 20)
	p.box(0x23303C, 18, 32, 64, 52, 14)
	p.dot(glow, 36, 52, 7)
	p.dot(glow, 64, 52, 7)
	p.arc(glow, 4.5, 50, 58, 16, 45, 135)
}

// player is someone from the shoulders up, in a topi or with a tika.
func player(shirt ink, topi bool) Drawing {
	return func(p Pen) {
		p.curve(shirt, 8, 100, 10, 62, 50, 62, 90, 62, 92, 100)
		if !topi {
			p.oval(night, 50, 42, 33, 34)
		}
		p.dot(0xF1BF8F, 50, 44, 26)
		if topi {
			p.shape(0x3A2A44, 22, 34, 27, 8, 62, 0, 76, 12, 78, 34)
			p.line(0xF08A8A, 5, 28, 24, 39, 16, 50, 24, 61, 16, 72, 24)
		} else {
			p.dot(red, 50, 33, 3.5)
		}
		p.dot(night, 40, 45, 3.5)
		p.dot(night, 60, 45, 3.5)
		p.arc(deepRed, 3.5, 50, 50, 11, 35, 145)
	}
}

// Together is two people at one phone. It needs a wide Object.
func Together(p Pen) {
	p.inset(phone, 50, 50, 92, 0)
	p.inset(player(0xFFE9B0, true), 6, 64, 60, 0)
	p.inset(player(0x7FE0B0, false), 94, 64, 60, 0)
}

// Gear is a cogwheel, for a dark ground.
func Gear(p Pen) {
	p.arc(ivory, 19, 50, 50, 24, 0, 360)
	for tooth := range 8 {
		p.inset(func(p Pen) { p.shape(ivory, 39, 22, 43, 6, 57, 6, 61, 22) }, 50, 50, 100, float64(45*tooth))
	}
}
