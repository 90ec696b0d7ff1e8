//go:build android || standin

package android

// #include <stdlib.h>
// #include "activity.h"
import "C"

import (
	"errors"
	"unsafe"
)

// Call hands a request to Phone.java and waits for its reply. env is the JNIEnv of this thread.
func Call(env, activity uintptr, request string) (string, error) {
	data := C.CBytes([]byte(request))
	defer C.free(data)
	var length C.int
	reply := C.carrom_call(C.uintptr_t(env), C.uintptr_t(activity), (*C.char)(data), C.int(len(request)), &length)
	if reply == nil {
		return "", errors.New("the app's Java cannot be reached")
	}
	defer C.free(unsafe.Pointer(reply))
	return C.GoStringN(reply, length), nil
}
