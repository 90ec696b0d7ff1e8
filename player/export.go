package player

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"carrom/club"
	"carrom/match"
	"carrom/player/backup"
)

// travelling is the documents that go into a backup as they are, as patterns.
func travelling() []string {
	return []string{
		rosterName + ".json", seatsDocument.Name + ".json", Puzzles.name + ".json", Daily.name + ".json", settingsDocument.Name + ".json", club.Prefix + "*.json",
	}
}

// Export returns a backup of all that the players have. A file from a newer version
// goes in unread, and a damaged one as far as it is sound: see Damage.
func (l *Library) Export(now time.Time) (data []byte, err error) {
	// Reading mends what is damaged.
	if _, _, err := l.Standings(now); err != nil {
		return nil, err
	}
	w := backup.NewWriter(now)
	err = l.hold(func() error {
		_, err := l.events()
		_, _ = Puzzles.document().load(l)
		_, _ = settingsDocument.load(l)
		_, _ = Daily.document().load(l)
		folder := os.DirFS(l.Dir())
		for _, pattern := range append(travelling(), backup.GamesDir+"/*"+match.Extension) {
			names, _ := fs.Glob(folder, pattern) // which fails only for a bad pattern
			for _, name := range names {
				data, unread := fs.ReadFile(folder, name)
				if unread == nil {
					w.Add(name, data)
				} else if !errors.Is(unread, fs.ErrNotExist) {
					return unread
				}
			}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return w.Close()
}
