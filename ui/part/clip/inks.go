package clip

import (
	"image"
	"image/color"
	"slices"
)

// inks is a palette made for a picture. Its first colour is transparent.
type inks struct {
	palette color.Palette
	known   []uint8 // the nearest ink for six bits of each channel; 0 until it is asked for
}

type rgb [3]uint8

// newInks splits the colours of a picture into boxes, the longest box each time.
// A colour counts once however common it is, or the wood would leave the queen no red.
func newInks(picture *image.RGBA) *inks {
	k := &inks{palette: color.Palette{color.RGBA{}}, known: make([]uint8, 1<<18)}
	var colours []rgb
	seen := make([]bool, len(k.known))
	for pixel := range slices.Chunk(picture.Pix, 4) {
		if !seen[keyOf(pixel)] {
			seen[keyOf(pixel)], colours = true, append(colours, rgb(pixel))
		}
	}
	boxes := []box{boxOf(colours)}
	for len(boxes) < 255 {
		slices.SortStableFunc(boxes, func(a, b box) int { return b.length - a.length })
		b := boxes[0]
		if b.length == 0 {
			break
		}
		slices.SortStableFunc(b.colours, func(p, q rgb) int { return int(p[b.channel]) - int(q[b.channel]) })
		half := len(b.colours) / 2
		boxes = append(boxes[1:], boxOf(b.colours[:half]), boxOf(b.colours[half:]))
	}
	for _, b := range boxes {
		k.palette = append(k.palette, b.mean())
	}
	return k
}

func keyOf(pixel []uint8) int { return int(pixel[0]>>2)<<12 | int(pixel[1]>>2)<<6 | int(pixel[2]>>2) }

func (k *inks) nearest(pixel []uint8) uint8 {
	key := keyOf(pixel)
	if k.known[key] == 0 {
		k.known[key] = uint8(1 + k.palette[1:].Index(color.RGBA{pixel[0], pixel[1], pixel[2], 255}))
	}
	return k.known[key]
}

// box is some colours, and the channel in which they differ most.
type box struct {
	colours         []rgb
	channel, length int
}

func boxOf(colours []rgb) box {
	b := box{colours: colours}
	for channel := range 3 {
		low, high := 255, 0
		for _, c := range colours {
			low, high = min(low, int(c[channel])), max(high, int(c[channel]))
		}
		if high-low > b.length {
			b.channel, b.length = channel, high-low
		}
	}
	return b
}

func (b box) mean() color.RGBA {
	var red, green, blue int
	for _, c := range b.colours {
		red, green, blue = red+int(c[0]), green+int(c[1]), blue+int(c[2])
	}
	n := len(b.colours)
	return color.RGBA{uint8(red / n), uint8(green / n), uint8(blue / n), 255}
}
