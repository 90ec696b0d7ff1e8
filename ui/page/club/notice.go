package club

import (
	"errors"
	"maps"
	"net/netip"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/kit/qrcode"
	"carrom/ui/page/club/hall"
	"carrom/ui/part/files"
	"carrom/ui/shell"
	"carrom/ui/sound"
	"carrom/ui/words"
)

const (
	refreshEvery = 5 * time.Second  // while another page is keeping a score
	lastLook     = 10 * time.Minute // at the champion, before the notice board closes
	mostReports  = 3                // that differ, of one game
)

// noticeBoard is the event on the phones in the room.
type noticeBoard struct {
	server  *hall.Server // nil while it is off
	reports []hall.Report
	over    time.Time // when it first showed a champion
	stop    func()
}

func (p *page) state() *hall.State {
	return &hall.State{Event: p.event.Clone(), Named: namedIn(p.app.People()), Scores: maps.Clone(p.scores)}
}

func (p *page) openNoticeBoard() error {
	a, n := p.app, &p.notice
	addresses := []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	if a.Loopback == "" {
		addresses = p2p.LocalAddresses()
	}
	server, err := hall.Serve(addresses, p.state(), a.Catalog.Code, func(r hall.Report) { a.Loop.Post(func() { p.takeReport(r) }) })
	if err == nil {
		n.server, n.over, n.stop = server, time.Time{}, a.Loop.After(refreshEvery, p.tendNoticeBoard)
	}
	return err
}

func (p *page) tendNoticeBoard() {
	a, n := p.app, &p.notice
	switch now := a.Loop.Now(); {
	case !p.event.Over():
		n.over = time.Time{}
	case n.over.IsZero():
		n.over = now
	case now.Sub(n.over) >= lastLook:
		p.closeNoticeBoard()
		p.show()
		return
	}
	if !p.inView {
		p.fetch(func() (*club.Event, error) { return a.Library.EventSoFar(p.id) }, func(error) {}) // the page tells of a fault when it is next in view
	}
	n.stop = a.Loop.After(refreshEvery, p.tendNoticeBoard)
}

func (p *page) closeNoticeBoard() {
	if n := &p.notice; n.server != nil {
		n.server.Close()
		n.stop()
		n.server = nil
	}
}

// publish also forgets the reports of games that now have a result.
func (p *page) publish() {
	n := &p.notice
	n.reports = slices.DeleteFunc(n.reports, func(r hall.Report) bool {
		f := p.event.Fixture(r.Fixture)
		return f == nil || !f.Open()
	})
	if n.server != nil {
		n.server.Show(p.state())
	}
}

func (p *page) takeReport(r hall.Report) {
	n := &p.notice
	others := slices.DeleteFunc(slices.Clone(n.reports), func(other hall.Report) bool { return other.Fixture != r.Fixture })
	if f := p.event.Fixture(r.Fixture); n.server == nil || f == nil || !f.Open() || slices.Contains(others, r) {
		return
	}
	if len(others) == mostReports {
		p.dismiss(others[0])
	}
	n.reports = append(n.reports, r)
	p.app.Sound.Cheer(sound.Tick)
	if p.inView {
		p.app.Rebuild()
		p.app.Layers.Settle() // the page has moved under the finger
	}
}

func (p *page) dismiss(r hall.Report) {
	p.notice.reports = slices.DeleteFunc(p.notice.reports, func(other hall.Report) bool { return other == r })
}

// reports puts what the phones have sent before the organiser.
func (d display) reports() fyne.CanvasObject {
	p := d.page
	var cards []fyne.CanvasObject
	for _, report := range p.notice.reports {
		f := d.event.Fixture(report.Fixture)
		r := f.Sitting(club.OnPaper).Scored(report.Scores)
		cards = append(cards, d.Spotlight(kit.Inset(kit.Gap+2, kit.Gap, kit.Column(kit.Tight,
			d.Body(d.Versus(f.Sides)).Bold(), d.Body(words.Dotted(d.Score(&r), d.Verdict(&r))),
			kit.Grid(100, kit.Gap,
				d.Button(d.T("club.accept"), theme.ConfirmIcon(), kit.Selected, func() { p.enter(f, r) }),
				d.Button(d.T("club.refuse"), nil, kit.Plain, func() {
					p.dismiss(report)
					p.app.Rebuild()
					p.app.Layers.Settle()
				})),
		))))
	}
	return section(d.Kit, d.T("club.reported"), cards...)
}

func (p *page) showNoticeBoard() {
	a, n := p.app, &p.notice
	p.sheet(func(s *shell.Sheet, d display) []fyne.CanvasObject {
		if n.server == nil {
			return []fyne.CanvasObject{d.Title(d.T("club.notice-board")), d.Body(d.T("club.notice-about")), d.Button(d.T("club.turn-on"), nil, kit.Primary, func() {
				if err := p.openNoticeBoard(); errors.Is(err, hall.ErrNoNetwork) {
					a.Sheets.Tell(a.T("club.notice-board"), a.T("club.no-network"))
				} else if err != nil {
					a.Troubles.Complain(a.T("club.notice-board"), err)
				}
				a.Rebuild()
				s.Turn()
			})}
		}
		address := n.server.Address()
		return append([]fyne.CanvasObject{d.Title(d.T("club.notice-board"))}, s.Halves(
			[]fyne.CanvasObject{kit.Square(280, qrcode.Picture(address))},
			[]fyne.CanvasObject{
				d.Body(d.T("club.notice-scan")).Centred(), d.Caption(address).Centred(),
				d.Button(d.T("club.send-link"), theme.ContentCopyIcon(), kit.Plain, func() { p.shareText(address) }),
				d.Button(d.T("club.turn-off"), nil, kit.Plain, s.Then(func() {
					p.closeNoticeBoard()
					a.Rebuild()
				})),
			})...)
	})
}

func (p *page) shareText(text string) {
	a := p.app
	files.ShareText(a, text, func() { a.Sheets.Tell(a.T("club.share"), a.T("club.copied")) })
}

// Back implements shell.Backer.
func (p *page) Back() bool {
	if a := p.app; p.notice.server != nil {
		a.Sheets.Confirm(a.T("club.notice-board"), a.T("club.notice-closes"), a.T("club.turn-off"), a.Pages.Pop)
	}
	return p.notice.server != nil
}
