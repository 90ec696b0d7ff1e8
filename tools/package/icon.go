package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"

	"github.com/fogleman/gg"
	"golang.org/x/image/draw"

	"carrom/ui/art"
)

// The icon is drawn at this size and scaled down. Lengths below are fractions of it.
const master = 1024

// rosette paints the queen in a ring of six coins, within a radius.
func rosette(c *gg.Context, radius float64) {
	coin := radius / 3.06
	put := func(kind art.Kind, x, y float64) {
		disc := art.Disc(kind, int(2*art.Reach*coin*master))
		c.DrawImageAnchored(disc, int((0.5+x)*master), int((0.5+y)*master), 0.5, 0.5)
	}
	for i := range 6 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 3)
		put([]art.Kind{art.Black, art.White}[i%2], (radius-coin)*sin, -(radius-coin)*cos)
	}
	put(art.Queen, 0, 0)
}

// surface fills the path with the colours of the board, lit from the top left.
func surface(c *gg.Context) {
	light := gg.NewLinearGradient(0, 0, master, master)
	light.AddColorStop(0, rgb(240, 202, 140))
	light.AddColorStop(1, rgb(210, 158, 94))
	c.SetFillStyle(light)
	c.Fill()
}

// board is the whole icon: a board with so few things on it that they show at 16 pixels.
func board() image.Image {
	const frame, pocket = 0.085, 0.062
	c := gg.NewContext(master, master)
	wood := gg.NewLinearGradient(0, 0, master, master)
	wood.AddColorStop(0, rgb(118, 60, 35))
	wood.AddColorStop(1, rgb(62, 28, 18))
	c.DrawRoundedRectangle(0, 0, master, master, 0.19*master)
	c.SetFillStyle(wood)
	c.Fill()
	c.DrawRoundedRectangle(frame*master, frame*master, (1-2*frame)*master, (1-2*frame)*master, 0.1*master)
	surface(c)
	const near = frame + pocket + 0.03
	for _, x := range []float64{near, 1 - near} {
		for _, y := range []float64{near, 1 - near} {
			c.DrawCircle(x*master, y*master, pocket*master)
		}
	}
	c.SetColor(rgb(24, 15, 12))
	c.Fill()
	ring(c, 0.345)
	rosette(c, 0.315)
	return c.Image()
}

func ring(c *gg.Context, radius float64) {
	c.DrawCircle(master/2, master/2, radius*master)
	c.SetColor(rgb(176, 36, 40))
	c.SetLineWidth(0.036 * radius * master)
	c.Stroke()
}

// Android cuts its own shape from two layers, and may keep only the middle 61%.
func foreground() image.Image {
	c := gg.NewContext(master, master)
	ring(c, 0.285)
	rosette(c, 0.26)
	return c.Image()
}

func background() image.Image {
	c := gg.NewContext(master, master)
	c.DrawRectangle(0, 0, master, master)
	surface(c)
	return c.Image()
}

func rgb(r, g, b uint8) color.Color { return color.RGBA{R: r, G: g, B: b, A: 255} }

func scaled(from image.Image, pixels int) image.Image {
	to := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	draw.CatmullRom.Scale(to, to.Bounds(), from, from.Bounds(), draw.Src, nil)
	return to
}

func writeIcons(dir string) error {
	const layer = 432 // Android's largest
	whole := board()
	icons := map[string]image.Image{"foreground": scaled(foreground(), layer), "background": scaled(background(), layer)}
	for _, pixels := range []int{32, 48, 64, 128, 256, 512, master} {
		icons[fmt.Sprint(pixels)] = scaled(whole, pixels)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, icon := range icons {
		var data bytes.Buffer
		if err := errors.Join(png.Encode(&data, icon), os.WriteFile(filepath.Join(dir, name+".png"), data.Bytes(), 0o644)); err != nil {
			return err
		}
	}
	return nil
}
