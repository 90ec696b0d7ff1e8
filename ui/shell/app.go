// Package shell is the window and what every page shares: the stack of pages,
// sheets, keys, settings, the language and the theme. It knows no page.
package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/sim"
	"carrom/store"
	"carrom/translations"
	"carrom/ui/board"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/loop"
	"carrom/ui/loop/task"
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

	// Touch says that the screen is held and touched, whatever Fyne thinks of the device.
	Touch bool
	// Toss picks one of n, for the first break. If it is nil, chance does.
	Toss func(n int) int

	// As in p2p.Options.
	HoldMulticast func() (release func())
	Loopback      string
}

// App joins the parts. A page that leads to others keeps the App; anything
// smaller is handed the parts that it needs.
type App struct {
	Config
	*kit.Kit
	*translations.Catalog // changes with the language
	*Screen
	*Keys
	*Boards
	*Prefs
	Settings  Settings
	Languages *translations.Set

	// Disk does every read and write of the data folder, off the main thread.
	Disk *task.Queue

	LastFolder string // where a file was last opened or saved
}

// New takes over a window. Show a first page with Push.
func New(c Config) (*App, error) {
	languages, err := translations.Load()
	if err != nil {
		return nil, err
	}
	a := &App{Config: c, Languages: languages, Disk: task.NewQueue(c.Loop)}
	a.Settings, err = LoadSettings(c.Store) // the first frame cannot be drawn without them
	a.Kit = kit.New(look.New(a.wantsDark(), a.Settings.TextScale), a)
	a.Screen = &Screen{Kit: a.Kit, Layers: &Layers{window: c.Window, root: kit.Stack(), prepare: a.applySettings}}
	a.Pages = &Pages{layers: a.Layers, driver: c.Fyne.Driver()}
	a.Sheets = &Sheets{screen: a.Screen}
	a.Troubles = &Troubles{screen: a.Screen, toldOfDamage: map[string]bool{}}
	a.Keys = newKeys(a.Layers, a.Pages)
	a.Boards = &Boards{screen: a.Screen, config: &a.Config, settings: &a.Settings, studio: board.NewStudio(c.Loop)}
	a.Prefs = &Prefs{Values: &a.Settings, store: c.Store, disk: a.Disk, screen: a.Screen}
	c.Fyne.Settings().SetTheme(a.Theme)
	a.applySettings()

	c.Window.SetPadded(false)
	c.Window.SetContent(&fyne.Container{Layout: leastSize{}, Objects: []fyne.CanvasObject{a.root}})
	c.Fyne.Settings().AddListener(func(fyne.Settings) {
		if a.wantsDark() != a.Dark {
			a.Rebuild()
		}
	})
	if err != nil {
		a.onFirst = func() { a.reportUnread(err) }
	}
	return a, nil
}

// leastSize keeps the window large enough for a board to be played on.
type leastSize struct{}

// MinSize lets the window be narrow or low, but not both.
func (leastSize) MinSize(objects []fyne.CanvasObject) fyne.Size {
	const short, long = 340, 600
	if fyne.CurrentDevice().IsMobile() { // where the window is the screen, less any keyboard
		return fyne.Size{}
	}
	switch now := objects[0].Size(); {
	case now.Width >= long && now.Height >= long:
		return fyne.NewSquareSize(short)
	case now.Width > now.Height:
		return fyne.NewSize(long, short)
	}
	return fyne.NewSize(short, long)
}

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
		a.Catalog, a.Screen.Catalog = catalog, catalog
		a.Window.SetTitle(a.T("app.name"))
		a.States = kit.States{Chosen: a.T("common.chosen"), On: a.T("common.on"), Off: a.T("common.off")}
		a.translateFyne()
	}
	// The theme changes in place. Given a new one, Fyne reads every font again and never frees the old.
	if a.wantsDark() != a.Dark || a.Settings.TextScale != a.TextScale {
		*a.Theme = *look.New(a.wantsDark(), a.Settings.TextScale)
	}
	a.Sound.SetMuted(a.Settings.Muted)
}

// Handheld reports whether this is a phone or a tablet, which people can sit round.
func (c *Config) Handheld() bool { return c.Touch || fyne.CurrentDevice().IsMobile() }

// Attended tells the pages that the app has lost or regained the player's attention.
func (a *App) Attended(attended bool) {
	a.attended(attended)
	if !attended && fyne.CurrentDevice().IsMobile() {
		a.Disk.Wait() // a phone may end the app without another word
	}
}

// Shutdown closes every page and finishes writing, as the app ends.
func (a *App) Shutdown() {
	a.closeAll()
	a.Disk.Wait()
}
