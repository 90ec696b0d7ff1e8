//go:build !windows

package native

import "errors"

// CanRegister reports whether the app must claim its links and files itself.
// Here its package does.
func CanRegister() bool { return false }

// Registered reports whether Register has been called for this copy of the app.
func Registered() bool { return false }

// Register makes invitation links and records open this copy of the app.
func Register() error { return errors.ErrUnsupported }
