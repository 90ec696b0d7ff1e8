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
)

const (
	refreshEvery = 5 * time.Second  // while another page is keeping a score
	lastLook     = 10 * time.Minute // at the champion, before the notice board closes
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
	server, err := hall.Serve(addresses, p.state(), a.Code, func(r hall.Report) { a.Loop.Post(func() { p.takeReport(r) }) })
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

func (p *page) publish() {
	p.dismiss(slices.DeleteFunc(slices.Clone(p.notice.reports), p.awaits)...)
	if p.notice.server != nil {
		p.notice.server.Show(p.state())
	}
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
