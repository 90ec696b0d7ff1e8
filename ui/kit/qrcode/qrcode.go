// Package qrcode draws a link for a phone's camera. It knows no page.
package qrcode

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"rsc.io/qr"
)

// Picture returns a link's QR code, or a blank for a text too long for one.
func Picture(link string) fyne.CanvasObject {
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return canvas.NewRectangle(color.White)
	}
	return canvas.NewRaster(func(width, height int) image.Image { return draw(code, width, height) })
}

// draw gives every module the same whole number of pixels, black on white in
// either theme, as cameras need.
func draw(code *qr.Code, width, height int) image.Image {
	const quietZone = 4 // modules, by the standard
	img := image.NewGray(image.Rect(0, 0, width, height))
	module := max(1, min(width, height)/(code.Size+2*quietZone))
	left, top := (width-module*code.Size)/2, (height-module*code.Size)/2
	for y := range height {
		for x := range width {
			if x < left || y < top || !code.Black((x-left)/module, (y-top)/module) {
				img.SetGray(x, y, color.Gray{Y: 255})
			}
		}
	}
	return img
}
