package player

import "carrom/player/settings"

var settingsDocument = Document[settings.Settings]{"settings", 3, settings.Default}

// Settings returns settings that can be used, whatever the error.
func (l *Library) Settings() (settings.Settings, error) {
	s, err := settingsDocument.Read(l)
	s.Mend()
	return s, err
}

// ChangeSettings stores what differs between before and after, and keeps whatever else another window has changed.
func (l *Library) ChangeSettings(before, after settings.Settings) error {
	return settingsDocument.Change(l, func(s *settings.Settings) { s.Apply(before, after) })
}
