//go:build linux

package xvfb

import (
	"path/filepath"

	"carrom/match"
	"carrom/store"
	"carrom/ui/shell"
)

// DataDir returns where the app keeps its data, for a user with this home folder.
func DataDir(home string) string { return filepath.Join(home, ".config", "fyne", "np.carrom.app") }

// Furnish gives the user with this home folder some settings, and any games to continue.
func Furnish(home string, settings shell.Settings, games ...*match.Game) error {
	st, err := store.Open(DataDir(home))
	if err != nil {
		return err
	}
	for _, g := range games {
		if _, err := st.Import(g); err != nil {
			return err
		}
	}
	return settings.Save(st)
}
