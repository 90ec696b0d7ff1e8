package art

import (
	"image"
	"math"
)

// Design is how a striker looks: 0 for the plain one, and then one for each peak of the climb.
type Design int

// Designs is how many there are.
const Designs = 13

// pattern paints a point of a striker, given by its radius, and its angle and distance from the nearest fold.
type pattern struct {
	folds int
	paint func(r, angle, across float64, fold int) rgb
}

func hex(c uint32) rgb { return rgb{float64(c >> 16), float64(c >> 8 & 255), float64(c & 255)} }

// layer is a colour where something holds.
type layer struct {
	holds  bool
	colour uint32
}

func topmost(ground uint32, layers ...layer) rgb {
	for _, l := range layers {
		if l.holds {
			return hex(l.colour)
		}
	}
	return hex(ground)
}

func within(x, low, high float64) bool { return x > low && x < high }

// pattern has a bright ring on each design and a red face on none, so that no striker passes for a coin or the queen.
func (d Design) pattern() pattern {
	const snow, gold, night = 0xFAFCFF, 0xF6C23E, 0x17214A
	flags := [5]uint32{0x2F7FE0, snow, 0xE5484D, 0x35B46A, gold}
	abs := math.Abs
	return [Designs]pattern{
		{8, func(r, a, _ float64, _ int) rgb { // a blue flower
			return topmost(snow, layer{r < 0.11, snow}, layer{within(r, 0.66, 0.78) || r < 0.24+0.3*abs(math.Cos(4*a)), 0x1658A8})
		}},
		{8, func(r, _, x float64, _ int) rgb { // Swayambhu: a gilded wheel
			return topmost(0x1B4F9C, layer{r > 0.82, snow}, layer{r < 0.08, snow}, layer{r < 0.2 || within(r, 0.52, 0.66) || abs(x) < 0.055 && r < 0.76, gold})
		}},
		{4, func(r, a, _ float64, _ int) rgb { // Sarangkot: the wings of a glider
			return topmost(0x1E9BE0, layer{r > 0.8 || r < 0.13, snow}, layer{math.Sin(4*(a+1.1*r)) > 0.1, 0xFF8A1E})
		}},
		{12, func(r, a, _ float64, _ int) rgb { // Nagarkot: sunrise
			return topmost(0x7A2E8E, layer{r > 0.82, 0xFFB13B}, layer{r < 0.3, 0xFFE27A}, layer{within(r, 0.37, 0.78-1.5*abs(a)), 0xFFB13B})
		}},
		{5, func(r, a, _ float64, _ int) rgb { // Phulchoki: a blossom in the forest
			return topmost(0x14683C, layer{r > 0.84, 0x9BE08A}, layer{r < 0.15, gold}, layer{length(r*math.Cos(a)-0.42, r*math.Sin(a)) < 0.245, 0xFFC4DC})
		}},
		{6, func(r, a, _ float64, _ int) rgb { // Poon Hill: rhododendron
			petal := abs(math.Cos(3 * a))
			return topmost(0xFFF0F4, layer{r > 0.82, 0x17785A}, layer{r < 0.12, gold}, layer{r < 0.42-0.16*petal, 0x8C1266}, layer{r < 0.4+0.33*petal, 0xE23FA0})
		}},
		{6, func(r, a, x float64, _ int) rgb { // Kalinchok: a snowflake
			along := r*math.Cos(a) - 0.8*abs(x)
			return topmost(0x1590C8, layer{r > 0.84, 0xCFF1FF}, layer{r < 0.16 || r < 0.72 && (abs(x) < 0.05 || abs(along-0.4) < 0.06 && abs(x) < 0.18), snow})
		}},
		{1, func(r, a, _ float64, _ int) rgb { // Kala Patthar: prayer flags round black rock
			flag := (a/math.Pi + 1) * 5
			return topmost(0x30343C, layer{r > 0.82 || r < 0.14, snow}, layer{within(r, 0.4, 0.76) && abs(flag-math.Floor(flag)-0.5) < 0.42, flags[int(flag)%5]})
		}},
		{4, func(r, a, x float64, _ int) rgb { // Ama Dablam: a mother's turquoise pendant
			square := r*math.Cos(a) + abs(x)
			return topmost(0x0B4650, layer{r > 0.82 || within(square, 0.6, 0.74), 0xE4ECF0}, layer{square < 0.2, 0xFF7F5C}, layer{square < 0.6 && x > 0, 0x4BE3D4}, layer{square < 0.6, 0x1DB5AE})
		}},
		{2, func(r, a, _ float64, _ int) rgb { // Machhapuchhre: two fish
			swirl := math.Sin(2 * (a - 2.4*r))
			return topmost(0x123C8C, layer{r > 0.84, gold}, layer{length(r*math.Cos(a-1.75)-0.42, r*math.Sin(a-1.75)) < 0.08 || length(r*math.Cos(a+1.39)-0.42, r*math.Sin(a+1.39)) < 0.08, night}, layer{swirl > 0 && r < 0.76, 0x9FE8FF})
		}},
		{10, func(r, a, x float64, _ int) rgb { // Annapurna: ears of grain
			return topmost(0x4B2C96, layer{r > 0.84 || r < 0.17, 0xFFE2A6}, layer{length((r*math.Cos(a)-0.52)/2.5, x) < 0.1, gold})
		}},
		{5, func(r, a, x float64, fold int) rgb { // Kanchenjunga: five treasures of the snow
			jewel := abs(r*math.Cos(a)-0.47) + 1.15*abs(x)
			return topmost(night, layer{r > 0.82 || r < 0.12 || within(jewel, 0.21, 0.28), 0xE4ECF0}, layer{jewel < 0.25, [5]uint32{0x38C8FF, 0x4BE38A, gold, 0xFF6FB0, 0xB388FF}[fold]})
		}},
		{8, func(r, a, x float64, _ int) rgb { // Sagarmatha: a crown of golden summits
			summit := r < 0.76-1.05*abs(a)
			return topmost(night, layer{r > 0.8, gold}, layer{r < 0.15, snow}, layer{r < 0.24, night}, layer{summit && x > 0, 0xFFE58A}, layer{summit, 0xD9961C})
		}},
	}[min(max(d, 0), Designs-1)]
}

// Step returns which of a striker's Steps pictures shows it turned so many radians anticlockwise.
func (d Design) Step(angle float64) int { return stepOf(angle, d.pattern().folds) }

// Paint paints a striker and its shadow, so many pixels square, at one step of its turning.
func (d Design) Paint(pixels, step int) *image.RGBA {
	p := d.pattern()
	period := 2 * math.Pi / float64(p.folds)
	return disc(Striker, pixels, func(x, y, r float64) rgb {
		angle := math.Atan2(x, -y) + period*float64(step)/Steps
		folded := math.Remainder(angle, period)
		return p.paint(r, folded, r*math.Sin(folded), (int(math.Round(angle/period))%p.folds+p.folds)%p.folds)
	})
}
