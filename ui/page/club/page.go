package club

import (
	"errors"
	"slices"

	"carrom/club"
	"carrom/ui/native"
	"carrom/ui/part/cheer"
	"carrom/ui/shell"
	"carrom/ui/sound"
)

// page is one event. It shows only what has reached the disk.
type page struct {
	app    *shell.App
	id     string
	event  *club.Event
	scores map[string][2]int // of the games under way that have a record, by their keys
	calls  []club.Call
	inView bool

	bots   botGame
	clock  roundClock
	notice noticeBoard
	petals *cheer.Layer
	hailed int // the champion, when the page was last seen
	closed bool

	round         int // the first of the bracket in sight, or -1 for the one being played
	next, results int // how many of each are listed
}

const fewGames = 4

func newPage(a *shell.App, e *club.Event) *page {
	p := &page{app: a, id: e.ID, event: e, petals: cheer.New(a), hailed: championOf(e), round: -1, next: max(fewGames, e.Boards), results: fewGames}
	p.recallReports()
	return p
}

func championOf(e *club.Event) int {
	if !e.Over() {
		return club.Undecided
	}
	return e.Champion()
}

func (p *page) InView(inView bool) {
	native.KeepAwake(inView)
	p.inView = inView
	if !inView {
		p.bots.work.Stop() // the player's own game needs the processor
		p.petals.Clear()
	}
}

// Close implements shell.Closer.
func (p *page) Close() {
	p.closed = true
	p.stopTicking()
	p.closeNoticeBoard()
}

func (p *page) show() {
	if p.inView {
		p.app.Rebuild()
	}
}

// Reload takes in the results of the games that have ended.
func (p *page) Reload() {
	a := p.app
	p.fetch(func() (*club.Event, error) { return a.Library.Event(p.id) }, func(err error) {
		if err != nil && p.inView {
			a.Troubles.Complain(a.T("club.not-updated"), err)
		}
	})
}

// fetch gets the event off the main thread, with the score of each game under way, and shows it. It
// goes on behind other pages, for the notice board's sake.
func (p *page) fetch(get func() (*club.Event, error), then func(error)) {
	var (
		e      *club.Event
		scores = map[string][2]int{}
	)
	p.app.Do(func() (err error) {
		if e, err = get(); err != nil {
			return err
		}
		for _, f := range e.UnderWay() {
			if f.Playing.Game == "" {
				continue
			}
			if g, err := p.app.Library.Full(f.Playing.Game); err == nil {
				scores[f.Key] = [2]int{g.Position().Running(0), g.Position().Running(1)}
			}
		}
		return nil
	}, func(err error) {
		if err == nil && !p.closed {
			p.event, p.scores = e, scores
			p.adopt()
		}
		then(err)
	})
}

// change alters the stored event. then, unless nil, follows if that was saved and the page is still in view.
func (p *page) change(alter func(*club.Event) error, then func()) { p.changeAfter(nil, alter, then) }

// changeAfter is change once some other work with the library, unless that is nil, has succeeded.
func (p *page) changeAfter(first func() error, alter func(*club.Event) error, then func()) {
	a := p.app
	p.fetch(func() (*club.Event, error) {
		if first != nil {
			if err := first(); err != nil {
				return nil, err
			}
		}
		return a.Library.ChangeEvent(p.id, alter)
	}, func(err error) {
		if err != nil {
			a.Sheets.Tell(a.T("club.not-saved"), explain(a, err, p.event.Format))
		} else if then != nil && p.inView {
			then()
		}
	})
}

func (p *page) adopt() {
	a, champion := p.app, championOf(p.event)
	p.publish()
	p.clock.minute = a.Loop.Now().Unix() / 60
	p.tick()
	if !p.inView {
		return
	}
	crowned := champion != club.Undecided && champion != p.hailed
	p.hailed = champion
	p.playBots()
	a.Rebuild()
	if crowned {
		a.Layers.ScrollToTop()
		a.Sound.Cheer(sound.Victory)
		p.petals.Throw("", cheer.Grand, 0)
	}
}

// boardOf returns the board that a game is on, is called to or is to be played on, or 0.
func (p *page) boardOf(f *club.Fixture) int {
	if i := slices.IndexFunc(p.calls, func(c club.Call) bool { return c.Key == f.Key && c.Board > 0 }); i >= 0 {
		return p.calls[i].Board
	}
	if !f.Open() {
		return 0
	}
	return f.Board()
}

func explain(a *shell.App, err error, f club.Format) string {
	switch {
	case errors.Is(err, club.ErrCount):
		return a.T("club.count", "Least", a.Number(club.MinEntrants), "Most", a.Number(f.MaxEntrants()))
	case errors.Is(err, club.ErrFull):
		return a.T("club.full", "N", a.Number(club.MaxSteps))
	case errors.Is(err, club.ErrTwice):
		return a.T("club.twice")
	case errors.Is(err, club.ErrBegun):
		return a.T("club.begun")
	case errors.Is(err, club.ErrLevel):
		return a.T("club.needs-winner")
	case errors.Is(err, club.ErrBusy):
		return a.T("club.busy")
	case errors.Is(err, club.ErrNotOpen), errors.Is(err, club.ErrOver):
		return a.T("club.not-open")
	}
	return a.Troubles.Explain(err)
}

func (p *page) firstRound() int {
	if p.round >= 0 {
		return p.round
	}
	for round, ties := range p.event.Rounds {
		if slices.ContainsFunc(ties, func(t *club.Tie) bool { return t.Winner == club.Undecided }) {
			return round
		}
	}
	return len(p.event.Rounds)
}

func (p *page) showRound(round int) {
	p.round = round
	p.app.Rebuild()
}
