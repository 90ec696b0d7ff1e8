//go:build android || standin

package android

// #include <stdlib.h>
// #include "activity.h"
import "C"

import "unsafe"

// Activity is the app's activity, as one thread sees it. If Java throws, a
// method stops and leaves the exception for whoever attached the thread.
type Activity struct{ Env, Object uintptr }

// Tick gives a light haptic tick, if the player's settings allow.
func (a Activity) Tick() { C.carrom_tick(C.uintptr_t(a.Env), C.uintptr_t(a.Object)) }

// SetMulticast takes or releases the multicast lock. Calls must not overlap.
func (a Activity) SetMulticast(on bool) {
	C.carrom_set_multicast(C.uintptr_t(a.Env), C.uintptr_t(a.Object), C.bool(on))
}

// Intent returns the latest request to show the app.
func (a Activity) Intent() Intent {
	var fromHistory C.bool
	uri := C.carrom_intent(C.uintptr_t(a.Env), C.uintptr_t(a.Object), &fromHistory)
	defer C.free(unsafe.Pointer(uri))
	return Intent{URI: C.GoString(uri), FromHistory: bool(fromHistory)}
}
