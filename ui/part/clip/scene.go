package clip

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"carrom/sim"
	"carrom/ui/art"
)

const (
	scale    = Side / (2 * art.Half) // pixels to a millimetre
	dropTime = 0.24                  // seconds
)

// ground fills the corners, since chat apps show transparency in any colour they like.
var ground = color.RGBA{25, 20, 18, 255}

// scene draws the frames of a clip.
type scene struct {
	bottom   sim.Edge
	captions []image.Image
	board    *image.RGBA
	trails   *image.RGBA // the board with the paths so far
	picture  *image.RGBA
	discs    [art.Kinds]*image.RGBA
}

func newScene(surface sim.Surface, bottom sim.Edge, captions []image.Image) *scene {
	square := image.Rect(0, 0, Side, Side)
	all := square
	if captions != nil {
		all.Max.Y += CaptionHeight
	}
	s := &scene{bottom: bottom, captions: captions, board: image.NewRGBA(square), trails: image.NewRGBA(square), picture: image.NewRGBA(all)}
	draw.Draw(s.board, square, image.NewUniform(ground), image.Point{}, draw.Src)
	draw.Draw(s.board, square, art.BoardOf(surface, Side), image.Point{}, draw.Over)
	s.caption(0)
	for kind := range art.Kind(art.Kinds) {
		// A little larger than they are shown, so that they stay sharp between pixels.
		s.discs[kind] = art.Disc(kind, int(3*kind.Radius()*art.Reach*scale))
	}
	return s
}

func (s *scene) caption(n int) {
	if s.captions != nil {
		below := image.Rect(0, Side, Side, Side+CaptionHeight)
		draw.Draw(s.picture, below, image.NewUniform(ground), image.Point{}, draw.Src)
		draw.Draw(s.picture, below, s.captions[n], image.Point{}, draw.Over)
	}
}

// sample returns a picture with every colour that a clip can have.
func (s *scene) sample() *image.RGBA {
	s.wipe()
	for kind := range art.Kind(art.Kinds) {
		s.line(kind, sim.Vec{X: -300, Y: 150 + 20*float64(kind)}, sim.Vec{X: 300, Y: 100 + 20*float64(kind)})
	}
	s.still(new(sim.Rack(sim.South)))
	s.disc(sim.Striker, sim.Vec{Y: -sim.BaseLine}, 1)
	return s.picture
}

func (s *scene) wipe() { copy(s.trails.Pix, s.board.Pix) }

func (s *scene) pixelOf(at sim.Vec) sim.Vec {
	at = s.bottom.ToPlayer(at)
	return sim.Vec{X: Side/2 + at.X*scale, Y: Side/2 - at.Y*scale}
}

func (s *scene) still(l *sim.Layout) *image.RGBA {
	copy(s.picture.Pix, s.trails.Pix)
	for id := range l.On.All() {
		s.disc(id, l.At[id].Vec(), 1)
	}
	return s.picture
}

func (s *scene) frame(f *sim.Film, t float64) *image.RGBA {
	copy(s.picture.Pix, s.trails.Pix)
	for _, e := range f.Events {
		if k := (t - e.Time) / dropTime; e.Kind == sim.Fell && k >= 0 && k < 1 {
			rim, _ := f.At(e.Disc, t)
			s.disc(e.Disc, rim.Add(sim.Pockets()[e.Other].Sub(rim).Scale(min(1, 3*k))), 1-0.7*k)
		}
	}
	for id := range sim.Discs {
		if at, on := f.At(id, t); on {
			s.disc(id, at, 1)
		}
	}
	return s.picture
}

func (s *scene) disc(id int, at sim.Vec, size float64) {
	sprite, middle := s.discs[art.KindOf(id)], s.pixelOf(at)
	reach := sim.Radius(id) * art.Reach * scale * size
	k := 2 * reach / float64(sprite.Rect.Dx())
	draw.ApproxBiLinear.Transform(s.picture, f64.Aff3{k, 0, middle.X - reach, 0, k, middle.Y - reach}, sprite, sprite.Rect, draw.Over, nil)
}

// trace adds the paths that the discs take between two times.
func (s *scene) trace(f *sim.Film, from, to float64) {
	for id, track := range f.Tracks {
		at, _ := f.At(id, from)
		for _, slide := range track {
			if slide.Time > from && slide.Time < to {
				s.line(art.KindOf(id), at, slide.From)
				at = slide.From
			}
		}
		end, _ := f.At(id, to)
		s.line(art.KindOf(id), at, end)
	}
}

func (s *scene) line(kind art.Kind, from, to sim.Vec) {
	const reach = 1.25 // pixels, at which the ink has faded out
	ink := [art.Kinds]rgb{art.Queen: {192, 24, 40}, art.White: {255, 248, 232}, art.Black: {84, 60, 40}, art.Striker: {70, 116, 160}}[kind]
	a, run := s.pixelOf(from), s.pixelOf(to).Sub(s.pixelOf(from))
	if run.Len() == 0 {
		return
	}
	box := image.Rect(int(a.X), int(a.Y), int(a.X+run.X), int(a.Y+run.Y)).Inset(-2).Intersect(s.trails.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			p := sim.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}.Sub(a)
			along := p.Dot(run) / run.Dot(run)
			if cover := min(1, reach-p.Sub(run.Scale(along)).Len()); cover > 0 && along >= 0 && along < 1 {
				pixel := s.trails.Pix[s.trails.PixOffset(x, y):]
				for i, value := range ink {
					pixel[i] = uint8(float64(pixel[i]) + cover*(float64(value)-float64(pixel[i])))
				}
			}
		}
	}
}
