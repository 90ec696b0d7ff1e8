package club

import (
	"bytes"
	"image"
	"image/png"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/theme"

	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/page/club/hall"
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
			offer(theme.ComputerIcon(), "club.notice-board", "club.notice-detail", p.showNoticeBoard),
			offer(theme.DocumentPrintIcon(), "club.print", "club.print-detail", func() {
				p.showSheets("club.print", []hall.Sheet{hall.Pairings, hall.Cards, hall.Standings}, p.print)
			}),
			offer(kit.ChatIcon(), "club.as-text", "club.as-text-detail", func() {
				p.showSheets("club.as-text", []hall.Sheet{hall.Pairings, hall.Standings}, func(sheet hall.Sheet) { p.shareText(hall.Text(d.Catalog, p.state(), sheet)) })
			}),
			offer(theme.MediaPhotoIcon(), "club.picture", "club.picture-detail", p.sharePicture),
			offer(theme.DocumentIcon(), "club.csv", "club.csv-detail", func() { p.share(".csv", d.CSV()) }),
		}
	})
}

func (p *page) share(extension string, data []byte) {
	a := p.app
	files.Share(a, "carrom-event-"+p.event.Started.Local().Format("2006-01-02-1504")+extension, data, func() { a.Sheets.Tell(a.T("club.share"), a.T("club.saved")) })
}

// showSheets offers each of some sheets for paper or for a chat.
func (p *page) showSheets(title string, sheets []hall.Sheet, send func(hall.Sheet)) {
	names := map[hall.Sheet]string{hall.Pairings: "hall.pairings", hall.Cards: "hall.cards", hall.Standings: "hall.standings"}
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		parts := []fyne.CanvasObject{d.Title(d.T(title))}
		for _, sheet := range sheets {
			if sheet != hall.Cards || len(p.calls)+len(p.event.UnderWay()) > 0 {
				parts = append(parts, d.Button(d.T(names[sheet]), nil, kit.Plain, s.Then(func() { send(sheet) })))
			}
		}
		return parts
	})
}

func (p *page) print(sheet hall.Sheet) {
	address := ""
	if p.notice.server != nil {
		address = p.notice.server.Address()
	}
	p.share("-"+string(sheet)+".html", hall.Print(p.app.Catalog, p.state(), sheet, address))
}

func (p *page) sharePicture() {
	a := p.app
	picture := newDisplay(kit.New(look.New(false, 1), a.Host()), a.Catalog, p.event, p.app.People()).picture()
	a.Loop.Go(func() func() {
		var file bytes.Buffer
		_ = png.Encode(&file, picture) // it has a size, and a buffer cannot fail
		return func() {
			if p.inView {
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
