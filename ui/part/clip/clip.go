// Package clip draws strokes as an animated GIF, small enough to send in a
// chat. It knows nothing of the toolkit, so it can run on any goroutine.
package clip

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/gif"

	"carrom/coach"
	"carrom/match"
	"carrom/sim"
)

const (
	// Side is the width and height of a clip's board, in pixels.
	Side = 480
	// CaptionHeight is what a caption adds below that.
	CaptionHeight = 60
	// MaxStrokes is the most that one clip holds: more than it takes to clear a board.
	MaxStrokes = 24
)

// Times in hundredths of a second, as GIF counts them.
const (
	frameTime = 4
	aimTime   = 70
	restTime  = 60
	endTime   = 160
)

// Encode returns a looping GIF of the latest entry of each game, which must be
// a stroke, seen from an edge. It calls progress after each.
func Encode(ctx context.Context, strokes []*match.Game, bottom sim.Edge, progress func(done, total int)) ([]byte, error) {
	return Captioned(ctx, strokes, nil, bottom, progress)
}

// Captioned is Encode with a picture under the board. There is one for the start, and one for after each stroke.
func Captioned(ctx context.Context, strokes []*match.Game, captions []image.Image, bottom sim.Edge, progress func(done, total int)) ([]byte, error) {
	if captions != nil && len(captions) != len(strokes)+1 {
		return nil, fmt.Errorf("%d strokes need %d captions, not %d", len(strokes), len(strokes)+1, len(captions))
	}
	if len(strokes) == 0 || len(strokes) > MaxStrokes {
		return nil, fmt.Errorf("a clip holds from 1 to %d strokes, not %d", MaxStrokes, len(strokes))
	}
	s := newScene(strokes[0].Position().Surface(), bottom, captions)
	r := newReel(s.sample())
	for i, g := range strokes {
		film, exact := coach.Film(g)
		s.wipe()
		r.add(s.frame(film, 0), aimTime)
		const step = frameTime / 100.0
		for t := step; t < film.Seconds+dropTime+step; t += step {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if exact {
				s.trace(film, t-step, t)
			}
			r.add(s.frame(film, t), frameTime)
		}
		r.hold(restTime)
		s.caption(i + 1)
		r.add(s.still(new(g.Last().Move.Settled)), frameTime)
		progress(i+1, len(strokes))
	}
	r.hold(endTime)
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &r.GIF)
	return file.Bytes(), err
}

// reel collects frames. Each holds only the pixels that changed, which is what keeps a clip small.
type reel struct {
	gif.GIF
	inks  *inks
	shown *image.Paletted // all the frames so far, laid over each other
}

func newReel(sample *image.RGBA) *reel {
	r := &reel{inks: newInks(sample)}
	r.Config = image.Config{ColorModel: r.inks.palette, Width: Side, Height: sample.Rect.Dy()}
	r.shown = image.NewPaletted(sample.Rect, r.inks.palette)
	return r
}

func (r *reel) add(picture *image.RGBA, delay int) {
	var box image.Rectangle
	var changed []int
	for i, was := range r.shown.Pix {
		if ink := r.inks.nearest(picture.Pix[4*i : 4*i+3]); ink != was {
			r.shown.Pix[i], changed = ink, append(changed, i)
			box = box.Union(image.Rect(i%Side, i/Side, i%Side+1, i/Side+1))
		}
	}
	if len(changed) == 0 {
		r.hold(delay)
		return
	}
	frame := image.NewPaletted(box, r.inks.palette)
	for _, i := range changed {
		frame.SetColorIndex(i%Side, i/Side, r.shown.Pix[i])
	}
	r.Image, r.Delay, r.Disposal = append(r.Image, frame), append(r.Delay, delay), append(r.Disposal, gif.DisposalNone)
}

func (r *reel) hold(delay int) { r.Delay[len(r.Delay)-1] += delay }
