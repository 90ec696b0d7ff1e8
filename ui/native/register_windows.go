package native

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

// classes is under HKEY_CURRENT_USER, which needs no administrator.
const classes = `Software\Classes\`

type entry struct{ key, name, value string }

func entries() ([]entry, error) {
	exe, err := os.Executable()
	icon, command := `"`+exe+`",0`, `"`+exe+`" "%1"`
	return []entry{
		{`carrom`, "", "URL:Carrom"},
		{`carrom`, "URL Protocol", ""},
		{`carrom\DefaultIcon`, "", icon},
		{`carrom\shell\open\command`, "", command},
		{`Carrom.Record`, "", "Carrom"},
		{`Carrom.Record\DefaultIcon`, "", icon},
		{`Carrom.Record\shell\open\command`, "", command},
		{`.carrom`, "", "Carrom.Record"},
	}, err
}

// CanRegister reports whether the app must claim its links and files itself.
func CanRegister() bool { return true }

// Registered reports whether links and records open this copy of the app, where it now is.
func Registered() bool {
	all, err := entries()
	for _, e := range all {
		if !e.present() {
			return false
		}
	}
	return err == nil
}

// Register makes invitation links and records open this copy of the app, for this user.
func Register() error {
	all, err := entries()
	if err != nil {
		return err
	}
	for _, e := range all {
		if err := e.write(); err != nil {
			return fmt.Errorf(`HKEY_CURRENT_USER\%s%s: %w`, classes, e.key, err)
		}
	}
	// Explorer would otherwise keep the old icon until the next sign-in.
	const associationsChanged = 0x08000000
	if notify := windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify"); notify.Find() == nil {
		_, _, _ = notify.Call(associationsChanged, 0, 0, 0)
	}
	return nil
}

func (e entry) present() bool {
	key, err := registry.OpenKey(registry.CURRENT_USER, classes+e.key, registry.QUERY_VALUE)
	if err != nil {
		return false
	}
	defer func() { _ = key.Close() }()
	value, _, err := key.GetStringValue(e.name)
	return err == nil && value == e.value
}

func (e entry) write() error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, classes+e.key, registry.SET_VALUE)
	if err != nil {
		return err
	}
	return errors.Join(key.SetStringValue(e.name, e.value), key.Close())
}
