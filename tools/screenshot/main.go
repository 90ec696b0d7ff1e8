//go:build linux

// Screenshot makes the README's picture from the real app: a game on a computer
// in English and, at a phone's size in Nepali, the same game and the start page.
// Run it with "make screenshot".
package main

import (
	"context"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"carrom/ai"
	"carrom/match"
	"carrom/player/settings"
	"carrom/rules"
	"carrom/sim"
	"carrom/test/xvfb"
	"carrom/ui/kit/look"
)

const height, gap, computerWidth, phoneWidth = 680, 16, 1040, 360

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: screenshot FILE.png")
	}
	dir, err := os.MkdirTemp("", "carrom-screenshot")
	if err == nil {
		err = errors.Join(run(dir, os.Args[1]), os.RemoveAll(dir))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func run(dir, out string) error {
	program, err := xvfb.Build(dir, "carrom", "")
	if err != nil {
		return err
	}
	game, next, err := midGame()
	if err != nil {
		return err
	}
	computer, phone := image.Rect(0, 0, computerWidth, height), image.Rect(0, 0, phoneWidth, height).Add(image.Pt(computerWidth+gap, 0))
	door := phone.Add(image.Pt(phoneWidth+gap, 0))
	picture := image.NewRGBA(computer.Union(door))
	screen, err := xvfb.Start(dir, picture.Rect.Dx(), height)
	if err != nil {
		return err
	}
	defer screen.Close()
	chosen := settings.Default()
	chosen.Shade, chosen.AimLine, chosen.TipsSeen = settings.Light, settings.WithPath, 99
	aimingNext := func(w *xvfb.Window) (image.Image, error) { return aiming(w, next) }
	for i, part := range []struct {
		bounds     image.Rectangle
		language   string
		saved      []*match.Game
		photograph func(*xvfb.Window) (image.Image, error)
	}{
		{computer, "en", []*match.Game{game}, aimingNext},
		{phone, "ne", []*match.Game{game}, aimingNext},
		{door, "ne", nil, startPage},
	} {
		home := filepath.Join(dir, strconv.Itoa(i))
		chosen.Language = part.language
		if err := xvfb.Furnish(home, chosen, part.saved...); err != nil {
			return err
		}
		w, err := screen.Launch(home, part.bounds, program)
		if err != nil {
			return err
		}
		img, err := part.photograph(w)
		if w.Kill(); err != nil {
			return err
		}
		draw.Draw(picture, part.bounds, img, part.bounds.Min, draw.Src)
	}
	f, err := os.Create(out)
	if err != nil {
		return err
	}
	return errors.Join((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(f, picture), f.Close())
}

// midGame has bots play until the south has just pocketed a coin and has a
// plain stroke on, and returns that stroke too.
func midGame() (*match.Game, sim.Stroke, error) {
	g, err := match.New(match.NewHeader(rules.Default(), []match.Player{{}, {Level: match.Medium}}))
	for err == nil {
		var d ai.Decision
		p := g.Position()
		if d, err = ai.Think(context.Background(), p, match.Medium, uint64(g.Len())); err != nil {
			break
		}
		sight := sim.Look(&p.Layout, p.Edge(), d.Intended)
		plain := sight.Piece >= 0 && sight.Contact.Y > -50 && sight.Path.Y > sim.PocketOffset-sim.PocketRadius
		if pieces := p.Layout.On.Len(); p.Board > 1 && p.Turn == 0 && g.Last().Seat == 0 && pieces > 9 && pieces < 16 && plain {
			return g, d.Intended, nil
		}
		g, err = g.Play(d.Played)
	}
	return nil, sim.Stroke{}, err
}

func startPage(w *xvfb.Window) (image.Image, error) {
	time.Sleep(5 * time.Second)
	return w.Capture(w.Bounds)
}

// aiming continues the game, and holds the striker ready for a stroke.
func aiming(w *xvfb.Window, s sim.Stroke) (image.Image, error) {
	if err := w.Tap(look.Cloth(false).Gold); err != nil {
		return nil, err
	}
	b, err := w.Turn(sim.South)
	if err != nil {
		return nil, err
	}
	from := s.Start(sim.South)
	const pull = 125 // pixels
	pixelsToAMillimetre := float64(b.At(sim.South, 300, 0).X-b.At(sim.South, 0, 0).X) / 300
	to := from.Sub(s.Direction(sim.South).Scale(pull / pixelsToAMillimetre))
	place := xvfb.Click(b.At(sim.South, from.X, -320))
	if _, err := w.Do(place + xvfb.Move(b.At(sim.South, from.X, from.Y)) + "mousedown 1 sleep 0.2" + xvfb.Move(b.At(sim.South, to.X, to.Y))); err != nil {
		return nil, err
	}
	time.Sleep(time.Second)
	img, err := w.Capture(w.Bounds)
	_, lifted := w.Do(xvfb.Lift)
	return img, errors.Join(err, lifted)
}
