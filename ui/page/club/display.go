package club

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/club"
	"carrom/match"
	"carrom/player/people"
	"carrom/translations"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/roster"
	"carrom/ui/words"
)

// display draws the parts of an event, for a page or for a picture.
type display struct {
	*kit.Kit
	words.Event
	event  *club.Event
	people *people.Roster
	page   *page // takes the taps; nil in a picture
}

func newDisplay(k *kit.Kit, c *translations.Catalog, e *club.Event, r *people.Roster) display {
	return display{Kit: k, Event: words.ForEvent(c, e, namedIn(r)), event: e, people: r}
}

// namedIn gives a member the name that the roster has for them today.
func namedIn(r *people.Roster) func(club.Member) string {
	return func(m club.Member) string { return cmp.Or(r.ByID(m.Person).Name, m.Name) }
}

func (d display) title() string { return words.EventTitle(d.Catalog, d.event) }

func (d display) faces(entrant int, side float32) fyne.CanvasObject {
	var faces []fyne.CanvasObject
	for _, m := range d.event.Entrants[entrant] {
		faces = append(faces, emblem.Picture(faceOf(d.people, m), side))
	}
	return kit.Row(-side/3, faces...)
}

func faceOf(r *people.Roster, m club.Member) fyne.Resource {
	return roster.Faces([]match.Player{m.Player}, []people.Person{r.ByID(m.Person)})[0]
}

// tappable is a button on a page, and only its content in a picture.
func (d display) tappable(name string, style kit.Style, content fyne.CanvasObject, tapped func()) fyne.CanvasObject {
	if d.page == nil {
		return content
	}
	return d.Tappable(name, style, content, tapped)
}

// game is the card of one game, which leads to all that can be done with it.
func (d display) game(f *club.Fixture) fyne.CanvasObject {
	progress := d.Progress(f)
	if scores, playing := d.page.bots.scores(f); playing {
		progress = d.T("club.bots-playing", "Scores", words.Scores(d.Catalog, scores))
	} else if minutes := int(d.page.app.Loop.Now().Sub(f.Began).Minutes()); f.Playing != nil && minutes > 0 && minutes <= club.MaxMinutes {
		progress = words.Dotted(progress, d.T("club.minutes", "N", d.Number(minutes)))
	}
	lines := []fyne.CanvasObject{d.Caption(words.Dotted(d.Board(d.page.boardOf(f)), d.StageOf(f), progress))}
	for side, entrant := range f.Sides {
		name := d.Text(d.Entrant(entrant), 16)
		var score fyne.CanvasObject
		if f.Open() || f.Result.Winner == entrant || f.Result.Winner == club.Drawn {
			name.Bold()
		} else {
			name.In(d.Muted)
		}
		if !f.Open() {
			score = d.score(f.Result, side, 16)
		} else if scores, known := d.page.scores[f.Key]; known {
			score = d.points(scores[side], false, 16)
		}
		lines = append(lines, kit.Row(kit.Gap, d.faces(entrant, 26*d.TextScale), kit.Fill(name), score))
	}
	var arrow fyne.CanvasObject
	if f.Open() {
		arrow = d.Glyph(theme.MediaPlayIcon(), theme.ColorNameError, 28*d.TextScale)
	}
	content := kit.Inset(kit.Margin-2, kit.Gap, kit.Row(kit.Gap, kit.Fill(kit.Column(3, lines...)), arrow))
	if f.Playing != nil {
		content = d.Spotlight(content)
	}
	return d.Tappable(d.Versus(f.Sides), kit.Raised, content, func() { d.page.showGame(f.Key) })
}

func (d display) games(fixtures []*club.Fixture) []fyne.CanvasObject {
	var cards []fyne.CanvasObject
	for _, f := range fixtures {
		cards = append(cards, d.game(f))
	}
	return cards
}

// score is a side's points, or a tick for the winner of a walkover.
func (d display) score(r *club.Result, side int, size float32) fyne.CanvasObject {
	switch won := r.Sides[side] == r.Winner; {
	case r.Walkover && won:
		return d.Glyph(theme.ConfirmIcon(), theme.ColorNameError, size*d.TextScale)
	case r.Walkover:
		return nil
	default:
		return d.points(r.Scores[side], won, size)
	}
}

func (d display) points(n int, won bool, size float32) fyne.CanvasObject {
	if won {
		return d.Text(d.Number(n), size).Bold().In(d.Alert).Lines(1)
	}
	return d.Text(d.Number(n), size).In(d.Muted).Lines(1)
}

// champion is nil until there is one.
func (d display) champion() fyne.CanvasObject {
	if !d.event.Over() {
		return nil
	}
	entrant, side := d.event.Champion(), 76*d.TextScale
	var garlanded []fyne.CanvasObject
	for _, m := range d.event.Entrants[entrant] {
		garlanded = append(garlanded, kit.Stack(emblem.Picture(faceOf(d.people, m), side), emblem.Picture(emblem.Garland(), 1.4*side)))
	}
	games := d.event.Of(entrant)
	played := len(slices.DeleteFunc(slices.Clone(games), (*club.Fixture).Open))
	won := len(slices.DeleteFunc(games, func(f *club.Fixture) bool { return f.Open() || f.Result.Winner != entrant }))
	return d.Spotlight(kit.Inset(kit.Margin, kit.Gap+2, kit.Column(0,
		kit.Middle(kit.Row(0, garlanded...)),
		kit.Middle(kit.Row(kit.Tight, d.Glyph(kit.CupIcon(), theme.ColorNameError, 22*d.TextScale), d.Heading(d.T("club.champion")).In(d.Alert))),
		d.Text(d.Entrant(entrant), 26).Bold().Centred(),
		d.Caption(d.T("club.record", "Won", d.Number(won), "Played", d.Number(played))).Centred(),
	)))
}

// chart is the bracket and the tables, whichever is being played for first.
func (d display) chart(width float32) fyne.CanvasObject {
	switch rounds := d.event.Rounds; {
	case len(d.event.Groups) == 0:
		return d.bracket(width)
	case len(rounds) == 0:
		return d.tables(width)
	case slices.ContainsFunc(d.event.Fixtures, func(f *club.Fixture) bool { return f.Tie == nil && f.Open() }):
		return kit.Column(kit.Margin, d.tables(width), d.bracket(width))
	}
	return kit.Column(kit.Margin, d.bracket(width), d.tables(width))
}
