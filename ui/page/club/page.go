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
	app   *shell.App
	event *club.Event

	bots   botGame
	petals *cheer.Layer
	hailed int // the champion, when the page was last seen

	round         int // the first of the bracket in sight, or -1 for the one being played
	next, results int // how many of each are listed
}

const fewGames = 4

func newPage(a *shell.App, e *club.Event) *page {
	return &page{app: a, event: e, petals: cheer.New(a), hailed: e.Champion(), round: -1, next: fewGames, results: fewGames}
}

func (p *page) InView(inView bool) {
	native.KeepAwake(inView)
	if inView {
		return
	}
	p.bots.work.Stop() // the player's own game needs the processor
	p.petals.Clear()
}

// Reload takes in the results of the games that have ended.
func (p *page) Reload() {
	a, id := p.app, p.event.ID
	shell.Load(a, "club.not-updated", func() (*club.Event, error) { return a.Library.Event(id) }, p.adopt)
}

// change alters the stored event off the main thread. then, unless nil, follows if that was saved and the page is still in view.
func (p *page) change(alter func(*club.Event) error, then func()) { p.changeAfter(nil, alter, then) }

// changeAfter is change once some other work with the library, unless that is nil, has succeeded.
func (p *page) changeAfter(first func() error, alter func(*club.Event) error, then func()) {
	a, id := p.app, p.event.ID
	var e *club.Event
	a.Do(func() (err error) {
		if first != nil {
			err = first()
		}
		if err == nil {
			e, err = a.Library.ChangeEvent(id, alter)
		}
		return err
	}, func(err error) {
		if err != nil {
			a.Sheets.Tell(a.T("club.not-saved"), explain(a, err))
			return
		}
		p.adopt(e)
		if then != nil && a.Pages.Top() == p {
			then()
		}
	})
}

func (p *page) adopt(e *club.Event) {
	a := p.app
	if p.event = e; a.Pages.Top() != p {
		return
	}
	crowned := e.Over() && e.Champion() != p.hailed
	p.hailed = e.Champion()
	p.playBots()
	if a.Rebuild(); crowned {
		a.Layers.ScrollToTop()
		a.Sound.Cheer(sound.Victory)
		p.petals.Throw("", cheer.Grand, 0)
	}
}

func explain(a *shell.App, err error) string {
	switch {
	case errors.Is(err, club.ErrCount):
		return a.T("club.count", "Least", a.Number(club.MinEntrants), "Most", a.Number(club.MaxEntrants))
	case errors.Is(err, club.ErrFull):
		return a.T("club.full", "N", a.Number(club.MaxSteps))
	case errors.Is(err, club.ErrTwice):
		return a.T("club.twice")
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
