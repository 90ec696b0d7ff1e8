// Package shell is the window and what every page shares: the stack of pages,
// sheets, keys, settings, the language and the theme. It knows no page.
package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/sim"
	"carrom/store"
	"carrom/translations"
	"carrom/ui/board"
	"carrom/ui/kit"
	"carrom/ui/look"
	"carrom/ui/loop"
)

// Speaker plays the game's sounds.
type Speaker interface {
	Warm()
	Play(f *sim.Film, speed, from float64)
	Stop()
	Chime(won bool)
	SetMuted(bool)
}

// Config is the outside world, as the app sees it.
type Config struct {
	Fyne   fyne.App
	Window fyne.Window
	Loop   loop.Loop
	Store  *store.Store
	Dir    string // the data folder that Store is in
	Sound  Speaker
	Locale string // of the system, such as "ne-NP"
	Haptic func() // gives a light tick, where the device can

	HomeFolder string // the player's own, where choosing a file starts; empty if there is none

	// As in p2p.Options.
	HoldMulticast func() (release func())
	Loopback      string
}

// App is handed to every page. Its Kit and Catalog change with the settings,
// so a page keeps the App and not them.
type App struct {
	Config
	*kit.Kit
	*translations.Catalog
	Settings  Settings
	Languages *translations.Set

	LastFolder string // where a file was last opened or saved

	studio *board.Studio
	root   *fyne.Container
	pages  []*layer
	sheets []*Sheet

	toldOfSettings bool
	toldOfDamage   map[string]bool // by path
	changing       bool            // layout waits until a change is whole
	freshKey       bool            // the key being typed has just gone down, and is not repeating
}

// New takes over a window. Show a first page with Push.
func New(c Config) (*App, error) {
	languages, err := translations.Load()
	if err != nil {
		return nil, err
	}
	a := &App{Config: c, Languages: languages, studio: board.NewStudio(c.Loop), root: kit.Stack(), toldOfDamage: map[string]bool{}}
	a.Settings, err = loadSettings(c.Store)
	a.applySettings()

	// The smallest window that every page still fits, upright or sideways.
	floor := &fyne.Container{Layout: leastSize{}, Objects: []fyne.CanvasObject{a.root}}
	c.Window.SetPadded(false)
	c.Window.SetContent(floor)
	a.listenToKeys()
	c.Fyne.Settings().AddListener(func(fyne.Settings) {
		if a.wantsDark() != a.Dark {
			a.Rebuild()
		}
	})
	if err != nil {
		a.toldOfSettings = true
		c.Loop.Post(func() { a.Complain(a.T("trouble.settings-load"), err) })
	}
	return a, nil
}

type leastSize struct{}

func (leastSize) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(300, 280) }

func (leastSize) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

func (a *App) wantsDark() bool {
	if a.Settings.Shade == LikeSystem {
		return a.Fyne.Settings().ThemeVariant() == theme.VariantDark
	}
	return a.Settings.Shade == Dark
}

func (a *App) applySettings() {
	locale := a.Settings.Language
	if locale == "" {
		locale = a.Locale
	}
	if catalog := a.Languages.For(locale); catalog != a.Catalog {
		a.Catalog = catalog
		a.Window.SetTitle(a.T("app.name"))
		a.translateFyne()
	}
	// Setting a theme makes Fyne load every font again.
	if a.Kit == nil || a.wantsDark() != a.Dark || a.Settings.TextScale != a.TextScale {
		a.Kit = kit.New(look.New(a.wantsDark(), a.Settings.TextScale), a)
		a.Fyne.Settings().SetTheme(a.Theme)
	}
	a.Sound.SetMuted(a.Settings.Muted)
}

// NewBoard returns an empty board, with the player's aim line and speed.
func (a *App) NewBoard() *board.View {
	v := board.New(a.Loop, a.studio, a.Window.Canvas())
	v.SetAimLine(a.Settings.AimLine)
	v.Time.Speed = a.Settings.Speed
	return v
}

// PlayFilm shows a stroke on a board, with its sounds.
func (a *App) PlayFilm(v *board.View, f *sim.Film, done func()) {
	if !v.Time.Paused() {
		a.Sound.Play(asSeen(f, v.Bottom()), v.Time.Speed, 0)
	}
	v.Play(f, func(id int) {
		if id != sim.Striker {
			a.Haptic()
		}
	}, done)
}

// asSeen turns a film as the board is turned, so that left on the screen is left in the ear.
func asSeen(f *sim.Film, bottom sim.Edge) *sim.Film {
	turned := *f
	for id, track := range f.Tracks {
		turned.Tracks[id] = slices.Clone(track)
		for i, s := range track {
			turned.Tracks[id][i].From, turned.Tracks[id][i].Velocity = bottom.ToPlayer(s.From), bottom.ToPlayer(s.Velocity)
		}
	}
	return &turned
}
