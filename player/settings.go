package player

import (
	"errors"

	"carrom/player/settings"
	"carrom/store"
)

// The network's settings are kept apart, where no backup takes them.
var (
	settingsDocument = Document[settings.Settings]{"settings", 3, settings.Default}
	networkDocument  = Document[settings.Network]{store.Private + "network", 1, zero[settings.Network]}
)

// Settings returns settings that can be used, whatever the error.
func (l *Library) Settings() (settings.Settings, error) {
	s, err := settingsDocument.Read(l)
	network, unread := networkDocument.Read(l)
	s.Network = network
	s.Mend()
	return s, errors.Join(err, unread)
}

// ChangeSettings stores what differs between before and after, and keeps whatever else another window has changed.
func (l *Library) ChangeSettings(before, after settings.Settings) error {
	err := networkDocument.Change(l, func(n *settings.Network) {
		s := settings.Settings{Network: *n}
		s.Apply(before, after)
		*n = s.Network
	})
	return errors.Join(err, settingsDocument.Change(l, func(s *settings.Settings) {
		s.Apply(before, after)
		s.Network = settings.Network{}
	}))
}
