//go:build !android

package native

import (
	"errors"
	"net/netip"

	"fyne.io/fyne/v2"
)

const canShare = false

func haptic()                        {}
func setMulticast(bool)              {}
func poll()                          {}
func bindToWiFi(uintptr, netip.Addr) {}
func shareText(string) error         { return errors.ErrUnsupported }
func shareFile(string) error         { return errors.ErrUnsupported }

func setAwake(on bool) { fyne.CurrentApp().Driver().SetDisableScreenBlanking(on) }
