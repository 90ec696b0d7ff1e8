//go:build !android

package native

func haptic()           {}
func setMulticast(bool) {}
func poll()             {}
