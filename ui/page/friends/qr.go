package friends

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"rsc.io/qr"
)

// pictureOf returns a link's QR code. Every link is short enough for one.
func pictureOf(link string) fyne.CanvasObject {
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return canvas.NewRectangle(color.White)
	}
	return canvas.NewRaster(func(width, height int) image.Image { return drawQR(code, width, height) })
}

// drawQR gives every module the same whole number of pixels, black on white in
// either theme, as cameras need.
func drawQR(code *qr.Code, width, height int) image.Image {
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
