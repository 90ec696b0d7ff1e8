package club

import (
	"bytes"
	"image"
	"image/png"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/part/files"
	"carrom/ui/shell"
)

const (
	pictureWidth  = 520  // the least, in units
	picturePixels = 2400 // the most across; chat apps shrink anything wider
)

func (p *page) showShare() {
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		offer := func(icon fyne.Resource, name, detail string, do func()) fyne.CanvasObject {
			return d.Item(d.Glyph(icon, theme.ColorNameError, 28), d.T(name), d.T(detail), s.Then(do))
		}
		return []fyne.CanvasObject{
			d.Title(d.T("club.share")),
			offer(theme.MediaPhotoIcon(), "club.picture", "club.picture-detail", p.sharePicture),
			offer(theme.DocumentIcon(), "club.csv", "club.csv-detail", func() { p.share(".csv", d.csv()) }),
		}
	})
}

func (p *page) share(extension string, data []byte) {
	a := p.app
	files.Share(a, "carrom-event-"+p.event.Started.Local().Format("2006-01-02-1504")+extension, data, func() { a.Sheets.Tell(a.T("club.share"), a.T("club.saved")) })
}

func (w wording) csv() []byte {
	side, score := w.T("club.side"), w.T("club.score")
	return w.event.CSV(club.Wording{
		Headings: [...]string{w.T("club.stage"), side, score, w.T("club.opponent"), w.T("club.opponent-score"), w.T("club.winner"), w.T("club.how")},
		Stage:    w.stage, Name: w.name, How: w.how,
	})
}

func (p *page) sharePicture() {
	a := p.app
	picture := newDisplay(kit.New(look.New(false, 1), a.Host()), a.Catalog, p.event, p.app.People()).picture()
	a.Loop.Go(func() func() {
		var file bytes.Buffer
		_ = png.Encode(&file, picture) // it has a size, and a buffer cannot fail
		return func() {
			if a.Pages.Top() == p {
				p.share(".png", file.Bytes())
			}
		}
	})
}

// picture draws the whole event. Fyne's widgets may be drawn only on the main thread.
func (d display) picture() image.Image {
	columns := min((len(d.event.Entrants)+15)/16, 3)
	if len(d.event.Groups) == 0 {
		columns = 0
	}
	width := max(pictureWidth, d.bracketWidth(), float32(columns)*(tableWidth+2*kit.Margin))
	const margin = 2 * kit.Gap
	content := kit.Stack(canvas.NewRectangle(d.Page), kit.Inset(margin, margin, kit.Column(kit.Margin,
		d.Text(d.title(), 28).Bold().Centred(), kit.Limit(pictureWidth, kit.Column(0, d.champion())), d.chart(width), d.footnote(),
	)))
	size := fyne.NewSize(width+2*margin, kit.HeightOf(content, width+2*margin))
	studio := software.NewTransparentCanvas()
	studio.SetPadded(false)
	studio.SetScale(min(2, picturePixels/size.Width))
	studio.SetContent(content)
	studio.Resize(size)
	return studio.Capture()
}
