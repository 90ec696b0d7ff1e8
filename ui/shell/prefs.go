package shell

import (
	"errors"
	"slices"

	"carrom/store"
	"carrom/ui/loop/task"
)

// Prefs keeps the settings stored.
type Prefs struct {
	Values *Settings

	store  *store.Store
	disk   *task.Queue
	screen *Screen
	told   bool // of trouble with the file, which is told once
}

// SaveSettings stores the settings as they are, in the background. A failure is reported once.
func (p *Prefs) SaveSettings() {
	s := *p.Values
	s.Bootstrap, s.Relays = slices.Clone(s.Bootstrap), slices.Clone(s.Relays)
	p.disk.Do(func() func() {
		err := s.Save(p.store)
		return func() {
			if err != nil && !p.told {
				p.told = true
				p.screen.Complain(p.screen.T("trouble.settings-save"), err)
			}
		}
	})
}

// reportUnread tells of settings that could not be read, and stores what was saved of them.
func (p *Prefs) reportUnread(err error) {
	p.told = true
	p.screen.Complain(p.screen.T("trouble.settings-load"), err)
	if damage, ok := errors.AsType[*store.Damage](err); ok && !damage.Newer() {
		p.SaveSettings()
	}
}

// Set returns a function for a control, which changes one of the app's
// settings, stores it, and shows the effect at once.
func Set[T comparable](a *App, setting *T) func(T) {
	return func(value T) {
		*setting = value
		a.SaveSettings()
		a.Rebuild()
	}
}
