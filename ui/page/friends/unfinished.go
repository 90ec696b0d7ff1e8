package friends

import (
	"carrom/p2p"
	"carrom/ui/shell"
)

// salvage offers what is left of a table that cannot be resumed.
func salvage(a *shell.App, saved p2p.Saved) {
	text := explain(a, saved.Problem)
	if saved.Problem != p2p.ErrDamaged {
		a.Sheets.Tell(a.T("friends.failed"), text)
		return
	}
	a.Sheets.Confirm(a.T("friends.failed"), text, a.T("friends.set-aside"), func() { drop(a, saved) })
}

// drop forgets a table once its game is in the history.
func drop(a *shell.App, saved p2p.Saved) {
	a.Do(func() error { return saved.Drop(func(p p2p.Played) error { return keep(a.Library, p) }) }, func(err error) {
		a.Pages.Reload()
		complain(a, err)
	})
}
