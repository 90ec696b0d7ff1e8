//go:build linux

// Bare is the least that Fyne can do for such a picture: one image and twenty
// sprites. With an argument the sprites move, and it times the frames.
package main

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"carrom/test/xvfb/probe"
	"carrom/ui/loop"
)

func square(side int, grey uint8) fyne.CanvasObject {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(img, img.Rect, image.NewUniform(color.Gray{Y: grey}), image.Point{}, draw.Src)
	sprite := canvas.NewImageFromImage(img)
	sprite.Resize(fyne.NewSquareSize(float32(side)))
	return sprite
}

func main() {
	_, window := probe.Window()
	scene := container.NewWithoutLayout(square(652, 200))
	for range 20 {
		scene.Add(square(33, 50))
	}
	window.SetContent(scene)
	if len(os.Args) > 1 {
		var meter probe.Meter
		start := time.Now()
		meter.Count(time.Hour)
		loop.Fyne{}.Frames(func() {
			for i, sprite := range scene.Objects[1:] {
				sin, cos := math.Sincos(time.Since(start).Seconds() + float64(i))
				sprite.Move(fyne.NewPos(float32(300+250*cos), float32(300+250*sin)))
			}
			meter.Tick()
		})
	}
	window.ShowAndRun()
}
