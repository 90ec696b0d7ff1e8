//go:build android || standin

package android

// #include <stdlib.h>
// #include "activity.h"
import "C"

import (
	"errors"
	"net/netip"
	"strings"
	"unsafe"
)

// ErrThrown says that Java threw an exception, which is in the system's log.
var ErrThrown = errors.New("the system refused")

// Activity is the app's activity, as one thread sees it.
type Activity struct{ Env, Object uintptr }

// Tick gives a light haptic tick, if the player's settings allow.
func (a Activity) Tick() error {
	return named("tick", func(method *C.char) C.bool { return C.carrom_call(a.env(), a.object(), method) })
}

// KeepAwake stops or allows the screen's sleeping.
func (a Activity) KeepAwake(on bool) error { return a.withFlag("keepAwake", on) }

// SetMulticast takes or releases the multicast lock.
func (a Activity) SetMulticast(on bool) error { return a.withFlag("setMulticast", on) }

// ShareText offers text on the share sheet.
func (a Activity) ShareText(text string) error { return a.withText("shareText", text) }

// ShareFile offers a file on the share sheet. Its path, FOLDER/NAME, is from the cache's folder "outbox".
func (a Activity) ShareFile(path string) error { return a.withText("shareFile", path) }

// BindToWifi sends a socket's traffic over the Wi-Fi network that peer is on, if there is one.
func (a Activity) BindToWifi(socket uintptr, peer netip.Addr) error {
	address := peer.Unmap().AsSlice()
	data := C.CBytes(address)
	defer C.free(data)
	return outcome(C.carrom_bind_to_wifi(a.env(), a.object(), C.int(socket), (*C.char)(data), C.int(len(address))))
}

// NextArrival waits until another app hands over a URI or else some text.
func (a Activity) NextArrival() (arrival string, isText bool, err error) {
	var length C.int
	data := C.carrom_next_arrival(a.env(), a.object(), &length)
	if data == nil {
		return "", false, ErrThrown
	}
	defer C.free(unsafe.Pointer(data))
	kind, arrival, _ := strings.Cut(C.GoStringN(data, length), " ")
	return arrival, kind == "text", nil
}

func (a Activity) withFlag(name string, flag bool) error {
	return named(name, func(method *C.char) C.bool { return C.carrom_call_flag(a.env(), a.object(), method, C.bool(flag)) })
}

func (a Activity) withText(name, text string) error {
	data := C.CString(text)
	defer C.free(unsafe.Pointer(data))
	return named(name, func(method *C.char) C.bool {
		return C.carrom_call_text(a.env(), a.object(), method, data, C.int(len(text)))
	})
}

func (a Activity) env() C.uintptr_t    { return C.uintptr_t(a.Env) }
func (a Activity) object() C.uintptr_t { return C.uintptr_t(a.Object) }

func named(name string, call func(method *C.char) C.bool) error {
	method := C.CString(name)
	defer C.free(unsafe.Pointer(method))
	return outcome(call(method))
}

func outcome(returned C.bool) error {
	if !returned {
		return ErrThrown
	}
	return nil
}
