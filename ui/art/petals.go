package art

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/fogleman/gg"
)

// Petals paints a handful of marigold and rhododendron petals in the air, so many pixels square.
func Petals(pixels int, seed uint64) *image.RGBA {
	const count = 9
	img := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	random, p := rand.New(rand.NewPCG(seed, 7)), gg.NewContextForRGBA(img)
	p.Scale(float64(pixels), float64(pixels))
	for i := range count {
		// The golden angle spreads them evenly, with no pattern to be seen.
		sin, cos := math.Sincos(2.4*float64(i) + float64(seed))
		out, size := 0.4*math.Sqrt((float64(i)+0.5)/count), 0.055+0.03*random.Float64()
		p.Push()
		p.Translate(0.5+out*cos, 0.5+out*sin)
		p.Rotate(2 * math.Pi * random.Float64())
		p.MoveTo(-size, 0)
		p.CubicTo(0, -size, 1.3*size, -0.8*size, 0.8*size, 0)
		p.CubicTo(1.3*size, 0.8*size, 0, size, -size, 0)
		p.SetHexColor([]string{"#F57C12", "#FFC21F", "#E8590C", "#D8323F"}[i%4])
		p.Fill()
		p.Pop()
	}
	return img
}
