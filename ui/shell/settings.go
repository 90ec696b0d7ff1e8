package shell

import (
	"slices"

	"carrom/player/settings"
)

// storedSettings is what the library was last told. Only work on the disk's queue uses it.
type storedSettings struct {
	settings.Settings
	told bool // of trouble with the file, which is told once; on the main thread
}

// SaveSettings stores what has changed of the settings, in the background. A failure is reported once.
func (a *App) SaveSettings() {
	s := a.Settings
	s.Bootstrap, s.Relays = slices.Clone(s.Bootstrap), slices.Clone(s.Relays)
	a.Do(func() error {
		err := a.Library.ChangeSettings(a.stored.Settings, s)
		if err == nil {
			a.stored.Settings = s
		}
		return err
	}, func(err error) {
		if err != nil && !a.stored.told {
			a.stored.told = true
			a.Troubles.Complain(a.T("trouble.settings-save"), err)
		}
	})
}

// ReloadSettings takes in what something else has changed in the stored settings, such as a backup.
func (a *App) ReloadSettings() {
	var before, after settings.Settings
	a.Do(func() (err error) {
		before = a.stored.Settings
		if after, err = a.Library.Settings(); err == nil {
			a.stored.Settings = after
		}
		return err
	}, func(err error) {
		if err == nil {
			a.Settings.Apply(before, after)
			a.Rebuild()
		}
	})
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
