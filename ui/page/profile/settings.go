package profile

import (
	"reflect"

	"carrom/player/backup"
	"carrom/ui/shell"
)

// settingsPart only hands over a backup's settings, because those in force belong to the main thread.
func settingsPart(merged **shell.Settings) backup.Part {
	return backup.Part{Files: "settings.json", Read: func(from backup.Folder) (func(backup.Folder) error, error) {
		theirs, err := shell.LoadSettings(from.Store)
		return func(backup.Folder) error {
			*merged = &theirs
			return nil
		}, err
	}}
}

// adoptSettings takes each of their settings that has not been changed on this device.
func adoptSettings(a *shell.App, theirs *shell.Settings) {
	ours, other, usual := reflect.ValueOf(&a.Settings).Elem(), reflect.ValueOf(*theirs), reflect.ValueOf(shell.DefaultSettings())
	for i := range ours.NumField() {
		if field := ours.Field(i); field.CanSet() && reflect.DeepEqual(field.Interface(), usual.Field(i).Interface()) {
			field.Set(other.Field(i))
		}
	}
	a.SaveSettings()
	a.Rebuild()
}
