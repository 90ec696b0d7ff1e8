//go:build !linux || android

package sound

func hushDriver() {}
