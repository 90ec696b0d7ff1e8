package play

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/player/climb"
	"carrom/player/people"
	"carrom/player/progress"
	"carrom/rules"
	"carrom/ui/art"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/words"
)

// gains is where the library has the people of a game, and what the game has brought them.
type gains struct {
	game  string // the hash of the game, if it was found finished
	seats [rules.MaxPlayers]gain
}

type gain struct {
	peak, peakBefore int // the highest beaten
	rated            bool
	rating, change   int
}

func gainsOf(g *match.Game, seated []people.Person, standings *progress.Standings, games []progress.Game) (all gains) {
	this := slices.IndexFunc(games, func(stored progress.Game) bool { return stored.Over && stored.Hash == g.Hash() })
	others := games
	if this >= 0 {
		all.game, others = g.Hash(), slices.Delete(slices.Clone(games), this, this+1)
	}
	for seat, person := range seated {
		if person.ID == "" || seat >= len(g.Players()) {
			continue
		}
		now, before := climb.Of(games, person.ID), climb.Of(others, person.ID)
		all.seats[seat] = gain{peak: now.Highest(), peakBefore: before.Highest()}
		last := progress.Newcomer
		for _, r := range standings.Career(person.ID).Screen {
			if got := &all.seats[seat]; this >= 0 && r.Game == games[this].ID {
				got.rated, got.rating = true, int(math.Round(r.Value))
				got.change = got.rating - int(math.Round(last.Value))
			}
			last = r.Rating
		}
	}
	return all
}

// loadGains asks the library, after any saving that is under way. A table of friends
// keeps its game in its own time, so one that is not there yet is looked for again.
func (p *Page) loadGains(tries int) {
	const pause = time.Second
	var found gains
	a, g, seated, now := p.app, p.state.Game, p.state.Seated, p.app.Loop.Now()
	a.Do(func() error {
		standings, games, err := a.Library.Standings(now)
		found = gainsOf(g, seated, standings, games)
		return err
	}, func(err error) {
		// The game can do without these, and the history tells of any trouble with the library.
		if err != nil || !p.inView || g.Header().ID != p.state.Game.Header().ID {
			return
		}
		if g.Over() && found.game == "" && p.state.Online && tries > 1 {
			a.Loop.After(pause, func() {
				if p.inView {
					p.loadGains(tries - 1)
				}
			})
		}
		if found != p.gains {
			p.gains = found
			p.stage.View.SetStriker(p.strikerOf(p.head.Settled().Position().Turn))
			p.result.Rebuild()
		}
	})
}

// strikerOf gives a peak its own striker, and a person that of the highest peak that they have beaten.
func (p *Page) strikerOf(seat int) art.Design {
	g, got := p.head.Shown(), p.gains.seats[seat]
	if rung, ok := g.Players()[seat].Level.Rung(); ok {
		return art.Design(rung)
	}
	if p.gains.game == g.Hash() {
		return art.Design(got.peakBefore)
	}
	return art.Design(got.peak)
}

// figures is the series and each rating here, or nil if there are none.
func (p *Page) figures(v verdict) fyne.CanvasObject {
	a := p.app
	var chips []fyne.CanvasObject
	chip := func(parts ...fyne.CanvasObject) {
		chips = append(chips, kit.Panel(a.Page, a.Line, kit.Inset(kit.Tight, kit.Tight, kit.Middle(kit.Row(kit.Gap-2, parts...)))))
	}
	if wins := p.series.Wins(); p.series.Games() > 1 {
		var score string
		for i, side := range v.sides() {
			if i > 0 {
				score += " – "
			}
			score += a.Number(wins[side])
		}
		chip(a.Caption(a.T("result.series")).Lines(1), a.Heading(score).Lines(1))
	}
	for _, seat := range v.people {
		got := p.gains.seats[seat]
		if !got.rated || p.gains.game != v.game.Hash() {
			continue
		}
		whose, change := fyne.CanvasObject(a.Caption(a.T("result.rating")).Lines(1)), a.Body("+"+a.Number(got.change)).In(a.Good)
		if len(v.people) > 1 {
			whose = kit.Picture(v.Name(seat), emblem.Picture(v.faces[seat], 24))
		}
		if got.change < 0 {
			change = a.Body("−" + a.Number(-got.change)).In(a.Alert)
		}
		chip(whose, a.Heading(a.Number(got.rating)).Lines(1), change.Bold().Lines(1))
	}
	if helped(v.game) {
		chips = append(chips, a.Caption(a.T("result.unrated")).Centred())
	}
	if chips == nil {
		return nil
	}
	return kit.Grid(140*a.TextScale, kit.Gap-2, chips...)
}

// climbed shows a game against a peak on the mountain, with any striker that it has earned. For another game it is nil.
func (p *Page) climbed(v verdict) fyne.CanvasObject {
	a, g := p.app, v.game
	if _, duel := climb.Next(g); !duel || len(v.people) != 1 {
		return nil
	}
	seat := v.people[0]
	rung, ok := g.Players()[1-seat].Level.Rung()
	if !ok {
		return nil
	}
	got := p.gains.seats[seat]
	if p.gains.game != g.Hash() {
		got.peakBefore = got.peak
	}
	picture := p.ascent.show(a, emblem.React(v.faces[seat], moodOf(g, seat)), got.peakBefore, got.peak, rung)
	if got.peak == got.peakBefore {
		return picture
	}
	name := a.Body(a.T("result.new-striker", "Name", words.Level(a.Catalog, match.Rung(got.peak)))).Bold()
	return kit.Column(kit.Tight, picture, a.Spotlight(kit.Inset(kit.Gap, 0, kit.Row(kit.Tight, a.Striker(art.Design(got.peak), 54), kit.Fill(name)))))
}
