package emblem

import (
	"fmt"

	"fyne.io/fyne/v2"
)

// Peak returns the hill or summit of a rung of the climb, from 1 to 12. The sky darkens with the height.
func Peak(rung int) fyne.Resource {
	rung = min(max(rung, 1), 12)
	const grass, wood, rock, shade, sun, red = 0x4FA35B, 0x2C7446, 0x6C7486, 0xB9C9E2, 0xFFD257, 0xD8323F
	// land closes a skyline, drawn from the left, round the bottom of the badge.
	land := func(skyline string, fill uint32) string {
		return shape("M3.2 36"+skyline+"L44.8 36A24 24 0 0 1 3.2 36Z", fill)
	}
	foot := func(fill uint32) string { return land("Q14 33 24 37Q34 40 44.8 36", fill) }
	p := [...]struct {
		sky    uint32
		shapes string
	}{
		{0xA9DDF5, land("Q24 22 44.8 36", grass) + shape("M14.5 31C15 20 33 20 33.5 31Z", snow) + shape("M21 23V18H27V23Z M21.8 17.5L24 7L26.2 17.5Z", 0xE0A020) + both(dot(22.6, 20.3, 0.7, ink))},
		{0xA9DDF5, land("Q14 22 22 25Q32 28 44.8 36", grass) + foot(0x3C8FD0) + shape("M24 14Q31 6 39 15Q31 11 24 14Z", red) + line("M25 14L31 21L38 15", 0.6, ink) + dot(31, 21.5, 1.3, ink)},
		{0xFFD9A8, dot(24, 24, 8, 0xF58A34) + line("M24 12V8 M14 16L11 13 M34 16L37 13", 1.6, 0xF58A34) + land("L12 27L18 30L26 25L35 30", snow) + land("Q20 27 44.8 36", wood)},
		{0xBFE6E0, land("Q14 18 25 17Q35 20 44.8 36", wood) + dot(18, 30, 2.6, red) + dot(28, 25, 2.6, red) + dot(30, 36, 2.6, red) + dot(19, 40, 2.6, red) + dot(37, 12, 3, sun)},
		{0xFBC2A4, land("L13 20L20 26L31 15L40 28", snow) + land("Q22 24 44.8 36", wood) + line("M20 32L21.5 21 M26 32L24.5 21 M20.5 27H25.5", 1.2, ink) + shape("M18.5 21.5L23 17L27.5 21.5Z", red)},
		{0x8FC4EE, land("L17 23L25 21L33 26", rock) + shape("M11 28.7L17 23L25 21L33 26L36 28.5L29 28L24 31L18 27Z", snow) + line("M24 21V8 M20.5 9.5Q20.5 14.5 24 14.5Q27.5 14.5 27.5 9.5", 1.4, red)},
		{0x6FAFE6, land("L20 24L32 10L42 28", snow) + land("L17 21L26 27L34 33", 0x3A3335) + line("M17 21L34 31", 0.5, snow) + shape("M20 23H23V26H20Z", red) + shape("M24.5 25.5H27.5V28.5H24.5Z", sun) + shape("M29 28H32V31H29Z", grass)},
		{0x4F95D8, land("L10 25L14 21L18 24L22 10L27 9L32 25L38 27", snow) + shape("M27 9L32 25L38 27L44.8 36L27 40L25 22Z", shade) + foot(rock)},
		{0x3F7FC8, land("L15 24L20.5 8L24 13L27.5 9.5L33 24", snow) + shape("M24 13L27.5 9.5L33 24L44.8 36L22 40Z", shade) + foot(wood)},
		{0x6B5FB0, land("L9 22L16 15L22 17L29 13L36 18L40 25", 0xFFE2A6) + shape("M16 15L22 17L19 36L14 26Z M29 13L36 18L40 25L44.8 36L30 39Z", 0xE9A878) + foot(0x3E3868)},
		{0x2C4A8E, land("L8 23L11.5 26L15.5 16L19.5 21L24 10L28.5 20L33 15L36.5 25L40 22", snow) + shape("M24 10L28.5 20L27 38L22 24Z M33 15L36.5 25L34 38L31.5 25Z M15.5 16L19.5 21L17 36L14.5 25Z", shade) + foot(0x1E2C55)},
		{0x17214A, dot(11, 15, 0.9, snow) + dot(16, 8, 0.7, snow) + dot(38, 19, 0.8, snow) + shape("M24 8Q32 6 38 10Q31 9.5 26 12Z", shade) +
			land("L14 23L24 8L33 23L36 21", sun) + shape("M24 8L33 23L36 21L44.8 36L25 41L27 24Z", 0xC98A2E) + land("L13 28L20 33L30 29", snow)},
	}[rung-1]
	return badge(fmt.Sprint("peak-", rung), p.sky, func(m Mood) string {
		if m == Calm {
			return p.shapes
		}
		// The spirit of the peak looks out from a cloud.
		return p.shapes + both(dot(14.5, 35, 5.5, snow)) + oval(24, 34, 11, 10, snow) + both(m.eye(19.5, 32)) + m.mouth(37, 5)
	})
}
