package board

import (
	"image"
	"slices"
	"sync"

	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/loop"
)

const (
	keptPaintings = 2    // the page in view and the one before it
	maxPixels     = 4096 // the largest texture that every graphics chip takes
)

// Studio paints boards off the main thread and lets views of one size share them.
type Studio struct {
	loop    loop.Loop
	waiting map[order][]func(*painting)

	mu     sync.Mutex
	recent []*painting
}

// order is what a view wants painted.
type order struct {
	pixels  int
	surface sim.Surface
}

// painting is the board and the discs, each at exactly the size it is shown.
type painting struct {
	order
	board *image.RGBA
	discs [art.Striker][]*image.RGBA // one for each step of turning, or just one where nothing turns

	strikers [art.Designs][art.Steps]*image.RGBA // each painted when it is first shown
}

func (p *painting) striker(d art.Design, angle float64) *image.RGBA {
	step := d.Step(angle)
	picture := &p.strikers[min(max(d, 0), art.Designs-1)][step]
	if *picture == nil {
		*picture = d.Paint(spritePixels(art.Striker, p.pixels), step)
	}
	return *picture
}

// NewStudio returns a studio that has painted nothing yet.
func NewStudio(l loop.Loop) *Studio { return &Studio{loop: l, waiting: map[order][]func(*painting){}} }

// nearest returns the painting that is ordered or, failing that, one to stretch meanwhile.
func (s *Studio) nearest(o order) *painting {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.recent, func(p *painting) bool { return p.order == o }); i >= 0 {
		return s.recent[i]
	}
	if len(s.recent) > 0 {
		return s.recent[0]
	}
	return nil
}

// unused reports whether nothing has been painted or begun.
func (s *Studio) unused() bool { return len(s.waiting) == 0 && s.nearest(order{}) == nil }

// keep does not wait for the main thread, which draws a window's first frame
// before it runs anything that was posted to it.
func (s *Studio) keep(p *painting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.recent = slices.Insert(s.recent[:min(len(s.recent), keptPaintings-1)], 0, p)
}

func (s *Studio) paint(o order, done func(*painting)) {
	s.waiting[o] = append(s.waiting[o], done)
	if len(s.waiting[o]) > 1 {
		return
	}
	s.loop.Go(func() func() {
		p := &painting{order: o, board: art.BoardOf(o.surface, o.pixels)}
		for kind := range art.Striker {
			p.discs[kind] = paintDisc(kind, o)
		}
		s.keep(p)
		return func() {
			waiting := s.waiting[o]
			delete(s.waiting, o)
			for _, done := range waiting {
				done(p)
			}
		}
	})
}

func paintDisc(kind art.Kind, o order) []*image.RGBA {
	pixels := spritePixels(kind, o.pixels)
	if !o.surface.Qualities().Grips() {
		return []*image.RGBA{art.Disc(kind, pixels)}
	}
	steps := make([]*image.RGBA, art.Steps)
	for step := range steps {
		steps[step] = art.TurnedDisc(kind, pixels, step)
	}
	return steps
}

func spritePixels(kind art.Kind, boardPixels int) int {
	return max(1, int(kind.Radius()*art.Reach/art.Half*float64(boardPixels)+0.5))
}
