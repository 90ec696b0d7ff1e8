//go:build cgo && !ios

package native

import "carrom/ui/native/internal/cocoa"

// What launched the app is announced while Fyne starts, which may be before Watch.
func init() { cocoa.Listen(arrivals.deliver) }
