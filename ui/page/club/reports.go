package club

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/player"
	"carrom/ui/kit"
	"carrom/ui/page/club/hall"
	"carrom/ui/sound"
	"carrom/ui/words"
)

const mostReports = 3 // that differ, of one game

// unanswered is what phones have sent that the organiser has neither accepted nor refused, by event.
type unanswered map[string][]hall.Report

var reportsDocument = player.Document[unanswered]{Name: "reports", Version: 1, Default: func() unanswered { return unanswered{} }}

// recallReports brings back those that were waiting when the page was last closed.
func (p *page) recallReports() {
	var all unanswered
	p.app.Do(func() (err error) {
		all, err = reportsDocument.Read(p.app.Library)
		return err
	}, func(error) {
		p.notice.reports = all[p.id]
		if len(p.notice.reports) > 0 {
			p.publish()
			p.show()
		}
	})
}

// changeReports does the same to the page's and to the stored ones, which another window may have added to.
func (p *page) changeReports(change func([]hall.Report) []hall.Report) {
	a := p.app
	p.notice.reports = change(slices.Clone(p.notice.reports))
	a.Do(func() error {
		return reportsDocument.Change(a.Library, func(all *unanswered) {
			if (*all)[p.id] = change((*all)[p.id]); len((*all)[p.id]) == 0 {
				delete(*all, p.id)
			}
		})
	}, nil) // the page has them still, and accepting one tells of a disk that fails
}

func (p *page) awaits(r hall.Report) bool {
	f := p.event.Fixture(r.Fixture)
	return f != nil && f.Open()
}

func (p *page) takeReport(r hall.Report) {
	others := slices.DeleteFunc(slices.Clone(p.notice.reports), func(other hall.Report) bool { return other.Fixture != r.Fixture })
	if !p.awaits(r) || slices.Contains(others, r) {
		return
	}
	if len(others) >= mostReports {
		p.dismiss(others[0])
	}
	p.changeReports(func(all []hall.Report) []hall.Report { return append(all, r) })
	p.app.Sound.Cheer(sound.Tick)
	if p.inView {
		p.app.Rebuild()
		p.app.Layers.Settle() // the page has moved under the finger
	}
}

func (p *page) dismiss(gone ...hall.Report) {
	if len(gone) > 0 {
		p.changeReports(func(all []hall.Report) []hall.Report {
			return slices.DeleteFunc(all, func(r hall.Report) bool { return slices.Contains(gone, r) })
		})
	}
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
