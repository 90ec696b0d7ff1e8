package shell

import (
	"carrom/match"
	"carrom/player"
)

// Do runs work that uses the library, off the main thread and after all work before it.
// then, unless nil, follows on the main thread, whatever is in view.
func (a *App) Do(work func() error, then func(error)) {
	a.disk.Do(func() func() {
		err := work()
		return func() {
			if then != nil {
				then(err)
			}
			a.Troubles.ReportDamage(a.Library.Damage())
		}
	})
}

// Load reads something for the page in view, and ends with it: once the player has gone
// on, then is not called. A failure is told under the title with the key failed.
func Load[T any](a *App, failed string, read func() (T, error), then func(T)) {
	var value T
	wanted := a.Pages.Stayed()
	a.Do(func() (err error) {
		value, err = read()
		return err
	}, func(err error) {
		switch {
		case !wanted():
		case err != nil:
			a.Troubles.Complain(a.T(failed), err)
		default:
			then(value)
		}
	})
}

// Resume is Load for a game that is to be played on. If the player has meanwhile gone on, or tapped twice, it lets the game go again.
func (a *App) Resume(id string, then func(*player.Slot, *match.Game)) {
	var (
		slot *player.Slot
		g    *match.Game
	)
	wanted := a.Pages.Stayed()
	a.Do(func() (err error) {
		slot, g, err = a.Library.Resume(id)
		return err
	}, func(err error) {
		switch {
		case err == nil && wanted():
			then(slot, g)
		case err == nil:
			a.Release(slot)
		case wanted():
			a.Troubles.Complain(a.T("trouble.continue"), err)
		}
	})
}

// Release closes a game's slot, after whatever is being saved in it.
func (a *App) Release(slot *player.Slot) {
	a.Do(func() error {
		slot.Close()
		return nil
	}, nil)
}
