// Package home is the first page, and those that lead from it to a game or to the settings.
package home

import (
	"image/color"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"carrom/coach/daily"
	"carrom/player/settings"
	"carrom/ui/kit"
	"carrom/ui/kit/emblem"
	"carrom/ui/loop/task"
	"carrom/ui/part/options"
	"carrom/ui/part/picture"
	"carrom/ui/part/roster"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/words"
)

// home is one screen: who is here, what there is to go on with, Play, and the ways to everything else.
type home struct {
	app *shell.App
	// way is what Play begins: the last that was played at this device. Other ways are taken up
	// only while their pages are open.
	way settings.Mode
	unfinished
	standing
	job           task.Latest
	stopClock     func()
	valley, table *canvas.Raster // kept for as long as the page is in view
	dark          bool           // as the valley is
}

// New returns the page.
func New(a *shell.App) shell.Page {
	h := &home{app: a, way: a.Settings.Mode, stopClock: func() {}}
	if h.way.Distant() {
		h.way = settings.AgainstBots
	}
	h.climb.Next = 1
	return h
}

// InView implements shell.Shown.
func (h *home) InView(inView bool) {
	a := h.app
	h.stopClock()
	h.job.Stop()
	if !inView {
		if h.valley != nil {
			picture.Forget(h.valley)
			picture.Forget(h.table)
			h.valley = nil
		}
		return
	}
	if a.Settings.Mode != h.way {
		a.Settings.Use(h.way)
		a.SaveSettings()
		a.Rebuild()
	}
	now := a.Loop.Now()
	year, month, day := now.Date()
	h.stopClock = a.Loop.After(time.Date(year, month, day+1, 0, 0, 0, 0, now.Location()).Sub(now), h.refresh)
}

// Attended implements shell.Sleeper: a phone that is taken out again may be in a new day.
func (h *home) Attended(attended bool) {
	if attended && h.app.Pages.Top() == h && h.today != daily.DateOf(h.app.Loop.Now()) {
		h.refresh()
	}
}

func (h *home) refresh() {
	h.InView(true)
	h.Reload()
}

// Reload implements shell.Reloader. What can be continued comes first, since the rest may take a while.
func (h *home) Reload() {
	h.today = daily.DateOf(h.app.Loop.Now())
	h.readUnfinished(h.readStanding)
}

// play begins a game in the way that is in use.
func (h *home) play() {
	a, s := h.app, &h.app.Settings
	switch s.Mode {
	case settings.WithFriends:
		a.Go(route.Host{})
	case settings.ByMessage:
		a.Go(route.ByMessage{Rules: s.GameRules()})
	default:
		h.way = s.Mode
		a.SaveSettings()
		a.Pages.PopTo(h)
		players, seating := s.Lineup(a.People())
		a.Go(route.NewGame{Rules: s.GameRules(), Players: players, People: seating})
	}
}

// open goes to a route with the settings of a way to play.
func (h *home) open(way settings.Mode, to route.Route) func() {
	return func() {
		h.app.Settings.Use(way)
		h.app.Go(to)
	}
}

// playButton says what it will begin.
func (h *home) playButton() fyne.CanvasObject {
	a, s := h.app, &h.app.Settings
	r := s.GameRules()
	title, who := a.T("start.play"), a.N("start.players", r.Players)
	switch s.Mode {
	case settings.AgainstBots:
		who = a.N("start.bots", r.Players-1, "Level", words.Level(a.Catalog, s.Level))
	case settings.WithFriends:
		title = a.T("start.host")
	case settings.ByMessage:
		who = a.T("mode.message")
	}
	// However long the rules, it has one height.
	detail := a.Text(words.Dotted(who, options.Summary(a, r)), 13).In(a.OnAccent).Centred().Lines(1).Unlike([]string{})
	content := kit.Inset(kit.Gap, kit.Tight, kit.Column(-4, a.Text(title, 26).Bold().In(a.OnAccent).Centred().Lines(1), detail))
	return a.Tappable(title, kit.Primary, kit.Inset(0, 1, content), h.play).Painted(a.Accent)
}

// Build implements shell.Page.
func (h *home) Build() fyne.CanvasObject {
	a, k := h.app, h.app.OnCloth()
	if h.valley == nil || h.dark != a.Dark {
		h.valley, h.table, h.dark = picture.Valley(a.Dark), picture.Table(), a.Dark
	}
	door := func(key string, d picture.Drawing, to route.Route) fyne.CanvasObject {
		content := kit.Middle(kit.Row(kit.Gap, picture.Show(d, 34), kit.Fill(k.Text(a.T(key), 17).Bold().Lines(1))))
		return kit.Fill(k.Tappable(a.T(key), kit.Plain, kit.Inset(kit.Gap, kit.Gap-1, content), func() { a.Go(to) }).Painted(k.Well))
	}
	controls := kit.Column(kit.Gap,
		h.playButton(), kit.Fill(h.ways()), kit.Grid(1, kit.Gap, h.climbCard(), h.dailyCard()),
		kit.Row(kit.Gap, door("start.learn", picture.Book, route.Learn{}), door("start.club", picture.Cup, route.Club{})),
	)
	return h.layOut(h.bar(k), h.continueCards(), controls)
}

// bar has who is here, the other language and the gear, on the sky.
func (h *home) bar(k *kit.Kit) fyne.CanvasObject {
	a, me := h.app, h.app.People().Me()
	pill := func(name string, content fyne.CanvasObject, tapped func()) *kit.Button {
		return k.Tappable(name, kit.Quiet, kit.Stack(&canvas.Rectangle{FillColor: color.NRGBA{R: 6, G: 18, B: 48, A: 110}, CornerRadius: 10}, content), tapped)
	}
	name := roster.Name(a, me)
	who := kit.Inset(kit.Tight, kit.Tight, kit.Row(kit.Gap-2, emblem.Picture(roster.FaceOf(me), 36), kit.Fill(k.Body(name).Bold().Lines(1).Unlike([]string{})), kit.Fixed(1, 1, kit.Stack())))
	person := pill(name, who, h.showPerson)
	all := a.Languages.All()
	other := all[(slices.Index(all, a.Catalog)+1)%len(all)]
	return kit.Row(kit.Gap-2,
		kit.Fill(kit.Box(kit.Plan{Height: person.HeightFor, Arrange: func(size fyne.Size) {
			kit.Place(person, 0, 0, min(size.Width, person.NaturalWidth()), size.Height)
		}}, person)),
		pill(other.Name(), kit.Inset(kit.Gap+2, 0, k.Body(other.Name()).Centred().Lines(1)), func() { shell.Set(a, &a.Settings.Language)(other.Code) }),
		pill(a.T("learn.settings"), picture.Show(picture.Gear, 26), func() { a.Pages.Push(gear{a}) }).Tipped(),
	)
}

// showPerson is what a tap on the face opens.
func (h *home) showPerson() {
	a := h.app
	a.Sheets.Open(func(s *shell.Sheet) []fyne.CanvasObject {
		me := a.People().Me()
		changed := func() {
			s.Close()
			a.Rebuild()
			a.Pages.Reload()
		}
		var nameMe fyne.CanvasObject
		if me.Name == "" {
			nameMe = a.Button(a.T("people.name-me"), theme.DocumentCreateIcon(), kit.Plain, func() { roster.Rename(a, a.T("people.name-me"), me, changed) })
		}
		tile := func(key string, lead fyne.CanvasObject, to route.Route) fyne.CanvasObject {
			return a.Tappable(a.T(key), kit.Raised, kit.Inset(2, kit.Gap, kit.Column(2, lead, a.Text(a.T(key), 14).Bold().Centred().Lines(1))), func() { a.Go(to) })
		}
		crowd := kit.Middle(kit.Row(-14, emblem.Picture(emblem.Face(2, 1), 34), emblem.Picture(emblem.Face(1, 2), 44)))
		return s.Halves([]fyne.CanvasObject{
			kit.Column(kit.Tight, emblem.Picture(roster.FaceOf(me), 84), a.Title(roster.Name(a, me)).Centred()),
			kit.Grid(1, kit.Gap-2,
				tile("progress.title", picture.Show(picture.Star, 44), route.Person{ID: me.ID}),
				tile("history.title", picture.Show(picture.Board, 44), route.History{}), tile("people.title", crowd, route.People{})),
		}, []fyne.CanvasObject{
			nameMe, a.Button(a.T("start.switch"), theme.AccountIcon(), kit.Plain, func() { roster.Switch(a, changed) }),
			a.Button(a.T("common.back"), nil, kit.Quiet, s.Close),
		})
	})
}
