//go:build darwin || standin

package cocoa

// #cgo LDFLAGS: -lobjc
// void carrom_listen(void);
import "C"

var deliver func(argument string)

// Listen has open called with each link or path. Call it once, before GLFW starts.
func Listen(open func(argument string)) {
	deliver = open
	C.carrom_listen()
}

//export carromOpened
func carromOpened(argument *C.char) { deliver(C.GoString(argument)) }
