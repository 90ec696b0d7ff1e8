package emblem

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
)

const (
	ink  = 0x2A1E18
	snow = 0xFFFAF0
)

// eye is the left one, for both to mirror.
func (m Mood) eye(x, y float64) string {
	switch m {
	case Glad:
		return line(fmt.Sprintf("M%g %gq2.3 -3.8 4.6 0", x-2.3, y+0.9), 1.5, ink) + oval(x-2.6, y+3.9, 2.1, 1.3, 0xFF8C96)
	case Sad:
		return dot(x, y+0.5, 1.7, ink) + line(fmt.Sprintf("M%g %gl4.4 -2", x-2.8, y-1.8), 1.1, ink) +
			shape(fmt.Sprintf("M%g %gc-2.8 3.8 -1.4 5.2 0 5.2s2.8 -1.4 0 -5.2Z", x-1.4, y+2), 0x5CC4FF)
	case Amazed:
		return dot(x, y, 3.7, ink) + dot(x, y, 3.1, snow) + dot(x+0.3, y, 1.3, ink)
	}
	return dot(x, y, 1.9, ink) + dot(x-0.5, y-0.6, 0.6, snow)
}

// mouth is so wide, in the middle of the face at a height.
func (m Mood) mouth(y, width float64) string {
	left := 24 - width/2
	switch m {
	case Glad:
		return shape(fmt.Sprintf("M%g %gh%gq%g %g %g 0Z", left-0.5, y-0.4, width+1, -width/2-0.5, width+1, -width-1), 0x8E1F2B)
	case Sad:
		return line(fmt.Sprintf("M%g %gq%g %g %g 0", left, y+1.6, width/2, -width/2.4, width), 1.1, ink)
	case Amazed:
		return oval(24, y+1, 1.8, 2.2, ink)
	}
	return line(fmt.Sprintf("M%g %gq%g %g %g 0", left, y, width/2, width/2.4, width), 1.1, ink)
}

// animals are a tiger, a red panda, an elephant, an owl, a yak, a rhino, a monkey, a danphe,
// a snow leopard, a bear, a mountain dog and a deer.
func animals(m Mood) [Faces]string {
	eye, owlEye := m.eye, m.eye(17.8, 23)
	if m == Calm {
		owlEye = dot(17.8, 23, 2.6, ink) + dot(17, 22, 0.8, snow)
	}
	return [Faces]string{
		both(dot(13, 14, 5, 0xF08A24), dot(13, 14, 2.6, ink)) + oval(24, 26, 15.5, 14, 0xF79A32) +
			both(oval(20, 32.5, 5.6, 4.8, snow), eye(17.5, 24), shape("M8.8 24L14 26L8.8 28Z M10 31L14.5 30L11.5 33.5Z M18 13.2L20.5 18L21 12.4Z", ink)) +
			shape("M22.7 12L24 19.5L25.3 12Z M21 28H27L24 31.5Z", ink) + m.mouth(33.5, 5),
		both(shape("M8.5 21C7 15 9 10 11.5 8.5C16 9.5 19 12.5 20 15Z", snow), shape("M11 18C10.5 15 11 13 12.3 11.8C14.5 12.6 16 14 16.8 15.5Z", 0x6B2A16)) +
			oval(24, 27, 16, 13, 0xC9531F) + both(oval(12.8, 30, 3.4, 4.4, snow), oval(18.5, 20.5, 2.4, 1.5, snow), eye(18, 26)) +
			oval(24, 33, 6, 5, snow) + oval(24, 30.8, 2.6, 1.8, ink) + m.mouth(34.2, 5),
		both(oval(12, 23, 8, 10.5, 0x98A1AD), oval(12, 23.5, 5, 7.2, 0xE9B8BC)) + oval(24, 22, 11, 12, 0xB4BCC7) +
			both(shape("M18 29C16.5 32 16.5 35 17.5 37C19 35 20.5 33 21 31Z", snow), eye(19.3, 21)) +
			line("M24 27V36Q24 41 29 40", 5.6, 0xB4BCC7) + dot(24, 15, 1.5, 0xC8323F),
		both(shape("M10.5 20L10 8.5L20 13Z", 0x6E4A2E)) + oval(24, 26, 15, 15, 0x8A5E3A) + oval(24, 36, 8, 4.6, 0xD9B98C) +
			both(dot(17.3, 23, 6.8, snow), dot(17.6, 23, 4.2, 0xF2B632), owlEye) +
			shape("M21.5 28L24 26L26.5 28L24 33.5Z", 0xF08A24),
		both(shape("M16 20C8 20 5.5 15 9.5 8C10 13 13 14.5 18 15Z", snow), oval(11, 23.5, 4, 2.3, 0x3B2A22)) +
			shape("M12 37L13 22C13 11 35 11 35 22L36 37L32 35L30 41L24 39L18 41L16 35Z", 0x4C362A) +
			shape("M15 21L17 13.5L24 11.5L31 13.5L33 21L29 19L27 22L24 19L21 22L19 19Z", 0x2F211A) +
			both(dot(18.5, 25, 3.1, snow), eye(18.7, 25)) + oval(24, 34, 7, 4.8, 0xE3C7A8) + both(oval(21.3, 32.6, 1, 1.2, ink)) + m.mouth(35.4, 4),
		both(oval(13, 13, 3.6, 5.2, 0x8D8F96), oval(13.2, 13.3, 1.8, 3.2, 0xE9B8BC)) + oval(24, 24, 12.5, 12.5, 0xA7A9B0) +
			oval(24, 33, 12, 8, 0xBDBFC5) + both(eye(16.8, 22.5), oval(18.5, 33, 1.3, 1.7, 0x5E6067)) +
			shape("M20.3 30.5C21 25 22.5 20.5 24 17C25.5 20.5 27 25 27.7 30.5Q24 32.5 20.3 30.5Z", snow) + m.mouth(36.3, 7),
		both(dot(9.5, 25, 4.8, 0x7A4E2D), dot(9.8, 25, 2.7, 0xF1C7A0)) + dot(24, 24.5, 14.5, 0x7A4E2D) +
			both(dot(19, 22.5, 6, 0xF1C7A0)) + oval(24, 30.5, 9.5, 6.8, 0xF1C7A0) + both(eye(19.5, 22.8), dot(22.7, 28, 0.7, ink)) +
			m.mouth(31.5, 9),
		line("M22 15L17 7.5 M24 14L23.5 6 M26 15L30 7.5", 1.1, 0x123F3A) + dot(17, 7.8, 1.9, 0x7FE0B0) + dot(23.5, 6, 1.9, 0x7FE0B0) + dot(30, 7.8, 1.9, 0x7FE0B0) +
			shape("M11 44.2C12 36 14 31 15 26H33C34 31 36 36 37 44.2C29 49.2 19 49.2 11 44.2Z", 0x27306E) +
			shape("M13 36L15 26H33L35 36Q24 42 13 36Z", 0xD9702A) + dot(24, 23.5, 10.5, 0x0F6B57) +
			both(dot(19.2, 22.5, 3.5, 0x7FD3F2), eye(19.3, 22.5)) + shape("M21 26L24 24.5L27 26L24 32.5Z", 0xF3DFB2),
		both(dot(12.5, 14.5, 4.6, 0xD5D9DE), dot(12.7, 14.8, 2.4, 0x6F7580)) + oval(24, 26, 15.5, 14, 0xE9ECEF) + dot(24, 16, 1.3, 0x555B66) +
			both(oval(20.5, 32.5, 5, 4.2, snow), dot(19, 16.5, 1.2, 0x555B66), dot(11.5, 25, 1.2, 0x555B66), dot(12.5, 30.5, 1.4, 0x555B66), dot(14, 19.5, 1, 0x555B66), dot(21.5, 19.5, 0.8, 0x555B66), eye(18, 24.5)) +
			shape("M21.3 28.3H26.7L24 31.5Z", 0xD97F8A) + m.mouth(33.5, 5),
		both(dot(12, 13.5, 5.4, 0x3A3438), dot(12.3, 13.9, 2.8, 0x8A7468)) + oval(24, 26, 15.5, 14.5, 0x4A4248) +
			both(dot(17.8, 23, 3.6, 0xB9A594), eye(17.8, 23)) + oval(24, 32, 7, 6, 0xE6CDA8) + oval(24, 29.3, 2.9, 2, ink) + m.mouth(33.3, 5.5),
		oval(24, 25, 13, 14, 0xE0A868) + shape("M22.3 11.2H25.7L27.5 27H20.5Z", snow) + oval(24, 32.5, 7.5, 6.3, snow) +
			both(shape("M16 12C9 11 5.5 20 7 29C11 31 14 24 16 12Z", 0x6B3F22), eye(18, 23)) + oval(24, 29.3, 3, 2.1, ink) + m.mouth(33.3, 6) + oval(24, 16, 1.1, 1.9, 0xD8323F),
		both(line("M19.5 15L16.5 6.5 M18 11L13 9.5 M17.5 9L20 5.5", 1.6, 0x5C3A1E), shape("M16 21C10 22 6.5 18.5 6 15C11 14 15 16 17.5 18Z", 0xB9763C), shape("M14.5 19.5C11.5 19.8 9.5 18.4 8.8 16.6C11.5 16.6 13.5 17.6 14.5 19.5Z", 0xF6D7C0)) +
			shape("M24 13C33 13 36 20 35 26C34 33 29 41 24 41C19 41 14 33 13 26C12 20 15 13 24 13Z", 0xD08C4A) + oval(24, 35, 5.6, 5.4, snow) +
			both(dot(21, 17, 0.9, snow), eye(18.5, 24.5)) + dot(24, 19.3, 0.9, snow) + oval(24, 32.3, 2.4, 1.7, ink) + m.mouth(35.8, 4),
	}
}

// Bot returns a machine's face for a strength from 0 to 3. The stronger, the sterner.
func Bot(strength int) fyne.Resource {
	strength = min(max(strength, 0), 3)
	const metal, screen = 0xE8ECF0, 0x23303C
	glow := [...]uint32{0x8CF0A8, 0x8AD8FF, 0xFFC860, 0xFF8080}[strength]
	calm := [...]string{
		both(line("M16.5 25Q19 21 21.5 25", 1.8, glow)) + line("M19.5 28.5Q24 33 28.5 28.5", 1.6, glow),
		both(dot(19, 24, 2.4, glow)) + line("M20.5 29.5Q24 31.5 27.5 29.5", 1.6, glow),
		both(shape("M16 22.5H22V25.8H16Z", glow)) + line("M21 30H27", 1.6, glow),
		both(shape("M15.5 21L22.3 24V26.3H16.5Z", glow)) + line("M21 30.5Q25 31 28 29", 1.6, glow),
	}[strength]
	faces := [...]string{
		Calm:   calm,
		Glad:   both(line("M16.5 24.5Q19 20 21.5 24.5", 1.8, glow)) + shape("M18.5 27.5H29.5Q24 37 18.5 27.5Z", glow),
		Sad:    both(line("M16.5 25L21.5 22.5", 1.8, glow), dot(17, 28, 1, 0x5CC4FF)) + line("M20.5 31.5Q24 27.5 27.5 31.5", 1.6, glow),
		Amazed: both(dot(19, 23.5, 3.4, glow), dot(19, 23.5, 1.5, screen)) + oval(24, 30.5, 1.9, 2.3, glow),
	}
	return badge(fmt.Sprint("bot-", strength), [...]uint32{0x4C9A68, 0x44799F, 0xB9772A, 0x93303A}[strength], func(m Mood) string {
		return line("M24 15V9", 1.6, metal) + dot(24, 8.5, 2.3, glow) + both(oval(9.8, 26, 2.4, 4.2, 0xB9C2CC)) +
			shape("M17 14H31Q38 14 38 21V31Q38 38 31 38H17Q10 38 10 31V21Q10 14 17 14Z", metal) +
			shape("M18 18H30Q34.5 18 34.5 22.5V30Q34.5 34.5 30 34.5H18Q13.5 34.5 13.5 30V22.5Q13.5 18 18 18Z", screen) + faces[m]
	})
}

// Garland returns a ring of marigolds, to lay round a face of seven tenths its size.
func Garland() fyne.Resource {
	const flowers = 18
	var shapes string
	for i := range flowers {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / flowers)
		x, y := math.Round(240+196*cos)/10, math.Round(240+196*sin)/10
		shapes += dot(x, y, 4, [...]uint32{0xF57C12, 0xFFC21F}[i%2]) + dot(x, y, 1.7, [...]uint32{0xD9540A, 0xF09A10}[i%2])
	}
	return picture("garland", shapes)
}
