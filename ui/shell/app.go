// Package shell is the window and what every page shares: the stack of pages,
// sheets, keys, settings, the language and the theme. It knows no page.
package shell

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"carrom/player"
	"carrom/player/people"
	"carrom/player/settings"
	"carrom/sim"
	"carrom/translations"
	"carrom/ui/board"
	"carrom/ui/kit"
	"carrom/ui/kit/look"
	"carrom/ui/loop"
	"carrom/ui/loop/task"
	"carrom/ui/native"
	"carrom/ui/shell/route"
	"carrom/ui/sound"
)

// Speaker plays the game's sounds.
type Speaker interface {
	Warm()
	Play(f *sim.Film, speed, from float64)
	Stop()
	Chime(won bool)
	Cheer(sound.Cheer)
	SetMuted(bool)
}

// Config is the outside world, as the app sees it.
type Config struct {
	Fyne   fyne.App
	Window fyne.Window
	Loop   loop.Loop
	// Library is the only way to the disk. Call what waits through Do or Load.
	Library *player.Library
	// Openers are the pages: each opens the routes that are its own, and reports whether it did.
	Openers []Opener
	Sound   Speaker
	Locale  string // of the system, such as "ne-NP"
	Haptic  func() // gives a light tick, where the device can

	HomeFolder string // the player's own, where choosing a file starts; empty if there is none

	// Touch says that the screen is held and touched, whatever Fyne thinks of the device.
	Touch bool
	// Toss picks one of n, for the first break. If it is nil, chance does.
	Toss func(n int) int

	// As in p2p.Options.
	HoldMulticast func() (release func())
	Loopback      string
}

// Opener opens a route if it is one of its own.
type Opener func(*App, route.Route) bool

// App is what a page is handed: the screen, and the library in its Config. The widgets and
// the words are what every line of a page is written in, and all other parts go by name.
type App struct {
	Config
	*kit.Kit
	*translations.Catalog // changes with the language

	Layers   *Layers
	Pages    *Pages
	Sheets   *Sheets
	Troubles *Troubles
	Keys     *Keys
	Boards   *Boards

	Settings   settings.Settings
	Languages  *translations.Set
	LastFolder string // where a file was last opened or saved

	disk   *task.Queue
	stored storedSettings
}

// host is what widgets need of the window.
type host struct {
	*Layers
	*Keys
}

// New takes over a window. Show a first page with Push.
func New(c Config) (*App, error) {
	languages, err := translations.Load()
	if err != nil {
		return nil, err
	}
	a := &App{Config: c, Languages: languages, disk: task.NewQueue(c.Loop)}
	a.Settings, err = c.Library.Settings() // the first frame cannot be drawn without them
	a.stored = storedSettings{a.Settings, err != nil}
	a.Layers = &Layers{app: a, window: c.Window, root: kit.Stack()}
	a.Pages = &Pages{layers: a.Layers, driver: c.Fyne.Driver()}
	a.Sheets = &Sheets{app: a}
	a.Troubles = &Troubles{app: a, toldOfDamage: map[string]bool{}}
	a.Keys = newKeys(a.Layers, a.Pages)
	a.Boards = &Boards{app: a, studio: board.NewStudio(c.Loop)}
	a.Kit = kit.New(look.New(a.wantsDark(), a.Settings.TextScale), a.Host())
	c.Fyne.Settings().SetTheme(a.Theme)
	a.applySettings()

	c.Window.SetPadded(false)
	c.Window.SetContent(&fyne.Container{Layout: leastSize{}, Objects: []fyne.CanvasObject{a.Layers.root, a.Layers.newShield()}})
	c.Fyne.Settings().AddListener(func(fyne.Settings) {
		if a.wantsDark() != a.Dark {
			a.Rebuild()
		}
	})
	a.Pages.onFirst = func() {
		if err != nil {
			a.Troubles.Complain(a.T("trouble.settings-load"), err)
		}
		a.Troubles.ReportDamage(c.Library.Damage())
	}
	return a, nil
}

// Host returns what a kit needs of this window.
func (a *App) Host() kit.Host { return host{a.Layers, a.Keys} }

// Go opens a route.
func (a *App) Go(r route.Route) {
	for _, open := range a.Openers {
		if open(a, r) {
			return
		}
	}
	panic(fmt.Sprintf("no page opens %T", r))
}

// People returns the roster as it was last read.
func (a *App) People() *people.Roster { return a.Library.People() }

// Rebuild builds the page and its sheets again, in the present settings.
func (a *App) Rebuild() {
	a.applySettings()
	a.Layers.rebuildAll()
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

func (leastSize) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, o := range objects {
		o.Resize(size)
	}
}

func (a *App) wantsDark() bool {
	if a.Settings.Shade == settings.LikeSystem {
		return a.Fyne.Settings().ThemeVariant() == theme.VariantDark
	}
	return a.Settings.Shade == settings.Dark
}

func (a *App) applySettings() {
	locale := a.Settings.Language
	if locale == "" {
		locale = a.Locale
	}
	if catalog := a.Languages.For(locale); catalog != a.Catalog {
		a.Catalog = catalog
		a.Window.SetTitle(a.T("app.name"))
		a.States = kit.States{Chosen: a.T("common.chosen"), On: a.T("common.on"), Off: a.T("common.off")}
		a.translateFyne()
	}
	// The theme changes in place. Given a new one, Fyne reads every font again and never frees the old.
	if a.wantsDark() != a.Dark || a.Settings.TextScale != a.TextScale {
		*a.Theme = *look.New(a.wantsDark(), a.Settings.TextScale)
	}
	native.SetDark(a.Dark)
	a.Sound.SetMuted(a.Settings.Muted)
}

// Handheld reports whether this is a phone or a tablet, which people can sit round.
func (c *Config) Handheld() bool { return c.Touch || fyne.CurrentDevice().IsMobile() }

// Attended tells the pages that the app has lost or regained the player's attention.
func (a *App) Attended(attended bool) {
	a.Pages.attended(attended)
	if !attended && fyne.CurrentDevice().IsMobile() {
		a.disk.Wait() // a phone may end the app without another word
	}
}

// Shutdown closes every page and finishes writing, as the app ends.
func (a *App) Shutdown() {
	a.Pages.closeAll()
	a.disk.Wait()
}
