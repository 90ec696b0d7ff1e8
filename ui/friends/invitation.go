package friends

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"rsc.io/qr"

	"carrom/ui/kit"
)

// invitation shows the host the three ways to bring friends in.
func (l *lobby) invitation() fyne.CanvasObject {
	a, s := l.app, &l.snap
	if !s.Hosting {
		return nil
	}
	reach := a.T("invite.local")
	switch {
	case l.internet && s.Online:
		reach = a.T("invite.online")
	case l.internet:
		reach = a.T("invite.connecting")
	}
	text, icon := a.T("invite.copy"), theme.ContentCopyIcon()
	if l.copied == s.Link {
		text, icon = a.T("invite.copied"), theme.ConfirmIcon()
	}
	var picture fyne.CanvasObject
	if code, err := qr.Encode(s.Link, qr.L); err == nil {
		picture = kit.Square(280, canvas.NewRaster(func(width, height int) image.Image { return drawQR(code, width, height) }))
	}
	return a.Card(
		kit.Column(0, a.Caption(a.T("invite.code")).Centred(), a.Text(a.Digits(s.Code), 34).Bold().Centred().Lines(1), a.Caption(reach).Centred()),
		a.Button(text, icon, kit.Plain, func() {
			l.copied = s.Link
			a.Fyne.Clipboard().SetContent(s.Link)
			a.Rebuild()
		}),
		picture, a.Caption(a.T("invite.link-admits")).Centred(),
	)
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
