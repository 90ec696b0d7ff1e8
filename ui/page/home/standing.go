package home

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"carrom/club"
	"carrom/coach/daily"
	"carrom/match"
	"carrom/player"
	"carrom/player/climb"
	"carrom/player/settings"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/picture"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// standing is how the person at the device is getting on. A new player's is shown until it is read.
type standing struct {
	today  daily.Date
	climb  climb.Progress
	solved bool // today's puzzle
	streak int
	events []*club.Event // under way
}

// readStanding keeps off the disk's queue, where a long history would hold up Continue.
// What cannot be read is left at its start: its own page says why.
func (h *home) readStanding() {
	a, s, me := h.app, standing{today: h.today}, h.app.People().Me().ID
	h.job.Start(a.Loop, func(context.Context) func() {
		games, _ := a.Library.Games()
		calendar, _ := player.Daily.Of(a.Library, me)
		events, _ := a.Library.Events()
		s.climb, s.solved, s.streak = climb.Of(games, me), calendar[s.today].Solved(), calendar.Streak(s.today)
		s.events = slices.DeleteFunc(events, (*club.Event).Over)
		return func() {
			a.Troubles.ReportDamage(a.Library.Damage())
			if len(s.events)+len(h.events) > 0 || s.climb != h.climb || s.solved != h.solved || s.streak != h.streak {
				h.standing = s
				a.Rebuild()
			}
		}
	})
}

// progressCard is a picture, a name and a line under it, over a meter.
func (h *home) progressCard(art fyne.CanvasObject, title, detail string, filled float64, tapped func()) fyne.CanvasObject {
	k, ground := h.app.Kit, h.app.Theme.Card
	if k.Dark {
		k = k.OnCloth()
		ground = k.Well
	}
	texts := kit.Column(-3, k.Body(title).Bold().Lines(1), k.Caption(detail).Lines(1))
	content := kit.Column(kit.Tight, kit.Row(kit.Gap-2, art, kit.Fill(texts)), k.Meter(k.Good, filled).Container)
	return k.Tappable(title, kit.Plain, kit.Inset(kit.Gap, kit.Gap-1, content), tapped).Painted(ground)
}

func (h *home) climbCard() fyne.CanvasObject {
	a, next := h.app, h.climb.Next
	return h.progressCard(emblem.Picture(emblem.Peak(next), 36), a.T("climb.title"), words.Level(a.Catalog, match.Rung(next)),
		float64(h.climb.Highest())/match.Rungs, h.open(settings.AgainstBots, route.Climb{}))
}

// dailyCard's meter fills in a week.
func (h *home) dailyCard() fyne.CanvasObject {
	const week = 7
	a := h.app
	detail := a.T("daily.waiting")
	switch {
	case h.streak > 0 && h.solved:
		detail = a.N("daily.streak", h.streak)
	case h.streak > 0:
		detail = a.T("daily.keep", "N", a.Number(h.streak+1))
	}
	return h.progressCard(picture.Show(picture.Lamp(h.solved), 36), a.T("daily.today"), detail, float64(min(h.streak, week))/week, func() { a.Go(route.Daily{}) })
}
