//go:build linux

package xvfb

import (
	"path/filepath"

	"carrom/match"
	library "carrom/player"
	"carrom/player/people"
	"carrom/player/settings"
)

// DataDir returns where the app keeps its data, for a user with this home folder.
func DataDir(home string) string { return filepath.Join(home, ".config", "fyne", "np.carrom.app") }

// Furnish gives the user with this home folder some settings, and any games to continue, in which the first seat is theirs.
func Furnish(home string, chosen settings.Settings, games ...*match.Game) error {
	l, err := library.Open(DataDir(home))
	if err != nil {
		return err
	}
	for _, g := range games {
		if err := l.Seat(g.Header().ID, people.Seating{l.People().Me().ID}, people.Nobody); err != nil {
			return err
		}
		if _, err := l.Keep(g); err != nil {
			return err
		}
	}
	return l.ChangeSettings(settings.Default(), chosen)
}
